"""The same typed orders through each interface, from the call to the controller's acceptance."""

import contextlib
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import psutil

from bench.console import PageSocket
from bench.driver import Run
from bench.speed.live import SPEED
from bench.speed.meters import Family
from bench.speed.results import spread
from bench.targets import Finding
from bench.targets.worlds import grown_team
from edge.embed import Runtime, events

ORDERS = [
    f"{robot}, go to the {place}."
    for place in ("candle", "fridge", "bed")
    for robot in ("Neptune", "Jupiter", "Pluto")
]
_OPTIONS = ("--sim", "--speed", str(SPEED))


class _Way(NamedTuple):
    say: Callable[[str], object]
    accepted_s: Callable[[], float]
    """Waits for the next command."""
    pid: int


def interfaces(count: int) -> Iterator[Finding]:
    """In the team's world, and with ten times its things. The first order of a run is not counted."""
    with tempfile.TemporaryDirectory() as folder:
        worlds = {"team": "team", "ten times the size": str(grown_team(Path(folder), 10))}
        for name, way in {"command line": _pipe, "Python": _embedded, "console": _console}.items():
            for size, world in worlds.items():
                with way(world) as opened:
                    took_ms = [_took_ms(opened, text) for text in islice(cycle(ORDERS), count + 1)]
                yield Finding(f"A typed order, {name}, {size}", str(spread(took_ms[1:])))


def _took_ms(way: _Way, text: str) -> float:
    Family(way.pid).until_idle()
    start_s = time.monotonic()
    way.say(text)
    return (way.accepted_s() - start_s) * 1000


@contextlib.contextmanager
def _pipe(world: str) -> Iterator[_Way]:
    with Run(world, *_OPTIONS, "--text") as run:
        run.next("ready")
        yield _Way(run.type, lambda: run.next("command")["at_s"], run.process.pid)


@contextlib.contextmanager
def _embedded(world: str) -> Iterator[_Way]:
    with Runtime(world, *_OPTIONS) as runtime:
        launcher = psutil.Process(runtime.ready.guard_pid).ppid()
        yield _Way(runtime.say, lambda: runtime.wait(events.Command).at_s, launcher)


@contextlib.contextmanager
def _console(world: str) -> Iterator[_Way]:
    with (
        Run(world, *_OPTIONS, "--text", "--console") as run,
        contextlib.closing(PageSocket(run.next("ready")["console"], "/control")) as page,
    ):
        yield _Way(
            lambda text: page.tell("say", text=text), lambda: run.next("command")["at_s"], run.process.pid
        )
