"""Which skill cards the model sees. It was trained on about ten at a time, and each one slows it."""

import re
from collections.abc import Callable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from edge.language.lexicon import WORDS
from edge.language.words import plain
from edge.world.schema import Skill, spoken

Embed = Callable[[Sequence[str]], NDArray[np.float32]]

ALL_UP_TO = 20
"""A world with more skills than this gets a hand of them."""
_SIZE, _NEEDED = 10, 4
_CLAUSES = re.compile(rf" (?:{'|'.join(WORDS['sequencing'])}) ")


class Hand:
    """The skills whose cards are nearest in meaning to a sentence, or to one of its clauses."""

    def __init__(self, skills: Mapping[str, Skill], embed: Embed) -> None:
        cards = [[spoken(name), each.about, *map(plain, each.examples)] for name, each in skills.items()]
        self._names, self._embed = list(skills), embed
        self._starts = np.cumsum([0, *map(len, cards[:-1])])
        self._vectors = embed([text for card in cards for text in card])
        self._held: list[str] = []

    def dealt(self, said: Sequence[str]) -> list[str]:
        """The last hand is kept while it holds the best few, since the model has read it already."""
        text = " ".join(said)
        asked = self._embed(list(dict.fromkeys([text, *_CLAUSES.split(text, _NEEDED)])))
        cosines = np.maximum.reduceat(self._vectors @ asked.T, self._starts)
        behind = (cosines.max(axis=0) - cosines).min(axis=1)
        ranked = [self._names[at] for at in behind.argsort(kind="stable")]
        if not set(ranked[:_NEEDED]).issubset(self._held):
            self._held = [name for name in self._names if name in ranked[:_SIZE]]
        return self._held
