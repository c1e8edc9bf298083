"""What is said in the room while a talk button has the floor. It is no order, but it may be a "wait"."""

from collections import deque

from edge.audio import FRAME_S, Samples, from_pcm
from edge.hear.turns import END_FRAMES
from edge.wire.local import Frame

_LEAD_FRAMES = round(0.3 / FRAME_S)
"""The VAD notices speech some way into its first word."""
_OPENING_FRAMES = round(1.2 / FRAME_S)
"""Enough for a robot's name and one word."""


class Aside:
    """Picks out the opening of each utterance that begins while the runtime is not listening."""

    def __init__(self) -> None:
        self._pcm: deque[bytes] = deque(maxlen=_LEAD_FRAMES + _OPENING_FRAMES)
        self._silent_frames = END_FRAMES
        self._opening_frames = 0

    def feed(self, frame: Frame, withheld: bool) -> Samples | None:
        """Takes every frame, and returns an opening once it is complete."""
        self._pcm.append(frame.pcm)
        begins = withheld and frame.speech and self._silent_frames >= END_FRAMES
        self._silent_frames = 0 if frame.speech else self._silent_frames + 1
        self._opening_frames += begins or self._opening_frames > 0
        if self._opening_frames == _OPENING_FRAMES or (
            self._opening_frames and self._silent_frames == END_FRAMES
        ):
            length, self._opening_frames = _LEAD_FRAMES + self._opening_frames, 0
            return from_pcm(b"".join(list(self._pcm)[-length:]))
        return None
