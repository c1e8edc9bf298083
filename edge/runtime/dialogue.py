"""What is remembered from turn to turn. A run and its replay both decide through it, each on its clock."""

import dataclasses
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from edge.converse.conversation import OPEN_S, Conversation
from edge.converse.decision import Context, Decision, Reply, Situation, Stage
from edge.converse.values import unpin
from edge.converse.wordings import Wording
from edge.errors import EdgeError
from edge.execute.offers import Offered
from edge.execute.supervisor import Send, Supervisor
from edge.ground.embedder import Embedder
from edge.hear.own_voice import OwnVoice
from edge.hear.turns import Turn
from edge.interpret.calls import Reading
from edge.language.phrases import phrase, told
from edge.language.stops import stop_in
from edge.language.words import words
from edge.runtime.amending import Progress, remainder
from edge.runtime.pointer import Pointer
from edge.serve.host import Services, Surroundings
from edge.serve.service import Claim
from edge.wire import events, local
from edge.world.schema import Autonomy, Step, World


class Ruling(NamedTuple):
    """What a turn would lead to, if it were accepted."""

    decision: Decision
    claim: Claim | None
    heard: events.Heard


@dataclass
class Exchange:
    """The latest turn, in case its speaker goes on."""

    turn: Turn
    before: Context
    first_words: int = 0
    """How many were heard before any reply to it."""
    answered: bool = False
    pointed_s: float = 0.0
    """Points up to then belong to it."""
    plan: tuple[Stage, ...] = ()
    """What it last ordered."""
    claim: Claim | None = None
    """A service acts on it once the turn can no longer be amended."""


