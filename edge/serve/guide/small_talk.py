"""Greetings, thanks and farewells, in the world's persona."""

from collections import Counter
from collections.abc import Callable

from edge.converse.address import Address
from edge.converse.decision import Reply
from edge.ground.robots import Robots
from edge.language.patterns import GUIDE
from edge.language.phrases import the
from edge.language.words import words as words_of
from edge.serve.service import Claim, Service, Words
from edge.world.schema import World

_KINDS = ("farewell", "about", "well", "thanks", "greeting")
"""Of several in one turn, the first of these is answered."""
_ANY = f"({', '.join(f'<{kind}>' for kind in (*_KINDS, 'small_talk_filler'))})"


class SmallTalk(Service):
    """Takes a turn only if it holds nothing else."""

    def __init__(self, world: World, robots: Robots, parted: Callable[[], object]) -> None:
        self._world, self._robots, self._address, self._parted = world, robots, Address(world), parted
        self._said: Counter[str] = Counter()

    def claim(self, words: Words) -> Claim | None:
        named, others = self._robots.named(words_of(words.reading.text), by_sound=False)
        text = self._address.rest(" ".join(others))
        if words.asked or len(others) > 20 or not GUIDE.compiled(f"{_ANY}( {_ANY})*").fullmatch(text):
            return None
        kind = next((each for each in _KINDS if GUIDE[each].search(text)), None)
        if not kind or GUIDE["calling"].fullmatch(text):
            return None
        robot = (*named, *self._world.robots)[0]
        usual = [each.format(robot=the(self._world, robot)) for each in GUIDE.data["persona"][kind]]
        wordings = getattr(self._world.persona, kind, ()) or usual

        def act() -> None:
            self._said[kind] += 1
            if kind == "farewell":
                self._said.clear()
                self._parted()

        return Claim((Reply(robot, wordings[self._said[kind] % len(wordings)], "answer"),), act)
