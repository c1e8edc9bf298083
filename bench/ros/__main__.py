"""From an order to its goal, and from a stop to its cancel, through the guard and the bridge."""

import random
import time

import numpy as np

from bench.ros.rig import Rig

_STOPS = 100
_KILLS = 5


def main() -> None:
    rng, took_s = random.Random(0), dict[str, list[float]]()

    def note(name: str, from_s: float, to_s: float) -> None:
        took_s.setdefault(name, []).append(to_s - from_s)

    def drive(rig: Rig) -> None:
        sent_s = rig.order("go_to", target="horizon").sent_s
        note("order to goal", sent_s, rig.hear("goal", sent_s)["at_s"])
        rig.hear("navigating", sent_s)
        time.sleep(rng.uniform(0.02, 0.1))

    with Rig() as rig:
        for _ in range(_STOPS):
            drive(rig)
            stopped_s = rig.stop()
            note("stop to zero velocity", stopped_s, rig.hear("velocity", stopped_s, zero=True)["at_s"])
            note("stop to cancel", stopped_s, rig.hear("cancel", stopped_s)["at_s"])
            note("stop to confirmed rest", stopped_s, rig.rested(stopped_s))
        for _ in range(_KILLS):
            drive(rig)
            killed_s = time.monotonic()
            rig.bridge.kill()
            note("killed bridge to cancel", killed_s, rig.hear("cancel", killed_s)["at_s"])
            rig.restart_bridge()
            time.sleep(1)  # For the new deadman to start.
    for name, each in took_s.items():
        median, p99, worst = np.percentile(each, [50, 99, 100]) * 1000
        print(f"{name}, {len(each)} times: median {median:.1f} ms, p99 {p99:.1f} ms, worst {worst:.1f} ms")


if __name__ == "__main__":
    main()
