"""What is true now, as the guard tells it to the other processes."""

import math
from collections.abc import Iterator
from typing import Protocol

from msgspec import Struct

from edge.world.schema import Position, World


class Fact(Struct, frozen=True):
    """The state of one entity. Without a position of its own, it has that of what it is at."""

    at: str | None = None
    states: tuple[str, ...] = ()
    position_m: Position | None = None
    numbers: dict[str, float] = {}


class Layout:
    """How things stand: in fact, or after the steps of a plan."""

    def at(self, entity: str) -> str | None:
        """What an entity is directly at."""
        raise NotImplementedError

    def has_state(self, entity: str, state: str) -> bool:
        """Such as `open`."""
        raise NotImplementedError

    def places(self, entity: str) -> Iterator[str]:
        """What an entity is at, what that is at, and so on."""
        while at := self.at(entity):
            yield (entity := at)

    def is_true(self, left: str, verb: str, right: str) -> bool:
        """For `at`, `not at`, `is` and `is not`. Here `at` means directly at, and `not at` nowhere within."""
        if verb == "at":
            return self.at(left) == right
        if verb == "not at":
            return right not in self.places(left)
        return self.has_state(left, right) == (verb == "is")


class Facts(dict[str, Fact], Layout):
    """Every entity's state."""

    @classmethod
    def at_start(cls, world: World) -> "Facts":
        """As the world file has them."""
        return cls(
            {name: Fact(t.at, t.states, t.position_m, t.numbers) for name, t in world.entities.items()}
        )

    def at(self, entity: str) -> str | None:
        return self[entity].at

    def has_state(self, entity: str, state: str) -> bool:
        return state in self[entity].states

    def position_m(self, entity: str) -> Position | None:
        """Where an entity is, if that is known."""
        return next((p for each in (entity, *self.places(entity)) if (p := self[each].position_m)), None)


class Positions(Protocol):
    """The facts, or a state that a plan would lead to."""

    def position_m(self, entity: str) -> Position | None:
        """Where an entity is, if that is known."""


def distance_m(known: Positions, one: str, other: str | None) -> float:
    """Infinite if either position is unknown."""
    here, there = known.position_m(one), known.position_m(other) if other else None
    return math.dist(here, there) if here and there else math.inf
