"""Validating one step as the guard does, from Python, in small and large worlds, with the cores busy."""

import random
import time

import numpy as np
from msgspec.structs import replace

from bench.busy import busy_models
from edge.world.core import Core
from edge.world.load import load_world
from edge.world.schema import Step, Thing, Zone

_STEPS = 20_000


def measure(things: int, zones: int) -> None:
    """Deliveries that pass, since those meet every check, while two other robots work."""
    rng, team = random.Random(0), load_world("team")
    boxes = {
        f"box_{n}": Thing(
            (), ("item",), (), "main_room", (rng.random(), rng.random()), numbers={"mass_kg": 1}
        )
        for n in range(things)
    }
    pits = {f"pit_{n}": Zone(((20 + n, 0), (21 + n, 0), (21 + n, 1), (20 + n, 1))) for n in range(zones)}
    core = Core(replace(team, things=team.things | boxes, keep_out=pits))
    running = [Step("jupiter", "pick_up", {"item": "dumbbell"}), Step("pluto", "go_to", {"target": "bed"})]
    took_us, names = [], list(boxes)
    for _ in range(_STEPS):
        step = Step("neptune", "bring", dict(zip(("item", "to"), rng.sample(names, 2), strict=True)))
        start_s = time.perf_counter()
        reason = core.check(step, running)
        took_us.append((time.perf_counter() - start_s) * 1e6)
        assert reason is None, reason
    median, p99 = np.percentile(took_us, [50, 99])
    print(f"{things:6} things, {zones:2} zones: median {median:.1f} µs, p99 {p99:.1f} µs")


if __name__ == "__main__":
    with busy_models():
        for size in ((10, 0), (10_000, 0), (10_000, 10)):
            measure(*size)
