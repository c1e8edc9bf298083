"""The runtime's sockets and its main thread, which never waits for a model."""

import contextlib
import os
import threading
from pathlib import Path

import zmq

from edge.audio import RATE_HZ, silence
from edge.converse.decision import Reply
from edge.converse.setup import THREADS, converse, load_embedder, load_interpreter
from edge.language.phrases import phrase
from edge.runtime.listener import Listener
from edge.runtime.session import Session
from edge.speak.publisher import Publisher
from edge.speak.speaker import Speaker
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
    world, mailbox = settings.world, Mailbox()

    def publish(reply: Reply, sound: Speech) -> None:
        played = publisher.publish(sound)
        seconds = len(sound.pcm) / 2 / RATE_HZ
        guard.send(local.Tell(events.Said(reply.robot, sound.text, reply.kind, seconds)))
        session.spoke(reply, seconds, played)

    transcriber = None
    if settings.hears:
        from edge.hear.transcriber import Transcriber

        transcriber = Transcriber(Path(settings.models["hearing"]), world, THREADS)
        transcriber.transcribe(silence(1))
    model, wordings = settings.models["interpreter"], Path(settings.wordings)
    interpreter = load_interpreter(world, model)
    conversation = converse(world, Path(settings.models["embedder"]), model, wordings)
    speaker = Speaker(Path(settings.models["voice"]), mailbox, publish)
    speaker.warm(phrase("done"))
    session = Session(
        settings, conversation, speaker, guard.send, mailbox, load_embedder(Path(settings.models["embedder"]))
    )
    listener = Listener(transcriber.transcribe if transcriber else None, interpreter, mailbox, session)
    session.hearing = lambda: listener.hearing
    guard.socket.poll(flags=zmq.POLLOUT)
    heart = Heart(Path(settings.folder), "runtime")

    received = settled = 0
    while True:
        heart.beat()
        publisher.admit()
        wait_for([guard, inputs], HEARTBEAT_S, (mailbox.fd,))
        for _peer, news in guard.receive():
            if isinstance(news, local.Halted):
                listener.void(news.at_s)
                session.halted(news)
            elif isinstance(news, local.Update):
                session.supervisor.core.mirror(news.changed.facts)
            else:
                session.supervisor.learned(news)
        for _peer, given in inputs.receive():
            if isinstance(given, local.Frame):
                listener.feed(given)
            elif isinstance(given, local.Point):
                session.point(given)
            elif isinstance(given, local.Chat):
                session.chat(given)
            elif isinstance(given, local.Typed):
                received += given.counted
                listener.type(given)
            else:
                received += 1
        mailbox.run()
        session.supervisor.tick()
        session.services.tick()
        if settled < received and not (listener.busy or session.busy):
            settled = received
            guard.send(local.Tell(events.Settled(settled)))


if __name__ == "__main__":
    serve(main)
