"""One run, from starting its processes to the last event."""

import contextlib
import signal
import time
from collections.abc import Callable
from pathlib import Path

import zmq
from msgspec.structs import replace

from edge.launch.children import Child, run_folder
from edge.launch.keyboard import Keyboard
from edge.wire import events, local
from edge.wire.child import Settings
from edge.wire.link import IDLE_HEARTBEAT_S
from edge.wire.mailbox import Mailbox
from edge.wire.sockets import Port, wait_for
from edge.wire.stops import Heart, ask_guard, require_rest
from edge.world.facts import Facts

Show = Callable[[events.AnyEvent], object]

_REST_S = 2.0
"""How long the robots get to confirm the last stop."""
_LAST_EVENTS_S = 0.05


def run(settings: Settings, show: Show) -> int:
    """Returns the number of the signal that ended the run, or 0 at the end of its input."""
    with run_folder(settings.simulated) as folder, contextlib.ExitStack() as stack:
        return _Run(replace(settings, folder=str(folder)), show, stack).serve()


class _Run:
    def __init__(self, settings: Settings, show: Show, stack: contextlib.ExitStack) -> None:
        self._settings, self._display, self._folder = settings, show, Path(settings.folder)
        self._signal = 0
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            stack.callback(signal.signal, number, signal.signal(number, self._interrupt))
        self._events: Port[events.AnyEvent] = Port(
            zmq.PULL, settings.path("events"), events.AnyEvent, bind=True
        )
        self._heart = Heart(self._folder, "terminal")
        inputs: Port[None] = Port(zmq.PUSH, settings.path("input"))
        self._feed: Port[None] = Port(zmq.PUSH, settings.path("feed"))
        for port in (self._events, self._heart.port, inputs, self._feed):
            stack.callback(port.close)
        self._children = {}
        for name in (
            "runtime",
            "ear",
            "guard",
            *["sim"] * settings.simulated,
            *["console"] * bool(settings.console),
        ):
            self._children[name] = Child(name, settings)
            stack.callback(self._children[name].end)
        self._mailbox, self._facts = Mailbox(), Facts.at_start(settings.world)
        self._keyboard = (
            Keyboard(settings.world, self._folder, self._mailbox, inputs.send) if settings.typed else None
        )
        self._awaited = {
            ("runtime", False),
            ("ear", False),
            *[("console", False)] * bool(settings.console),
            *((name, True) for name in settings.world.robots),
        }
        self._ready = self._audio_ended = self._audible = False
        self._speaking_until_s = 0.0
        self._url: str | None = None
        self._devices: dict[str, str] = {}

    def serve(self) -> int:
        last = local.Stop(local.SHUTDOWN)
        lines = tuple(child.line.fileno() for child in self._children.values())
        try:
            while not (self._signal or self._finished()):
                wait_for([self._events], IDLE_HEARTBEAT_S, (self._mailbox.fd, *lines))
                if self._ready:
                    self._heart.beat()
                for _, event in self._events.receive():
                    self._take(event)
                self._mailbox.run()
                if failure := next(
                    filter(None, (child.failure() for child in self._children.values())), None
                ):
                    last = local.Stop("crash", latch=True) if self._ready else last
                    raise failure
        finally:
            self._shut_down(last)
        return self._signal

    def _interrupt(self, number: int, _: object) -> None:
        self._signal = number

    def _finished(self) -> bool:
        ended = self._keyboard.finished if self._keyboard else self._audio_ended
        return ended and not (self._audible and time.monotonic() < self._speaking_until_s)

    def _show(self, event: events.AnyEvent) -> None:
        if self._settings.console and not isinstance(event, events.Sound):
            self._feed.send(event)
        self._display(event)

    def _take(self, event: events.AnyEvent) -> None:
        if isinstance(event, events.Command) and self._keyboard:
            self._keyboard.moving = True  # First, since whoever is shown it may answer with a stop.
        self._show(event)
        if isinstance(event, events.Changed):
            self._facts.update(event.facts)
        elif isinstance(event, events.Said):
            self._speaking_until_s = max(self._speaking_until_s, event.at_s) + event.seconds
        elif isinstance(event, events.Settled):
            self._audio_ended = True
            if self._keyboard:
                self._keyboard.moving = False
                self._keyboard.settled(event.inputs)
        elif isinstance(event, events.Loaded):
            self._devices |= event.devices
        elif isinstance(event, events.Serving):
            self._url = event.url
            self._connected(events.Connected("console"))
        elif isinstance(event, events.Connected):
            self._connected(event)

    def _connected(self, event: events.Connected) -> None:
        self._audible |= (event.name, event.robot) == ("loudspeaker", False)
        if self._ready or (event.name == "console" and not self._url):
            return
        if event.connected:
            self._awaited.discard((event.name, event.robot))
        elif event.robot or event.name in self._children or event.name in self._settings.world.buttons:
            self._awaited.add((event.name, event.robot))
        if not self._awaited:
            self._ready = True
            self._show(
                events.Ready(self._children["guard"].process.pid, self._url, self._devices, str(self._folder))
            )
            self._children["ear"].tell()
            if self._keyboard:
                self._keyboard.start()

    def _shut_down(self, last: local.Stop) -> None:
        """The stop goes out first. Showing its confirmations may fail, if the reader has gone."""
        alive = self._children["guard"].process.poll() is None
        standing = ask_guard(self._folder, last, _REST_S) if alive else None
        if not self._ready:
            return
        deadline_s = time.monotonic() + _REST_S
        while time.monotonic() < deadline_s and (waiting := self._events.wait(_LAST_EVENTS_S)):
            for event in waiting:
                if not isinstance(event, events.Settled):
                    self._take(event)
        at = {name: fact.at for name, fact in self._facts.items() if fact.at}
        self._show(events.State(at, {name: fact.states for name, fact in self._facts.items()}))
        if standing and last.cause == local.SHUTDOWN:
            require_rest(standing)
