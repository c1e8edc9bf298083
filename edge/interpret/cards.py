"""What the skills' cards mean, as sentence embeddings."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from edge.language.words import plain
from edge.world.schema import Skill, spoken

Vectors = NDArray[np.float32]
Embed = Callable[[Sequence[str]], Vectors]


def lines_of(name: str, skill: Skill) -> list[str]:
    """A card's description, name and examples."""
    return [skill.about, spoken(name), *map(plain, skill.examples)]


class Cards:
    """A card is as near to some words as the nearest of its lines."""

    def __init__(self, skills: Mapping[str, Skill], embed: Embed) -> None:
        cards = [lines_of(name, skill) for name, skill in skills.items()]
        self.names, self._embed = list(skills), embed
        self._starts = np.cumsum([0, *map(len, cards[:-1])])
        self._vectors = embed([line for card in cards for line in card])

    def cosines(self, text: str) -> dict[str, float]:
        """Each card's, with some words."""
        nearest = np.maximum.reduceat(self._vectors @ self._embed([text])[0], self._starts)
        return dict(zip(self.names, nearest.tolist(), strict=True))

    def alike(self, name: str) -> dict[str, float]:
        """The cosine of each skill's description with one's."""
        abouts = self._vectors[self._starts]
        return dict(zip(self.names, (abouts @ abouts[self.names.index(name)]).tolist(), strict=True))

    def centres(self) -> Vectors:
        """A row of length 1 for each whole card."""
        sums = np.add.reduceat(self._vectors, self._starts)
        return np.asarray(sums / np.linalg.norm(sums, axis=1, keepdims=True), np.float32)
