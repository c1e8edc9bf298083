import pytest

from bench.errands_office import Bench
from bench.errands_scenes import OFFICE
from edge.execute.memory import Memory
from edge.interpret.calls import Reading
from edge.serve.errands.reception import Reception
from edge.serve.service import Words


class Desks(Bench):
    """The office, with a test at every seat."""

    PATIENCE_S = 12.5

    def __init__(self, *args):
        super().__init__(*args)
        self.ordered, run = [], self.services.run
        self.services.run = lambda step, *rest: (self.ordered.append(step), run(step, *rest))
        (self.courier,) = [each for each in self.services._all if isinstance(each, Reception)]

    def talk(self, *lines):
        for sender, text in lines:
            self.write(sender, text)

    def speak(self, text, *calls):
        """Returns the reply to a turn by voice, or None if it is left to the conversation."""
        claim = self.courier.claim(Words(Reading(text, calls), self.clock()))
        if claim:
            self.aloud += claim.replies
            claim.act()
            self.settle()
        return claim and " ".join(each.text for each in claim.replies)

    def questions(self):
        return [each.question for each in self.courier.errands if each.question]

    def write(self, sender, text, group=False):
        """Returns what the courier writes until it has to wait for someone."""
        seen = len(self.messages)
        self.chat(sender, text, group)
        self.settle()
        return [(each.to, each.text) for each in self.messages[seen:]]

    def last(self, person):
        return [each.text for each in self.messages if each.to == person][-1]

    def at(self, thing):
        return self.supervisor.core.facts.at(thing)

    def halt(self):
        self.guard.stop("typed", latch=False)
        self.wait(0.3)

    @property
    def steps(self):
        return [(each.skill, *each.args.values()) for each in self.started]


@pytest.fixture
def open_office(embedder, tmp_path):
    return lambda store=None: Desks(OFFICE, Memory(tmp_path / "plans.sqlite"), embedder, store)


@pytest.fixture
def office(open_office):
    return open_office()
