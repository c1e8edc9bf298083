"""Typed lines. A stop among them goes straight to the guard, from a thread that does nothing else."""

import io
import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from edge.language.stops import stop_in
from edge.wire import local
from edge.wire.controls import KEPT_CHARACTERS
from edge.wire.mailbox import Mailbox
from edge.wire.stops import ask_guard
from edge.world.schema import World

_SCRIPTED_S = 0.02
"""Lines closer together than this were written as one script."""


class _Line(NamedTuple):
    text: str
    stop: Literal["halt", "latch"] | None
    read_s: float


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
        self._lines: deque[_Line] = deque()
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
        for text in filter(None, map(str.strip, self._input)):
            read_s = time.monotonic()
            line = _Line(text, stop_in(text, self._world), read_s)
            live = self.moving or (self._sent > self._settled and read_s - before_s > _SCRIPTED_S)
            if at_once := self._interactive or (live and bool(line.stop)):
                self._overtaken_s = read_s
                self._heed(line)
            self._mailbox.post(
                partial(self._pass_on, line, read_s) if at_once else partial(self._queue, line)
            )
            before_s = read_s
        self._mailbox.post(partial(setattr, self, "_ended", True))

    def _queue(self, line: _Line) -> None:
        self._lines.append(line)
        self._feed()

    def _feed(self) -> None:
        while self._lines and self._sent == self._settled:
            line, begun_s = self._lines.popleft(), time.monotonic()
            if line.read_s >= self._overtaken_s:  # Else a later stop has voided it.
                self._heed(line)
                self._pass_on(line, begun_s)

    def _heed(self, line: _Line) -> None:
        if line.stop:
            ask_guard(self._folder, local.Stop("typed", latch=line.stop == "latch"))

    def _pass_on(self, line: _Line, begun_s: float) -> None:
        self._sent += 1
        self._send(local.Typed(line.text[:KEPT_CHARACTERS], begun_s, counted=True))
