"""Makes replies on a thread of the lowest priority, so that none delays a command."""

import os
import re
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache, partial

from msgspec.structs import replace

from edge.audio import to_pcm
from edge.converse.decision import Reply
from edge.language.phrases import phrase, sentence
from edge.language.stops import without_stop
from edge.speak.voice import Voice
from edge.wire.link import Speech
from edge.wire.mailbox import Mailbox

_NICENESS = 15
_REMEMBERED_SENTENCES = 32
_QUICK_WORDS = 6
"""A longer sentence takes Piper long enough for the wait to be noticed."""
_SENTENCE_END = re.compile(r"(?<![A-Z]\.)(?<![A-Z][a-z]\.)(?<=[.?!;])\s+")  # Not after an initial, or "Dr."


@dataclass(eq=False)
class _Unsaid:
    reply: Reply
    sentences: int
    begun: bool = False


class Speaker:
    """On the mailbox's thread, calls `sounded` for each part of a reply, and `begun` after its first."""

    def __init__(
        self,
        voice: Voice,
        mailbox: Mailbox,
        begun: Callable[[Reply], None],
        sounded: Callable[[Reply, Speech], None],
    ) -> None:
        self._sound = lru_cache(_REMEMBERED_SENTENCES)(lambda text: b"".join(map(to_pcm, voice.say(text))))
        self._leads = {key: (phrase(key), self._sound(phrase(key))) for key in ("lead_ack", "lead_answer")}
        self._mailbox, self._begun, self._sounded = mailbox, begun, sounded
        self._thread = ThreadPoolExecutor(
            1, "speak", lambda: os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), _NICENESS)
        )
        self._queued: list[_Unsaid] = []

    @property
    def busy(self) -> bool:
        """Whether a reply is still being made."""
        return bool(self._queued)

    def say(self, reply: Reply, awaited: bool = False) -> None:
        """Returns at once. A reply that a person has `awaited` may open with a word that was made ahead."""
        reply = replace(reply, text=sentence(without_stop(reply.text)))
        sentences = _SENTENCE_END.split(reply.text)
        unsaid, slow = _Unsaid(reply, len(sentences)), len(sentences[0].split()) > _QUICK_WORDS
        if awaited and not self._queued and (reply.kind == "ack" or (reply.kind == "answer" and slow)):
            self._pass_on(unsaid, *self._leads[f"lead_{reply.kind}"])
        self._queued.append(unsaid)
        for text in sentences:
            self._mailbox.submit(
                self._thread, partial(self._make, unsaid, text), partial(self._made, unsaid, text)
            )

    def hush(self) -> None:
        """Drops acknowledgements not yet made, which a halt has made untrue."""
        self._queued = [each for each in self._queued if each.reply.kind != "ack"]

    def _make(self, unsaid: _Unsaid, text: str) -> bytes:
        return self._sound(text) if unsaid in self._queued else b""

    def _made(self, unsaid: _Unsaid, text: str, pcm: bytes) -> None:
        if unsaid in self._queued:
            unsaid.sentences -= 1
            self._queued = [each for each in self._queued if each.sentences]
            self._pass_on(unsaid, text, pcm)

    def _pass_on(self, unsaid: _Unsaid, text: str, pcm: bytes) -> None:
        self._sounded(unsaid.reply, Speech(unsaid.reply.robot, text, pcm))
        if not unsaid.begun:
            unsaid.begun = True
            self._begun(unsaid.reply)
