"""A model that marks where a passage answers a question. It cannot write, so it cannot invent."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import llama_cpp
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from edge.errors import EdgeError

_MAX_TOKENS = 192


class Span(NamedTuple):
    """Words of a passage."""

    text: str
    margin: float
    """The log of how much likelier this is the answer than that there is none."""


class Reader:
    """An extractive model, trained on SQuAD 2.0, in the folder that `edge.models.roberta` writes."""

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
        self._context, self._words, self._head = context, folder / "words.f16", np.load(folder / "head.npy")
        self._width = self._head.shape[1] - 1
        self._batch = llama_cpp.llama_batch_init(_MAX_TOKENS, self._width, 1)
        for at in range(_MAX_TOKENS):
            self._batch.pos[at], self._batch.logits[at] = at, True
            self._batch.n_seq_id[at], self._batch.seq_id[at][0] = 1, 0
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)

    def read(self, question: str, sentences: Sequence[str]) -> list[Span]:
        """The likeliest answer in each sentence of a passage. What does not fit the window has none."""
        passage = " ".join(sentences)
        tokens = self._tokenizer.encode(question, passage)
        starts, ends = self._logits(tokens.ids)
        offsets, in_passage = np.array(tokens.offsets), np.array([part == 1 for part in tokens.sequence_ids])
        spans, begin = [], 0
        for sentence in sentences:
            inside = np.flatnonzero(
                in_passage & (begin <= offsets[:, 0]) & (offsets[:, 0] < begin + len(sentence))
            )
            begin += len(sentence) + 1
            if not inside.size:
                spans.append(Span("", -np.inf))
                continue
            scores = starts[inside, None] + ends[None, inside]
            scores[inside[:, None] > inside[None, :]] = -np.inf
            first, last = (inside[at] for at in np.unravel_index(scores.argmax(), scores.shape))
            margin = float(scores.max() - starts[0] - ends[0])
            spans.append(Span(passage[offsets[first, 0] : offsets[last, 1]], margin))
        return spans

    def _logits(self, ids: list[int]) -> NDArray[np.float32]:
        shape = (len(ids), self._width)
        inputs = np.ctypeslib.as_array(self._batch.embd, shape)
        with self._words.open("rb", buffering=0) as file:
            for row, token in zip(inputs, ids, strict=True):
                file.seek(token * self._width * 2)
                row[:] = np.frombuffer(file.read(self._width * 2), np.float16)
        self._batch.n_tokens = len(ids)
        if status := llama_cpp.llama_encode(self._context, self._batch):
            raise RuntimeError(f"llama_encode returned {status}")
        outputs = np.ctypeslib.as_array(llama_cpp.llama_get_embeddings(self._context), shape)
        return np.asarray(self._head[:, :-1] @ outputs.T + self._head[:, -1:], np.float32)
