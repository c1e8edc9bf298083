"""A page's sound socket: its microphone one way, and replies the other."""

import asyncio
from collections.abc import Callable

import msgspec
from websockets.asyncio.server import ServerConnection

from edge.console.messages import SOUND_HEADER, Listen
from edge.console.sockets import Allowance, alongside, is_fresh, pulses, received
from edge.errors import EdgeError

_BYTES_A_SECOND = 32_000
_REPLIES_QUEUED = 32
_GAP_S = 0.45
"""With no sound for so long, a page that was talking is cut off, before the ear takes that for a release."""


class Microphones:
    """Passes on one page's sound at a time, since two streams mixed chunk by chunk are noise."""

    def __init__(self, hear: Callable[[bytes, bool], object], halt: Callable[[], object]) -> None:
        """`halt` must void the turn in flight: half an order is another order."""
        self._hear, self._halt = hear, halt
        self._owner: object = None
        self._talking = False
        self._muted: set[object] = set()
        self._gap: asyncio.TimerHandle | None = None

    def take(self, page: object, pcm: bytes, talking: bool, fresh: bool) -> None:
        """The page that talks, or last did, has the ear. Late sound is only searched for a stop."""
        if not talking:
            self._muted.discard(page)
        elif not fresh:
            self.lost(page)
            self._muted.add(page)
        talking = talking and page not in self._muted
        if self._owner not in (None, page) and (self._talking or not talking):
            if talking:
                self._muted.add(page)  # Or the end of its order would be heard without the start.
            return
        self._owner, self._talking = page, talking
        self._hear(pcm, talking)
        if self._gap:
            self._gap.cancel()
        self._gap = asyncio.get_running_loop().call_later(_GAP_S, self.lost, page)

    def lost(self, page: object) -> None:
        """Its sound has ended, or has a hole in it."""
        if self._owner is page:
            if self._talking:
                self._muted.add(page)
                self._halt()
            self._owner, self._talking = None, False

    def left(self, page: object) -> None:
        """Its socket has closed."""
        self.lost(page)
        self._muted.discard(page)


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
                        pulse_s, talking = SOUND_HEADER.unpack_from(message)
                        pcm = message[SOUND_HEADER.size :]
                        self._microphones.take(connection, pcm, bool(talking), self._in_time(pulse_s))
        finally:
            self._listen(replies, False)
            if self._microphones:
                self._microphones.left(connection)

    def _listen(self, replies: "asyncio.Queue[bytes]", on: bool) -> None:
        before = bool(self._listeners)
        (self._listeners.add if on else self._listeners.discard)(replies)
        if bool(self._listeners) != before:
            self._audible(not before)
