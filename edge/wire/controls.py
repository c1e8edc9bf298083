"""All that a person can do to a run from another process: the console, or a program that embeds it."""

import time
from pathlib import Path

import zmq

from edge.language.stops import stop_in
from edge.wire import local
from edge.wire.sockets import Port
from edge.world.schema import Position, World

KEPT_CHARACTERS = 4_000
"""Enough of a line for the runtime to see that it is too long."""


class Controls:
    """For one thread. No call waits."""

    def __init__(self, folder: Path, world: World) -> None:
        self._world = world
        self.guard: Port[local.Standing] = Port(zmq.DEALER, folder / "stops", local.Standing)
        """Answers each stop and reset with the guard's state."""
        self._runtime: Port[None] = Port(zmq.PUSH, folder / "input")
        self._ear: Port[None] = Port(zmq.PUSH, folder / "sound", queue=False)

    def stop(self, cause: str, latch: bool) -> None:
        """Straight to the guard."""
        self.guard.send(local.Stop(cause, latch))

    def reset(self) -> None:
        """Releases the latch, if nothing holds it."""
        self.guard.send(local.Reset())

    def type(self, text: str) -> None:
        """One turn."""
        self._runtime.send(local.Typed(text[:KEPT_CHARACTERS], self._heed(text)))

    def chat(self, sender: str, text: str, group: bool) -> None:
        """A line from the seat of a person in the world. The caller vouches for who it is."""
        self._runtime.send(local.Chat(sender, text[:KEPT_CHARACTERS], group, self._heed(text)))

    def point(self, thing: str | None, position_m: Position | None = None) -> None:
        """At a thing or robot, or else at the floor."""
        self._runtime.send(local.Point(thing, position_m, time.monotonic()))

    def sound(self, pcm: bytes, talking: bool, source: int = 0) -> None:
        """Live 16 kHz mono s16le. It is an order only while `talking`, and a "stop" in it always counts."""
        self._ear.send(local.Sound(pcm, talking, source))

    def close(self) -> None:
        """What has not been sent is dropped."""
        for port in (self.guard, self._runtime, self._ear):
            port.close()

    def _heed(self, text: str) -> float:
        """Stops the robots if the text asks for it. Returns a time from before that."""
        now_s = time.monotonic()
        if stop := stop_in(text, self._world):
            self.stop("typed", latch=stop == "latch")
        return now_s
