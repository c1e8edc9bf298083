"""Cuts a stream of frames into turns. Time is counted in frames, so a burst from a pipe cuts the same."""

from collections import deque
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from edge.audio import FRAME_S, Samples, from_pcm
from edge.wire.local import Frame


def _frames(seconds: float) -> int:
    return round(seconds / FRAME_S)


END_FRAMES = _frames(0.16)
"""Silence that ends a turn that sounds whole. It can be this short because the turn can be amended."""
HANGING_FRAMES = _frames(0.3)
"""The same for one whose words are whole, but whose voice hangs a little."""
LINGER_FRAMES = _frames(0.7)
"""Silence that ends any other, and outlasts a pause for thought."""
AMEND_FRAMES = _frames(1.05)
"""Speech within this long of the last continues the same turn."""
MAX_FRAMES = _frames(60)
_LEAD_FRAMES = _frames(0.3)
"""Kept from before the VAD noticed, which is some way into the first word."""
_GLANCE_FRAMES = _frames(0.5)
_MIN_SPEECH_FRAMES = 3
"""Less is a click."""
_FADED = 0.002
"""The VAD holds on for a while after speech. A frame with this share of a turn's power is past its end."""
_HOLDING_FRAMES = _frames(0.3)
"""It never holds on for longer."""


class Transcript(NamedTuple):
    """The words in some speech."""

    text: str
    unsure_number: bool = False
    end_frames: int = END_FRAMES
    """The silence that would show that its speaker has finished."""


class Cue(Enum):
    """What a frame calls for."""

    GLANCE = auto()
    """Speech goes on: a partial transcript would be of use."""
    PAUSE = auto()
    """This may be the end, so the work should start now."""
    END = auto()
    LINGER = auto()
    RESUME = auto()
    CLOSE = auto()
    """The turn can no longer be amended."""


_SILENCES = {1: Cue.PAUSE, END_FRAMES: Cue.END, LINGER_FRAMES: Cue.LINGER, AMEND_FRAMES: Cue.CLOSE}


@dataclass(eq=False)
class Turn:
    """One stretch of speech, or a typed line."""

    begun_s: float
    pcm: list[bytes] = field(default_factory=list)
    spoken_s: float = 0.0
    """When the last frame of speech came."""
    speech_frames: int = 0
    silent_frames: int = 0
    energy: float = 0.0
    """The sum of the powers of its frames of speech."""
    typed: bool = False
    addressed: bool = False
    """It was typed, or a talk button was held."""
    void: bool = False
    """A halt came after it began."""

    @property
    def too_long(self) -> bool:
        """Past the limit, no more of it is kept."""
        return len(self.pcm) >= MAX_FRAMES

    @property
    def amendable(self) -> bool:
        """Whether more speech would still belong to it."""
        return not self.typed and self.silent_frames < AMEND_FRAMES

    @property
    def lingering(self) -> bool:
        """Whether the silence after it is more than a pause."""
        return self.typed or self.silent_frames >= LINGER_FRAMES

    def samples(self) -> Samples:
        """All of it so far."""
        return from_pcm(b"".join(self.pcm))


class Turns:
    """Follows one microphone."""

    def __init__(self) -> None:
        self.current: Turn | None = None
        self._lead: deque[bytes] = deque(maxlen=_LEAD_FRAMES)
        self._unbroken = False
        """The VAD heard speech in the last frame too. A new onset counts however faint it is."""

    def feed(self, frame: Frame) -> tuple[Cue, Turn] | None:
        """Takes the next frame."""
        turn = self.current
        if frame.speech and (turn is None or (turn.void and turn.silent_frames >= END_FRAMES)):
            turn = self.current = Turn(frame.at_s, list(self._lead))
        self._lead.append(frame.pcm)
        if turn is None:
            return None
        if not turn.too_long:
            turn.pcm.append(frame.pcm)
        power = float(from_pcm(frame.pcm).var()) if frame.speech else 0.0
        if self._unbroken and frame.speech and turn.silent_frames >= _HOLDING_FRAMES:
            turn.energy = 0.0  # That was no fading, but a softer voice.
        faded = self._unbroken and power * turn.speech_frames < _FADED * turn.energy
        self._unbroken = frame.speech
        turn.energy += power
        cue = self._speech(turn, frame) if frame.speech and not faded else self._silence(turn)
        return (cue, turn) if cue else None

    def _speech(self, turn: Turn, frame: Frame) -> Cue | None:
        resumed = turn.silent_frames >= END_FRAMES
        turn.speech_frames, turn.silent_frames, turn.spoken_s = turn.speech_frames + 1, 0, frame.at_s
        turn.addressed |= frame.addressed
        if resumed:
            return Cue.RESUME
        return Cue.GLANCE if turn.speech_frames % _GLANCE_FRAMES == 0 else None

    def _silence(self, turn: Turn) -> Cue | None:
        turn.silent_frames += 1
        if turn.speech_frames < _MIN_SPEECH_FRAMES:
            self.current = turn if turn.silent_frames < END_FRAMES else None
            return None
        if turn.silent_frames == AMEND_FRAMES:
            self.current = None
        return _SILENCES.get(turn.silent_frames)
