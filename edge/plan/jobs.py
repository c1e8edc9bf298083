"""What was asked for, before anything is filled in."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from edge.world.clauses import Clause, changes_things, outcome
from edge.world.schema import ROBOT, Goal, Step, World


@dataclass(eq=False)
class Job:
    """A skill with its arguments, or else some facts to bring about. Any one of its `robots` may do it."""

    stage: int
    robots: tuple[str, ...]
    skill: str = ""
    args: dict[str, str | int | float] = field(default_factory=dict)
    facts: tuple[tuple[str, str, str], ...] = ()
    asked: list[Step | Goal] = field(default_factory=list)
    """What it was made from."""

    def step(self, robot: str) -> Step:
        """As one robot would run it."""
        return Step(robot, self.skill, self.args)

    def outcome(self, world: World, step: Step | None) -> list[Clause]:
        """The places and states that it leaves behind, once it has been done by a step."""
        if not (self.skill and step):
            return [Clause(*fact) for fact in self.facts]
        skill = world.skills[self.skill]
        names = {ROBOT: step.robot, **dict.fromkeys(skill.args, ""), **step.args}
        bound = (
            Clause(str(names.get(left, left)), verb, str(names.get(right, right)) if verb == "at" else right)
            for left, verb, right in outcome(skill)
            if verb in ("at", "is", "is not")
        )
        # A robot that has found another is soon left behind by it, through no fault of the plan.
        return [
            each
            for each in bound
            if each.left and each.right and not {each.left, each.right} <= world.robots.keys()
        ]


def jobs_of(world: World, stages: Sequence[Sequence[Step | Goal]]) -> list[Job]:
    """Robots that are given the same result to bring about share one job."""
    jobs: list[Job] = []
    for number, stage in enumerate(stages):
        shared: dict[object, Job] = {}
        for asked in stage:
            if isinstance(asked, Goal):
                key: object = asked.facts
                job = Job(number, (), facts=asked.facts)
            else:
                skill = world.skills[asked.skill]
                key = (
                    Step("", asked.skill, asked.args)
                    if changes_things(skill) or skill.robots > 1
                    else object()
                )
                job = Job(number, (), asked.skill, asked.args)
            if key not in shared or asked.robot in shared[key].robots or not asked.robot:
                shared[key] = job
                jobs.append(job)
            shared[key].robots += (asked.crew if isinstance(asked, Step) else (asked.robot,)) * bool(
                asked.robot
            )
            shared[key].asked.append(asked)
    return jobs


def serves(step: Step, left: Sequence[Job]) -> Job | None:
    """The job that a step does, if that is the next one for its robot."""
    own = (job for job in left if job.stage == left[0].stage and (not job.robots or step.robot in job.robots))
    job = next(own, None)
    return job if job and (job.skill, job.args) == (step.skill, step.args) else None


def standing(world: World, done_by: Mapping[Job, Step | None]) -> list[Job]:
    """The jobs whose results should still hold at the end: those that no later one was meant to undo."""
    robots = {job: {*step.crew} if step else set() for job, step in done_by.items()}
    subjects = {job: {each.left for each in job.outcome(world, step)} for job, step in done_by.items()}

    def undoes(later: Job, job: Job) -> bool:
        same_hands = bool(later.robots or not job.robots) and robots[job] & robots[later]
        return bool(same_hands or subjects[job] & subjects[later])

    jobs = list(done_by)
    return [job for at, job in enumerate(jobs) if not any(undoes(later, job) for later in jobs[at + 1 :])]


def key_of(jobs: Iterable[Job]) -> str:
    """The same for the same task on another day. A goal goes by its things, since they may have moved."""

    def part(job: Job) -> str:
        facts = sorted(" ".join(fact) if fact[1] != "at" else fact[0] for fact in job.facts)
        values = ", ".join(map(str, facts or job.args.values()))
        return f"{'+'.join(job.robots) or 'any'}: {job.skill or 'arrange'}({values})"

    return "; ".join(sorted(part(job) for job in jobs if job.stage >= 0))
