import pytest

from edge.converse.decision import Context, Situation
from edge.converse.setup import converse
from edge.models.store import locate
from edge.world.facts import Facts


@pytest.fixture(scope="session")
def talker(interpreter):
    """For a world, a function that says each line in turn and returns the last decision."""

    def start(world):
        conversation = converse(world, locate("embedder"), locate("interpreter"))

        def say(*lines, addressed=True, apart_s=1, running=None):
            context = Context()
            for index, line in enumerate(lines):
                at_s = index * apart_s
                situation = Situation(Facts.at_start(world), addressed, at_s, at_s, running or {})
                reading = interpreter.read(line) if isinstance(line, str) else line
                decision = conversation.decide(reading, context, situation)
                context = decision.context
            return decision

        return say

    return start


@pytest.fixture(scope="session")
def talk(talker, team):
    return talker(team)
