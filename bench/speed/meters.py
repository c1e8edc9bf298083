"""What a row's processes use: memory, processor time, and power where the board reports it."""

import contextlib
import os
import signal
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from unittest.mock import patch

import psutil

from edge.cli import THREADING

_IDLE_WINDOW_S, _IDLE_SHARE, _IDLE_PATIENCE_S = 0.1, 0.45, 10
_POWER_PERIOD_S = 0.1
_WHOLE_BOARD, _COUNTED_TWICE = "VDD_IN", "VDDQ_VDD2_1V8AO"
"""Jetson rails. An AGX Orin lacks the first, and the second is fed by another of its rails."""


@contextlib.contextmanager
def apart() -> Iterator[Path]:
    """A scratch folder. Runs started here reach no guard of the user's, and remember nothing afterwards."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Or frozen processes would be left behind.
    with tempfile.TemporaryDirectory(prefix="edge") as folder:
        own = {"EDGE_RUN_DIR": folder, "XDG_DATA_HOME": f"{folder}/data"}
        with patch.dict(os.environ, {**THREADING, **os.environ, **own}):
            yield Path(folder)


class Family:
    """A process and all that it has started."""

    def __init__(self, pid: int) -> None:
        head = psutil.Process(pid)
        self.members = [head, *head.children(recursive=True)]

    def cpu_s(self) -> float:
        """So far, on all cores together."""
        return float(sum(sum(each.cpu_times()[:2]) for each in self.members))

    def pss_mb(self) -> float:
        """As if they ran alone: Linux would split a model's pages among the rows that map its file.

        Reading it holds the processes up, so it must not be called while they are timed.
        """
        own, files = 0, dict[str, int]()
        for area in (area for each in self.members for area in each.memory_maps()):
            if area.path.startswith("/"):
                own += area.anonymous
                files[area.path] = max(files.get(area.path, 0), area.rss - area.anonymous)
            else:
                own += area.pss
        return (own + sum(files.values())) / 1e6

    def until_idle(self) -> None:
        """Waits out work that no event tells of, such as the rest of a reply."""
        for _ in range(round(_IDLE_PATIENCE_S / _IDLE_WINDOW_S)):
            before_s = self.cpu_s()
            time.sleep(_IDLE_WINDOW_S)
            if self.cpu_s() - before_s < _IDLE_SHARE * _IDLE_WINDOW_S:
                return

    def freeze(self) -> None:
        """So that it takes nothing from the row that is being timed."""
        for each in self.members:
            each.suspend()

    def thaw(self) -> None:
        """The inverse of `freeze`."""
        for each in self.members:
            with contextlib.suppress(psutil.NoSuchProcess):
                each.resume()


class Power:
    """The whole board's on a Jetson, or else the processor packages' from RAPL."""

    def __init__(self, root: Path = Path("/sys/class")) -> None:
        self._rails = _rails(root)
        zones = (
            each for each in root.glob("powercap/intel-rapl:*") if os.access(each / "energy_uj", os.R_OK)
        )
        self._zones = [each for each in zones if (each / "name").read_text().startswith("package")]
        self.source = "INA3221" if self._rails else "RAPL" if self._zones else None

    @contextlib.contextmanager
    def watched(self, tell: Callable[[float], object]) -> Iterator[None]:
        """Tells the mean watts over the block, if the board reports any."""
        if self._rails:
            with self._sampled(tell):
                yield
            return
        start_s, before = time.monotonic(), [_number(zone / "energy_uj") for zone in self._zones]
        yield
        used_uj = [
            (_number(zone / "energy_uj") - start) % _number(zone / "max_energy_range_uj")
            for zone, start in zip(self._zones, before, strict=True)
        ]
        if used_uj:
            tell(sum(used_uj) / 1e6 / (time.monotonic() - start_s))

    @contextlib.contextmanager
    def _sampled(self, tell: Callable[[float], object]) -> Iterator[None]:
        def sample() -> None:
            while not watts or not over.wait(_POWER_PERIOD_S):
                watts.append(sum(_number(mv) * _number(ma) for mv, ma in self._rails) / 1e6)

        watts: list[float] = []
        over, thread = threading.Event(), threading.Thread(target=sample)
        thread.start()
        try:
            yield
        finally:
            over.set()
            thread.join()
        tell(sum(watts) / len(watts))


def _rails(root: Path) -> list[tuple[Path, Path]]:
    """The files of millivolts and milliamperes that add up to the board's power."""
    rails = {
        label.read_text().strip(): (
            label.with_name(f"in{label.name[2]}_input"),
            label.with_name(f"curr{label.name[2]}_input"),
        )
        for label in root.glob("hwmon/*/in[123]_label")
        if label.with_name("name").read_text().strip() == "ina3221"
    }
    if _WHOLE_BOARD in rails:
        return [rails[_WHOLE_BOARD]]
    return [files for name, files in rails.items() if name not in (_COUNTED_TWICE, "NC")]


def _number(path: Path) -> int:
    return int(path.read_text())
