"""What a model computed for an earlier run, so that the next starts sooner. Any of it may be deleted."""

import contextlib
import hashlib
import os
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edge.models.store import folder

_FORMAT = 1
_MAX_BYTES = 1_000_000_000
"""Of each kind. Past it, what has gone unused for longest is deleted."""


def kept(kind: str, key: str, compute: Callable[[], NDArray[Any]]) -> Callable[[], NDArray[Any]]:
    """A function that gives the array, which takes up no memory meanwhile if it could be written."""
    path = folder() / f"{kind}-{_FORMAT}" / f"{hashlib.sha256(key.encode()).hexdigest()[:24]}.npy"

    def read() -> NDArray[Any]:
        try:
            return np.asarray(np.load(path, "r"))
        except (OSError, ValueError, EOFError):
            return compute()

    with contextlib.suppress(OSError, ValueError, EOFError):
        np.load(path, "r")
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
        np.save(draft := path.with_suffix(f".{os.getpid()}.npy"), array)
        draft.replace(path)
    except OSError:
        return lambda: array
    return read
