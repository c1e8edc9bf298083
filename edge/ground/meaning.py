"""What a phrase is read against, and what it comes to."""

from typing import Literal

from msgspec import Struct

from edge.world.facts import Facts


class Meaning(Struct, frozen=True):
    """`found`: all of the entities. `several`: one of them. `alike`: perhaps this one.
    `unfit`: this one, which is of the wrong kind. `unsaid`: the words point at nothing.
    """

    status: Literal["found", "several", "alike", "unfit", "absent", "unsaid"]
    entities: tuple[str, ...] = ()

    @classmethod
    def doubted(cls, entities: tuple[str, ...]) -> "Meaning":
        """One that takes a question, however few the entities are."""
        return cls("absent" if not entities else "alike" if len(entities) == 1 else "several", entities)


class Scope(Struct, frozen=True):
    """The argument that a phrase fills, and what was spoken of before."""

    facts: Facts
    kind: str | None = None
    robot: str | None = None
    it: str | None = None
    there: str | None = None
    them: tuple[str, ...] = ()
    among: tuple[str, ...] = ()
    """The choices of the question that the phrase answers."""
    guess: bool = True
    takers: int = 1
    """How many robots are each to take "a box"."""
