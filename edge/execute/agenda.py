"""The unfinished tasks, and every way in which work is taken back."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Literal, get_args

from edge.converse.decision import Reply
from edge.execute.executor import Entry, Executor
from edge.execute.offers import Offer
from edge.execute.task import CHOSEN, Task
from edge.language.phrases import phrase
from edge.plan.jobs import Job
from edge.wire import local
from edge.world.schema import Autonomy, Step, World


class Agenda:
    """Nothing here starts a step. That is left to the `Supervisor`, which builds on it."""

    def __init__(
        self, world: World, send: Callable[[local.Cancel], object], say: Callable[[Reply], object]
    ) -> None:
        self.offer: Offer | None = None
        self._world, self._send, self._voice = world, send, say
        self._tasks: list[Task] = []
        self._executor = Executor()
        self._version = 0
        """Rises whenever steps are taken back."""

    @property
    def running(self) -> dict[str, Step]:
        """Each busy robot's step."""
        return self._executor.running

    @property
    def wanted(self) -> set[object]:
        """Whatever an unfinished task names."""
        jobs = [job for task in self._tasks for job in task.jobs]
        return {value for job in jobs for named in (job.args.values(), *job.facts) for value in named}

    def has(self, task: Task) -> bool:
        """Whether a task is neither done nor dropped."""
        return task in self._tasks

    def is_occupied(self, robot: str) -> bool:
        """Whether an unfinished task names it, or has a step for it."""
        named = (job.robots for task in self._tasks for job in task.jobs)
        return any(robot in crew for crew in (*named, *(move.step.crew for move in self._executor.moves)))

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
            self._revise(task)

    def hold(self, begun_s: float) -> None:
        """The turn that began then goes on. What it started is dropped, and what it approved offered anew."""
        for task in [each for each in self._tasks if each.begun_s == begun_s]:
            if task.answered:
                task.approved.clear()
                self._revise(task, task.chosen, lambda _: True, "amended")
            else:
                self.drop(task, "amended")

    def halted(self, at_s: float) -> None:
        """A stop is no failure: every task from before it is void."""
        for task in [each for each in self._tasks if each.begun_s <= at_s]:
            self.drop(task, None)

    def drop(self, task: Task, cause: str | None = "replaced") -> None:
        """Ends a task. With a `cause`, its robots are brought to rest."""
        if task in self._tasks:
            self._revise(task, task.jobs, lambda _: True, cause)

    def _revise(
        self,
        task: Task,
        gone: Sequence[Job] = (),
        cancelled: Callable[[Entry], bool] = lambda _: False,
        cause: str | None = None,
    ) -> None:
        """Drops some jobs and cancels some running steps. What is left of the task is planned again."""
        self._version += 1
        task.jobs = [job for job in task.jobs if job not in gone]
        removed = self._executor.remove(lambda each: each.task is task and (not each.sent or cancelled(each)))
        robots = sorted({robot for each in removed if each.sent for robot in each.move.step.crew})
        if robots and cause:
            self._send(local.Cancel(robots, cause))
        task.planned, self.offer = False, None
        if not task.jobs and task in self._tasks:
            self._tasks.remove(task)
            for follower in [each for each in self._tasks if each.after is task]:
                self.drop(follower, cause)
                if cause:
                    self._say("", phrase("dropped_too"), "report")
        for other in dict.fromkeys(each.task for each in removed if each.task is not task):
            self._revise(other)

    def _say(self, robot: str, text: str, kind: Literal["ack", "ask", "refuse", "answer", "report"]) -> None:
        self._voice(Reply(robot or next(iter(self._world.robots)), text, kind))


def _is_needless(
    relieved: Collection[str], still_wanted: Collection[str], jobs_gone: bool, entry: Entry
) -> bool:
    crew = set(entry.move.step.crew)
    return (
        not crew.isdisjoint(relieved)
        or (jobs_gone and not entry.move.jobs and crew.isdisjoint(still_wanted))
        or (jobs_gone and not entry.task.jobs)
    )
