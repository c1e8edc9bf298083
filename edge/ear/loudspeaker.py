"""Plays replies on this machine, if it can."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import zmq

from edge.audio import RATE_HZ
from edge.ear.sources import sound_library
from edge.wire.link import LOUDSPEAKER, Speech
from edge.wire.sockets import Port

_BLOCK = RATE_HZ // 50


class Replies:
    """Every robot's replies, one after another, as an endless stream."""

    def __init__(self, speech: Path, only_played: bool = False) -> None:
        """`only_played` leaves out those that no controller plays."""
        self.pending, self._only_played = bytearray(), only_played
        self.port: Port[Speech] = Port(zmq.SUB, speech, Speech)
        self.port.socket.subscribe(b"")

    def take(self, samples: int) -> bytes:
        """The next stretch, which is silent if no reply is left."""
        for _, reply in self.port.receive():
            self.pending += reply.pcm * (reply.played or not self._only_played)
        block = bytes(self.pending[: 2 * samples])
        del self.pending[: len(block)]
        return block.ljust(2 * samples, b"\0")


class Loudspeaker:
    """The default output. It plays without a break, silence too, as an echo canceller needs."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream

    @classmethod
    def open(cls) -> "Loudspeaker | None":
        """None without a sound card: replies are still shown, and published to controllers."""
        try:
            sounddevice = sound_library()
            return cls(sounddevice.RawOutputStream(RATE_HZ, _BLOCK, channels=1, dtype="int16"))
        except OSError:
            return None
        except sounddevice.PortAudioError:
            return None

    def start(self, speech: Path, played: Callable[[bytes], None] | None) -> None:
        """Plays all that is published at `speech`, on a thread of its own."""
        self._replies = Replies(speech)
        self._replies.port.socket.subscribe(LOUDSPEAKER)
        threading.Thread(target=self._run, args=(played,), daemon=True).start()

    def play(self, pcm: bytes) -> None:
        """After whatever is playing."""
        self._replies.pending += pcm

    def hush(self) -> None:
        """Drops what is left to play."""
        self._replies.pending.clear()

    def _run(self, played: Callable[[bytes], None] | None) -> None:
        with self._stream:
            while True:
                self._stream.write(block := self._replies.take(_BLOCK))
                if played:
                    played(block)
