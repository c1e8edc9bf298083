"""The ear's loop. A spoken "stop" goes straight to the guard, and every frame to the runtime."""

import threading
import time
from pathlib import Path

import zmq

from edge.audio import FRAME, from_pcm, read_audio, to_pcm
from edge.ear import sources
from edge.ear.frames import frames
from edge.ear.loudspeaker import Loudspeaker, Replies
from edge.wire import events, local
from edge.wire.child import Settings, serve
from edge.wire.link import HEARTBEAT_S, TIMEOUT_S
from edge.wire.sockets import Port
from edge.wire.stops import Heart


def main(settings: Settings, ready: threading.Event) -> None:
    """Serves until SIGTERM."""
    told: Port[None] = Port(zmq.PUSH, settings.path("events"))
    source = None if settings.typed else _open(settings.audio)
    loudspeaker, canceller = Loudspeaker.open(), None
    # Replies can come back from this machine's loudspeaker, or from a real robot's.
    if source and settings.audio in (None, "-") and (loudspeaker or not settings.simulated):
        from edge.ear.echo import EchoCanceller

        canceller = EchoCanceller()
    if loudspeaker:
        loudspeaker.start(settings.path("speech"), canceller.played if canceller else None)
        told.send(events.Connected("loudspeaker"))
    if source is None:
        told.send(events.Connected("ear"))
        threading.Event().wait()
        return
    from edge.ear.detector import StopDetector
    from edge.ear.vad import Vad

    vad, replies = Vad(), Replies(settings.path("speech"))
    on_robots = Replies(settings.path("speech"), only_played=True) if canceller and not loudspeaker else None
    detector, uncancelled = (StopDetector(Path(settings.models["ear"])) for _ in range(2))
    heart = Heart(Path(settings.folder), "ear")
    stops: Port[local.Standing] = Port(zmq.DEALER, settings.path("stops"), local.Standing)
    runtime: Port[None] = Port(zmq.PUSH, settings.path("input"))

    def hear(raw: bytes, at_s: float) -> None:
        if canceller and on_robots:  # A controller is taken to play each reply as it comes.
            canceller.played(on_robots.take(FRAME))
        pcm = canceller.clean(raw) if canceller else raw
        samples = from_pcm(pcm)
        speech, over_reply = vad.is_speech(samples), any(replies.take(FRAME))
        runtime.send(local.Frame(pcm, speech, at_s))
        # The canceller also mutes some of a person who talks over a reply, so then both sounds are heard.
        if detector.hears_stop(samples, speech, over_reply) | uncancelled.hears_stop(
            from_pcm(raw), True, over_reply, listening=over_reply and bool(canceller)
        ):
            stops.send(local.Stop("spoken"))
            stops.wait(0)
            if loudspeaker:
                loudspeaker.hush()

    told.send(events.Connected("ear"))
    ready.wait()
    if loudspeaker and settings.aloud:
        loudspeaker.play(to_pcm(read_audio(Path(settings.audio or ""))))
    for pcm, at_s, real in frames(source):
        # An ear that has fallen behind is lost. To real robots, so is one that gets no sound.
        if time.monotonic() - at_s < TIMEOUT_S and (real or settings.simulated):
            heart.beat()
        if pcm:
            hear(pcm, at_s)
    runtime.send(local.EndOfAudio())
    while True:
        if settings.simulated:
            heart.beat()
        time.sleep(HEARTBEAT_S)


def _open(audio: str | None) -> sources.Source:
    if audio is None:
        return sources.from_microphone()
    return sources.from_pipe(0) if audio == "-" else sources.from_file(read_audio(Path(audio)))


if __name__ == "__main__":
    serve(main)
