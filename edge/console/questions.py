"""The ready answers to what a robot asks."""

import re
from collections.abc import Sequence

from edge.console.messages import Question
from edge.language.lexicon import PHRASES
from edge.language.phrases import phrase, told
from edge.wire import events
from edge.world.schema import PLACEHOLDER, Step, World

_OPEN = re.compile(
    "|".join(
        ".*".join(map(re.escape, PLACEHOLDER.split(text)[::2]))
        for key, text in PHRASES.items()
        if key.startswith(("which", "what", "listening", "go_on"))
    ),
    re.IGNORECASE,
)
"""The stock questions that a yes or no does not answer."""
_YES, _NO = ("yes", "Yes"), ("no", "No")


def question_of(world: World, asked: events.Said, choices: Sequence[Step]) -> Question:
    """Of the `choices`, it offers those that were read out, since only they may be picked."""
    numbered = (
        (str(number), phrase("numbered", number=number, step=told(world, step)))
        for number, step in enumerate(choices, 1)
    )
    listed = tuple(each for each in numbered if each[1].lower() in asked.text.lower())
    answers = (*listed, _NO) if listed else () if _OPEN.match(asked.text) else (_YES, _NO)
    return Question(asked.robot, asked.text, answers)
