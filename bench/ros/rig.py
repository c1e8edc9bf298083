"""A real guard, the bridge and the machine, each a process, with no model loaded."""

import contextlib
import json
import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import psutil

from bench.lone_guard import LoneGuard
from edge.wire import events, local
from edge.wire.sockets import wait_for
from edge.wire.stops import ask_guard
from edge.world.facts import Facts
from edge.world.load import load_world
from edge.world.schema import Step

T = TypeVar("T")
Told = dict[str, Any]

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
BRIDGE = HERE / "bridge.yaml"
ROBOT = "rover"

_PATIENCE_S = 20


class Sent(NamedTuple):
    """An order."""

    id: int
    sent_s: float


@cache
def ros_python() -> Path:
    """The Python that has rclpy. It is installed if need be."""
    subprocess.run(ROOT / "tests/ros/install.sh", check=True)
    return ROOT / "build/ros/bin/python"


def ros_environment(folder: Path) -> dict[str, str]:
    """It inherits nothing, so that no setting of the user's can lead to a real robot."""
    return {
        "PYTHONPATH": str(ROOT),
        "EDGE_RUN_DIR": str(folder),
        "ROS_HOME": str(folder),
        "AMENT_PREFIX_PATH": str(ros_python().parents[1]),
        "ROS_DOMAIN_ID": str(215 + os.getpid() % 18),  # The range above Linux's ephemeral ports.
        "ROS_AUTOMATIC_DISCOVERY_RANGE": "SYSTEM_DEFAULT",  # That is, what the profile says.
        "FASTDDS_DEFAULT_PROFILES_FILE": str(HERE / "loopback.xml"),
    }


class _Guard(LoneGuard):
    """It keeps the changes of the facts too."""

    def read(self, timeout_s: float) -> None:
        wait_for([self._events, self._orders], timeout_s)
        for port in self._events, self._orders, self.stops:
            self.unread += [message for _, message in port.receive()]


class Rig:
    """Stands in for the runtime. All is ended when its `with` block is."""

    def __enter__(self) -> "Rig":
        with contextlib.ExitStack() as self._stack:
            self.root = Path(self._stack.enter_context(tempfile.TemporaryDirectory(prefix="edge")))
            self._folder = self.root / "robots"
            self.told: list[Told] = []
            """What the machine has printed."""
            self._world = load_world(str(HERE))
            self._log = self._stack.enter_context((self.root / "errors").open("ab"))
            self.start_machine()
            self.bridge = self._start("edge.ros", str(BRIDGE))
            self.guard = self._stack.enter_context(_Guard(self._world, self._folder))
            self.ready()
            self._stack = self._stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    @property
    def log(self) -> str:
        """Standard error of the bridge and the machine."""
        return (self.root / "errors").read_text()

    @property
    def facts(self) -> Facts:
        """As the guard has last told them."""
        facts = Facts.at_start(self._world)
        for changed in self.seen(events.Changed, 0):
            facts.update(changed.facts)
        return facts

    def start_machine(self) -> None:
        """It lives until `machine` is ended."""
        self.machine = self._start("bench.ros.machine", pipe=subprocess.PIPE)
        threading.Thread(target=self._read, args=(self.machine.stdout,), daemon=True).start()

    def restart_bridge(self, path: Path = BRIDGE, *args: str) -> None:
        """Starts another in place of one that has ended, and waits for `ready`."""
        self.until(lambda: not self._connected)
        self.bridge = self._start("edge.ros", str(path), *args)
        self.ready()

    def ready(self) -> None:
        """Puts the machine at the origin and in a good mood, at rest, with the guard unlatched."""
        self.set(home=True)
        self.until(lambda: self._connected)
        self.rested(self.stop())
        self.set(home=True)
        self.until(lambda: self.facts.position_m(ROBOT) == (0, 0))
        ask_guard(self._folder, local.Reset())

    def set(self, **moods: bool) -> Told:
        """Changes the machine's `Moods`. The answer holds its `pose`."""
        since_s = time.monotonic()
        assert self.machine.stdin
        self.machine.stdin.write(json.dumps(moods).encode() + b"\n")
        self.machine.stdin.flush()
        return self.hear("set", since_s)

    def order(self, skill: str, **args: str | float) -> Sent:
        """Sends a step to the guard."""
        sent_s = time.monotonic()
        return Sent(self.guard.order(Step(ROBOT, skill, args)), sent_s)

    def outcome(self, order: Sent) -> local.Outcome:
        """Waits for its end."""
        return self.guard.outcome(order.id, last=True)

    def stop(self) -> float:
        """Halts the robot. Returns when that was asked for, which is also the stop's cause."""
        stopped_s = time.monotonic()
        self.guard.stops.send(local.Stop(str(stopped_s)))
        return stopped_s

    def is_rested(self, stopped_s: float) -> float | None:
        """When the guard took the robot's word for the stop of that time, if it has."""
        confirmed = (each for each in self.seen(events.Stopped, stopped_s) if each.cause == str(stopped_s))
        return next((each.at_s for each in confirmed), None)

    def rested(self, stopped_s: float) -> float:
        """Waits for `is_rested`."""
        return self.until(lambda: self.is_rested(stopped_s))

    def seen(self, kind: type[T], since_s: float) -> list[T]:
        """The guard's events so far."""
        self.guard.read(0)
        told = (each for each in self.guard.unread if isinstance(each, events.Event))
        return [each for each in told if each.at_s >= since_s and isinstance(each, kind)]

    def heard(self, what: str, since_s: float, **details: object) -> list[Told]:
        """What the machine has been told so far."""
        wanted = {"what": what, **details}.items()
        return [each for each in self.told if each["at_s"] >= since_s and each.items() >= wanted]

    def hear(self, what: str, since_s: float, times: int = 1, **details: object) -> Told:
        """Waits until the machine has been told something so many times."""
        return self.until(lambda: self.heard(what, since_s, **details)[times - 1 :])[0]

    def until(self, found: Callable[[], T | None]) -> T:
        """Waits until something is found."""
        deadline_s = time.monotonic() + _PATIENCE_S
        while not (value := found()):
            if time.monotonic() > deadline_s:
                raise TimeoutError(
                    f"After {self.guard.unread[-3:]} and {self.told[-3:]}:\n{self.log[-3000:]}"
                )
            self.guard.read(0.02)
        return value

    @property
    def _connected(self) -> bool:
        return any(each.connected for each in self.seen(events.Connected, 0)[-1:])

    def _read(self, lines: Iterable[bytes]) -> None:
        for line in lines:
            self.told.append(json.loads(line))

    def _start(self, module: str, *args: str, pipe: int | None = None) -> "subprocess.Popen[bytes]":
        command = [str(ros_python()), "-m", module, *args]
        process = subprocess.Popen(
            command, env=ros_environment(self.root), stdin=pipe, stdout=pipe, stderr=self._log
        )
        self._stack.enter_context(process)
        self._stack.callback(_end, process)
        return process


def _end(process: "subprocess.Popen[bytes]") -> None:
    """With the bridge's deadman, which would otherwise wait for a machine that is gone."""
    with contextlib.suppress(psutil.NoSuchProcess):
        for child in psutil.Process(process.pid).children() if process.poll() is None else ():
            child.kill()
    process.kill()
    process.wait()
