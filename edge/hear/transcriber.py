"""faster-whisper on a window no longer than the speech needs."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import Any

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from text_to_num import alpha2digit

from edge.audio import RATE_HZ, Samples
from edge.errors import Abandoned, EdgeError
from edge.ground.numbers import has_number
from edge.hear.turns import Transcript
from edge.language.lexicon import CODE, HOMOPHONES, LONE_HOMOPHONES, USUAL_VERBS
from edge.language.words import plain, words
from edge.world.schema import SPOT, USER, World

# Whisper was trained on 30 s windows. In one much shorter than this it repeats itself.
_MIN_WINDOW_S, _MAX_WINDOW_S = 8, 30
_TRAILING_S = 2
_POOR, _SECOND_WINDOW_S = -0.5, 20
"""A mean log probability that few right transcripts fall below, and a window that seldom loops."""
_NAME_TOKENS, _CHOICE_TOKENS = 60, 110
"""What the prompt may spend on each. A token costs most of a millisecond."""
_NO_SPEECH = 0.45
"""Whisper's own belief that there was none, above which its words are a guess."""
_RIVAL_ODDS = 0.05
_TOKENS_PER_S, _SPARE_TOKENS = 7, 8
"""More than the fastest talker needs, so that a loop ends soon."""
_NOT_SPEECH = re.compile(r"\[.*?(\]|$)|\(.*?(\)|$)|\*.*?(\*|$)")
_OPENING = re.compile(r"(?:^|(?<=[.,?!] ))\w+")


