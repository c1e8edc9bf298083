"""What a question may ask for: a weight, a price, a time."""

from typing import NamedTuple

from edge.language.lexicon import entries
from edge.language.patterns import GUIDE


class Measure(NamedTuple):
    """One kind of answer."""

    asked: str
    told: str
    only: list[str]
    """Words that do no more than ask for it."""
    numbers: list[str]
    """What facts call it."""

    def is_in(self, said: str) -> bool:
        """Whether some `plain` words hold one."""
        return bool(GUIDE.compiled(self.told).search(said))


_MEASURES = [
    Measure(each["asked"], each["told"], entries(each["only"]), entries(each["numbers"]))
    for each in GUIDE.data["measures"]
]


def measure_in(question: str) -> Measure | None:
    """What some `plain` words ask for, if it is known."""
    return next((each for each in _MEASURES if GUIDE.compiled(each.asked).search(question)), None)
