"""The guard's decisions: who is alive, and which orders go out. Sockets and the clock are passed in."""

from collections.abc import Callable

from edge._native import Alarm, Gate, Watchdog
from edge.guard.fleet import Fleet, Outputs
from edge.guard.greetings import rejection, signatures
from edge.guard.ledger import Ledger
from edge.guard.units import Running, Unit
from edge.language.phrases import phrase
from edge.wire import events, link, local
from edge.world.schema import World, spoken

__all__ = ["Guard", "Outputs"]

_ACCEPT_S = 1.0
"""A command that is not accepted by then has expired on its way."""
_REST_S = 5.0
"""How long an order waits for its robot to come to rest."""


class Guard:
    """Holds the stop, owns the facts, and checks each step before and while it runs."""

    def __init__(
        self,
        world: World,
        out: Outputs,
        clock: Callable[[], float],
        simulated: bool = False,
        speed: float = 1,
    ) -> None:
        self._world, self._out, self._clock = world, out, clock
        self._fleet = Fleet(world, out, clock)
        self._ledger = Ledger(world, self._fleet, out, clock, simulated, speed)
        self._latch, self._robots, self._core = self._fleet.latch, self._fleet.robots, self._ledger.core
        self._peers: dict[bytes, Unit] = {}
        self._sources: dict[str, Watchdog] = {}
        self._sequence = 0
        self.dropped = self._ledger.dropped

    @property
    def standing(self) -> local.Standing:
        """Whether the latch is closed, and who has not confirmed a stop."""
        unconfirmed = [name for name, robot in self._robots.items() if robot.stops or robot.fallback]
        connected = tuple(name for name, robot in self._robots.items() if robot.watchdog.alive)
        held = sorted(self._latch.held)
        return local.Standing(self._latch.latched, unconfirmed, held, dict(self.dropped), connected)

    def stop(self, cause: str, latch: bool) -> None:
        """Halts every robot."""
        self._fleet.stop(cause, latch)

    def reset(self, asked_s: float) -> None:
        """Releases the latch if nothing holds it, and starts nothing."""
        before = self._latch.latched
        self._latch.reset(asked_s, self._clock())
        if before and not self._latch.latched:
            self._out.to_runtime(local.Latched(False))
            self._out.emit(events.Latched(False, "reset"))

    def expect(self, source: str) -> None:
        """Nothing moves until this source of stops is alive."""
        self._sources[source] = Watchdog()

    def press(self, button: str) -> None:
        """Latches until the button is released and a reset follows."""
        self.stop("button", latch=True)
        self._latch.hold(button, True)
        self._out.emit(events.Button(button, "pressed"))

    def release(self, button: str) -> None:
        """Makes a reset possible."""
        self._latch.hold(button, False)
        self._out.emit(events.Button(button, "released"))

    def lost(self, source: str) -> None:
        """A source of stops is known to be gone."""
        self._sources[source].drop()
        self.tick()

    def alive(self, source: str) -> None:
        """A source of stops still works. From now on its silence halts the robots."""
        if source not in self._sources:
            self.expect(source)
        if not self._sources[source].alive:
            self._out.emit(events.Connected(source))
        self._sources[source].feed(self._clock())

    def order(self, order: local.Order) -> None:
        """Sends a step once its robot is at rest, if it passes every check then."""
        crew = [self._robots[name] for name in order.step.crew if name in self._robots]
        # One from the future would outlive a halt.
        if len(crew) < len(order.step.crew) or not order.begun_s <= self._clock():
            self._out.tell(order, "refused", phrase("unknown"))
        elif gates := {self._latch.receive(r.index, order.id, order.sent_s, self._clock()) for r in crew} - {
            Gate.open
        }:
            self.dropped["stale"] += 1
            if Gate.expired in gates:
                self._out.tell(order, "refused", phrase("late"))
        elif all(self._admitted(robot, order) for robot in crew):
            for robot in crew:
                if robot.waiting or robot.active or robot.fallback:
                    self._fleet.cancel(robot, "replaced")
                robot.waiting = order, self._clock()
            self._dispatch(crew[0])

    def cancel(self, name: str, cause: str) -> None:
        """Brings one robot to rest."""
        if robot := self._robots.get(name):
            self._fleet.cancel(robot, cause)

    def mark(self, mark: local.Mark) -> None:
        """Moves a spot, unless something is at it or a step names it."""
        self._ledger.mark(mark)

    def hear(self, peer: bytes, message: link.ToGuard) -> None:
        """A message from a controller."""
        if isinstance(message, link.Status):
            self._status(peer, message)
        elif (robot := self._peers.get(peer)) is None:
            self.dropped["unknown sender"] += 1
        elif isinstance(message, link.Progress):
            self._ledger.progress(robot, message)
        elif robot.floods(self._clock()):
            self.dropped["too many"] += 1
            if robot.active:
                self._fleet.halt(robot, "flooding", phrase("flooding"))
        else:
            self._ledger.observe(robot, message)

    def tick(self) -> None:
        """Acts on silence."""
        now_s = self._clock()
        moving = any(robot.running for robot in self._robots.values())
        for source, watchdog in self._sources.items():
            if (alarm := watchdog.poll(now_s, moving)) != Alarm.none:
                self.stop(f"{source} lost", latch=alarm == Alarm.latch)
                self._out.emit(events.Connected(source, connected=False))
        for robot in self._robots.values():
            alarm = robot.watchdog.poll(now_s, robot.running is not None)
            if alarm == Alarm.latch:
                self.stop(link.LOST, latch=True)
            elif alarm == Alarm.halt:
                self._fleet.halt(robot, link.LOST, phrase("unreachable"))
                self._out.emit(events.Connected(robot.name, robot=True, connected=False))
            if (running := robot.active) and not running.accepted and now_s - running.sent_s > _ACCEPT_S:
                self._fleet.halt(robot, "unanswered", phrase("unanswered"))
            if robot.waiting and now_s - robot.waiting[1] > _REST_S:
                order = robot.waiting[0]
                self._out.tell(order, "refused", phrase("unrested"))
                for name in order.step.crew:
                    self._robots[name].waiting = None
        self._ledger.expire(now_s)

    def _status(self, peer: bytes, status: link.Status) -> None:
        robot = self._robots.get(status.robot)
        if robot is None or status.version != link.VERSION:
            self.dropped["unknown sender"] += 1
            self._out.to_robot(rejection(self._world, status), peer)
            return
        known, connected = status.session == robot.session, peer == robot.peer
        if (known and status.token <= robot.token) or (not known and robot.watchdog.alive):
            self.dropped["stale"] += 1  # A replay, or a second controller for a robot that has one.
            if not known:
                self._out.to_robot(rejection(self._world, status), peer)
            return
        if status.fault != link.LOST:  # A link that works one way only is lost.
            if not robot.watchdog.alive:
                self._out.emit(events.Connected(robot.name, robot=True))
            robot.watchdog.feed(self._clock())
        self._peers.pop(robot.peer, None)
        self._peers[peer] = robot
        robot.peer, robot.session, robot.token = peer, status.session, status.token
        awaited = robot.active.sequence if known and robot.active and not robot.active.done else None
        if status.ended and status.ended.sequence == awaited:
            self._ledger.progress(robot, status.ended)
        for event in robot.news(status):
            self._out.emit(event)
        if status.fault:  # Also in an epoch that has since been raised, for which the controller clears it.
            robot.faulted_s = self._clock()
        if not known:
            self._latch.overtake(robot.index, status.epoch)
            robot.rested = False
        elif status.fault and (robot.waiting or status.epoch == self._latch.epoch(robot.index)):
            self._fleet.halt(robot, status.fault, status.fault)
        elif status.rested:
            self._rested(robot, status.epoch)
        self._fleet.pulse(robot, None if known and connected else signatures(self._world, robot.name))
        self._dispatch(robot)

    def _rested(self, robot: Unit, epoch: int) -> None:
        while robot.stops and robot.stops[0][0] <= epoch:
            self._out.emit(events.Stopped(robot.name, robot.stops.pop(0)[1], self._latch.latched))
        if not robot.rested and epoch == self._latch.epoch(robot.index):
            cut, robot.rested, robot.running = robot.running, True, None
            if cut:
                self._ledger.cut_short(cut)

    def _admitted(self, robot: Unit, order: local.Order) -> bool:
        gate = self._latch.admits(robot.index, order.begun_s)
        if gate == Gate.latched:
            self._out.tell(order, "refused", phrase("latched"))
        elif not robot.watchdog.alive:
            self._out.tell(order, "refused", phrase("unreachable"))
        elif lost := [name for name, source in self._sources.items() if not source.alive]:
            self._out.tell(order, "refused", phrase("deaf", source=spoken(lost[0])))
        elif gate == Gate.voided or order.begun_s <= robot.faulted_s:
            self._out.tell(order, "void")
        else:
            return True
        return False

    def _dispatch(self, robot: Unit) -> None:
        if not robot.waiting:
            return
        order = robot.waiting[0]
        crew = [self._robots[name] for name in order.step.crew]
        if not all(each.rested and each.waiting for each in crew):
            return
        for each in crew:
            each.waiting = None
        if not all(self._admitted(each, order) for each in crew):
            return
        others = [each.running.step for each in self._robots.values() if each.running]
        for step in order.step.parts():
            if reason := self._core.check(step, others):
                self._out.tell(order, "blocked", reason)
                return
        parts: list[Running] = []
        for each, step in zip(crew, order.step.parts(), strict=True):
            self._sequence += 1
            each.running = Running(
                order, step, self._sequence, self._clock(), self._core.facts.at(each.name), parts
            )
            parts.append(each.running)
            stamp = each.session, each.token, self._latch.epoch(each.index), self._sequence
            command = link.Command(*stamp, step.skill, step.args, self._core.positions_m(step), step.partners)
            self._out.to_robot(command, each.peer)
