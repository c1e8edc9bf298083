"""What happens in a run, as `--json` prints it."""

import time
from typing import Literal

from msgspec import Struct, field

from edge.world.facts import Fact
from edge.world.schema import Step


class Event(Struct, frozen=True, tag_field="event", tag=str.lower, kw_only=True):
    """`at_s` is on this machine's monotonic clock."""

    at_s: float = field(default_factory=time.monotonic)


class Ready(Event, frozen=True):
    """Models are warm and robots connected."""

    guard_pid: int
    console: str | None = None


class Heard(Event, frozen=True):
    """A turn is final."""

    text: str
    ended_s: float
    """When the speech or typing ended."""
    stages_ms: dict[str, float] = {}


class Command(Event, frozen=True):
    """A controller has accepted a step."""

    robot: str
    skill: str
    args: dict[str, str | int | float]


class Said(Event, frozen=True):
    """A reply's first sound is ready."""

    robot: str
    text: str
    kind: Literal["ack", "ask", "refuse", "answer", "report"]
    seconds: float
    """How long it takes to say."""


class Planned(Event, frozen=True):
    """A task has a plan, or a new one. Its first `offered` steps wait for a yes."""

    steps: list[Step]
    offered: int


class Choices(Event, frozen=True):
    """What may be done instead of a step that was refused. The first `ranked` lead to the goal."""

    steps: list[Step]
    ranked: int


class Stopped(Event, frozen=True):
    """A controller has confirmed a stop."""

    robot: str
    cause: str
    latched: bool


class Finished(Event, frozen=True):
    """A controller has done its step, or given it up."""

    robot: str
    skill: str
    done: bool


class Latched(Event, frozen=True):
    """The latch has closed or been reset."""

    latched: bool
    cause: str


class Button(Event, frozen=True):
    """A stop button has changed. `absent` is one that a simulation did not find, and does without."""

    name: str
    state: Literal["pressed", "released", "absent"]


class Dropped(Event, frozen=True):
    """How many messages the guard has dropped so far, by reason. At most one a second."""

    counts: dict[str, int]


class State(Event, frozen=True):
    """Where everything is, at exit."""

    at: dict[str, str]
    states: dict[str, tuple[str, ...]] = field(name="is")


# The rest steer the run and its display, and are not printed as JSON.


class Partial(Event, frozen=True):
    """The transcript so far."""

    text: str


class Connected(Event, frozen=True):
    """A robot, a button or one of the run's own processes has come or gone."""

    name: str
    robot: bool = False
    connected: bool = True


class Changed(Event, frozen=True):
    """Facts that differ from the last version."""

    version: int
    facts: dict[str, Fact]


class Settled(Event, frozen=True):
    """The first `inputs` typed lines, or the end of the audio, have been dealt with."""

    inputs: int


Public = (
    Ready
    | Heard
    | Command
    | Said
    | Planned
    | Choices
    | Stopped
    | Finished
    | Latched
    | Button
    | Dropped
    | State
)
AnyEvent = Public | Partial | Connected | Changed | Settled
