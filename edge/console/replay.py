"""Shows a recording in the console's page. Nothing here can reach a guard."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Sequence
from itertools import accumulate

from websockets.asyncio.server import ServerConnection

from edge.console.address import listen
from edge.console.messages import Playback, Seek
from edge.console.picture import Picture
from edge.console.site import Site
from edge.console.sockets import requests
from edge.console.sound import Sounds
from edge.console.views import Views
from edge.wire import events
from edge.world.schema import World

_TICK_S = 0.05


def serve(
    world: World, events: Sequence[events.AnyEvent], address: str, announce: Callable[[str], object]
) -> None:
    """Serves at `HOST:PORT` until Ctrl-C. `announce` gets the page's address once it listens."""
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_Player(world, events).serve(address, announce))


class _Player:
    """All its pages show the same moment. Time counts from when the run was ready."""

    def __init__(self, world: World, recorded: Sequence[events.AnyEvent]) -> None:
        self._world, self._views, self._sounds = world, Views(world, {}), Sounds()
        start_s = next((each.at_s for each in recorded if isinstance(each, events.Ready)), None)
        start_s = min((each.at_s for each in recorded), default=0.0) if start_s is None else start_s
        # The order of events is the guard's, which their own times may stray from a little.
        times_s = accumulate((each.at_s for each in recorded), max)
        due = [
            ((each.begun_s if isinstance(each, events.Sound) else at_s) - start_s, each)
            for at_s, each in zip(times_s, recorded, strict=True)
        ]
        self._due, self._next = sorted(due, key=lambda each: each[0]), 0
        self._at_s, self._length_s = 0.0, max([0.0, *(at_s for at_s, _ in due)])
        self._playing = False

    async def serve(self, where: str, announce: Callable[[str], object]) -> None:
        listener, address = listen(where)
        routes = {"/control": self._control, "/view": self._views.operator, "/sound": self._sounds.serve}
        self._go(0.0)
        async with await Site(address, routes, {}).start(listener):
            announce(address.url())
            while True:
                before_s = time.monotonic()
                await asyncio.sleep(_TICK_S)
                if self._playing:
                    self._go(self._at_s + time.monotonic() - before_s, aloud=True)

    async def _control(self, connection: ServerConnection) -> None:
        async with contextlib.aclosing(requests(connection)) as incoming:
            async for request in incoming:
                if isinstance(request, Seek):
                    again = request.playing and self._at_s >= self._length_s
                    self._playing = request.playing
                    self._go(request.to_s if request.to_s is not None else 0.0 if again else self._at_s)

    def _go(self, to_s: float, aloud: bool = False) -> None:
        to_s = min(max(to_s, 0.0), self._length_s)
        if to_s < self._at_s:
            self._views.picture, self._next = Picture(self._world), 0
        while self._next < len(self._due) and self._due[self._next][0] <= to_s:
            event = self._due[self._next][1]
            self._next += 1
            self._views.picture.take(event)
            if aloud and isinstance(event, events.Sound):
                self._sounds.play(event.pcm)
        self._at_s, self._playing = to_s, self._playing and to_s < self._length_s
        self._views.playback = Playback(to_s, self._length_s, self._playing)
        self._views.changed()
