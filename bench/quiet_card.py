"""What all processes of a run cost while a sound card hears a quiet room. The card is a virtual one."""

import tempfile
import time
from importlib import import_module
from pathlib import Path

import numpy as np

from bench.driver import Run
from edge.audio import RATE_HZ

_SETTLE_S, _QUIET_S = 3, 10


def main() -> None:
    """It needs PulseAudio, as the tests of the sound card do."""
    server = import_module("tests.ear.sound_server").SoundServer  # The tests are not typed.
    devices = ("--microphone", "desk", "--loudspeaker", "speaker")
    with (
        tempfile.TemporaryDirectory() as folder,
        server(Path(folder)) as card,
        Run("team", "--sim", *devices, env=card.environment | {"EDGE_RUN_DIR": folder}) as run,
    ):
        run.next("ready")
        card.say("desk_mic", np.random.default_rng(0).normal(0, 3e-4, (2 * _SETTLE_S + _QUIET_S) * RATE_HZ))
        time.sleep(_SETTLE_S)
        processes = run.processes()
        for each in processes.values():
            each.cpu_percent()
        time.sleep(_QUIET_S)
        percents = {name: each.cpu_percent() for name, each in processes.items()}
    print(", ".join(f"{name} {percent:.1f}%" for name, percent in percents.items()))
    print(f"Listening to a quiet room: {sum(percents.values()):.1f}% of one core")


if __name__ == "__main__":
    main()
