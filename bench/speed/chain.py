"""The rows that wait for 500 ms of silence and then do one thing after another, each in its own process."""

import contextlib
import multiprocessing
import queue
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from typing import Any, Protocol

import numpy as np

from bench.driver import Microphone
from bench.speed.meters import Family
from bench.speed.orders import Order, Trial, first_ms
from edge.audio import FRAME, FRAME_S, Samples, from_pcm
from edge.ear.sources import blocks
from edge.ear.vad import Vad
from edge.errors import EdgeError
from edge.world.schema import Step

SILENCE_S = 0.5
_LEAD_FRAMES = 10
_LEAD_S, _TAIL_S = 0.15, SILENCE_S + 0.4
"""Of room sound around an order. The VAD holds on for a while after speech."""
_EXIT_S = 3
_PREPARE, _OVER = "prepare", "over"


@dataclass
class Response:
    """What a chain made of one stretch of speech, filled in as it goes."""

    heard: str = ""
    outcome: str = "ignore"
    steps: list[Step] = field(default_factory=list)
    failure: str = ""
    ends_s: dict[str, float] = field(default_factory=lambda: {"wait": time.monotonic()})
    """When each stage ended, in order."""
    command_s: float = 0.0

    def lap(self, stage: str) -> None:
        """A stage has ended. That of `speak` is the first sound."""
        self.ends_s[stage] = time.monotonic()

    def call(self, step: Step, stage: str) -> None:
        """A call is complete. The first one stops the clock, and ends a stage."""
        if not self.steps:
            self.lap(stage)
            self.outcome, self.command_s = "act", self.ends_s[stage]
        self.steps.append(step)


class Chain(Protocol):
    """From a whole recording to calls and a reply."""

    def prepare(self) -> None:
        """Before each order, and untimed."""

    def respond(self, sound: Samples, response: Response) -> None:
        """Returns once the reply has begun to sound."""


class Chained:
    """A chain's process, from outside."""

    def __init__(self, pipe: "Connection[Any, Any]", pid: int) -> None:
        self._pipe = pipe
        self._answer()
        self.family = Family(pid)

    def prepare(self) -> None:
        """Before each order."""
        self._pipe.send(_PREPARE)
        self._answer()

    def turn(self, order: Order) -> Trial:
        """Says an order. If a pause cuts it in two, the calls for both halves count."""
        with contextlib.closing(Microphone(self._pipe.send)) as microphone:
            time.sleep(_LEAD_S)
            ended_s = microphone.say(order.sound)
            time.sleep(_TAIL_S)
        self._pipe.send(_OVER)
        responses: list[Response] = self._answer()
        last = responses[-1] if responses else Response(ends_s={})
        steps = list(dict.fromkeys(step for each in responses for step in each.steps))
        laps_ms = np.diff([ended_s, *last.ends_s.values()]).clip(0) * 1000
        return Trial(
            order.id,
            " ".join(each.heard for each in responses),
            order.expect.verdict("act" if steps else last.outcome, steps),
            steps,
            first_ms([each.command_s for each in responses], ended_s),
            first_ms([each.ends_s.get("speak", 0) for each in responses], ended_s),
            dict(zip(last.ends_s, laps_ms.tolist(), strict=True)),
            last.failure,
        )

    def _answer(self) -> Any:
        try:
            return self._pipe.recv()
        except (EOFError, ConnectionError):
            raise EdgeError("A chain's process has ended, for the reason printed above.") from None


@contextlib.contextmanager
def chained(make: Callable[[], Chain]) -> Iterator[Chained]:
    """`make` is called in the new process."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(make, theirs), daemon=True)
    process.start()
    theirs.close()
    assert process.pid
    try:
        with ours:
            yield Chained(ours, process.pid)
    finally:
        if process.is_alive():
            Family(process.pid).thaw()
        process.join(_EXIT_S)  # The end of its pipe ends it, unless it is still at work.
        process.kill()
        process.join()


class Endpointer:
    """Cuts live sound at each fixed silence, with the runtime's own VAD."""

    def __init__(self) -> None:
        self._vad, self._pending = Vad(), bytearray()
        self._frames: list[Samples] = []
        self._silent: int | None = None

    def hear(self, pcm: bytes) -> Iterator[Samples]:
        """Each stretch of speech that this sound ends."""
        self._pending += pcm
        for frame in map(from_pcm, blocks(self._pending, 2 * FRAME)):
            self._frames.append(frame)
            if self._vad.is_speech(frame):
                self._silent = 0
            elif self._silent is None:
                del self._frames[:-_LEAD_FRAMES]
            elif (silent := self._silent + 1) < round(SILENCE_S / FRAME_S):
                self._silent = silent
            else:
                yield from self.flush()

    def flush(self) -> Iterator[Samples]:
        """Speech that has not been ended yet."""
        frames, speaking, self._frames, self._silent = self._frames, self._silent is not None, [], None
        if speaking:
            yield np.concatenate(frames)


def _serve(make: Callable[[], Chain], pipe: "Connection[Any, Any]") -> None:
    def listen() -> None:
        with contextlib.suppress(EOFError, ConnectionError):
            while isinstance(given := pipe.recv(), bytes | str):
                for sound in ear.hear(given) if isinstance(given, bytes) else ear.flush():
                    work.put(sound)
                if isinstance(given, str):
                    work.put(given)
        work.put(None)

    chain, ear, responses = make(), Endpointer(), list[Response]()
    work: queue.SimpleQueue[Samples | str | None] = queue.SimpleQueue()
    threading.Thread(target=listen, daemon=True).start()
    pipe.send(None)
    while (job := work.get()) is not None:
        if not isinstance(job, str):
            responses.append(Response())
            chain.respond(job, responses[-1])
            continue
        if job == _PREPARE:
            chain.prepare()
        pipe.send(responses)
        responses = []
