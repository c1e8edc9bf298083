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
from edge.wire.controls import KEPT_CHARACTERS
from edge.wire.mailbox import Mailbox
from edge.wire.stops import ask_guard
from edge.world.schema import World

_SCRIPTED_S = 0.02
"""Lines closer together than this were written as one script."""


class Keyboard:
    """From a terminal each line counts at once. From a pipe each waits for the one before to be dealt with.

    The exception is a stop that arrives while an order is under way, which never waits.
    """

    def __init__(
        self, world: World, folder: Path, mailbox: Mailbox, send: Callable[[local.Typed], object]
    ) -> None:
        self.moving = False
        self._world, self._folder, self._mailbox, self._send = world, folder, mailbox, send
        self._input = io.TextIOWrapper(io.FileIO(0, closefd=False), "utf-8-sig", "replace")
        self._interactive = self._input.isatty()
        self._lines: deque[tuple[str, float]] = deque()
        self._overtaken_s = 0.0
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
        before_s = time.monotonic()
        for line in filter(None, map(str.strip, self._input)):
            read_s = time.monotonic()
            live = self.moving or (self._sent > self._settled and read_s - before_s > _SCRIPTED_S)
            if stopped := (self._interactive or live) and bool(stop_in(line, self._world)):
                self._overtaken_s = read_s
                self._stop(line)
            self._mailbox.post(partial(self._take, line, read_s, stopped))
            before_s = read_s
        self._mailbox.post(partial(setattr, self, "_ended", True))

    def _take(self, line: str, read_s: float, stopped: bool) -> None:
        if stopped or self._interactive:
            self._pass_on(line, read_s)
        else:
            self._lines.append((line, read_s))
            self._feed()

    def _feed(self) -> None:
        while self._lines and self._sent == self._settled:
            (line, read_s), begun_s = self._lines.popleft(), time.monotonic()
            if read_s >= self._overtaken_s:  # Else a later stop has voided it.
                self._stop(line)
                self._pass_on(line, begun_s)

    def _stop(self, line: str) -> None:
        """Stops the robots if the line asks for it."""
        if stop := stop_in(line, self._world):
            ask_guard(self._folder, local.Stop("typed", latch=stop == "latch"))

    def _pass_on(self, line: str, begun_s: float) -> None:
        self._sent += 1
        self._send(local.Typed(line[:KEPT_CHARACTERS], begun_s, counted=True))
