"""What a model computed for an earlier run, so that the next starts sooner. Any of it may be deleted."""

import contextlib
import hashlib
import os
from collections.abc import Callable
from tokenize import TokenError
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edge.models.store import folder

_FORMAT = 1
_UNREADABLE = (OSError, ValueError, EOFError, TokenError)
_MAX_BYTES = 1_000_000_000
"""Of each kind. Past it, what has gone unused for longest is deleted."""


def kept(kind: str, key: str, compute: Callable[[], NDArray[Any]]) -> Callable[[], NDArray[Any]]:
    """A function that gives the array, which takes up no memory meanwhile if it could be written."""
    path = folder() / f"{kind}-{_FORMAT}" / f"{hashlib.sha256(key.encode()).hexdigest()[:24]}.npy"

    def load() -> NDArray[Any]:
        return np.asarray(np.load(path, "r"))

    def read() -> NDArray[Any]:
        with contextlib.suppress(*_UNREADABLE):
            return load()
        return compute()

    with contextlib.suppress(*_UNREADABLE):
        load()
        with contextlib.suppress(OSError):
            os.utime(path)
        return read
    array = compute()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        size = array.nbytes
        for old in sorted(path.parent.iterdir(), key=os.path.getmtime, reverse=True):
            if (size := size + old.stat().st_size) > _MAX_BYTES:
                old.unlink()
        with (draft := path.with_suffix(f".{os.getpid()}")).open("wb") as file:
            np.save(file, array)
            file.flush()
            os.fsync(file)  # A power cut must not leave a finished name on unwritten numbers.
        draft.replace(path)
    except OSError:
        return lambda: array
    return read
