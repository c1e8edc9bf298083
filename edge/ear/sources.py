"""Sound as it arrives. Each source yields s16le, and never blocks: it says what to wait for instead."""

import os
import select
import time
from collections.abc import Iterator
from typing import NamedTuple

from edge.audio import FRAME, FRAME_S, Samples, to_pcm
from edge.wire.link import HEARTBEAT_S


class Wait(NamedTuple):
    """The source has caught up with the present. Ask again after this long, or once `fds` can be read."""

    timeout_s: float = HEARTBEAT_S
    fds: tuple[int, ...] = ()


Source = Iterator[bytes | Wait]


def from_file(samples: Samples) -> Source:
    """At the pace of speech, as a microphone would give it."""
    start_s = time.monotonic()
    for count, first in enumerate(range(0, len(samples), FRAME), 1):
        while (early_s := start_s + count * FRAME_S - time.monotonic()) > 0:
            yield Wait(early_s)
        yield to_pcm(samples[first : first + FRAME])


def from_pipe(fd: int) -> Source:
    """As fast as it comes: pacing a backlog would delay every stop after it."""
    while True:
        if not select.select([fd], [], [], 0)[0]:
            yield Wait(fds=(fd,))
        elif chunk := os.read(fd, 2 * FRAME):
            yield chunk
        else:
            return


def blocks(pending: bytearray, size: int) -> Iterator[bytes]:
    """Takes whole blocks of `size` bytes off the front of a buffer."""
    while len(pending) >= size:
        block = bytes(pending[:size])
        del pending[:size]
        yield block
