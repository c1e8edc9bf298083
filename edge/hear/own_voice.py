"""Takes the robots' own words out of a transcript, so that they never obey or answer themselves."""

from typing import NamedTuple

from rapidfuzz import fuzz

from edge.language.lexicon import WORDS
from edge.language.words import plain, words

_ALIKE = 80
"""Out of 100. The first word must match too: only that parts "go to the door" from "going to the door"."""
_PART_ALIKE = 85
"""A person's "the red one" is 82 beside "the red key"."""
_LATE_S = 1.0
"""How long after a reply is made its sound may still start, on a controller's speaker."""
_KEPT = 16


class _Spoken(NamedTuple):
    text: str
    from_s: float
    until_s: float
    played: bool


class OwnVoice:
    """The latest replies, and when they could be heard. One thread may add while another removes."""

    def __init__(self) -> None:
        self._spoken: tuple[_Spoken, ...] = ()

    def add(self, text: str, at_s: float, seconds: float, played: bool) -> float:
        """`played` is whether a loudspeaker is known to play it, after the one before. Returns its end."""
        ends_s = max([at_s, *(each.until_s for each in self._spoken)]) + seconds
        self._spoken = (*self._spoken[-_KEPT:], _Spoken(plain(text), at_s, ends_s, played))
        return ends_s

    def sounding(self, now_s: float) -> bool:
        """Whether a loudspeaker is still playing one."""
        return any(each.played and now_s < each.until_s for each in self._spoken)

    def removed_from(self, text: str, begun_s: float, ended_s: float, known: int = 0) -> str:
        """The text less each reply that sounded meanwhile. Its first `known` words are a person's."""
        heard = words(text)
        if WORDS["stop"].intersection(heard):
            return text
        said = heard[known:]
        for reply, from_s, until_s, played in self._spoken:
            if from_s <= ended_s and begun_s <= until_s + _LATE_S:
                # The canceller lets scraps through, and "the red key" in a question must not answer it.
                scrap = _is_part(said, reply.split(), anywhere=played and ended_s <= until_s + _LATE_S / 2)
                said = [] if scrap else _without(said, reply)
        return text if said == heard[known:] else " ".join(heard[:known] + said)


def _is_part(said: list[str], reply: list[str], anywhere: bool) -> bool:
    """Whether all the words are the reply's opening, or else a part of it from `anywhere`."""
    starts = range(len(reply) if anywhere else said[:1] == reply[:1])
    return any(
        fuzz.ratio(" ".join(said), " ".join(reply[at : at + len(said)])) >= _PART_ALIKE for at in starts
    )


def _without(said: list[str], reply: str) -> list[str]:
    size = reply.count(" ") + 1
    opening = reply.partition(" ")[0]
    spans = [
        (fuzz.ratio(" ".join(said[first:last]), reply), first, last)
        for first in range(len(said))
        if said[first] == opening
        for last in range(first + max(size - 2, 1), min(first + size + 2, len(said)) + 1)
    ]
    alike, first, last = max(spans, default=(0, 0, 0))
    return said[:first] + said[last:] if alike >= _ALIKE else said
