"""Hears "stop" in the sound itself, without waiting for a turn to end or to be transcribed."""

from collections import deque
from functools import cache
from pathlib import Path

import ctranslate2
import msgspec
import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from edge import SHIPPED
from edge.audio import FRAME, RATE_HZ, Samples
from edge.ear.bundled import feature_extractor
from edge.errors import EdgeError
from edge.language.lexicon import CODE, WORDS

Floats = NDArray[np.float32]

HEAD = SHIPPED / "models" / "stop" / "head.safetensors"
FORMAT = "1"
"""Raise it when the features or the head's layers change."""
WINDOW = RATE_HZ
"""Samples that the encoder sees at once."""
SPAN = 5
"""Steps of 40 ms that the head reads together."""

# The head alone finds the word in some running speech, so below a sure score the decoder has a say.
_ENOUGH, _SURE = -3.0, 4.0
_ENOUGH_ALONE = -1.5
"""Over a reply the decoder reads the robot's words, so the head decides alone and needs more."""
_PROMPT = ["<|startoftranscript|>", f"<|{CODE}|>", "<|transcribe|>", "<|notimestamps|>"]
_WORD = RATE_HZ * 6 // 10
_HOP_FRAMES = 3
# The closing "p" is near silence, so the word can be told from "start" only after its sound has faded.
_TAIL_FRAMES = 4
# Silero misses some short words altogether, so a sound 10 dB above the room is looked at too.
_RISE = 10.0
_FAINT = 1e-5
"""Power (-50 dBFS) below which a rise is only the room's own unevenness."""


class Whisper:
    """whisper-tiny, on one thread."""

    def __init__(self, whisper: Path) -> None:
        self._model = ctranslate2.models.Whisper(str(whisper), compute_type="int8", intra_threads=1)
        self._mel = feature_extractor()
        # The word is one token, and a tokenizer takes as long to load as the model. "Ġ" stands for a space.
        tokens = msgspec.json.decode((whisper / "vocabulary.json").read_bytes())
        self._stops = [tokens.index(f"Ġ{each}") for word in WORDS["stop"] for each in (word, word.title())]

    def encode(self, window: Samples) -> Floats:
        """`WINDOW` samples as 25 steps of 384 features."""
        steps = np.array(self._model.encode(self._features(window), to_cpu=True), np.float32)[0]
        return np.asarray((steps[::2] + steps[1::2]) / 2, np.float32)

    def doubt(self, window: Samples) -> float:
        """Minus the log probability that the decoder reads "stop" at the end of a window."""
        sound = np.pad(window[-_WORD:], (0, 3 * RATE_HZ - _WORD))  # With less silence it only stammers.
        (result,) = self._model.generate(
            self._features(sound),
            [_PROMPT],
            beam_size=1,
            max_length=len(_PROMPT) + 1,
            return_logits_vocab=True,
        )
        rows = (np.array(row).ravel() for row in result.logits[0])
        return min(float(np.logaddexp.reduce(row) - np.logaddexp.reduce(row[self._stops])) for row in rows)

    def _features(self, sound: Samples) -> ctranslate2.StorageView:
        # Every window is brought to one level, so that the microphone's gain does not matter.
        mel = self._mel(sound * (0.5 / max(float(np.abs(sound).max()), 1e-3)), padding=0)
        return ctranslate2.StorageView.from_array(np.ascontiguousarray(mel[None], np.float32))


@cache
def _shared(path: Path) -> Whisper:
    whisper = Whisper(path)
    whisper.doubt(np.zeros(WINDOW, np.float32))  # The first call is slow, and must not be one that matters.
    return whisper


class Head:
    """Scores every step and keeps the best, so the words around "stop" do not dilute it."""

    def __init__(self, path: Path = HEAD) -> None:
        remedy = "Reinstall edge, or remake it with `edge train stop`."
        try:
            with safe_open(path, "numpy") as file:
                found = (file.metadata() or {}).get("format")
                self._weights = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        except (OSError, SafetensorError) as error:
            raise EdgeError(f"Cannot read the stop detector at {path}: {error}. {remedy}") from error
        if found != FORMAT:
            raise EdgeError(f"The stop detector at {path} has format {found}, not {FORMAT}. {remedy}")

    def score(self, steps: Floats) -> float:
        """The log odds that the window holds the word."""
        padded = np.pad(self._layer("narrow", steps).clip(0), ((SPAN // 2, SPAN // 2), (0, 0)))
        spans = np.lib.stride_tricks.sliding_window_view(padded, SPAN, axis=0).reshape(len(steps), -1)
        return float(self._layer("score", self._layer("span", spans).clip(0)).max())

    def _layer(self, name: str, steps: Floats) -> Floats:
        return np.asarray(steps @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"])


class StopDetector:
    """Looks at the last second of sound every 96 ms, but only during speech or a sudden sound."""

    def __init__(self, whisper: Path) -> None:
        self._whisper = _shared(whisper)
        self._head = Head()
        self._frames = deque([np.zeros(WINDOW, np.float32)], maxlen=WINDOW // FRAME + 1)
        self._powers = deque([0.0], maxlen=WINDOW // FRAME)
        self._open_frames = 0
        self._wait_frames = 0

    def hears_stop(
        self, frame: Samples, speech: bool, over_reply: bool = False, listening: bool = True
    ) -> bool:
        """Takes every frame with the Vad's verdict on it. True once for each "stop"."""
        self._frames.append(frame)
        power = float(frame @ frame) / FRAME - (float(frame.sum()) / FRAME) ** 2  # `var` costs far more.
        self._powers.append(power)
        sudden = power > max(_FAINT, _RISE * sorted(self._powers)[len(self._powers) // 4])
        self._open_frames = _TAIL_FRAMES + 1 if speech or sudden else max(self._open_frames - 1, 0)
        self._wait_frames = max(self._wait_frames - 1, 0)
        if self._wait_frames or not (self._open_frames and listening):
            return False
        window = np.concatenate(self._frames)[-WINDOW:]
        score = self._head.score(self._whisper.encode(window))
        if _ENOUGH < score < _SURE and not over_reply:
            score -= self._whisper.doubt(window)
        heard = score > (_ENOUGH_ALONE if over_reply else _ENOUGH)
        # A word that was heard has to leave the window before the next look.
        self._wait_frames = WINDOW // FRAME if heard else _HOP_FRAMES
        return heard
