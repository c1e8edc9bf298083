"""Lets each page catch up at its own pace, with nothing queued for it."""

from itertools import takewhile
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Journal(Generic[K, V]):
    """The latest value of each key, in the order of their last change."""

    def __init__(self, keep: int | None = None) -> None:
        """With `keep`, only so many keys are remembered."""
        self.version = 0
        self._keep = keep
        self._entries: dict[K, tuple[int, V]] = {}

    def put(self, key: K, value: V) -> None:
        """Raises the version."""
        self.version += 1
        self._entries.pop(key, None)
        self._entries[key] = self.version, value
        if self._keep and len(self._entries) > self._keep:
            del self._entries[next(iter(self._entries))]

    def since(self, version: int) -> dict[K, V]:
        """What has changed after a version, oldest first."""
        newer = list(takewhile(lambda entry: entry[1][0] > version, reversed(self._entries.items())))
        return {key: value for key, (_, value) in reversed(newer)}
