"""The real guard in its own process, with no models. Its user stands in for the runtime."""

import contextlib
import itertools
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import zmq

from edge.launch.children import Child
from edge.wire import events, local
from edge.wire.child import Settings
from edge.wire.keys import Network
from edge.wire.sockets import Port, wait_for
from edge.wire.stops import CLEAN_EXIT
from edge.world.schema import Step, World


class LoneGuard:
    """It starts unlatched, with its sockets in `folder`, and ends with its `with` block."""

    def __init__(self, world: World, folder: Path, network: Network | None = None, sim: bool = False) -> None:
        folder.mkdir(exist_ok=True)
        (folder / CLEAN_EXIT).touch()
        self._events: Port[events.AnyEvent] = Port(zmq.PULL, folder / "events", events.AnyEvent, bind=True)
        self._orders: Port[local.ToRuntime] = Port(zmq.DEALER, folder / "orders", local.ToRuntime, bind=True)
        self.stops: Port[local.Standing] = Port(zmq.DEALER, folder / "stops", local.Standing)
        self._stack, self._ids = contextlib.ExitStack(), itertools.count(1)
        settings = Settings(world, {}, simulated=sim, speed=20, network=network, folder=str(folder))
        self.children = [Child(name, settings) for name in ("guard", *["sim"] * sim)]
        for end in (
            self._events.close,
            self._orders.close,
            self.stops.close,
            *(c.end for c in self.children),
        ):
            self._stack.callback(end)
        self.unread: list[Any] = []
        """Events and outcomes, without changes of the facts."""

    def __enter__(self) -> "LoneGuard":
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def order(self, step: Step) -> int:
        """Returns its id."""
        order = local.Order(next(self._ids), step, time.monotonic(), time.monotonic())
        self._orders.send(order)
        return order.id

    def outcome(self, order: int, last: bool = False) -> local.Outcome:
        """The next news of an order, or how it ends."""
        found: local.Outcome = self.next(
            local.Outcome, lambda each: each.id == order and not (last and each.stage == "accepted")
        )
        return found

    def next(self, kind: type, wanted: Callable[[Any], object] = bool, timeout_s: float = 20) -> Any:
        """Takes the first unread message of a kind that is as wanted."""
        deadline_s = time.monotonic() + timeout_s
        while time.monotonic() < deadline_s:
            for index, each in enumerate(self.unread):
                if isinstance(each, kind) and wanted(each):
                    return self.unread.pop(index)
            self.read(0.1)
        raise TimeoutError(f"No {kind.__name__} among {self.unread[-8:]}")

    def read(self, timeout_s: float) -> None:
        """Takes in what has come, or what comes first."""
        ports: list[Port[Any]] = [self._events, self._orders, self.stops]
        wait_for(ports, timeout_s)
        for port in ports:
            while messages := [message for _, message in port.receive()]:
                self.unread += (
                    each for each in messages if not isinstance(each, (events.Changed, local.Update))
                )
