"""Sees each task through: has it planned and approved, watches its steps, and plans again when one fails."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, TypeVar, get_args

from edge.converse.decision import Reply
from edge.errors import EdgeError
from edge.execute.advice import Adviser, Brief
from edge.execute.executor import Entry, Executor
from edge.execute.memory import Memory
from edge.execute.offers import ANSWER_S, Offer, next_moves
from edge.execute.task import CHOSEN, Move, Task
from edge.language.phrases import doing, phrase
from edge.plan.jobs import Job, jobs_of, key_of
from edge.plan.planner import NoPlan, Planner
from edge.plan.state import Start
from edge.wire import events, local
from edge.world.clauses import is_repeatable
from edge.world.core import Core
from edge.world.schema import Autonomy, Goal, Step, World

T = TypeVar("T")
Defer = Callable[[Callable[[], Any], Callable[[Any], None]], object]
"""Does some work on another thread, and then calls back on this one with its result."""

MAX_TRIES_OF_STEP, MAX_FAILURES_OF_TASK = 5, 15
_PAUSE_S = 0.1
"""Before the first retry, and twice as long each time, so that the facts can catch up."""


@dataclass(frozen=True)
class Outputs:
    """Where the supervisor's work goes. It never waits for any of them."""

    send: Callable[[local.FromRuntime], object]
    say: Callable[[Reply], object]
    think: Defer
    write: Defer


