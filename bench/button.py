"""From a button's edge to the controller's stop handler, with the cores busy on the models."""

import random
import tempfile
import time
from pathlib import Path

import numpy as np

from bench.busy import busy_models
from bench.driver import Run
from bench.rover import Rover, world_with_pedal
from edge.wire.local import Reset
from edge.wire.sockets import real_folder
from edge.wire.stops import ask_guard

_PRESSES = 200


def main() -> None:
    rng, took_ms = random.Random(0), []
    with (
        tempfile.TemporaryDirectory() as folder,
        world_with_pedal(Path(folder)) as (world, pedal),
        Rover() as rover,
        Run(world, "--text") as run,
        busy_models(),
    ):
        run.next("ready")
        for _ in range(_PRESSES):
            ask_guard(real_folder(), Reset())
            typed_s = time.monotonic()
            run.type("Go to the gate.")
            rover.wait("drive", typed_s)
            time.sleep(rng.uniform(0.01, 0.1))
            edge_s = pedal.set(True)
            took_ms.append((rover.wait("brake", edge_s) - edge_s) * 1000)
            pedal.set(False)
            run.next("button", state="released")
    median, p99, worst = np.percentile(took_ms, [50, 99, 100])
    print(f"{_PRESSES} presses in motion: median {median:.2f} ms, p99 {p99:.2f} ms, worst {worst:.2f} ms")


if __name__ == "__main__":
    main()
