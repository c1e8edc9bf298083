"""Joins pages to a run. One loop passes on stops and beats the heart, so if it hangs the robots halt."""

import asyncio
import time
from collections.abc import Callable
from contextlib import aclosing
from functools import partial
from pathlib import Path
from typing import TypeVar

import zmq
from websockets.asyncio.server import ServerConnection

from edge.console import messages
from edge.console.address import listen, publish
from edge.console.headsets import Headsets
from edge.console.microphones import Microphones
from edge.console.seats import seat_tokens
from edge.console.site import Routes, Site
from edge.console.sockets import PULSE_S, Allowance, is_fresh, requests, send
from edge.console.sound import Sounds
from edge.console.views import Views
from edge.errors import EdgeError
from edge.language.stops import stop_in
from edge.wire import events, local
from edge.wire.child import Settings
from edge.wire.controls import KEPT_CHARACTERS, Controls
from edge.wire.link import HEARTBEAT_S, LOUDSPEAKER, Speech
from edge.wire.sockets import Port
from edge.wire.stops import Heart

T = TypeVar("T")
_Act = messages.Reset | messages.Say | messages.Point

ACTS_A_SECOND, BURST_OF_ACTS = 4, 20
"""Lines, pointing and resets from one page or one seat, since each makes work for the runtime."""
_PULSE_AGE_S = 2 * PULSE_S
"""On a sound link, no page's last pulse is older."""
_LATE = "That reached the console too late, and was dropped. Try again."
_HASTY = "That came too fast after the others, and was dropped. Try again."


class Live:
    """The console of one run."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._world = settings, settings.world
        self._listener, self._address = listen(settings.console or "")
        self._tokens = seat_tokens(settings.world, settings.errands)
        self._views = Views(
            self._world, {name: self._address.url(each) for name, each in self._tokens.items()}
        )
        self._allowances = {seat: Allowance(ACTS_A_SECOND, BURST_OF_ACTS) for seat in self._tokens}
        self._halted_s = 0.0
        self._controls = Controls(Path(settings.folder), self._world)
        self._headsets = Headsets(self._controls.stop)
        self._speech: Port[Speech] = Port(zmq.SUB, settings.path("speech"), Speech)
        self._speech.socket.subscribe(b"")
        cut_off = partial(self._controls.stop, "talk cut off", False)
        self._microphones = Microphones(self._controls.sound, cut_off)
        self._sounds = Sounds(self._microphones, self._audible, self._may_order)

    async def serve(self) -> None:
        """For ever."""
        folder, views = Path(self._settings.folder), self._views
        feed: Port[events.AnyEvent] = Port(zmq.PULL, folder / "feed", events.AnyEvent, bind=True)
        drains = _watch(feed, self._take), _watch(self._speech, lambda reply: self._sounds.play(reply.pcm))
        operator: Routes = {
            "/control": partial(self._control, None),
            "/view": views.operator,
            "/sound": self._sounds.serve,
        }
        seats = {
            token: {"/control": partial(self._control, person), "/view": partial(views.seat, person)}
            for person, token in self._tokens.items()
        }
        heart = Heart(folder, "console")
        async with await Site(self._address, operator, seats).start(self._listener):
            with publish(folder, self._address):
                launcher: Port[None] = Port(zmq.PUSH, folder / "events")
                launcher.send(events.Serving(self._address.url()))
                while True:
                    heart.beat()
                    self._headsets.poll(time.monotonic(), lambda: views.picture.moving)
                    self._microphones.poll(time.monotonic())
                    for drain in drains:  # ZeroMQ signals only edges, and any call on a socket may take one.
                        drain()
                    list(self._controls.guard.receive())  # Events say all that these answers do.
                    await asyncio.sleep(HEARTBEAT_S)

    def _take(self, event: events.AnyEvent) -> None:
        if isinstance(event, events.Halted):
            self._halted_s = event.at_s
        self._views.picture.take(event)
        self._views.changed()

    def _audible(self, audible: bool) -> None:
        (self._speech.socket.subscribe if audible else self._speech.socket.unsubscribe)(LOUDSPEAKER)

    async def _control(self, seat: str | None, connection: ServerConnection) -> None:
        """`seat` comes from the token, and is None for the operator."""
        allowance = self._allowances[seat] if seat else Allowance(ACTS_A_SECOND, BURST_OF_ACTS)
        worn = False
        async with aclosing(requests(connection)) as incoming:
            async for request in incoming:
                if isinstance(request, messages.Stop):
                    self._controls.stop(f"{seat}'s seat" if seat else "headset" if worn else "console", True)
                    await send(connection, messages.Stopping())
                elif isinstance(request, messages.Seek) or (seat and not isinstance(request, messages.Say)):
                    raise EdgeError("This page may not ask for that.")
                elif isinstance(request, messages.Removed):
                    worn = False
                    self._headsets.removed(request.page)
                elif isinstance(request, messages.Worn):
                    if worn := is_fresh(request.pulse_s):
                        self._headsets.worn(request.page, request.pulse_s)
                elif refusal := self._refusal(request, allowance):
                    self._heed(request)
                    await send(connection, messages.Notice(refusal))
                else:
                    self._act(seat, request)

    def _may_order(self, pulse_s: float) -> bool:
        """The runtime dates words by their arrival, so those that a halt has overtaken would undo it."""
        return is_fresh(pulse_s) and pulse_s > self._halted_s - _PULSE_AGE_S

    def _refusal(self, request: _Act, allowance: Allowance) -> str:
        in_time = self._may_order if isinstance(request, messages.Say) else is_fresh
        if not in_time(request.pulse_s):
            return _LATE
        return "" if allowance.take() else _HASTY

    def _heed(self, dropped: _Act) -> None:
        """A stop counts even in a line that is dropped."""
        if isinstance(dropped, messages.Say) and (
            stop := stop_in(dropped.text[:KEPT_CHARACTERS], self._world)
        ):
            self._controls.stop("typed", stop == "latch")

    def _act(self, seat: str | None, request: _Act) -> None:
        if isinstance(request, messages.Reset):
            self._controls.guard.send(local.Reset(request.pulse_s))
        elif isinstance(request, messages.Point):
            if request.thing not in self._world.entities and (request.thing or not request.position_m):
                raise EdgeError("Point at a thing of this world, or give a position.")
            self._controls.point(request.thing, request.position_m)
        elif seat:
            self._controls.chat(seat, request.text, request.group)
        else:
            self._controls.type(request.text)


def _watch(port: Port[T], take: Callable[[T], object]) -> Callable[[], None]:
    """Has the loop pass a port's messages to `take`, a batch at a time. Returns what looks for them."""

    def drain() -> None:
        batch = list(port.receive())
        if batch:
            loop.call_soon(drain)
        for _, message in batch:
            take(message)

    loop = asyncio.get_running_loop()
    loop.add_reader(port.socket.fileno(), drain)
    return drain
