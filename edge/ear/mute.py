"""Tells a muted microphone from one with a noise gate. Both give nothing but zeros in a quiet room."""

from edge.audio import FRAME_S

_ZERO_FRAMES = round(0.5 / FRAME_S)
_ROOM_FRAMES = round(5 / FRAME_S)
"""A gate would have closed on this much sound with no speech in it."""


class Mute:
    """Zeros mean muted only from a microphone that has always passed on the room's own noise."""

    def __init__(self) -> None:
        self._zero_frames = self._room_frames = 0
        self._gated = False

    @property
    def muted(self) -> bool:
        """Until the next sound."""
        return self._zero_frames >= _ZERO_FRAMES and not self._gated

    def feed(self, pcm: bytes, speech: bool) -> None:
        """Takes every frame as the microphone gave it."""
        if any(pcm):
            self._zero_frames, self._room_frames = 0, self._room_frames + (not speech)
            return
        self._zero_frames += 1
        if self._zero_frames == _ZERO_FRAMES:
            self._gated |= self._room_frames < _ROOM_FRAMES
            self._room_frames = 0
