"""Runs a skill's steps, on the skill's own thread."""

import logging
import math
import time
from collections.abc import Callable
from concurrent.futures import wait
from functools import partial
from typing import Any, TypeVar

from edge.errors import EdgeError
from edge.robot import Stopped, Task
from edge.ros import motion
from edge.ros.fields import Given, Scalar, as_text
from edge.ros.hold import Hold
from edge.ros.load import Call, Drive, Endpoint, Move, Navigate, Skill
from edge.ros.loop import TICK_S, Loop
from edge.ros.peers import Peer
from edge.ros.schema import BridgeFile, Step
from edge.ros.wheels import Wheels
from edge.world.schema import Position, fold, spoken

T = TypeVar("T")

_log = logging.getLogger(__name__)
_TIMEOUTS_S = {"action": math.inf, "service": 10.0, "topic": 0.0}
_STUCK_S = 2.0
"""A drive ends when it has come no nearer to its goal for this long."""
_NEARER_S = 0.1
"""Nearer is by what this long at the present speed would cover, so that noise does not count."""


class Run:
    """One run of a skill."""

    def __init__(
        self, task: Task, file: BridgeFile, loop: Loop, hold: Hold, here_m: Callable[[], Position | None]
    ) -> None:
        self._task, self._file, self._loop, self._hold, self._here_m = task, file, loop, hold, here_m

    def perform(self, skill: Skill, given: Given) -> Scalar | None:
        """It first builds every message and looks for every server, so as not to end half done."""
        steps = _chosen(skill, given)
        parts = [self._prepare(step, move, given) for step, move in steps]
        self._loop.call(partial(self._begin, [move for _, move in steps]))
        value = None
        for (step, move), part in zip(steps, parts, strict=True):
            reply = part()
            if step.reached:
                self._task.reached(step.reached)
            if isinstance(move, Call) and move.returns and (value := move.returns(reply)) is None:
                raise EdgeError("I got no reading")
        return value

    def _prepare(self, step: Step, move: Move, given: Given) -> Callable[[], Any]:
        if isinstance(move, Call):
            return partial(self._call, move.endpoint, move.message(given), step.timeout_s)
        if isinstance(move, Drive):
            return partial(self._drive, move.amount(given), move.turning)
        thing = str(given.args.get(move.thing, move.thing))
        thing_m = None if thing in self._file.nav2.stands else given.position_m(thing)
        return partial(self._navigate, move.endpoint, thing, thing_m, step.timeout_s)

    def _begin(self, moves: list[Move]) -> None:
        for move in moves:
            if not isinstance(move, Drive):
                self._peer(move.endpoint)
            if not isinstance(move, Call):
                self._require_wheels()
            if isinstance(move, Navigate) and self._here_m() is None:
                _log.warning("No pose has come. One that is sent only on a change needs `latched: true`")
                raise Stopped("I don't know where I am")
        self._task.sleep(0)
        self._hold.release()

    def _peer(self, endpoint: Endpoint) -> Peer:
        if not self._hold.peers[endpoint].ready:
            _log.warning("Nothing of the right type is at the %s `%s`", endpoint.kind, endpoint.name)
            raise Stopped("the ROS node for that isn't running")
        return self._hold.peers[endpoint]

    def _require_wheels(self) -> None:
        if missing := self._wheels.missing:
            _log.warning("The base does not move without %s", " and ".join(missing))
            raise Stopped("I can't reach my wheels")

    @property
    def _wheels(self) -> Wheels:
        assert self._hold.wheels, "A file that moves a base has one."
        return self._hold.wheels

    def _act(self, function: Callable[[], T]) -> T:
        """Every goal, call and velocity goes through here, so none follows a stop.

        The task is looked at on the loop's thread, where a hold begins only after the task is fenced off.
        """

        def unless_stopped() -> T:
            self._task.sleep(0)
            if self._hold.holding:
                raise Stopped
            return function()

        return self._loop.call(unless_stopped)

    def _call(self, endpoint: Endpoint, message: Any, timeout_s: float | None) -> Any:
        patience_s = timeout_s or _TIMEOUTS_S[endpoint.kind]
        deadline_s = time.monotonic() + patience_s
        outcome = self._act(lambda: self._hold.send(self._peer(endpoint), message, patience_s))
        while not wait([outcome], TICK_S).done:
            self._task.sleep(0)
            if time.monotonic() > deadline_s:
                _log.warning("`%s` has passed its `timeout_s`", endpoint.name)
                raise Stopped("it took too long")
        return outcome.result()

    def _navigate(
        self, endpoint: Endpoint, thing: str, thing_m: Position | None, timeout_s: float | None
    ) -> None:
        nav2, here_m = self._file.nav2, self._here_m()
        if thing_m and here_m:
            if math.dist(here_m, thing_m) < motion.THERE_M:
                return
            stand = motion.approach(here_m, thing_m, nav2.short_m)
        else:
            stand = nav2.stands[thing]
        goal = endpoint.interface.Goal()
        goal.pose.header.frame_id = self._file.frame  # With no stamp, Nav2 uses its newest transform.
        at, q, half_rad = (
            goal.pose.pose.position,
            goal.pose.pose.orientation,
            math.radians(stand.heading_deg) / 2,
        )
        at.x, at.y, q.z, q.w = *stand.position_m, math.sin(half_rad), math.cos(half_rad)
        self._call(endpoint, goal, timeout_s)

    def _drive(self, amount: float, turning: bool) -> None:
        wheels, base, sign = self._wheels, self._file.base, math.copysign(1, amount)
        assert base
        pose, left = wheels.pose, abs(amount)
        nearest, nearer_s = left, time.monotonic()

        def push(velocity: float) -> None:
            self._require_wheels()
            wheels.move(*((0.0, math.radians(velocity)) if turning else (velocity, 0.0)))

        while left > 0:
            speed = motion.speed(left, base.turn_deg_s if turning else base.speed_m_s)
            self._act(partial(push, sign * speed))
            self._task.sleep(TICK_S)
            before, pose = pose, wheels.pose
            left -= sign * motion.advance(before, pose, turning)
            self._task.progress(1 - left / abs(amount))
            if left < nearest - speed * _NEARER_S:
                nearest, nearer_s = left, time.monotonic()
            elif time.monotonic() - nearer_s > _STUCK_S:
                raise Stopped("I'm stuck")
        self._act(wheels.move)
        deadline_s = time.monotonic() + _STUCK_S
        while self._loop.call(lambda: wheels.unrest):
            if time.monotonic() > deadline_s:
                raise Stopped("I'm still rolling")
            self._task.sleep(TICK_S)
            self._act(wheels.move)


def _chosen(skill: Skill, given: Given) -> list[tuple[Step, Move]]:
    """The steps whose `when` holds. An argument that fits none of them would leave the skill undone."""
    said = {name: fold(as_text(value)) for name, value in given.args.items()}
    steps = [
        (step, move)
        for step, move in skill
        if all(said.get(name) == fold(wanted) for name, wanted in step.when.items())
    ]
    asked, met = ({name for step, _ in each for name in step.when} for each in (skill, steps))
    if unmet := sorted((asked - met) & said.keys() if steps else asked):
        raise Stopped(f"I have no way to do that for this {spoken(unmet[0])}")
    return steps
