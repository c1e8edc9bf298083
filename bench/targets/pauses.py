"""Orders with a pause in mid-sentence: whether they are cut short, and what moves in the meantime."""

import random
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import accumulate
from pathlib import Path

import numpy as np
from piper import PiperVoice, SynthesisConfig

from bench.driver import Event, speech_end_s
from bench.speed.live import running, step_of
from bench.speed.orders import Order, Trial, choose, recorded
from bench.speed.report import show
from bench.speed.results import accuracy, spread
from bench.targets import Finding
from edge.audio import RATE_HZ, Samples, resample
from edge.evaluate.cases import Expectation
from edge.models.kept import kept
from edge.world.schema import Step

_PAUSE_S = (0.1, 0.6)
_WAYS = ("no pause", "spoken", "spliced")


def pauses(count: int) -> Iterator[Finding]:
    """Each order is said whole, as two phrases, and whole with silence spliced in at the same place."""
    rng = random.Random(0)
    versions = [_versions(order, rng) for order in choose("team", count)]
    trials: dict[str, list[Trial]] = {way: [] for way in _WAYS}
    cut, strays = dict.fromkeys(_WAYS, 0), dict.fromkeys(_WAYS, 0)
    with running("team") as live:
        # An order never follows another version of itself, whose transcript would be its draft.
        for way, orders in zip(_WAYS, zip(*versions, strict=True), strict=True):
            for order in orders:
                live.prepare()
                trials[way].append(trial := live.turn(order))
                show(way, trial)
                last_s = live.told("heard")[-1]["at_s"] if live.told("heard") else np.inf
                meantime = [step_of(each) for each in live.told("command") if each["at_s"] < last_s]
                stray = not all(is_wanted(step, order.expect) for step in meantime)
                short = is_cut_short(live.told("heard"), trial.calls, order.expect)
                cut[way], strays[way] = cut[way] + short, strays[way] + stray
                if short or stray:
                    print(f"    {'cut short' if short else 'stray command'}: {order.text} {trial.calls}")
    for way, own in trials.items():
        times = spread(each.command_ms for each in own)
        yield Finding(way, f"{accuracy(own)}; {cut[way]} cut short, {strays[way]} with a stray; {times}")
    paused = 2 * len(versions)
    short_count, stray_count = (sum(each[way] for way in _WAYS[1:]) for each in (cut, strays))
    told = f"{short_count} of {paused} ({short_count / paused:.1%})"
    yield Finding(
        "Orders cut short by a pause of up to 600 ms", told, "at most 2%", short_count <= 0.02 * paused
    )
    told = f"{stray_count} of {paused} ({stray_count / paused:.1%})"
    yield Finding("Orders with a command in the meantime that is no part of the whole", told)


def is_wanted(step: Step, expect: Expectation) -> bool:
    """Whether a step is part of some right reading of the whole order."""
    calls = (call for plan in expect.calls for call in plan)
    return step.skill in expect.free or any(
        (call.robot or step.robot, call.skill, call.args) == (step.robot, step.skill, step.args)
        for call in calls
    )


def is_cut_short(heard: Sequence[Event], steps: Sequence[Step], expect: Expectation) -> bool:
    """Whether it was taken as two turns, or some of it ran and the rest never did."""
    wanted = sum(is_wanted(step, expect) and step.skill not in expect.free for step in steps)
    return len({each["begun_s"] for each in heard}) > 1 or 0 < wanted < min(map(len, expect.calls))


def joined(first: Samples, second: Samples, pause_s: float) -> Samples:
    """With just this long between the end of one's speech and the start of the other's."""
    lead_s = len(second) / RATE_HZ - speech_end_s(second[::-1])
    start = max(round((speech_end_s(first) + pause_s - lead_s) * RATE_HZ), 0)
    sound = np.pad(first, (0, max(start + len(second) - len(first), 0)))
    sound[start : start + len(second)] += second
    return sound


def _versions(order: Order, rng: random.Random) -> list[Order]:
    said, pause_s = order.text.split(), rng.uniform(*_PAUSE_S)
    at = rng.choice([at for at in range(1, len(said)) if said[at - 1][-1] not in ".?!"])
    first, second = " ".join(said[:at]), " ".join(said[at:])
    phrases = recorded(f"{first.rstrip(',')},", order.voice), recorded(second, order.voice)
    spliced = kept(
        "speech", f"{order.voice} {first}|{pause_s}|{second}", partial(_spliced, order, first, pause_s)
    )
    text = f"{first} [{pause_s * 1000:.0f} ms] {second}"
    sounds = joined(*phrases, pause_s), np.array(spliced())
    return [order, *(order._replace(text=text, sound=sound) for sound in sounds)]


def _spliced(order: Order, first: str, pause_s: float) -> Samples:
    """Piper tells how long each phoneme is. The cut is in the space nearest to the first half's end."""
    piper, steady = _aligning(order.voice), SynthesisConfig(noise_scale=0, noise_w_scale=0)
    chunks = list(piper.synthesize(order.text, steady, include_alignments=True))
    marks = [mark for chunk in chunks for mark in chunk.phoneme_alignments or ()]
    ends = list(accumulate(mark.num_samples for mark in marks))
    passed = list(accumulate(mark.phoneme not in "^$" for mark in marks))
    wanted = sum(map(len, piper.phonemize(first))) + 1
    space = min(
        (at for at, mark in enumerate(marks) if mark.phoneme == " "), key=lambda at: abs(passed[at] - wanted)
    )
    sound = resample(np.concatenate([chunk.audio_float_array / 2 for chunk in chunks]), chunks[0].sample_rate)
    cut = round((ends[space] - marks[space].num_samples / 2) * RATE_HZ / chunks[0].sample_rate)
    return joined(sound[:cut], sound[cut:], pause_s)


@cache
def _aligning(voice: Path) -> PiperVoice:
    return PiperVoice.load(voice, include_alignments=True)
