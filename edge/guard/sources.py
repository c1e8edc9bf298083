"""Everything that a stop can come from: the `stops` socket, the buttons, and silence."""

import time
from pathlib import Path

import zmq

from edge.guard.buttons import Buttons
from edge.guard.guard import Guard
from edge.wire import link, local
from edge.wire.sockets import Port
from edge.world.schema import World

_TICK_S = 0.01
"""A tick visits every robot, so with many it cannot come before each message."""


class Sources:
    """Passes them on to a guard."""

    def __init__(self, folder: Path, world: World, guard: Guard, simulated: bool) -> None:
        self._guard, self._ticked_s = guard, 0.0
        self.buttons = Buttons(world.buttons, guard, simulated)
        self.port: Port[local.ToStops] = Port(zmq.ROUTER, folder / "stops", local.ToStops, bind=True)
        self.port.max_bytes, self.port.dropped = link.MAX_BYTES, guard.dropped
        self.shut_down = False

    def take(self) -> None:
        """Call it before each other message, so that no backlog holds up a stop."""
        now_s = time.monotonic()
        # First, or messages that waited out a freeze would hide it. At shutdown, peers leave without fault.
        if now_s - self._ticked_s >= _TICK_S and not self.shut_down:
            self._ticked_s = now_s
            self._guard.tick()
        self.buttons.poll(now_s)
        for peer, message in self.port.receive():
            if isinstance(message, local.Alive):
                self._guard.alive(message.source)
                continue
            if isinstance(message, local.Stop):
                self.shut_down |= message.cause == local.SHUTDOWN
                self._guard.stop(message.cause, message.latch)
            elif isinstance(message, local.Reset):
                self._guard.reset(message.asked_s)
            self.port.send(self._guard.standing, peer)

    def close(self) -> None:
        """Lets go of the socket and the buttons."""
        self.port.close()
        self.buttons.close()
