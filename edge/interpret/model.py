"""llama.cpp as a function from tokens to logits, which never computes a shared prefix twice."""

import ctypes
import logging
import weakref
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import llama_cpp
import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Prefix

from edge.errors import Abandoned, EdgeError
from edge.models.devices import Device, Placed, llama_has_gpu, on_best_device
from edge.models.kept import kept

_BATCH = 128
_LONG_PASS = 8
_ABORTED = 2


def open_gguf(path: Path, **options: Any) -> Placed[llama_cpp.Llama]:
    """With the library's own `options`, and on a GPU if one works."""

    def load(device: Device) -> llama_cpp.Llama:
        gpu = device == "cuda"
        # On a CPU, flash attention makes a batch a quarter slower.
        own: dict[str, Any] = {
            "n_gpu_layers": -1 if gpu else 0,
            "op_offload": gpu,
            "offload_kqv": gpu,
            "flash_attn": gpu,
        } | options
        llama = llama_cpp.Llama(str(path), n_batch=_BATCH, verbose=False, **own)
        if gpu:
            llama.eval([0])
        return llama

    try:
        return on_best_device(load, llama_has_gpu())
    except ValueError as error:
        raise EdgeError(f"{path} is not a GGUF model that llama.cpp can load.") from error
    finally:
        logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL)  # It reports each abandoned pass.


class Part(NamedTuple):
    """Some tokens of a prompt, the position that they were read at, and their cache."""

    tokens: list[int]
    first: int
    state: Callable[[], NDArray[np.uint8]]


class LanguageModel:
    """A GGUF model with one KV cache. For one thread at a time."""

    def __init__(self, path: Path, threads: int, context: int) -> None:
        placed = open_gguf(path, n_ctx=_BATCH, n_threads=threads, n_threads_batch=threads)
        self._llama, self.device = placed.model, placed.device
        # The library's own context has one sequence, and joining parts of a prompt takes a second.
        options = self._llama.context_params
        options.n_ctx, options.n_seq_max, options.kv_unified = context, 2, True
        self._context = llama_cpp.llama_init_from_model(self._llama.model, options)
        if not self._context:
            raise EdgeError(f"There is not enough memory to run {path}.")
        weakref.finalize(self, llama_cpp.llama_free, self._context)
        self._memory = llama_cpp.llama_get_memory(self._context)
        self._identity = (
            f"{llama_cpp.__version__} {options.flash_attn_type} {path.resolve()} {path.stat().st_mtime_ns}"
        )
        self._batch = llama_cpp.llama_batch_init(_BATCH, 0, 1)
        self._cached: list[int] = []
        self._vocabulary = self._llama.n_vocab()

    def encode(self, text: str, special: bool = False) -> list[int]:
        """Control tokens are read only if `special`."""
        return self._llama.tokenize(text.encode(), add_bos=False, special=special)

    def decode(self, tokens: Sequence[int]) -> str:
        """The inverse of `encode`."""
        return self._llama.detokenize(list(tokens)).decode()

    def state_of(self, lead: list[int], part: list[int]) -> Part:
        """A part of a prompt as it reads after `lead` alone. It is kept on disk for the next run."""

        def compute() -> NDArray[np.uint8]:
            self.join([])
            self.logits(lead + part, [len(lead) + len(part) - 1])
            llama_cpp.llama_memory_seq_rm(self._memory, 0, 0, len(lead))
            data = (ctypes.c_uint8 * llama_cpp.llama_state_seq_get_size(self._context, 0))()
            llama_cpp.llama_state_seq_get_data(self._context, data, len(data), 0)
            self.join([])
            return np.ctypeslib.as_array(data)

        return Part(part, len(lead), kept("prompts", f"{self._identity} {lead} {part}", compute))

    def join(self, parts: Sequence[Part]) -> None:
        """Makes the cache hold these parts one after another, which takes no pass of the model."""
        states = [part.state() for part in parts]
        llama_cpp.llama_memory_clear(self._memory, False)
        self._cached = []
        for (tokens, first, _), state in zip(parts, states, strict=True):
            data = state.ctypes.data_as(ctypes.POINTER(ctypes.c_uint8))
            if not llama_cpp.llama_state_seq_set_data(self._context, data, len(state), 1):
                return  # A damaged one is read afresh by the next pass.
            llama_cpp.llama_memory_seq_add(self._memory, 1, -1, -1, len(self._cached) - first)
            llama_cpp.llama_memory_seq_cp(self._memory, 1, 0, -1, -1)
            llama_cpp.llama_memory_seq_rm(self._memory, 1, -1, -1)
            self._cached += tokens

    def logits(
        self, tokens: list[int], wanted: Sequence[int], needed: Callable[[], bool] = lambda: True
    ) -> list[NDArray[np.float32]]:
        """What follows each of the `wanted` positions, which ascend. Raises `Abandoned` unless `needed`."""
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
            # Asking takes a few milliseconds a pass, which only a long one is worth.
            abort = llama_cpp.ggml_abort_callback(*[lambda _: not needed()] * (len(chunk) >= _LONG_PASS))
            llama_cpp.llama_set_abort_callback(self._context, abort, None)
            status = llama_cpp.llama_decode(self._context, batch)
            llama_cpp.llama_set_abort_callback(self._context, llama_cpp.ggml_abort_callback(), None)
            if status == _ABORTED:
                raise Abandoned
            if status:
                raise RuntimeError(f"llama_decode returned {status}")
            self._cached += chunk
            for position in wanted:
                if first <= position < first + len(chunk):
                    row = llama_cpp.llama_get_logits_ith(self._context, position - first)
                    rows.append(np.ctypeslib.as_array(row, (self._vocabulary,)).copy())
        return rows
