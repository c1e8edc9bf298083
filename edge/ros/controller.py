"""Joins the SDK to ROS."""

import logging
import time
from functools import partial

from edge.errors import EdgeError
from edge.robot import Robot, Task
from edge.ros.deadman import DISCOVERY_S, Deadman
from edge.ros.facts import Reporter
from edge.ros.fields import Given, Scalar
from edge.ros.fit import check_fit
from edge.ros.hold import Hold
from edge.ros.load import Bridge, Skill
from edge.ros.loop import TICK_S, Loop
from edge.ros.steps import Run
from edge.wire.link import TIMEOUT_S
from edge.world.schema import Position

_log = logging.getLogger(__name__)
_REST_S = 3.0
"""After this long the stop handler says what it waits for, and the SDK calls it again."""


class Controller:
    """One robot's bridge."""

    def __init__(self, bridge: Bridge, robot: Robot, ros_args: list[str]) -> None:
        self._file, self._robot = bridge.file, robot
        self._loop = Loop("edge_bridge", ros_args)
        self._hold = Hold(self._loop.node, bridge, lambda pending: self._deadman.beat(pending))
        self._reporters = [Reporter(self._loop.node, feed, bridge.file.frame, robot) for feed in bridge.feeds]
        for name, skill in bridge.skills.items():
            self._offer(name, skill)
        robot.on_stop(self._stop)
        robot.on_world(partial(check_fit, bridge))
        self._deadman: Deadman = Deadman(bridge.document.path, ros_args)
        self._ticked_s, self._at_rest = float("-inf"), False
        self._rest_by_s: float | None = None

    def run(self) -> None:
        """Serves until Ctrl-C or SIGTERM. The robot is held from the first moment."""
        self._loop.start(self._tick, self._robot.close)
        try:
            self._discover()
            self._robot.run()
        finally:
            self._loop.close()
            self._deadman.close(self._at_rest and not self._loop.crashed)
        if self._loop.crashed or not self._at_rest:
            raise EdgeError("The robot is not known to be at rest. Check it, or cut its power.")
        if self._deadman.died:
            raise EdgeError("The deadman process has died, so the robot was stopped. Start the bridge again.")

    def _discover(self) -> None:
        """Until it has found the servers, it could not know of a goal that runs from before."""

        def missing() -> list[str]:
            return self._hold.missing + [each for reporter in self._reporters for each in reporter.missing]

        deadline_s = time.monotonic() + DISCOVERY_S
        while (absent := self._loop.call(missing)) and time.monotonic() < deadline_s:
            time.sleep(TICK_S)
        _log.info("Not found in ROS yet: %s" if absent else "Connected to ROS%s", ", ".join(absent))

    def _offer(self, name: str, skill: Skill) -> None:
        def perform(task: Task, /, **args: str | float) -> Scalar | None:
            run = Run(task, self._file, self._loop, self._hold, self._here_m)
            return run.perform(skill, Given(args, task.positions_m))

        self._robot.skill(perform, name)

    def _here_m(self) -> Position | None:
        own = (each.position_m for each in self._reporters if each.thing == self._robot.name)
        return next(filter(None, own), None)

    def _stop(self) -> None:
        if self._rest_by_s is None:  # Otherwise it still holds, and has yet to come to rest.
            self._at_rest, self._rest_by_s = False, time.monotonic() + _REST_S
            self._loop.call(self._hold.begin)
        while unrest := self._loop.call(lambda: self._hold.unrest):
            if time.monotonic() > self._rest_by_s:
                raise EdgeError(unrest)
            time.sleep(TICK_S / 2)
        self._at_rest, self._rest_by_s = True, None

    def _tick(self) -> None:
        if time.monotonic() - self._ticked_s > TIMEOUT_S:  # The deadman may have held the robot meanwhile.
            self._hold.begin()
        self._ticked_s = time.monotonic()
        self._hold.tick()
        self._deadman.beat(self._hold.pending)
        if self._deadman.died:
            self._robot.close()
        for reporter in self._reporters:
            reporter.tick()
