"""Turns speech and typed lines into readings, doing the work before it is known to be needed."""

import contextlib
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from msgspec.structs import astuple, replace

from edge.audio import Samples
from edge.errors import Abandoned, Wanted
from edge.hear.turns import Cue, Transcript, Turn, Turns
from edge.interpret.calls import Reading
from edge.interpret.interpreter import Interpreter
from edge.language.words import words
from edge.wire.local import Frame, Typed
from edge.wire.mailbox import Mailbox

Transcribe = Callable[[Samples, Wanted, Wanted], Transcript]
Hear = Callable[[Wanted], Transcript | None]


@dataclass(eq=False)
class Take:
    """One pass over a turn as it stood at some moment."""

    turn: Turn
    speech_frames: int
    frames: int = 0
    """How many it heard."""
    reading: Reading | None = None
    added: Reading | None = None
    """What was said since the turn last ended, read alone, if robots are acting on it."""
    final_s: float | None = None
    """When it was found to hold the whole turn."""
    stages_ms: dict[str, float] = field(default_factory=dict)
    end_frames: int = 0
    """The silence that it waits for."""

    @property
    def due(self) -> bool:
        """Whether it is read, and has waited as long as it should."""
        turn = self.turn
        return bool(self.reading) and (turn.typed or turn.void or turn.silent_frames >= self.end_frames)

    @property
    def current(self) -> bool:
        """Whether nothing has been said since."""
        return self.speech_frames == self.turn.speech_frames


class Audience(Protocol):
    """Who the listener tells."""

    def without_echo(self, turn: Turn, text: str) -> str:
        """A transcript less the robots' own words. This one is called on the worker's thread."""

    def has_moved(self, turn: Turn) -> bool:
        """Whether a turn has set robots going. This too is called on the worker's thread."""

    def glimpsed(self, turn: Turn, text: str) -> None:
        """A transcript is ready, final or not."""

    def concluded(self, take: Take, reading: Reading) -> None:
        """A turn has ended and is read."""

    def resumed(self, turn: Turn) -> None:
        """A turn that had ended goes on."""

    def lingered(self, turn: Turn) -> None:
        """The silence after a turn is more than a pause."""

    def closed(self, turn: Turn) -> None:
        """A turn can no longer be amended."""


class Listener:
    """The models run on a worker thread. The audience is called on the mailbox's."""

    def __init__(
        self, transcribe: Transcribe | None, interpreter: Interpreter, mailbox: Mailbox, audience: Audience
    ) -> None:
        self._transcriber, self._interpreter = transcribe, interpreter
        self._mailbox, self._audience = mailbox, audience
        self._worker = ThreadPoolExecutor(1, "understand")
        # A "wait" is only found in a transcript, so hearing must never queue behind a slow interpreter.
        self._reader = ThreadPoolExecutor(1, "interpret") if interpreter.slow else self._worker
        self._turns = Turns()
        self._latest: Take | None = None
        self._concluded: Take | None = None
        self._finals: deque[Take] = deque()
        self._typed: deque[Typed] = deque()
        self._working = 0

    @property
    def busy(self) -> bool:
        """Whether any turn is open or unread."""
        return bool(self._turns.current or self._finals or self._typed)

    @property
    def hearing(self) -> bool:
        """Whether someone speaks, or has only paused."""
        return self._turns.current is not None

    def type(self, typed: Typed) -> None:
        """A typed line is a whole turn. It waits for a spoken one that has been acted on and may go on."""
        self._typed.append(typed)
        self._take_typed()

    def feed(self, frame: Frame) -> None:
        """The next frame from the ear."""
        cue, turn = self._turns.feed(frame) or (None, None)
        self._conclude()
        if turn is None:
            return
        if cue == Cue.PAUSE or (cue == Cue.GLANCE and not self._working and not turn.too_long):
            self._latest = take = Take(turn, turn.speech_frames, len(turn.pcm))
            samples = None if turn.too_long else turn.samples()
            self._submit(take, partial(self._transcribe, samples, lambda: cue == Cue.PAUSE and take.current))
        elif cue == Cue.END and self._latest:
            self._latest.final_s = frame.at_s
            self._finals.append(self._latest)
            self._conclude()
        elif cue == Cue.LINGER:
            self._audience.lingered(turn)
        elif cue == Cue.RESUME:
            self._audience.resumed(turn)
        elif cue == Cue.CLOSE:
            self._audience.closed(turn)
        self._take_typed()

    def void(self, before_s: float) -> None:
        """Marks the turns in flight at a halt. They are still transcribed, and never acted on."""
        for turn in (self._turns.current, *(take.turn for take in self._finals)):
            if turn and turn.begun_s <= before_s:
                turn.void = True

    def _take_typed(self) -> None:
        acted = self._concluded.turn if self._concluded else None
        while self._typed and not (acted and acted is self._turns.current and not acted.void):
            text, at_s, _ = astuple(self._typed.popleft())
            take = Take(Turn(at_s, spoken_s=at_s, typed=True, addressed=True), 0, final_s=at_s)
            self._finals.append(take)
            self._submit(take, partial(lambda text, _: Transcript(text), text))

    def _transcribe(self, samples: Samples | None, whole: Wanted, wanted: Wanted) -> Transcript | None:
        assert self._transcriber
        return None if samples is None else self._transcriber(samples, wanted, whole)

    def _submit(self, take: Take, hear: Hear) -> None:
        def wanted() -> bool:
            return take is self._latest or (take.final_s is not None and take.current)

        def read(heard: Transcript | None) -> Reading | None:
            with contextlib.suppress(Abandoned):
                return self._read(take, heard, wanted) if wanted() else None
            return None

        def work() -> None:
            with contextlib.suppress(Abandoned):
                if wanted():
                    self._mailbox.submit(self._reader, partial(read, self._hear(take, hear, wanted)), done)
                    return
            self._mailbox.post(partial(done, None))

        def done(reading: Reading | None) -> None:
            self._working -= 1
            take.reading = reading
            self._conclude()

        self._working += 1
        self._mailbox.submit(self._worker, work, lambda _: None)

    def _hear(self, take: Take, hear: Hear, wanted: Wanted) -> Transcript | None:
        start_s = time.monotonic()
        if (heard := hear(wanted)) is None:
            return None
        text = heard.text if take.turn.typed else self._audience.without_echo(take.turn, heard.text)
        take.end_frames = heard.end_frames
        take.stages_ms["hear"] = (time.monotonic() - start_s) * 1000
        self._mailbox.post(lambda: self._audience.glimpsed(take.turn, text))
        return heard._replace(text=text)

    def _read(self, take: Take, heard: Transcript | None, wanted: Wanted) -> Reading:
        if heard is None:
            return Reading("", too_long=True)
        start_s = time.monotonic()
        reading = replace(self._interpreter.read(heard.text, wanted), unsure_number=heard.unsure_number)
        before = self._concluded
        if before and before.reading and take.current and self._audience.has_moved(take.turn):
            added = " ".join(words(heard.text)[len(words(before.reading.text)) :])
            extends = _orders(reading) > _orders(before.reading)  # Then they are no cancel, and need no pass.
            take.added = Reading(added) if extends else self._interpreter.read(added, wanted)
        take.stages_ms["interpret"] = (time.monotonic() - start_s) * 1000
        return reading

    def _conclude(self) -> None:
        while self._finals and (self._finals[0].due or not self._finals[0].current):
            take = self._finals.popleft()
            if take.reading and take.current:
                self._concluded = take
                self._audience.concluded(take, take.reading)


def _orders(reading: Reading) -> int:
    return sum(call.order for call in reading.calls)
