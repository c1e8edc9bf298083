"""faster-whisper on a window no longer than the speech needs."""

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from text_to_num import alpha2digit

from edge.audio import RATE_HZ, Samples, silence
from edge.errors import Abandoned, EdgeError, Wanted
from edge.ground.numbers import has_number
from edge.hear.decoding import Decoded, Decoder, Drafting, Stepwise
from edge.hear.stretches import stretches
from edge.hear.turns import END_FRAMES, HANGING_FRAMES, LINGER_FRAMES, Transcript
from edge.language.lexicon import CODE, HOMOPHONES, LONE_HOMOPHONES, USUAL_VERBS, WORDS
from edge.language.words import plain, words
from edge.models.devices import Device
from edge.world.schema import SPOT, USER, World

# Whisper was trained on 30 s windows. In one much shorter than this it repeats itself.
_MIN_WINDOW_S, _MAX_WINDOW_S = 8, 30
_TRAILING_S = 2
_POOR, _SECOND_WINDOW_S = -0.5, 15
"""A mean log probability that few right transcripts fall below, and a window that seldom loops."""
_NAME_TOKENS, _CHOICE_TOKENS = 60, 110
"""What the prompt may spend on each. A token costs most of a millisecond."""
_NO_SPEECH = 0.45
"""Whisper's own belief that there was none, above which its words are a guess."""
_RIVAL_ODDS = 0.05
_HANGING, _HANGING_ODDS, _CUT_OFF_ODDS = (",", "...", "-"), 0.035, 0.15
_MULTILINGUAL_END = 50257
"""The token that ends a text, in the models that know more than English."""
_TOKENS_PER_S, _SPARE_TOKENS = 7, 8
"""More than the fastest talker needs, so that a loop ends soon."""
_NOT_SPEECH = re.compile(r"\[.*?(\]|$)|\(.*?(\)|$)|\*.*?(\*|$)")
_FINISHED = re.compile(r"[^.][.?!]\W*$")
_OPENING = re.compile(r"(?:^|(?<=[.,?!] ))\w+")


class Transcriber:
    """Greedy, on int8 weights."""

    def __init__(self, path: Path, world: World, threads: int, device: Device = "cpu") -> None:
        if not all((path / name).is_file() for name in ("model.bin", "tokenizer.json")):
            raise EdgeError(
                f"{path} is not a CTranslate2 Whisper folder: it needs model.bin and tokenizer.json."
            )
        drafts = device == "cpu" and (path / "drafting").exists()
        kind = "int8" if device == "cpu" else "auto"
        self._whisper = WhisperModel(
            str(path / "drafting" if drafts else path), device, compute_type=kind, cpu_threads=threads
        )
        vocabulary = self._whisper.hf_tokenizer
        multilingual = vocabulary.token_to_id("<|endoftext|>") == _MULTILINGUAL_END
        self._tokenizer = Tokenizer(vocabulary, multilingual, "transcribe", CODE)
        self._decoder: Decoder = (
            Drafting(path / "drafting", self._tokenizer.sot, self._tokenizer.eot, threads)
            if drafts
            else Stepwise(self._whisper.model)
        )
        self.expect(world)
        self._decode(silence(0), 1, lambda: True)  # The first call is slow.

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
        self._settled: dict[int, Transcript] = {}

    def transcribe(
        self, samples: Samples, wanted: Wanted = lambda: True, whole: Wanted = lambda: True
    ) -> Transcript:
        """The words in some speech. Raises `Abandoned` once they are no longer `wanted`.

        While the speech may be `whole`, a poor transcript gets a second try in a longer window.
        """
        *earlier, last = stretches(samples, _MAX_WINDOW_S - _TRAILING_S)
        keys = [hash(each.tobytes()) for each in earlier]
        self._settled = {key: heard for key, heard in self._settled.items() if key in keys}
        for key, each in zip(keys, earlier, strict=True):  # So a long turn ends as fast as a short one.
            if key not in self._settled:
                self._settled[key] = self._stretch(each, wanted, lambda: True)
        parts = [*(self._settled[key] for key in keys), self._stretch(last, wanted, whole)]
        text = " ".join(filter(None, (each.text for each in parts)))
        return Transcript(text, any(each.unsure_number for each in parts), parts[-1].end_frames)

    def _stretch(self, samples: Samples, wanted: Wanted, whole: Wanted) -> Transcript:
        window_s = round(max(_MIN_WINDOW_S, len(samples) / RATE_HZ + _TRAILING_S))
        result = self._decode(samples, window_s, wanted)
        if result.no_speech > _NO_SPEECH:
            return Transcript("")
        if result.score < _POOR and window_s < _SECOND_WINDOW_S and whole() and wanted():
            result = max(result, self._decode(samples, _SECOND_WINDOW_S, wanted), key=lambda each: each.score)
        written = " ".join(_NOT_SPEECH.sub("", self._tokenizer.decode(result.tokens)).split())
        text = cut_repeats(written)
        whole_words = _FINISHED.search(text) and " ".join(words(text)[-2:]) not in WORDS["half_said"]
        odds = self._odds_of_more(result) if whole_words and text == written else 0
        cut_off = not whole_words or odds > _CUT_OFF_ODDS
        end_frames = LINGER_FRAMES if cut_off else HANGING_FRAMES if odds > _HANGING_ODDS else END_FRAMES
        text = _OPENING.sub(lambda word: HOMOPHONES.get(word[0].lower(), word[0]), text)
        text = LONE_HOMOPHONES.get(plain(text), text)
        return Transcript(text, has_number(text) and self._doubts_number(text, result), end_frames)

    def _odds_of_more(self, decoded: Decoded) -> float:
        """Whisper ends nearly anything with a full stop. Where the voice hangs, it weighs a comma too."""
        rivals = decoded.rivals[len(decoded.tokens) - 1]
        return sum(odds for token, odds in rivals.items() if self._tokenizer.decode([token]) in _HANGING)

    def _decode(self, samples: Samples, window_s: int, wanted: Wanted) -> Decoded:
        padded = np.pad(samples, (0, window_s * RATE_HZ - len(samples)))
        encoded = self._whisper.encode(self._whisper.feature_extractor(padded, padding=0))
        if not wanted():
            raise Abandoned
        return self._decoder.decode(
            encoded, self._prompt, round(len(samples) / RATE_HZ * _TOKENS_PER_S) + _SPARE_TOKENS, wanted
        )

    def _doubts_number(self, text: str, decoded: Decoded) -> bool:
        """Whether another number, or another letter before a number, was nearly written instead.

        A token's own probability will not do, since "12" and "twelve" share it.
        """
        symbols = [self._symbol(token) for token in decoded.tokens]
        written = {*symbols, *words(alpha2digit(text, CODE, 0))}
        for symbol, then, near in zip(symbols, [*symbols[1:], ""], decoded.rivals, strict=False):
            if symbol.isdecimal() or (symbol and then.isdecimal()):
                rivals = {self._symbol(token) for token, odds in near.items() if odds > _RIVAL_ODDS} - written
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
