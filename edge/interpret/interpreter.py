"""What every interpreter does, whichever model is behind it."""

from typing import Protocol

from msgspec.structs import replace

from edge.errors import Wanted
from edge.interpret.calls import Call, Reading
from edge.interpret.chatter import Chatter
from edge.language.lexicon import WORDS
from edge.language.words import words
from edge.world.schema import World

MAX_CHARACTERS = 2_000


class Translator(Protocol):
    """A model that knows one world's skills."""

    device: str
    slow: bool
    """It may take seconds, and cannot be abandoned midway."""

    def translate(self, said: list[str], wanted: Wanted) -> Reading:
        """The calls in some words. May raise `Abandoned` once they are no longer `wanted`."""


class Interpreter:
    """Asks its model only when it has to."""

    def __init__(self, translator: Translator, world: World) -> None:
        self._translator, self._chatter = translator, Chatter(world)
        self._said, self._last = list[str](), Reading("")
        self.slow, self.device = translator.slow, translator.device

    def read(self, text: str, wanted: Wanted = lambda: True) -> Reading:
        """A complete list of calls, or none."""
        if len(text) > MAX_CHARACTERS:
            return Reading(text, too_long=True)
        if not (said := words(text)):
            return Reading(text)
        for answer in ("yes", "no"):
            if WORDS[answer].issuperset(said):
                return Reading(text, (Call(answer, order=False),))
        said = self._chatter.removed_from(text)
        if said != self._said or self._last.failure:
            self._said, self._last = said, self._translator.translate(said, wanted)
        return replace(self._last, text=text)
