"""Sees each task through: has it planned and approved, watches its steps, and plans again when one fails."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Literal, TypeVar

from edge.converse.decision import Reply
from edge.errors import EdgeError
from edge.execute.advice import Adviser, Brief
from edge.execute.agenda import Agenda
from edge.execute.executor import Entry
from edge.execute.memory import Memory
from edge.execute.offers import ANSWER_S, Offer, next_moves
from edge.execute.setbacks import suffer
from edge.execute.task import CHOSEN, Move, Task
from edge.language.phrases import doing, phrase
from edge.plan.jobs import jobs_of
from edge.plan.planner import NoPlan, Planner
from edge.plan.state import Start
from edge.wire import events, local
from edge.world.core import Core
from edge.world.schema import Goal, Step, World

T = TypeVar("T")
Send = Callable[[local.FromRuntime], object]
Defer = Callable[[Callable[[], Any], Callable[[Any], None]], object]
"""Does some work on another thread, and then calls back on this one with its result."""


@dataclass(frozen=True)
class Outputs:
    """Where the supervisor's work goes. It never waits for any of them."""

    send: Send
    say: Callable[[Reply], object]
    think: Defer
    write: Defer


class Supervisor(Agenda):
    """For one thread. Planning is done elsewhere, so that no stop has to wait for it."""

    def __init__(self, world: World, memory: Memory, out: Outputs, clock: Callable[[], float]) -> None:
        super().__init__(world, out.send, out.say)
        self.core = Core(world)
        self._memory, self._out, self._clock = memory, out, clock
        self._adviser = Adviser(Planner(self.core.compiled), memory)
        self._writing, self._thinking = 0, False

    @classmethod
    def detached(cls, world: World, clock: Callable[[], float], send: Send = lambda _: None) -> "Supervisor":
        """One that reaches no guard. It plans on the caller's thread, and says and remembers nothing."""
        out = Outputs(send, lambda _: None, lambda work, then: then(work()), lambda _, then: then(""))
        return cls(world, Memory(Path(os.devnull)), out, clock)

    @property
    def busy(self) -> bool:
        """Whether anything will still happen without the person's doing."""
        unplanned = not self.offer and any(not task.planned for task in self._tasks)
        return bool(self._executor.entries or self._thinking or self._writing or unplanned)

    def start(self, task: Task, queued: bool = False) -> None:
        """Unless it is `queued`, it replaces what its robots were asked before. Other robots work on."""
        named = {robot for job in task.jobs for robot in job.robots}
        if queued:
            own = [each for each in self._tasks if any(named.intersection(job.robots) for job in each.jobs)]
            task.after = (own or self._tasks)[-1] if self._tasks else None
        else:
            offered = self.offer and {robot for move in self.offer.moves for robot in move.step.crew}
            if self.offer and not (named and named.isdisjoint(offered or ())):
                self.drop(self.offer.task)
            self.relieve(named)
        if self.offer:  # The new task has to wait for this answer.
            self._offer(self.offer)
        self._tasks.append(task)
        self.tick()

    def answer(self, verdict: int | Literal["yes", "no"], begun_s: float) -> None:
        """The person's answer to the offer. A number picks one of its choices."""
        offer = self.offer
        if not offer or begun_s < offer.made_s:
            return
        if verdict == "yes" and len(offer.page) == 1:
            verdict = 1 + offer.page.start
        if begun_s - offer.made_s > ANSWER_S and verdict != "no":
            self.offer = None
        elif verdict == "no":
            self._refused(offer)
        elif verdict == "yes" and not offer.choices:
            self.offer, offer.task.begun_s, offer.task.answered = None, begun_s, True
            self._take_on(offer.task, offer.moves)
        elif isinstance(verdict, int) and 0 < verdict <= offer.page.stop:  # Only what has been read out.
            self.interject([offer.choices[verdict - 1]], begun_s)
        else:
            self._say(offer.moves[0].step.robot, offer.words(self._world), "ask")
        self.tick()

    def interject(self, asked: Sequence[Step | Goal], begun_s: float) -> None:
        """The person's own step, in place of the one on offer. The task goes on after it."""
        assert self.offer
        task, self.offer = self.offer.task, None
        chosen = jobs_of(self._world, [asked])
        for job in chosen:
            job.stage = CHOSEN
        task.jobs = chosen + task.unchosen
        task.begun_s, task.chose, task.answered = begun_s, True, True
        self.tick()

    def learned(self, outcome: local.Outcome) -> None:
        """What is said comes from what the guard reports, never from what was asked."""
        if not (entry := self._executor.sent_as(outcome.id)):
            return
        task, step, live = entry.task, entry.move.step, entry.id in self._executor.entries
        if outcome.stage == "accepted":
            task.accepted.append(step)
            # The echo of a repeated one could hold the robot again, and so on for ever.
            if live and not task.silent and step not in task.quiet:
                self._say(step.robot, doing(self._world, step), "ack")
        elif outcome.stage == "done":
            self._done(entry, outcome.reason)
        elif live:
            self._failed(entry, outcome)
        self.tick()

    def tick(self) -> None:
        """Sends what is due, and has the next task planned."""
        for order in self._executor.due(self._clock()):
            self._out.send(order)
        due = (task for task in self._tasks if not task.planned and task.not_before_s <= self._clock())
        waiting = (task for task in due if task.after not in self._tasks)
        if not (self._thinking or self.offer) and (task := next(waiting, None)):
            self._think(partial(self._adviser.plan, self._brief(task)), partial(self._planned, task))

    def _think(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        def done(result: T) -> None:
            self._thinking = False
            if version == self._version:  # Else it was planned around steps that are gone.
                then(result)
            self.tick()

        self._thinking, version = True, self._version
        self._out.think(work, done)

    def _brief(self, task: Task) -> Brief:
        underway = self._executor.moves
        covered = {job for move in underway for job in move.jobs if job.skill}
        key = task.key if task.autonomy != "auto" else None
        jobs = [job for job in task.jobs if job not in covered]
        return Brief(Start(self.core), underway, jobs, task.prefer, list(task.done), key)

    def _planned(self, task: Task, moves: list[Move] | NoPlan) -> None:
        if task not in self._tasks:
            return
        if isinstance(moves, NoPlan):
            self._unplannable(task, moves)
            return
        robot = next((robot for job in task.jobs for robot in job.robots), "")
        ahead = (*self._executor.moves, *moves)
        task.close([job for job in task.jobs if all(job not in move.jobs for move in ahead)])
        if not moves:
            task.planned = True
            if not self._executor.holds(task):
                if not task.silent:
                    self._say(robot, phrase("done" if task.done else "already"), "report")
                self._finish(task)
        else:
            taken, asks = next_moves(self._world, task, moves)
            self._out.send(local.Tell(events.Planned([move.step for move in moves], len(taken) * asks)))
            self._offer(Offer(task, taken, self._clock())) if asks else self._take_on(task, taken)

    def _unplannable(self, task: Task, why: NoPlan) -> None:
        if chosen := task.chosen:
            self._say(why.robot, why.reason, "refuse")
            task.jobs = task.jobs[len(chosen) :]
        elif task.accepted:
            self._say(why.robot, phrase("failed", reason=why.reason), "report")
            self.drop(task, "failed")
        else:
            self._say(why.robot, why.reason, "refuse")
            self.drop(task)

    def _offer(self, offer: Offer) -> None:
        self.offer, offer.made_s = offer, self._clock()
        self._say(offer.moves[0].step.robot, offer.words(self._world), "ask")

    def _refused(self, offer: Offer) -> None:
        def listed(found: tuple[list[Step], list[Step]]) -> None:
            offer.choices, offer.ranked = found[0] + found[1], len(found[0])
            self._out.send(local.Tell(events.Choices(offer.choices, offer.ranked)))
            go_on()

        def go_on() -> None:
            if offer.turn_page():
                self._offer(offer)
            else:
                self._say(offer.moves[0].step.robot, phrase("dropped"), "answer")
                self.drop(offer.task)

        if offer.task.autonomy == "step" and not offer.choices:
            self.offer, offer.task.jobs = None, offer.task.unchosen
            self._think(
                partial(self._adviser.alternatives, self._brief(offer.task), [offer.moves[0].step]), listed
            )
        else:
            go_on()

    def _take_on(self, task: Task, moves: Sequence[Move]) -> None:
        task.planned, task.unsure = True, False
        task.approved.update(move.step for move in moves)
        self._executor.add(task, moves)

    def _done(self, entry: Entry, found: str) -> None:
        task, step = entry.task, entry.move.step
        live = self._executor.entries.pop(entry.id, None)
        task.done.append(step)
        moves, facts = self._executor.moves, self.core.facts
        open_ = {job for move in moves for job in move.jobs}
        met = (job for job in entry.move.jobs if all(facts.is_true(*fact) for fact in job.facts))
        task.close([job for job in met if job.skill or job not in open_])
        if found:
            self._say(step.robot, found, "answer")
        if not live or task not in self._tasks:
            return
        left, idle = self._executor.holds(task), all(step.robot not in move.step.crew for move in moves)
        if not left and task.jobs:
            task.planned = False
        elif task.planned and idle and not (found or task.silent):
            self._say(step.robot, phrase("done"), "report")
        if not (left or task.jobs):
            self._finish(task)

    def _failed(self, entry: Entry, outcome: local.Outcome) -> None:
        task = entry.task
        again, reply = suffer(self._world, task, entry.move.step, outcome, self._clock())
        if reply:
            self._out.say(reply)
        lost = self._executor.remove(lambda each: each is entry)
        gone = {job for each in lost if each.task is task for job in each.move.jobs}
        gone = set(task.jobs) if task.autonomy == "step" else gone
        for each in dict.fromkeys(each.task for each in lost):
            self._revise(each, [] if again else [job for job in each.jobs if job in gone], cause="failed")

    def _finish(self, task: Task) -> None:
        def write() -> str:
            try:
                self._memory.add(key, task.chose, task.done)
            except EdgeError as error:
                return str(error.__cause__ or error)
            return ""

        def written(problem: str) -> None:
            self._writing -= 1
            if problem and task.chose:
                self._say("", phrase("unremembered", reason=problem), "report")

        self._tasks.remove(task)
        task.after = None  # Or a long queue would never be freed.
        if task.done:
            key = task.key
            self._writing += 1
            self._out.write(write, written)
