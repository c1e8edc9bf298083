"""Stopping and resetting a guard from another process."""

import errno
import socket
import time
from contextlib import closing
from pathlib import Path

import zmq

from edge.wire import local
from edge.wire.sockets import Port, run_root

_ANSWER_S = 1.0
_POLL_S = 0.005


def guard_folders() -> list[Path]:
    """The folders of running guards. A killed guard leaves its socket's file behind, with no listener."""

    def listening(path: Path) -> bool:
        with socket.socket(socket.AF_UNIX) as probe:
            probe.setblocking(False)
            return probe.connect_ex(str(path)) in (0, errno.EAGAIN)

    return [path.parent for path in run_root().glob("*/stops") if listening(path)]


def ask_guard(folder: Path, request: local.Stop | local.Reset, rest_s: float = 0) -> local.Standing | None:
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
