"""Piper, held to one thread so that it leaves the other cores to the next command."""

import json
from collections.abc import Iterator
from pathlib import Path

import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

from edge.audio import Samples, resample
from edge.errors import EdgeError

_CHARACTER_S, _LEAD_S = 0.075, 0.7


def spoken_s(text: str) -> float:
    """About how long a reply takes to say, which is not known yet when it begins."""
    return _LEAD_S + _CHARACTER_S * len(text)


class Voice:
    """A Piper voice: an `.onnx` file with its `.onnx.json` beside it."""

    def __init__(self, path: Path, steady: bool = False) -> None:
        """A `steady` voice says the same text the same way each time, at some cost in life."""
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False  # So that Whisper can use the same scratch memory.
        # Optimising triples the time to load, gains no speed, and would widen the 16-bit weights for good.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        try:
            config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
            session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
        except Exception as error:  # ONNX Runtime's errors share no base class.
            raise EdgeError(f"{path} is not a Piper voice with its .onnx.json beside it: {error}") from error
        if steady:
            config.noise_scale = config.noise_w_scale = 0.0
        self._piper = PiperVoice(session, config)

    def say(self, text: str, pace: float = 1.0) -> Iterator[Samples]:
        """The sound of each sentence, as soon as it is ready."""
        for chunk in self._piper.synthesize(text, SynthesisConfig(length_scale=1 / pace)):
            yield resample(chunk.audio_float_array, chunk.sample_rate)
