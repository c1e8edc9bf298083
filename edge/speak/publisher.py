"""Sends replies to whoever plays them, on a socket that no stop travels on."""

from pathlib import Path

import zmq
from msgspec.structs import replace

from edge.wire.keys import Network
from edge.wire.link import LOUDSPEAKER, Speech
from edge.wire.sockets import Port


class Publisher:
    """Knows which robots' controllers listen, since only a reply that is played has an echo."""

    def __init__(self, path: Path, network: Network | None) -> None:
        self._port: Port[None] = Port(zmq.XPUB, path, bind=True)
        if network:
            self._port.listen(network.speech)
        self._topics: set[bytes] = set()

    def admit(self) -> None:
        """Takes in listeners that have come or gone. Call it often."""
        while self._port.socket.poll(0):
            news = self._port.socket.recv()
            (self._topics.add if news[:1] == b"\1" else self._topics.discard)(news[1:])

    def publish(self, speech: Speech) -> bool:
        """Never waits. True if the robot, or this machine, plays it."""
        topic = speech.robot.encode()
        self._port.send(replace(speech, played=topic in self._topics), topic)
        return not self._topics.isdisjoint((topic, LOUDSPEAKER))
