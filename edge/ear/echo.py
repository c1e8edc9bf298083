"""Takes the robots' own voice out of the microphone, with WebRTC's echo canceller."""

from collections import deque

from livekit import rtc

from edge.audio import RATE_HZ
from edge.ear.sources import blocks

_BLOCK = RATE_HZ // 100
"""The canceller works on 10 ms at a time."""
_SECOND = 2 * RATE_HZ
"""In bytes."""
_RINGING = 2 * _SECOND
"""No echo comes later than this."""
_JITTER = _SECOND // 4
"""Streams that are further apart than this have stalled or drifted."""
_KEPT_CHUNKS = 64


class EchoCanceller:
    """It rests while nothing is played. `played` may be called from a thread of its own."""

    def __init__(self) -> None:
        self._processor = rtc.AudioProcessingModule(echo_cancellation=True)
        self._chunks: deque[bytes] = deque(maxlen=_KEPT_CHUNKS)
        self._played, self._heard, self._cleaned = bytearray(), bytearray(), bytearray(2 * _BLOCK)
        self._since_sound = _RINGING
        self._ahead = 0
        """How many more bytes were played than heard during this rest."""

    def played(self, pcm: bytes) -> None:
        """What has just gone to the loudspeaker, silence included."""
        self._chunks.append(pcm)

    def clean(self, pcm: bytes) -> bytes:
        """What the microphone heard, less the echo."""
        played = b"".join(self._chunks.popleft() for _ in range(len(self._chunks)))
        self._since_sound = self._since_sound + len(pcm) if played == bytes(len(played)) else 0
        if self._since_sound > _RINGING:
            self._ahead += len(played) - len(pcm)
            return pcm
        # It has learnt the echo's delay, which holds only if both streams have skipped the same.
        if 0 < abs(self._ahead) < _JITTER:
            self._process(bytes(max(self._ahead, 0)), bytes(max(-self._ahead, 0)))
        self._ahead = 0
        return self._process(played, pcm)

    def _process(self, played: bytes, heard: bytes) -> bytes:
        """As much as was heard, one block late."""
        self._played += played
        self._heard += heard
        for block in blocks(self._played, 2 * _BLOCK):
            self._processor.process_reverse_stream(rtc.AudioFrame(block, RATE_HZ, 1, _BLOCK))
        for block in blocks(self._heard, 2 * _BLOCK):
            self._processor.process_stream(frame := rtc.AudioFrame(block, RATE_HZ, 1, _BLOCK))
            self._cleaned += frame.data.tobytes()
        return next(blocks(self._cleaned, len(heard)))
