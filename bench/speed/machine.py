"""Where a benchmark ran, and with what."""

import os
import platform
import re
import subprocess
from importlib.metadata import distributions
from pathlib import Path

import psutil
from msgspec import Struct

from bench.speed.meters import Power
from edge.converse.setup import THREADS

_LIBRARIES = {
    *("edge", "ctranslate2", "faster-whisper", "llama-cpp-python"),
    *("onnxruntime", "openai", "outlines-core", "piper-tts"),
}


class Machine(Struct, frozen=True):
    """It holds no host or user name, so that results can be shared."""

    name: str
    jetson: bool
    cores: int
    threads: int
    memory_gb: float
    system: str
    power: str | None
    """The source of the watts, if there is one."""
    versions: dict[str, str]


def this_machine() -> Machine:
    """A board is named by its device tree, and any other machine by its processor."""
    board = _text("/proc/device-tree/model").strip("\0\n")
    processor = re.search(r"model name\s*: (.*)", _text("/proc/cpuinfo"))
    installed = {each.name.lower().replace("_", "-"): each.version for each in distributions()}
    versions = {name: installed[name] for name in sorted(_LIBRARIES & {*installed})}
    described = ["git", "-C", str(Path(__file__).parent), "describe", "--always", "--dirty"]
    commit = subprocess.run(described, capture_output=True, text=True).stdout.strip()
    return Machine(
        board or (processor[1] if processor else platform.machine()),
        "jetson" in board.lower() or bool(_text("/etc/nv_tegra_release")),
        len(os.sched_getaffinity(0)),
        THREADS,
        round(psutil.virtual_memory().total / 1e9, 1),
        platform.platform(),
        Power().source,
        {"commit": commit or "unknown", "Python": platform.python_version(), **versions},
    )


def _text(path: str) -> str:
    return Path(path).read_text(errors="replace") if Path(path).exists() else ""