class Transcriber:
    """Greedy, on int8 weights."""

    def __init__(self, path: Path, world: World, threads: int) -> None:
        if not all((path / name).is_file() for name in ("model.bin", "tokenizer.json")):
            raise EdgeError(
                f"{path} is not a CTranslate2 Whisper folder: it needs model.bin and tokenizer.json."
            )
        self._whisper = WhisperModel(str(path), device="cpu", compute_type="int8", cpu_threads=threads)
        multilingual = self._whisper.model.is_multilingual
        self._tokenizer = Tokenizer(self._whisper.hf_tokenizer, multilingual, "transcribe", CODE)
        self.expect(world)

    def expect(self, world: World) -> None:
        """Prompts Whisper with as many of a world's names, choices and verbs as fit."""
        ranks = zip_longest(
            *(
                world.names(entity)
                for entity, thing in world.entities.items()
                if entity != USER and SPOT not in thing.kinds
            )
        )
        names = dict.fromkeys(name for rank in ranks for name in rank if name)
        hint = self._listed((*world.wake_words, *names), _NAME_TOKENS)
        hint += self._listed(_new_choices(world), _CHOICE_TOKENS)
        hint[-1:] = self._tokenizer.encode(".")
        if "common" in world.include:  # A short first word is often misheard: "ring" for "bring".
            hint += self._tokenizer.encode(f" {', '.join(USUAL_VERBS).capitalize()}.")
        self._prompt = self._whisper.get_prompt(self._tokenizer, hint, without_timestamps=True)

    def transcribe(
        self, samples: Samples, wanted: Callable[[], bool] = lambda: True, whole: bool = True
    ) -> Transcript:
        """The words in some speech. Raises `Abandoned` once they are no longer `wanted`.

        If the speech may be `whole`, a poor transcript gets a second try in a longer window.
        """
        seconds = len(samples) / RATE_HZ
        if seconds > _MAX_WINDOW_S - _TRAILING_S:
            one, other = (self.transcribe(half, wanted, whole) for half in _split_at_quietest(samples))
            return Transcript(f"{one.text} {other.text}".strip(), one.unsure_number or other.unsure_number)
        window_s = round(max(_MIN_WINDOW_S, seconds + _TRAILING_S))
        result = self._decode(samples, window_s, wanted)
        if result.no_speech_prob > _NO_SPEECH:
            return Transcript("")
        if whole and result.scores[0] < _POOR and window_s < _SECOND_WINDOW_S and wanted():
            result = max(
                result, self._decode(samples, _SECOND_WINDOW_S, wanted), key=lambda each: each.scores[0]
            )
        tokens = result.sequences_ids[0]
        text = cut_repeats(_NOT_SPEECH.sub("", self._tokenizer.decode(tokens)))
        text = _OPENING.sub(lambda word: HOMOPHONES.get(word[0].lower(), word[0]), text)
        text = LONE_HOMOPHONES.get(plain(text), text)
        return Transcript(text, has_number(text) and self._doubts_number(text, tokens, result.logits[0]))

    def _decode(self, samples: Samples, window_s: int, wanted: Callable[[], bool]) -> Any:
        padded = np.pad(samples, (0, window_s * RATE_HZ - len(samples)))
        encoded = self._whisper.encode(self._whisper.feature_extractor(padded, padding=0))
        if not wanted():
            raise Abandoned
        limit = round(len(samples) / RATE_HZ * _TOKENS_PER_S) + _SPARE_TOKENS
        # CTranslate2 writes at most half of `max_length`, and at most what the prompt leaves of it.
        length = max(2 * limit, len(self._prompt) + limit)
        told = dict.fromkeys(("return_scores", "return_no_speech_prob", "return_logits_vocab"), True)
        return self._whisper.model.generate(encoded, [self._prompt], beam_size=1, max_length=length, **told)[
            0
        ]

    def _doubts_number(self, text: str, tokens: Sequence[int], logits: Sequence[Any]) -> bool:
        """Whether another number, or another letter before a number, was nearly written instead.

        A token's own probability will not do, since "12" and "twelve" share it.
        """
        symbols = [self._symbol(token) for token in tokens]
        written = {*symbols, *words(alpha2digit(text, CODE, 0))}
        for symbol, then, row in zip(symbols, [*symbols[1:], ""], logits, strict=False):
            if symbol.isdecimal() or (symbol and then.isdecimal()):
                scores = np.asarray(row).ravel()
                near = np.flatnonzero(scores > scores.max() + math.log(_RIVAL_ODDS))
                rivals = {self._symbol(token) for token in near.tolist()} - written
                if any(rival and rival.isdecimal() == symbol.isdecimal() for rival in rivals):
                    return True
        return False

    def _symbol(self, token: int) -> str:
        """A token's number as digits, or its single letter, or nothing."""
        text = alpha2digit(plain(self._tokenizer.decode([token])), CODE, 0)
        return text if text.isdecimal() or len(text) == 1 else ""

    def _listed(self, phrases: Iterable[str], limit: int) -> list[int]:
        listed: list[int] = []
        for tokens in (self._tokenizer.encode(f" {phrase},") for phrase in phrases):
            if len(listed) + len(tokens) > limit:
                break
            listed += tokens
        return listed


def _new_choices(world: World) -> Iterator[str]:
    """Each choice that holds a word that no earlier one does."""
    seen: set[str] = set()
    args = (arg for skill in world.offered.values() for arg in skill.args.values())
    for choice in sorted(
        (choice for arg in args for choice in arg.choices), key=lambda each: len(words(each))
    ):
        if not seen.issuperset(words(choice)):
            seen.update(words(choice))
            yield choice


def cut_repeats(text: str) -> str:
    """Drops whatever only says an earlier stretch over again, up to the end of the text."""
    said = text.split()
    bare = ["".join(words(word)) for word in said]
    for end in range(1, len(said)):
        for size in range(1, end + 1):
            again = bare[end:]
            # A single echoed word may be meant ("five five"), unless it follows a full stop.
            looping = len(again) > max(size - 1, 2) or (size == end and said[end - 1][-1] in ".?!")
            echo = [bare[end - size + at % size] for at in range(len(again) * looping)]
            if looping and echo[:-1] == again[:-1] and echo[-1].startswith(again[-1]):
                return " ".join(said[:end])
    return " ".join(said)


def _split_at_quietest(samples: Samples) -> list[Samples]:
    tenth = RATE_HZ // 10
    middle = range(len(samples) // 3, 2 * len(samples) // 3, tenth)
    at = min(middle, key=lambda start: float(np.abs(samples[start : start + tenth]).sum())) + tenth // 2
    return [samples[:at], samples[at:]]
