"""The microphone and loudspeaker of a run. It notices when one is unplugged, and when it is back."""

import contextlib
import math
import os
import threading
import time
from collections.abc import Callable
from pathlib import Path

from edge.audio import FRAME
from edge.ear import devices
from edge.ear.devices import Device, Kind, Stream
from edge.ear.replies import Replies
from edge.ear.sources import Source, blocks, from_pipe
from edge.errors import EdgeError
from edge.wire.link import HEARTBEAT_S, LOUDSPEAKER

_SILENT_S = 0.4
"""A device that has given or taken no sound for this long is lost."""
_START_S = 2.0
"""Some take this long to start."""
_RESCAN_S = 0.5


class SoundCard:
    """Each stream has its thread, and another opens them again after a loss."""

    def __init__(self) -> None:
        self.chosen: dict[Kind, Device] = {}
        self.played: Callable[[bytes], None] | None = None
        """Is given all that goes to the loudspeaker, silence too, as an echo canceller needs."""
        self._streams: dict[Kind, Stream] = {}
        self._worked_s: dict[Kind, float] = {}
        self._replies: Replies | None = None
        self._pipe: int | None = None
        self._heard = bytearray()
        self._lost: frozenset[Kind] = frozenset()
        self._rescanning = False

    def open_microphone(self, name: str | None) -> None:
        """What it hears is dropped until `sound` is called."""
        self._open(devices.choose("microphone", name, devices.devices("microphone")))

    def open_loudspeaker(self, name: str | None, speech: Path) -> None:
        """It plays all that is published at `speech`."""
        self._open(devices.choose("loudspeaker", name, devices.devices("loudspeaker")))
        self._replies = Replies(speech)
        self._replies.port.socket.subscribe(LOUDSPEAKER)

    def start(self) -> None:
        """Call it once the models are loaded, which would starve the streams."""
        for kind, stream in self._streams.items():
            self._worked_s[kind] = time.monotonic() + _START_S
            stream.start()

    def sound(self) -> Source:
        """What the microphone hears from now on."""
        reading, writing = os.pipe()
        os.set_blocking(writing, False)
        self._pipe = writing
        return from_pipe(reading)

    def play(self, pcm: bytes) -> None:
        """After whatever is playing."""
        if self._replies:
            self._replies.pending += pcm

    def hush(self) -> None:
        """Drops what is left to play."""
        if self._replies:
            self._replies.pending.clear()

    def lost(self) -> frozenset[Kind]:
        """The devices that do not work. Call it often: it starts the search for them."""
        if not self._rescanning:
            self._lost = frozenset(kind for kind in self.chosen if not self._works(kind))
            if self._lost:
                self._rescanning = True
                threading.Thread(target=self._rescan, daemon=True).start()
        return self._lost

    def _open(self, device: Device) -> None:
        hears = device.kind == "microphone"
        stream = devices.record(device, self._hear) if hears else devices.play(device, self._say)
        self._streams[device.kind], self.chosen[device.kind] = stream, device

    def _hear(self, pcm: bytes) -> None:
        self._worked_s["microphone"] = time.monotonic()
        self._heard += pcm
        for frame in blocks(self._heard, 2 * FRAME):
            with contextlib.suppress(BlockingIOError):  # An ear so far behind has halted the robots.
                if self._pipe is not None:
                    os.write(self._pipe, frame)

    def _say(self, samples: int) -> bytes:
        self._worked_s["loudspeaker"] = time.monotonic()
        block = self._replies.take(samples) if self._replies else bytes(2 * samples)
        if self.played:
            self.played(block)
        return block

    def _rescan(self) -> None:
        """It interrupts the other device too, which is safe, since nothing moves while one is lost."""
        time.sleep(_RESCAN_S)
        while self._replies and self._replies.pending and self._works("loudspeaker"):
            time.sleep(_SILENT_S)
        if not all(map(self._works, self.chosen)):
            self._reopen()
            deadline_s = time.monotonic() + _START_S
            while time.monotonic() < deadline_s and not all(map(self._works, self._streams)):
                time.sleep(HEARTBEAT_S)
            time.sleep(_SILENT_S)  # One that is gone may still open, and take a first block.
        self._rescanning = False

    def _works(self, kind: Kind) -> bool:
        return time.monotonic() - self._worked_s[kind] <= _SILENT_S

    def _reopen(self) -> None:
        while self._streams:
            kind, stream = self._streams.popitem()
            stream.close()
            self._worked_s[kind] = -math.inf
        if self._replies and "loudspeaker" in self._lost:  # Played late, a reply would not be true.
            self._replies.take(0)
            self.hush()
        devices.rescan()
        for kind, before in list(self.chosen.items()):
            same = [each for each in devices.devices(kind) if each.identity == before.identity]
            with contextlib.suppress(EdgeError):
                if same:
                    self._open(min(same, key=lambda each: each.name != before.name))
        # PortAudio's threads share one error code, so a running stream can hide that another failed to open.
        for stream in self._streams.values():
            stream.start()
