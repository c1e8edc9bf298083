"""Finds a skill's choices where they are said word for word."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from jellyfish import metaphone
from rapidfuzz.distance import OSA

from edge.ground.names import forms
from edge.language.lexicon import UNITS
from edge.language.words import singular, words
from edge.world.schema import Arg

# Shorter words that sound alike are too often different words.
_SOUND_LETTERS, _SLIP_LETTERS = 5, 4
_UNIT_NAMES: dict[tuple[int, float] | None, str] = {size: name for name, size in UNITS.items()}


class Mention(NamedTuple):
    """A choice, and the words `said[start:end]` that name it."""

    arg: str
    choice: str
    start: int
    end: int


def mentions(said: Sequence[str], args: Mapping[str, Arg]) -> list[Mention]:
    """Longer ones win: "soy milk" is not also "milk". Words that fit two arguments count for both."""
    spoken = _compared(tuple(said))
    found = []
    for arg, spec in args.items():
        for choice in spec.choices:
            parts = _compared(tuple(words(choice)))
            for start in range(len(said)):
                for end in range(start + max(len(parts) - 1, 1), min(start + len(parts) + 1, len(said)) + 1):
                    if likeness := _likeness(spoken[start:end], parts):
                        found.append((likeness, Mention(arg, choice, start, end)))
    kept: list[tuple[int, Mention]] = []
    for rank, mention in sorted(found, reverse=True):
        if all(
            other.end <= mention.start or mention.end <= other.start or (rank, mention[2:]) == (r, other[2:])
            for r, other in kept
        ):
            kept.append((rank, mention))
    return sorted((mention for _, mention in kept), key=lambda mention: mention.start)


@lru_cache(4096)
def _compared(said: tuple[str, ...]) -> list[str]:
    """ "12 oz" and "twelve ounces" come out the same."""
    singulars = [singular(word) for word in forms(said)]
    return [_UNIT_NAMES.get(UNITS.get(word), word) if len(word) > 1 else word for word in singulars]


def _likeness(said: Sequence[str], choice: Sequence[str]) -> int:
    """How many letters agree, less a price for each slip. 0 if they differ. Codes never match by sound."""
    one, other = "".join(said), "".join(choice)
    slips = OSA.distance(one, other)
    sounds = (
        len(other) >= _SOUND_LETTERS
        and slips <= 2
        and (one + other).isalpha()
        and metaphone(one) == metaphone(other)
    )
    sounds &= [word for word in said if len(word) == 1] == [word for word in choice if len(word) == 1]
    spelt = slips == 1 < len(said) == len(choice) and all(
        b in (a, a + "d") or (min(len(a), len(b)) >= _SLIP_LETTERS and (a + b).isalpha())
        for a, b in zip(said, choice, strict=True)
    )
    return max(len(one) - 2 * slips, 1) if not slips or sounds or spelt else 0
