"""The ear alone, as a process on a pipe: its time to load, its memory, and its CPU in quiet and in speech."""

import os
import tempfile
import time
from contextlib import closing
from functools import partial

import psutil
import zmq

from bench.driver import Microphone, spoken
from edge.audio import RATE_HZ
from edge.cli import THREADING
from edge.launch.children import Child
from edge.models.store import locate
from edge.wire import events, local
from edge.wire.child import Settings
from edge.wire.sockets import Port
from edge.world.load import load_world

_SPEECH = "Take the yellow key to the kitchen table, and then carry the box of tools upstairs to the office."
_QUIET_S = 8


def main() -> None:
    """With real robots, so that the echo canceller runs."""
    os.environ.update(THREADING)
    speech, (reading, writing) = spoken(_SPEECH), os.pipe()
    os.dup2(reading, 0)
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(load_world("team"), {"ear": str(locate("ear"))}, False, audio="-", folder=folder)
        told: Port[events.AnyEvent] = Port(zmq.PULL, settings.path("events"), events.AnyEvent, bind=True)
        others: list[Port[None]] = [
            Port(kind, settings.path(name), local.Input, bind=True)
            for kind, name in ((zmq.ROUTER, "stops"), (zmq.PULL, "input"))
        ]
        child = Child("ear", settings)
        process = psutil.Process(child.process.pid)
        while not any(isinstance(each, events.Connected) and each.name == "ear" for each in told.wait(1)):
            if failure := child.failure():
                raise failure
        print(f"Loaded in {sum(process.cpu_times()[:2]):.2f} s of CPU")
        child.tell()
        with closing(Microphone(partial(os.write, writing))) as microphone:
            time.sleep(1)
            process.cpu_percent()
            time.sleep(_QUIET_S)
            print(f"Quiet: {process.cpu_percent():.1f}% of a core")
            microphone.play(speech)
            time.sleep(len(speech) / RATE_HZ)
            print(f"Speech: {process.cpu_percent():.1f}% of a core")
        memory = process.memory_full_info()
        print(f"Memory: {memory.pss / 1e6:.0f} MB PSS, {(memory.rss - memory.shared) / 1e6:.0f} MB of heap")
        child.end()
        told.close()
        for port in others:
            port.close()


if __name__ == "__main__":
    main()
