"""What all of a page's sockets share: JSON, pulses and a limit on their rate."""

import asyncio
import contextlib
import time
from collections.abc import AsyncGenerator, AsyncIterator, Coroutine, Iterator
from typing import Any

import msgspec
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from edge.console.messages import Message, Pulse, Request
from edge.errors import EdgeError

PULSE_S = 0.1
STALE_S = 2.0
"""A request that answers an older pulse has waited somewhere, and may no longer be meant."""
MESSAGES_A_SECOND, BURST = 100, 300
_REQUEST: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)


class Allowance:
    """A bucket that refills at a steady rate."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._at_s = burst, time.monotonic()

    def take(self, amount: float = 1) -> bool:
        """False, with nothing taken, if there is not so much."""
        before_s, self._at_s = self._at_s, time.monotonic()
        self._left = min(self._burst, self._left + (self._at_s - before_s) * self._per_second)
        enough = amount <= self._left
        self._left -= amount * enough
        return enough


def is_fresh(pulse_s: float) -> bool:
    """Whether a page had this pulse a moment ago."""
    return 0 <= time.monotonic() - pulse_s <= STALE_S


async def send(connection: ServerConnection, message: Message) -> None:
    """Waits while the page is behind."""
    await connection.send(msgspec.json.encode(message), text=True)


async def received(connection: ServerConnection) -> AsyncIterator[str | bytes]:
    """Each message. One too many is still handled, since it may be a stop, and then the socket is closed."""
    allowance = Allowance(MESSAGES_A_SECOND, BURST)
    async for message in connection:
        yield message
        if not allowance.take():
            raise EdgeError(f"More than {MESSAGES_A_SECOND} messages a second.")
        await asyncio.sleep(0)  # Or a backlog here would keep a stop on another socket waiting.


async def requests(connection: ServerConnection) -> AsyncGenerator[Request, None]:
    """From a control socket, which gets pulses meanwhile."""
    with alongside(pulses(connection)):
        async for message in received(connection):
            yield _REQUEST.decode(message)


async def pulses(connection: ServerConnection) -> None:
    """For as long as the socket is open."""
    while True:
        await send(connection, Pulse(time.monotonic()))
        await asyncio.sleep(PULSE_S)


@contextlib.contextmanager
def alongside(work: Coroutine[Any, Any, None]) -> Iterator[None]:
    """Runs a sender until the block ends or its socket closes."""

    def ended(task: "asyncio.Task[None]") -> None:
        with contextlib.suppress(ConnectionClosed, asyncio.CancelledError):
            task.result()

    task = asyncio.create_task(work)
    task.add_done_callback(ended)
    try:
        yield
    finally:
        task.cancel()
