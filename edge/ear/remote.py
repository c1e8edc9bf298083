"""Sound from a microphone that is not this machine's, and its talk button. The clock is passed in."""

import math
from collections import deque
from collections.abc import Callable

from edge.audio import FRAME, FRAME_S, RATE_HZ
from edge.ear.frames import SILENCE, STALLED_S
from edge.ear.sources import blocks
from edge.hear.turns import AMEND_FRAMES
from edge.wire.local import Frame, Sound

Listen = Callable[[bytes, Callable[[bytes, bool], None]], None]
"""Passes a frame on with whether it is speech, and then takes its time to look for a stop in it."""

MAX_BACKLOG_S = 30
"""Sound that is further ahead of the ear than this is a flood."""
_LAST_CHUNK_S = 0.1
"""After a release, a sender whose next chunk is this late has sent its last."""


class Remote:
    """All its sound is listened to. The runtime gets what comes while the button is held, then silence."""

    def __init__(self, listen: Listen, forward: Callable[[Frame], object]) -> None:
        self._listen, self._forward = listen, forward
        self._partial = bytearray()
        self._backlog: deque[tuple[bytes, bool]] = deque()
        """Frames, and whether the button was held. An empty one is only a press or a release."""
        self._held = self._talking = False
        """The button as it was last sent, and as it is at the front of the backlog."""
        self._owed_frames = 0
        """The silence that would close the turn."""
        self._at_s = self._silence_due_s = 0.0
        self._gone_s = math.inf

    @property
    def has_floor(self) -> bool:
        """Whether the runtime hears this in the place of the microphone."""
        return self._talking or self._owed_frames > 0

    @property
    def due_s(self) -> float:
        """When `step` next has something to do, if no more sound comes."""
        closing = self._owed_frames and not self._talking
        return 0 if self._backlog else min(self._gone_s, self._silence_due_s if closing else math.inf)

    def take(self, sound: Sound, now_s: float) -> bool:
        """False for a flood, which is dropped with all that waits."""
        if len(sound.pcm) % 2:  # Half a sample would turn all that follows into noise.
            return True
        seconds = len(sound.pcm) / 2 / RATE_HZ
        if len(self._backlog) * FRAME_S + seconds > MAX_BACKLOG_S:
            self._backlog.clear()
            self._gone_s = now_s
            return False
        self._partial += sound.pcm
        self._backlog += ((pcm, sound.talking) for pcm in blocks(self._partial, 2 * FRAME))
        if sound.talking != self._held:
            self._backlog.append((b"", sound.talking))
        released, self._held = self._held and not sound.talking, sound.talking
        self._gone_s = now_s + seconds + (_LAST_CHUNK_S if released else STALLED_S)
        return True

    def step(self, now_s: float) -> None:
        """Listens to one frame at most, so that no backlog here keeps the microphone waiting."""
        if not self._backlog and now_s >= self._gone_s:
            # The detector knows a word only once its sound has faded, and then must forget it.
            rest = bytes(self._partial).ljust(len(SILENCE), b"\0")
            self._backlog += [(rest, False), *[(SILENCE, False)] * AMEND_FRAMES]
            self._partial.clear()
            self._held, self._gone_s = False, math.inf
        if self._backlog:
            self._hear(*self._backlog.popleft(), now_s)
        else:
            self._at_s = now_s
        if self._owed_frames and not self._talking and now_s >= self._silence_due_s:
            self._owed_frames -= 1
            self._silence_due_s += FRAME_S
            self._forward(Frame(SILENCE, False, now_s, addressed=True))

    def _hear(self, pcm: bytes, talking: bool, now_s: float) -> None:
        if self._talking:
            self._silence_due_s = now_s
        self._talking = talking
        if not pcm:
            return
        self._at_s = min(self._at_s + FRAME_S, now_s)  # A backlog keeps its date, so that a stop voids it.
        self._listen(pcm, self._pass_on)

    def _pass_on(self, pcm: bytes, speech: bool) -> None:
        if self._talking:
            self._owed_frames = AMEND_FRAMES if speech else max(self._owed_frames - 1, 0)
            self._forward(Frame(pcm, speech, self._at_s, addressed=True))


class Remotes:
    """A `Remote` for each source, so that a "stop" counts in any of them. Only one may talk at a time."""

    def __init__(
        self, listener: Callable[[], Listen], forward: Callable[[Frame], object], halt: Callable[[], object]
    ) -> None:
        """`listener` makes one for a new source. `halt` voids a turn in which two have talked."""
        self._listener, self._forward, self._halt = listener, forward, halt
        self._remotes: dict[int, Remote] = {}
        self._crossed = False

    @property
    def has_floor(self) -> bool:
        """Whether any has."""
        return any(each.has_floor for each in self._remotes.values())

    @property
    def due_s(self) -> float:
        """The earliest."""
        return min((each.due_s for each in self._remotes.values()), default=math.inf)

    def take(self, sound: Sound, now_s: float) -> bool:
        """False for a flood."""
        if sound.source not in self._remotes:
            self._remotes[sound.source] = Remote(self._listener(), self._pass_on)
            self._remotes[sound.source].step(now_s)  # Sets its clock.
        return self._remotes[sound.source].take(sound, now_s)

    def step(self, now_s: float) -> None:
        """A frame of each at most."""
        for each in self._remotes.values():
            each.step(now_s)
        self._crossed = self._crossed and self.has_floor

    def _pass_on(self, frame: Frame) -> None:
        if not self._crossed and sum(each.has_floor for each in self._remotes.values()) > 1:
            self._crossed = True
            self._halt()
        self._forward(Frame(SILENCE, False, frame.at_s, addressed=True) if self._crossed else frame)
