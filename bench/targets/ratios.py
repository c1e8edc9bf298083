"""Targets that are one spoken turn's time against another's."""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from bench.driver import speech_end_s
from bench.speed.live import running
from bench.speed.orders import Order, Trial, choose, greeting, voiced
from bench.speed.race import race, row
from bench.speed.report import show
from bench.speed.results import accuracy, spread
from bench.targets import Finding
from bench.targets.worlds import COBBLER, large_world
from edge.evaluate.cases import read_cases

_CASES = Path(__file__).with_name("cases.jsonl")
"""Model-written and model-labelled. An id is its group, a dash and a number."""


def untrained(count: int) -> Iterator[Finding]:
    """A world whose skills the interpreter never saw, against the stock chain."""
    rows = {name: row(name, COBBLER) for name in ("edge", "stock")}
    trials = {name: each.trials for name, each in race(rows, choose(str(COBBLER), count), show).items()}
    yield from _each(trials)
    times = _ratio(trials["stock"], trials["edge"])
    yield Finding("Untrained skills, times the stock chain", f"{times:.1f}", "6 or more", times >= 6)


def large(count: int) -> Iterator[Finding]:
    """The same orders and the same interpreter, in the cobbler's world and in a very large one."""
    with tempfile.TemporaryDirectory() as folder:
        rows = {"small": running(COBBLER), "large": running(large_world(Path(folder)))}
        trials = {name: each.trials for name, each in race(rows, choose(str(COBBLER), count), show).items()}
    yield from _each(trials)
    times = _ratio(trials["large"], trials["small"])
    yield Finding(
        "10,000 things and 100 skills, times a small world", f"{times:.2f}", "at most 1.2", times <= 1.2
    )


def long(count: int) -> Iterator[Finding]:
    """The long ones are talk that ends with one or two orders."""
    orders = {name: _group(name, count) for name in ("short", "long")}
    trials = _by_turns("team", orders)
    for name, each in orders.items():
        yield Finding(f"{name} speech", f"{np.mean([speech_end_s(order.sound) for order in each]):.1f} s")
    yield from _each(trials)
    times = _ratio(trials["long"], trials["short"])
    yield Finding("A 15 s utterance, times a 2 s one", f"{times:.2f}", "at most 1.5", times <= 1.5)


def answers(count: int) -> Iterator[Finding]:
    """Questions that the guide answers from its notes, and orders in the same world, with a talk button."""
    trials = _by_turns("tour", {name: _group(name, count) for name in ("question", "walk")}, headset=True)
    yield from _each({"orders": trials["walk"]})
    sound = spread(each.sound_ms for each in trials["question"] if each.verdict == "right")
    command = spread(each.command_ms for each in trials["walk"])
    yield Finding("answers", f"{sound}; {sound.count if sound else 0} of {len(trials['question'])} answered")
    times = sound.median / command.median if sound and command else np.nan
    yield Finding("An answer's first sound, times a command", f"{times:.2f}", "at most 2", times <= 2)


def _group(name: str, count: int) -> list[Order]:
    return voiced([case for case in read_cases(_CASES) if str(case.id).startswith(name)][:count])


def _by_turns(
    world: str, orders: Mapping[str, Sequence[Order]], headset: bool = False
) -> dict[str, list[Trial]]:
    """One order of each group, then the next of each. Two in a row never ask for the same."""
    trials: dict[str, list[Trial]] = {name: [] for name in orders}
    with running(world, headset=headset) as live:
        live.turn(greeting())
        for group in zip(*orders.values(), strict=True):
            for name, order in zip(orders, group, strict=True):
                live.prepare()
                trials[name].append(live.turn(order))
                show(name, trials[name][-1])
    return trials


def _each(trials: Mapping[str, Sequence[Trial]]) -> Iterator[Finding]:
    for name, own in trials.items():
        yield Finding(name, f"{spread(each.command_ms for each in own)}; {accuracy(own)}")


def _ratio(one: Sequence[Trial], other: Sequence[Trial]) -> float:
    """Of the medians to the first command."""
    above, below = (spread(each.command_ms for each in trials) for trials in (one, other))
    return above.median / below.median if above and below else np.nan
