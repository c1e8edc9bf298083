"""What every interpreter does, whichever model is behind it."""

from collections.abc import Callable
from typing import Protocol

from msgspec.structs import replace

from edge.interpret.calls import Call, Reading
from edge.language.lexicon import WORDS
from edge.language.words import words

MAX_CHARACTERS = 2_000

Wanted = Callable[[], bool]


class Translator(Protocol):
    """A model that knows one world's skills."""

    device: str
    slow: bool
    """It may take seconds, and cannot be abandoned midway."""

    def translate(self, said: list[str], wanted: Wanted) -> Reading:
        """The calls in some words. May raise `Abandoned` once they are no longer `wanted`."""


class Interpreter:
    """Asks its model only when it has to."""

    def __init__(self, translator: Translator) -> None:
        self._translator, self._last = translator, Reading("")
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
        if said != words(self._last.text) or self._last.failure:
            self._last = replace(self._translator.translate(said, wanted), text=text)
        return replace(self._last, text=text)
