"""Greedy decoding under the grammar, several tokens to each pass of the model."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from msgspec import Struct

from edge.errors import Abandoned
from edge.interpret import notation
from edge.interpret.calls import Call
from edge.interpret.grammar import Grammar, Guide, State
from edge.interpret.model import LanguageModel
from edge.language.lexicon import WORDS
from edge.language.words import words
from edge.world.schema import Skill

MAX_CHARACTERS = 2_000
_MAX_SENTENCE_TOKENS, _MAX_REPLY_TOKENS = 500, 200
_MAX_DRAFT_TOKENS = 24


class Reading(Struct, frozen=True):
    """What the model made of some words. No calls means no command."""

    text: str
    calls: tuple[Call, ...] = ()
    confidence: float = 1.0
    """The probability of the least likely choice that was made."""
    too_long: bool = False


class Interpreter:
    """Reads sentences against one world's skills."""

    def __init__(self, path: Path, skills: Mapping[str, Skill], threads: int) -> None:
        prompt = notation.prompt(skills)
        context = len(prompt) // 2 + _MAX_SENTENCE_TOKENS + _MAX_REPLY_TOKENS + 2 * _MAX_DRAFT_TOKENS
        self._model = LanguageModel(path, threads, context)
        self._skills = skills
        self._encode = lru_cache(4096)(self._model.encode)
        self._grammar = Grammar(skills, self._encode)
        self._prompt = self._model.encode(prompt, special=True)
        self._last = Reading("")
        self._last_reply: list[int] = []
        self._model.logits(self._prompt, [len(self._prompt) - 1])

    def is_word(self, word: str) -> bool:
        """Whether a word is common enough to have a token of its own, and so is no misspelling."""
        return len(self._encode(f" {word}")) == 1

    def read(self, text: str, wanted: Callable[[], bool] = lambda: True) -> Reading:
        """A complete list of calls, or none. Raises `Abandoned` once it is no longer `wanted`."""
        said = words(text) if len(text) <= MAX_CHARACTERS else []
        sentence = [token for piece in notation.sentence_pieces(said) for token in self._encode(piece)]
        if len(text) > MAX_CHARACTERS or len(sentence) > _MAX_SENTENCE_TOKENS:
            return Reading(text, too_long=True)
        if not said:
            return Reading(text)
        for answer in ("yes", "no"):  # These need no model.
            if WORDS[answer].issuperset(said):
                return Reading(text, (Call(answer, order=False),))
        if said != words(self._last.text):
            reply, confidence = self._generate(self._prompt + sentence, Guide(self._grammar, said), wanted)
            if len(reply) > _MAX_REPLY_TOKENS:
                return Reading(text, too_long=True)
            self._last = Reading(
                text, tuple(notation.parse(self._model.decode(reply), self._skills)), confidence
            )
            self._last_reply = reply
        return Reading(text, self._last.calls, self._last.confidence)

    def _generate(
        self, given: list[int], guide: Guide, wanted: Callable[[], bool]
    ) -> tuple[list[int], float]:
        reply: list[int] = []
        state, confidence = guide.start, 1.0
        while (options := guide.options(state)) and len(reply) <= _MAX_REPLY_TOKENS:
            if len(options) == 1:  # A forced token waits for the next pass.
                ((token, state),) = options.items()
                reply.append(token)
                continue
            if not wanted():
                raise Abandoned
            draft, choices = self._draft(guide, state, reply)
            settled = len(reply)
            rows = self._model.logits(
                given + reply + draft, [len(given) + settled - 1 + at for at, _ in choices]
            )
            for (at, options), row in zip(choices, rows, strict=True):
                scores = row[list(options)]
                token = list(options)[scores.argmax()]
                confidence = min(confidence, float(1 / np.exp(scores - scores.max()).sum()))
                reply[settled:], state = [*draft[:at], token], options[token]
                if draft[at : at + 1] != [token]:
                    break
        return reply, confidence

    def _draft(
        self, guide: Guide, state: State, reply: Sequence[int]
    ) -> tuple[list[int], list[tuple[int, dict[int, State]]]]:
        """Guessed tokens, and each point among them where the model has a choice.

        A token costs a fraction as much in a batch as alone, and a wrong guess never changes the result.
        """
        draft: list[int] = []
        choices = []
        while (options := guide.options(state)) and len(draft) < _MAX_DRAFT_TOKENS:
            if len(options) > 1:
                choices.append((len(draft), options))
            token = (
                next(iter(options)) if len(options) == 1 else self._guess(state, options, [*reply, *draft])
            )
            if token is None:
                break
            draft.append(token)
            state = options[token]
        return draft[: choices[-1][0]], choices

    def _guess(self, state: State, options: Mapping[int, State], so_far: list[int]) -> int | None:
        """What was written for the last partial transcript, or else more of the span being copied."""
        again = self._last_reply[len(so_far) :] if self._last_reply[: len(so_far)] == so_far else []
        if again and again[0] in options:
            return again[0]
        return (
            next((token for token, after in options.items() if after.copying), None)
            if state.copying
            else None
        )
