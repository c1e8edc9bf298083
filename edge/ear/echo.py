"""Takes the robots' own voice out of the microphone, with WebRTC's echo canceller."""

from livekit import rtc

from edge.audio import RATE_HZ
from edge.ear.sources import blocks

_BLOCK = RATE_HZ // 100
"""The canceller works on 10 ms at a time."""


class EchoCanceller:
    """`played` and `clean` may each be called from a thread of its own."""

    def __init__(self) -> None:
        self._processor = rtc.AudioProcessingModule(echo_cancellation=True)
        self._played, self._heard, self._cleaned = bytearray(), bytearray(), bytearray(2 * _BLOCK)

    def played(self, pcm: bytes) -> None:
        """What has just gone to the loudspeaker, silence included."""
        self._played += pcm
        for block in blocks(self._played, 2 * _BLOCK):
            self._processor.process_reverse_stream(rtc.AudioFrame(block, RATE_HZ, 1, _BLOCK))

    def clean(self, pcm: bytes) -> bytes:
        """What the microphone heard, less the echo, and one block late."""
        self._heard += pcm
        frames = [rtc.AudioFrame(block, RATE_HZ, 1, _BLOCK) for block in blocks(self._heard, 2 * _BLOCK)]
        for frame in frames:
            self._processor.process_stream(frame)
            self._cleaned += frame.data.tobytes()
        return next(blocks(self._cleaned, len(pcm)))
