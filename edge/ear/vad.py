"""Silero VAD, a frame at a time."""

import numpy as np
from faster_whisper.vad import get_vad_model

from edge.audio import FRAME, Samples

_CONTEXT = 64
# Speech starts above one probability and lasts until it falls below the other, as Silero advises.
_START, _END = 0.5, 0.35


class Vad:
    """Keeps the model's state between frames, which faster-whisper's own wrapper does not."""

    def __init__(self) -> None:
        self._session = get_vad_model().session
        self._input = np.zeros((1, _CONTEXT + FRAME), np.float32)
        self._h = self._c = np.zeros((1, 1, 128), np.float32)
        self._speaking = False

    def is_speech(self, frame: Samples) -> bool:
        """Whether someone speaks in the next `FRAME` samples."""
        self._input[0] = np.concatenate([self._input[0, -_CONTEXT:], frame])
        out, self._h, self._c = self._session.run(None, {"input": self._input, "h": self._h, "c": self._c})
        self._speaking = bool(out.item() > (_END if self._speaking else _START))
        return self._speaking
