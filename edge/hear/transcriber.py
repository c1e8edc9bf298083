"""faster-whisper on a window no longer than the speech needs."""

import re
from collections.abc import Callable
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer

from edge.audio import RATE_HZ, Samples
from edge.errors import Abandoned, EdgeError
from edge.language.lexicon import CODE, HOMOPHONES
from edge.language.words import words
from edge.world.schema import USER, World

# Whisper was trained on 30 s windows. In one much shorter than this it repeats itself.
_MIN_WINDOW_S, _MAX_WINDOW_S = 8, 30
_TRAILING_S = 2
_PROMPT_TOKENS = 64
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
        """Prompts Whisper with as many of a world's names as fit."""
        names = dict.fromkeys(world.names(entity)[0] for entity in world.entities if entity != USER)
        hint: list[int] = []
        for name in (*world.wake_words, *names):
            tokens = self._tokenizer.encode(f" {name},")
            if len(hint) + len(tokens) > _PROMPT_TOKENS:
                break
            hint += tokens
        hint[-1:] = self._tokenizer.encode(".")
        self._prompt = self._whisper.get_prompt(self._tokenizer, hint, without_timestamps=True)

    def transcribe(self, samples: Samples, wanted: Callable[[], bool] = lambda: True) -> str:
        """The words in some speech. Raises `Abandoned` once they are no longer `wanted`."""
        seconds = len(samples) / RATE_HZ
        if seconds > _MAX_WINDOW_S - _TRAILING_S:
            return " ".join(self.transcribe(half, wanted) for half in _split_at_quietest(samples))
        window = round(max(_MIN_WINDOW_S, seconds + _TRAILING_S)) * RATE_HZ
        features = self._whisper.feature_extractor(np.pad(samples, (0, window - len(samples))), padding=0)
        encoded = self._whisper.encode(features)
        if not wanted():
            raise Abandoned
        limit = round(seconds * _TOKENS_PER_S) + _SPARE_TOKENS
        # CTranslate2 writes at most half of `max_length`, and at most what the prompt leaves of it.
        length = max(2 * limit, len(self._prompt) + limit)
        (result,) = self._whisper.model.generate(encoded, [self._prompt], beam_size=1, max_length=length)
        text = cut_repeats(_NOT_SPEECH.sub("", self._tokenizer.decode(result.sequences_ids[0])))
        return _OPENING.sub(lambda word: HOMOPHONES.get(word[0].lower(), word[0]), text)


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
