"""The slow part of running a task: plans, and other ways. It runs on a worker, from copies of the facts."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass

from edge.errors import EdgeError
from edge.execute.memory import Memory
from edge.execute.task import Move, moves_of
from edge.plan.jobs import Job
from edge.plan.planner import NoPlan, Plan, Planner
from edge.plan.state import Start, State
from edge.world.schema import Step

_ALTERNATIVES = 3


@dataclass(frozen=True)
class Brief:
    """A task as it stood when the planning began."""

    start: Start
    underway: Sequence[Move]
    """The moves that are queued already. The plan starts where they end."""
    jobs: Sequence[Job]
    prefer: Sequence[str]
    done: Sequence[Step]
    key: str | None
    """What the task is remembered by, if memory should have a say."""


class Adviser:
    """A planner with a memory."""

    def __init__(self, planner: Planner, memory: Memory) -> None:
        self._planner, self._memory = planner, memory

    def plan(self, brief: Brief) -> list[Move] | NoPlan:
        """The way that the person last chose, as far as it is still valid. Else the shortest."""
        state = _begin(brief)
        try:
            fresh = self._planner.plan(state, brief.jobs, brief.prefer)
        except NoPlan as no_plan:
            return no_plan
        return moves_of(next(iter(self._remembered(state, brief, fresh)), fresh))

    def alternatives(self, brief: Brief, refused: Sequence[Step]) -> tuple[list[Step], list[Step]]:
        """Other first steps that lead to the goal, best first. Then every other step that is valid."""
        state, plans, shunned = _begin(brief), [], set(refused)
        with contextlib.suppress(NoPlan):
            fresh = self._planner.plan(state, brief.jobs, brief.prefer)
            plans += [*self._remembered(state, brief, fresh), fresh]
            for _ in range(_ALTERNATIVES):
                plans.append(self._planner.plan(state, brief.jobs, brief.prefer, shunned=shunned))
                shunned.update(plans[-1].steps[:1])
        firsts = [step for plan in plans for step in plan.steps[:1]]
        moves = moves_of(plans[0]) if plans else []
        for at, move in enumerate(moves):  # These wait for nothing, so they could as well come first.
            if not any(
                each.footprint.clashes(move.footprint) or each.stage < move.stage for each in moves[:at]
            ):
                firsts.append(move.step)
        ranked = [step for step in dict.fromkeys(firsts) if step not in refused][:_ALTERNATIVES]
        named = [
            str(value) for move in moves for value in move.step.args.values() if value in state.start.facts
        ]
        valid = self._planner.valid_steps(state, named)
        return ranked, [step for step in valid if step not in ranked and step not in refused]

    def _remembered(self, state: State, brief: Brief, fresh: Plan) -> list[Plan]:
        """Each is validated step by step. One that would take longer than it did then has lost its point."""
        plans, remembered = [], []
        with contextlib.suppress(EdgeError):  # It is reported when the task's own choices cannot be saved.
            remembered = self._memory.choices(brief.key) if brief.key else []
        for steps in remembered:
            rest = steps[len(brief.done) :] if steps[: len(brief.done)] == list(brief.done) else []
            for size in range(len(rest), 0, -1):
                with contextlib.suppress(NoPlan):
                    plan = self._planner.plan(state, brief.jobs, brief.prefer, rest[:size])
                    if len(plan.steps) <= max(len(rest), len(fresh.steps)):
                        plans.append(plan)
                        break
        return plans


def _begin(brief: Brief) -> State:
    state = State(brief.start)
    for move in brief.underway:
        state = state.after(move.step, move.hurried)
    return state
