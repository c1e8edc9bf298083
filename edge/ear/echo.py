"""Takes the robots' own voice out of the microphone, with WebRTC's echo canceller."""

from pathlib import Path

from livekit import rtc

from edge.audio import RATE_HZ
from edge.ear.loudspeaker import Replies
from edge.ear.sources import blocks

_BLOCK = RATE_HZ // 100
"""The canceller works on 10 ms at a time."""


class EchoCanceller:
    """`played` and `clean` may each be called from a thread of its own."""

    def __init__(self, speech: Path | None = None) -> None:
        """With `speech`, nothing calls `played`: each reply published there is taken to be played at once."""
        self._processor = rtc.AudioProcessingModule(echo_cancellation=True)
        self._replies = Replies(speech) if speech else None
        self._played, self._heard = bytearray(), bytearray()

    def played(self, pcm: bytes) -> None:
        """What has just gone to the loudspeaker, silence included."""
        self._played += pcm
        for block in blocks(self._played, 2 * _BLOCK):
            self._processor.process_reverse_stream(rtc.AudioFrame(block, RATE_HZ, 1, _BLOCK))

    def clean(self, pcm: bytes) -> bytes:
        """What the microphone heard, less the echo. Up to a block is kept for the next call."""
        self._heard += pcm
        frames = [rtc.AudioFrame(block, RATE_HZ, 1, _BLOCK) for block in blocks(self._heard, 2 * _BLOCK)]
        for frame in frames:
            if self._replies:
                self.played(self._replies.take(_BLOCK))
            self._processor.process_stream(frame)
        return b"".join(frame.data.tobytes() for frame in frames)
