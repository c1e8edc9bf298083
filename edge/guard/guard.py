"""The guard's decisions. Sockets and the clock are passed in."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from edge._native import Alarm, Gate, Latch, Watchdog
from edge.guard.greetings import rejection, signatures
from edge.guard.marks import marked
from edge.guard.results import Results
from edge.guard.timers import Timers
from edge.guard.units import Running, Unit
from edge.language.phrases import phrase
from edge.wire import events, link, local
from edge.world.core import ALL_EFFECTS, Core
from edge.world.facts import Fact
from edge.world.schema import World, spoken

_ACCEPT_S = 1.0
"""A command that is not accepted by then has expired on its way."""
_REST_S = 5.0
"""How long an order waits for its robot to come to rest."""
_STOPS_KEPT = 16


@dataclass(frozen=True)
class Outputs:
    """Where the guard's messages go. No send may block."""

    to_robot: Callable[[link.ToController, bytes], object]
    to_runtime: Callable[[local.ToRuntime], object]
    emit: Callable[[events.AnyEvent], object]
    give_way: Callable[[], object] = lambda: None
    """Lets the controllers have the cores for a moment, before news of a stop wakes every other process."""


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
        self._core, self._latch = Core(world), Latch(len(world.robots))
        self._world, self._out, self._clock, self._simulated = world, out, clock, simulated
        self._robots = {name: Unit(name, index) for index, name in enumerate(world.robots)}
        self._timers, self._results = Timers(self._core, speed), Results(self._core, simulated)
        self._peers: dict[bytes, Unit] = {}
        self._sources: dict[str, Watchdog] = {}
        self._sequence = self._version = 0
        self.dropped: Counter[str] = Counter()

    @property
    def standing(self) -> local.Standing:
        """Whether the latch is closed, and who has not confirmed a stop."""
        unconfirmed = [name for name, robot in self._robots.items() if robot.stops or robot.fallback]
        connected = tuple(name for name, robot in self._robots.items() if robot.watchdog.alive)
        held = sorted(self._latch.held)
        return local.Standing(self._latch.latched, unconfirmed, held, dict(self.dropped), connected)

    def stop(self, cause: str, latch: bool) -> None:
        """Halts every robot. All are told before anything else is done."""
        now_s = self._clock()
        if latch:
            self._latch.latch(now_s)
        for robot in self._robots.values():
            if not latch:
                self._latch.halt(robot.index, now_s)
            self._pulse(robot)
        self._out.give_way()
        self._out.to_runtime(local.Halted(now_s, cause))
        self._out.emit(events.Halted(cause, at_s=now_s))
        for robot in self._robots.values():
            self._void(robot, cause, alone=True)
        if latch:
            self._out.emit(events.Latched(True, cause))

    def reset(self, asked_s: float) -> None:
        """Releases the latch if nothing holds it, and starts nothing."""
        before = self._latch.latched
        self._latch.reset(asked_s, self._clock())
        if before and not self._latch.latched:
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
            self._tell(order, "refused", phrase("unknown"))
        elif gates := {self._latch.receive(r.index, order.id, order.sent_s, self._clock()) for r in crew} - {
            Gate.open
        }:
            self.dropped["stale"] += 1
            if Gate.expired in gates:
                self._tell(order, "refused", phrase("late"))
        elif all(self._admitted(robot, order) for robot in crew):
            for robot in crew:
                if robot.waiting or robot.active or robot.fallback:
                    self.cancel(robot.name, "replaced")
                robot.waiting = order, self._clock()
            self._dispatch(crew[0])

    def cancel(self, name: str, cause: str) -> None:
        """Brings one robot to rest."""
        if robot := self._robots.get(name):
            self._latch.cancel(robot.index)
            self._pulse(robot)
            self._void(robot, cause)

    def mark(self, mark: local.Mark) -> None:
        """Moves a spot, unless something is at it or a step names it."""
        steps = (step for robot in self._robots.values() for step in robot.steps)
        if fact := marked(self._world, self._core.facts, mark, steps):
            self._core.mirror({mark.spot: fact})
            self._publish({mark.spot: fact})
        else:
            self.dropped["impossible"] += 1

    def hear(self, peer: bytes, message: link.ToGuard) -> None:
        """A message from a controller."""
        if isinstance(message, link.Status):
            self._status(peer, message)
        elif (robot := self._peers.get(peer)) is None:
            self.dropped["unknown sender"] += 1
        elif isinstance(message, link.Progress):
            self._progress(robot, message)
        elif robot.floods(self._clock()):
            self.dropped["too many"] += 1
            if robot.active:
                self._halt(robot, "flooding", phrase("flooding"))
        else:
            self._observe(robot, message)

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
                self._halt(robot, link.LOST, phrase("unreachable"))
                self._out.emit(events.Connected(robot.name, robot=True, connected=False))
            if (running := robot.active) and not running.accepted and now_s - running.sent_s > _ACCEPT_S:
                self._halt(robot, "unanswered", phrase("unanswered"))
            if robot.waiting and now_s - robot.waiting[1] > _REST_S:
                order = robot.waiting[0]
                self._tell(order, "refused", phrase("unrested"))
                for name in order.step.crew:
                    self._robots[name].waiting = None
        if self._timers.expire(now_s, (each.active.origin for each in self._robots.values() if each.active)):
            self._publish()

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
            self._progress(robot, status.ended)
        for event in robot.news(status):
            self._out.emit(event)
        if not known:
            self._latch.overtake(robot.index, status.epoch)
            robot.rested = False
        elif status.fault and status.epoch == self._latch.epoch(robot.index):
            self._halt(robot, status.fault, status.fault)
        elif status.rested:
            self._rested(robot, status.epoch)
        self._pulse(robot, None if known and connected else signatures(self._world, robot.name))
        self._dispatch(robot)

    def _observe(self, robot: Unit, seen: link.Observation) -> None:
        if self._robots.get(seen.entity, robot) is not robot:
            self.dropped["unknown sender"] += 1
            return
        if not self._core.report(seen.entity, seen.at, seen.states, seen.numbers):
            self.dropped["impossible"] += 1
            return
        for running in (each.running for each in self._robots.values() if each.running and seen.numbers):
            running.sensed |= {(seen.entity, name): value for name, value in seen.numbers.items()}
        if seen.position_m:
            moved = robot.active and seen.entity == robot.name
            if moved and (reason := self._core.check_move(robot.name, seen.position_m)):
                self._halt(robot, "unsafe", reason)
            self._core.locate(seen.entity, seen.position_m)
        # Only zones depend on positions, and a fleet reports a thousand of those a second.
        self._publish(recheck=bool(seen.at or seen.states or seen.numbers or self._world.keep_out))

    def _rested(self, robot: Unit, epoch: int) -> None:
        while robot.stops and robot.stops[0][0] <= epoch:
            self._out.emit(events.Stopped(robot.name, robot.stops.pop(0)[1], self._latch.latched))
        if not robot.rested and epoch == self._latch.epoch(robot.index):
            cut, robot.rested, robot.running = robot.running, True, None
            if cut and cut.accepted and not self._simulated:  # A simulated effect is whole, or absent.
                self._core.forget(cut.step, cut.reached, cut.sensed)
                self._publish()

    def _progress(self, robot: Unit, progress: link.Progress) -> None:
        """What a robot did before it learned of a stop is still a fact."""
        running = robot.running
        if running is None or progress.sequence != running.sequence or running.done:
            self.dropped["stale"] += 1
        elif progress.stage == "accepted":
            self._accepted(running)
        elif progress.stage in ("reached", "done"):
            running.value = progress.value
            self._advanced(running, progress.effects if progress.stage == "reached" else ALL_EFFECTS)
        else:
            self._out.emit(events.Finished(robot.name, running.step.skill, False))
            self._halt(robot, "failed", progress.reason, for_good=progress.stage != "failed")

    def _accepted(self, running: Running) -> None:
        first, running.accepted = not running.accepted, True
        if first and (running.started or len(running.crew) == 1):
            for each in running.crew:
                if each.step.partners:
                    self._pulse(self._robots[each.step.robot])
                self._out.emit(events.Command(each.step.robot, each.step.skill, each.step.args))
                self._core.begin(each.step)
            self._publish()
            self._tell(running.order, "accepted")

    def _advanced(self, running: Running, reached: int) -> None:
        """The effects of a joint step come about when all its robots are done."""
        running.done = reached == ALL_EFFECTS
        finished = all(each.done for each in running.crew)
        if finished or len(running.crew) == 1:
            self._core.advance(running.order.step, running.reached, reached, running.sensed)
            running.reached = max(running.reached, reached)
        value, report = self._results.keep(running.crew) if finished else (None, "")
        for each in running.crew if finished else ():
            self._out.emit(events.Finished(each.step.robot, each.step.skill, True, value))
            if (robot := self._robots[each.step.robot]).running is each:
                robot.running = None
        self._publish()
        if finished:
            self._timers.arrived(running.step.robot, running.origin, self._clock())
            self._publish()
            self._tell(running.order, "done", report)

    def _admitted(self, robot: Unit, order: local.Order) -> bool:
        gate = self._latch.admits(robot.index, order.begun_s)
        if gate == Gate.latched:
            self._tell(order, "refused", phrase("latched"))
        elif not robot.watchdog.alive:
            self._tell(order, "refused", phrase("unreachable"))
        elif lost := [name for name, source in self._sources.items() if not source.alive]:
            self._tell(order, "refused", phrase("deaf", source=spoken(lost[0])))
        elif gate == Gate.voided:
            self._tell(order, "void")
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
                self._tell(order, "blocked", reason)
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

    def _publish(self, facts: dict[str, Fact] | None = None, recheck: bool = True) -> None:
        """Tells of changed facts, and stops any step that they have made wrong."""
        if not (facts := facts or self._core.changes()):
            return
        self._version += 1
        changed = events.Changed(self._version, facts)
        self._out.to_runtime(local.Update(changed))  # Before any failure, which is planned for from these.
        for robot in self._robots.values() if recheck else ():
            if (running := robot.active) and (reason := self._core.recheck(running.step, running.reached)):
                self._halt(robot, "unsafe", reason, for_good=False)
        self._out.emit(changed)

    def _halt(self, robot: Unit, cause: str, reason: str, for_good: bool = True) -> None:
        """`for_good` voids the turn that asked for the step, so that the runtime cannot retry it."""
        if for_good:
            self._latch.halt(robot.index, self._clock())
        else:
            self._latch.cancel(robot.index)
        self._pulse(robot)
        self._void(robot, cause, "stopped" if for_good else "failed", reason)

    def _void(
        self, robot: Unit, cause: str, stage: local.Stage = "void", reason: str = "", alone: bool = False
    ) -> None:
        """Ends a robot's orders, once its epoch has been raised. Unless `alone`, it holds its partners."""
        robot.rested = False
        if robot.peer:
            robot.stops = [*robot.stops[-_STOPS_KEPT:], (self._latch.epoch(robot.index), cause)]
        orders = [robot.waiting[0]] if robot.waiting else []
        if running := robot.active:
            running.void = True
            orders.append(running.order)
        robot.waiting = None
        for order in orders:
            self._tell(order, stage, reason)
            for partner in (self._robots[name] for name in order.step.crew if not alone):
                if partner.waiting and partner.waiting[0] is order:
                    partner.waiting = None
                if partner.active and partner.active.order is order:
                    self.cancel(partner.name, cause)

    def _pulse(self, robot: Unit, skills: dict[str, link.Signature] | None = None) -> None:
        if robot.peer:
            start = robot.active.sequence if robot.active and robot.active.started else 0
            pulse = link.Pulse(robot.session, robot.token, self._latch.epoch(robot.index), start, skills)
            self._out.to_robot(pulse, robot.peer)

    def _tell(self, order: local.Order, stage: local.Stage, reason: str = "") -> None:
        self._out.to_runtime(local.Outcome(order.id, stage, reason))
