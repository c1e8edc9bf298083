"""Plans all that one sentence asked for, one job after another."""

import time
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice, product

from edge.language.phrases import phrase
from edge.plan.jobs import Job, serves, standing
from edge.plan.search import OutOfTime, Search
from edge.plan.state import State
from edge.plan.ways import Ways
from edge.world.clauses import Clause
from edge.world.compiled import Compiled
from edge.world.schema import SPOT, Step

LIMIT_S = 1.0
_MAX_CANDIDATES = 5000


class NoPlan(Exception):
    """`robot` is the one that should say why, or empty."""

    def __init__(self, robot: str, reason: str) -> None:
        super().__init__(reason)
        self.robot, self.reason = robot, reason


@dataclass(frozen=True)
class Plan:
    """Its steps lead from `start` to `end`."""

    start: State
    end: State
    served: dict[Job, State]
    """The state in which each job is done."""

    @property
    def steps(self) -> list[Step]:
        """In an order that they could run in one by one."""
        return [state.step for state in self.end.trail(self.start) if state.step]


class Planner:
    """For one world. It keeps nothing from one call to the next, so any thread may use it."""

    def __init__(self, compiled: Compiled) -> None:
        self._world, self._ways = compiled.world, Ways(compiled)

    def plan(
        self,
        start: State,
        jobs: Sequence[Job],
        prefer: Sequence[str] = (),
        opening: Sequence[Step] = (),
        shunned: Collection[Step] = (),
    ) -> Plan:
        """The plan opens with the `opening` steps, and not with a `shunned` one. Raises `NoPlan`."""
        plan, until_s = Plan(start, start, {}), time.monotonic() + LIMIT_S
        for step in opening:
            if refused := plan.end.refusal(step):
                raise NoPlan(step.robot, start.start.explain(*refused))
            plan = self._extended(plan, plan.end.after(step), jobs)
        try:
            for _, stage in groupby(jobs, lambda job: job.stage):
                plan = self._stage(plan, list(stage), jobs, prefer, until_s, shunned)
        except OutOfTime as error:
            raise NoPlan("", phrase("out_of_time")) from error
        return plan

    def valid_steps(self, state: State, first: Sequence[str]) -> list[Step]:
        """Every step that could start now and needs no amount or text. Those on the `first` things lead."""
        named = (name for name, thing in self._world.things.items() if SPOT not in thing.kinds)
        things = list(dict.fromkeys((*first, *named)))

        def candidates() -> Iterator[Step]:
            for name, skill in sorted(self._world.offered.items(), key=lambda each: len(each[1].args)):
                needed = {arg: spec for arg, spec in skill.args.items() if not spec.optional}
                options = [
                    [thing for thing in things if self._world.fits(thing, spec.kind)]
                    if spec.type == "thing"
                    else spec.choices
                    for spec in needed.values()
                ]
                for values in product(*options):
                    step = Step("", name, dict(zip(needed, values, strict=True)))
                    yield from self._ways.crewed(state, step, self._ways.able(name), ())

        valid = [step for step in islice(candidates(), _MAX_CANDIDATES) if not state.refusal(step)]
        return sorted(valid, key=lambda step: sum(value not in first for value in step.args.values()))

    def _stage(
        self,
        plan: Plan,
        stage: list[Job],
        jobs: Sequence[Job],
        prefer: Sequence[str],
        until_s: float,
        shunned: Collection[Step],
    ) -> Plan:
        def planned(order: Sequence[Job]) -> Plan:
            made = plan
            for job in order:
                if job not in made.served:
                    made = self._with(made, job, jobs, prefer, until_s, shunned)
            # A robot that had arrived may have been called away to help.
            for job in standing(self._world, {job: made.served[job].step for job in stage}):
                if not all(
                    made.end.is_true(*fact) for fact in job.outcome(self._world, made.served[job].step)
                ):
                    made = self._with(made, job, jobs, prefer, until_s, shunned)
            return made

        said = planned(stage)
        if len(said.steps) - len(plan.steps) <= len(stage) or not all(job.robots for job in stage):
            return said
        # Those who need help go first, so that their helpers end up where they were sent.
        blocked = {job.robots for job in stage if job.skill and plan.end.refusal(job.step(job.robots[0]))}
        teams = {job.robots for job in stage}
        if sum(map(len, teams)) > len({robot for team in teams for robot in team}) or blocked == teams:
            return said
        try:
            return min(
                said,
                planned(sorted(stage, key=lambda job: job.robots not in blocked)),
                key=lambda each: each.end.depth,
            )
        except NoPlan:
            return said

    def _with(
        self,
        plan: Plan,
        job: Job,
        jobs: Sequence[Job],
        prefer: Sequence[str],
        until_s: float,
        shunned: Collection[Step],
    ) -> Plan:
        """The robot that was last spoken to does a lone unnamed job if it can. Else an idle one does."""
        state, favoured = (
            plan.end,
            [robot for robot in prefer if not job.skill or robot in self._ways.able(job.skill)],
        )
        choices = [job.robots] if job.robots else [favoured] * (len(favoured) == 1 == len(jobs)) + [[]]
        idle = [robot for robot in self._world.robots if all(robot not in each.robots for each in jobs)]
        for robots in choices:
            search = Search(
                self._ways, state, robots or idle, until_s, shunned if state is plan.start else ()
            )
            end = (
                search.for_steps(self._crewed(state, job, robots, idle))
                if job.skill
                else search.for_facts([Clause(*fact) for fact in job.facts], robots)
            )
            if end and not self._is_circular(job, state, end):
                made = self._extended(plan, end, [each for each in jobs if each is not job])
                return Plan(made.start, end, made.served | {job: end})
        raise NoPlan(*search.why())

    def _is_circular(self, job: Job, start: State, end: State) -> bool:
        """Whether it undoes a state only to bring it about again, as by landing in order to take off."""
        facts = job.outcome(self._world, end.step)
        held = [all(state.is_true(*fact) for fact in facts) for state in (start, *end.trail(start))]
        return all(fact.verb != "at" for fact in facts) and held[0] and not all(held)

    def _crewed(self, state: State, job: Job, robots: Sequence[str], idle: Sequence[str]) -> list[Step]:
        named = robots if len(robots) <= self._world.skills[job.skill].robots else ()
        return list(self._ways.crewed(state, job.step(""), robots or self._ways.able(job.skill), idle, named))

    @staticmethod
    def _extended(plan: Plan, end: State, jobs: Sequence[Job]) -> Plan:
        """A step that was added to help may be the very one that another job asks for."""
        served = dict(plan.served)
        for state in end.trail(plan.end):
            if state.step and (job := serves(state.step, [each for each in jobs if each not in served])):
                served[job] = state
        return Plan(plan.start, end, served)
