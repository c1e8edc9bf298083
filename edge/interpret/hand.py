"""Which skill cards the model sees. It was trained on about ten at a time, and each one slows it.

It tells cards apart only if it has read them one after another. So they are sorted into decks of like
skills, each of which is read once.
"""

import re
from collections.abc import Sequence

import numpy as np

from edge.interpret.cards import Cards, Vectors
from edge.language.lexicon import WORDS

ALL_UP_TO = 20
"""A world with more skills than this gets a hand of them."""
_DECK, _NEAREST, _NEAREST_IN_ALL = 10, 5, 8
"""Cards in a deck, and those that count as near: to one clause, and to a sentence of several."""
_DEALT, _NEEDED = 0.2, 0.1
"""How far a card's cosine may be behind the best one's to join a new hand, and to call for one."""
_CLAUSES = re.compile(rf" (?:{'|'.join(WORDS['sequencing'])}) ")
_MAX_CUTS = 4


class Hand:
    """The deck of the card that is nearest in meaning to a sentence, and then other cards that are near."""

    def __init__(self, cards: Cards) -> None:
        self._cards, self._held = cards, list[str]()
        self.decks = [[cards.names[at] for at in group] for group in _groups(cards.centres(), _DECK)]

    def dealt(self, said: Sequence[str]) -> list[str]:
        """The last hand is kept while it will do, since the model has read the sentence's start under it."""
        text, behind = " ".join(said), dict[str, float]()
        for cosines in map(self._cards.cosines, dict.fromkeys([text, *_CLAUSES.split(text, _MAX_CUTS)])):
            for name in sorted(cosines, key=cosines.__getitem__, reverse=True)[:_NEAREST]:
                behind[name] = min(behind.get(name, 1), max(cosines.values()) - cosines[name])
        nearest = sorted(behind, key=behind.__getitem__)[:_NEAREST_IN_ALL]
        deck = next(each for each in self.decks if nearest[0] in each)
        needed = {*deck, *(name for name in nearest if behind[name] <= _NEEDED)}
        if not needed.issubset(self._held):
            self._held = deck + [name for name in nearest if name not in deck and behind[name] <= _DEALT]
        return self._held


def _groups(vectors: Vectors, most: int) -> list[list[int]]:
    """Joins the two groups of rows that are most alike on average, for as long as any two fit in one."""
    groups, sizes, alike = [[at] for at in range(len(vectors))], np.ones(len(vectors)), vectors @ vectors.T
    np.fill_diagonal(alike, -np.inf)
    while alike.max() > -np.inf:
        one, other = sorted(divmod(int(alike.argmax()), len(alike)))
        joined = np.average(alike[[one, other]], axis=0, weights=sizes[[one, other]])
        groups[one], groups[other] = groups[one] + groups[other], []
        sizes[one] += sizes[other]
        alike[one] = alike[:, one] = np.where(sizes + sizes[one] > most, -np.inf, joined)
        alike[other] = alike[:, other] = -np.inf
    return [sorted(group) for group in groups if group]
