"""Silero VAD, a frame at a time."""

from functools import cache

import numpy as np
import onnxruntime

from edge.audio import FRAME, Samples
from edge.ear.bundled import SILERO

_CONTEXT = 64
# Speech starts above one probability and lasts until it falls below the other, as Silero advises.
_START, _END = 0.5, 0.35


@cache
def _session() -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.inter_op_num_threads = options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena, options.log_severity_level = False, 4
    return onnxruntime.InferenceSession(SILERO, options, ["CPUExecutionProvider"])


class Vad:
    """Keeps the model's state between frames, which faster-whisper's own wrapper does not."""

    def __init__(self) -> None:
        self._session = _session()
        self._input = np.zeros((1, _CONTEXT + FRAME), np.float32)
        self._h = self._c = np.zeros((1, 1, 128), np.float32)
        self._speaking = False

    def is_speech(self, frame: Samples) -> bool:
        """Whether someone speaks in the next `FRAME` samples."""
        self._input[0] = np.concatenate([self._input[0, -_CONTEXT:], frame])
        out, self._h, self._c = self._session.run(None, {"input": self._input, "h": self._h, "c": self._c})
        self._speaking = bool(out.item() > (_END if self._speaking else _START))
        return self._speaking
