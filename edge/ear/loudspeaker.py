"""Plays replies on this machine, if it can."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import zmq

from edge.audio import RATE_HZ
from edge.ear.sources import blocks, sound_library
from edge.wire.link import Speech
from edge.wire.sockets import Port

_BLOCK = RATE_HZ // 50


class Loudspeaker:
    """The default output. It plays without a break, silence too, as an echo canceller needs."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream
        self._pending = bytearray()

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
        threading.Thread(target=self._run, args=(speech, played), daemon=True).start()

    def play(self, pcm: bytes) -> None:
        """After whatever is playing."""
        self._pending += pcm + bytes(-len(pcm) % (2 * _BLOCK))

    def _run(self, speech: Path, played: Callable[[bytes], None] | None) -> None:
        port: Port[Speech] = Port(zmq.SUB, speech, Speech)
        port.socket.subscribe(b"")
        with self._stream:
            while True:
                for _, reply in port.receive():
                    self.play(reply.pcm)
                block = next(blocks(self._pending, 2 * _BLOCK), bytes(2 * _BLOCK))
                self._stream.write(block)
                if played:
                    played(block)
