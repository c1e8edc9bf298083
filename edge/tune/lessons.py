"""Lessons: one list of skill cards, and many sentences to read under it."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from edge import SHIPPED
from edge.interpret.notation import EXAMPLES_PER_CARD
from edge.tune.catalogue import FOLDER, read_domain
from edge.tune.sentences import Generator, Sentence, Source, sources
from edge.world.load import read_world
from edge.world.schema import Skill

_COMMON_SHARE = 0.5
_COMMON_SENTENCES, _CATALOGUE_SENTENCES = 32, 22


@dataclass(frozen=True)
class Lesson:
    """The data of one training step."""

    skills: dict[str, Skill]
    sentences: list[Sentence]


class Syllabus:
    """Draws lessons: half on the common requests, half on the rest of the catalogue."""

    def __init__(self, excluded: Collection[str] = ()) -> None:
        """`excluded` holds test sentences; a generated one that ends in any of them is dropped."""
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
        domain = rng.choice(self._domains)
        domain = rng.sample(domain, len(domain))
        if rng.random() < _COMMON_SHARE:
            shared = [each for each in self._common if each.name in self._cards]
            own = [each for each in self._common if each not in shared and each.entry.about]
            offered = shared + [each for each in own if rng.random() < 0.4]
            if rng.random() < 0.2:
                offered = rng.sample(offered, rng.randint(5, 10)) + domain[:2]
            absent = [each for each in self._common if each not in offered]
            absent += [rng.choice(other) for other in self._domains if other[0] not in domain]
            count = _COMMON_SENTENCES
        else:
            size = rng.randint(4, 9)
            offered, absent, count = domain[:size], domain[size:], _CATALOGUE_SENTENCES
        sentences: list[Sentence] = []
        while len(sentences) < count:
            made = self._generator.sentence(offered, absent)
            if made.text not in self._exact and not f" {made.text}".endswith(self._excluded):
                sentences.append(made)
        return Lesson({source.name: self._card(source) for source in offered}, sentences)

    def _card(self, source: Source) -> Skill:
        if source in self._common and source.name in self._cards:
            return self._cards[source.name]
        templates = self._generator.rng.sample(source.entry.say, EXAMPLES_PER_CARD)
        examples = [self._generator.clause(source, each, simple=True).text for each in templates]
        values = source.domain.values
        args = {arg.rstrip("?"): values[pool].arg() for arg, pool in source.entry.args.items()}
        return Skill(source.entry.about, args, tuple(examples))
