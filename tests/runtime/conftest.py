from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from bench.planning import Rig
from edge.converse.conversation import Conversation
from edge.execute.memory import Memory
from edge.hear.turns import AMEND_FRAMES, Turn
from edge.interpret.calls import Reading
from edge.runtime.listener import Take
from edge.runtime.session import Session, Wiring
from edge.wire import events, local
from edge.wire.child import Settings


class Room(Rig):
    """The real session, conversation, planner and guard on a settable clock. Only the readings are given."""

    def __init__(self, world, embedder, folder):
        self.session, self.run, self.readings, self.hearing = None, [], [], False
        super().__init__(world, Memory(folder / "plans"))
        settings = Settings(world, {}, True, wordings=str(folder / "wordings"), memory=str(folder / "plans"))
        speaker = SimpleNamespace(say=self._speak, busy=False, hush=lambda: None)
        out = self.supervisor._out
        wiring = Wiring(out.send, speaker, out.think, out.write, self.clock, lambda: self.hearing)
        self.session = Session(settings, Conversation(world, embedder, world.skills), embedder, wiring)
        self.supervisor = self.session.supervisor

    def say(self, text, *calls, amending=False, spoken=False, addressed=True):
        """A `spoken` turn stays open until `close`."""
        if amending:
            self.session.resumed(self.turn)
            self.wait(1.5)
        else:
            self.turn = Turn(self.clock(), typed=not spoken, addressed=addressed)
        self.turn.spoken_s, self.hearing = self.clock(), not self.turn.typed
        self.readings.append(Reading(text, calls))
        self.session.concluded(Take(self.turn, 0), self.readings[-1])
        self.deliver()
        self.wait(0.1)

    def close(self):
        self.wait(0.95)
        self.turn.silent_frames, self.hearing = AMEND_FRAMES, False
        self.session.closed(self.turn)
        self.deliver()

    def did(self):
        return [(step.robot, step.skill, *step.args.values()) for step in self.started]

    def deliver(self):
        """`run` is what a recording would hold."""
        super().deliver()
        if self.session:
            self.session.tick()
            super().deliver()
        self.run += [replace(each, at_s=self.clock()) for each in self.events[len(self.run) :]]

    def _speak(self, reply, _):
        self.said.append(reply)
        self.session.voiced(events.Voiced(reply.kind, reply.text, 2, True, at_s=self.clock()))
        self._posted(self._to_guard)(local.Tell(events.Said(reply.robot, reply.text, reply.kind, 2)))

    def _to_guard(self, message):
        if isinstance(message, local.Stop):
            self.guard.stop(message.cause, message.latch)
        super()._to_guard(message)

    def _to_runtime(self, message):
        self.session.learned(message) if self.session else super()._to_runtime(message)


@pytest.fixture
def room_of(embedder, tmp_path):
    return lambda world: Room(world, embedder, tmp_path)
