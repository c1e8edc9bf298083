"""A model that judges whether a passage answers a question. It cannot write, so it cannot invent."""

import logging
from pathlib import Path

import llama_cpp
import numpy as np
from tokenizers import Tokenizer

from edge.errors import EdgeError
from edge.models.rows import Rows

_MAX_TOKENS = 128


class Reader:
    """A cross-encoder, trained on QNLI, in the folder that `edge.models.electra` writes."""

    def __init__(self, folder: Path, threads: int) -> None:
        logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL)
        llama_cpp.llama_backend_init()
        loading, running = llama_cpp.llama_model_default_params(), llama_cpp.llama_context_default_params()
        loading.load_mode = llama_cpp.LLAMA_LOAD_MODE_NONE  # Mapped and repacked, they are held twice.
        loading.n_gpu_layers = 0
        running.n_ctx = running.n_batch = running.n_ubatch = _MAX_TOKENS
        running.n_threads = running.n_threads_batch = threads
        running.embeddings, running.pooling_type = True, llama_cpp.LLAMA_POOLING_TYPE_NONE
        model = llama_cpp.llama_model_load_from_file(bytes(folder / "encoder.gguf"), loading)
        if not (context := model and llama_cpp.llama_init_from_model(model, running)):
            raise EdgeError(f"The model in {folder} is damaged. Remove it, and run `edge models fetch`.")
        self._context, self._words = context, Rows(folder / "words.npy")
        with np.load(folder / "head.npz") as head:
            self._inner, self._outer, self._second = head["inner"], head["outer"], head["second"]
        self._width = self._words.width
        self._batch = llama_cpp.llama_batch_init(_MAX_TOKENS, self._width, 1)
        for at in range(_MAX_TOKENS):
            self._batch.pos[at], self._batch.logits[at] = at, True
            self._batch.n_seq_id[at], self._batch.seq_id[at][0] = 1, 0
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)

    def log_odds(self, question: str, passage: str) -> float:
        """That the passage holds the answer. What does not fit the window is not read."""
        tokens = self._tokenizer.encode(question, passage)
        inputs = np.ctypeslib.as_array(self._batch.embd, (len(tokens), self._width))
        inputs[:] = self._words[tokens.ids] + np.outer(tokens.type_ids, self._second)
        self._batch.n_tokens = len(tokens)
        if status := llama_cpp.llama_encode(self._context, self._batch):
            raise RuntimeError(f"llama_encode returned {status}")
        first = np.ctypeslib.as_array(llama_cpp.llama_get_embeddings(self._context), (self._width,))
        inner = (self._inner * np.append(first, np.float32(1))).sum(axis=1)  # BLAS would wake its threads.
        gelu = inner / 2 * (1 + np.tanh(np.sqrt(2 / np.pi) * (inner + 0.044715 * inner**3)))
        return float(self._outer @ np.append(gelu, 1))
