"""The robots' epochs: raising them, telling the controllers, and voiding the orders that they end."""

from collections.abc import Callable
from dataclasses import dataclass

from edge._native import Latch
from edge.guard.units import Unit
from edge.wire import events, link, local
from edge.world.schema import World

_LOSS = " lost"
"""Ends the cause of a stop that nobody asked for, which a fallback outlasts."""
_STOPS_KEPT = 16


@dataclass(frozen=True)
class Outputs:
    """Where the guard's messages go. No send may block."""

    to_robot: Callable[[link.ToController, bytes], object]
    to_runtime: Callable[[local.ToRuntime], object]
    emit: Callable[[events.AnyEvent], object]
    give_way: Callable[[], object] = lambda: None
    """Lets the controllers have the cores for a moment, before news of a stop wakes every other process."""

    def tell(self, order: local.Order, stage: local.Stage, reason: str = "") -> None:
        """What has become of an order."""
        self.to_runtime(local.Outcome(order.id, stage, reason))


class Fleet:
    """Every way in which the guard stops a robot."""

    def __init__(self, world: World, out: Outputs, clock: Callable[[], float]) -> None:
        self.latch = Latch(len(world.robots))
        self.robots = {name: Unit(name, index, asked_s=clock()) for index, name in enumerate(world.robots)}
        self._out, self._clock = out, clock

    def stop(self, cause: str, latch: bool) -> None:
        """Halts every robot. All are told before anything else is done."""
        now_s = self._clock()
        if latch:
            self.latch.latch(now_s)
        for robot in self.robots.values():
            if not latch:
                self.latch.halt(robot.index, now_s)
            if not cause.endswith(_LOSS):
                robot.asked_s = now_s
            self.pulse(robot)
        self._out.give_way()
        self._out.to_runtime(local.Halted(now_s, cause))
        self._out.emit(events.Halted(cause, at_s=now_s))
        for robot in self.robots.values():
            self._void(robot, cause, alone=True)
        if latch:
            self._out.to_runtime(local.Latched(True))
            self._out.emit(events.Latched(True, cause))

    def cancel(self, robot: Unit, cause: str) -> None:
        """Brings one robot to rest, as its orders' sender has asked."""
        self.latch.cancel(robot.index)
        robot.asked_s = self._clock()
        self.pulse(robot)
        self._void(robot, cause)

    def halt(self, robot: Unit, cause: str, reason: str, for_good: bool = True) -> None:
        """`for_good` voids the turn that asked for the step, so that the runtime cannot retry it."""
        if for_good:
            self.latch.halt(robot.index, self._clock())
        else:
            self.latch.cancel(robot.index)
        self.pulse(robot)
        self._void(robot, cause, "stopped" if for_good else "failed", reason)

    def pulse(self, robot: Unit, skills: dict[str, link.Signature] | None = None) -> None:
        """Tells a controller its epoch."""
        if robot.peer:
            stamp = robot.session, robot.token, self.latch.epoch(robot.index)
            start = robot.active.sequence if robot.active and robot.active.started else 0
            calm_s = self._clock() - robot.asked_s
            self._out.to_robot(link.Pulse(*stamp, start, skills, calm_s), robot.peer)

    def _void(
        self, robot: Unit, cause: str, stage: local.Stage = "void", reason: str = "", alone: bool = False
    ) -> None:
        """Ends a robot's orders, once its epoch has been raised. Unless `alone`, it holds its partners."""
        robot.rested = False
        if robot.peer:
            robot.stops = [*robot.stops[-_STOPS_KEPT:], (self.latch.epoch(robot.index), cause)]
        orders = [robot.waiting[0]] if robot.waiting else []
        if running := robot.active:
            running.void = True
            orders.append(running.order)
        robot.waiting = None
        for order in orders:
            self._out.tell(order, stage, reason)
            for partner in (self.robots[name] for name in order.step.crew if not alone):
                if partner.waiting and partner.waiting[0] is order:
                    partner.waiting = None
                if partner.active and partner.active.order is order:
                    self.cancel(partner, cause)
