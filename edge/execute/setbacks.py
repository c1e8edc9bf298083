"""Whether a step that was not done may be tried again, and what its robot says of it."""

import math

from edge.converse.decision import Reply
from edge.execute.task import Task
from edge.language.phrases import phrase
from edge.wire.local import Outcome
from edge.world.clauses import is_repeatable
from edge.world.schema import Step, World

MAX_TRIES_OF_STEP, MAX_FAILURES_OF_TASK = 5, 15
_PAUSE_S = 0.1
"""Before the first retry, and twice as long each time, so that the facts can catch up."""


def suffer(world: World, task: Task, step: Step, outcome: Outcome, now_s: float) -> tuple[bool, Reply | None]:
    """Counts the failure against its task. Returns whether to try again, and any words for it."""
    skill, stage = world.skills[step.skill], outcome.stage
    task.failures[step] += 1
    tries = task.failures[step]
    task.unsure |= stage == "failed" and skill.confirm
    task.not_before_s = now_s + _PAUSE_S * math.pow(2, tries - 1)
    harmless = stage == "blocked" or (stage == "failed" and is_repeatable(skill))
    again = harmless and tries < MAX_TRIES_OF_STEP and task.failures.total() < MAX_FAILURES_OF_TASK
    if stage == "void":
        return again, Reply(step.robot, phrase("failed", reason=phrase("interrupted")), "report")
    if stage in ("refused", "blocked"):
        return again, None if again else Reply(step.robot, outcome.reason, "refuse")
    key = "gave_up" if harmless and not again else "retrying" if again and not task.unsure else "failed"
    return again, Reply(step.robot, phrase(key, reason=outcome.reason, count=tries), "report")
