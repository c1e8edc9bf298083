"""Stopping a guard, resetting it and keeping it company, from another process."""

import errno
import socket
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import zmq

from edge.errors import EdgeError
from edge.wire import local
from edge.wire.link import HEARTBEAT_S
from edge.wire.sockets import Port, real_folder, run_root

CLEAN_EXIT = "clean-exit-1"
"""This file exists only after a guard has exited cleanly and unlatched."""
_ANSWER_S = 1.0
_POLL_S = 0.005


class Heart:
    """Tells the guard that a source of stops still works. Its silence halts the robots."""

    def __init__(self, folder: Path, source: local.Source) -> None:
        self.port: Port[local.Standing] = Port(zmq.DEALER, folder / "stops", local.Standing, queue=False)
        self._alive, self._beat_s = local.Alive(source), 0.0

    def beat(self) -> None:
        """Call it from the loop that would pass on a stop, as often as that turns."""
        if time.monotonic() - self._beat_s >= HEARTBEAT_S and self.port.send(self._alive):
            self._beat_s = time.monotonic()


@contextmanager
def real_run() -> Iterator[Path]:
    """The folder of the real robots, which have one guard at a time."""
    from filelock import FileLock, Timeout

    real_folder().mkdir(exist_ok=True)
    try:
        lock = FileLock(real_folder() / "lock").acquire(blocking=False)
    except Timeout:
        raise EdgeError(
            "Another `edge run` already commands the real robots, or `edge conform` does. End it first. "
            "Only a run with --sim can go beside it."
        ) from None
    with lock:
        yield real_folder()


def guard_folders() -> list[Path]:
    """The folders of running guards. A killed guard leaves its socket's file behind, with no listener."""

    def listening(path: Path) -> bool:
        with socket.socket(socket.AF_UNIX) as probe:
            probe.setblocking(False)
            return probe.connect_ex(str(path)) in (0, errno.EAGAIN)

    return [path.parent for path in run_root().glob("*/stops") if listening(path)]


def ask_guard(
    folder: Path, request: local.Stop | local.Reset | local.Query, rest_s: float = 0
) -> local.Standing | None:
    """Sends a request, then waits up to `rest_s` for the robots to rest. None if no guard answers."""
    port: Port[local.Standing] = Port(zmq.DEALER, folder / "stops", local.Standing)
    with closing(port):
        port.send(request)
        deadline_s = time.monotonic() + rest_s
        while answers := port.wait(_ANSWER_S):
            if not answers[-1].unconfirmed or time.monotonic() >= deadline_s:
                return answers[-1]
            time.sleep(_POLL_S)
            port.send(local.Query())
    return None


def require_rest(standing: local.Standing) -> None:
    """Raises if a robot has not confirmed its stop."""
    if standing.unconfirmed:
        raise EdgeError(
            f"Not confirmed at rest: {', '.join(standing.unconfirmed)}. Check them, or cut their power."
        )


def require_released(standing: local.Standing) -> None:
    """Raises if a reset has left the latch closed."""
    if standing.held:
        raise EdgeError(f"Still latched. First release the button: {', '.join(standing.held)}.")
    if standing.latched:
        raise EdgeError("Still latched: a stop came during the reset. Check the robots, then reset again.")
