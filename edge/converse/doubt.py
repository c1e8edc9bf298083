"""When an order is read back for a yes before anything moves."""

from collections import Counter
from collections.abc import Sequence

from edge.ground.numbers import has_number
from edge.ground.robots import Robots
from edge.interpret.calls import Call, Reading
from edge.language.lexicon import WORDS
from edge.language.words import find, words

_SURE = 0.55
_NEGATION_REACH = 6


def doubtful(reading: Reading, calls: Sequence[Call], robots: Robots, who: str = "") -> bool:
    """The models may be wrong: they are unsure, or the words say otherwise."""
    said = words(reading.text)
    values = [value for call in calls for value in call.args.values() if value]
    used = " ".join([who, *(call.who for call in calls), *values]).split()
    passed_over = set(robots.named(said, by_sound=False)[0]) - set(robots.named(used)[0])
    called = Counter(word for call in calls for word in call.who.split())
    overused = robots.named(list(called - Counter(said)))[0]  # One mention, read into two orders.
    return (
        reading.confidence < _SURE
        or (reading.unsure_number and any(has_number(value) for value in values))
        or (len(robots.all) > 1 and bool(passed_over or overused))
        or any(_negated(said, value) for value in values)
    )


def two_places(said: list[str], calls: Sequence[Call]) -> bool:
    """Whether a destination reads as in "put it next to the cup on the shelf", which may mean either."""
    for last in (list(call.args.values())[-1] for call in calls if len(call.args) > 1):
        value, start = last.split(), next(iter(find(last, said)), 0)
        if WORDS["lateral"].intersection(said[max(start - 2, 0) : start]) and WORDS["heading"].intersection(
            value
        ):
            return True
    return False


def _negated(said: list[str], value: str) -> bool:
    """Whether a "don't" leads up to the value's last mention with no other thing in between."""
    starts = find(value, said)
    for word in reversed(said[max(starts[-1] - _NEGATION_REACH, 0) : starts[-1]] if starts else ()):
        if word in WORDS["determiners"] or word in WORDS["it"]:
            break
        if word in WORDS["negations"]:
            return True
    return False
