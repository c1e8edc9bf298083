"""When an order is read back for a yes before anything moves."""

from collections import Counter
from collections.abc import Collection, Sequence

from edge.ground.robots import Robots
from edge.interpret.calls import Call
from edge.interpret.interpreter import Reading
from edge.language.lexicon import WORDS
from edge.language.words import words

_SURE = 0.55
_NEGATION_REACH = 6


def doubtful(reading: Reading, calls: Sequence[Call], robots: Robots, trained: Collection[str]) -> bool:
    """The model may be wrong: it is unsure, it never saw the skill, or the words say otherwise."""
    said = words(reading.text)
    used = [word for call in calls for text in (call.who, *call.args.values()) for word in text.split()]
    passed_over = set(robots.named(said, by_sound=False)[0]) - set(robots.named(used)[0])
    called = Counter(word for call in calls for word in call.who.split())
    overused = robots.named(list(called - Counter(said)))[0]  # One mention, read into two orders.
    return (
        reading.confidence < _SURE
        or any(call.name not in trained for call in calls)
        or (len(robots.all) > 1 and bool(passed_over or overused))
        or any(_negated(said, value.split()) for call in calls for value in call.args.values() if value)
    )


def _negated(said: list[str], value: list[str]) -> bool:
    """Whether a "don't" leads up to the value's last mention with no other thing in between."""
    starts = [at for at in range(len(said)) if said[at : at + len(value)] == value]
    for word in reversed(said[max(starts[-1] - _NEGATION_REACH, 0) : starts[-1]] if starts else ()):
        if word in WORDS["determiners"] or word in WORDS["it"]:
            break
        if word in WORDS["negations"]:
            return True
    return False
