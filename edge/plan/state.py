"""The world as it would be after some steps. The native validator judges each of them."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from edge import _native
from edge._native import NOWHERE
from edge.world.clauses import destination
from edge.world.core import ALL_EFFECTS, Core
from edge.world.facts import Layout, distance_m
from edge.world.schema import Position, Step


class Difference(NamedTuple):
    """An entity that some step has touched."""

    at: str | None
    states: frozenset[int]
    numbers: frozenset[tuple[int, float]]


class Start:
    """A copy of the true facts, for a search to begin from."""

    def __init__(self, core: Core) -> None:
        self.compiled, self.explain = core.compiled, core.explainer()
        self.native, self.facts = core.snapshot()

    @cached_property
    def contents(self) -> dict[str | None, list[str]]:
        """The things that are directly at each entity."""
        contents = defaultdict(list)
        for thing in self.compiled.world.things:
            contents[self.facts[thing].at].append(thing)
        return contents


class State(Layout):
    """Never changed once made. Its `parent` is the state before its `step`."""

    def __init__(self, start: Start, parent: "State | None" = None, step: Step | None = None) -> None:
        self.start, self.parent, self.step = start, parent, step
        self._compiled, self._index = start.compiled, start.compiled.names.entities
        self.native: _native.Facts = _native.Facts(parent.native) if parent else start.native
        self.depth: int = parent.depth + 1 if parent else 0
        self.differences: dict[str, Difference] = dict(parent.differences) if parent else {}
        self.driven_m: dict[str, float] = dict(parent.driven_m) if parent else {}
        self._positions_m: dict[str, Position | None] = dict(parent._positions_m) if parent else {}
        self.tripped = self.hurried = False
        """Its step set off a trigger, and the next one has to beat the timer."""
        if not parent:
            self._settle()

    def after(self, step: Step, hurried: bool = False) -> "State":
        """A trigger only counts if a robot waits at what it opens, or is `hurried` there by the next step."""
        state, compiled = State(self.start, self, step), self._compiled
        compiled.validator.advance(state.native, compiled.step(step), 0, ALL_EFFECTS)
        for goal in filter(None, map(destination, compiled.world.skills[step.skill].effects)):
            if (there := step.args.get(goal, goal)) in self._index:
                state.driven_m[step.robot] = state.driven_m.get(step.robot, 0) + min(
                    state.distance_m(step.robot, str(there)), 1e6
                )
                state._positions_m[step.robot] = state.position_m(str(there))
        state._settle()
        at = state.at(step.robot)
        if at and at != self.at(step.robot) and compiled.trips(state.native, step.robot, at):
            timer = compiled.timers[at]
            if hurried or state._is_held(timer.thing):
                state.native.set_state(self._index[timer.thing], compiled.names.states[timer.state], True)
                state.tripped, state.hurried = True, hurried
                state._note_changes()
        return state

    def refusal(self, step: Step) -> tuple[Step, _native.Refusal] | None:
        """Why a step may not start, and whose part of it that is."""
        for part in step.parts() if step.partners else (step,):
            if refusal := self._compiled.validator.check(self.native, self._compiled.step(part, self), []):
                return part, refusal
        return None

    def broken(self, step: Step) -> Iterator[int]:
        """Every rule that stands in a step's way now, where `refusal` names only the first."""
        native = self._compiled.step(step)
        for rule in self._compiled.rules_for(step, self):
            if not any(
                _native.holds(self.native, native, each) for _, each in self._compiled.reasons[rule].any_of
            ):
                yield rule

    def at(self, entity: str) -> str | None:
        return (self.differences.get(entity) or self.start.facts[entity]).at

    def has_state(self, entity: str, state: str) -> bool:
        return self._compiled.names.states.get(state) in self.native.get(self._index[entity]).states

    def contents(self, entity: str) -> list[str]:
        """The things that are directly at an entity."""
        moved = (each for each in self.differences if each in self._compiled.world.things)
        return [
            each for each in dict.fromkeys((*self.start.contents[entity], *moved)) if self.at(each) == entity
        ]

    def position_m(self, entity: str) -> Position | None:
        """Where an entity is, if that is known."""
        for each in (entity, *self.places(entity)):
            fact = self.start.facts[each]
            if each in self._positions_m:
                return self._positions_m[each]
            if fact.position_m and (each in self._compiled.world.robots or fact.at == self.at(each)):
                return fact.position_m
        return None

    def distance_m(self, one: str, other: str) -> float:
        """Infinite if either position is unknown."""
        return distance_m(self, one, other)

    def trail(self, since: "State | None" = None) -> list["State"]:
        """The states after each step that led here."""
        states, state = [], self
        while state.parent and state is not since:
            states.append(state)
            state = state.parent
        return states[::-1]

    def repeats(self, since: "State") -> bool:
        """Whether the world was already like this on the way here."""
        return any(state.differences == self.differences for state in (since, *self.trail(since)[:-1]))

    def _is_held(self, thing: str) -> bool:
        return any(self.at(robot) == thing for robot in self._compiled.world.robots)

    def _settle(self) -> None:
        """A plan cannot count on a timer's not having run out, unless a robot holds its state."""
        self._note_changes()
        for _, _, thing, state in self._compiled.timers.values():
            if not self._is_held(thing):
                self.native.set_state(self._index[thing], self._compiled.names.states[state], False)
        self._note_changes()

    def _note_changes(self) -> None:
        for index in self.native.take_changed():
            name, now = self._compiled.ids[index], self.native.get(index)
            at = None if now.at == NOWHERE else self._compiled.ids[now.at]
            self.differences[name] = Difference(at, frozenset(now.states), frozenset(now.numbers.items()))
