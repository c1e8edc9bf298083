"""What some talk shows its speaker to lack, whatever the world holds."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

import numpy as np

from edge.ground.embedder import Embedder
from edge.language.lexicon import entries
from edge.language.patterns import NEEDS
from edge.language.words import plain

_MAX_WORDS = 40
"""Longer talk is a story."""
_CUED, _UNCUED = (0.38, -0.06), (0.56, 0.08)
"""The least likeness to a purpose's sentences, and its least lead over that to idle talk."""
_CUE_WORTH = 0.15
_DENIAL_REACH = 4


class Purpose(NamedTuple):
    """Something that things are for."""

    served_by: list[str]
    """In the words that a world might give as a thing's `uses`."""
    cues: str
    voiced: list[str]
    helps: list[tuple[str, str]]
    """What to do, and to which kind of thing."""


class Named(NamedTuple):
    """A need that names its thing, or what is to be done with one."""

    how: Literal["missing", "wanted", "doing", "off", "close"]
    words: list[str]
    """The name opens them."""


def _sentences(text: str) -> list[str]:
    return [plain(each) for each in text.split(";")]


def _purpose(data: dict[str, str]) -> Purpose:
    helps = [(each.split()[0], each.partition(" ")[2]) for each in entries(data["helps"])]
    return Purpose(entries(data["for"]), data["cues"], _sentences(data["voiced"]), helps)


PURPOSES = [_purpose(each) for each in NEEDS.data["purposes"].values()]


def clauses(text: str) -> list[str]:
    """The parts of a turn, as `plain` words. Empty if it is not about the here and now at all."""
    said = plain(text)
    if len(said.split()) > _MAX_WORDS or NEEDS["void"].search(said) or NEEDS["figurative"].search(said):
        return []
    parts = (
        part.strip()
        for each in re.split(r"[.,;:!?\u2014]\s*", text)
        for part in NEEDS["clause_end"].split(plain(each))
    )
    return [part for part in parts if part]


def named_in(clause: str) -> Iterator[Named]:
    """Each way in which a clause may name what it needs."""
    if (left := NEEDS["left"].search(clause)) and not _is_denied(clause, left.start()):
        state, what = left["state"] or left["state2"], left["what"] or left["what2"]
        if _is_present(clause.replace("was left", "")):
            yield Named("close" if state == "open" else "off", what.split())
        return
    forms: dict[str, Literal["missing", "wanted", "doing"]] = {
        "missing": "missing",
        "gone": "missing",
        "wanted": "wanted",
        "welcome": "wanted",
        "doing": "doing",
    }
    for form, how in forms.items():
        if (found := NEEDS[form].search(clause)) and not _is_denied(clause, found.start()):
            frame = clause[: found.end("what")] if form == "welcome" else clause.replace("remember", "")
            if _is_present(frame) and not _is_of_others(frame) and not NEEDS["denied"].search(found["what"]):
                yield Named(how, found["what"].split())


def is_own(clause: str) -> bool:
    """Whether a clause is about its speaker, here and now."""
    return _is_present(clause) and not _is_of_others(clause) and not _is_elsewhere(clause)


class Purposes:
    """Compares talk with how each lack is voiced."""

    def __init__(self, embedder: Embedder) -> None:
        groups = [*(each.voiced for each in PURPOSES), _sentences(NEEDS.data["idle"])]
        self._embedder, self._vectors = (
            embedder,
            embedder.kept_vectors([text for each in groups for text in each]),
        )
        self._ends = np.cumsum([len(each) for each in groups])[:-1]

    def lacked(self, parts: list[str]) -> Purpose | None:
        """The one that some `clauses` voice the lack of most clearly."""
        own = [each for each in parts if is_own(each)]
        whole = [" ".join(parts)] * (len(own) == len(parts) > 1)
        scored = [
            pair for clause in (*own, *whole) for pair in self._scored(clause, bool(whole) or own == parts)
        ]
        return max(scored, key=lambda pair: pair[0])[1] if scored else None

    def idleness(self, clause: str) -> float:
        """Its likeness to talk that asks for nothing."""
        return self._likeness(clause)[-1]

    def _likeness(self, clause: str) -> list[float]:
        groups = np.split(self._vectors @ self._embedder.vector(clause), self._ends)
        return [float(np.sort(each)[-2:] @ (0.25, 0.75)) for each in groups]

    def _scored(self, clause: str, may_guess: bool) -> Iterator[tuple[float, Purpose]]:
        *likeness, idle = self._likeness(clause)
        for purpose, like in zip(PURPOSES, likeness, strict=True):
            if like < _CUED[0]:
                continue
            if cue := NEEDS.compiled(purpose.cues).search(clause):
                figure = NEEDS["figure"].match(clause[cue.end() :].strip())
                if like - idle >= _CUED[1] and not figure and not _is_denied(clause, cue.start(), cue.end()):
                    yield like + _CUE_WORTH, purpose
            elif may_guess and like >= _UNCUED[0] and like - idle >= _UNCUED[1]:
                if NEEDS["lacking"].search(clause) and not NEEDS["denied"].search(clause):
                    yield like, purpose


load_purposes = cache(Purposes)


def _is_present(clause: str) -> bool:
    rest = NEEDS["wishing"].sub("", clause)
    return not (NEEDS["past"].search(rest) or NEEDS["unreal"].search(rest))


def _is_of_others(clause: str) -> bool:
    return bool(NEEDS["others"].search(NEEDS["involving"].sub("", clause)))


def _is_elsewhere(clause: str) -> bool:
    return bool(NEEDS["elsewhere"].search(clause)) and not NEEDS.compiled("<me>, here, from, coming").search(
        clause
    )


def _is_denied(clause: str, start: int, end: int = 0) -> bool:
    """Whether a "not" leads up to some words, or stands among them without being what they say."""
    before = " ".join(NEEDS["stressing"].sub("", clause[:start]).split()[-_DENIAL_REACH:])
    inside = NEEDS["denied_inside"].search(clause[start:end])
    return bool(NEEDS["denied"].search(before) or inside or NEEDS["over"].search(clause[start:]))
