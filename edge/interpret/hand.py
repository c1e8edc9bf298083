"""Which skill cards the model sees. It was trained on about ten at a time, and each one slows it."""

import re
from collections.abc import Sequence

from edge.interpret.cards import Cards
from edge.language.lexicon import WORDS

ALL_UP_TO = 20
"""A world with more skills than this gets a hand of them."""
_SIZE, _NEEDED = 10, 4
_CLAUSES = re.compile(rf" (?:{'|'.join(WORDS['sequencing'])}) ")


class Hand:
    """The skills whose cards are nearest in meaning to a sentence, or to one of its clauses."""

    def __init__(self, cards: Cards) -> None:
        self._cards, self._held = cards, list[str]()

    def dealt(self, said: Sequence[str]) -> list[str]:
        """The last hand is kept while it holds the best few, since the model has read it already."""
        text, behind = " ".join(said), dict.fromkeys(self._cards.names, 2.0)
        for cosines in map(self._cards.cosines, {text, *_CLAUSES.split(text, _NEEDED)}):
            best = max(cosines.values())
            behind = {name: min(behind[name], best - cosine) for name, cosine in cosines.items()}
        ranked = sorted(behind, key=behind.__getitem__)
        if not set(ranked[:_NEEDED]).issubset(self._held):
            self._held = [name for name in behind if name in ranked[:_SIZE]]
        return self._held
