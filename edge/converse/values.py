"""An argument in the speaker's words to its values, or the question or refusal that stands in the way."""

from collections.abc import Iterable, Sequence

from edge.ground.meaning import Meaning, Scope
from edge.ground.numbers import number
from edge.ground.things import Things
from edge.language.lexicon import WORDS
from edge.language.phrases import listing, phrase, place, the
from edge.language.words import plain
from edge.world.facts import Facts
from edge.world.schema import Arg, World, spoken

PINNED = "#"
"""Starts a value that an answer has settled, as ids. Speech never holds this sign."""
_EITHER = "?"
CHOICES_READ_OUT = 4


def pin(ids: Iterable[str]) -> str:
    """Ids as a value that needs no grounding."""
    return PINNED + " ".join(ids)


def either(ids: Iterable[str]) -> str:
    """Ids as a value that asks which of them is meant."""
    return _EITHER + " ".join(ids)


def unpin(value: str) -> tuple[str, ...]:
    """The inverse of `pin`."""
    return tuple(value.removeprefix(PINNED).split())


class Gap(Exception):
    """The calls cannot become steps as they stand."""

    def __init__(
        self, text: str, ask: bool = False, choices: tuple[str, ...] = (), unfinished: bool = False
    ) -> None:
        super().__init__(text)
        self.text, self.ask, self.choices, self.unfinished = text, ask or bool(choices), choices, unfinished


def plain_value(said: str, verb: str, name: str, arg: Arg) -> str | int | float:
    """A choice, a number or a text."""
    if arg.type == "choice":
        value: str | float | None = next((choice for choice in arg.choices if plain(choice) == said), None)
        missing = phrase("what_choice", arg=spoken(name), choices=listing(arg.choices, "or"))
    else:
        value = number(said, arg.unit, name) if arg.type == "number" else said or None
        missing = phrase("what", skill=verb, arg=spoken(name))
    if value is None:
        raise Gap(missing, ask=True, unfinished=True)
    return value


def things_named(
    said: str, verb: str, firsts: Sequence[str], world: World, things: Things, scope: Scope
) -> Sequence[str]:
    """`firsts` are the things of the call's first argument, if this is a later one."""
    if said.startswith(PINNED):
        return unpin(said)
    meaning = (
        Meaning("several", tuple(said[1:].split()))
        if said.startswith(_EITHER)
        else things.ground(said, scope)
    )
    found = len(meaning.entities) if meaning.status == "found" else 0
    bare = [word for word in said.split() if word not in WORDS["matching"]]
    relative = bare != said.split() and not (found == 1 and things.is_name(bare))
    if firsts and (relative or len(firsts) > 1 < found):
        matches = {
            first: things.matching(said, first, scope) for first in firsts
        }  # "Each cup on its saucer".
        if odd := next((first for first, each in matches.items() if len(each) != 1), None):
            raise Gap(phrase("no_match", words=said, thing=the(world, odd)))
        return [each[0] for each in matches.values()]
    if meaning.status == "unfit":
        raise Gap(phrase("wrong_kind", skill=verb, thing=the(world, meaning.entities[0])))
    if meaning.status == "unsaid":
        raise Gap(phrase("what_place" if firsts else "what_thing", skill=verb), ask=True, unfinished=True)
    return pointed_at(meaning, said, world, scope.facts)


def pointed_at(meaning: Meaning, said: str, world: World, facts: Facts) -> tuple[str, ...]:
    """The entities of a meaning that leaves no doubt. Raises `Gap` for any other."""
    if meaning.status == "found":
        return meaning.entities
    if meaning.status not in ("alike", "several"):
        raise Gap(phrase("absent", words=said))
    shown = meaning.entities[: CHOICES_READ_OUT + 1]
    names = [the(world, entity) for entity in shown]
    if len(set(names)) < len(names):  # Namesakes are told apart by where they are.
        places = (facts[entity].at for entity in shown)
        names = [f"{name} {place(world, at)}" if at else name for name, at in zip(names, places, strict=True)]
    if meaning.status == "alike":
        question = phrase("did_you_mean", thing=names[0])
    elif len(set(names)) < len(names):
        question = phrase("which_of_many", count=len(meaning.entities))
    elif len(names) > CHOICES_READ_OUT:
        question = phrase("which_of_more", choices=", ".join(names[: CHOICES_READ_OUT - 1]))
    else:
        question = phrase("which", choices=listing(names, "or"))
    raise Gap(question, choices=meaning.entities)
