"""What happens in a run, as `--json` prints it."""

import time
from typing import Literal

from msgspec import Struct, field

from edge.world.facts import Fact
from edge.world.schema import Position, Step


class Event(Struct, frozen=True, tag_field="event", tag=str.lower, kw_only=True):
    """`at_s` is on this machine's monotonic clock."""

    at_s: float = field(default_factory=time.monotonic)


class Ready(Event, frozen=True):
    """Models are warm and robots connected."""

    guard_pid: int
    console: str | None = None
    devices: dict[str, str] = {}
    """Where each model runs, by its role."""
    folder: str = ""
    """Holds the run's sockets."""


class Heard(Event, frozen=True):
    """A turn is final."""

    text: str
    ended_s: float
    """When the speech or typing ended."""
    stages_ms: dict[str, float] = {}
    typed: bool = False
    begun_s: float = 0.0
    """When it began. An amended turn is heard again with the same value."""
    calls: list[dict[str, str]] = []
    """What the interpreter made of it: `robot`, `skill` or `intent`, and arguments in the speaker's words."""
    outcome: Literal["act", "ask", "refuse", "answer", "ignore", "halt"] = "ignore"
    understood: list[str] = []
    """Each step or goal that it asks for, in words."""
    addressed: bool = False
    """It was typed, or said with a talk button held."""
    offer: Literal["plan", "step", "choices"] | None = None
    """What the planner was waiting for an answer to."""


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
    """About how long it takes to say."""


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
    value: str | float | None = None
    """What the skill returned."""


class Progressed(Event, frozen=True):
    """How far a running step has come, from 0 to 1."""

    robot: str
    skill: str
    share: float


class Fallback(Event, frozen=True):
    """A stopped robot has begun or ended its own fallback, such as landing."""

    robot: str
    running: bool


class Messaged(Event, frozen=True):
    """A line of chat between people's seats and a robot. With no `to`, it is for the group."""

    sender: str
    to: str | None
    text: str


class Pointed(Event, frozen=True):
    """Someone has pointed. For a point on the floor, `thing` is the spot that now stands for it."""

    thing: str
    position_m: Position | None = None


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


class Halted(Event, frozen=True):
    """The guard has stopped every robot."""

    cause: str


class Serving(Event, frozen=True):
    """The console's address, with its token."""

    url: str


class Loaded(Event, frozen=True):
    """Where a process's models run, by role."""

    devices: dict[str, str]


class Sound(Event, frozen=True):
    """A turn as 16 kHz mono s16le, if a recording asks for it. `begun_s` is that of its `Heard`."""

    begun_s: float
    pcm: bytes


class Voiced(Event, frozen=True):
    """A sentence of a reply has gone out as sound. It is `played` if anything is known to play it."""

    kind: str
    text: str
    seconds: float
    played: bool


class Talking(Event, frozen=True):
    """Whether a person speaks or a reply is being made, which services wait out."""

    talking: bool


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
    | Progressed
    | Fallback
    | Messaged
    | Pointed
    | Latched
    | Button
    | Dropped
    | State
)
AnyEvent = (
    Public | Partial | Connected | Halted | Serving | Loaded | Sound | Voiced | Talking | Changed | Settled
)
