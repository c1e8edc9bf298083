"""A second process that stops the robot when the bridge is killed or frozen, since Nav2 would drive on."""

import contextlib
import logging
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

from edge.ros.hold import Hold
from edge.ros.load import load_bridge
from edge.ros.loop import Loop
from edge.wire.link import TIMEOUT_S

DISCOVERY_S = 2.0
"""Time for a new node to find the others."""

_log = logging.getLogger("edge.ros.deadman")
_AT_REST = b"!"
_AGAIN_S = 0.5
"""How often the stop is made afresh while a goal or call may yet take effect."""
_GIVE_UP_S = 30.0
"""After the bridge has ended. DDS has forgotten a killed server by then."""


class Deadman:
    """The bridge's end."""

    def __init__(self, path: Path, ros_args: list[str]) -> None:
        command = [sys.executable, "-m", __name__, str(path), *ros_args]
        # In a session of its own, it outlives a signal to the bridge's whole group.
        self._process = subprocess.Popen(command, bufsize=0, stdin=subprocess.PIPE, start_new_session=True)
        assert self._process.stdin
        self._line = self._process.stdin
        os.set_blocking(self._line.fileno(), False)
        self.died = False

    def beat(self, pending: bytes) -> None:
        """Says that the bridge still runs and what it has sent, and notices if the process has died."""
        try:
            self._line.write(pending.hex().encode() + b"\n")
        except BrokenPipeError:
            self.died = True

    def close(self, at_rest: bool) -> None:
        """Unless the robot is at rest, the process stays to see to that."""
        with contextlib.suppress(BrokenPipeError), self._line:
            if at_rest:
                self._line.write(_AT_REST)
                self._process.wait()


class _Watch:
    def __init__(self, hold: Hold) -> None:
        self.over = threading.Event()
        self._hold = hold
        self._born_s = time.monotonic()
        self._beat_s: float | None = None
        self._pending, self._again_s = b"", 0.0

    def tick(self) -> None:
        beats = sys.stdin.buffer.read()  # None while the line is open and empty.
        now_s, ended = time.monotonic(), beats == b""
        if self.over.is_set() or (beats and _AT_REST in beats):
            self.over.set()
        elif beats:
            self._beat_s, self._pending = now_s, bytes.fromhex(beats.splitlines()[-1].decode())
            if self._hold.holding:  # The bridge notices its own stall, and holds from here.
                self._hold.stand_down()
        elif self._hold.holding:
            self._await_pending(now_s)
            self._hold.tick()
            if ended:
                self._finish(now_s)
        elif ended or now_s - (self._beat_s or now_s) > TIMEOUT_S:
            self._begin(now_s)
            _log.warning("The bridge %s, so the robot is being held", "has ended" if ended else "is silent")

    def _begin(self, now_s: float) -> None:
        self._hold.begin()
        self._again_s = now_s + _AGAIN_S

    def _await_pending(self, now_s: float) -> None:
        """Its answer goes to the bridge. A goal shows in its server's status, and a call nowhere."""
        if self._hold.lists(self._pending):
            self._pending = b""
        elif self._pending and now_s > self._again_s:
            self._begin(now_s)

    def _finish(self, now_s: float) -> None:
        unrest = "the bridge's last goal or call had no answer" if self._pending else self._hold.unrest
        if not unrest and now_s - self._born_s > DISCOVERY_S:
            self.over.set()
        elif now_s - (self._beat_s or self._born_s) > _GIVE_UP_S:
            _log.error("The robot is not known to be at rest: %s. Check it, or cut its power", unrest)
            self.over.set()


def main(path: str, *ros_args: str) -> None:
    """Watches standard input."""
    logging.basicConfig(format="%(message)s")
    os.set_blocking(sys.stdin.fileno(), False)
    bridge = load_bridge(Path(path))
    loop = Loop("edge_deadman", list(ros_args))
    watch = _Watch(Hold(loop.node, bridge))
    loop.start(watch.tick, watch.over.set)
    watch.over.wait()
    loop.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
