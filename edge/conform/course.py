"""The steps that a check orders, and the facts that each is checked against before it is sent."""

import math
import shlex
from collections.abc import Sequence

from edge.errors import EdgeError
from edge.wire.link import Observation
from edge.world.clauses import clause, destination
from edge.world.core import ALL_EFFECTS, Core
from edge.world.schema import SPOT, Position, Step, World


class Course:
    """With no `wanted` steps, the robot drives between two things that are far apart."""

    def __init__(self, world: World, robot: str, wanted: Sequence[str]) -> None:
        if robot not in world.robots:
            raise EdgeError(f"This world has no robot `{robot}`. Give one of: {', '.join(world.robots)}.")
        self.world, self.robot, self.core = world, robot, Core(world)
        self.steps = [self._parse(text) for text in wanted] or self._there_and_back()
        self.running: Step | None = None
        self._sensed: set[tuple[str, str]] = set()
        effects = (clause(each) for step in self.steps for each in world.skills[step.skill].effects)
        self._driven = {each.left.partition(".")[2] for each in effects if each.is_numeric}
        self.pose: dict[tuple[str, str], float] = {}
        """What has been reported of the robot's position, and of the numbers that the steps change."""
        if isinstance(reason := self.next(), str):
            raise EdgeError(f"No step may start: {reason}. Give another --step.")

    def next(self) -> Step | str:
        """The longest step that the world allows now, or else why the first is refused."""
        reasons = [self.core.check(step, []) for step in self.steps]
        allowed = [step for step, reason in zip(self.steps, reasons, strict=True) if not reason]
        here_m = self.core.facts.position_m(self.robot)
        return max(allowed, key=lambda step: self._distance_m(here_m, step), default=reasons[0] or "")

    def begin(self, step: Step) -> None:
        """It has been accepted. Steps of equal length take turns."""
        self.running, self._sensed = step, set()
        self.steps.sort(key=step.__eq__)
        self.core.begin(step)
        self.core.changes()

    def end(self, done: bool) -> None:
        """The running step, if any, is done or has been cut short."""
        if self.running and done:
            self.core.advance(self.running, 0, ALL_EFFECTS, self._sensed)
        elif self.running:
            self.core.forget(self.running, 0, self._sensed)
        self.running = None
        self.core.changes()

    def observe(self, seen: Observation) -> str | None:
        """Takes in a report, and says why the robot must stop, if it must."""
        if not self.core.report(seen.entity, seen.at, seen.states, seen.numbers):
            return None
        numbers = {(seen.entity, name): value for name, value in seen.numbers.items()}
        self._sensed.update(numbers)
        self.pose |= {key: value for key, value in numbers.items() if key[1] in self._driven}
        reason = None
        if seen.position_m and seen.entity == self.robot:
            self.pose[self.robot, ":x"], self.pose[self.robot, ":y"] = seen.position_m
            reason = self.core.check_move(self.robot, seen.position_m) if self.running else None
        if seen.position_m:
            self.core.locate(seen.entity, seen.position_m)
        self.core.changes()
        return reason or (self.core.recheck(self.running, 0) if self.running else None)

    def _distance_m(self, from_m: Position | None, step: Step) -> float:
        places_m = (place for name, place in self.core.positions_m(step).items() if name != self.robot)
        return max((math.dist(from_m, place_m) for place_m in places_m if from_m), default=0)

    def _there_and_back(self) -> list[Step]:
        targets = [name for name in self.world.things if {SPOT, "person"}.isdisjoint(self.world.kinds(name))]
        for name in self.world.robots[self.robot].skills:
            skill = self.world.skills[name]
            goals = [destination(effect) for effect in skill.effects]
            needed = [key for key, arg in skill.args.items() if not arg.optional]
            if len(goals) != 1 or goals != needed or skill.confirm:
                continue
            steps = [Step(self.robot, name, {needed[0]: target}) for target in targets]
            if steps := [step for step in steps if not self.core.check(step, [])]:
                here_m = self.core.facts.position_m(self.robot)
                there = max(steps, key=lambda step: self._distance_m(here_m, step))
                there_m = self.core.facts.position_m(str(there.args[needed[0]]))
                back = max(reversed(steps), key=lambda step: self._distance_m(there_m, step))
                return list(dict.fromkeys([there, back]))
        raise EdgeError(
            f"`{self.robot}` has no skill that only takes it somewhere. Name a harmless step of 2 s or "
            f'more, as --step "SKILL ARG=VALUE". Its skills are: {self._skills()}.'
        )

    def _parse(self, text: str) -> Step:
        try:
            name, *pairs = shlex.split(text)
            args = self.world.skills[name].args if name in self.world.robots[self.robot].skills else None
            if args is None:
                raise KeyError(name)
            given = dict(pair.split("=", 1) for pair in pairs)
            values: dict[str, str | int | float] = {
                key: float(value) if args[key].type == "number" else value for key, value in given.items()
            }
        except (KeyError, ValueError):
            raise EdgeError(
                f"Cannot read the step `{text}`. Give a skill and its arguments, with things as ids and "
                f"numbers without units: {self._skills()}."
            ) from None
        for key, value in values.items():
            if args[key].type == "thing" and value not in self.world.entities:
                raise EdgeError(f"In the step `{text}`, `{value}` is not the id of a thing in this world.")
        return Step(self.robot, name, values)

    def _skills(self) -> str:
        return ", ".join(
            '"' + " ".join([name, *(f"{key}=..." for key in self.world.skills[name].args)]) + '"'
            for name in self.world.robots[self.robot].skills
        )
