"""Hears "stop" in the sound itself, without waiting for a turn to end or to be transcribed."""

from collections import deque
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open

from edge import SHIPPED
from edge.audio import FRAME, RATE_HZ, Samples
from edge.ear.whisper import Floats, Whisper
from edge.errors import EdgeError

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
_WORD = RATE_HZ * 6 // 10
# A weak score is passed over if a name is likely there, and "stop" is not, even with the score added.
_WEAK, _NAME_LIKELY, _STOP_UNLIKELY = 2.0, -2.5, -2.0
_NAME_LIKELY_OVER_REPLY = -1.5
"""Among two voices the decoder finds names that nobody said."""
_PLAIN = 0.2
"""With less doubt than this, the names are not worth their delay."""
_STEP = RATE_HZ // 25
_BEFORE, _AFTER = 14 * _STEP, 10 * _STEP
"""A name is read with the word before it, which may lend it an "s", as in "yes, Bobby"."""
_HOP_FRAMES = 3
# The closing "p" is near silence, so the word can be told from "start" only after its sound has faded.
_TAIL_FRAMES = 4


class Head:
    """Scores every step by itself, so the words around "stop" do not dilute it."""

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

    def scores(self, steps: Floats) -> Floats:
        """The log odds that the word is at each step."""
        padded = np.pad(self._layer("narrow", steps).clip(0), ((SPAN // 2, SPAN // 2), (0, 0)))
        spans = np.lib.stride_tricks.sliding_window_view(padded, SPAN, axis=0).reshape(len(steps), -1)
        return self._layer("score", self._layer("span", spans).clip(0)).ravel()

    def _layer(self, name: str, steps: Floats) -> Floats:
        return np.asarray(steps @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"])


class StopDetector:
    """Looks at the last second of sound every 96 ms, but only while something is to be heard."""

    def __init__(self, whisper: Whisper) -> None:
        self._whisper, self._head = whisper, Head()
        self._frames = deque([np.zeros(WINDOW, np.float32)], maxlen=WINDOW // FRAME + 1)
        self._open_frames = self._wait_frames = 0

    def hears_stop(self, frame: Samples, sounding: bool, over_reply: bool = False) -> bool:
        """Takes every frame, with whether it may hold a word. True once for each "stop"."""
        self._frames.append(frame)
        self._open_frames = _TAIL_FRAMES + 1 if sounding else max(self._open_frames - 1, 0)
        self._wait_frames = max(self._wait_frames - 1, 0)
        if self._wait_frames or not self._open_frames:
            return False
        heard = self._holds_stop(np.concatenate(self._frames)[-WINDOW:], over_reply)
        # A word that was heard has to leave the window before the next look.
        self._wait_frames = WINDOW // FRAME if heard else _HOP_FRAMES
        return heard

    def _holds_stop(self, window: Samples, over_reply: bool) -> bool:
        scores = self._head.scores(self._whisper.encode(window))
        score, peak = float(scores.max()), int(scores.argmax()) * _STEP
        if score >= _SURE or score <= (_ENOUGH_ALONE if over_reply else _ENOUGH):
            return score >= _SURE
        if not over_reply:
            doubt = self._whisper.doubt(window[-_WORD:])
            if score - doubt <= _ENOUGH or doubt < _PLAIN:
                return score - doubt > _ENOUGH
        if score >= _WEAK:
            return True
        name, stop = self._whisper.name_and_stop(window[max(peak - _BEFORE, 0) : peak + _AFTER])
        likely = _NAME_LIKELY_OVER_REPLY if over_reply else _NAME_LIKELY
        return name < likely or score + stop > _STOP_UNLIKELY
