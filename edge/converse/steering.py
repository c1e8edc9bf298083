"""Words that steer how tasks are run: the level of autonomy, answers to offers, and "after that"."""

import re
from typing import Literal, cast

from text_to_num import alpha2digit

from edge.converse.corrections import refusing
from edge.interpret.calls import Reading
from edge.language.lexicon import AUTONOMY, CODE, WORDS
from edge.language.words import plain
from edge.world.schema import Autonomy

_REACH = 5
"""How many words before a level can deny it."""


def autonomy_in(reading: Reading) -> Autonomy | None:
    """The level that a setting asks for. Of several, the most careful. "Turn off auto" asks for none."""
    if [call.name for call in reading.calls if not call.order] != ["set"] or len(reading.calls) > 1:
        return None
    text = f" {plain(reading.text)} "

    def is_wanted(phrase: str) -> bool:
        before, found, after = text.partition(f" {phrase} ")
        lead = before.replace(min(WORDS["henceforth"]), "")
        denied = (WORDS["leaving"] | WORDS["negations"]).intersection(lead.split()[-_REACH:])
        if WORDS["switching_to"].intersection(lead.split()[-1:]):  # "From auto to step mode".
            denied &= WORDS["negations"]
        return bool(found) and not denied and WORDS["off"].isdisjoint(after.split()[:2])

    wanted = [level for level, phrases in AUTONOMY.items() if any(map(is_wanted, phrases))]
    return cast(Autonomy, wanted[0]) if wanted else None


def verdict_in(reading: Reading, gist: str, numbered: bool) -> int | Literal["yes", "no"] | None:
    """`gist` is the words less names and politeness. Where the choices are `numbered`, a number picks one."""
    said = [word for word in gist.split() if word not in WORDS["choosing"] | WORDS["yes"]]
    said = said[:-1] if len(said) == 2 and said[-1] in WORDS["one"] else said  # "The second one".
    if numbered and (
        digits := re.fullmatch(r"([1-9]\d{0,5})(st|nd|rd|th)?", alpha2digit(" ".join(said), CODE, 0))
    ):
        return None if reading.unsure_number else int(digits[1])
    names = [call.name for call in reading.calls]
    if names == ["yes"] and not refusing(reading.text):
        return "yes"
    return "no" if names == ["no"] else None


def is_queued(gist: str) -> bool:
    """Whether an order opens or ends with "after that" or its like."""
    return any(gist.startswith(f"{each} ") or gist.endswith(f" {each}") for each in WORDS["adding"])
