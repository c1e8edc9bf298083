"""Skills that undo each other, such as raising and lowering, and which of two the words bear out."""

from collections.abc import Mapping, Sequence
from functools import cache

from edge.interpret.cards import Cards
from edge.language.knowledge import OPPOSITES
from edge.language.lexicon import WORDS
from edge.language.words import stem, words
from edge.world.schema import Skill, spoken

SMALL_WORDS = frozenset().union(
    *(WORDS[key] for key in ("relations", "sides", "all", "any", "determiners", "it"))
)
_ALIKE, _TWINS = 0.5, 0.7
"""The cosines from which two descriptions are of the same matter, and may differ only in a preposition."""
_PREPOSITIONS = frozenset(map(stem, WORDS["prepositions"]))

Stems = frozenset[str]


def stems(text: str) -> Stems:
    """Of all its words."""
    return frozenset(map(stem, words(text)))


def contradicts(one: Stems, other: Stems, closely: bool = False) -> bool:
    """Whether each has a word of one pole of a pair, and none of the other. `closely` counts prepositions."""
    if not closely:
        one, other = one - _PREPOSITIONS, other - _PREPOSITIONS
    return any(one & a and other & b and not (one & b or other & a) for a, b in OPPOSITES)


class Opposites:
    """Finds the pairs from the skills' names and descriptions."""

    def __init__(self, skills: Mapping[str, Skill], cards: Cards) -> None:
        self._alike = cards.alike
        self._titles = {name: stems(f"{spoken(name)} {skill.about}") for name, skill in skills.items()}
        self._cards = {name: self._titles[name] | stems(" ".join(s.examples)) for name, s in skills.items()}
        self._rivals = cache(self._find_rivals)

    def unfounded(self, skill: str, said: Sequence[str]) -> bool:
        """Whether a call to the skill rests on a direction that the words do not bear out."""
        if not self._rivals(skill):
            return contradicts(self._titles[skill], stems(" ".join(said)) - self._cards[skill])
        inverters = [at for at, word in enumerate(said) if word in WORDS["inverting"]]
        if len(inverters) > 1 or WORDS["enough"].intersection(said):
            return True
        # "Too high" speaks for lowering, and so does "not so high". A bare "it is high" speaks for neither.
        inverted = {at + gap for at in inverters for gap in (1, 2)}
        stated = {at + gap for at, word in enumerate(said) if word in WORDS["copulas"] for gap in (1, 2)}
        turned = stems(" ".join(word for at, word in enumerate(said) if at in inverted))
        straight = stems(" ".join(word for at, word in enumerate(said) if at not in inverted | stated))
        for rival in self._rivals(skill):
            mine, theirs = self._side(skill, rival), self._side(rival, skill)
            if not (straight & mine or turned & theirs) or straight & theirs or turned & mine:
                return True
        return False

    def _find_rivals(self, skill: str) -> list[str]:
        def opposed(other: str, cosine: float) -> bool:
            one, two = self._titles[skill], self._titles[other]
            undone = any(
                prefix + word in b
                for a, b in ((one, two), (two, one))
                for word in a - b
                for prefix in WORDS["undoing"]
            )
            return undone or (cosine >= _ALIKE and contradicts(one, two, closely=cosine >= _TWINS))

        return [
            other for other, cosine in self._alike(skill).items() if other != skill and opposed(other, cosine)
        ]

    def _side(self, skill: str, rival: str) -> Stems:
        """The words that speak for one of two opposite skills."""
        own, other = self._cards[skill] - self._cards[rival], self._cards[rival] - self._cards[skill]
        poles = [a for a, b in OPPOSITES if a & own and b & other]
        return (own - stems(" ".join(SMALL_WORDS))).union(*poles) - other
