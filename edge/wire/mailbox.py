"""Hands work from other threads to a thread that sleeps on sockets."""

import os
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from typing import TypeVar

T = TypeVar("T")

_BATCH = 64
"""Calls made before the owner's sockets get their turn."""


class Mailbox:
    """A queue of calls, with a file descriptor that is readable while any wait."""

    def __init__(self) -> None:
        self.fd = os.eventfd(0, os.EFD_NONBLOCK)
        self._calls: deque[Callable[[], object]] = deque()

    def __len__(self) -> int:
        return len(self._calls)

    def post(self, call: Callable[[], object]) -> None:
        """From any thread."""
        self._calls.append(call)
        os.eventfd_write(self.fd, 1)

    def submit(self, pool: Executor, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Does `work` in a pool, and `then` on the owner's thread, where an error in it is raised too."""
        pool.submit(work).add_done_callback(lambda future: self.post(lambda: then(future.result())))

    def run(self) -> None:
        """Makes some waiting calls, on the owner's thread."""
        try:
            os.eventfd_read(self.fd)
        except BlockingIOError:
            return
        for _ in range(min(len(self._calls), _BATCH)):
            self._calls.popleft()()
        if self._calls:
            os.eventfd_write(self.fd, 1)
