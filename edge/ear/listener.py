"""Finds speech, and the word "stop", in one stream."""

from collections.abc import Callable

from edge.audio import from_pcm
from edge.ear.detector import StopDetector
from edge.ear.vad import Vad
from edge.ear.whisper import Whisper


class Listener:
    """One that is `echoing` may hear the robots' replies, and has a `canceller` for them."""

    def __init__(self, whisper: Whisper, echoing: bool = False) -> None:
        self._vad, self._detector = Vad(), StopDetector(whisper)
        self.canceller = None
        if echoing:
            from edge.ear.echo import EchoCanceller

            self.canceller, self._uncancelled = EchoCanceller(), StopDetector(whisper)

    def hear(self, raw: bytes, over_reply: bool, speech_in: Callable[[bytes, bool], object]) -> bool:
        """Passes on the cleaned frame and whether it is speech, and then says whether it ends a "stop"."""
        pcm = self.canceller.clean(raw) if self.canceller else raw
        samples = from_pcm(pcm)
        speech_in(pcm, speech := self._vad.is_speech(samples))
        stop = self._detector.hears_stop(samples, speech or self._vad.sudden, over_reply)
        # The canceller also mutes some of a person who talks over a reply, so then both sounds are heard.
        if self.canceller:
            stop |= self._uncancelled.hears_stop(samples if pcm is raw else from_pcm(raw), over_reply, True)
        return stop
