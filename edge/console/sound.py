"""A page's sound socket: its microphone one way, and replies the other."""

import asyncio
import time
from collections.abc import Callable

import msgspec
from websockets.asyncio.server import ServerConnection

from edge.console.messages import SOUND_HEADER, Listen
from edge.console.microphones import Microphones
from edge.console.sockets import Allowance, alongside, is_fresh, pulses, received, send
from edge.errors import EdgeError

_BYTES_A_SECOND = 32_000
_REPLIES_QUEUED = 32


class Sounds:
    """With no `microphones`, as in a replay, a page's sound goes nowhere."""

    def __init__(
        self,
        microphones: Microphones | None = None,
        audible: Callable[[bool], object] = lambda _: None,
        in_time: Callable[[float], bool] = is_fresh,
    ) -> None:
        """`audible` is told when the first page starts to play replies, and when the last one ends."""
        self._microphones, self._audible, self._in_time = microphones, audible, in_time
        self._listeners: set[asyncio.Queue[bytes]] = set()

    def play(self, pcm: bytes) -> None:
        """Never waits. A page that is far behind misses it."""
        for replies in self._listeners:
            if not replies.full():
                replies.put_nowait(pcm)

    async def serve(self, connection: ServerConnection) -> None:
        """Until the socket closes."""

        async def pass_on() -> None:
            while True:
                await connection.send(await replies.get())

        replies: asyncio.Queue[bytes] = asyncio.Queue(_REPLIES_QUEUED)
        allowance = Allowance(2 * _BYTES_A_SECOND, 10 * _BYTES_A_SECOND)
        try:
            with alongside(pulses(connection)), alongside(pass_on()):
                async for message in received(connection):
                    if isinstance(message, str):
                        self._listen(replies, msgspec.json.decode(message, type=Listen).on)
                    elif (
                        len(message) <= SOUND_HEADER.size
                        or len(message) % 2
                        or not allowance.take(len(message))
                    ):
                        raise EdgeError("Sound must be a header and then 16 kHz mono s16le, in real time.")
                    elif self._microphones:
                        pulse_s, held = SOUND_HEADER.unpack_from(message)
                        pcm = message[SOUND_HEADER.size :]
                        sound = pcm, bool(held), self._in_time(pulse_s)
                        if unheard := self._microphones.take(connection, *sound, time.monotonic()):
                            await send(connection, unheard)
        finally:
            self._listen(replies, False)
            if self._microphones:
                self._microphones.left(connection, time.monotonic())

    def _listen(self, replies: "asyncio.Queue[bytes]", on: bool) -> None:
        before = bool(self._listeners)
        (self._listeners.add if on else self._listeners.discard)(replies)
        if bool(self._listeners) != before:
            self._audible(not before)
