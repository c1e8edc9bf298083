"""A second opinion on calls to skills that the model only knows from their cards."""

from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace
from rapidfuzz.distance import OSA

from edge.ground.choices import Mention, mentions
from edge.ground.embedder import Embedder
from edge.ground.numbers import has_number
from edge.interpret.calls import Call, Reading
from edge.language.knowledge import OPPOSITES
from edge.language.lexicon import WORDS
from edge.language.words import plain, stem, words
from edge.world.schema import Skill, spoken

SURE_IF_AGREED, SURE_ALONE = 0.7, 0.97
"""The model's confidence that is needed when the embeddings pick the same skill, and when they do not."""
_BEHIND = 0.1
"""How far the chosen skill's cosine may fall below the best one's."""
_RELATED = 0.2
"""Below this cosine the words have nothing to do with the skill."""
_NEARLY, _NEARLY_LETTERS = 0.66, 5
_SMALL_WORDS = frozenset().union(*(WORDS[key] for key in ("relations", "sides", "all", "any", "determiners")))


class OwnSkills:
    """Holds the model's reading against the words themselves, the cards, and embeddings."""

    def __init__(self, skills: Mapping[str, Skill], trained: Collection[str], embedder: Embedder) -> None:
        self._skills, self._trained, self._embedder = skills, trained, embedder
        cards = {name: _card(name, skill) for name, skill in skills.items() if not set(skills) <= {*trained}}
        self._vectors = {name: embedder.vectors(card) for name, card in cards.items()}
        self._stems = {name: _stems(" ".join(card)) for name, card in cards.items()}
        self._poles = {name: _stems(" ".join(card[:2])) for name, card in cards.items()}

    def judge(self, reading: Reading, calls: Sequence[Call]) -> tuple[tuple[Call, ...], bool]:
        """The calls with the choices that were said word for word, and whether they need a yes."""
        own = [call for call in calls if call.order and call.name not in self._trained]
        if not own:
            return tuple(calls), False
        rest = f" {plain(reading.text)} "
        for call in (call for call in calls if call.order):
            specs = self._skills[call.name].args
            for value in (call.who, *(value for arg, value in call.args.items() if not specs[arg].choices)):
                rest = rest.replace(f" {value} ", " ", 1)
        said, doubt = rest.split(), False
        if len(calls) == 1:
            settled, doubt = self._with_choices(calls[0], said)
            calls = own = [settled]
            doubt |= not self._agreed(settled, reading)
        else:
            doubt = reading.confidence < SURE_ALONE or not all(self._all_said(call, said) for call in own)
        for call in own:
            for mention in reversed(mentions(said, self._skills[call.name].args)):
                said[mention.start : mention.end] = [""] * (mention.end - mention.start)
        doubt |= has_number(" ".join(said)) or any(self._may_be_opposite(call, said) for call in own)
        return tuple(calls), doubt

    def _agreed(self, call: Call, reading: Reading) -> bool:
        vector = self._embedder.vector(plain(reading.text).replace(call.who, "", 1))
        cosines = {name: float((card @ vector).max()) for name, card in self._vectors.items()}
        behind = max(cosines.values()) - cosines[call.name]
        needed = SURE_ALONE if behind else SURE_IF_AGREED
        return reading.confidence >= needed and behind <= _BEHIND and cosines[call.name] >= _RELATED

    def _all_said(self, call: Call, said: Sequence[str]) -> bool:
        specs = self._skills[call.name].args
        found = {(each.arg, plain(each.choice)) for each in mentions(said, specs)}
        return all((arg, value) in found for arg, value in call.args.items() if value and specs[arg].choices)

    def _with_choices(self, call: Call, said: Sequence[str]) -> tuple[Call, bool]:
        skill = self._skills[call.name]
        found, args, doubt = mentions(said, skill.args), dict(call.args), False
        for arg in (arg for arg, spec in skill.args.items() if spec.choices):
            own = [each for each in found if each.arg == arg]
            wanted = [
                each for each in own if WORDS["repairs"].isdisjoint(said[max(each.start - 2, 0) : each.start])
            ]
            choices = list(dict.fromkeys(plain(each.choice) for each in wanted))
            if len(choices) == 1 and self._is_telling(wanted[0], found, said, call.name):
                args[arg] = choices[0]
            elif own:
                unwanted = not args[arg] and not wanted
                shared = any(other[2:] == own[-1][2:] and other.arg != arg for other in found)
                doubt |= not (unwanted or (args[arg] in choices if shared else [args[arg]] == choices))
            elif args[arg]:
                doubt |= not self._is_nearest(args[arg], skill.args[arg].choices, said)
            else:  # A word that is nearly a choice may be one that was misheard.
                free = [word for at, word in enumerate(said) if not any(m.start <= at < m.end for m in found)]
                doubt |= any(_nearly(word, plain(each)) for word in free for each in skill.args[arg].choices)
        return replace(call, args=args), doubt

    def _is_telling(
        self, mention: Mention, found: Sequence[Mention], said: Sequence[str], skill: str
    ) -> bool:
        """Not so for "right" in "right now", for a word that fits two arguments, or in a self-correction."""
        choice = plain(mention.choice)
        shared = any(other[2:] == mention[2:] and other != mention for other in found)
        incidental = choice in _SMALL_WORDS or stem(choice) in self._poles[skill]
        return not (shared or incidental or WORDS["repairs"].intersection(said[mention.end :]))

    def _is_nearest(self, value: str, choices: Sequence[str], said: Sequence[str]) -> bool:
        """Whether embeddings, too, take a choice to be the one that other words stand for."""
        cosines = self._embedder.vectors(choices) @ self._embedder.vector(" ".join(said))
        return plain(choices[int(cosines.argmax())]) == value and not _contradicts(
            _stems(value), _stems(" ".join(said))
        )

    def _may_be_opposite(self, call: Call, said: Sequence[str]) -> bool:
        """Whether the call rests on a direction that the words do not bear out."""
        heard, own = _stems(" ".join(said)), self._poles[call.name]
        rivals = [name for name in self._poles if name != call.name and self._opposed(call.name, name)]
        if not rivals:
            return _contradicts(own, heard - self._stems[call.name])
        if WORDS["inverting"].intersection(said):
            return True
        for rival in rivals:
            mine, theirs = self._side(call.name, rival), self._side(rival, call.name)
            if not heard & mine or heard & theirs:
                return True
        return False

    def _opposed(self, one: str, other: str) -> bool:
        cosine = float(self._vectors[one][1] @ self._vectors[other][1])
        undone = any(
            f"{prefix}{word}" in b
            for prefix in WORDS["undoing"]
            for a, b in _both(self._poles[one], self._poles[other])
            for word in a - b
        )
        return undone or (cosine >= 0.5 and _contradicts(self._poles[one], self._poles[other]))

    def _side(self, skill: str, rival: str) -> frozenset[str]:
        """The words that speak for one of two opposite skills."""
        own, other = self._stems[skill], self._stems[rival]
        poles = [a for pair in OPPOSITES for a, b in _both(*pair) if a & (own - other) and b & (other - own)]
        telling = (own - other) - _stems(" ".join(_SMALL_WORDS | WORDS["it"]))
        return frozenset(telling.union(*poles) - (other - own))


def _card(name: str, skill: Skill) -> list[str]:
    return [spoken(name), skill.about, *map(plain, skill.examples)]


def _stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, words(text)))


def _nearly(word: str, choice: str) -> bool:
    return len(word) >= _NEARLY_LETTERS and OSA.normalized_similarity(word, choice) >= _NEARLY


def _both(one: frozenset[str], other: frozenset[str]) -> tuple[tuple[frozenset[str], frozenset[str]], ...]:
    return (one, other), (other, one)


def _contradicts(one: frozenset[str], other: frozenset[str]) -> bool:
    """Whether each has a word of one pole of some pair, and none of the other pole."""
    return any(
        one & a and other & b and not (one & b or other & a) for pair in OPPOSITES for a, b in _both(*pair)
    )
