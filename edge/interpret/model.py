"""llama.cpp as a function from tokens to logits, which never computes a shared prefix twice."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import llama_cpp
import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Prefix

from edge.errors import EdgeError
from edge.models.devices import Device, Placed, on_best_device

_BATCH = 128


def open_gguf(path: Path, **options: Any) -> Placed[llama_cpp.Llama]:
    """With the library's own `options`, and on a GPU if one works."""
    logging.getLogger("llama-cpp-python").disabled = True

    def load(device: Device) -> llama_cpp.Llama:
        gpu = device == "cuda"
        offload = {"n_gpu_layers": -1 if gpu else 0, "op_offload": gpu, "offload_kqv": gpu}
        llama = llama_cpp.Llama(
            str(path), n_batch=_BATCH, flash_attn=True, verbose=False, **offload, **options
        )
        if gpu:
            llama.eval([0])
            llama.reset()
        return llama

    try:
        return on_best_device(load, bool(llama_cpp.llama_supports_gpu_offload()))
    except ValueError as error:
        raise EdgeError(f"{path} is not a GGUF model that llama.cpp can load.") from error


class LanguageModel:
    """A GGUF model with one KV cache. For one thread at a time."""

    def __init__(self, path: Path, threads: int, context: int) -> None:
        placed = open_gguf(path, n_ctx=context, n_threads=threads, n_threads_batch=threads)
        self._llama, self.device = placed.model, placed.device
        self._memory = llama_cpp.llama_get_memory(self._llama.ctx)
        self._batch = llama_cpp.llama_batch_init(_BATCH, 0, 1)
        self._cached: list[int] = []
        self._vocabulary = self._llama.n_vocab()

    def encode(self, text: str, special: bool = False) -> list[int]:
        """Control tokens are read only if `special`."""
        return self._llama.tokenize(text.encode(), add_bos=False, special=special)

    def decode(self, tokens: Sequence[int]) -> str:
        """The inverse of `encode`."""
        return self._llama.detokenize(list(tokens)).decode()

    def logits(self, tokens: list[int], wanted: Sequence[int]) -> list[NDArray[np.float32]]:
        """What follows each of the `wanted` positions, which ascend."""
        kept = min(Prefix.similarity(self._cached, tokens), wanted[0])
        llama_cpp.llama_memory_seq_rm(self._memory, 0, kept, -1)
        self._cached = tokens[:kept]
        batch, rows = self._batch, []
        for first in range(kept, len(tokens), _BATCH):
            chunk = tokens[first : first + _BATCH]
            batch.n_tokens = len(chunk)
            for index, token in enumerate(chunk):
                batch.token[index], batch.pos[index] = token, first + index
                batch.n_seq_id[index], batch.seq_id[index][0] = 1, 0
                batch.logits[index] = first + index in wanted
            if status := llama_cpp.llama_decode(self._llama.ctx, batch):
                raise RuntimeError(f"llama_decode returned {status}")
            self._cached += chunk
            for position in wanted:
                if first <= position < first + len(chunk):
                    row = llama_cpp.llama_get_logits_ith(self._llama.ctx, position - first)
                    rows.append(np.ctypeslib.as_array(row, (self._vocabulary,)).copy())
        return rows
