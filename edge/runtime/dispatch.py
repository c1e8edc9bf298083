"""Turns one turn's decisions into the supervisor's tasks."""

from edge.converse.decision import Decision
from edge.execute.supervisor import Supervisor
from edge.execute.task import Task
from edge.plan.jobs import jobs_of
from edge.runtime.amending import Progress
from edge.runtime.dialogue import Exchange
from edge.world.schema import Autonomy, World


class Dispatcher:
    """Remembers what the latest turn has started, in case its speaker goes on."""

    def __init__(self, world: World, supervisor: Supervisor) -> None:
        self._world, self._supervisor = world, supervisor
        self._latest: Task | None = None
        self._earlier: Task | None = None
        """The last task from before this turn."""
        self._touched: list[tuple[Task, int, int]] = []
        """Those that this turn added to, with how many accepted steps and finished jobs each had then."""

    @property
    def progress(self) -> Progress:
        """Of this turn."""
        return Progress(
            [step for task, steps, _ in self._touched for step in task.accepted[steps:]],
            [each for task, _, jobs in self._touched for job in task.finished[jobs:] for each in job.asked],
        )

    def next_turn(self) -> None:
        """The last can no longer be amended."""
        self._earlier, self._touched = self._latest, []

    def carry_out(self, decision: Decision, exchange: Exchange, autonomy: Autonomy) -> None:
        """Takes back what it corrects, and then answers the offer, steps into it, or starts a task."""
        supervisor, begun_s = self._supervisor, exchange.turn.begun_s
        supervisor.tighten(autonomy)
        supervisor.relieve(decision.rest)
        if "" in decision.rest and self._earlier:
            supervisor.drop(self._earlier)
        offer, asked = supervisor.offer, [each for stage in decision.plan for each in stage]
        queued = bool(decision.context.last and decision.context.last.queued)
        if decision.verdict:
            supervisor.answer(decision.verdict, begun_s)
        elif offer and offer.kind != "plan" and len(asked) == 1 and not queued:
            self._touch(offer.task)
            supervisor.interject(asked, begun_s)
        elif decision.plan:
            jobs, quiet = jobs_of(self._world, decision.plan), tuple(self.progress.begun)
            self._latest = Task(jobs, begun_s, autonomy, exchange.before.robots, quiet=quiet)
            self._touch(self._latest)
            supervisor.start(self._latest, queued)

    def _touch(self, task: Task) -> None:
        self._touched.append((task, len(task.accepted), len(task.finished)))
