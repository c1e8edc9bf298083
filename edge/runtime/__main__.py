"""The runtime's sockets and its main thread, which never waits for a model."""

import contextlib
import ctypes
import gc
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import zmq

from edge.audio import RATE_HZ
from edge.converse.decision import Reply
from edge.runtime.listener import Listener
from edge.runtime.models import load
from edge.runtime.session import Session, Wiring
from edge.speak.publisher import Publisher
from edge.speak.speaker import Speaker
from edge.speak.voice import spoken_s
from edge.wire import events, local
from edge.wire.child import Settings, serve
from edge.wire.link import HEARTBEAT_S, Speech
from edge.wire.mailbox import Mailbox
from edge.wire.sockets import Port, wait_for
from edge.wire.stops import Heart

_NICENESS = 5


def step_back() -> None:
    """The guard, the ear and the controllers come first."""
    os.nice(_NICENESS)
    with contextlib.suppress(OSError):  # Where Linux shares the cores among sessions, only this counts.
        Path("/proc/self/autogroup").write_text(str(_NICENESS))


def main(settings: Settings, _: threading.Event) -> None:
    """Serves until SIGTERM."""
    step_back()
    guard: Port[local.ToRuntime] = Port(zmq.DEALER, settings.path("orders"), local.ToRuntime, bind=True)
    inputs: Port[local.Input] = Port(zmq.PULL, settings.path("input"), local.Input, bind=True)
    publisher = Publisher(settings.path("speech"), settings.network)
    mailbox = Mailbox()

    def begun(reply: Reply) -> None:
        guard.send(local.Tell(events.Said(reply.robot, reply.text, reply.kind, spoken_s(reply.text))))

    def sounded(reply: Reply, sound: Speech) -> None:
        seconds = len(sound.pcm) / 2 / RATE_HZ
        session.voiced(events.Voiced(reply.kind, sound.text, seconds, publisher.publish(sound)))

    models = load(settings)
    speaker = Speaker(models.voice, mailbox, begun, sounded)
    think, write = (partial(mailbox.submit, ThreadPoolExecutor(1, name)) for name in ("plan", "remember"))
    wiring = Wiring(guard.send, speaker, think, write, time.monotonic, lambda: listener.hearing)
    session = Session(settings, models.conversation, models.embedder, wiring)
    transcribe = models.transcriber.transcribe if models.transcriber else None
    listener: Listener = Listener(transcribe, models.interpreter, mailbox, session)
    guard.socket.poll(flags=zmq.POLLOUT)
    guard.send(local.Tell(events.Loaded(models.devices)))
    ctypes.CDLL(None).malloc_trim(0)  # Loading leaves freed memory that the C library would keep.
    gc.freeze()  # Or a collection would walk all that was loaded, in the middle of some turn.
    heart = Heart(Path(settings.folder), "runtime")

    received = settled = 0
    while True:
        heart.beat()
        publisher.admit()
        wait_for([guard, inputs], HEARTBEAT_S, (mailbox.fd,))
        for _peer, news in guard.receive():
            if isinstance(news, local.Halted):
                listener.void(news.at_s)
            session.learned(news)
        for _peer, given in inputs.receive():
            if isinstance(given, local.Frame):
                listener.feed(given)
            elif isinstance(given, local.Point):
                session.dialogue.point(given)
            elif isinstance(given, local.Chat):
                session.dialogue.chat(given)
            elif isinstance(given, local.Typed):
                received += given.counted
                listener.type(given)
            else:
                received += 1
        mailbox.run()
        session.tick()
        if settled < received and not (listener.busy or session.busy):
            settled = received
            guard.send(local.Tell(events.Settled(settled)))


if __name__ == "__main__":
    serve(main)
