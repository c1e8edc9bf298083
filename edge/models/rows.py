"""A table of word embeddings that stays on disk, since a sentence needs a few of its 50,000 rows."""

import os
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from weakref import finalize

import numpy as np
from numpy.typing import NDArray

from edge.errors import EdgeError

WORDS, VOCABULARY = ".words.npy", ".vocabulary.gguf"
"""What the files beside an interpreter's `.gguf` end in."""
_REMEMBERED = 1024


class Rows:
    """A `.npy` matrix. It is read and not mapped, since Linux would map many rows around each one."""

    def __init__(self, path: Path) -> None:
        try:
            table, file = np.load(path, "r"), os.open(path, os.O_RDONLY)
        except (OSError, ValueError, EOFError) as error:
            raise EdgeError(f"{path} is damaged. Remove its folder, and run `edge models fetch`.") from error
        finalize(self, os.close, file)  # It stays open, since `edge tune` removes a model that may be in use.
        self._kind, first, self.width = table.dtype, table.offset, int(table.shape[1])
        size = self.width * self._kind.itemsize
        self._read = lru_cache(_REMEMBERED)(lambda index: os.pread(file, size, first + index * size))

    def __getitem__(self, indices: Iterable[int]) -> NDArray[np.float32]:
        rows = np.frombuffer(b"".join(map(self._read, indices)), self._kind)
        return rows.reshape(-1, self.width).astype(np.float32)