class Supervisor:
    """For one thread. Planning is done elsewhere, so that no stop has to wait for it."""

    def __init__(self, world: World, memory: Memory, out: Outputs, clock: Callable[[], float]) -> None:
        self.core = Core(world)
        self.offer: Offer | None = None
        self._world, self._memory, self._out, self._clock = world, memory, out, clock
        self._adviser, self._executor = Adviser(Planner(self.core.compiled), memory), Executor()
        self._tasks: list[Task] = []
        self._version = self._writing = 0
        self._thinking = False

    @property
    def running(self) -> dict[str, Step]:
        """Each busy robot's step."""
        return self._executor.running

    @property
    def busy(self) -> bool:
        """Whether anything will still happen without the person's doing."""
        unplanned = not self.offer and any(not task.planned for task in self._tasks)
        return bool(self._executor.entries or self._thinking or self._writing or unplanned)

    @property
    def wanted(self) -> set[object]:
        """Whatever an unfinished task names."""
        jobs = [job for task in self._tasks for job in task.jobs]
        return {value for job in jobs for named in (job.args.values(), *job.facts) for value in named}

    def has(self, task: Task) -> bool:
        """Whether a task is neither done nor dropped."""
        return task in self._tasks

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

    def relieve(self, robots: Collection[str]) -> None:
        """Brings robots to rest, and drops their jobs with all that was to follow them."""
        entries = [each for each in self._executor.entries.values() if {*robots} & {*each.move.step.crew}]
        doing_now = {job for entry in entries for job in entry.move.jobs}
        for task in list(self._tasks):
            own = [
                job for job in task.jobs if job in doing_now or (job.robots and {*job.robots} <= {*robots})
            ]
            stage = min((job.stage for job in own if job.stage != CHOSEN), default=math.inf)
            gone = [job for job in task.jobs if job in own or job.stage > stage]
            if gone or any(entry.task is task for entry in entries):
                wanted = {robot for job in task.jobs if job not in gone for robot in job.robots}
                self._revise(task, gone, partial(_is_needless, robots, wanted, bool(gone)), "replaced")

    def tighten(self, autonomy: Autonomy) -> None:
        """Tasks under way start to ask more. None starts to ask less."""
        levels = get_args(Autonomy)
        for task in [each for each in self._tasks if levels.index(each.autonomy) < levels.index(autonomy)]:
            task.autonomy = autonomy
            task.approved.clear()
            self._revise(task, [], lambda _: False, None)

    def hold(self, begun_s: float) -> None:
        """The turn that began then goes on. What it started is dropped, and what it approved offered anew."""
        for task in [each for each in self._tasks if each.begun_s == begun_s]:
            if task.answered:
                task.approved.clear()
                self._revise(
                    task, [job for job in task.jobs if job.stage == CHOSEN], lambda _: True, "amended"
                )
            else:
                self.drop(task, "amended")

    def halted(self, at_s: float) -> None:
        """A stop is no failure: every task from before it is void."""
        for task in [each for each in self._tasks if each.begun_s <= at_s]:
            self.drop(task, None)

    def answer(self, verdict: int | Literal["yes", "no"], begun_s: float) -> None:
        """The person's answer to the offer. A number picks one of its choices."""
        offer = self.offer
        if not offer or begun_s < offer.made_s:
            return
        task, verdict = (
            offer.task,
            1 + offer.page.start if verdict == "yes" and len(offer.page) == 1 else verdict,
        )
        if begun_s - offer.made_s > ANSWER_S and verdict != "no":
            self.offer = None
        elif verdict == "no":
            self._refused(offer)
        elif verdict == "yes" and not offer.choices:
            self.offer, task.begun_s, task.answered = None, begun_s, True
            self._take_on(task, offer.moves)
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
        task.jobs = chosen + [job for job in task.jobs if job.stage != CHOSEN]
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
        underway = [entry.move for entry in self._executor.entries.values()]
        covered = {job for move in underway for job in move.jobs if job.skill}
        key = key_of([*task.finished, *task.jobs]) if task.autonomy != "auto" else None
        jobs = [job for job in task.jobs if job not in covered]
        return Brief(Start(self.core), underway, jobs, task.prefer, list(task.done), key)

    def _planned(self, task: Task, moves: list[Move] | NoPlan) -> None:
        if task not in self._tasks:
            return
        if isinstance(moves, NoPlan):
            self._unplannable(task, moves)
            return
        robot = next((robot for job in task.jobs for robot in job.robots), "")
        underway = [entry.move for entry in self._executor.entries.values()]
        task.close([job for job in task.jobs if all(job not in move.jobs for move in (*underway, *moves))])
        if not moves:
            task.planned = True
            if not any(entry.task is task for entry in self._executor.entries.values()):
                if not task.silent:
                    self._say(robot, phrase("done" if task.done else "already"), "report")
                self._finish(task)
        else:
            taken, asks = next_moves(self._world, task, moves)
            self._out.send(local.Tell(events.Planned([move.step for move in moves], len(taken) * asks)))
            self._offer(Offer(task, taken, self._clock())) if asks else self._take_on(task, taken)

    def _unplannable(self, task: Task, why: NoPlan) -> None:
        if chosen := [job for job in task.jobs if job.stage == CHOSEN]:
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
            self.offer, offer.task.jobs = None, [job for job in offer.task.jobs if job.stage != CHOSEN]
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
        open_ = {job for each in self._executor.entries.values() for job in each.move.jobs}
        task.close(
            [
                job
                for job in entry.move.jobs
                if job.skill or (job not in open_ and job.is_met(self.core.facts))
            ]
        )
        if found:
            self._say(step.robot, found, "answer")
        if not live or task not in self._tasks:
            return
        left = [each for each in self._executor.entries.values() if each.task is task]
        if not left and task.jobs:
            task.planned = False
        elif (
            task.planned
            and not (found or task.silent)
            and not any(step.robot in each.move.step.crew for each in self._executor.entries.values())
        ):
            self._say(step.robot, phrase("done"), "report")
        if not (left or task.jobs):
            self._finish(task)

    def _failed(self, entry: Entry, outcome: local.Outcome) -> None:
        task, step = entry.task, entry.move.step
        task.failures[step] += 1
        tries = task.failures[step]
        harmless = outcome.stage == "blocked" or (
            outcome.stage == "failed" and is_repeatable(self._world.skills[step.skill])
        )
        again = harmless and tries < MAX_TRIES_OF_STEP and task.failures.total() < MAX_FAILURES_OF_TASK
        task.unsure |= outcome.stage == "failed" and self._world.skills[step.skill].confirm
        if outcome.stage == "void":
            self._say(step.robot, phrase("failed", reason=phrase("interrupted")), "report")
        elif outcome.stage in ("refused", "blocked") and not again:
            self._say(step.robot, outcome.reason, "refuse")
        elif outcome.stage in ("failed", "stopped"):
            key = (
                "gave_up" if harmless and not again else "retrying" if again and not task.unsure else "failed"
            )
            self._say(step.robot, phrase(key, reason=outcome.reason, count=tries), "report")
        task.not_before_s = self._clock() + _PAUSE_S * math.pow(2, tries - 1)
        lost = self._executor.remove(lambda each: each is entry)
        gone = {job for each in lost if each.task is task for job in each.move.jobs}
        gone = set(task.jobs) if task.autonomy == "step" else gone
        for each in dict.fromkeys(each.task for each in lost):
            self._revise(
                each, [] if again else [j for j in each.jobs if j in gone], lambda _: False, "failed"
            )

    def _revise(
        self, task: Task, gone: Sequence[Job], cancelled: Callable[[Entry], bool], cause: str | None
    ) -> None:
        """Drops some jobs and cancels some running steps. What is left of the task is planned again."""
        self._version += 1
        task.jobs = [job for job in task.jobs if job not in gone]
        removed = self._executor.remove(lambda each: each.task is task and (not each.sent or cancelled(each)))
        robots = sorted({robot for each in removed if each.sent for robot in each.move.step.crew})
        if robots and cause:
            self._out.send(local.Cancel(robots, cause))
        task.planned, self.offer = False, None
        if not task.jobs and task in self._tasks:
            self._tasks.remove(task)
            for follower in [each for each in self._tasks if each.after is task]:
                self.drop(follower, cause)
                if cause:
                    self._say("", phrase("dropped_too"), "report")
        for other in dict.fromkeys(each.task for each in removed if each.task is not task):
            self._revise(other, [], lambda _: False, None)

    def drop(self, task: Task, cause: str | None = "replaced") -> None:
        """Ends a task. With a `cause`, its robots are brought to rest."""
        if task in self._tasks:
            self._revise(task, task.jobs, lambda _: True, cause)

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
            key = key_of([*task.finished, *task.jobs])
            self._writing += 1
            self._out.write(write, written)

    def _say(self, robot: str, text: str, kind: Literal["ack", "ask", "refuse", "answer", "report"]) -> None:
        self._out.say(Reply(robot or next(iter(self._world.robots)), text, kind))


def _is_needless(
    relieved: Collection[str], still_wanted: Collection[str], jobs_gone: bool, entry: Entry
) -> bool:
    crew = set(entry.move.step.crew)
    return (
        not crew.isdisjoint(relieved)
        or (jobs_gone and not entry.move.jobs and crew.isdisjoint(still_wanted))
        or (jobs_gone and not entry.task.jobs)
    )
