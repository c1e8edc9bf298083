"""What some talk shows its speaker to lack, whatever the world holds."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import Literal, NamedTuple

import numpy as np

from edge.ground.embedder import Embedder, Vectors
from edge.language.lexicon import entries, read
from edge.language.patterns import NEEDS
from edge.language.words import plain

_MAX_WORDS = 40
"""Longer talk is a story."""
_SHARPNESS, _RIDGE = 2, 0.1
_CUE_WORTH = 0.15
_DENIAL_REACH = 4
_VOICED = read("english_voiced.yaml")


class _Least(NamedTuple):
    likeness: float
    neediness: float


_CUED, _UNCUED = _Least(0.3, -0.3), _Least(0.5, 0.25)
"""What it takes to be a need, with a word that voices it and without."""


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


def _purpose(name: str, data: dict[str, str]) -> Purpose:
    helps = [(each.split()[0], each.partition(" ")[2]) for each in entries(data["helps"])]
    return Purpose(entries(data["for"]), data["cues"], _sentences(_VOICED[name]), helps)


PURPOSES = [_purpose(*each) for each in NEEDS.data["purposes"].items()]


def clauses(text: str) -> list[str]:
    """The parts of a turn, as `plain` words. Empty if it is not about the here and now at all."""
    said = plain(text)
    if len(said.split()) > _MAX_WORDS or NEEDS["void"].search(said) or NEEDS["figurative"].search(said):
        return []
    return parts_of(text)


def parts_of(text: str) -> list[str]:
    """Cut at punctuation and at words that join clauses."""
    pieces = re.split(r"[.,;:!?\u2014]\s*", text)
    return [
        part for each in pieces for cut in NEEDS["clause_end"].split(plain(each)) if (part := cut.strip())
    ]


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
    """Compares talk with how each lack is voiced, and with idle talk."""

    def __init__(self, embedder: Embedder) -> None:
        groups = [*(each.voiced for each in PURPOSES), _sentences(_VOICED["idle"])]
        self._embedder = embedder
        self._vectors = embedder.kept_vectors([text for each in groups for text in each])
        self._ends = np.cumsum([len(each) for each in groups])[:-1]

    def lacked(self, parts: list[str]) -> Purpose | None:
        """The one that some `clauses` voice the lack of most clearly."""
        own = [each for each in parts if is_own(each)]
        if not own:
            return None
        all_own = own == parts
        # A clause may sound like a need when the whole turn does not.
        whole = self.neediness(" ".join(parts))
        scored = [
            (like + _CUE_WORTH * cued, purpose)
            for clause in dict.fromkeys([*own, *[" ".join(parts)] * all_own])
            for purpose, like, cued in self._voiced(clause)
            if (all_own or cued)
            and (self.neediness(clause) + whole) / 2 >= (_CUED if cued else _UNCUED).neediness
        ]
        return max(scored, key=lambda pair: pair[0])[1] if scored else None

    def neediness(self, clause: str) -> float:
        """Near 1 for a need and -1 for idle talk, by kernel ridge regression on the sentences."""
        return float(_kernel(self._vectors @ self._embedder.vector(clause)) @ self._weights)

    @cached_property
    def _weights(self) -> Vectors:
        labels = np.where(np.arange(len(self._vectors)) < self._ends[-1], 1, -1).astype(np.float32)
        kernel = _kernel(self._vectors @ self._vectors.T)
        np.fill_diagonal(kernel, 1 + _RIDGE)
        return np.asarray(np.linalg.solve(kernel, labels), np.float32)

    def _voiced(self, clause: str) -> Iterator[tuple[Purpose, float, bool]]:
        """Each purpose that the clause is near to, how near, and whether it holds one of its cues."""
        groups = np.split(self._vectors @ self._embedder.vector(clause), self._ends)
        for purpose, cosines in zip(PURPOSES, groups, strict=False):
            if (like := float(np.sort(cosines)[-2:] @ (0.25, 0.75))) < _CUED.likeness:
                continue
            if cue := NEEDS.compiled(purpose.cues).search(clause):
                if NEEDS["figure"].match(clause[cue.end() :].strip()) or _is_denied(clause, *cue.span()):
                    continue
                yield purpose, like, True
            elif like >= _UNCUED.likeness and not NEEDS["denied"].search(clause):
                yield purpose, like, False


def _kernel(cosines: Vectors) -> Vectors:
    return np.asarray(np.exp(_SHARPNESS * (cosines - 1)), np.float32)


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
