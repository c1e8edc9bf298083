"""The rows that are this runtime: `edge run`, spoken to directly or as a headset's page does."""

import contextlib
import threading
import time
from collections.abc import Iterator
from pathlib import Path

from bench.console import PageSocket
from bench.driver import Event, Microphone, Run
from bench.speed.meters import Family
from bench.speed.orders import Order, Trial, first_ms
from edge.console.microphones import HANDOVER_S
from edge.wire.local import Reset, Stop
from edge.wire.stops import ask_guard
from edge.world.schema import Step

SPEED = 200
"""Of the simulated robots, so that no time is spent watching them drive."""
_START_S = 300
"""A first start computes a world's prompt and embeddings."""
_LEAD_S, _RELEASE_S = 0.15, 0.1
"""Of room sound before an order, and from its end to the release of the talk button."""
_QUIET_S, _UNANSWERED_S, _OWED_S, _LONGEST_S = 0.25, 1.5, 5.0, 60.0
"""A turn is over after so long without an event: once answered, once heard, or with a command still owed."""
_LAST_WORD_S = 0.25
"""A turn that the runtime dates so near to the end of speech holds its last word."""


class Live:
    """One simulated run. Each order opens a fresh conversation, in the world as the last one left it."""

    def __init__(self, run: Run, headset: bool) -> None:
        self.run, self._headset = run, headset
        self.ready = run.next("ready", _START_S)
        self.family = Family(run.process.pid)
        self.events: list[Event] = []
        """Those of the latest turn."""
        self.ended_s = 0.0
        """When its speech ended."""

    def prepare(self) -> None:
        """Ends what the last turn left open, and recovers from having been frozen."""
        self.family.until_idle()
        ask_guard(Path(self.ready["folder"]), Stop("benchmark"))
        ask_guard(Path(self.ready["folder"]), Reset())
        self.family.until_idle()

    def turn(self, order: Order) -> Trial:
        """Says an order, and waits until all that comes of it is over."""
        mark, sounds_s = len(self.run.events), list[float]()
        with self._through_page(sounds_s) if self._headset else self._directly() as (microphone, held):
            time.sleep(_LEAD_S)
            self.ended_s = microphone.say(order.sound)
            time.sleep(_RELEASE_S)
            held.clear()
            self._settle(mark)
            self.family.until_idle()
        self.events = self.run.events[mark:]
        return self._trial(order, sounds_s if self._headset else self._times_s("said"))

    def told(self, kind: str) -> list[Event]:
        """The latest turn's events of a kind."""
        return [each for each in self.events if each["event"] == kind]

    @contextlib.contextmanager
    def _directly(self) -> Iterator[tuple[Microphone, threading.Event]]:
        with contextlib.closing(Microphone(self.run.write)) as microphone:
            yield microphone, threading.Event()

    @contextlib.contextmanager
    def _through_page(self, sounds_s: list[float]) -> Iterator[tuple[Microphone, threading.Event]]:
        def listen() -> None:
            sounds_s.extend(time.monotonic() for each in iter(page.received.get, None))

        time.sleep(HANDOVER_S)  # This is a new page, and the last turn's page keeps the floor for so long.
        held, listener = threading.Event(), threading.Thread(target=listen)
        held.set()
        with contextlib.closing(PageSocket(self.ready["console"], "/sound")) as page:
            page.tell("listen", on=True)
            listener.start()
            with contextlib.closing(Microphone(lambda pcm: page.sound(pcm, held.is_set()))) as microphone:
                yield microphone, held
        listener.join()

    def _settle(self, mark: int) -> None:
        while time.monotonic() < self.ended_s + _LONGEST_S:
            time.sleep(0.05)
            self.events = self.run.events[mark:]
            heard = [each for each in self.told("heard") if each["ended_s"] > self.ended_s - _LAST_WORD_S]
            since = {each["event"] for each in self.events if heard and each["at_s"] >= heard[-1]["at_s"]}
            owed = not heard or (heard[-1]["outcome"] == "act" and "command" not in since)
            patience_s = _OWED_S if owed else _QUIET_S if "said" in since else _UNANSWERED_S
            if time.monotonic() > max([self.ended_s, *(each["at_s"] for each in self.events)]) + patience_s:
                return

    def _times_s(self, kind: str) -> list[float]:
        return [each["at_s"] for each in self.told(kind)]

    def _trial(self, order: Order, sounds_s: list[float]) -> Trial:
        # An order that is amended sends its steps again.
        steps = list(dict.fromkeys(map(step_of, self.told("command"))))
        heard = self.told("heard")[-1] if self.told("heard") else None
        outcome = "act" if steps else heard["outcome"] if heard and heard["outcome"] != "act" else "refuse"
        command_ms, sound_ms = (first_ms(each, self.ended_s) for each in (self._times_s("command"), sounds_s))
        stages_ms = {}
        if heard and (decided_ms := first_ms([heard["at_s"]], self.ended_s)):
            stages_ms = {"wait": max(decided_ms - sum(heard["stages_ms"].values()), 0), **heard["stages_ms"]}
            stages_ms |= {"dispatch": max(command_ms - decided_ms, 0)} if command_ms else {}
            stages_ms |= {"speak": max(sound_ms - (command_ms or decided_ms), 0)} if sound_ms else {}
        verdict = order.expect.verdict(outcome, steps)
        return Trial(
            order.id, heard["text"] if heard else "", verdict, steps, command_ms, sound_ms, stages_ms
        )


def step_of(command: Event) -> Step:
    """What a `command` event tells of."""
    return Step(command["robot"], command["skill"], command["args"])


@contextlib.contextmanager
def running(world: str | Path, *options: object, headset: bool = False) -> Iterator[Live]:
    """Takes more of `edge run`'s options."""
    way = ("--text", "--console") if headset else ("--audio", "-")
    with Run(world, "--sim", "--speed", SPEED, *way, *options) as run:
        live = Live(run, headset)
        try:
            yield live
        finally:
            live.family.thaw()