class Dialogue:
    """The open microphone, questions, points, claims and echoes, and what a stop does to them."""

    def __init__(
        self,
        world: World,
        conversation: Conversation,
        supervisor: Supervisor,
        embedder: Embedder,
        around: Surroundings,
        send: Send = lambda _: None,
        save: Callable[[Wording], object] = lambda _: None,
    ) -> None:
        """`send` is told what is pointed at, and `save` of each wording that is to be kept."""
        self.autonomy: Autonomy = world.autonomy
        self.halted_s = -math.inf
        self.last = Exchange(Turn(-math.inf), Context())
        self._world, self._conversation, self._supervisor = world, conversation, supervisor
        self._around, self._save = around, save
        self._context, self._pointer, self._own_voice = Context(), Pointer(world, send), OwnVoice()
        self._refusal: Reply | None = None
        hosted = dataclasses.replace(around, say=self._announce, talking=self._talking)
        self.services = Services(world, supervisor, embedder, hosted)

    def is_void(self, turn: Turn) -> bool:
        """Whether a stop has come since it began."""
        return turn.void or turn.begun_s <= self.halted_s

    def without_echo(self, turn: Turn, text: str) -> str:
        """A transcript less the robots' own words. Any thread may call it."""
        last = self.last
        known = last.first_words if last.turn is turn else 0
        return self._own_voice.removed_from(text, turn.begun_s, turn.spoken_s, known)

    def point(self, point: local.Point) -> None:
        """Gives the next "that" or "there" its meaning."""
        context = self._context
        asked = context.question.request if context.question else None
        requests = filter(None, (context.last, context.proposed, asked))
        calls = (call for request in requests for call in (*request.calls, *request.pinned))
        named = {each for call in calls for value in call.args.values() for each in unpin(value)}
        wanted = {context.it, context.there, *named, *self._supervisor.wanted}
        if not self._pointer.point(point, self._supervisor.core.facts, wanted):
            self._context = replace(context, it=None, there=None)

    def chat(self, line: local.Chat) -> None:
        """Only services read what people write from their seats. A stop in it has arrived already."""
        if (errands := self._world.errands) and line.sender in self._world.things:
            to = None if line.group else errands.robot
            self._around.emit(events.Messaged(line.sender, to, line.text, at_s=line.at_s))
            if not stop_in(line.text, self._world):
                self.services.chat(line.sender, line.text, line.group, line.at_s)

    def decide(self, turn: Turn, reading: Reading, running: dict[str, Step], offer: Offered) -> Ruling:
        """An amended turn is decided afresh, from the same start. A new one follows the last one's close."""
        if self.last.turn is not turn:
            if self.last.plan:
                self._pointer.forget(self.last.pointed_s)
            self.last = Exchange(turn, self._context)
        if not self.last.answered:
            self.last.first_words = len(words(reading.text))
        now_s, facts = self._around.clock(), self._supervisor.core.facts
        self.last.pointed_s = turn.begun_s if turn.typed else now_s
        pointed = self._pointer.during(turn.begun_s, self.last.pointed_s)
        situation = Situation(
            facts, turn.addressed, turn.begun_s, now_s, running, self._refusal, self.autonomy, offer, pointed
        )
        decision, claim = self.services.decide(self._conversation, reading, self.last.before, situation)
        stages = [claim.steps] if claim else decision.plan or decision.context.proposal
        heard = events.Heard(
            reading.text,
            turn.spoken_s,
            typed=turn.typed,
            begun_s=turn.begun_s,
            calls=[call.shown() for call in reading.calls],
            outcome="halt" if decision.halt else decision.outcome,
            understood=[told(self._world, each) for stage in stages for each in stage],
            addressed=turn.addressed,
            offer=offer,
        )
        return Ruling(decision, claim, heard)

    def accept(self, ruling: Ruling, progress: Progress) -> Decision:
        """Makes it the start of the next turn. Returns what is left to do and say."""
        last = self.last
        last.plan, last.claim = ruling.decision.plan or last.plan, ruling.claim
        decision = remainder(self._conversation, ruling.decision, last.before, progress)
        self._context, self.autonomy = decision.context, decision.autonomy or self.autonomy
        if last.claim and last.claim.prompt:
            last.claim.act()
        return self._keep(decision)

    def resumed(self) -> None:
        """The last turn goes on, so the motion that it began is held until the whole is understood."""
        self.last.claim = None
        self._supervisor.hold(self.last.turn.begun_s)

    def closed(self) -> None:
        """The last turn can no longer be amended."""
        claim, self.last.claim = self.last.claim, None
        if claim and not claim.prompt:
            claim.act()

    def halted(self, at_s: float) -> None:
        """Every plan, point and question is void, and the microphone is closed."""
        self.halted_s = at_s
        self._supervisor.halted(at_s)
        self.services.halted(at_s)
        self._pointer.forget(at_s)
        if self.last.turn.begun_s <= at_s:
            self._context = self.last.before = self._context.halted()
            self.last.claim = None

    def planner_asked(self) -> None:
        """A yes answers the question that was asked last."""
        self._context, self.last.before = self._context.settled(), self.last.before.settled()

    def said(self, reply: Reply) -> None:
        """The last refusal is kept, for a "why not?"."""
        if reply.kind == "refuse":
            self._refusal = reply

    def voiced(self, part: events.Voiced) -> None:
        """The microphone stays open for its full time after a reply has been heard out."""
        self.last.answered = True
        ends_s = self._own_voice.add(part.text, part.at_s, part.seconds, part.played)
        if part.kind != "report" and self._context.open_until_s > self.halted_s:
            until_s = max(self._context.open_until_s, ends_s + OPEN_S)
            self._context = replace(self._context, open_until_s=until_s)

    def _announce(self, reply: Reply) -> None:
        """What a service says by itself may be answered with no name."""
        self._context = self._context.opened(max(self._context.open_until_s, self._around.clock() + OPEN_S))
        self._around.say(reply)

    def _talking(self) -> bool:
        return self._around.talking() or self._own_voice.sounding(self._around.clock())

    def _keep(self, decision: Decision) -> Decision:
        if kept := decision.keep:
            wording = Wording(1, kept.wording, tuple(replace(call, who="") for call in kept.calls))
            try:
                self._save(wording)
            except (OSError, EdgeError) as error:
                reason = error.strerror if isinstance(error, OSError) else error
                reply = Reply(decision.replies[0].robot, phrase("unkept", reason=reason), "refuse")
                return replace(decision, replies=(reply,))
            self._conversation.kept.learn(wording)
        return decision
