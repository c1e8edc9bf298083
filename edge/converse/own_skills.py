"""A second opinion on calls to skills that the model only knows from their cards."""

from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from edge.converse.choices import first_ban, settled
from edge.converse.opposites import Opposites, stems
from edge.ground.choices import mentions
from edge.ground.embedder import Embedder
from edge.ground.numbers import has_number
from edge.ground.things import Things
from edge.interpret.calls import Call, Reading
from edge.interpret.cards import Cards, lines_of
from edge.language.lexicon import WORDS
from edge.language.words import find, plain, stem
from edge.world.clauses import clause
from edge.world.schema import Skill

_NEEDED = ((0.0, 0.55), (0.1, 0.65), (0.3, 0.8))
"""The further the skill's cosine is behind the best one's, the more confidence in it is needed."""
_SURE_OF_SPAN, _SURE_OF_SEVERAL = 0.5, 0.9
_BAN_REACH = 4
_RELATED = 0.28
"""Below this cosine the words have nothing to do with the skill."""


class OwnSkills:
    """Holds the model's reading against the words themselves, the cards, and embeddings."""

    def __init__(
        self, skills: Mapping[str, Skill], trained: Collection[str], things: Things, embedder: Embedder
    ) -> None:
        self._skills, self._things, self._embedder = skills, things, embedder
        self._own = skills.keys() - trained
        if self._own:
            self._cards = Cards(skills, embedder.kept_vectors)
            self._opposites = Opposites(skills, self._cards)
            self._vocabulary = stems(" ".join(line for each in skills.items() for line in lines_of(*each)))

    def judge(self, reading: Reading, calls: Sequence[Call]) -> tuple[tuple[Call, ...], float]:
        """The calls as the words bear them out, and the confidence in them. That is 0 if a check fails."""
        if not any(call.order and call.name in self._own for call in calls):
            return tuple(calls), reading.confidence
        calls = [self._owners(call) if call.order else call for call in calls]
        said = self._unused(reading.text, calls)
        if len(calls) == 1 or self._is_one(calls, said):
            call, sure = self._one(calls[0], reading, said)
            calls = [call]
        else:
            sure = reading.confidence >= _SURE_OF_SEVERAL and self._all_said(calls, said)
        own = [call for call in calls if call.order and call.name in self._own]
        for call in own:
            for mention in mentions(said, self._skills[call.name].args):
                said[mention.start : mention.end] = [""] * (mention.end - mention.start)
        sure &= not (has_number(" ".join(said)) or _forbids(said)) and not any(
            self._opposites.unfounded(c.name, said) for c in own
        )
        return tuple(calls), float(sure)

    def _one(self, call: Call, reading: Reading, said: Sequence[str]) -> tuple[Call, bool]:
        skill = self._skills[call.name]
        size = 1 + len(skill.args)
        known = len(reading.parts) >= size and reading.calls[0].name == call.name
        of_skill, *parts = reading.parts[:size] if known else [reading.confidence] * size
        confidences = dict(zip(skill.args, parts, strict=True))
        call, doubt = settled(call, skill, said, confidences, self._embedder)
        doubt |= any(confidences[arg] < _SURE_OF_SPAN for arg, spec in skill.args.items() if not spec.choices)
        doubt |= _is_level(call, skill, plain(reading.text).split()) or self._leaves_out(call, said)
        cosines = self._cards.cosines(plain(reading.text).replace(call.who, "", 1).strip())
        behind = max(cosines.values()) - cosines[call.name]
        agreed = any(behind <= most and of_skill >= least for most, least in _NEEDED)
        return call, agreed and cosines[call.name] >= _RELATED and not doubt

    def _leaves_out(self, call: Call, said: Sequence[str]) -> bool:
        """Whether a thing was named that is neither an argument nor in the words of the cards.

        For a call that holds no thing at all, only its own card counts.
        """
        skill = self._skills[call.name]
        has_thing = any(value and skill.args[arg].type == "thing" for arg, value in call.args.items())
        known = self._vocabulary if has_thing else stems(" ".join(lines_of(call.name, skill)))
        spans = (said[at : at + size] for size in range(1, 3 - has_thing) for at in range(len(said)))
        rest = (span for span in spans if stem(span[-1]) not in known and span[-1] not in WORDS["speaker"])
        return any(self._things.is_name(span, whole=True) for span in rest)

    def _is_one(self, calls: Sequence[Call], said: Sequence[str]) -> bool:
        """Whether a long list of choices was read as two orders, though no argument is named twice."""
        if any(
            not call.order or call.who not in ("", calls[0].who) or call.name != calls[0].name
            for call in calls
        ):
            return False
        specs = self._skills[calls[0].name].args
        named = [mention.arg for mention in mentions(said, specs)]
        return all(spec.choices for spec in specs.values()) and len(named) == len(set(named)) > 1

    def _owners(self, call: Call) -> Call:
        """For a robot whose cards speak of hair, "Ada's hair" means Ada."""
        args = dict(call.args)
        for arg, value in call.args.items():
            owner, _, owned = f"{value} ".partition("'s ")
            if self._skills[call.name].args[arg].type == "thing" and not self._things.is_name(value.split()):
                of_the_trade = all(stem(word) in self._vocabulary for word in owned.split())
                args[arg] = owner if of_the_trade and self._things.is_name(owner.split()) else value
        return replace(call, args=args)

    def _unused(self, text: str, calls: Sequence[Call]) -> list[str]:
        """The words that no robot, thing, amount or text was copied from."""
        rest = f" {plain(text)} "
        for call in (call for call in calls if call.order):
            specs = self._skills[call.name].args
            for value in (call.who, *(value for arg, value in call.args.items() if not specs[arg].choices)):
                rest = rest.replace(f" {value} ", " ", 1)
        return rest.split()

    def _all_said(self, calls: Sequence[Call], said: Sequence[str]) -> bool:
        """Whether the calls hold just the choices that were said, in the order that they were."""
        specs = [
            (f"{c.name} {arg}", spec, c.args[arg])
            for c in calls
            if c.order
            for arg, spec in self._skills[c.name].args.items()
        ]
        found = mentions(said, {key: spec for key, spec, _ in specs})
        heard = [plain(choice) for _, choice in dict.fromkeys((each.start, each.choice) for each in found)]
        chosen = [value for _, spec, value in specs if value and spec.choices]
        return chosen == heard and not (heard and first_ban(said) < len(said))


def _is_level(call: Call, skill: Skill, said: Sequence[str]) -> bool:
    """Whether an amount that is added was said as where to end up: "climb to four metres"."""
    added = {each.right for each in map(clause, skill.effects) if each.verb in ("+=", "-=")}
    amounts = (value for arg, value in call.args.items() if value and arg in added)
    return any(find(f"{word} {value}", said) for value in amounts for word in WORDS["reaching"])


def _forbids(said: Sequence[str]) -> bool:
    """Whether a "don't" is left that governs no choice. Those have been blanked."""
    starts = [at for each in WORDS["forbidding"] for at in find(each, said)]
    return any("" not in said[at : at + _BAN_REACH] or at == 0 for at in starts)
