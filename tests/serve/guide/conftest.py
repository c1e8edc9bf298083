from functools import cache

import pytest

from bench.planning import Rig
from edge.converse.decision import Context, Situation
from edge.converse.setup import converse, load_interpreter
from edge.execute.memory import Memory
from edge.execute.task import Task
from edge.models.store import locate
from edge.plan.jobs import jobs_of
from edge.serve.host import Services, Surroundings
from edge.world.load import load_world


class Visitor:
    """Talks to the real services, supervisor and guard, on a settable clock."""

    def __init__(self, world, read, embedder, path):
        self.rig, self.read, self.talking, self.context = Rig(world, Memory(path)), read, False, Context()
        self.conversation = converse(world, locate("embedder"), locate("interpreter"))
        around = Surroundings(self.rig.clock, self.rig.said.append, talking=lambda: self.talking, speed=4)
        self.services = Services(world, self.rig.supervisor, embedder, around)

    def say(self, text, addressed=True):
        now_s, supervisor = self.rig.clock(), self.rig.supervisor
        situation = Situation(supervisor.core.facts, addressed, now_s, now_s, supervisor.running)
        decision, claim = self.services.decide(self.conversation, self.read(text), self.context, situation)
        self.context = decision.context
        if claim:
            claim.act()
        elif decision.plan:
            supervisor.start(Task(jobs_of(self.rig.world, decision.plan), now_s, "auto"))
        self.rig.deliver()
        return " ".join(reply.text for reply in decision.replies)

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.rig.wait(0.1)
            self.services.tick()

    def reach(self, place):
        for _ in range(600):
            if self.rig.supervisor.core.facts["dobby"].at == place and not self.rig.supervisor.busy:
                return
            self.wait(0.1)
        raise AssertionError(f"it went to {self.went}")

    def halt(self):
        self.rig.guard.stop("words", latch=False)
        self.services.halted(self.rig.clock())
        self.rig.deliver()

    @property
    def went(self):
        return [step.args["target"] for step in self.rig.started]

    @property
    def heard(self):
        return " ".join(reply.text for reply in self.rig.said)


@pytest.fixture(scope="session")
def tour():
    return load_world("tour")


@pytest.fixture(scope="session")
def read(tour):
    return cache(load_interpreter(tour, locate("interpreter")).read)


@pytest.fixture
def visit(read, embedder, tmp_path):
    return lambda world: Visitor(world, read, embedder, tmp_path / "plans.sqlite")


@pytest.fixture
def visitor(visit, tour):
    return visit(tour)
