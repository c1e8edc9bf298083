"""Opens the devices and the source that a run asks for, and hands them to the ear's loop."""

import ctypes
import threading
from pathlib import Path

import zmq

from edge.audio import read_audio, to_pcm
from edge.ear import sources
from edge.ear.card import SoundCard
from edge.ear.ear import Ear
from edge.errors import EdgeError
from edge.wire import events
from edge.wire.child import Settings, serve
from edge.wire.sockets import Port


def main(settings: Settings, ready: threading.Event) -> None:
    """Serves until SIGTERM."""
    told: Port[None] = Port(zmq.PUSH, settings.path("events"))
    recording = None if settings.audio in (None, "-") else read_audio(Path(settings.audio or ""))
    card = SoundCard()
    wants_microphone = not settings.typed and settings.audio is None
    try:
        if wants_microphone:
            card.open_microphone(settings.microphone)
    except EdgeError as error:
        if not settings.remote or settings.microphone is not None:
            raise EdgeError(f"{error} To do without one, use --text or --audio FILE.") from error
    try:
        card.open_loudspeaker(settings.loudspeaker, settings.path("speech"))
    except EdgeError:  # With no sound card, replies are still shown, and published to controllers.
        if settings.loudspeaker is not None:
            raise
    ear = Ear(settings, card, told.send)
    ctypes.CDLL(None).malloc_trim(0)  # Loading leaves freed memory that the C library would keep.
    card.start()
    if settings.hears:
        told.send(events.Loaded({"ear": "cpu"}))
    for name in (*card.chosen, "ear"):
        told.send(events.Connected(name))
    ear.wait_until(ready)
    if wants_microphone and "microphone" not in card.chosen:
        told.send(events.Connected("microphone", connected=False))
    if not (settings.hears or card.chosen):
        threading.Event().wait()
    elif recording is not None:
        card.play(to_pcm(recording) * settings.aloud)
        ear.serve(sources.from_file(recording))
    elif settings.audio == "-":
        ear.serve(sources.from_pipe(0))
    else:
        ear.serve(card.sound() if "microphone" in card.chosen else None)


if __name__ == "__main__":
    serve(main)
