"""The guard's sockets and its one thread."""

import signal
import threading
import time

import zmq

from edge.guard.guard import Guard, Outputs
from edge.wire import link, local
from edge.wire.child import Settings, serve
from edge.wire.sockets import Port, wait_for

_TICK_S = 0.02
_PARTING_S = 0.1
"""Time for a last stop to leave the sockets."""
_CLEAN = "clean-exit-1"
"""This file exists only after a guard has exited cleanly and unlatched."""


def main(settings: Settings, _: threading.Event) -> None:
    """Serves until SIGTERM, which stops the robots too."""
    stops: Port[local.ToStops] = Port(zmq.ROUTER, settings.path("stops"), local.ToStops, bind=True)
    robots: Port[link.ToGuard] = Port(zmq.ROUTER, settings.path("robots"), link.ToGuard, bind=True)
    runtime: Port[local.FromRuntime] = Port(zmq.DEALER, settings.path("orders"), local.FromRuntime)
    events: Port[None] = Port(zmq.PUSH, settings.path("events"))
    guard = Guard(settings.world, Outputs(robots.send, runtime.send, events.send), time.monotonic)
    clean = settings.path(_CLEAN)
    if not settings.simulated and not clean.exists():
        guard.stop("no clean exit on record", latch=True)
    clean.unlink(missing_ok=True)
    ending, shut_down = threading.Event(), False
    signal.signal(signal.SIGTERM, lambda *_: ending.set())

    def take_stops() -> None:
        nonlocal shut_down
        for peer, message in stops.receive():
            if isinstance(message, local.Alive):
                guard.alive(message.source)
                continue
            if isinstance(message, local.Stop):
                shut_down |= message.cause == local.SHUTDOWN
                guard.stop(message.cause, message.latch)
            elif isinstance(message, local.Reset):
                guard.reset()
            stops.send(guard.standing, peer)

    while not ending.is_set():
        wait_for([stops, robots, runtime], _TICK_S)
        take_stops()
        for peer, report in robots.receive():
            guard.hear(peer, report)
        for _peer, request in runtime.receive():
            take_stops()
            if isinstance(request, local.Order) and not shut_down:
                guard.order(request)
            elif isinstance(request, local.Cancel):
                for robot in request.robots:
                    guard.cancel(robot, request.cause)
            elif isinstance(request, local.Stop):
                guard.stop(request.cause, request.latch)
            elif isinstance(request, local.Tell):
                events.send(request.event)
        if not shut_down:  # Its peers are leaving, and that is no fault.
            guard.tick()
    if not shut_down:
        guard.stop("crash", latch=True)
        time.sleep(_PARTING_S)
    elif guard.standing == local.Standing(False, []):
        clean.touch()


if __name__ == "__main__":
    serve(main)
