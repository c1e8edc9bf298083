"""Tells orders from other talk by their form alone, as a check on the interpreter."""

import re
from collections.abc import Sequence
from typing import Literal

from edge.converse.needs import parts_of
from edge.interpret.calls import Call
from edge.interpret.cards import lines_of
from edge.language.patterns import NEEDS, TALK
from edge.language.words import plain, words
from edge.world.schema import World

_SENTENCE_ENDS = re.compile(r"(?<=\w\w[.?!])\s")


def is_order(text: str) -> bool:
    """Whether the words tell someone what to do, and so do more than state a need."""
    return bool(NEEDS["ordering"].search(plain(text))) or any(map(NEEDS["imperative"].match, parts_of(text)))


def asks_for(text: str) -> bool:
    """Whether the words state a wish so plainly that it is an order, as in "I'd like the book"."""
    return bool(NEEDS["asking_for"].search(plain(text)))


def only_states(text: str, gist: str) -> bool:
    """Whether the words only tell how things are or were, as in "I needed a pen at the bank"."""
    return bool(NEEDS["statement"].match(gist)) and not (is_order(text) or asks_for(text))


def only_asks(text: str, gist: str) -> bool:
    """Whether the words only ask how things are, or point one out, as in "you see the gate?"."""
    if not (aside := TALK["aside"].match(gist)):
        return False
    # The stand-in keeps what is left of that clause from reading as an order.
    rest = text.casefold().replace(aside[0], TALK.data["stand_in"], 1)
    return not (is_order(rest) or asks_for(rest))


def taken_back(text: str, calls: Sequence[Call], world: World) -> Literal["surely", "perhaps"] | None:
    """Whether the words go on to withdraw their own order, as in "go to the gate, forget it"."""
    said, things = _unquoted(plain(text), calls, world), _values(calls)
    if TALK["retracted"].search(said.strip()):
        return "surely"
    # With one order, words before its last thing only correct it: "to the gate, scratch that, the shed".
    starts = [at for value in things if (at := said.rfind(f" {value} ")) >= 0]
    start = (min if calls[1:] else max)(starts, default=len(said))
    return "perhaps" if TALK["retracting"].search(said[start:]) else None


def is_put_off(text: str, calls: Sequence[Call], world: World) -> bool:
    """Whether the words tie an order to a later time or a condition, which nothing would wait for."""
    values = _values(calls)
    sentences = [f" {plain(each)} " for each in _SENTENCE_ENDS.split(text)]
    first = next((at for at, each in enumerate(sentences) if any(f" {v} " in each for v in values)), -1)
    said = f" {plain(' '.join(sentences[first:]))} "
    start = min((at for value in values if (at := said.find(f" {value} ")) >= 0), default=len(said))
    lead = TALK["so"].split(said[:start])[-1]
    said = TALK["no_delay"].sub("", _unquoted(lead + said[start:], calls, world))
    lines = (line for call in calls if call.order for line in lines_of(call.name, world.skills[call.name]))
    cards = set(words(" ".join(lines)))
    # Between two orders that run one after the other, a "when" only says so.
    in_turn = calls[1:] and all(call.after or call.who in ("", calls[0].who) for call in calls[1:])
    events = TALK["event"].findall(TALK["no_delay"].sub("", lead) if in_turn else said)
    found = [*TALK["time"].findall(said), *TALK["condition"].findall(said), *events]
    return not all(cards.issuperset(each.split()) for each in found)


def _values(calls: Sequence[Call]) -> list[str]:
    return [value for call in calls for value in call.args.values() if value]


def _unquoted(said: str, calls: Sequence[Call], world: World) -> str:
    """Without the amounts, choices and texts that the calls hold, and with a space at each end."""
    said = f" {said} "
    for call in (call for call in calls if call.order):
        for arg, value in call.args.items():
            if value and world.skills[call.name].args[arg].type != "thing":
                said = said.replace(f" {value} ", " ; ", 1)
    return said


def why_only_halted(gist: str, calls: Sequence[Call]) -> str:
    """What to say if words that halt the robots seem to ask for more than that."""
    if TALK["waiting"].match(gist):
        return TALK.phrase("halted_waiting")
    return TALK.phrase("halted_only") if any(call.order and any(call.args.values()) for call in calls) else ""
