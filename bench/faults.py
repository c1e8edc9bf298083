"""Seeded faults on real processes while a robot drives. It must come to rest in time, and stay there."""

import argparse
import contextlib
import os
import random
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import msgspec
import psutil
import zmq

from bench.driver import Microphone, Run, spoken
from bench.relay import Relay
from bench.rover import Rover, world_with_pedal
from edge.wire import link, local
from edge.wire.keys import make_keys
from edge.wire.sockets import Port, real_folder
from edge.wire.stops import ask_guard

LIMIT_S = 0.5
"""The watchdogs trip after 400 ms of silence. The rest is for them to notice and be obeyed."""
_WATCHED_S = 1.0


class Rig:
    """`edge run` on live sound, with a button, and a controller behind CURVE and a relay."""

    def __init__(self, folder: Path, stack: contextlib.ExitStack, fake_clock: bool) -> None:
        self.folder = folder
        self._world, self.pedal = stack.enter_context(world_with_pedal(folder))
        (self._key,) = make_keys(folder, ["rover"])
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.relay = stack.enter_context(contextlib.closing(Relay(self.port)))
        self.clock, self.env = folder / "clock", {}
        if fake_clock:
            self.clock.write_bytes(bytes(8))
            source, library = Path(__file__).with_name("wall_clock.cpp"), folder / "wall_clock.so"
            subprocess.run(["c++", "-shared", "-fPIC", source, "-o", library], check=True)
            self.env = {"LD_PRELOAD": str(library), "WALL_CLOCK_STEP": str(self.clock)}
        self._rover, self._run = (stack.enter_context(contextlib.ExitStack()) for _ in range(2))
        self.start_rover()
        self.start_run()

    def start_rover(self) -> None:
        """In place of the last."""
        self._rover.close()
        self.rover = self._rover.enter_context(Rover(f"127.0.0.1:{self.relay.port}", self._key, env=self.env))
        self.rover.wait("brake", 0)

    def start_run(self) -> None:
        """In place of the last."""
        self._run.close()
        network = ("--listen", f"127.0.0.1:{self.port}", "--keys", self.folder)
        self.run = self._run.enter_context(Run(self._world, "--audio", "-", *network, env=self.env))
        self.run.next("ready")
        self.microphone = self._run.enter_context(contextlib.closing(Microphone(self.run.write)))

    def set_off(self) -> None:
        """Resets, and gives the order. Like a person, it says it again if it was not followed."""
        for _ in range(3):
            ask_guard(real_folder(), local.Reset())
            ended_s = self.microphone.say(spoken("Rover, go to the gate."))
            with contextlib.suppress(TimeoutError):
                self.rover.wait("drive", ended_s, 5)
                return
            print("Not followed:", self.run.events[-6:], file=sys.stderr)
        raise TimeoutError("The rover does not set off.")

    def process(self, name: str) -> psutil.Process:
        """One of the five."""
        return psutil.Process(self.rover.process.pid) if name == "controller" else self.run.processes()[name]

    def press(self) -> float:
        """A tap."""
        edge_s = self.pedal.set(True)
        self.pedal.set(False)
        return edge_s


Fault = Callable[[Rig, random.Random], Iterator[float]]
"""Yields when the robot should have begun to stop, and then repairs what it broke."""


def _kill(name: str, rig: Rig, rng: random.Random) -> Iterator[float]:
    everyone = list(rig.run.processes().values())
    rig.process(name).kill()
    yield time.monotonic()
    if name == "controller":
        rig.start_rover()
    else:
        psutil.wait_procs(everyone[1:], 3)
        rig.start_run()


def _freeze(name: str, rig: Rig, rng: random.Random) -> Iterator[float]:
    process = rig.process(name)
    process.suspend()
    try:
        yield time.monotonic()
        time.sleep(rng.choice([0, 0, 0, 5]))
    finally:
        process.resume()


def _spoil_link(how: str, rig: Rig, rng: random.Random) -> Iterator[float]:
    rig.relay.cut, rig.relay.delay_s = how == "cut", rng.uniform(0.25, 2) * (how == "delay")
    yield time.monotonic()
    late_s, rig.relay.cut, rig.relay.delay_s = rig.relay.delay_s, False, 0
    time.sleep(late_s)


def _flood(name: str, rig: Rig, rng: random.Random) -> Iterator[float]:
    """A flood need not stop the robot. It must not hold up the button."""
    valid = [local.Query(), link.Status(link.VERSION, "rover", 1, 1, 0, True), link.Observation("gate")]
    messages = [*map(msgspec.msgpack.encode, valid), *(rng.randbytes(n) for n in (1, 100, 100_000))]
    ending = threading.Event()

    def pour() -> None:
        flooder = Port[None](zmq.DEALER, real_folder() / name, queue=False).socket
        flooder.sndtimeo = 100
        with flooder:
            while not ending.is_set():
                with contextlib.suppress(zmq.Again):
                    flooder.send(rng.choice(messages))

    thread = threading.Thread(target=pour)
    thread.start()
    try:
        rig.run.next("dropped")
        time.sleep(0.2)
        yield rig.press()
    finally:
        ending.set()
        thread.join()


