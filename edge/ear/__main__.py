"""The ear's loop. A spoken "stop" goes straight to the guard, and every frame to the runtime."""

import threading
import time
from collections.abc import Iterator
from pathlib import Path

import zmq

from edge.audio import FRAME, FRAME_S, from_pcm, read_audio, to_pcm
from edge.ear import sources
from edge.ear.loudspeaker import Loudspeaker
from edge.hear.turns import AMEND_FRAMES
from edge.wire import events, local
from edge.wire.child import Settings, serve
from edge.wire.link import HEARTBEAT_S
from edge.wire.sockets import Port
from edge.wire.stops import Heart

_STALLED_S = 0.5
"""A source that gives nothing for this long counts as silent, so that the turn in it ends."""


def main(settings: Settings, ready: threading.Event) -> None:
    """Serves until SIGTERM."""
    told: Port[None] = Port(zmq.PUSH, settings.path("events"))
    source = None if settings.typed else _open(settings.audio)
    loudspeaker, played = Loudspeaker.open(), None
    # Replies can come back from this machine's loudspeaker, or from a real robot's.
    if source and settings.audio in (None, "-") and (loudspeaker or not settings.simulated):
        from edge.ear.echo import EchoCanceller

        canceller = EchoCanceller(None if loudspeaker else settings.path("speech"))
        source, played = (chunk and canceller.clean(chunk) for chunk in source), canceller.played
    if loudspeaker:
        loudspeaker.start(settings.path("speech"), played)
        told.send(events.Connected("loudspeaker"))
    if source is None:
        told.send(events.Connected("ear"))
        threading.Event().wait()
        return
    from edge.ear.detector import StopDetector
    from edge.ear.vad import Vad

    vad, detector = Vad(), StopDetector(Path(settings.models["ear"]))
    heart = Heart(Path(settings.folder), "ear")
    stops: Port[local.Standing] = Port(zmq.DEALER, settings.path("stops"), local.Standing)
    runtime: Port[None] = Port(zmq.PUSH, settings.path("input"))
    told.send(events.Connected("ear"))
    ready.wait()
    if loudspeaker and settings.aloud:
        loudspeaker.play(to_pcm(read_audio(Path(settings.audio or ""))))
    for pcm, live in _frames(source):
        if live or settings.simulated:  # To real robots, an ear that hears nothing is a lost source of stops.
            heart.beat()
        if pcm:
            now_s, samples = time.monotonic(), from_pcm(pcm)
            speech = vad.is_speech(samples)
            runtime.send(local.Frame(pcm, speech, now_s))
            if detector.hears_stop(samples, speech):
                stops.send(local.Stop("spoken"))
                stops.wait(0)
    runtime.send(local.EndOfAudio())
    while True:
        if settings.simulated:
            heart.beat()
        time.sleep(HEARTBEAT_S)


def _open(audio: str | None) -> sources.Source:
    if audio is None:
        return sources.from_microphone()
    return sources.from_pipe(0) if audio == "-" else sources.from_file(read_audio(Path(audio)))


def _frames(source: sources.Source) -> Iterator[tuple[bytes, bool]]:
    """Whole frames, and whether each was really heard. Silence fills a stall, and follows the end.

    While it waits for sound it yields empty frames, so that the caller keeps turning.
    """
    pending, quiet, heard_s = bytearray(), (bytes(2 * FRAME), False), time.monotonic()
    for chunk in source:
        if chunk is None:
            yield b"", False
        else:
            pending += chunk
            yield from ((frame, True) for frame in sources.blocks(pending, 2 * FRAME))
            heard_s = time.monotonic()
        while time.monotonic() - heard_s > _STALLED_S:
            heard_s += FRAME_S
            yield quiet
    yield from [quiet] * (2 * AMEND_FRAMES)


if __name__ == "__main__":
    serve(main)
