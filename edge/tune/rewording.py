"""New wordings for a world's own skills, since three examples alone teach nothing.

Each example is cut into its verb and one phrase for each argument. These are recombined, with other verbs.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from random import Random
from typing import NamedTuple

from text_to_num import alpha2digit

from edge.converse.wordings import Wording
from edge.ground.choices import mentions
from edge.interpret.calls import Call, Reading
from edge.language.knowledge import SAME_VERBS
from edge.language.lexicon import CODE, SYNONYMS, UNITS, WORDS
from edge.language.words import find, plain, words
from edge.tune.catalogue import Domain, Entry, Values
from edge.tune.sentences import WHOLE
from edge.world.schema import USER, Arg, Skill, World, spoken

_WORDINGS_PER_SKILL = 200
_OPTIONAL_SHARE = 0.45
_LARGEST_NUMBER = 500


class _Phrase(NamedTuple):
    """An argument with the words that lead up to it: "with {milk}"."""

    lead: str
    arg: str
    slot: str


class _Example(NamedTuple):
    verb: str
    phrases: tuple[_Phrase, ...]
    tail: str


def domain_of(
    world: World, names: Iterable[str], kept: Sequence[Wording], read: Callable[[str], Reading], rng: Random
) -> Domain:
    """The catalogue entry that these skills would have. `read` finds the arguments in their examples."""
    values: dict[str, Values] = {}
    entries = {}
    taken = [plain(text) for skill in world.offered.values() for text in (skill.about, *skill.examples)]
    for name in names:
        skill = world.skills[name]
        known = [(text, read(text).calls) for text in skill.examples]
        known += [(each.say, each.calls) for each in kept if [call.name for call in each.calls] == [name]]
        examples = [each for text, calls in known if (each := _cut(name, skill, text, calls))] * 3
        if all(
            spec.optional for spec in skill.args.values()
        ):  # Then its name and description are orders too.
            examples += [_Example(plain(text), (), "") for text in (spoken(name), skill.about)]
        own = [plain(text) for text in (skill.about, *skill.examples)]
        others = [text for text in taken if text not in own]
        say = {_recombined(skill, examples, others, rng) for _ in range(_WORDINGS_PER_SKILL) if examples}
        if say:
            args = {arg + "?" * spec.optional: f"{name}.{arg}" for arg, spec in skill.args.items()}
            entries[name] = Entry(tuple(sorted(say)), skill.about, args)
            values |= {f"{name}.{arg}": _values(world, spec) for arg, spec in skill.args.items()}
    return Domain(values, entries)


def _cut(name: str, skill: Skill, text: str, calls: Sequence[Call]) -> _Example | None:
    """None unless the place of every argument that the skill needs can be found."""
    said = words(text)
    call = calls[0] if [each.name for each in calls] == [name] else Call(name)
    if call.who:
        said = f" {' '.join(said)} ".replace(f" {call.who} ", " ", 1).split()
    spans: dict[str, tuple[int, int]] = {}
    for arg, value in call.args.items():
        if (starts := find(value, said)) and not skill.args[arg].choices:
            spans[arg] = starts[0], starts[0] + len(value.split())
    for mention in mentions(said, skill.args):
        if all(end <= mention.start or mention.end <= start for start, end in spans.values()):
            spans.setdefault(mention.arg, (mention.start, mention.end))
    phrases, at = [], 0
    for arg, (start, end) in sorted(spans.items(), key=lambda span: span[1]):
        phrases.append(_Phrase(" ".join(said[at:start]), arg, f"{{{arg}}}"))
        at = end
    verb, tail = " ".join(said[at:]), ""
    if phrases:  # In "lift it by {height}", "by" goes with the argument.
        opening, _, last = phrases[0].lead.rpartition(" ")
        lead = last if last in WORDS["relations"] and opening else ""
        verb, tail, phrases[0] = opening if lead else phrases[0].lead, verb, phrases[0]._replace(lead=lead)
    implied = [
        arg for arg, value in call.args.items() if value and skill.args[arg].choices and arg not in spans
    ]
    phrases += [_Phrase("", arg, f"{{{arg}={call.args[arg]}}}") for arg in implied]
    needed = {arg for arg, spec in skill.args.items() if not spec.optional}
    return _Example(verb, tuple(phrases), tail) if needed <= {each.arg for each in phrases} else None


def _recombined(skill: Skill, examples: Sequence[_Example], others: Sequence[str], rng: Random) -> str:
    verb, phrases, tail = rng.choice(examples)
    verb = rng.choice([verb, *[rng.choice([verb, *_other_verbs(verb, others)])] * 2])
    chosen = list(phrases)

    def is_free(phrase: _Phrase) -> bool:
        return skill.args[phrase.arg].optional and "=" not in phrase.slot

    front = next((at for at, each in enumerate(chosen) if not is_free(each)), 0)
    for arg, spec in skill.args.items():
        if spec.optional and all(each.arg != arg for each in chosen):
            added = _borrowed(arg, spec, examples, rng)
            chosen.insert(len(chosen) if added.lead else front, added)
    chosen = [each for each in chosen if not is_free(each) or rng.random() < _OPTIONAL_SHARE]
    parts = []
    for (free, _), run in groupby(chosen, lambda each: (is_free(each), bool(each.lead))):
        mixed = list(run)
        parts += rng.sample(mixed, len(mixed)) if free else mixed
    text = " ".join([verb, *(f"{each.lead} {each.slot}" for each in parts), tail])
    return WHOLE * ("".join(verb.split()[:1]) in WORDS["subjects"] or not verb) + " ".join(text.split())


def _borrowed(arg: str, spec: Arg, examples: Sequence[_Example], rng: Random) -> _Phrase:
    """An argument as another example words it. Only a choice can do without a lead."""
    known = (each for example in examples for each in example.phrases if each.arg == arg)
    found = [each for each in known if "=" not in each.slot and (each.lead or spec.choices)]
    phrase = rng.choice(found or [_Phrase(f"{min(WORDS['joining'])} {plain(arg)}", arg, f"{{{arg}}}")])
    return (
        phrase._replace(lead=f"({'|'.join(sorted(WORDS['joining']))})")
        if phrase.lead in WORDS["joining"]
        else phrase
    )


def _other_verbs(opening: str, others: Sequence[str]) -> Iterator[str]:
    """The opening with its verb replaced by one of the same meaning, unless another skill uses that."""
    for group in SAME_VERBS:
        for verb in (verb for verb in group if f"{opening} ".startswith(f"{verb} ")):
            free = (new for new in group if not any(f"{text} ".startswith(f"{new} ") for text in others))
            yield from (new + opening.removeprefix(verb) for new in free)


def _values(world: World, arg: Arg) -> Values:
    if arg.type == "choice":
        return Values(choices={choice: _ways_to_say(plain(choice)) for choice in arg.choices})
    if arg.type == "number":
        low = max(arg.min, min(1, arg.max))
        measure = UNITS.get(arg.unit, (None,))[0]
        spelt = [plain(name) + "s" for name, (of, _) in UNITS.items() if of == measure and len(name) > 3]
        return Values(range=(low, min(arg.max, low + _LARGEST_NUMBER)), units=(plain(arg.unit), *spelt[:4]))
    if arg.type == "text":
        return Values(texts=("<chat>", "<name>", "<need>", "<adjective> <item>"))
    fitting = [each for each in world.things if each != USER and world.fits(each, arg.kind)]
    names = [plain(name) for each in fitting for name in world.names(each)]
    return Values(things=(*names, *["<item>"] * (len(names) // 4 + 1)))


def _ways_to_say(choice: str) -> tuple[str, ...]:
    same = [word for word, first in SYNONYMS.items() if first == SYNONYMS.get(choice)]
    return (choice, choice, alpha2digit(choice, CODE, 0), *same)
