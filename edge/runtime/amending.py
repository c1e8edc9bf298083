"""What is left of a turn that goes on after the robots have begun."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from edge.converse.conversation import Conversation
from edge.converse.decision import Context, Decision, Stage
from edge.interpret.calls import Reading
from edge.language.lexicon import WORDS
from edge.language.words import words
from edge.world.schema import Goal, Step


class Progress(NamedTuple):
    """How far the robots have come with a turn."""

    begun: Sequence[Step] = ()
    done: Sequence[Step | Goal] = ()


def remainder(
    conversation: Conversation, decision: Decision, before: Context, progress: Progress
) -> Decision:
    """What is done is not done again. An amount that was begun is read back, since part of it may be done."""
    decision = replace(decision, plan=_without(decision.plan, progress.done))
    amounts = {
        step.skill for step in progress.begun if not all(isinstance(v, str) for v in step.args.values())
    }
    if any(isinstance(each, Step) and each.skill in amounts for stage in decision.plan for each in stage):
        return conversation.read_back(decision, before)
    return decision


def takes_back(added: Reading, ordered: tuple[Stage, ...], decision: Decision) -> bool:
    """Whether words that came after a pause are a "wait" or a "no" that the whole does not reflect."""
    objects = set(words(added.text)) & (WORDS["no"] | WORDS["negations"] | WORDS["opening_stop"])
    cancels = any(call.name == "cancel" and not call.order for call in added.calls)
    return bool(ordered) and decision.plan in ((), ordered) and bool(objects or cancels)


def _without(plan: tuple[Stage, ...], done: Sequence[Step | Goal]) -> tuple[Stage, ...]:
    """A plan less the steps that each robot opens it with and has already done."""
    left = list(done)

    def is_done(step: Step | Goal) -> bool:
        earlier = next((each for each in left if each.robot == step.robot), None)
        if earlier == step:
            left.remove(step)
            return True
        left[:] = [each for each in left if each.robot != step.robot]
        return False

    return tuple(filter(None, (tuple(step for step in stage if not is_done(step)) for stage in plan)))
