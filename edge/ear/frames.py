"""Cuts a source into frames, and dates each by when it was heard, even if it is read late."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from edge.audio import FRAME, FRAME_S
from edge.ear.sources import Source, Wait, blocks
from edge.hear.turns import AMEND_FRAMES

STALLED_S = 0.5
"""A source that gives nothing for this long counts as silent, so that the turn in it ends."""
SILENCE = bytes(2 * FRAME)


class Heard(NamedTuple):
    """A frame. One that is not `real` is silence in the place of sound that did not come."""

    pcm: bytes
    at_s: float
    real: bool = False


def frames(source: Source) -> Iterator[Heard | Wait]:
    """Silence fills a stall, and follows the end. A backlog keeps its date, so that a stop voids it."""
    pending = bytearray()
    at_s = heard_s = time.monotonic()
    for chunk in source:
        if isinstance(chunk, Wait):
            at_s = max(at_s, time.monotonic())
            while at_s - heard_s > STALLED_S:
                heard_s += FRAME_S
                yield Heard(SILENCE, at_s)
            yield chunk
            continue
        pending += chunk
        for pcm in blocks(pending, 2 * FRAME):
            yield Heard(pcm, at_s := min(at_s + FRAME_S, time.monotonic()), real=True)
        heard_s = time.monotonic()
    yield from [Heard(SILENCE, time.monotonic())] * (2 * AMEND_FRAMES)
