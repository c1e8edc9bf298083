import itertools

import pytest

from edge.guard.guard import Guard, Outputs
from edge.wire import link, local
from edge.world.schema import Step


class Rig:
    """The real guard and core on a settable clock, with obedient controllers."""

    def __init__(self, world):
        self.now_s, self.sent, self.told, self.events = 100.0, [], [], []
        self.epochs = dict.fromkeys(world.robots, 0)
        self._counter = itertools.count(1)
        self.guard = Guard(world, Outputs(self._to_robot, self.told.append, self.events.append), self._clock)
        self.beat()
        self.beat()

    def _clock(self):
        self.now_s += 1e-6
        return self.now_s

    def _to_robot(self, message, peer):
        if not isinstance(message, link.Rejection):
            self.epochs[peer.decode()] = message.epoch
        self.sent.append(message)

    @property
    def commands(self):
        return [message for message in self.sent if isinstance(message, link.Command)]

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def status(self, robot, **changes):
        fields = {"session": 7, "token": next(self._counter), "epoch": self.epochs[robot], "rested": True}
        self.guard.hear(robot.encode(), link.Status(link.VERSION, robot, **fields | changes))

    def beat(self, but=None):
        for robot in self.epochs.keys() - {but}:
            self.status(robot)

    def wait(self, seconds, but=None, each=lambda: None):
        for _ in range(round(seconds / 0.05)):
            self.now_s += 0.05
            self.guard.tick()
            self.beat(but)
            each()

    def order(self, robot="neptune", skill="go_to", begun_s=None, **args):
        """Returns what the runtime is told of it. A command that comes of it is accepted."""
        args = args or ({"target": "candle"} if skill == "go_to" else {})
        step, before = Step(robot, skill, args), len(self.commands)
        order = local.Order(next(self._counter), step, begun_s or self._clock(), self.now_s)
        self.guard.order(order)
        self.status(robot)
        for command in self.commands[before:]:
            self.guard.hear(robot.encode(), link.Progress(command.sequence, "accepted"))
        return next(each for each in reversed(self.outcomes) if each.id == order.id)

    @property
    def outcomes(self):
        return [each for each in self.told if isinstance(each, local.Outcome)]

    def reset(self):
        self.guard.reset(self._clock())
        return not self.guard.standing.latched


@pytest.fixture
def rig(team):
    return Rig(team)


@pytest.fixture(scope="session")
def rig_of():
    return Rig