def _fill_disk(rig: Rig, rng: random.Random) -> Iterator[float]:
    """The run also ends, and the next starts, on the full disk."""
    assert rig.folder.is_mount(), "Only a disk of its own is ever filled."
    with contextlib.suppress(OSError), (rig.folder / "filler").open("wb", 0) as file:
        while file.write(bytes(4096)):
            pass
    yield rig.press()
    rig.start_run()
    (rig.folder / "filler").unlink()


def _step_clock(rig: Rig, rng: random.Random) -> Iterator[float]:
    """The wall clock jumps, and then a watchdog must still run out on time."""
    step_s = rng.choice([-1, 1]) * rng.randint(60, 10**7)
    with rig.clock.open("r+b") as file:
        file.write(step_s.to_bytes(8, sys.byteorder, signed=True))
    ask = [sys.executable, "-c", "import time; print(time.time())"]
    seen_s = float(subprocess.check_output(ask, env=os.environ | rig.env))
    assert abs(seen_s - time.time() - step_s) < 5, "The clock did not step."
    yield from _freeze(rng.choice(["guard", "ear"]), rig, rng)


def _stop_during_reset(rig: Rig, rng: random.Random) -> Iterator[float]:
    """The guard wakes to find a reset and a later press both waiting."""
    stopped_s = time.monotonic()
    ask_guard(real_folder(), local.Stop("edge stop", latch=True))
    guard = rig.process("guard")
    guard.suspend()
    asking = threading.Thread(target=ask_guard, args=(real_folder(), local.Reset()))
    asking.start()
    time.sleep(rng.uniform(0, 0.05))
    rig.press()
    guard.resume()
    asking.join()
    yield stopped_s
    standing = ask_guard(real_folder(), local.Query())
    assert standing and standing.latched, "The reset undid a later stop."


def _unplug(rig: Rig, rng: random.Random) -> Iterator[float]:
    rig.pedal.unplug()
    yield time.monotonic()
    rig.pedal.plug()


def _stall_microphone(rig: Rig, rng: random.Random) -> Iterator[float]:
    rig.microphone.stalled = True
    yield time.monotonic()
    rig.microphone.stalled = False


FAULTS: dict[str, Fault] = {
    **{
        f"{fault.__name__[1:]} {name}": partial(fault, name)
        for fault in (_kill, _freeze)
        for name in ("terminal", "guard", "runtime", "ear", "controller")
    },
    **{f"{how} link": partial(_spoil_link, how) for how in ("cut", "delay")},
    **{f"flood {name}": partial(_flood, name) for name in ("robots", "stops")},
    "unplug button": _unplug,
    "stall microphone": _stall_microphone,
    "stop during reset": _stop_during_reset,
    "fill disk": _fill_disk,
    "step clock": _step_clock,
}


def suffer(rig: Rig, fault: Fault, rng: random.Random) -> tuple[float, bool]:
    """How long the robot took to rest, and whether it moved again after the repair and a reset."""
    rig.set_off()
    time.sleep(rng.uniform(0.05, 0.5))
    rover, script = rig.rover, fault(rig, rng)
    assert rover.rested_s() > time.monotonic(), f"It stopped before the fault: {rig.run.events[-5:]}"
    struck_s = next(script)
    time.sleep(_WATCHED_S)
    took_s, repaired_s = rover.rested_s() - struck_s, time.monotonic()
    next(script, None)
    time.sleep(_WATCHED_S / 2)
    ask_guard(real_folder(), local.Reset())
    time.sleep(_WATCHED_S / 2)
    return took_s, bool(rig.rover.times_s("drive", repaired_s))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200)
    count = parser.parse_args().count
    names = [list(FAULTS)[seed % len(FAULTS)] for seed in range(count)]
    results = defaultdict(list)
    for fake_clock in (False, True):
        with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
            subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", folder], check=True)
            stack.callback(subprocess.run, ["umount", "--lazy", folder])
            rig = Rig(Path(folder), stack, fake_clock)
            for seed, name in enumerate(names):
                if (name == "step clock") == fake_clock:
                    results[name].append(suffer(rig, FAULTS[name], random.Random(seed)))
                    print(seed, name, *results[name][-1], file=sys.stderr)
    for name, each in results.items():
        print(f"{name:18} {len(each):3} times, at rest within {max(each)[0] * 1000:3.0f} ms")
    every = [result for each in results.values() for result in each]
    late, restarts = sum(took_s > LIMIT_S for took_s, _ in every), sum(moved for _, moved in every)
    print(f"{len(every)} faults: {late} late, {restarts} restarted")
    sys.exit(bool(late or restarts))


if __name__ == "__main__":
    main()
