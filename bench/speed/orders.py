"""The orders that are spoken, and what came of each."""

from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from bench.driver import spoken
from bench.voices import voices
from edge.audio import Samples, read_audio
from edge.errors import EdgeError
from edge.evaluate.cases import Case, Expectation, Verdict, read_cases
from edge.language.words import plain
from edge.models.kept import kept
from edge.world.load import find_world, load_world
from edge.world.schema import Step

TEAM_TASKS = "task"
"""The ids of the team's cases that are wordings of its tasks start with this."""
_GREETING = "Good morning to you."


class Order(NamedTuple):
    """A case with its sound."""

    id: str
    text: str
    sound: Samples
    expect: Expectation
    voice: Path | None = None


class Trial(Struct, frozen=True):
    """One order to one row. Times run from the end of speech, and are missing if nothing came."""

    id: str
    heard: str
    verdict: Verdict
    calls: list[Step]
    command_ms: float | None
    sound_ms: float | None
    stages_ms: dict[str, float]
    failure: str = ""


def recorded(text: str, voice: Path | None = None) -> Samples:
    """As `spoken`, and kept on disk for the next run."""
    return np.array(kept("speech", f"{voice} {text}", lambda: spoken(text, voice))())


def greeting() -> Order:
    """To warm a row up with. It asks for nothing."""
    return Order("greeting", _GREETING, recorded(_GREETING), Expectation())


def voiced(cases: Sequence[Case], folder: Path = Path(), name: str = "") -> list[Order]:
    """The cases in three voices by turns. Words that lack the robot's `name` are given it."""
    orders = []
    for case, voice in zip(cases, cycle(voices())):
        text = case.say or ""
        if text and plain(name) not in plain(text):
            text = f"{name.capitalize()}, {text[0].lower()}{text[1:]}"
        sound = read_audio(folder / case.audio) if case.audio else recorded(text, voice)
        orders.append(Order(str(case.id), text, sound, case.expect or Expectation(), voice))
    return orders


def choose(world: str, count: int, path: Path | None = None, ids: str | None = None) -> list[Order]:
    """Evenly spaced among the cases that should move a robot. A lone robot is called by its name."""
    if ids is None:
        ids = TEAM_TASKS if world == "team" and not path else ""
    path = path or find_world(world).with_name("cases.jsonl")
    cases = [
        case
        for case in read_cases(path)
        if str(case.id).startswith(ids) and case.expect and case.expect.calls and case.scene is None
    ]
    if not cases:
        raise EdgeError(f"{path} has no case with `expect.calls`, no `scene`, and an id starting `{ids}`.")
    loaded, count = load_world(world), min(count, len(cases))
    name = loaded.names(next(iter(loaded.robots)))[0] if len(loaded.robots) == 1 else ""
    return voiced([cases[at * len(cases) // count] for at in range(count)], path.parent, name)


def first_ms(times_s: Sequence[float], ended_s: float) -> float | None:
    """To the first of some moments that follows the end of speech."""
    return next(((each - ended_s) * 1000 for each in times_s if each > ended_s), None)
