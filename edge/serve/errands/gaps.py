"""What a request lacks, and how an answer fills it in."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from edge.serve.errands.english import DATA, LISTS
from edge.serve.errands.errand import Leg
from edge.serve.errands.line import Line
from edge.serve.errands.mentions import KNOWN, ME, PERSON, THING

_NAME_WORDS = 3


class Gap(NamedTuple):
    """The phrase that asks for it, and the leg that lacks it."""

    key: str
    leg: Leg
    at: int


def gap_in(legs: Sequence[Leg]) -> Gap | None:
    """The first."""
    for index, leg in enumerate(legs):
        if leg.kind != "tell" and not leg.thing:
            return Gap("gap_thing", leg, index)
        if not (leg.person or leg.open or (leg.returning and leg.kind == "give")):
            return Gap(f"gap_{leg.kind}", leg, index)
        if leg.kind == "tell" and not leg.text:
            return Gap("gap_text", leg, index)
    return None


def filled(legs: Sequence[Leg], gap: Gap, line: Line) -> tuple[Leg, ...]:
    """The same legs if the line does not clearly fill the gap."""
    new = list(legs)
    if gap.key == "gap_text":
        new[gap.at] = replace(gap.leg, text=line.text)
    elif gap.key == "gap_thing":
        for index, leg in list(enumerate(legs))[gap.at :]:
            if index > gap.at and leg.kind in ("get", "print", "tell") and not leg.returning:
                break
            new[index] = replace(leg, thing=_thing_in(line))
    elif len(people := line.named(PERSON) or line.named(ME)) == 1 and not line.has(DATA["refusing_a_person"]):
        if line.named(PERSON) or not line.meaning.among("other", "lacks", "no"):  # "I don't know."
            new[gap.at] = replace(gap.leg, person=people[0])
            if gap.leg.kind == "give" and new[gap.at + 1 :] and new[gap.at + 1].kind == "wait":
                new[gap.at + 1 : gap.at + 3] = [
                    replace(each, person=people[0]) for each in new[gap.at + 1 : gap.at + 3]
                ]
    elif gap.key == "gap_get" and line.meaning.among("anyone", "other"):
        new[gap.at] = replace(gap.leg, open=True)
    return tuple(new)


def corrected(legs: Sequence[Leg], line: Line) -> tuple[Leg, ...]:
    """The legs after a line such as "no, to Maya", or none unless it clearly changes one person."""
    found = (kind for kind, text in DATA["corrections"].items() if line.has(text))
    people, kind = line.named(PERSON), next(found, "")
    fits = [leg for leg in legs if not leg.returning and (leg.kind == kind or kind == "any")]
    olds = {leg.person for leg in fits if kind != "any" or leg.person not in (line.sender, None)}
    if not people or len(olds) != 1 or people[0] in olds or not olds.issuperset(people[1:]):
        return ()
    follows = ("wait", "get") if kind == "give" else ()  # A loan is collected from whoever it went to.
    return tuple(
        replace(leg, person=people[0])
        if leg.person in olds and (leg in fits or (leg.kind in follows and (leg.returning or not leg.drives)))
        else leg
        for leg in legs
    )


def _thing_in(line: Line) -> str:
    """A thing that the world does not know has to be all that the line is about."""
    if things := list(filter(None, line.named(THING))):
        return things[0] if len(things) == 1 and not line.has("{negations}") else ""
    rest = [
        t
        for t in line.tokens
        if t.tag.isalpha() and t.tag.islower() and t.tag not in KNOWN | LISTS["no_things"]
    ]
    plain = 0 < len(rest) <= _NAME_WORDS and not line.has("{negations}") and not line.text.endswith("?")
    return line.text[rest[0].start : rest[-1].end] if plain else ""
