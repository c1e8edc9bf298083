"""A world in the native core's form. The guard and the planner both work from it."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple, Protocol

from edge import _native
from edge._native import NOWHERE, Fault
from edge.language.phrases import fill, listing, phrase, the
from edge.world.clauses import Clause, alternatives, clause, things_in
from edge.world.faults import Where
from edge.world.rules import Names, Reader
from edge.world.schema import Arg, Position, Rule, Skill, Step, Trigger, World, Zone, spoken

_INVALID = -1.0
"""Stands for a value of the wrong type: no entity, choice or text has this index."""
_UNKNOWN = (math.nan, math.nan)


class Places(Protocol):
    """Where things are, or would be."""

    def at(self, entity: str) -> str | None:
        """What an entity is directly at."""

    def position_m(self, entity: str) -> Position | None:
        """Where it is, if that is known."""


class Reason(NamedTuple):
    """What a rule's robot says, and the clauses of which any one would satisfy it."""

    text: str
    any_of: list[tuple[Clause, _native.Rule]]
    skills: tuple[str, ...] = ()


class Timer(NamedTuple):
    """A thing's trigger: it gives `thing` a `state` for a while."""

    trigger: Trigger
    rule: _native.Rule
    thing: str
    state: str


class Compiled:
    """Holds no facts."""

    def __init__(self, world: World) -> None:
        self.world, self.names, self.ids = world, Names(world), list(world.entities)
        self.reasons: list[Reason] = []
        """By the `detail` of a refusal that names a rule."""
        self._declared: dict[Where, list[int]] = defaultdict(list)
        skills = [self._skill(name, skill) for name, skill in world.skills.items()]
        access = {
            self.names.entities[name]: self._rules(thing.requires, {}, (*world.where(name), "requires"))
            for name, thing in world.entities.items()
            if thing.requires
        }
        self.always = self._rules(world.always, {}, ("always",))
        self.zones = [self._zone(name, zone) for name, zone in world.keep_out.items()]
        detouring = {self.names.entities[name] for name, robot in world.robots.items() if robot.avoids_zones}
        self.validator = _native.Validator(skills, access, self.always, self.zones, detouring)
        self.timers = {
            name: self._timer(name, each.trigger) for name, each in world.things.items() if each.trigger
        }

    def step(self, step: Step, places: Places | None = None, reached: int = 0) -> _native.Step:
        """With `places`, it carries the rest of its route."""
        skill = self.world.skills.get(step.skill)
        known = skill is not None and step.args.keys() <= skill.args.keys()
        routed = self.world.keep_out and known and step.robot in self.names.entities
        return _native.Step(
            self.names.entities.get(step.robot, NOWHERE),
            self.names.skills[step.skill] if known else NOWHERE,
            [self._value(arg, step.args.get(name)) for name, arg in skill.args.items()] if skill else [],
            self._route(step, places, reached) if routed and places is not None else [],
        )

    def rules_for(self, step: Step, places: Places) -> Iterator[int]:
        """The `reasons` that the validator could refuse a step for, apart from zones."""
        args = self.world.skills[step.skill].args
        named = [str(value) for arg, value in step.args.items() if args[arg].type == "thing"]
        owners: dict[Where, bool] = {
            ("skills", step.skill): True,
            ("also_require", step.skill): True,
            ("always",): True,
        }
        for thing in (*named, step.robot):
            owners[self.world.where(thing)], outer = True, places.at(thing)
            while outer:
                owners.setdefault(self.world.where(outer), False)
                outer = places.at(outer)
        for owner, direct in owners.items():
            for rule in self._declared.get(owner, ()):
                if not (skills := self.reasons[rule].skills) or (direct and step.skill in skills):
                    yield rule

    def trips(self, facts: _native.Facts, robot: str, thing: str) -> bool:
        """Whether a robot would set off a thing's trigger."""
        return thing in self.timers and self.holds(facts, robot, self.timers[thing].rule)

    def holds(self, facts: _native.Facts, robot: str, rule: _native.Rule) -> bool:
        """Whether a rule that names no argument holds for a robot."""
        return _native.holds(facts, _native.Step(self.names.entities[robot], NOWHERE, [], []), rule)

    def explain(self, step: Step, refusal: _native.Refusal) -> str:
        """A refusal in words for the step's robot to say."""
        world = self.world
        if refusal.fault == Fault.rule:
            return fill(self.reasons[refusal.detail].text, world, step)
        if refusal.fault == Fault.claimed:
            return phrase("claimed", thing=the(world, self.ids[refusal.detail]))
        if refusal.fault in (Fault.unknown, Fault.unable, Fault.impossible):
            return phrase(refusal.fault.name, skill=spoken(step.skill))
        name, arg = list(world.skills[step.skill].args.items())[refusal.detail]
        if refusal.fault == Fault.wrong_kind:
            return phrase("wrong_kind", skill=spoken(step.skill), thing=the(world, str(step.args[name])))
        allowed = listing(arg.choices, "or") or f"{arg.min:g} to {arg.max:g} {arg.unit}".strip()
        return phrase(refusal.fault.name, arg=spoken(name), allowed=allowed)

    def _timer(self, name: str, trigger: Trigger) -> Timer:
        conditions = Reader(self.names, {}, ("things", name, "trigger", "that")).conditions(trigger.that)
        thing, _, state = clause(trigger.sets)
        return Timer(trigger, _native.Rule(0, conditions, []), thing, state)

    def _skill(self, name: str, skill: Skill) -> _native.Skill:
        where = ("skills", name)
        return _native.Skill(
            {self.names.entities[each] for each, robot in self.world.robots.items() if name in robot.skills},
            [self._parameter(arg) for arg in skill.args.values()],
            self._rules(skill.requires, skill.args, (*where, "requires"))
            + self._rules(self.world.also_require.get(name, ()), skill.args, ("also_require", name)),
            [
                Reader(self.names, skill.args, (*where, "effects", i)).effect(e)
                for i, e in enumerate(skill.effects)
            ],
        )

    def _parameter(self, arg: Arg) -> _native.Parameter:
        low, high = (arg.min, arg.max) if arg.type == "number" else (0, max(len(arg.choices) - 1, 0))
        kind = self.names.kind(arg.kind) if arg.kind else NOWHERE
        return _native.Parameter(arg.type == "thing", arg.optional, kind, low, high)

    def _rules(self, rules: Sequence[Rule], args: Mapping[str, Arg], where: Where) -> list[_native.Rule]:
        compiled = []
        for index, rule in enumerate(rules):
            conditions = Reader(self.names, args, (*where, index, "that")).conditions(rule.that)
            compiled.append(
                _native.Rule(len(self.reasons), conditions, [self.names.skills[s] for s in rule.skills])
            )
            parts = zip(alternatives(rule.that), conditions, strict=True)
            any_of = [(clause(text), _native.Rule(0, [condition], [])) for text, condition in parts]
            self._declared[where[:2]].append(len(self.reasons))
            self.reasons.append(Reason(rule.otherwise, any_of, rule.skills))
        return compiled

    def _zone(self, name: str, zone: Zone) -> _native.Zone:
        self.reasons.append(Reason(phrase("keep_out", zone=spoken(name)), []))
        robots = {self.names.entities[each] for each in zone.robots or self.world.robots}
        return _native.Zone(len(self.reasons) - 1, robots, list(zone.corners_m))

    def _route(self, step: Step, places: Places, reached: int) -> list[Position]:
        """Where the robot is, then each thing that the remaining effects name and that it does not carry."""
        route = [places.position_m(step.robot) or _UNKNOWN]
        for name in dict.fromkeys(chain(*map(things_in, self.world.skills[step.skill].effects[reached:]))):
            thing = step.args.get(name, name)
            if (
                isinstance(thing, str)
                and thing in self.names.entities
                and thing != step.robot != places.at(thing)
            ):
                route.append(places.position_m(thing) or _UNKNOWN)
        return route

    def _value(self, arg: Arg, value: str | float | None) -> float:
        if value is None:
            return math.nan
        if arg.type == "number":
            return math.inf if isinstance(value, str) or math.isnan(value) else value
        if not isinstance(value, str):
            return _INVALID
        if arg.type == "thing":
            return self.names.entities.get(value, _INVALID)
        if arg.type == "choice":
            return arg.choices.index(value) if value in arg.choices else _INVALID
        return 0
