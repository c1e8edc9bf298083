"""Acts on each turn, and says what came of it."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from edge.converse.conversation import OPEN_S, Conversation
from edge.converse.decision import Context, Decision, Reply, Situation, Stage
from edge.converse.values import unpin
from edge.converse.wordings import Wording, add_wording
from edge.errors import EdgeError
from edge.execute.memory import Memory
from edge.execute.supervisor import Outputs, Supervisor
from edge.execute.task import Task
from edge.ground.embedder import Embedder
from edge.hear.own_voice import OwnVoice
from edge.hear.turns import Turn
from edge.interpret.calls import Reading
from edge.language.lexicon import WORDS
from edge.language.phrases import phrase
from edge.language.stops import stop_in
from edge.language.words import words
from edge.plan.jobs import jobs_of
from edge.runtime.listener import Take
from edge.runtime.pointer import Pointer
from edge.serve.host import Services, Surroundings, heard
from edge.serve.service import Claim
from edge.speak.speaker import Speaker
from edge.wire import events, local
from edge.wire.child import Settings
from edge.wire.mailbox import Mailbox
from edge.world.schema import Goal, Step


@dataclass
class _Amendable:
    """What the latest turn has done so far, in case its speaker goes on."""

    turn: Turn
    context: Context
    first_words: int = 0
    """How many were heard before any reply to it."""
    plan: tuple[Stage, ...] = ()
    earlier: Task | None = None
    """The last task from before it."""
    tasks: list[tuple[Task, int, int]] = field(default_factory=list)
    """Those that it added to, with how many accepted steps and finished jobs each had then."""
    deferred: tuple[Reply, ...] = ()
    claim: Claim | None = None
    """A service acts on it once it can no longer be amended."""
    pointed_s: float = 0.0
    """Points up to then belong to it."""
    said: list[Reply] = field(default_factory=list)
    answered: bool = False
    unfinished: bool = False


class Session:
    """The listener's audience, and the guard's one client."""

    def __init__(
        self,
        settings: Settings,
        conversation: Conversation,
        speaker: Speaker,
        send: Callable[[local.FromRuntime], object],
        mailbox: Mailbox,
        embedder: Embedder,
    ) -> None:
        world, self._deadline_s, self._wordings = settings.world, settings.deadline_s, Path(settings.wordings)
        think, write = (partial(mailbox.submit, ThreadPoolExecutor(1, name)) for name in ("plan", "remember"))
        memory = Memory(Path(settings.memory))
        memory.choices("")  # A damaged file is better heard of now.
        self.supervisor = Supervisor(world, memory, Outputs(send, self._relay, think, write), time.monotonic)
        self._world, self._conversation, self._speaker, self._send = world, conversation, speaker, send
        self._context, self._pointer = Context(), Pointer(world, send)
        self.hearing: Callable[[], bool] = lambda: False
        """Whether a person is speaking."""
        errands = Path(settings.errands) if settings.errands else None
        around = Surroundings(
            time.monotonic, self._announce, self._tell, self._talking, settings.speed, errands, settings.aloud
        )
        self.services = Services(world, self.supervisor, embedder, around)
        self._tells_sound = settings.tells_sound
        self._last = _Amendable(Turn(float("-inf")), self._context)
        self._replies = OwnVoice()
        self._task: Task | None = None
        self._refusal: Reply | None = None
        self._halted_s = float("-inf")
        self._latching: Turn | None = None

    @property
    def busy(self) -> bool:
        """Whether a step or a reply is unfinished."""
        return self.supervisor.busy or self._speaker.busy or self.services.busy

    def without_echo(self, turn: Turn, text: str) -> str:
        """What the echo canceller let through, or a speaker that it knows nothing of."""
        last = self._last
        known = last.first_words if last.turn is turn else 0
        return self._replies.removed_from(text, turn.begun_s, turn.spoken_s, known)

    def glimpsed(self, turn: Turn, text: str) -> None:
        """The transcript is a second way to hear a stop, and does not wait for the turn's end."""
        stop = stop_in(text, self._world)
        if turn.typed and turn.begun_s <= self._halted_s:
            stop = None  # The keyboard's own has arrived.
        if stop == "latch":
            self._latch(turn)
        elif stop:
            self._halt(turn)
        self._tell(events.Partial(text))

    def point(self, point: local.Point) -> None:
        """Gives the next "that" or "there" its meaning."""
        context = self._context
        asked = context.question.request if context.question else None
        requests = filter(None, (context.last, context.proposed, asked))
        calls = (call for request in requests for call in (*request.calls, *request.pinned))
        named = {each for call in calls for value in call.args.values() for each in unpin(value)}
        wanted = {context.it, context.there, *named, *self.supervisor.wanted}
        if not self._pointer.point(point, self.supervisor.core.facts, wanted):
            self._context = replace(context, it=None, there=None)

    def chat(self, line: local.Chat) -> None:
        """Only services read what people write from their seats. A stop in it has arrived already."""
        if (errands := self._world.errands) and line.sender in self._world.things:
            self._tell(events.Messaged(line.sender, None if line.group else errands.robot, line.text))
            if not stop_in(line.text, self._world):
                self.services.chat(line.sender, line.text, line.group, line.at_s)

    def concluded(self, take: Take, reading: Reading) -> None:
        """Decides a turn, afresh if it was amended."""
        turn, now_s = take.turn, time.monotonic()
        if self._last.turn is not turn:
            self.closed(self._last.turn)
            if self._last.plan:
                self._pointer.forget(self._last.pointed_s)
            self._last = _Amendable(turn, self._context, len(words(reading.text)), earlier=self._task)
        facts, running = self.supervisor.core.facts, self.supervisor.running
        self._last.pointed_s = turn.begun_s if turn.typed else now_s
        pointed = self._pointer.during(turn.begun_s, self._last.pointed_s)
        asked = self._refusal, self.services.autonomy, self._offered(), pointed
        situation = Situation(facts, turn.addressed, turn.begun_s, now_s, running, *asked)
        decision, claim = self.services.decide(self._conversation, reading, self._last.context, situation)
        if reading.text or reading.too_long:
            stages_ms = {**take.stages_ms, "ground": (time.monotonic() - now_s) * 1000}
            event = heard(self._world, reading, situation, decision, claim)
            self._tell(replace(event, ended_s=turn.spoken_s, stages_ms=stages_ms, typed=turn.typed))
            if self._tells_sound and not turn.typed:
                self._tell(events.Sound(turn.begun_s, b"".join(turn.pcm[: take.frames])))
        if decision.halt or (take.added and self._takes_back(take.added, decision)):
            self._halt(turn)
            decision = decision if decision.halt else replace(decision, replies=())
        elif turn.begun_s <= self._halted_s or turn.void:
            return
        elif (decision.outcome == "act" or decision.verdict) and now_s - (
            take.final_s or now_s
        ) > self._deadline_s:
            self._say(Reply((*decision.context.robots, *self._world.robots)[0], phrase("late"), "refuse"))
            return
        else:
            decision = self._act(decision, turn)
            self._last.claim = claim
            if claim and claim.prompt:
                claim.act()
        self._last.deferred = decision.replies
        if not turn.amendable:
            self.closed(turn)
        elif not decision.unfinished and (turn.lingering or decision.outcome not in ("ask", "refuse")):
            self._reply()
        self._last.unfinished = decision.unfinished

    def resumed(self, turn: Turn) -> None:
        """Holds the motion that the turn began, until the whole of it is understood."""
        if self._last.turn is turn:
            self._last.deferred, self._last.claim = (), None
            self.supervisor.hold(turn.begun_s)

    def lingered(self, turn: Turn) -> None:
        """A question or a refusal waits for this, since half a sentence often calls for one."""
        if self._last.turn is turn and not self._last.unfinished:
            self._reply()

    def closed(self, turn: Turn) -> None:
        """Says and does what was kept back in case the speaker had only paused."""
        if self._last.turn is turn:
            self._reply()
            claim, self._last.claim = self._last.claim, None
            if claim and not claim.prompt:
                claim.act()

    def halted(self, halt: local.Halted) -> None:
        """Every plan and question is void, and the microphone is closed."""
        self._halted_s = halt.at_s
        self.supervisor.halted(halt.at_s)
        self.services.halted(halt.at_s)
        self._pointer.forget(halt.at_s)
        if self._last.turn.begun_s <= halt.at_s:
            self._context = self._last.context = self._context.halted()
            self._last.deferred = ()
            self._last.claim = None
            self._speaker.hush()

    def spoke(self, kind: str, text: str, seconds: float, played: bool) -> None:
        """The microphone stays open for its full time after a reply has been heard out."""
        ends_s = self._replies.add(text, time.monotonic(), seconds, played)
        if kind != "report" and self._context.open_until_s > self._halted_s:
            until_s = max(self._context.open_until_s, ends_s + OPEN_S)
            self._context = replace(self._context, open_until_s=until_s)

    def _act(self, decision: Decision, turn: Turn) -> Decision:
        last, supervisor = self._last, self.supervisor
        accepted = [step for task, steps, _ in last.tasks for step in task.accepted[steps:]]
        if decision.plan:
            last.plan = decision.plan
            done = [
                each for task, _, jobs in last.tasks for job in task.finished[jobs:] for each in job.asked
            ]
            decision = replace(decision, plan=_without(decision.plan, done))
        asked = [each for stage in decision.plan for each in stage]
        amounts = {step.skill for step in accepted if not all(isinstance(v, str) for v in step.args.values())}
        if any(isinstance(each, Step) and each.skill in amounts for each in asked):
            decision = self._conversation.read_back(decision, last.context)  # Part of it may be done already.
        self._context, autonomy = decision.context, decision.autonomy or self.services.autonomy
        self.services.autonomy = autonomy
        queued = bool(decision.context.last and decision.context.last.queued)
        supervisor.tighten(autonomy)
        supervisor.relieve(decision.rest)
        if "" in decision.rest and last.earlier:
            supervisor.drop(last.earlier)
        if decision.verdict:
            supervisor.answer(decision.verdict, turn.begun_s)
        elif supervisor.offer and self._offered() != "plan" and len(asked) == 1 and not queued:
            task = supervisor.offer.task
            last.tasks.append((task, len(task.accepted), len(task.finished)))
            supervisor.interject(asked, turn.begun_s)
        elif decision.plan:
            jobs = jobs_of(self._world, decision.plan)
            self._task = Task(jobs, turn.begun_s, autonomy, last.context.robots, quiet=tuple(accepted))
            last.tasks.append((self._task, 0, 0))
            supervisor.start(self._task, queued)
        return self._keep(decision)

    def _reply(self) -> None:
        replies, self._last.deferred = self._last.deferred, ()
        for reply in replies:
            # A service's words are said once, or their echo could amend the turn again and again.
            if not (self._last.claim and reply in self._last.said):
                self._last.said.append(reply)
                self._say(reply)

    def _announce(self, reply: Reply) -> None:
        """What a service says by itself may be answered with no name."""
        self._context = self._context.opened(max(self._context.open_until_s, time.monotonic() + OPEN_S))
        self._say(reply)

    def _talking(self) -> bool:
        return self._speaker.busy or self._replies.sounding(time.monotonic()) or self.hearing()

    def _tell(self, event: events.AnyEvent) -> None:
        self._send(local.Tell(event))

    def _relay(self, reply: Reply) -> None:
        """A yes answers the question that was asked last."""
        if reply.kind == "ask":
            self._context, self._last.context = self._context.settled(), self._last.context.settled()
            self._last.deferred = ()
        self._say(reply)

    def _offered(self) -> Literal["plan", "step", "choices"] | None:
        if not (offer := self.supervisor.offer):
            return None
        return "choices" if offer.choices else "step" if offer.task.autonomy == "step" else "plan"

    def _keep(self, decision: Decision) -> Decision:
        if decision.keep:
            wording = Wording(
                1, decision.keep.wording, tuple(replace(c, who="") for c in decision.keep.calls)
            )
            try:
                add_wording(self._wordings, wording)
            except (OSError, EdgeError) as error:
                reason = error.strerror if isinstance(error, OSError) else error
                reply = Reply(decision.replies[0].robot, phrase("unkept", reason=reason), "refuse")
                return replace(decision, replies=(reply,))
            self._conversation.kept.learn(wording)
        return decision

    def _takes_back(self, added: Reading, decision: Decision) -> bool:
        """Whether words that came after a pause are a "wait" or a "no" that the whole does not reflect."""
        said = set(words(added.text))
        objects = said & (WORDS["no"] | WORDS["negations"] | WORDS["opening_stop"])
        cancels = any(call.name == "cancel" and not call.order for call in added.calls)
        return bool(self._last.plan) and decision.plan in ((), self._last.plan) and bool(objects or cancels)

    def _halt(self, turn: Turn) -> None:
        if turn.begun_s > self._halted_s and not turn.void:  # Else the ear or the keyboard was first.
            turn.void = True
            self._send(local.Stop("words"))

    def _latch(self, turn: Turn) -> None:
        if self._latching is not turn:
            self._latching, turn.void = turn, True
            self._send(local.Stop("emergency stop", latch=True))

    def _say(self, reply: Reply) -> None:
        if reply.kind == "refuse":
            self._refusal = reply
        awaited, self._last.answered = not self._last.answered, True
        self._speaker.say(reply, awaited)


def _without(plan: tuple[Stage, ...], done: list[Step | Goal]) -> tuple[Stage, ...]:
    """A plan less the steps that each robot opens it with and has already done."""
    left = list(done)

    def is_done(step: Step | Goal) -> bool:
        earlier = next((each for each in left if each.robot == step.robot), None)
        if earlier == step:
            left.remove(step)
            return True
        left[:] = [each for each in left if each.robot != step.robot]
        return False

    return tuple(filter(None, (tuple(step for step in stage if not is_done(step)) for stage in plan)))
