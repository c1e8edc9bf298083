"""Cuts a run into tasks and counts what each took. docs/recordings.md defines every figure."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from edge.audio import FRAME_S
from edge.converse.goals import GOAL
from edge.execute.offers import ANSWER_S
from edge.hear.turns import MAX_FRAMES
from edge.language.phrases import doing
from edge.language.words import plain
from edge.record.turns import last_hearings, says
from edge.wire import events, local
from edge.world.schema import Step, World

Result = Literal["done", "stopped", "refused", "failed", "declined", "unanswered", "unfinished"]

_OBJECTIONS = ("no", "instead")
_CANCELS = ("replaced", "amended", local.SHUTDOWN)
_FAULTS = ("crash", "talk cut off")
"""With the lost links, these are the halts that no person asked for."""
_ORDERING = ("act", "ask", "refuse")
"""The outcomes of a turn that begins a task, or carries one on."""


@dataclass
class Turn:
    """Something that a person said, typed or wrote in the chat."""

    text: str
    how: Literal["spoken", "typed", "chat"]
    outcome: str
    begun_s: float
    ended_s: float
    calls: Sequence[dict[str, str]] = ()
    understood: Sequence[str] = ()
    stages_ms: dict[str, float] = field(default_factory=dict)
    task: int | None = None
    correction: bool = False
    reply: str = ""
    reply_ms: float | None = None
    motion_ms: float | None = None


@dataclass
class Task:
    """From a first order until the robots have finished, or it is given up."""

    number: int
    begun_s: float
    ended_s: float
    result: Result = "unfinished"
    turns: list[Turn] = field(default_factory=list)
    steps: int = 0
    questions: int = 0
    refusals: int = 0
    failures: int = 0
    stops: int = 0

    @property
    def quiet_since_s(self) -> float:
        """Other talk keeps a task open, though it adds nothing to its time."""
        return max([self.ended_s, *(turn.ended_s for turn in self.turns[-1:])])


def tasks_in(
    world: World, run: Sequence[events.AnyEvent], patience_s: float
) -> tuple[list[Task], list[Turn]]:
    """The tasks, and every turn. A setback that no turn follows within `patience_s` is given up."""
    cutter, unseen = _Cutter(world, patience_s), last_hearings(run)
    for event in run:
        if isinstance(event, events.Heard):
            if heard := unseen.pop(event.begun_s, None):
                cutter.heard(heard)
        elif isinstance(event, events.Messaged):
            if event.sender not in world.robots:
                cutter.turn(Turn(event.text, "chat", "chat", event.at_s, event.at_s), event.at_s)
        else:
            cutter.take(event)
    return cutter.tasks, cutter.turns


def _moves_on(turn: Turn, task: Task) -> bool:
    """Whether it is an order that shares neither a skill nor an argument with those of the task."""
    new, old = _subjects([turn]), _subjects(task.turns)
    return bool(new and old) and new.isdisjoint(old) and not turn.correction


def _subjects(turns: Sequence[Turn]) -> set[str]:
    orders = (call for turn in turns for call in turn.calls if call.get("intent", GOAL) == GOAL)
    return {plain(value) for call in orders for key, value in call.items() if key != "robot"}


class _Cutter:
    """A task's `result` is how it would stand if nothing more came."""

    def __init__(self, world: World, patience_s: float) -> None:
        self.tasks: list[Task] = []
        self.turns: list[Turn] = []
        self._world, self._patience_s = world, patience_s
        self._longest_wait_s = max(patience_s, ANSWER_S) + MAX_FRAMES * FRAME_S
        """By then, even a turn that began in time has been heard."""
        self._task: Task | None = None
        self._turn: Turn | None = None
        self._busy: set[str] = set()
        self._plan: list[Step] = []
        self._heard_s = 0.0
        self._acks: set[str] = set()
        self._moves = False
        """Whether the latest turn asked for motion, or approved it."""

    def heard(self, heard: events.Heard) -> None:
        how: Literal["typed", "spoken"] = "typed" if heard.typed else "spoken"
        turn = Turn(
            heard.text,
            how,
            heard.outcome,
            heard.begun_s,
            heard.ended_s,
            heard.calls,
            heard.understood,
            heard.stages_ms,
        )
        if heard.outcome == "ignore" and not heard.addressed:
            self.turns.append(turn)
            return
        turn.correction = heard.outcome != "halt" and any(c.get("intent") in _OBJECTIONS for c in heard.calls)
        self.turn(turn, heard.at_s)
        self._moves = heard.outcome == "act" or (heard.outcome == "answer" and heard.offer is not None)
        if heard.outcome == "act":
            self._plan = []

    def turn(self, turn: Turn, heard_s: float) -> None:
        self.turns.append(turn)
        self._turn, self._heard_s, self._moves = turn, heard_s, turn.how == "chat"
        self._acks.clear()
        if self._task and not self._busy:
            waits_s = max(self._patience_s, ANSWER_S * (self._task.result == "unanswered"))
            late = turn.begun_s - self._task.quiet_since_s > waits_s
            if self._task.result == "done" or late or _moves_on(turn, self._task):
                self._task = None
        if self._task:
            self._join(self._task, turn)
        elif turn.outcome in _ORDERING:
            self._open(turn.begun_s)

    def take(self, event: events.AnyEvent) -> None:
        if self._task and not self._busy and event.at_s - self._task.quiet_since_s > self._longest_wait_s:
            self._task = None
        if isinstance(event, events.Planned):
            self._plan = [part for step in event.steps for part in step.parts()]
        elif isinstance(event, events.Command):
            self._commanded(event)
        elif isinstance(event, events.Said):
            self._replied(event)
        if self._task:
            self._count(self._task, event)

    def _open(self, at_s: float) -> Task:
        task = self._task = Task(len(self.tasks) + 1, at_s, at_s)
        self.tasks.append(task)
        if (turn := self._turn) and turn.task is None and at_s - turn.ended_s <= self._patience_s:
            task.begun_s = turn.begun_s
            self._join(task, turn)
        return task

    def _join(self, task: Task, turn: Turn) -> None:
        turn.task = task.number
        task.turns.append(turn)
        if turn.outcome in _ORDERING:
            task.ended_s = max(task.ended_s, turn.ended_s)

    def _commanded(self, command: events.Command) -> None:
        task = self._task or self._open(command.at_s)
        task.steps += 1
        self._busy.add(command.robot)
        self._stand(task, "unfinished", command)
        planned = any(
            (step.robot, step.skill, step.args) == (command.robot, command.skill, command.args)
            for step in self._plan
        )
        turn = self._turn
        if turn and self._moves and planned and command.at_s >= self._heard_s:
            self._acks.add(plain(doing(self._world, Step(command.robot, command.skill, command.args))))
            if turn.motion_ms is None:
                turn.motion_ms = (command.at_s - turn.ended_s) * 1000

    def _replied(self, said: events.Said) -> None:
        """An acknowledgement or a report may be about an earlier order."""
        turn = self._turn
        if not turn or turn.reply or turn.outcome in ("ignore", "halt") or said.at_s < self._heard_s:
            return
        own = {"ack": plain(said.text) in self._acks, "report": says(said, "already")}
        if own.get(said.kind, True):
            turn.reply, turn.reply_ms = said.text, (said.at_s - turn.ended_s) * 1000

    def _count(self, task: Task, event: events.AnyEvent) -> None:
        match event:
            case events.Finished(robot, _, done):
                self._busy.discard(robot)
                task.failures += not done
                self._stand(task, "done" if done else "failed", event)
            case events.Halted(cause) if cause != local.SHUTDOWN and task.result not in ("done", "stopped"):
                if not self._busy and event.at_s - task.quiet_since_s > self._patience_s:
                    return
                fault = cause in _FAULTS or cause.endswith(" lost")
                task.failures += fault and bool(self._busy)
                task.stops += not fault
                self._busy.clear()
                self._stand(task, "failed" if fault else "stopped", event)
            case events.Stopped(robot, cause) if robot in self._busy:
                self._busy.discard(robot)
                if cause == "replaced" and self._turn:
                    self._turn.correction = True
                task.failures += cause not in _CANCELS
                self._stand(task, "unfinished" if cause in _CANCELS else "failed", event)
            case events.Said(kind="ask"):
                task.questions += 1
                self._stand(task, "unanswered", event)
            case events.Said(kind="refuse"):
                task.refusals += 1
                self._stand(task, "refused", event)
            case events.Said() if says(event, "dropped"):
                self._stand(task, "declined", event)
            case events.Said() if says(event, "already"):
                self._stand(task, "done", event)
            case events.Said() if says(event, "failed", "gave_up") and task.result != "stopped":
                self._stand(task, "failed", event)

    def _stand(self, task: Task, result: Result, event: events.Event) -> None:
        task.result = "unfinished" if self._busy else result
        task.ended_s = max(task.ended_s, event.at_s)
