"""Makes replies on a thread of the lowest priority, so that none delays a command."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from pathlib import Path

from msgspec.structs import replace

from edge.audio import to_pcm
from edge.converse.decision import Reply
from edge.language.phrases import sentence
from edge.language.stops import without_stop
from edge.speak.voice import Voice
from edge.wire.link import Speech
from edge.wire.mailbox import Mailbox

_NICENESS = 15
_REMEMBERED_REPLIES = 64


class Speaker:
    """Calls `ready` on the mailbox's thread, in the order that replies were given."""

    def __init__(self, path: Path, mailbox: Mailbox, ready: Callable[[Reply, Speech], None]) -> None:
        voice = Voice(path)
        self._sound = lru_cache(_REMEMBERED_REPLIES)(lambda text: b"".join(map(to_pcm, voice.say(text))))
        self._mailbox, self._ready = mailbox, ready
        self._thread = ThreadPoolExecutor(
            1, "speak", lambda: os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), _NICENESS)
        )
        self._queued: dict[object, Reply] = {}

    @property
    def busy(self) -> bool:
        """Whether a reply is still being made."""
        return bool(self._queued)

    def warm(self, text: str) -> None:
        """Makes a reply ahead of time."""
        self._sound(sentence(text))

    def say(self, reply: Reply) -> None:
        """Returns at once."""
        self._queued[ticket := object()] = replace(reply, text=without_stop(reply.text))
        self._mailbox.submit(self._thread, partial(self._make, ticket), partial(self._deliver, ticket))

    def hush(self) -> None:
        """Drops acknowledgements not yet made, which a halt has made untrue."""
        self._queued = {key: reply for key, reply in self._queued.items() if reply.kind != "ack"}

    def _make(self, ticket: object) -> bytes:
        reply = self._queued.get(ticket)
        return self._sound(sentence(reply.text)) if reply else b""

    def _deliver(self, ticket: object, pcm: bytes) -> None:
        if reply := self._queued.pop(ticket, None):
            self._ready(reply, Speech(reply.robot, sentence(reply.text), pcm))
