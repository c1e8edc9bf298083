"""Silero VAD, a frame at a time."""

from collections import deque
from functools import cache

import numpy as np
import onnxruntime

from edge.audio import FRAME, RATE_HZ, Samples
from edge.ear.bundled import SILERO

_CONTEXT = 64
# Speech starts above one probability and lasts until it falls below the other, as Silero advises.
_START, _END = 0.5, 0.35
_CALM = 0.1
"""Above this probability, speech may be about to start."""
_BATCH = 8
"""Frames that may wait. A turn keeps more than this from before its start."""
_LEVEL, _SUDDEN = 1.5, 10.0
"""A frame's power, in times the room's."""
_FAINT = 1e-5
"""Power (-50 dBFS) below which a rise is only the room's own unevenness."""


@cache
def _session() -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.inter_op_num_threads = options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena, options.log_severity_level = False, 4
    return onnxruntime.InferenceSession(SILERO, options, ["CPUExecutionProvider"])


class Vad:
    """Keeps the model's state between frames, which faster-whisper's own wrapper does not.

    Frames at the room's floor are read several at a time, for a fifth of the cost. None is left out, so
    speech that is softer than the room's noise is found late, and not missed.
    """

    def __init__(self) -> None:
        self._session = _session()
        self._unread = [np.zeros(_CONTEXT, np.float32)]
        self._h = self._c = np.zeros((1, 1, 128), np.float32)
        self._powers = deque([0.0], maxlen=RATE_HZ // FRAME)
        self._chance = 0.0
        self._speaking = False
        self.sudden = False
        """Whether the last frame stood out from the room. Silero misses some short words altogether."""

    def is_speech(self, frame: Samples) -> bool:
        """Whether someone speaks in the next `FRAME` samples."""
        power = float(frame @ frame) / FRAME - (float(frame.sum()) / FRAME) ** 2  # `var` costs far more.
        self._powers.append(power)
        floor = sorted(self._powers)[len(self._powers) // 4]
        self.sudden = power > max(_FAINT, _SUDDEN * floor)
        self._unread.append(frame)
        if self._chance < _CALM and power <= _LEVEL * floor and len(self._unread) <= _BATCH:
            return False
        sound = np.concatenate(self._unread)
        self._unread = [sound[-_CONTEXT:]]
        rows = np.stack([sound[at : at + _CONTEXT + FRAME] for at in range(0, len(sound) - FRAME, FRAME)])
        chances, self._h, self._c = self._session.run(None, {"input": rows, "h": self._h, "c": self._c})
        self._chance = float(chances.max())
        self._speaking = self._chance > (_END if self._speaking else _START)
        return self._speaking
