"""Cuts a source into frames, and dates each by when it was heard, even if it is read late."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from edge.audio import FRAME, FRAME_S
from edge.ear.sources import Source, blocks
from edge.hear.turns import AMEND_FRAMES

_STALLED_S = 0.5
"""A source that gives nothing for this long counts as silent, so that the turn in it ends."""
_SILENCE = bytes(2 * FRAME)


class Heard(NamedTuple):
    """A frame, or an empty one while the source is waited for."""

    pcm: bytes
    at_s: float
    real: bool = False


def frames(source: Source) -> Iterator[Heard]:
    """Silence fills a stall, and follows the end. A backlog keeps its date, so that a stop voids it."""
    pending = bytearray()
    at_s = heard_s = time.monotonic()
    for chunk in source:
        if chunk is None:
            yield Heard(b"", at_s := max(at_s, time.monotonic()))
            while at_s - heard_s > _STALLED_S:
                heard_s += FRAME_S
                yield Heard(_SILENCE, at_s)
            continue
        pending += chunk
        for pcm in blocks(pending, 2 * FRAME):
            yield Heard(pcm, at_s := min(at_s + FRAME_S, time.monotonic()), real=True)
        heard_s = time.monotonic()
    yield from [Heard(_SILENCE, time.monotonic())] * (2 * AMEND_FRAMES)
