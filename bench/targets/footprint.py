"""What the runtime costs when nobody is giving it orders, and how soon it starts."""

import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

import psutil

from bench.driver import EDGE, Microphone, Run
from bench.speed.live import running
from bench.speed.meters import Family
from bench.speed.orders import choose
from bench.targets import Finding
from bench.targets.worlds import COBBLER

_WORLDS = {"small interpreter": "team", "large interpreter": str(COBBLER)}
_INPUTS = {"typed": ("--text",), "listening": ("--audio", "-")}


def quiet(seconds: int) -> Iterator[Finding]:
    """Faint hiss, after a second to settle."""
    with Run("team", "--sim", "--audio", "-") as run:
        run.next("ready")
        with closing(Microphone(run.write)):
            time.sleep(1)
            processes = run.processes()
            before_s = {name: sum(each.cpu_times()[:2]) for name, each in processes.items()}
            time.sleep(seconds)
            shares = {
                name: (sum(each.cpu_times()[:2]) - before_s[name]) / seconds
                for name, each in processes.items()
            }
    yield Finding("each", ", ".join(f"{name} {share:.1%}" for name, share in shares.items()))
    share = sum(shares.values())
    yield Finding("Listening to a quiet room, of one core", f"{share:.1%}", "at most 10%", share <= 0.1)


def memory(count: int) -> Iterator[Finding]:
    """The most at any moment of some spoken orders, with the simulator and the console."""
    for name, world in _WORLDS.items():
        orders, most_mb = choose(world, count), 0.0
        with running(world, "--console") as live:
            for order in orders:
                live.prepare()
                live.turn(order)
                most_mb = max(most_mb, live.family.pss_mb() + sum(map(_given_back_mb, live.family.members)))
            each_mb = {part: each.memory_full_info().pss / 1e6 for part, each in live.run.processes().items()}
        parts = ", ".join(f"{part} {mb:.0f} MB" for part, mb in each_mb.items())
        yield Finding("each at the end, less what other programs share", parts)
        yield Finding(f"Memory of all processes, {name}", f"{most_mb:,.0f} MB", "1,000 MB", most_mb <= 1000)


def start(count: int) -> Iterator[Finding]:
    """The median, after one start that fills the caches on disk."""
    for name, world in _WORLDS.items():
        _start_s(world, *_INPUTS["listening"])
        for way, options in _INPUTS.items():
            took_s = median(_start_s(world, *options) for _ in range(count))
            yield Finding(f"Start to ready, {name}, {way}", f"{took_s:.2f} s", "3 s", took_s <= 3)


def commands(count: int) -> Iterator[Finding]:
    """From starting the program to its exit. `edge stop` waits for the robots to confirm."""
    yield _command(count, "--help")
    yield _command(count, "check", "team")
    with Run("team", "--sim", "--text") as run:
        run.next("ready")
        Family(run.process.pid).until_idle()
        yield _command(count, "stop")


def _given_back_mb(process: psutil.Process) -> float:
    """How far it is below its peak since the last call."""
    folder = Path(f"/proc/{process.pid}")
    kib = dict(re.findall(r"(Vm\w+):\s+(\d+)", (folder / "status").read_text()))
    (folder / "clear_refs").write_text("5")
    return (int(kib["VmHWM"]) - int(kib["VmRSS"])) * 1024 / 1e6


def _start_s(world: str, *options: str) -> float:
    start_s = time.monotonic()
    with Run(world, "--sim", *options) as run:
        return float(run.next("ready", 300)["at_s"] - start_s)


def _command(count: int, *args: str) -> Finding:
    def once_ms() -> float:
        start_s = time.monotonic()
        subprocess.run([EDGE, *args], check=True, capture_output=True)
        return (time.monotonic() - start_s) * 1000

    took_ms = median(once_ms() for _ in range(count))
    return Finding(f"edge {' '.join(args)}", f"{took_ms:.0f} ms", "200 ms", took_ms <= 200)
