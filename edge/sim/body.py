"""A robot that acts out a skill's effects one by one. It drives in straight lines, through anything."""

import logging
import math
import random
import time
from functools import partial

from edge.language.phrases import phrase
from edge.robot import Robot, Task
from edge.world.clauses import destination
from edge.world.facts import Facts
from edge.world.schema import Position, Skill, World

_TICK_S = 0.05
_HANDLING_S = 0.8
"""To grasp, release, open or switch."""


class Body:
    """Gives a controller every skill that the world declares for its robot."""

    def __init__(self, controller: Robot, world: World, speed: float, failing: float) -> None:
        self._controller, self._speed, self._failing = controller, speed, failing
        robot = world.robots[controller.name]
        self._speed_m_s = robot.speed_m_s * speed
        self._position_m = Facts.at_start(world).position_m(controller.name) or (0.0, 0.0)
        for name in robot.skills:
            controller.skill(partial(self._perform, world.skills[name]), name)
        controller.failure_level = logging.DEBUG
        controller.on_stop(self._brake)

    def _perform(self, skill: Skill, task: Task, /, **args: str | float) -> None:
        effects = skill.effects or ("nothing",)
        fails_at = random.randint(1, len(effects)) if random.random() < self._failing / skill.robots else None
        for count, effect in enumerate(effects, 1):
            goal = destination(effect)
            goal = str(args.get(goal, goal)) if goal else ""
            if goal in task.positions_m:
                self._drive(task, task.positions_m[goal])
            else:
                task.sleep(_HANDLING_S / self._speed)
            if count == fails_at:
                raise RuntimeError(phrase("simulated_fault"))
            with task.driving():
                task.reached(count)

    def _drive(self, task: Task, goal_m: Position) -> None:
        while distance_m := math.dist(self._position_m, goal_m):
            before_s = time.monotonic()
            task.sleep(min(_TICK_S, distance_m / self._speed_m_s))
            share = (time.monotonic() - before_s) * self._speed_m_s / distance_m
            (x, y), (goal_x, goal_y) = self._position_m, goal_m
            with task.driving():
                self._position_m = (
                    goal_m if share >= 1 else (x + (goal_x - x) * share, y + (goal_y - y) * share)
                )
                self._controller.report(position_m=self._position_m)

    def _brake(self) -> None:
        """It moves only inside `driving`, so it is at rest already, and says where."""
        self._controller.report(position_m=self._position_m)
