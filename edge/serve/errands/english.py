"""The courier's phrases, word lists and patterns."""

import re
from collections.abc import Sequence
from functools import cache

from edge.language.lexicon import entries, read
from edge.language.phrases import phrase, sentence, the
from edge.language.words import singular
from edge.serve.errands.errand import Leg
from edge.world.schema import USER, World

DATA = read("english_errands.yaml")
PHRASES: dict[str, str] = DATA["phrases"]
LISTS = {name: frozenset(entries(text)) for name, text in DATA["words"].items()}


@cache
def pattern(text: str) -> re.Pattern[str]:
    """One of the language's patterns, which then matches whole words only."""

    def any_of(slot: re.Match[str]) -> str:
        return f"(?:{'|'.join(sorted(LISTS[slot[1]], key=lambda entry: (-len(entry), entry)))})"

    whole = re.sub(r"\{([a-z_]+)\}", any_of, text.replace("* (", "*("))
    return re.compile(rf"(?<![^ ])(?:{whole})(?:(?![^ ])|(?<= ))")


def line(key: str, **slots: object) -> str:
    """A whole message."""
    text = part(key, **slots)
    return sentence(text).removesuffix("." * text.endswith(('."', '?"', '!"')))


def part(key: str, **slots: object) -> str:
    """Some words of one."""
    return PHRASES[key].format(**slots)


def name(world: World, person: str | None, reader: str | None = None) -> str:
    """What a person is called in a message to `reader`."""
    if person is None:
        return part("anyone")
    if person == reader:
        return phrase("you")
    return world.names(USER)[0] if person == USER else the(world, person)


def definite(thing: str) -> str:
    """`the stapler`."""
    return phrase("the", name=thing)


def indefinite(thing: str) -> str:
    """`a stapler`, `an umbrella`, `some scissors`."""
    plural = thing.endswith("s") and not singular(thing).endswith("ss")
    return part("some" if plural else "an" if re.match("[aeio]|u(?!s)", thing) else "a", name=thing)


def plan(world: World, legs: Sequence[Leg], reader: str | None) -> str:
    """What is to be done, such as `get the form from Ann, then take it to you`."""
    told = []
    for index, leg in enumerate(legs):
        if any(each.kind == "wait" for each in legs[max(index - 2, 0) : index]):  # The return of a loan.
            continue
        borrows = leg.kind == "get" and leg.open
        thing = indefinite(leg.thing) if borrows else definite(leg.thing)
        key = f"plan_{'borrow' if borrows else leg.kind}"
        key += "_first" if not index and f"{key}_first" in PHRASES else ""
        told.append(part(key, thing=thing, who=name(world, leg.person, reader), text=leg.text))
    return f", {phrase('then')} ".join(told)
