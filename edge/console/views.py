"""Keeps pages up to date. A slow page gets fewer updates, and nothing piles up for it."""

import asyncio
from collections.abc import Iterator

import msgspec
from websockets.asyncio.server import ServerConnection

from edge.console.messages import Chat, Message, Playback, Update
from edge.console.picture import Picture, scene_of
from edge.console.sockets import alongside, send
from edge.world.schema import World

_UPDATE_S = 0.04
"""The least time between two updates of one page."""


class Views:
    """Call `changed` after any change to `picture` or `playback`."""

    def __init__(self, world: World, seats: dict[str, str]) -> None:
        self.picture = Picture(world)
        self.playback: Playback | None = None
        self._world, self._scene = world, msgspec.json.encode(scene_of(world, seats))
        self._behind: set[asyncio.Event] = set()

    def changed(self) -> None:
        """Never waits."""
        for behind in self._behind:
            behind.set()

    async def operator(self, connection: ServerConnection) -> None:
        """The scene, the whole present state, and then what changes."""
        await connection.send(self._scene, text=True)
        await self._stream(connection, self._updates())

    async def seat(self, person: str, connection: ServerConnection) -> None:
        """One person's two threads."""
        await self._stream(connection, self._chats(person))

    async def _stream(self, connection: ServerConnection, news: Iterator[Message | None]) -> None:
        async def keep_up() -> None:
            for message in news:
                behind.clear()
                if message:
                    await send(connection, message)
                await asyncio.sleep(_UPDATE_S)
                await behind.wait()

        behind = asyncio.Event()
        self._behind.add(behind)
        try:
            with alongside(keep_up()):
                await connection.recv()  # A page says nothing here, so anything ends it.
        finally:
            self._behind.discard(behind)

    def _updates(self) -> Iterator[Update]:
        while True:
            picture, facts, lines = self.picture, 0, 0
            while picture is self.picture:
                new = picture.facts.since(facts), list(picture.lines.since(lines).values())
                update = Update(not facts, picture.status(), *new, self.playback)
                facts, lines = picture.facts.version, picture.lines.version
                yield update

    def _chats(self, person: str) -> Iterator[Chat | None]:
        assert self._world.errands
        names = self._world.names(person)[0], self._world.names(self._world.errands.robot)[0]
        threads = self.picture.threads[person], self.picture.threads[None]
        versions, latched, whole = [0, 0], False, True
        while True:
            lines = [
                line for t, seen in zip(threads, versions, strict=True) for line in t.since(seen).values()
            ]
            chat = Chat(whole, person, *names, bool(self.picture.latch), lines)
            due = whole or lines or latched != chat.latched
            versions, latched, whole = [thread.version for thread in threads], chat.latched, False
            yield chat if due else None
