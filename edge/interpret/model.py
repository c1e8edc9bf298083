"""llama.cpp as a function from tokens to logits, which never computes a shared prefix twice."""

import ctypes
import logging
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from weakref import finalize

import llama_cpp
import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Prefix

from edge.errors import Abandoned, EdgeError
from edge.models.devices import Device, Placed, llama_has_gpu, on_best_device
from edge.models.kept import kept
from edge.models.rows import VOCABULARY, WORDS, Rows

_BATCH = 128
_LONG_PASS = 8
_ABORTED = 2
_PIECE_BYTES = 256
_SPARE_TOKENS = 160
"""Room in the cache beyond the prompt. It holds 15 s of speech and the calls for it."""


def open_gguf(path: Path, **options: Any) -> Placed[llama_cpp.Llama]:
    """With the library's own `options`, and on a GPU if one works."""

    def load(device: Device) -> llama_cpp.Llama:
        gpu = device == "cuda"
        own: dict[str, Any] = {
            "n_gpu_layers": -1 if gpu else 0,
            "op_offload": gpu,
            "offload_kqv": gpu,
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


@dataclass(frozen=True)
class Logits:
    """Each is computed when it is asked for, since a grammar allows a few dozen of the 50,000."""

    state: NDArray[np.float32]
    words: Rows

    def __getitem__(self, tokens: int | list[int]) -> Any:
        return self.words[tokens] @ self.state if isinstance(tokens, list) else self[[tokens]][0]


class LanguageModel:
    """A GGUF model, whole or with its words beside it, and one KV cache. For one thread at a time."""

    def __init__(self, path: Path, threads: int, room: int = 0) -> None:
        """The cache starts with `room` for so many tokens, and grows when it must."""
        logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL)  # It reports each abandoned pass.
        llama_cpp.llama_backend_init()
        self._path, self._threads = path, threads
        held, self._held_model, self._held_context = ExitStack(), ExitStack(), ExitStack()
        for each in (held, self._held_model, self._held_context):
            finalize(self, each.close)
        self._words = Rows(path.with_suffix(WORDS)) if path.with_suffix(WORDS).exists() else None
        vocabulary = _open(path.with_suffix(VOCABULARY) if self._words else path, held, vocab_only=True)
        self._vocabulary: Any = llama_cpp.llama_model_get_vocab(vocabulary)
        if llama_cpp.llama_vocab_type(self._vocabulary) == llama_cpp.LLAMA_VOCAB_TYPE_NONE:
            raise EdgeError(f"{path} needs {path.stem}{WORDS} and {path.stem}{VOCABULARY} beside it.")
        self._batch = llama_cpp.llama_batch_init(_BATCH, self._words.width if self._words else 0, 1)
        held.callback(llama_cpp.llama_batch_free, self._batch)
        self.gpu_fault = on_best_device(partial(self._load, room), llama_has_gpu()).fault
        self._identity = f"{llama_cpp.__version__} {self.device} {path.resolve()} {path.stat().st_mtime_ns}"

    def encode(self, text: str, special: bool = False) -> list[int]:
        """Control tokens are read only if `special`."""
        data = text.encode()
        tokens = (llama_cpp.llama_token * len(data))()
        count = llama_cpp.llama_tokenize(self._vocabulary, data, len(data), tokens, len(data), False, special)
        return list(tokens[:count])

    def decode(self, tokens: Sequence[int]) -> str:
        """The inverse of `encode`."""
        piece, text = ctypes.create_string_buffer(_PIECE_BYTES), b""
        for token in tokens:
            size = llama_cpp.llama_token_to_piece(self._vocabulary, token, piece, len(piece), 0, False)
            text += piece.raw[:size]
        return text.decode()

    def state_of(self, lead: list[int], part: list[int]) -> Part:
        """A part of a prompt as it reads after `lead` alone. It is kept on disk for the next run."""

        def compute() -> NDArray[np.uint8]:
            if self._joined:  # Those parts were read apart. What a pass left in the cache can be built on.
                self.join([])
            self.logits(lead + part, [len(lead) + len(part) - 1])
            llama_cpp.llama_memory_seq_cp(self._memory, 0, 1, len(lead), -1)
            data = (ctypes.c_uint8 * llama_cpp.llama_state_seq_get_size(self._context, 1))()
            llama_cpp.llama_state_seq_get_data(self._context, data, len(data), 1)
            llama_cpp.llama_memory_seq_rm(self._memory, 1, -1, -1)
            return np.ctypeslib.as_array(data)

        return Part(part, len(lead), kept("prompts", f"{self._identity} {lead} {part}", compute))

    def join(self, parts: Sequence[Part]) -> None:
        """Makes the cache hold these parts one after another, which takes no pass of the model."""
        states = [part.state() for part in parts]
        self._make_room(sum(len(part.tokens) for part in parts) + _SPARE_TOKENS)
        llama_cpp.llama_memory_clear(self._memory, False)
        self._joined, self._cached = parts, list[int]()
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
    ) -> list[Logits | NDArray[np.float32]]:
        """What follows each of the `wanted` positions, which ascend. Raises `Abandoned` unless `needed`."""
        if self._make_room(len(tokens)):
            self.join(self._joined)
        kept = min(Prefix.similarity(self._cached, tokens), wanted[0])
        llama_cpp.llama_memory_seq_rm(self._memory, 0, kept, -1)
        self._cached = tokens[:kept]
        rows: list[Logits | NDArray[np.float32]] = []
        for first in range(kept, len(tokens), _BATCH):
            chunk = tokens[first : first + _BATCH]
            told = [position - first for position in wanted if first <= position < first + len(chunk)]
            self._read(chunk, told, needed)
            rows += map(self._row, told)
        return rows

    def _load(self, room: int, device: Device) -> None:
        self._held_context.close()  # What a try on the GPU left behind.
        self._held_model.close()
        self._model = _open(self._path, self._held_model, device == "cuda")
        self.device, self._room = device, 0
        self._make_room(room + _SPARE_TOKENS)
        self.join([])
        if device == "cuda":
            self.logits([0], [0])

    def _make_room(self, tokens: int) -> bool:
        """True if that took a new cache, which is empty."""
        if tokens <= self._room:
            return False
        options, gpu = llama_cpp.llama_context_default_params(), self.device == "cuda"
        options.n_ctx, options.n_batch, options.n_ubatch = tokens, _BATCH, _BATCH
        options.n_seq_max, options.kv_unified = 2, True  # Joining parts of a prompt takes a second sequence.
        options.n_threads = options.n_threads_batch = self._threads
        # On a CPU, flash attention makes a batch a quarter slower.
        options.op_offload = options.offload_kqv = options.flash_attn_type = gpu
        options.embeddings = bool(self._words)
        self._room = 0
        self._held_context.close()
        if not (context := llama_cpp.llama_init_from_model(self._model, options)):
            raise EdgeError(f"There is not enough memory to run {self._path}.")
        self._held_context.callback(llama_cpp.llama_free, context)
        self._context, self._memory = context, llama_cpp.llama_get_memory(context)
        self._room = llama_cpp.llama_n_ctx(context)
        return True

    def _read(self, tokens: list[int], told: list[int], needed: Callable[[], bool]) -> None:
        batch = self._batch
        batch.n_tokens = len(tokens)
        inputs = self._words[tokens] if self._words else np.array(tokens, np.int32)
        ctypes.memmove(batch.embd or batch.token, inputs.ctypes.data, inputs.nbytes)
        for index in range(len(tokens)):
            batch.pos[index], batch.n_seq_id[index], batch.seq_id[index][0] = len(self._cached) + index, 1, 0
            batch.logits[index] = bool(self._words) or index in told
        # Asking takes a few milliseconds a pass, which only a long one is worth.
        abort = llama_cpp.ggml_abort_callback(*[lambda _: not needed()] * (len(tokens) >= _LONG_PASS))
        llama_cpp.llama_set_abort_callback(self._context, abort, None)
        status = llama_cpp.llama_decode(self._context, batch)
        llama_cpp.llama_set_abort_callback(self._context, llama_cpp.ggml_abort_callback(), None)
        if status == _ABORTED:
            raise Abandoned
        if status:
            raise RuntimeError(f"llama_decode returned {status}")
        self._cached += tokens

    def _row(self, index: int) -> Logits | NDArray[np.float32]:
        if self._words:
            state = llama_cpp.llama_get_embeddings_ith(self._context, index)
            return Logits(np.ctypeslib.as_array(state, (self._words.width,)).copy(), self._words)
        row = llama_cpp.llama_get_logits_ith(self._context, index)
        return np.ctypeslib.as_array(row, (llama_cpp.llama_vocab_n_tokens(self._vocabulary),)).copy()


def _open(path: Path, held: ExitStack, gpu: bool = False, vocab_only: bool = False) -> Any:
    options = llama_cpp.llama_model_default_params()
    options.n_gpu_layers, options.vocab_only = -1 if gpu else 0, vocab_only
    options.load_mode = llama_cpp.LLAMA_LOAD_MODE_NONE  # Mapped and repacked, weights are held twice.
    if not (model := llama_cpp.llama_model_load_from_file(bytes(path), options)):
        raise EdgeError(f"{path} is not a GGUF model that llama.cpp can load.")
    held.callback(llama_cpp.llama_model_free, model)
    return model
