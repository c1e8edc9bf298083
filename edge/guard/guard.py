"""The guard's decisions. Sockets and the clock are passed in."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from edge._native import Alarm, Gate, Latch, Watchdog
from edge.guard.units import Running, Unit
from edge.language.phrases import phrase
from edge.wire import events, link, local
from edge.world.core import Core
from edge.world.schema import Step, World, spoken

_ACCEPT_S = 1.0
"""A command that is not accepted by then has expired on its way."""
_REST_S = 5.0
"""How long an order waits for its robot to come to rest."""
_STOPS_KEPT = 16
_ALL_EFFECTS = 2**31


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
        self, world: World, out: Outputs, clock: Callable[[], float], simulated: bool = False
    ) -> None:
        self._core, self._latch = Core(world), Latch(len(world.robots))
        self._out, self._clock, self._simulated = out, clock, simulated
        self._robots = {name: Unit(name, index) for index, name in enumerate(world.robots)}
        self._peers: dict[bytes, Unit] = {}
        self._sources: dict[str, Watchdog] = {}
        self._sequence = self._version = 0
        self.dropped: Counter[str] = Counter()

    @property
    def standing(self) -> local.Standing:
        """Whether the latch is closed, and who has not confirmed a stop."""
        unconfirmed = [name for name, robot in self._robots.items() if robot.stops]
        return local.Standing(self._latch.latched, unconfirmed, sorted(self._latch.held), dict(self.dropped))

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
        for robot in self._robots.values():
            self._void(robot, cause)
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
        robot = self._robots.get(order.step.robot)
        if robot is None or not order.begun_s <= self._clock():  # One from the future would outlive a halt.
            self._tell(order, "refused", phrase("unknown"))
        elif (gate := self._latch.receive(robot.index, order.id, order.sent_s, self._clock())) != Gate.open:
            self.dropped["stale"] += 1
            if gate == Gate.expired:
                self._tell(order, "refused", phrase("late"))
        elif self._admitted(robot, order):
            if robot.waiting or robot.active:
                self.cancel(robot.name, "replaced")
            robot.waiting = order, self._clock()
            self._dispatch(robot)

    def cancel(self, name: str, cause: str) -> None:
        """Brings one robot to rest."""
        if robot := self._robots.get(name):
            self._latch.cancel(robot.index)
            self._pulse(robot)
            self._void(robot, cause)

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
                self._tell(robot.waiting[0], "refused", phrase("unrested"))
                robot.waiting = None

    def _status(self, peer: bytes, status: link.Status) -> None:
        robot = self._robots.get(status.robot)
        if robot is None or status.version != link.VERSION:
            self.dropped["unknown sender"] += 1
            return
        known = status.session == robot.session
        if (known and status.token <= robot.token) or (not known and robot.watchdog.alive):
            self.dropped["stale"] += 1
            return  # A replay, or a second controller for a robot that has one.
        if status.fault != link.LOST:  # A link that works one way only is lost.
            if not robot.watchdog.alive:
                self._out.emit(events.Connected(robot.name, robot=True))
            robot.watchdog.feed(self._clock())
        self._peers.pop(robot.peer, None)
        self._peers[peer] = robot
        robot.peer, robot.session, robot.token = peer, status.session, status.token
        if known and status.ended and robot.active and status.ended.sequence == robot.active.sequence:
            self._progress(robot, status.ended)
        if not known:
            self._latch.overtake(robot.index, status.epoch)
            robot.rested = False
        elif status.fault and status.epoch == self._latch.epoch(robot.index):
            self._halt(robot, status.fault, status.fault)
        elif status.rested:
            self._rested(robot, status.epoch)
        self._pulse(robot)
        self._dispatch(robot)

    def _observe(self, robot: Unit, seen: link.Observation) -> None:
        if self._robots.get(seen.entity, robot) is not robot:
            self.dropped["unknown sender"] += 1
            return
        if not self._core.report(seen.entity, seen.at, seen.states, seen.numbers):
            self.dropped["impossible"] += 1
            return
        if robot.running:
            robot.running.sensed |= {(seen.entity, name): value for name, value in seen.numbers.items()}
        if seen.position_m:
            moved = robot.active and seen.entity == robot.name
            if moved and (reason := self._core.check_move(robot.name, seen.position_m)):
                self._halt(robot, "unsafe", reason)
            self._core.locate(seen.entity, seen.position_m)
        self._publish()

    def _rested(self, robot: Unit, epoch: int) -> None:
        while robot.stops and robot.stops[0][0] <= epoch:
            self._out.emit(events.Stopped(robot.name, robot.stops.pop(0)[1], self._latch.latched))
        if not robot.rested and epoch == self._latch.epoch(robot.index):
            cut, robot.rested, robot.running = robot.running, True, None
            if cut and cut.accepted and not self._simulated:  # A simulated effect is whole, or absent.
                self._core.forget(cut.order.step, cut.reached, cut.sensed)
                self._publish()

    def _progress(self, robot: Unit, progress: link.Progress) -> None:
        """What a robot did before it learned of a stop is still a fact."""
        running = robot.running
        if running is None or progress.sequence != running.sequence:
            self.dropped["stale"] += 1
            return
        step = running.order.step
        if progress.stage == "accepted" and not running.accepted:
            running.accepted = True
            self._out.emit(events.Command(step.robot, step.skill, step.args))
            self._core.begin(step)
        elif progress.stage in ("reached", "done"):
            reached = progress.effects if progress.stage == "reached" else _ALL_EFFECTS
            self._core.advance(step, running.reached, reached, running.sensed)
            running.reached = max(running.reached, reached)
        if progress.stage in ("done", "failed"):
            self._out.emit(events.Finished(step.robot, step.skill, progress.stage == "done"))
        if progress.stage == "failed":
            self._halt(robot, "failed", progress.reason)
            return
        if progress.stage == "done":
            robot.running = None
        self._publish()
        if progress.stage != "reached":
            self._tell(running.order, progress.stage)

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
        if not (robot.waiting and robot.rested):
            return
        order, robot.waiting = robot.waiting[0], None
        if not self._admitted(robot, order):
            return
        step = order.step
        if reason := self._core.check(step, self._steps()):
            self._tell(order, "refused", reason)
            return
        self._sequence += 1
        robot.running = Running(order, self._sequence, self._clock())
        epoch, places = self._latch.epoch(robot.index), self._core.positions_m(step)
        command = link.Command(
            robot.session, robot.token, epoch, self._sequence, step.skill, step.args, places
        )
        self._out.to_robot(command, robot.peer)

    def _steps(self) -> list[Step]:
        return [robot.running.order.step for robot in self._robots.values() if robot.running]

    def _publish(self) -> None:
        """Tells of changed facts, after stopping any step that they have made wrong."""
        if not (facts := self._core.changes()):
            return
        for robot in self._robots.values():
            if (running := robot.active) and (
                reason := self._core.recheck(running.order.step, running.reached)
            ):
                self._halt(robot, "unsafe", reason)
        self._version += 1
        changed = events.Changed(self._version, facts)
        self._out.to_runtime(local.Update(changed))
        self._out.emit(changed)

    def _halt(self, robot: Unit, cause: str, reason: str) -> None:
        self._latch.halt(robot.index, self._clock())
        self._pulse(robot)
        self._void(robot, cause, reason)

    def _void(self, robot: Unit, cause: str, reason: str | None = None) -> None:
        """Ends a robot's orders, once its epoch has been raised."""
        robot.rested = False
        if robot.peer:
            robot.stops = [*robot.stops[-_STOPS_KEPT:], (self._latch.epoch(robot.index), cause)]
        orders = [robot.waiting[0]] if robot.waiting else []
        if running := robot.active:
            running.void = True
            orders.append(running.order)
        robot.waiting = None
        for order in orders:
            self._tell(order, "void" if reason is None else "failed", reason or "")

    def _pulse(self, robot: Unit) -> None:
        if robot.peer:
            self._out.to_robot(
                link.Pulse(robot.session, robot.token, self._latch.epoch(robot.index)), robot.peer
            )

    def _tell(
        self,
        order: local.Order,
        stage: Literal["accepted", "done", "refused", "failed", "void"],
        reason: str = "",
    ) -> None:
        self._out.to_runtime(local.Outcome(order.id, stage, reason))
