"""Everything that can move the robot, and the stop that holds it. All of it runs on the loop's thread."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

from edge.ros.action import Action
from edge.ros.fields import Given
from edge.ros.load import Bridge, Call, Endpoint
from edge.ros.peers import Peer, Service, Topic
from edge.ros.wheels import Wheels

_PEERS: dict[str, Callable[[Any, str, Any], Peer]] = {"action": Action, "service": Service, "topic": Topic}
_AGAIN_S = 0.5
"""How often a call under `on_stop` is tried until it succeeds."""
_CALL_ID = b"call"
"""Stands for a service call, which no server lists."""


@dataclass
class _Owed:
    call: Call
    outcome: Future[Any] | None = None
    due_s: float = 0.0

    @property
    def paid(self) -> bool:
        return bool(self.outcome and self.outcome.done() and not self.outcome.exception())


class Hold:
    """Neither a cancelled goal nor twist_mux's lock keeps a base still, so the stop is repeated as state."""

    def __init__(self, node: Any, bridge: Bridge, warn: Callable[[bytes], object] = lambda _: None) -> None:
        """`warn` is given the id of each goal or call before it leaves."""
        self.holding, self._warn = False, warn
        self.pending = b""
        """The id of a skill's goal or call that has not ended, or nothing."""
        self._asked: Peer | None = None
        self.wheels = Wheels(node, bridge.file.base) if bridge.file.base else None
        self.peers: dict[Endpoint, Peer] = {
            each: _PEERS[each.kind](node, each.name, each.interface) for each in bridge.endpoints
        }
        self._actions = [peer for peer in self.peers.values() if isinstance(peer, Action)]
        others = [Action(node, name) for name in bridge.file.also_cancel]
        self._actions += others
        self._all: list[Peer] = [*self.peers.values(), *others]
        self._on_stop = bridge.on_stop
        self._owed: list[_Owed] = []
        self._overtook = False
        """A service call was on its way at the stop, and may set something moving after `on_stop`."""

    @property
    def missing(self) -> list[str]:
        """What the file names, and ROS does not offer."""
        peers = [f"`{peer.name}`" for peer in self._all if not peer.ready]
        return peers + (self.wheels.missing if self.wheels else [])

    @property
    def unrest(self) -> str:
        """Why the robot is not known to be at rest, or nothing."""
        for peer in self._all:
            if peer.busy:
                return f"`{peer.name}` has not finished"
        for owed in self._owed:
            if self._overtook or not owed.paid:
                return f"`{owed.call.endpoint.name}` has not taken the stop"
        return self.wheels.unrest if self.wheels else ""

    def lists(self, key: bytes) -> bool:
        """Whether a server has shown that it took this goal."""
        return any(key in action.listed for action in self._actions)

    def send(self, peer: Peer, message: Any, timeout_s: float) -> Future[Any]:
        """A skill's goal, call or message."""
        if not isinstance(peer, Topic):
            self._asked, self.pending = peer, peer.next_id if isinstance(peer, Action) else _CALL_ID
            self._warn(self.pending)
        return peer.send(message, timeout_s)

    def begin(self) -> None:
        """Sends zero velocity, cancels every goal, and goes on doing both until `release`."""
        self.holding = True
        self._repeat()
        for action in self._actions:
            action.hold(True)
        if self.wheels:
            self.wheels.look_again()
        self._owe()

    def release(self) -> None:
        """A new command has come."""
        self.stand_down()
        self._repeat()

    def stand_down(self) -> None:
        """Ends the hold, and leaves the lock as it is."""
        self.holding, self._owed, self._overtook = False, [], False
        for action in self._actions:
            action.hold(False)

    def tick(self) -> None:
        """Repeats what must be repeated."""
        if not self.holding and any(action.strays for action in self._actions):
            self.begin()
        self._repeat()
        for peer in self._all:
            peer.tick()
        if self._asked and not self._asked.busy:
            self._asked, self.pending = None, b""
        if self._overtook and not self._calling:
            self._owe()
        self._pay()

    @property
    def _calling(self) -> bool:
        return any(peer.busy for peer in self._all if isinstance(peer, Service))

    def _owe(self) -> None:
        self._owed, self._overtook = [_Owed(call) for call in self._on_stop], self._calling
        self._pay()

    def _repeat(self) -> None:
        if self.wheels:
            if self.holding:
                self.wheels.move()
            self.wheels.lock(self.holding)
            if any(peer.busy for peer in self._all):
                self.wheels.doubt()

    def _pay(self) -> None:
        for owed in self._owed:
            peer = self.peers[owed.call.endpoint]
            waiting = owed.outcome and not owed.outcome.done()
            if not (owed.paid or waiting) and time.monotonic() >= owed.due_s and peer.ready:
                owed.outcome, owed.due_s = peer.send(owed.call.message(Given())), time.monotonic() + _AGAIN_S
