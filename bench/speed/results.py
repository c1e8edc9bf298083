"""From trials to figures, as they are written to `speed.json`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import get_args

import numpy as np
from msgspec import Struct

from bench.speed.cloud import Service
from bench.speed.machine import Machine
from bench.speed.orders import Trial
from bench.speed.race import Record
from edge.evaluate.cases import Verdict

FORMAT = 1
NOT_MEASURED = "not measured"
STAGES = ("wait", "hear", "interpret", "ground", "dispatch", "later calls", "speak")
PUBLISHED = (
    'Lakhnati, Pascher and Gerken, "Exploring a GPT-based Large Language Model for Variable Autonomy in a '
    'VR-based Human-Robot Teaming Simulation", used Whisper, gpt-4-0613 and Amazon Polly in the cloud, and '
    "give no times. Their users rated its speed 5.25 (SD 1.57) on the SASSI scale, where 7 is slowest.",
)
_LABELS = {"headset": "edge, headset's path", "plain": "plain chain", "stock": "stock chain"}


class Spread(Struct, frozen=True):
    """Percentiles of `count` times in milliseconds, or of ratios between such."""

    count: int
    median: float
    p95: float
    p99: float

    def __str__(self) -> str:
        return f"median {self.median:,.0f} ms, p95 {self.p95:,.0f} ms"


class Summary(Struct, frozen=True):
    """One row's figures, and the trials that they come from."""

    label: str
    verdicts: dict[str, int]
    command_ms: Spread | None
    sound_ms: Spread | None
    no_command: int
    no_sound: int
    """Trials that are missing from the times above."""
    failures: int
    sound_after_command_ms: Spread | None
    stages_ms: dict[str, Spread]
    times_stock: Spread | None
    """The stock chain's percentiles to the first command, each divided by this row's."""
    pss_mb: float
    cpu_s_per_turn: float
    cpu_cores: float
    watts: float | None
    trials: list[Trial]


class Results(Struct, frozen=True):
    """One run."""

    format: int
    date: str
    machine: Machine
    world: str
    orders: list[str]
    """The words of each, or the id of one that is a recording."""
    models: dict[str, str]
    service: Service | None
    rows: dict[str, Summary]
    coverage: dict[str, str]
    """Whether this run says anything about the cloud, a Jetson and a Quest."""
    published: tuple[str, ...] = PUBLISHED
    """Other people's figures, which enter no ratio."""


def spread(values: Iterable[float | None]) -> Spread | None:
    """Of those that are there."""
    known = [each for each in values if each is not None]
    return Spread(len(known), *np.percentile(known, (50, 95, 99)).tolist()) if known else None


def accuracy(trials: Sequence[Trial]) -> str:
    """In words, with the number of trials that have no time to a command."""
    counts = ", ".join(f"{count} {verdict}" for verdict, count in _verdicts(trials).items())
    return f"{counts}; {sum(each.command_ms is None for each in trials)} of {len(trials)} with no command"


def summarise(records: Mapping[str, Record], local_server: bool = False) -> dict[str, Summary]:
    """Ratios are to the stock chain among these same records, or missing."""
    stock = spread(each.command_ms for each in records["stock"].trials) if "stock" in records else None
    labels = _LABELS | ({"cloud": "cloud design, local server"} if local_server else {})
    return {name: _summary(labels.get(name, name), each, stock) for name, each in records.items()}


def coverage(machine: Machine, rows: Mapping[str, Summary], local_server: bool) -> dict[str, str]:
    """A server nearby is not the cloud, and the page's socket is not a headset."""
    cloud = "cloud" in rows and rows["cloud"].failures < len(rows["cloud"].trials) and not local_server
    measured = {"Cloud": cloud, "Jetson": machine.jetson, "Quest": False}
    return {name: "measured" if each else NOT_MEASURED for name, each in measured.items()}


def _verdicts(trials: Sequence[Trial]) -> dict[str, int]:
    return {verdict: sum(each.verdict == verdict for each in trials) for verdict in get_args(Verdict)}


def _summary(label: str, record: Record, stock: Spread | None) -> Summary:
    trials = record.trials
    command, ratios = spread(each.command_ms for each in trials), None
    if command and stock:
        ratios = Spread(
            command.count, stock.median / command.median, stock.p95 / command.p95, stock.p99 / command.p99
        )
    names = dict.fromkeys((*STAGES, *(name for each in trials for name in each.stages_ms)))
    stages = {name: spread(each.stages_ms.get(name) for each in trials) for name in names}
    return Summary(
        label,
        _verdicts(trials),
        command,
        spread(each.sound_ms for each in trials),
        sum(each.command_ms is None for each in trials),
        sum(each.sound_ms is None for each in trials),
        sum(bool(each.failure) for each in trials),
        spread(each.sound_ms - each.command_ms for each in trials if each.sound_ms and each.command_ms),
        {name: each for name, each in stages.items() if each},
        ratios,
        record.pss_mb,
        record.cpu_s / len(trials),
        record.cpu_s / record.wall_s,
        float(np.mean(record.watts)) if record.watts else None,
        trials,
    )
