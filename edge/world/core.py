"""A world compiled for the native core, spoken to in the world's own names."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from msgspec.structs import replace

from edge import _native
from edge._native import NOWHERE, Fault
from edge.language.phrases import fill, listing, phrase, the
from edge.world.document import Where
from edge.world.facts import Fact, Facts
from edge.world.rules import Names, Reader
from edge.world.schema import (
    ROBOT,
    Arg,
    Position,
    Rule,
    Skill,
    Step,
    World,
    Zone,
    destination,
    spoken,
    things_in,
)

Sensed = Mapping[tuple[str, str], float]
"""Numbers that a controller reported during a step, by entity and name."""

_INVALID = -1.0
"""Stands for a value of the wrong type: no entity, choice or text has this index."""
_UNKNOWN = (math.nan, math.nan)
_NEW_SYMBOLS = 1000
"""Names of states and numbers that controllers may add to the world's own."""


class Core:
    """Owns the native facts and validator. `facts` mirrors them after each `changes()`."""

    def __init__(self, world: World) -> None:
        self.facts = Facts.at_start(world)
        self._world, self._names = world, Names(world)
        self._ids = list(world.entities)
        self._named_in_effects = {
            name: [things_in(effect) for effect in skill.effects] for name, skill in world.skills.items()
        }
        self._reasons: list[str] = []
        self._positions: dict[str, Position | None] = {}
        self._forgotten: set[tuple[str, str]] = set()
        self._located: set[str] = set()
        self._max_symbols = math.inf
        self._facts = _native.Facts(len(world.robots), len(self._ids))
        self._validator = _native.Validator(
            [self._skill(name, skill) for name, skill in world.skills.items()],
            {
                self._names.entities[name]: self._rules(thing.requires, {}, (*world.where(name), "requires"))
                for name, thing in world.entities.items()
                if thing.requires
            },
            self._rules(world.always, {}, ("always",)),
            [self._zone(name, zone) for name, zone in world.keep_out.items()],
            {self._names.entities[name] for name, robot in world.robots.items() if robot.avoids_zones},
        )
        wanted = {arg.kind for skill in world.skills.values() for arg in skill.args.values() if arg.kind}
        # Things before robots, since moving a thing leaves behind the robots that stand at it.
        for name, thing in reversed(world.entities.items()):
            for kind in world.kinds(name) or wanted - {ROBOT}:
                self._facts.set_state(self._names.entities[name], self._names.kind(kind), True)
            self.report(name, thing.at, dict.fromkeys(thing.states, True), thing.numbers)
        self._facts.take_changed()
        self._max_symbols = len(self._names.states) + len(self._names.numbers) + _NEW_SYMBOLS

    def check(self, step: Step, running: Iterable[Step]) -> str | None:
        """Why a step may not start, in words for its robot to say; None if it may."""
        others = [self._step(other) for other in running]
        return self._explain(step, self._validator.check(self._facts, self._step(step, 0), others))

    def recheck(self, step: Step, reached: int) -> str | None:
        """Why a running step may not go on; None if it may."""
        return self._explain(step, self._validator.recheck(self._facts, self._step(step, reached), reached))

    def check_move(self, robot: str, to_m: Position) -> str | None:
        """Why a robot should not have moved to where it now reports itself; None if it may."""
        from_m = self.facts.position_m(robot)
        refusal = from_m and self._validator.check_move(self._names.entities[robot], from_m, to_m)
        return self._reasons[refusal.detail] if refusal else None

    def advance(self, step: Step, first: int, last: int, sensed: Sensed) -> None:
        """Brings about the step's effects in `range(first, last)`. What was `sensed` already holds them."""
        self._validator.advance(self._facts, self._step(step), first, last)
        for (entity, name), value in sensed.items():
            self.report(entity, None, {}, {name: value})
        if step.robot not in self._located:  # A robot that never says where it is, is where it has arrived.
            for goal in filter(None, map(destination, self._world.skills[step.skill].effects[first:last])):
                there = str(step.args.get(goal, goal))
                if there in self.facts and (position_m := self.facts.position_m(there)):
                    self._positions[step.robot] = position_m

    def forget(self, step: Step, reached: int, sensed: Sensed) -> None:
        """A step was cut short. A number that it was changing is unknown, unless it was `sensed`."""
        for effect in self._world.skills[step.skill].effects[reached : reached + 1]:
            if changed := re.match(r"\s*(\w+)\.(\w+)", effect):
                entity = str({ROBOT: step.robot, **step.args}.get(changed[1], changed[1]))
                if (entity, changed[2]) not in sensed and self.report(
                    entity, None, {}, {changed[2]: math.nan}
                ):
                    self._forgotten.add((entity, changed[2]))

    def report(
        self, entity: str, at: str | None, states: Mapping[str, bool], numbers: Mapping[str, float]
    ) -> bool:
        """Takes in what was observed of an entity. False, with no change, if it cannot be so."""
        index, place = self._names.entities.get(entity), self._names.entities.get(at or entity)
        new = (states.keys() - self._names.states.keys()) | (numbers.keys() - self._names.numbers.keys())
        if new and len(self._names.states) + len(self._names.numbers) + len(new) > self._max_symbols:
            return False
        if index is None or place is None or (at and not self._facts.move(index, place)):
            return False
        for state, holds in states.items():
            self._facts.set_state(index, self._names.states[state], holds)
        for name, value in numbers.items():
            self._facts.set_number(index, self._names.numbers[name], value)
            self._forgotten.discard((entity, name))
        return True

    def locate(self, entity: str, position_m: Position) -> None:
        """Takes in a position."""
        if entity in self.facts:
            self._positions[entity] = position_m
            self._located.add(entity)

    def begin(self, step: Step) -> None:
        """A robot that sets off is no longer at a thing, only in the room around it."""
        if any(map(destination, self._world.skills[step.skill].effects)):
            rooms = (each for each in self.facts.places(step.robot) if "room" in self._world.kinds(each))
            self._facts.move(
                self._names.entities[step.robot], self._names.entities.get(next(rooms, ""), NOWHERE)
            )

    def positions_m(self, step: Step) -> dict[str, Position]:
        """The known positions of a step's robot and of the things that it names or goes to."""
        goals = map(destination, self._world.skills[step.skill].effects)
        named = (each for each in (step.robot, *step.args.values(), *goals) if each in self.facts)
        return {str(each): found for each in named if (found := self.facts.position_m(str(each)))}

    def changes(self) -> dict[str, Fact]:
        """The facts that differ since the last call."""
        changed = {name: replace(self.facts[name], position_m=p) for name, p in self._positions.items()}
        self._positions.clear()
        states, numbers = list(self._names.states), list(self._names.numbers)
        for index in self._facts.take_changed():
            name, now = self._ids[index], self._facts.get(index)
            old = changed.get(name, self.facts[name])
            at = None if now.at == NOWHERE else self._ids[now.at]
            position_m = old.position_m
            if at != old.at and name not in changed and name not in self._world.robots:
                set_down = old.at in self._world.robots and at not in self._world.robots
                position_m = self.facts.position_m(name) if set_down else None
            shown = tuple(sorted(states[each] for each in now.states if not states[each].startswith(":")))
            known = {numbers[key]: value for key, value in now.numbers.items() if not math.isnan(value)}
            changed[name] = Fact(at, shown, position_m, known)
        changed = {name: fact for name, fact in changed.items() if fact != self.facts[name]}
        self.facts.update(changed)
        return changed

    def _skill(self, name: str, skill: Skill) -> _native.Skill:
        where = ("skills", name)
        return _native.Skill(
            {
                self._names.entities[each]
                for each, robot in self._world.robots.items()
                if name in robot.skills
            },
            [self._parameter(arg) for arg in skill.args.values()],
            self._rules(skill.requires, skill.args, (*where, "requires")),
            [
                Reader(self._names, skill.args, (*where, "effects", i)).effect(e)
                for i, e in enumerate(skill.effects)
            ],
        )

    def _parameter(self, arg: Arg) -> _native.Parameter:
        low, high = (arg.min, arg.max) if arg.type == "number" else (0, max(len(arg.choices) - 1, 0))
        kind = self._names.kind(arg.kind) if arg.kind else NOWHERE
        return _native.Parameter(arg.type == "thing", arg.optional, kind, low, high)

    def _rules(self, rules: Sequence[Rule], args: Mapping[str, Arg], where: Where) -> list[_native.Rule]:
        compiled = []
        for index, rule in enumerate(rules):
            conditions = Reader(self._names, args, (*where, index, "that")).conditions(rule.that)
            compiled.append(
                _native.Rule(len(self._reasons), conditions, [self._names.skills[s] for s in rule.skills])
            )
            self._reasons.append(rule.otherwise)
        return compiled

    def _zone(self, name: str, zone: Zone) -> _native.Zone:
        self._reasons.append(phrase("keep_out", zone=spoken(name)))
        robots = {self._names.entities[each] for each in zone.robots or self._world.robots}
        return _native.Zone(len(self._reasons) - 1, robots, list(zone.corners_m))

    def _route(self, step: Step, reached: int) -> list[Position]:
        """Where the robot is, then each thing that the remaining effects name and that it does not carry."""
        facts, robot = self.facts, step.robot
        route = [facts.position_m(robot) or _UNKNOWN]
        for name in dict.fromkeys(chain(*self._named_in_effects[step.skill][reached:])):
            thing = step.args.get(name, name)
            if isinstance(thing, str) and thing in facts and thing != robot != facts[thing].at:
                route.append(facts.position_m(thing) or _UNKNOWN)
        return route

    def _step(self, step: Step, reached: int | None = None) -> _native.Step:
        """With `reached`, it carries the rest of its route."""
        skill = self._world.skills.get(step.skill)
        known = skill is not None and step.args.keys() <= skill.args.keys()
        routed = self._world.keep_out and known and step.robot in self.facts
        return _native.Step(
            self._names.entities.get(step.robot, NOWHERE),
            self._names.skills[step.skill] if known else NOWHERE,
            [self._value(arg, step.args.get(name)) for name, arg in skill.args.items()] if skill else [],
            self._route(step, reached) if routed and reached is not None else [],
        )

    def _value(self, arg: Arg, value: str | float | None) -> float:
        if value is None:
            return math.nan
        if arg.type == "number":
            return math.inf if isinstance(value, str) or math.isnan(value) else value
        if not isinstance(value, str):
            return _INVALID
        if arg.type == "thing":
            return self._names.entities.get(value, _INVALID)
        if arg.type == "choice":
            return arg.choices.index(value) if value in arg.choices else _INVALID
        return 0

    def _explain(self, step: Step, refusal: _native.Refusal | None) -> str | None:
        if refusal is None:
            return None
        world = self._world
        for entity, name in self._forgotten if refusal.fault in (Fault.rule, Fault.impossible) else ():
            if entity in (step.robot, *step.args.values()):
                return phrase("forgotten", number=spoken(name), thing=the(world, entity))
        if refusal.fault == Fault.rule:
            return fill(self._reasons[refusal.detail], world, step)
        if refusal.fault == Fault.claimed:
            return phrase("claimed", thing=the(world, self._ids[refusal.detail]))
        if refusal.fault in (Fault.unknown, Fault.unable, Fault.impossible):
            return phrase(refusal.fault.name, skill=spoken(step.skill))
        name, arg = list(world.skills[step.skill].args.items())[refusal.detail]
        if refusal.fault == Fault.wrong_kind:
            return phrase("wrong_kind", skill=spoken(step.skill), thing=the(world, str(step.args[name])))
        allowed = listing(arg.choices, "or") or f"{arg.min:g} to {arg.max:g} {arg.unit}".strip()
        return phrase(refusal.fault.name, arg=spoken(name), allowed=allowed)
