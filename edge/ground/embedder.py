"""Sentence embeddings. They raise doubts and suggest questions, and never choose a move."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from edge.models.kept import kept

Vectors = NDArray[np.float32]

_MAX_TOKENS = 64
_KEPT_FROM = 40
"""Fewer texts than this are embedded in a tenth of a second."""


class Embedder:
    """A sentence-transformers model in ONNX, on one thread."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.enable_cpu_mem_arena = 1, False
        self._session = onnxruntime.InferenceSession(
            folder / "model_quantized.onnx", options, ["CPUExecutionProvider"]
        )
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        self.vector = lru_cache(2048)(self._vector)

    def is_word(self, word: str) -> bool:
        """Whether a word is common enough to have a token of its own, and so is no misspelling."""
        return self._tokenizer.token_to_id(word) is not None

    def vectors(self, texts: Sequence[str]) -> Vectors:
        """One row of length 1 for each text, so that a product is a cosine."""
        return np.array([self.vector(text) for text in texts], np.float32)

    def kept_vectors(self, texts: Sequence[str]) -> Vectors:
        """`vectors`, kept on disk for the next run."""
        if len(texts) < _KEPT_FROM:
            return self.vectors(texts)
        key = f"{self._folder} {list(texts)}"
        return np.array(kept("vectors", key, lambda: np.array([self._vector(text) for text in texts]))())

    def _vector(self, text: str) -> Vectors:
        ids = np.array([self._tokenizer.encode(text).ids])
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)
