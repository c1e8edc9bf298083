"""A world's landmarks: which ones some words name, which would interest someone, and in what order to go."""

from collections.abc import Iterable, Sequence

from edge.converse.answers import meant
from edge.ground.embedder import Embedder
from edge.ground.names import Names
from edge.language.patterns import GUIDE
from edge.serve.guide import LANDMARK
from edge.serve.guide.library import Library
from edge.serve.guide.notes import Note
from edge.serve.guide.terms import content
from edge.world.facts import Facts, distance_m
from edge.world.schema import World

_INTERESTING = 0.27
"""The likeness from which a landmark is worth suggesting."""
_NEARLY = 0.8
"""Of the best one's likeness, for another to be suggested with it."""


class Sights:
    """A landmark's notes are those under a heading that is one of its names."""

    def __init__(self, world: World, names: Names, embedder: Embedder, library: Library | None) -> None:
        self.all = [each for each in world.things if LANDMARK in world.kinds(each)]
        self._world, self._names, self._embedder, self._library = world, names, embedder, library
        self.notes: dict[str, list[Note]] = {
            each: next(filter(None, map(library.under, world.names(each))), []) if library else []
            for each in self.all
        }
        described = {note for notes in self.notes.values() for note in notes}
        general = {
            note.headings: note
            for note in reversed(library.notes if library else ())
            if note not in described
        }
        self.asides = list(reversed(general.values()))
        """The first sentence on each topic that is no landmark."""

    def named(self, what: str) -> list[str]:
        """The things of a list, in its order. Empty unless every one of them is certain."""
        if len(whole := meant(self._names, what.split())) == 1:
            return whole
        parts = GUIDE.compiled("and, then, the").split(what)
        found = [meant(self._names, part.split()) for part in parts if part.strip()]
        return list(dict.fromkeys(each[0] for each in found)) if all(len(each) == 1 for each in found) else []

    def for_interest(self, what: str, most: int) -> list[str]:
        """The best for each of several interests come first."""
        parts = [part for each in GUIDE.compiled("and, or").split(what) if (part := " ".join(content(each)))]
        ranked = [self._ranked(part) for part in parts[:most]]
        return list(dict.fromkeys(each for at in range(most) for row in ranked for each in row[at : at + 1]))[
            :most
        ]

    def _ranked(self, what: str) -> list[str]:
        likeness, vector = self._library.likeness(what) if self._library else {}, self._embedder.vector(what)
        scores = {}
        for each, notes in self.notes.items():
            labels = (
                self._embedder.vectors([*self._world.names(each), *self._world.things[each].uses]) @ vector
            )
            best = sorted([float(labels.max()), *(likeness[note] for note in notes)], reverse=True)[:2]
            scores[each] = sum(best) / len(best)
        least = max(_INTERESTING, _NEARLY * max(scores.values()))
        return sorted((each for each in scores if scores[each] >= least), key=lambda each: -scores[each])


def route(facts: Facts, start: str, places: Iterable[str]) -> Sequence[str]:
    """Always on to the nearest."""
    left, order = list(places), [start]
    while left:
        order.append(min(left, key=lambda each: distance_m(facts, order[-1], each)))
        left.remove(order[-1])
    return order[1:]
