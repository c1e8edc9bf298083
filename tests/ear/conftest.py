import time
from collections import defaultdict

import pytest
import zmq
from msgspec.structs import replace

from edge.launch.children import Child
from edge.models.store import locate
from edge.wire import events, local
from edge.wire.child import Settings
from edge.wire.sockets import Port, wait_for
from tests.ear.sound_server import SoundServer


class Surroundings:
    """A real ear process, and the sockets of the guard, the runtime and the launcher around it."""

    def __init__(self, settings):
        self.ports = [
            Port(zmq.ROUTER, settings.path("stops"), local.ToStops, bind=True),
            Port(zmq.PULL, settings.path("input"), local.Input, bind=True),
            Port(zmq.PULL, settings.path("events"), events.AnyEvent, bind=True),
        ]
        self.child, self.seen = Child("ear", settings), defaultdict(list)

    def start(self):
        self.until(lambda: self.connected("ear"))
        self.child.tell()
        self.until(lambda: self.seen[local.Alive])
        return self

    def connected(self, name):
        return [each.connected for each in self.seen[events.Connected] if each.name == name]

    def causes(self):
        return [stop.cause for stop in self.seen[local.Stop]]

    def until(self, done, timeout_s=15):
        deadline_s = time.monotonic() + timeout_s
        while not done():
            assert time.monotonic() < deadline_s, (self.causes(), self.seen[events.Connected])
            if failure := self.child.failure():
                raise failure
            wait_for(self.ports, 0.02)
            for port in self.ports:
                for _, message in port.receive():
                    self.seen[type(message)].append(message)

    def close(self):
        self.child.end()
        for port in self.ports:
            port.close()


@pytest.fixture
def ear(team, run_dir):
    """Starts an ear with some settings."""
    made = []

    def make(**changes):
        settings = Settings(team, {"ear": str(locate("ear"))}, simulated=True, folder=str(run_dir))
        made.append(Surroundings(replace(settings, **changes)))
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def sound_server(run_dir, monkeypatch):
    with SoundServer(run_dir) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server
