"""The robots' replies, as the ear follows them."""

import time
from pathlib import Path

import zmq

from edge.audio import RATE_HZ
from edge.wire.link import Speech
from edge.wire.sockets import Port


class Replies:
    """Every robot's replies, one after another, as an endless stream. For one thread."""

    def __init__(self, speech: Path, only_played: bool = False) -> None:
        """`only_played` leaves out those that no controller plays."""
        self.pending, self._only_played = bytearray(), only_played
        self.port: Port[Speech] = Port(zmq.SUB, speech, Speech)
        self.port.socket.subscribe(b"")
        self._until_s = 0.0

    def take(self, samples: int) -> bytes:
        """The next stretch, which is silent if no reply is left."""
        for _, reply in self.port.receive():
            self.pending += reply.pcm * (reply.played or not self._only_played)
        block = bytes(self.pending[: 2 * samples])
        del self.pending[: len(block)]
        return block.ljust(2 * samples, b"\0")

    def follow(self) -> None:
        """Takes each reply to be played as it comes. Call it often, and in place of `take`."""
        for _, reply in self.port.receive():
            self._until_s = max(self._until_s, time.monotonic()) + len(reply.pcm) / 2 / RATE_HZ

    def sounding(self) -> bool:
        """Whether one that was followed is under way."""
        return time.monotonic() < self._until_s
