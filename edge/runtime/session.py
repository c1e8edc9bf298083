"""Hears each turn out: when it stops the robots, when it is acted on, and when it is answered."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from edge.converse.conversation import Conversation
from edge.converse.decision import Decision, Reply
from edge.converse.wordings import add_wording
from edge.execute.memory import Memory
from edge.execute.supervisor import Defer, Outputs, Send, Supervisor
from edge.ground.embedder import Embedder
from edge.hear.turns import Turn
from edge.interpret.calls import Reading
from edge.language.phrases import phrase
from edge.language.stops import stop_in
from edge.runtime.amending import takes_back
from edge.runtime.dialogue import Dialogue, Ruling
from edge.runtime.dispatch import Dispatcher
from edge.runtime.listener import Take
from edge.serve.host import Surroundings
from edge.speak.speaker import Speaker
from edge.wire import events, local
from edge.wire.child import Settings


@dataclass(frozen=True)
class Wiring:
    """A session's sockets, threads and clock."""

    send: Send
    speaker: Speaker
    think: Defer
    write: Defer
    clock: Callable[[], float]
    hearing: Callable[[], bool]
    """Whether a person is speaking."""


@dataclass
class _Answer:
    """To the latest turn. It is kept back while its speaker may only have paused."""

    unsaid: tuple[Reply, ...] = ()
    said: list[Reply] = field(default_factory=list)
    begun: bool = False
    unfinished: bool = False


