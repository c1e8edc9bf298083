"""Lets the runtime sleep in a quiet room."""

from collections import deque
from collections.abc import Callable

from edge.hear.turns import AMEND_FRAMES
from edge.wire.local import Frame


class Lull:
    """Passes on speech, with the second before it and the silence that closes its turn."""

    def __init__(self, forward: Callable[[Frame], object]) -> None:
        self._forward = forward
        self._held: deque[Frame] = deque(maxlen=AMEND_FRAMES)
        self._silent_frames = 0

    def feed(self, frame: Frame) -> None:
        """Takes every frame."""
        self._held.append(frame)
        self._silent_frames = 0 if frame.speech else self._silent_frames + 1
        while self._held and self._silent_frames <= AMEND_FRAMES:
            self._forward(self._held.popleft())
