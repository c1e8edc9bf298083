"""The guard's sockets and its one thread."""

import contextlib
import signal
import threading
import time
from functools import partial
from pathlib import Path

import zmq

from edge.guard.guard import Guard, Outputs
from edge.guard.sources import Sources
from edge.wire import events, link, local
from edge.wire.child import Settings, serve
from edge.wire.sockets import Port, wait_for
from edge.wire.stops import CLEAN_EXIT

_WAKE_S = 0.04
"""The longest sleep, which is also how late silence may be noticed."""
_PARTING_S = 0.1
"""Time for a last stop to leave the sockets."""
_GIVE_WAY_S = 0.002
_TALLY_S = 1.0


class _Process:
    def __init__(self, settings: Settings) -> None:
        path = settings.path
        self._robots: Port[link.ToGuard] = Port(zmq.ROUTER, path("robots"), link.ToGuard, bind=True)
        self._runtime: Port[local.FromRuntime] = Port(zmq.DEALER, path("orders"), local.FromRuntime)
        self._events: Port[None] = Port(zmq.PUSH, path("events"))
        outputs = Outputs(
            self._robots.send, self._runtime.send, self._events.send, partial(time.sleep, _GIVE_WAY_S)
        )
        self.guard = Guard(settings.world, outputs, time.monotonic, settings.simulated, settings.speed)
        self._robots.max_bytes, self._robots.dropped = link.MAX_BYTES, self.guard.dropped
        if settings.network:
            self._robots.listen(settings.network)
        self.sources = Sources(Path(settings.folder), settings.world, self.guard, settings.simulated)
        for name in self.sources.buttons.absent:
            self._events.send(events.Button(name, "absent"))
        self._tally = events.Dropped({})

    def turn(self) -> None:
        """Stops are looked for before each other message, so that no backlog holds one up."""
        wait_for([self.sources.port, self._robots, self._runtime], _WAKE_S, self.sources.buttons.fds)
        self.sources.take()
        for peer, report in self._robots.receive():
            self.sources.take()
            self.guard.hear(peer, report)
        for _peer, request in self._runtime.receive():
            self.sources.take()
            if isinstance(request, local.Order) and not self.sources.shut_down:
                self.guard.order(request)
            elif isinstance(request, local.Cancel):
                for robot in request.robots:
                    self.guard.cancel(robot, request.cause)
            elif isinstance(request, local.Mark):
                self.guard.mark(request)
            elif isinstance(request, local.Stop):
                self.guard.stop(request.cause, request.latch)
            elif isinstance(request, local.Tell):
                self._events.send(request.event)
        if self.guard.dropped != self._tally.counts and time.monotonic() - self._tally.at_s > _TALLY_S:
            self._tally = events.Dropped(dict(self.guard.dropped))
            self._events.send(self._tally)


def main(settings: Settings, _: threading.Event) -> None:
    """Serves until SIGTERM, which stops the robots too."""
    process, clean = _Process(settings), settings.path(CLEAN_EXIT)
    if not settings.simulated and not clean.exists():
        process.guard.stop("no clean exit on record", latch=True)
    clean.unlink(missing_ok=True)
    ending = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: ending.set())
    try:
        while not ending.is_set():
            process.turn()
    finally:
        if not process.sources.shut_down:
            process.guard.stop("crash", latch=True)
            time.sleep(_PARTING_S)
    if not (process.guard.standing.latched or process.guard.standing.unconfirmed):
        with contextlib.suppress(OSError):  # On a full disk, the next run starts latched.
            clean.touch()


if __name__ == "__main__":
    serve(main)
