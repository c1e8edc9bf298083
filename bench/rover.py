"""A controller in a process of its own, that prints what its motors are told, and the rig around it."""

import contextlib
import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from edge.guard.devices import InputDevice
from edge.robot import Robot, Task
from edge.wire.sockets import real_folder

WORLD = Path(__file__).with_name("rover.yaml")
DRIVE_S = 0.05
MOTOR_TIMEOUT_S = 0.3
"""The motor's own, outside the controller: it stops when it has had no `drive` for this long."""


class Rover:
    """Starts the controller, and stands for its motor."""

    def __init__(
        self, *args: object, env: Mapping[str, str] | None = None, under: Sequence[str] = ()
    ) -> None:
        """`under` is a command to run it with."""
        self.log: list[tuple[str, float]] = []
        self._changed = threading.Condition()
        command = [*under, sys.executable, "-m", "bench.rover", *map(str, args)]
        self.process = subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            text=True,
            cwd=WORLD.parents[1],
            env={**os.environ, **(env or {})},
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self) -> "Rover":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        with self.process:
            self._reader.join()

    def times_s(self, what: str, since_s: float) -> list[float]:
        """When it was told to `drive`, or to `brake`."""
        return [at_s for each, at_s in self.log if each == what and at_s >= since_s]

    def wait(self, what: str, since_s: float, timeout_s: float = 20) -> float:
        """The first of `times_s`."""
        with self._changed:
            if not self._changed.wait_for(lambda: self.times_s(what, since_s), timeout_s):
                raise TimeoutError(f"The rover was not told to {what}.")
        return self.times_s(what, since_s)[0]

    def rested_s(self) -> float:
        """When the motor last stopped, or will if it is told no more."""
        driven_s = self.times_s("drive", 0)[-1]
        return min([driven_s + MOTOR_TIMEOUT_S, *self.times_s("brake", driven_s)])

    def _read(self) -> None:
        assert self.process.stdout
        for what, at_s in map(str.split, self.process.stdout):
            with self._changed:
                self.log.append((what, float(at_s)))
                self._changed.notify_all()


class Pedal:
    """A pipe of input event records."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.plug()

    def plug(self) -> None:
        """It appears at its path."""
        os.mkfifo(self.path.with_suffix(".new"))
        self._fd = os.open(self.path.with_suffix(".new"), os.O_RDWR)
        self.path.with_suffix(".new").replace(self.path)

    def set(self, down: bool, key: int = 48) -> float:
        """Returns the time of the edge."""
        records = InputDevice.RECORD.pack(0, 0, 1, key, down) + bytes(InputDevice.RECORD.size)
        edge_s = time.monotonic()
        os.write(self._fd, records)
        return edge_s

    def unplug(self) -> None:
        """Its reader finds it gone."""
        self.path.unlink()
        os.close(self._fd)

    close = unplug


@contextlib.contextmanager
def world_with_pedal(folder: Path) -> Iterator[tuple[Path, Pedal]]:
    """The rover's world with a button in it. Runs started meanwhile keep their sockets in `folder`."""
    os.environ["EDGE_RUN_DIR"] = str(folder)
    real_folder().mkdir(exist_ok=True)
    with contextlib.closing(Pedal(folder / "pedal")) as pedal:
        world = folder / "world.yaml"
        world.write_text(f"{WORLD.read_text()}buttons:\n  pedal: {{type: evdev, device: {pedal.path}}}\n")
        yield world, pedal


def main(guard: str | None = None, key: str | None = None) -> None:
    """Drives until it is stopped."""
    robot = Robot("rover", guard, key)

    def motor(what: str) -> None:
        os.write(1, f"{what} {time.monotonic()}\n".encode())

    @robot.skill
    def go_to(task: Task, target: str) -> None:
        while True:
            with task.driving():
                motor("drive")
            task.sleep(DRIVE_S)

    robot.on_stop(lambda: motor("brake"))
    robot.run()


if __name__ == "__main__":
    main(*sys.argv[1:])
