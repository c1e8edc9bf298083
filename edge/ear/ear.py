"""One loop hears every source. A spoken "stop" goes straight to the guard, and frames to the runtime."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import repeat
from pathlib import Path
from typing import TYPE_CHECKING

import zmq

from edge.audio import FRAME
from edge.ear.aside import Aside
from edge.ear.card import SoundCard
from edge.ear.frames import Heard, frames
from edge.ear.lull import Lull
from edge.ear.mute import Mute
from edge.ear.remote import Listen, Remotes
from edge.ear.replies import Replies
from edge.ear.sources import Source, Wait
from edge.language.stops import stop_in
from edge.wire import events, local
from edge.wire.child import Settings
from edge.wire.link import HEARTBEAT_S, TIMEOUT_S
from edge.wire.sockets import Port, wait_for
from edge.wire.stops import Heart

if TYPE_CHECKING:
    from edge.ear.listener import Listener
    from edge.ear.whisper import Whisper

_SHORTEST_WAIT_S = 0.001
_FLOOD_S = 1.0
"""A flood halts the robots this often."""


class Ear:
    """Its heart beats only while it would hear a "stop"."""

    def __init__(self, settings: Settings, card: SoundCard, tell: Callable[[events.Event], object]) -> None:
        self._settings, self._card, self._tell = settings, card, tell
        self._heart = Heart(Path(settings.folder), "ear")
        self._stops: Port[local.Standing] = Port(zmq.DEALER, settings.path("stops"), local.Standing)
        self._runtime: Port[None] = Port(zmq.PUSH, settings.path("input"))
        self._replies = Replies(settings.path("speech"))
        self._microphone, self._mute = "microphone" in card.chosen, Mute()
        self._lost: frozenset[str] = frozenset()
        self._flooded_s = -math.inf
        self._lull, self._aside = Lull(self._runtime.send), Aside()
        self._on_robots = None
        if self._microphone or settings.audio is not None:
            # Replies can come back from this machine's loudspeaker, or from a real robot's.
            aloud, live = "loudspeaker" in card.chosen, settings.audio in (None, "-")
            self._near = self._listener(live and (aloud or not settings.simulated))
            if self._near.canceller and aloud:
                card.played = self._near.canceller.played
            elif self._near.canceller:
                self._on_robots = Replies(settings.path("speech"), only_played=True)
        self._remote = Remotes(self._far_listener, self._runtime.send, lambda: self._stop("two talkers"))
        self._inlets = list[Port[local.Sound]]()
        if settings.remote:
            self._far_listener()  # The first loads the models, which all share.
            self._inlets.append(Port(zmq.PULL, settings.path("sound"), local.Sound, bind=True))

    def wait_until(self, ready: threading.Event) -> None:
        """Remote sound that comes before then is dropped."""
        while not ready.is_set():
            for inlet in self._inlets:
                inlet.wait(0)
            ready.wait(HEARTBEAT_S)

    def serve(self, source: Source | None) -> None:
        """For ever. `source` is this machine's own sound, if it has any."""
        # No sound means a lost ear, unless none is expected, or a file or pipe only feeds a simulation.
        needs_sound = source is not None and (self._microphone or not self._settings.simulated)
        if self._microphone:
            self._heart.beat()  # The guard expects a source only after its first beat.
        beat_s = 0.0
        for heard in self._frames(source):
            now_s = time.monotonic()
            if isinstance(heard, Heard):
                self._hear_near(heard)
                well = heard.real and now_s - heard.at_s < TIMEOUT_S  # One that has fallen behind is lost.
            else:
                well = not needs_sound
            if now_s - beat_s >= HEARTBEAT_S:
                self._watch_devices()
                self._replies.follow()
                if well and not self._lost:
                    self._heart.beat()
                    beat_s = now_s
            self._follow_remote()
            if isinstance(heard, Wait) and (due_in_s := self._remote.due_s - time.monotonic()) > 0:
                wait_for(self._inlets, max(min(heard.timeout_s, due_in_s), _SHORTEST_WAIT_S), heard.fds)

    @cached_property
    def _whisper(self) -> "Whisper":
        from edge.ear.whisper import Whisper  # A run that hears nothing loads no model.

        world = self._settings.world
        names = (name for robot in world.robots for name in world.names(robot))
        return Whisper(Path(self._settings.models["ear"]), (*world.wake_words, *names))

    def _listener(self, echoing: bool) -> "Listener":
        from edge.ear.listener import Listener

        return Listener(self._whisper, echoing)

    def _frames(self, source: Source | None) -> Iterator[Heard | Wait]:
        if source:
            yield from frames(source)
            self._runtime.send(local.EndOfAudio())
        yield from repeat(Wait())

    def _hear_near(self, heard: Heard) -> None:
        def forward(pcm: bytes, speech: bool) -> None:
            frame, withheld = local.Frame(pcm, speech, heard.at_s), self._remote.has_floor
            if not withheld:
                self._lull.feed(frame)
            if (opening := self._aside.feed(frame, withheld)) is not None:
                self._overhear(self._whisper.opening(opening))
            if self._microphone and heard.real:
                self._mute.feed(heard.pcm, speech)

        if self._near.canceller and self._on_robots:  # A controller is taken to play each reply as it comes.
            self._near.canceller.played(self._on_robots.take(FRAME))
        if self._near.hear(heard.pcm, self._replies.sounding(), forward):
            self._stop("spoken")

    def _overhear(self, text: str) -> None:
        if stop := stop_in(text, self._settings.world):
            self._stop("emergency stop" if stop == "latch" else "words", stop == "latch")

    def _far_listener(self) -> Listen:
        def hear(pcm: bytes, speech_in: Callable[[bytes, bool], object]) -> None:
            if listener.hear(pcm, self._replies.sounding(), speech_in):
                self._stop("spoken")

        listener = self._listener(echoing=False)
        return hear

    def _follow_remote(self) -> None:
        for inlet in self._inlets:
            for _, sound in inlet.receive():
                now_s = time.monotonic()
                # What a flood drowns may be a "stop", or the half of an order that changes its meaning.
                if not self._remote.take(sound, now_s) and now_s - self._flooded_s > _FLOOD_S:
                    self._flooded_s = now_s
                    self._stop("flooding")
            self._remote.step(time.monotonic())

    def _watch_devices(self) -> None:
        lost = self._card.lost() | ({"microphone"} if self._mute.muted else set[str]())
        for kind in lost ^ self._lost:
            if kind in lost:
                self._stop(f"{kind} {'muted' if self._mute.muted and kind == 'microphone' else 'lost'}")
            self._tell(events.Connected(kind, connected=kind not in lost))
        self._lost = lost

    def _stop(self, cause: str, latch: bool = False) -> None:
        self._stops.send(local.Stop(cause, latch))
        self._stops.wait(0)
        self._card.hush()
