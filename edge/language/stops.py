"""The words that stop the robots. No model has a say in this."""

import re
from itertools import dropwhile
from typing import Literal

from edge.language.lexicon import PHRASES, WORDS
from edge.language.words import words
from edge.world.schema import World


def stop_in(text: str, world: World) -> Literal["halt", "latch"] | None:
    """What the text asks for. A robot's name may come before an opening word such as "wait"."""
    said = words(text)
    if any(f" {phrase} " in f" {' '.join(said)} " for phrase in WORDS["latching_stop"]):
        return "latch"
    calls = (
        each
        for name, robot in world.robots.items()
        for each in (*world.names(name), *robot.looks, *robot.kinds)
    )
    names = words(" ".join((*world.wake_words, *calls)))
    before = WORDS["fillers"] | WORDS["everyone"] | WORDS["address"] | {*names}
    if said[-1:] and said[-1] in WORDS["opening_stop"]:
        before |= WORDS["no"]  # "No, wait" halts. "No, wait, the door" is a correction.
    opening = next(dropwhile(before.__contains__, said), "")
    return "halt" if opening in WORDS["opening_stop"] or not WORDS["stop"].isdisjoint(said) else None


def without_stop(reply: str) -> str:
    """A world's own wording, or a controller's, in a form that does not halt the robots that say it."""
    return re.sub(rf"(?i)\b({'|'.join(WORDS['stop'])})\b", PHRASES["for_stop"], reply)
