"""Lessons: one list of skill cards, and many sentences to read under it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from edge import SHIPPED
from edge.interpret.notation import EXAMPLES_PER_CARD
from edge.tune.catalogue import FOLDER, read_domain
from edge.tune.sentences import Generator, Sentence, Source, sources
from edge.world.load import read_world
from edge.world.schema import Skill

_COMMON_SENTENCES, _CATALOGUE_SENTENCES = 42, 30
_PLAIN_WORDINGS = 5
"""A card's examples come from a skill's first wordings, so that most orders are worded unlike them."""


@dataclass(frozen=True)
class Lesson:
    """The data of one training step."""

    skills: Mapping[str, Skill]
    sentences: list[Sentence]


class Syllabus:
    """Draws lessons: a share on the common requests, and the others on the rest of the catalogue."""

    def __init__(self, common_share: float, excluded: Collection[str] = ()) -> None:
        """`excluded` holds test sentences; a generated one that ends in any of them is dropped."""
        self._common_share = common_share
        self._excluded = tuple(f" {text}" for text in excluded if text.count(" ") >= 2)
        self._exact = frozenset(excluded)
        self._cards = read_world(SHIPPED / "robots" / "common.yaml").skills
        self._common = sources(read_domain(FOLDER / "common.yaml"))
        self._domains = [sources(read_domain(p)) for p in sorted(FOLDER.glob("catalogue/*.yaml"))]
        self._generator = Generator(Random())

    def lesson(self, seed: int) -> Lesson:
        """The same seed gives the same lesson, so that training can resume."""
        rng = self._generator.rng
        rng.seed(seed)
        domain = self._domains[seed % len(self._domains)]
        domain = rng.sample(domain, len(domain))
        if rng.random() < self._common_share:
            names = list(self._cards)
            if rng.random() < 0.3:
                kept = rng.sample(names, rng.randint(2, 10))
                names = [name for name in names if name in kept]
            offered = self.common(names)
            offered += [each for each in self._common if each.entry.about and rng.random() < 0.4]
            absent = [each for each in self._common if each not in offered] * 3
            absent += self.strangers(names)
            return self.taught(offered, absent, _COMMON_SENTENCES, plainly=False)
        size = rng.choice([1, 3, 5, 7, 8, 8, 9, 9, 9, 9])
        offered, absent = domain[:size], domain[size:]
        return self.taught(offered, absent, min(_CATALOGUE_SENTENCES, 8 * size), plainly=True)

    def common(self, names: Collection[str]) -> list[Source]:
        """The wordings of some of the common skills."""
        return [each for each in self._common if each.name in names]

    def strangers(self, names: Collection[str]) -> list[Source]:
        """Some skills of other robots, which share no word of their names with these."""
        rng, used = self._generator.rng, {word for name in names for word in name.split("_")}
        drawn = (rng.choice(other) for other in rng.sample(self._domains, 20))
        return [each for each in drawn if used.isdisjoint(each.name.split("_"))]

    def taught(
        self,
        offered: Sequence[Source],
        absent: Sequence[Source],
        count: int,
        plainly: bool,
        cards: Mapping[str, Skill] | None = None,
    ) -> Lesson:
        """A lesson on some skills. Without `cards`, each gets one drawn from its wordings."""
        sentences: list[Sentence] = []
        while len(sentences) < count:
            made = self._generator.sentence(offered, absent, plainly)
            if made.text not in self._exact and not f" {made.text}".endswith(self._excluded):
                sentences.append(made)
        return Lesson(cards or {source.name: self._card(source) for source in offered}, sentences)

    def _card(self, source: Source) -> Skill:
        if source in self._common and source.name in self._cards:
            return self._cards[source.name]
        templates = self._generator.rng.sample(source.entry.say[:_PLAIN_WORDINGS], EXAMPLES_PER_CARD)
        examples = [self._generator.clause(source, each, simple=True).text for each in templates]
        values = source.domain.values
        args = {arg.rstrip("?"): values[pool].arg() for arg, pool in source.entry.args.items()}
        return Skill(source.entry.about, args, tuple(examples))