class Session:
    """The listener's audience, and the guard's one client."""

    def __init__(
        self, settings: Settings, conversation: Conversation, embedder: Embedder, wiring: Wiring
    ) -> None:
        self._settings, self._world, self._wiring = settings, settings.world, wiring
        memory = Memory(Path(settings.memory))
        memory.choices("")  # A damaged file is better heard of now.
        outputs = Outputs(wiring.send, self._relay, wiring.think, wiring.write)
        self.supervisor = Supervisor(self._world, memory, outputs, wiring.clock)
        errands = Path(settings.errands) if settings.errands else None
        around = Surroundings(
            wiring.clock, self._say, self._tell, self._talking, settings.speed, errands, settings.aloud
        )
        save = partial(add_wording, Path(settings.wordings))
        self.dialogue = Dialogue(
            self._world, conversation, self.supervisor, embedder, around, wiring.send, save
        )
        self._dispatcher, self._answer = Dispatcher(self._world, self.supervisor), _Answer()
        self._latching: Turn | None = None
        self._talked = False

    @property
    def busy(self) -> bool:
        """Whether a step or a reply is unfinished."""
        return self.supervisor.busy or self._wiring.speaker.busy or self.dialogue.services.busy

    def without_echo(self, turn: Turn, text: str) -> str:
        """What the echo canceller let through, or a speaker that it knows nothing of."""
        return self.dialogue.without_echo(turn, text)

    def has_moved(self, turn: Turn) -> bool:
        """Only then can more words take something back."""
        last = self.dialogue.last
        return last.turn is turn and bool(last.plan)

    def glimpsed(self, turn: Turn, text: str) -> None:
        """The transcript is a second way to hear a stop, and does not wait for the turn's end."""
        stop = stop_in(text, self._world)
        if turn.typed and turn.begun_s <= self.dialogue.halted_s:
            stop = None  # The keyboard's own has arrived.
        if stop == "latch":
            self._latch(turn)
        elif stop:
            self._halt(turn)
        self._tell(events.Partial(text))

    def concluded(self, take: Take, reading: Reading) -> None:
        """Decides a turn, afresh if it was amended."""
        turn, dialogue = take.turn, self.dialogue
        ruling = self._decide(take, reading)
        decision = ruling.decision
        if decision.halt or (take.added and takes_back(take.added, dialogue.last.plan, decision)):
            self._halt(turn)
            self._answer.unsaid = decision.replies if decision.halt else ()
            self._reply()  # Nothing can amend a void turn.
        elif dialogue.is_void(turn):
            return
        elif self._is_late(take, decision):
            self._say(Reply((*decision.context.robots, *self._world.robots)[0], phrase("late"), "refuse"))
        else:
            self._act(turn, ruling)

    def resumed(self, turn: Turn) -> None:
        """Holds the motion that the turn began, until the whole of it is understood."""
        if self.dialogue.last.turn is turn:
            self._answer.unsaid = ()
            self.dialogue.resumed()

    def lingered(self, turn: Turn) -> None:
        """A question or a refusal waits for this, since half a sentence often calls for one."""
        if self.dialogue.last.turn is turn and not self._answer.unfinished:
            self._reply()

    def closed(self, turn: Turn) -> None:
        """Says and does what was kept back in case the speaker had only paused."""
        if self.dialogue.last.turn is turn:
            self._reply()
            self.dialogue.closed()

    def learned(self, news: local.ToRuntime) -> None:
        """From the guard."""
        if isinstance(news, local.Update):
            self.supervisor.core.mirror(news.changed.facts)
        elif isinstance(news, local.Outcome):
            self.supervisor.learned(news)
        elif isinstance(news, local.Latched):
            self.dialogue.services.latched = news.latched
        else:
            self.dialogue.halted(news.at_s)
            if self.dialogue.last.turn.begun_s <= news.at_s:
                self._answer.unsaid = ()
                self._wiring.speaker.hush()

    def voiced(self, part: events.Voiced) -> None:
        """From the speaker."""
        self.dialogue.voiced(part)
        self._tell(part)

    def tick(self) -> None:
        """Lets time pass."""
        if self._talked != self._talking():
            self._talked = not self._talked
            self._tell(events.Talking(self._talked))
        self.supervisor.tick()
        self.dialogue.services.tick()

    def _decide(self, take: Take, reading: Reading) -> Ruling:
        turn, supervisor, start_s = take.turn, self.supervisor, self._wiring.clock()
        if self.dialogue.last.turn is not turn:
            self.closed(self.dialogue.last.turn)
            self._answer = _Answer()
            self._dispatcher.next_turn()
        offer = supervisor.offer.kind if supervisor.offer else None
        ruling = self.dialogue.decide(turn, reading, supervisor.running, offer)
        if reading.text or reading.too_long:
            stages_ms = {**take.stages_ms, "ground": (self._wiring.clock() - start_s) * 1000}
            self._tell(replace(ruling.heard, stages_ms=stages_ms))
            if self._settings.tells_sound and not turn.typed:
                self._tell(events.Sound(turn.begun_s, b"".join(turn.pcm[: take.frames])))
        return ruling

    def _is_late(self, take: Take, decision: Decision) -> bool:
        now_s, moves = self._wiring.clock(), decision.outcome == "act" or bool(decision.verdict)
        return moves and now_s - (take.final_s or now_s) > self._settings.deadline_s

    def _act(self, turn: Turn, ruling: Ruling) -> None:
        dialogue, answer = self.dialogue, self._answer
        decision = dialogue.accept(ruling, self._dispatcher.progress)
        dialogue.services.autonomy = dialogue.autonomy
        self._dispatcher.carry_out(decision, dialogue.last, dialogue.autonomy)
        # A service's words are said once, or their echo could amend the turn again and again.
        answer.unsaid = tuple(each for each in decision.replies if not (ruling.claim and each in answer.said))
        answer.unfinished = decision.unfinished
        if not turn.amendable:
            self.closed(turn)
        elif not decision.unfinished and (turn.lingering or decision.outcome not in ("ask", "refuse")):
            self._reply()

    def _halt(self, turn: Turn) -> None:
        if not self.dialogue.is_void(turn):  # Else the ear or the keyboard was first.
            turn.void = True
            self._wiring.send(local.Stop("words"))

    def _latch(self, turn: Turn) -> None:
        if self._latching is not turn:
            self._latching, turn.void = turn, True
            self._wiring.send(local.Stop("emergency stop", latch=True))

    def _reply(self) -> None:
        replies, self._answer.unsaid = self._answer.unsaid, ()
        self._answer.said += replies
        for reply in replies:
            self._say(reply)

    def _relay(self, reply: Reply) -> None:
        """What the supervisor says. Its question takes the place of the conversation's."""
        if reply.kind == "ask":
            self.dialogue.planner_asked()
            self._answer.unsaid = ()
        self._say(reply)

    def _say(self, reply: Reply) -> None:
        self.dialogue.said(reply)
        awaited, self._answer.begun = not self._answer.begun, True
        self._wiring.speaker.say(reply, awaited)

    def _talking(self) -> bool:
        return self._wiring.speaker.busy or self._wiring.hearing()

    def _tell(self, event: events.AnyEvent) -> None:
        self._wiring.send(local.Tell(event))
