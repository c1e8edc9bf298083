import pytest

from bench.errands_office import Bench
from bench.errands_scenes import OFFICE
from edge.execute.memory import Memory


class Desks(Bench):
    """The office, with a test at every seat."""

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
