"""A real guard, the bridge and the machine, each a process, with no model loaded."""

import contextlib
import itertools
import json
import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import psutil
import zmq

from edge.launch.children import Child
from edge.wire import events, local
from edge.wire.child import Settings
from edge.wire.sockets import Port, wait_for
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


class Rig:
    """Stands in for the runtime. All is ended when its `with` block is."""

    def __enter__(self) -> "Rig":
        with contextlib.ExitStack() as self._stack:
            self.root = Path(self._stack.enter_context(tempfile.TemporaryDirectory(prefix="edge")))
            self._folder = self.root / "robots"
            self._folder.mkdir()
            self._world, self._ids = load_world(str(HERE)), itertools.count(1)
            self.told: list[Told] = []
            """What the machine has printed."""
            self.events: list[events.AnyEvent] = []
            self._outcomes: list[local.Outcome] = []
            self.facts = Facts.at_start(self._world)
            self._orders: Port[local.ToRuntime] = self._bind(zmq.DEALER, "orders", local.ToRuntime)
            self._events: Port[events.AnyEvent] = self._bind(zmq.PULL, "events", events.AnyEvent)
            self._log = self._stack.enter_context((self.root / "errors").open("ab"))
            self.start_machine()
            self.bridge = self._start("edge.ros", str(BRIDGE))
            self.guard = Child("guard", Settings(self._world, {}, simulated=False, folder=str(self._folder)))
            self._stack.callback(self.guard.end)
            self.ready()
            self._stack = self._stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    @property
    def log(self) -> str:
        """Standard error of the bridge and the machine."""
        return (self.root / "errors").read_text()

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

    def order(self, skill: str, **args: str | float) -> local.Order:
        """Sends a step to the guard."""
        order = local.Order(next(self._ids), Step(ROBOT, skill, args), time.monotonic(), time.monotonic())
        self._orders.send(order)
        return order

    def outcome(self, order: local.Order) -> local.Outcome:
        """Waits for its end."""
        return self.until(lambda: [o for o in self._outcomes if o.id == order.id and o.stage != "accepted"])[
            0
        ]

    def stop(self) -> float:
        """Halts the robot. Returns when that was asked for."""
        stop = local.Stop(str(time.monotonic()))
        self._orders.send(stop)
        return float(stop.cause)

    def is_rested(self, stopped_s: float) -> float | None:
        """When the guard took the robot's word for the stop of that time, if it has."""
        confirmed = (each for each in self.seen(events.Stopped, stopped_s) if each.cause == str(stopped_s))
        return next((each.at_s for each in confirmed), None)

    def rested(self, stopped_s: float) -> float:
        """Waits for `is_rested`."""
        return self.until(lambda: self.is_rested(stopped_s))

    def seen(self, kind: type[T], since_s: float) -> list[T]:
        """The guard's events so far."""
        self._receive()
        return [each for each in self.events if each.at_s >= since_s and isinstance(each, kind)]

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
                raise TimeoutError(f"After {self._outcomes[-3:]} and {self.told[-3:]}:\n{self.log[-3000:]}")
            wait_for([self._orders, self._events], 0.02)
            self._receive()
        return value

    @property
    def _connected(self) -> bool:
        return any(each.connected for each in self.seen(events.Connected, 0)[-1:])

    def _read(self, lines: Iterable[bytes]) -> None:
        for line in lines:
            self.told.append(json.loads(line))

    def _receive(self) -> None:
        self.events += [event for _, event in self._events.receive()]
        for _, message in self._orders.receive():
            if isinstance(message, local.Outcome):
                self._outcomes.append(message)
            elif isinstance(message, local.Update):
                self.facts.update(message.changed.facts)

    def _bind(self, kind: int, name: str, receives: Any) -> Port[Any]:
        return self._stack.enter_context(
            contextlib.closing(Port(kind, self._folder / name, receives, bind=True))
        )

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
