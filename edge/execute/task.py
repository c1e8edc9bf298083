"""All that one sentence asked for, from then until it is done."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from edge.plan.jobs import Job, key_of
from edge.plan.order import Footprint, footprint
from edge.plan.planner import Plan
from edge.world.schema import Autonomy, Step

CHOSEN = -1
"""The stage of a step that the person has put before the rest."""


@dataclass(eq=False)
class Task:
    """Its `jobs` are those that are not done yet."""

    jobs: list[Job]
    begun_s: float
    """When the person began the turn that asked for it, or that last approved it."""
    autonomy: Autonomy
    prefer: tuple[str, ...] = ()
    after: "Task | None" = None
    quiet: tuple[Step, ...] = ()
    """Steps that have been acknowledged before."""
    silent: bool = False
    """A service says for itself what it starts and finishes."""
    finished: list[Job] = field(default_factory=list)
    accepted: list[Step] = field(default_factory=list)
    done: list[Step] = field(default_factory=list)
    approved: set[Step] = field(default_factory=set)
    failures: Counter[Step] = field(default_factory=Counter)
    answered: bool = False
    """The person has approved some of it, or chosen a step."""
    chose: bool = False
    """The person took another step than the one proposed."""
    planned: bool = False
    unsure: bool = False
    """A step that cannot be undone has failed, so it takes a new yes."""
    not_before_s: float = 0.0

    @property
    def chosen(self) -> list[Job]:
        """The jobs that the person has put before the rest."""
        return [job for job in self.jobs if job.stage == CHOSEN]

    @property
    def unchosen(self) -> list[Job]:
        """The rest."""
        return [job for job in self.jobs if job.stage != CHOSEN]

    @property
    def key(self) -> str:
        """What it is remembered by."""
        return key_of([*self.finished, *self.jobs])

    def close(self, jobs: Collection[Job]) -> None:
        """These are done."""
        self.finished += [job for job in self.jobs if job in jobs]
        self.jobs = [job for job in self.jobs if job not in jobs]


class Move(NamedTuple):
    """A step of a plan."""

    step: Step
    jobs: tuple[Job, ...]
    """Those that are done once it is, and the goal that it works towards."""
    stage: int
    footprint: Footprint
    hurried: bool
    """It starts a timer that the next move has to beat."""


def moves_of(plan: Plan) -> list[Move]:
    """A step that only helps belongs to the stage of the job that it leads up to."""
    moves, stage = [], 0
    goals: tuple[Job, ...] = ()
    for state in reversed(plan.end.trail(plan.start)):
        assert state.parent
        assert state.step
        jobs = tuple(job for job, end in plan.served.items() if end is state)
        goals = tuple(job for job in jobs if not job.skill) if jobs else goals
        jobs = jobs or goals
        stage = min((job.stage for job in jobs), default=stage)
        moves.append(Move(state.step, jobs, stage, footprint(state.parent, state.step, state), state.hurried))
    return moves[::-1]
