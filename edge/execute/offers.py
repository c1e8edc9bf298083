"""What is put to the person for approval, and its words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from edge.execute.task import CHOSEN, Move, Task
from edge.language.phrases import phrase, told
from edge.world.schema import Step, World

Offered = Literal["plan", "step", "choices"] | None
"""What the planner waits for an answer to."""

ANSWER_S = 60.0
"""A later yes is not acted on. The offer is made afresh."""
_STEPS_READ_OUT, _CHOICES_READ_OUT = 8, 5


@dataclass
class Offer:
    """Some moves that wait for a yes, or after a no, some steps to choose from."""

    task: Task
    moves: list[Move]
    made_s: float
    choices: list[Step] = field(default_factory=list)
    ranked: int = 0
    """So many of the choices lead to the goal. The others are merely valid."""
    page: range = range(0)

    @property
    def kind(self) -> Offered:
        """What an answer to it would be about."""
        return "choices" if self.choices else "step" if self.task.autonomy == "step" else "plan"

    def turn_page(self) -> bool:
        """False once every choice has been read out."""
        first = self.page.stop
        self.page = range(
            first, self.ranked if first < self.ranked else min(first + _CHOICES_READ_OUT, len(self.choices))
        )
        return bool(self.page)

    def words(self, world: World) -> str:
        """As its robot says it."""
        if self.choices:
            listed = (
                phrase("numbered", number=at + 1, step=told(world, self.choices[at])) for at in self.page
            )
            return phrase(
                "offer_others" if self.page.start < self.ranked else "offer_all", steps="; ".join(listed)
            )
        # Only steps that merely help, and that can be undone, may go unsaid.
        read = [
            move.step
            for at, move in enumerate(self.moves)
            if at < _STEPS_READ_OUT
            or any(job.skill for job in move.jobs)
            or world.skills[move.step.skill].confirm
        ]
        steps = "; ".join(told(world, step) for step in read)
        if more := len(self.moves) - len(read):
            steps = phrase("and_more", steps=steps, count=more)
        return phrase("offer_step" if self.task.autonomy == "step" else "offer_plan", steps=steps)


def next_moves(world: World, task: Task, moves: Sequence[Move]) -> tuple[list[Move], bool]:
    """The moves to take on now, and whether they need a yes."""
    if task.autonomy == "step":
        taken = list(moves[: 1 + moves[0].hurried])
        return taken, not any(job.skill and job.stage == CHOSEN for job in taken[0].jobs)
    new = [move for move in moves if move.step not in task.approved]
    # A lasting step that was asked for has been read back already. One that the planner added has not.
    added = (move for move in new if not any(job.skill for job in move.jobs))
    lasting = any(world.skills[move.step.skill].confirm for move in added)
    return list(moves), task.unsure or (bool(new) if task.autonomy == "plan" else lasting)
