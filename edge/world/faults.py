"""What is wrong in a file that people write, and where."""

import difflib
from collections.abc import Collection, Iterable

Where = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""

SLIP_LIKENESS = 0.75  # Two letters swapped in a word of four.
_LIKENESS = 0.6
_CHOICES_SHOWN = 20


class WorldFault(Exception):
    """Something wrong at a place in a file."""

    def __init__(self, where: Where, problem: str) -> None:
        super().__init__(problem)
        self.where, self.problem = where, problem

    def within(self, *outer: str | int) -> "WorldFault":
        """The same fault, seen from further out."""
        return WorldFault((*outer, *self.where), self.problem)


def closest(word: str, choices: Iterable[str], likeness: float = _LIKENESS) -> str | None:
    """The name that a word is likely a slip for."""
    return next(iter(difflib.get_close_matches(word.lower()[:100], choices, 1, likeness)), None)


def suggest(word: str, declared: Iterable[str], likeness: float = _LIKENESS) -> str:
    """The likely fix for an unknown name."""
    choices = list(declared)
    if close := closest(word, choices, likeness):
        return f"Did you mean `{close}`?"
    more = ", and more" * (len(choices) > _CHOICES_SHOWN)
    return f"The choices are: {', '.join(choices[:_CHOICES_SHOWN]) or 'none'}{more}"


def known(names: Iterable[str], declared: Collection[str], what: str, where: Where) -> None:
    """Raises `WorldFault` for a name that is not among those `declared`."""
    for index, name in enumerate(names):
        if name not in declared:
            raise WorldFault((*where, index), f"there is no {what} `{name}`. {suggest(name, declared)}")
