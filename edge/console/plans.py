"""Follows each robot's plan through the events of a run."""

from dataclasses import dataclass

from edge.console.messages import Progress, Stride
from edge.language.phrases import doing
from edge.world.clauses import destination
from edge.world.schema import Step, World

_DONE_SHOWN = 3


@dataclass
class _Entry:
    step: Step
    progress: Progress
    plan: int

    @property
    def ahead(self) -> bool:
        return self.progress in ("offered", "waiting")


class Plans:
    """No event says that a plan was dropped, so that is read from what happens to its steps."""

    def __init__(self, world: World) -> None:
        self._world, self._count = world, 0
        self._entries: dict[str, list[_Entry]] = {robot: [] for robot in world.robots}

    def planned(self, steps: list[Step], offered: int) -> None:
        """A plan replaces what its robots were still to do."""
        self._count += 1
        for robot in {robot for step in steps for robot in step.crew}:
            self._entries[robot] = [each for each in self._entries[robot] if each.progress == "running"]
        for at, step in enumerate(steps):
            for robot in step.crew:
                self._entries[robot].append(
                    _Entry(step, "offered" if at < offered else "waiting", self._count)
                )

    def started(self, step: Step) -> None:
        """A step that no plan announced is a plan of its own."""
        entries = self._entries[step.robot]
        same = (each for each in entries if (each.step.skill, each.step.args) == (step.skill, step.args))
        if not (entry := next((each for each in same if each.ahead), None)):
            self.planned([step], 0)
            entry = self._entries[step.robot][-1]
        self.ended(step.robot, "failed")
        entry.progress = "running"
        for each in self._all():
            if each.plan == entry.plan and each.progress == "offered":
                each.progress = "waiting"

    def ended(self, robot: str, progress: Progress) -> None:
        """What was to follow a step that failed is dropped, or else planned anew."""
        if entry := self._running(robot):
            entry.progress = progress
            if progress == "failed":
                self._drop({entry.plan})
        done = [each for each in self._entries[robot] if each.progress in ("done", "failed")]
        for each in done[:-_DONE_SHOWN]:
            self._entries[robot].remove(each)

    def halted(self) -> None:
        """Nothing that was still to do will be done."""
        self._drop({each.plan for each in self._all()})

    def abandoned(self, robot: str) -> None:
        """Drops the robot's plans of which no step is under way."""
        under_way = {each.plan for each in self._all() if each.progress == "running"}
        self._drop({each.plan for each in self._entries[robot]} - under_way)

    def doing(self, robot: str) -> str | None:
        """Its present step, in words."""
        entry = self._running(robot)
        return doing(self._world, entry.step) if entry else None

    def of(self, robot: str) -> tuple[Stride, ...]:
        """As a page shows it."""
        return tuple(
            Stride(doing(self._world, each.step), each.progress, self._through(each.step))
            for each in self._entries[robot]
        )

    def _through(self, step: Step) -> tuple[str, ...]:
        goals = filter(None, map(destination, self._world.skills[step.skill].effects))
        named = (str(step.args.get(goal, goal)) for goal in goals)
        return tuple(name for name in named if name in self._world.entities)

    def _running(self, robot: str) -> _Entry | None:
        return next((each for each in self._entries[robot] if each.progress == "running"), None)

    def _all(self) -> list[_Entry]:
        return [each for entries in self._entries.values() for each in entries]

    def _drop(self, plans: set[int]) -> None:
        for entries in self._entries.values():
            entries[:] = [each for each in entries if not (each.ahead and each.plan in plans)]
