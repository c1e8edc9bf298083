"""Hears "stop" in the sound itself, without waiting for a turn to end or to be transcribed."""

from collections import deque
from pathlib import Path

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from edge import SHIPPED
from edge.audio import FRAME, RATE_HZ, Samples
from edge.errors import EdgeError

Floats = NDArray[np.float32]

HEAD = SHIPPED / "models" / "stop" / "head.safetensors"
FORMAT = "1"
"""Raise it when the features or the head's layers change."""
WINDOW = RATE_HZ
"""Samples that the encoder sees at once."""
SPAN = 5
"""Steps of 40 ms that the head reads together."""

_HOP_FRAMES = 3
# The closing "p" is near silence, so the word can be told from "start" only after its sound has faded.
_TAIL_FRAMES = 4
# Silero misses some short words altogether, so a sound 10 dB above the room is looked at too.
_RISE = 10.0
_FAINT = 1e-5
"""Power (-50 dBFS) below which a rise is only the room's own unevenness."""


class Encoder:
    """whisper-tiny's encoder, on one thread."""

    def __init__(self, whisper: Path) -> None:
        self._model = ctranslate2.models.Whisper(str(whisper), compute_type="int8", intra_threads=1)
        self._mel = FeatureExtractor()

    def encode(self, window: Samples) -> Floats:
        """`WINDOW` samples as 25 steps of 384 features."""
        # Every window is brought to one level, so that the microphone's gain does not matter.
        mel = self._mel(window * (0.5 / max(float(np.abs(window).max()), 1e-3)), padding=0)
        view = ctranslate2.StorageView.from_array(np.ascontiguousarray(mel[None], np.float32))
        steps = np.array(self._model.encode(view, to_cpu=True), np.float32)[0]
        return np.asarray((steps[::2] + steps[1::2]) / 2, np.float32)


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
        """Above zero if the window holds the word."""
        padded = np.pad(self._layer("narrow", steps).clip(0), ((SPAN // 2, SPAN // 2), (0, 0)))
        spans = np.lib.stride_tricks.sliding_window_view(padded, SPAN, axis=0).reshape(len(steps), -1)
        return float(self._layer("score", self._layer("span", spans).clip(0)).max())

    def _layer(self, name: str, steps: Floats) -> Floats:
        return np.asarray(steps @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"])


class StopDetector:
    """Looks at the last second of sound every 96 ms, but only during speech or a sudden sound."""

    def __init__(self, whisper: Path) -> None:
        self._encoder = Encoder(whisper)
        self._head = Head()
        self._window = np.zeros(WINDOW, np.float32)
        self._powers = deque([0.0], maxlen=WINDOW // FRAME)
        self._open_frames = 0
        self._wait_frames = 0
        self._encoder.encode(self._window)  # The first call is slow, and must not be the one that matters.

    def hears_stop(self, frame: Samples, speech: bool) -> bool:
        """Takes every frame with the Vad's verdict on it. True once for each "stop"."""
        self._window = np.concatenate([self._window[len(frame) :], frame])
        power = float(frame.var())
        self._powers.append(power)
        sudden = power > max(_FAINT, _RISE * sorted(self._powers)[len(self._powers) // 4])
        self._open_frames = _TAIL_FRAMES + 1 if speech or sudden else max(self._open_frames - 1, 0)
        self._wait_frames = max(self._wait_frames - 1, 0)
        if self._wait_frames or not self._open_frames:
            return False
        heard = self._head.score(self._encoder.encode(self._window)) > 0
        # A word that was heard has to leave the window before the next look.
        self._wait_frames = WINDOW // FRAME if heard else _HOP_FRAMES
        return heard
