"""Times recording, reading, comparing and reporting, on a usual run and on one ten times as long.

A short simulated run is recorded at its real speed, and laid end to end to make 10 and 100 minutes.
The comparison loads the models and reads every turn, which takes most of the time: --no-compare skips it.
"""

import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from bench.driver import Run
from edge.models.store import locate
from edge.record.compare import compare
from edge.record.reader import Recording, read_recording
from edge.record.report import sitting_of, write_report
from edge.record.writer import BACKLOG, Recorder
from edge.wire import events

ORDERS = ("Pluto, go to the candle", "Neptune, go to the fridge", "Pluto, go to the bed")
MINUTES = (10, 100)


def repeated(run: Sequence[events.AnyEvent], seconds: float) -> Iterator[events.AnyEvent]:
    """The events over and over, each round later than the last."""
    length_s = run[-1].at_s - run[0].at_s + 1
    for later_s in np.arange(0, seconds, length_s).tolist():
        for event in run:
            if isinstance(event, events.Heard):
                event = replace(event, begun_s=event.begun_s + later_s, ended_s=event.ended_s + later_s)
            yield replace(event, at_s=event.at_s + later_s)


def measure(seed: Recording, minutes: int, folder: Path) -> dict[str, float]:
    """Events are written far faster than a run makes them, so chunks are fewer and larger than in a run."""
    first = next(at for at, event in enumerate(seed.events) if isinstance(event, events.Heard))
    last = max(at for at, event in enumerate(seed.events) if isinstance(event, events.Finished))
    run, path = list(repeated(seed.events[first : last + 1], minutes * 60)), folder / f"{minutes}.mcap"
    adds_s, cpu_s = [], time.process_time()
    with Recorder(path, seed.world, seed.world_name) as recorder:
        for number, event in enumerate(run, 1):
            start_s = time.perf_counter()
            recorder.add(event)
            adds_s.append(time.perf_counter() - start_s)
            if number % (BACKLOG // 10) == 0:
                time.sleep(0.3)
    figures = {"events": len(run), "write, CPU s": time.process_time() - cpu_s}
    figures["add p99, µs"] = float(np.percentile(adds_s, 99)) * 1e6
    start_s = time.perf_counter()
    recording = read_recording(path)
    figures["read, s"] = time.perf_counter() - start_s
    figures["lost"] = len(run) - len(recording.events)
    start_s = time.perf_counter()
    write_report([sitting_of(path, 30)], folder / "report", 30)
    figures["report, s"] = time.perf_counter() - start_s
    if "--no-compare" not in sys.argv:
        start_s = time.perf_counter()
        turns = list(compare(recording.world, recording.events, locate("interpreter")))
        figures["compare, s"] = time.perf_counter() - start_s
        figures |= {"turns": len(turns), "changed": sum(bool(turn.changed) for turn in turns)}
    return figures


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="edge") as name:
        path, own = Path(name) / "seed.mcap", {"EDGE_RUN_DIR": name, "XDG_DATA_HOME": name}
        with Run("team", "--sim", "--text", "--record", path, env=own) as run:
            run.type("\n".join(ORDERS))
            run.finish()
        seed = read_recording(path)
        seconds = run.events[-1]["at_s"] - run.all("ready")[0]["at_s"]
        print(f"A run of {seconds:.0f} s with a robot always moving: {path.stat().st_size / 1000:.0f} kB")
        for minutes in MINUTES:
            figures = measure(seed, minutes, Path(name))
            print(f"{minutes} minutes:", "; ".join(f"{key} {value:,.6g}" for key, value in figures.items()))


if __name__ == "__main__":
    main()
