"""Typed lines. A stop among them goes straight to the guard, from a thread that does nothing else."""

import io
import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

from edge.language.stops import stop_in
from edge.wire import local
from edge.wire.mailbox import Mailbox
from edge.wire.stops import ask_guard
from edge.world.schema import World

_KEPT_CHARACTERS = 4_000
"""Enough of a line for the runtime to see that it is too long."""


class Keyboard:
    """From a terminal each line counts at once. From a pipe each waits for the one before to be dealt with.

    The exception is a stop that arrives while robots move, which never waits.
    """

    def __init__(
        self, world: World, folder: Path, mailbox: Mailbox, send: Callable[[local.Typed], object]
    ) -> None:
        self.moving = False
        self._world, self._folder, self._mailbox, self._send = world, folder, mailbox, send
        self._input = io.TextIOWrapper(io.FileIO(0, closefd=False), "utf-8-sig", "replace")
        self._interactive = self._input.isatty()
        self._lines: deque[str] = deque()
        self._sent = self._settled = 0
        self._ended = False

    @property
    def finished(self) -> bool:
        """Whether the input has ended and all of it has been dealt with."""
        return self._ended and not self._lines and self._sent == self._settled

    def start(self) -> None:
        """Begins to read."""
        threading.Thread(target=self._read, daemon=True).start()

    def settled(self, inputs: int) -> None:
        """The runtime has dealt with this many lines."""
        self._settled = inputs
        self._feed()

    def _read(self) -> None:
        for line in filter(None, map(str.strip, self._input)):
            stopped_s = self._stop(line) if self._interactive or self.moving else None
            self._mailbox.post(partial(self._take, line, stopped_s))
        self._mailbox.post(partial(setattr, self, "_ended", True))

    def _take(self, line: str, stopped_s: float | None) -> None:
        if stopped_s is None:
            self._lines.append(line)
            self._feed()
        else:
            self._lines.clear()  # They were typed before the stop, so it voids them.
            self._pass_on(line, stopped_s)

    def _feed(self) -> None:
        while self._lines and (self._interactive or self._sent == self._settled):
            line = self._lines.popleft()
            self._pass_on(line, self._stop(line) or time.monotonic())

    def _stop(self, line: str) -> float | None:
        """Stops the robots if the line asks for it, and then returns when that began."""
        if not (stop := stop_in(line, self._world)):
            return None
        begun_s = time.monotonic()
        ask_guard(self._folder, local.Stop("typed", latch=stop == "latch"))
        return begun_s

    def _pass_on(self, line: str, begun_s: float) -> None:
        self._sent += 1
        self._send(local.Typed(line[:_KEPT_CHARACTERS], begun_s))
