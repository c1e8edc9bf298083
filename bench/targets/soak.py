"""One long run with stops and faults in it. Every hundred turns are alike, so any two tenths compare."""

import contextlib
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from bench.console import PageSocket
from bench.speed.live import Live, running
from bench.speed.orders import Order, choose
from bench.speed.results import accuracy, spread
from bench.targets import Finding
from bench.targets.interfaces import ORDERS
from edge.audio import RATE_HZ, to_pcm
from edge.wire.controls import Controls
from edge.wire.local import Reset, Stop
from edge.wire.stops import ask_guard
from edge.world.load import load_world

_ROUND, _FAILING = 100, 0.03
_OTHERS = ("Pluto, where is the candle?", "Neptune, go to the banana.", "Pluto, pick up the dumbbell.", "hmm")
_TIME_DRIFT, _MEMORY_DRIFT = 1.1, 1.02
"""What noise alone can do."""
_PATIENCE_S = 3


def soak(count: int) -> Iterator[Finding]:
    """One turn in a hundred is spoken through the console. The rest are typed, faster than a page may."""
    (spoken,), trials = choose("team", 1), []
    took_ms: list[float | None] = []
    pss_mb: list[float] = []
    tenth = max(count // 10, 1)
    with (
        running("team", "--fail", _FAILING, headset=True) as live,
        contextlib.closing(Controls(Path(live.ready["folder"]), load_world("team"))) as controls,
    ):
        for turn in range(count):
            if (at := turn % _ROUND) == 0:
                live.prepare()
                trials.append(live.turn(spoken))
                took_ms.append(None)
            else:
                took_ms.append(_typed(live, controls, at))
                _upset(live, controls, spoken, at)
            if (turn + 1) % tenth == 0:
                live.family.until_idle()
                pss_mb.append(live.family.pss_mb())
                print(f"  {turn + 1:5} turns: {spread(took_ms[-tenth:])}, {pss_mb[-1]:.0f} MB", flush=True)
        causes = Counter(each["cause"] for each in live.run.all("stopped"))
    yield Finding("stops that controllers confirmed", ", ".join(f"{key} {n}" for key, n in causes.items()))
    yield Finding("spoken", f"{spread(each.command_ms for each in trials)}; {accuracy(trials)}")
    orders = [ms for turn, ms in enumerate(took_ms) if _is_order(turn % _ROUND)]
    yield Finding("typed orders with no command", f"{orders.count(None)} of {len(orders)}")
    first, last = spread(took_ms[:tenth]), spread(took_ms[-tenth:])
    times = last.median / first.median if first and last else np.nan
    told = f"{times:.2f} (first {first}; last {last})"
    yield Finding(f"Time over {count:,} turns, last tenth to first", told, "no drift", times <= _TIME_DRIFT)
    told = f"{pss_mb[0]:.0f} MB after the first tenth, {pss_mb[-1]:.0f} MB after the last"
    yield Finding(f"Memory over {count:,} turns", told, "no drift", pss_mb[-1] <= pss_mb[0] * _MEMORY_DRIFT)


def _is_order(at: int) -> bool:
    return at % 10 != 0


def _typed(live: Live, controls: Controls, at: int) -> float | None:
    """The time to the command, if the turn is an order and one comes."""
    text = ORDERS[at % len(ORDERS)] if _is_order(at) else _OTHERS[at // 10 % len(_OTHERS)]
    start_s = time.monotonic()
    controls.type(text)
    live.run.next("heard", text=text, typed=True)
    with contextlib.suppress(TimeoutError):
        if _is_order(at):
            return float(live.run.next("command", _PATIENCE_S)["at_s"] - start_s) * 1000
    return None


def _upset(live: Live, controls: Controls, spoken: Order, at: int) -> None:
    """Each comes just as a robot has set off."""
    folder = Path(live.ready["folder"])
    if at % 20 == 3:
        controls.type("stop")
        live.run.next("heard", text="stop")
    elif at % 20 == 13:
        ask_guard(folder, Stop("soak", latch=True), _PATIENCE_S)
        ask_guard(folder, Reset())
    elif at == 55:  # A page is lost in mid-sentence.
        with contextlib.closing(PageSocket(live.ready["console"], "/sound")) as lost:
            lost.sound(to_pcm(spoken.sound[: RATE_HZ * 3 // 4]))
        live.prepare()
    elif at == 77:  # The runtime misses its heartbeats.
        runtime = live.run.processes()["runtime"]
        runtime.suspend()
        try:
            live.run.next("stopped", cause="runtime lost")
        finally:
            runtime.resume()
        live.prepare()
