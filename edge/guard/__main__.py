"""The guard's sockets and its one thread."""

import contextlib
import signal
import threading
import time
from functools import partial

import zmq

from edge.guard.buttons import Buttons
from edge.guard.guard import Guard, Outputs
from edge.wire import events, link, local
from edge.wire.child import Settings, serve
from edge.wire.sockets import Port, wait_for

_TICK_S = 0.02
_PARTING_S = 0.1
"""Time for a last stop to leave the sockets."""
_GIVE_WAY_S = 0.002
_TALLY_S = 1.0
_CLEAN = "clean-exit-1"
"""This file exists only after a guard has exited cleanly and unlatched."""


class _Process:
    def __init__(self, settings: Settings) -> None:
        path = settings.path
        self._stops: Port[local.ToStops] = Port(zmq.ROUTER, path("stops"), local.ToStops, bind=True)
        self._robots: Port[link.ToGuard] = Port(zmq.ROUTER, path("robots"), link.ToGuard, bind=True)
        self._runtime: Port[local.FromRuntime] = Port(zmq.DEALER, path("orders"), local.FromRuntime)
        self._events: Port[None] = Port(zmq.PUSH, path("events"))
        outputs = Outputs(
            self._robots.send, self._runtime.send, self._events.send, partial(time.sleep, _GIVE_WAY_S)
        )
        self.guard = Guard(settings.world, outputs, time.monotonic, settings.simulated, settings.speed)
        for port in (self._stops, self._robots):
            port.max_bytes, port.dropped = link.MAX_BYTES, self.guard.dropped
        if settings.network:
            self._robots.listen(settings.network)
        self._buttons = Buttons(settings.world.buttons, self.guard, settings.simulated)
        for name in self._buttons.absent:
            self._events.send(events.Button(name, "absent"))
        self.shut_down = False
        self._tally = events.Dropped({})

    def turn(self) -> None:
        """Stops are looked for before each other message, so that no backlog holds one up."""
        wait_for([self._stops, self._robots, self._runtime], _TICK_S, self._buttons.fds)
        self._take_stops()
        for peer, report in self._robots.receive():
            self._take_stops()
            self.guard.hear(peer, report)
        for _peer, request in self._runtime.receive():
            self._take_stops()
            if isinstance(request, local.Order) and not self.shut_down:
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

    def _take_stops(self) -> None:
        if not self.shut_down:  # Then its peers are leaving, and that is no fault.
            self.guard.tick()  # First, or messages that waited out a freeze would hide it.
        self._buttons.poll(time.monotonic())
        for peer, message in self._stops.receive():
            if isinstance(message, local.Alive):
                self.guard.alive(message.source)
                continue
            if isinstance(message, local.Stop):
                self.shut_down |= message.cause == local.SHUTDOWN
                self.guard.stop(message.cause, message.latch)
            elif isinstance(message, local.Reset):
                self.guard.reset(message.asked_s)
            self._stops.send(self.guard.standing, peer)


def main(settings: Settings, _: threading.Event) -> None:
    """Serves until SIGTERM, which stops the robots too."""
    process, clean = _Process(settings), settings.path(_CLEAN)
    if not settings.simulated and not clean.exists():
        process.guard.stop("no clean exit on record", latch=True)
    clean.unlink(missing_ok=True)
    ending = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: ending.set())
    try:
        while not ending.is_set():
            process.turn()
    finally:
        if not process.shut_down:
            process.guard.stop("crash", latch=True)
            time.sleep(_PARTING_S)
    if not (process.guard.standing.latched or process.guard.standing.unconfirmed):
        with contextlib.suppress(OSError):  # On a full disk, the next run starts latched.
            clean.touch()


if __name__ == "__main__":
    serve(main)
