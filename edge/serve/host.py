"""A world's services, and the run as they see it."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from edge.converse.conversation import OPEN_S, Conversation
from edge.converse.decision import Context, Decision, Reply, Situation
from edge.execute.supervisor import Supervisor
from edge.execute.task import Task
from edge.ground.embedder import Embedder
from edge.interpret.calls import Reading
from edge.language.stops import stop_in
from edge.plan.jobs import jobs_of
from edge.serve import errands, guide
from edge.serve.service import Claim, Words
from edge.wire import events
from edge.world.facts import Facts
from edge.world.schema import Autonomy, Step, World


@dataclass(frozen=True)
class Surroundings:
    """What services need of a run, besides its supervisor. By default nobody hears them."""

    clock: Callable[[], float]
    say: Callable[[Reply], object] = lambda _: None
    emit: Callable[[events.Messaged], object] = lambda _: None
    talking: Callable[[], bool] = lambda: False
    speed: float = 1.0
    errands: Path | None = None
    rehearsing: bool = False
    """Nobody has a seat, as in a demo, so the courier's colleagues are simulated."""


class Services:
    """Offers turns and time to each service, and is their `Host`."""

    def __init__(
        self, world: World, supervisor: Supervisor, embedder: Embedder, around: Surroundings
    ) -> None:
        self.autonomy: Autonomy = world.autonomy
        self.latched = False
        self._world, self._supervisor, self._around = world, supervisor, around
        self._watched: dict[Task, Callable[[bool], object]] = {}
        self._all = [
            *(
                errands.rehearsal(world, self, embedder, around.speed)
                if around.rehearsing
                else errands.services(world, self, embedder, around.speed, around.errands)
            ),
            *guide.services(world, self, embedder, around.speed),
        ]

    @property
    def busy(self) -> bool:
        """Whether any will still do something without a person's doing."""
        return bool(self._watched) or any(service.busy for service in self._all)

    def decide(
        self, conversation: Conversation, reading: Reading, context: Context, situation: Situation
    ) -> tuple[Decision, Claim | None]:
        """A turn goes to the first service that claims it, and else to the conversation."""
        readable = reading.text and not (
            reading.too_long or reading.failure or stop_in(reading.text, self._world)
        )
        if self._all and readable and conversation.is_addressed(reading, context, situation):
            words = Words(
                reading, situation.begun_s, bool(context.question or context.proposal or situation.offer)
            )
            if claim := next(filter(None, (service.claim(words) for service in self._all)), None):
                kinds = [reply.kind for reply in claim.replies if reply.kind in ("ask", "refuse")]
                after = context.settled().opened(situation.now_s + OPEN_S)
                decision = Decision(kinds[0] if kinds else "answer", after, replies=claim.replies)
                return replace(decision, outcome="act") if claim.steps else decision, claim
        return conversation.decide(reading, context, situation), None

    def chat(self, sender: str, text: str, group: bool, at_s: float) -> None:
        """A line from a person's own seat."""
        for service in self._all:
            service.chat(sender, text, group, at_s)

    def halted(self, at_s: float) -> None:
        """They learn of a stop before they learn what it has ended."""
        for service in self._all:
            service.halted(at_s)

    def tick(self) -> None:
        """Tells of steps that have ended, and lets time pass."""
        for task in [each for each in self._watched if not self._supervisor.has(each)]:
            self._watched.pop(task)(bool(task.finished))
        for service in self._all:
            service.tick()

    @classmethod
    def idle(cls, world: World, embedder: Embedder) -> "Services":
        """Ones that only say what they would do: their orders go nowhere."""
        return cls(world, Supervisor.detached(world, time.monotonic), embedder, Surroundings(time.monotonic))

    # The rest is `Host`.

    @property
    def facts(self) -> Facts:
        return self._supervisor.core.facts

    @property
    def now_s(self) -> float:
        return self._around.clock()

    @property
    def talking(self) -> bool:
        return self._around.talking()

    def is_occupied(self, robot: str) -> bool:
        return self._supervisor.is_occupied(robot)

    def say(self, reply: Reply) -> None:
        self._around.say(reply)

    def message(self, robot: str, to: str | None, text: str) -> None:
        self._around.emit(events.Messaged(robot, to, text))

    def run(self, step: Step, begun_s: float, ended: Callable[[bool], object]) -> None:
        task = Task(jobs_of(self._world, [[step]]), begun_s, self.autonomy, silent=True)
        self._watched[task] = ended
        self._supervisor.start(task)

    def rest(self, robot: str) -> None:
        self._supervisor.relieve([robot])
