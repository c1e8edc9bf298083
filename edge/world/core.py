"""The native facts and validator, spoken to in the world's own names."""

import math
from collections.abc import Callable, Iterable, Mapping

from msgspec.structs import replace

from edge import _native
from edge._native import NOWHERE, Fault
from edge.language.phrases import phrase, the
from edge.world.clauses import clause, destination
from edge.world.compiled import Compiled
from edge.world.facts import Fact, Facts
from edge.world.schema import ROBOT, Position, Robot, Step, World, fold, spoken

Sensed = Iterable[tuple[str, str]]
"""Numbers that were reported during a step, by entity and name."""

ALL_EFFECTS = 2**31
"""More than any skill has, for advancing a step to its end."""
_NEW_SYMBOLS = 1000
"""Names of states and numbers that controllers may add to the world's own."""


class Core:
    """Owns the native facts and validator. `facts` mirrors them after each `changes()`."""

    def __init__(self, world: World) -> None:
        self.facts, self.compiled = Facts.at_start(world), Compiled(world)
        self._world, self._names, self._validator = world, self.compiled.names, self.compiled.validator
        self._positions: dict[str, Position | None] = {}
        self._forgotten: set[tuple[str, str]] = set()
        self._located: set[str] = set()
        self._max_symbols = math.inf
        self._facts = _native.Facts(len(world.robots), len(self.compiled.ids))
        wanted = {arg.kind for skill in world.skills.values() for arg in skill.args.values() if arg.kind}
        # Things before robots, since moving a thing leaves behind the robots that stand at it.
        for name, thing in reversed([*world.entities.items()]):
            for kind in world.kinds(name) or wanted - {ROBOT}:
                self._facts.set_state(self._names.entities[name], self._names.kind(kind), True)
            self.report(name, thing.at, dict.fromkeys(thing.states, True), thing.numbers)
        self._facts.take_changed()
        self._max_symbols = len(self._names.states) + len(self._names.numbers) + _NEW_SYMBOLS

    def check(self, step: Step, running: Iterable[Step]) -> str | None:
        """Why a step may not start, in words for its robot to say; None if it may."""
        others = [self.compiled.step(other) for other in running]
        skill = self._world.skills.get(step.skill)
        if (
            skill
            and step.skill in self._world.robots.get(step.robot, Robot()).skills
            and not len({*step.crew}) == len(step.crew) == skill.robots
        ):
            return phrase("crew", skill=spoken(step.skill), count=skill.robots)
        return self._explain(
            step, self._validator.check(self._facts, self.compiled.step(step, self.facts), others)
        )

    def recheck(self, step: Step, reached: int) -> str | None:
        """Why a running step may not go on; None if it may."""
        return self._explain(
            step, self._validator.recheck(self._facts, self.compiled.step(step, self.facts, reached), reached)
        )

    def check_move(self, robot: str, to_m: Position) -> str | None:
        """Why a robot should not have moved to where it now reports itself; None if it may."""
        from_m = self.facts.position_m(robot)
        refusal = from_m and self._validator.check_move(self._names.entities[robot], from_m, to_m)
        return self.compiled.reasons[refusal.detail].text if refusal else None

    def advance(self, step: Step, first: int, last: int, sensed: Sensed) -> None:
        """Brings about the step's effects in `range(first, last)`. What was `sensed` stays as it is."""
        keys = [(self._names.entities[entity], self._names.numbers[fold(name)]) for entity, name in sensed]
        before = {(index, key): self._facts.get(index).numbers[key] for index, key in keys}
        self._validator.advance(self._facts, self.compiled.step(step), first, last)
        for (index, key), value in before.items():
            self._facts.set_number(index, key, value)
        if step.robot not in self._located:  # A robot that never says where it is, is where it has arrived.
            for goal in filter(None, map(destination, self._world.skills[step.skill].effects[first:last])):
                there = str(step.args.get(goal, goal))
                if there in self.facts and (position_m := self.facts.position_m(there)):
                    self._positions[step.robot] = position_m

    def forget(self, step: Step, reached: int, sensed: Sensed) -> None:
        """A step was cut short. A number that it was changing is unknown, unless it was `sensed`."""
        for effect in self._world.skills[step.skill].effects[reached : reached + 1]:
            owner, _, name = clause(effect).left.partition(".")
            entity = str({ROBOT: step.robot, **step.args}.get(owner, owner))
            is_sensed = any((each, fold(number)) == (entity, name) for each, number in sensed)
            if name and not is_sensed and self.report(entity, None, {}, {name: math.nan}):
                self._forgotten.add((entity, name))

    def report(
        self, entity: str, at: str | None, states: Mapping[str, bool], numbers: Mapping[str, float]
    ) -> bool:
        """Takes in what was observed of an entity. False, with no change, if it cannot be so."""
        index, place = self._names.entities.get(entity), self._names.entities.get(at or entity)
        # A controller that reports `pH` means the number that the world file spells so.
        states, numbers = {fold(k): v for k, v in states.items()}, {fold(k): v for k, v in numbers.items()}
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
            name, now = self.compiled.ids[index], self._facts.get(index)
            old = changed.get(name, self.facts[name])
            at = None if now.at == NOWHERE else self.compiled.ids[now.at]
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

    def mirror(self, changed: Mapping[str, Fact]) -> None:
        """Takes over another core's changes."""
        for name, fact in changed.items():
            old, self.facts[name] = self.facts[name], fact
            states = dict.fromkeys(old.states, False) | dict.fromkeys(fact.states, True)
            self.report(name, None, states, dict.fromkeys(old.numbers, math.nan) | fact.numbers)
            self._forgotten |= {(name, each) for each in old.numbers.keys() - fact.numbers.keys()}
        # Loosened first, so that no thing is ever inside itself. That displaces robots, so all are set anew.
        for name in changed:
            self._facts.move(self._names.entities[name], NOWHERE)
        for name in (*(changed.keys() - self._world.robots.keys()), *self._world.robots):
            self.report(name, self.facts[name].at, {}, {})
        self._facts.take_changed()

    def snapshot(self) -> tuple[_native.Facts, Facts]:
        """Copies of the facts, in both forms, for another thread."""
        return _native.Facts(self._facts), Facts(self.facts)

    def trips(self, robot: str, thing: str) -> bool:
        """Whether a robot would set off a thing's trigger."""
        return self.compiled.trips(self._facts, robot, thing)

    def holds(self, robot: str, rule: _native.Rule) -> bool:
        """Whether a rule that names no argument holds for a robot."""
        return self.compiled.holds(self._facts, robot, rule)

    def explainer(self) -> Callable[[Step, _native.Refusal], str]:
        """Puts refusals into words, as things stand now."""
        forgotten = set(self._forgotten)

        def explain(step: Step, refusal: _native.Refusal) -> str:
            for entity, name in forgotten if refusal.fault in (Fault.rule, Fault.impossible) else ():
                if entity in (step.robot, *step.args.values()):
                    return phrase("forgotten", number=spoken(name), thing=the(self._world, entity))
            return self.compiled.explain(step, refusal)

        return explain

    def _explain(self, step: Step, refusal: _native.Refusal | None) -> str | None:
        return self.explainer()(step, refusal) if refusal else None
