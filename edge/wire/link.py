"""Between the guard and a controller, as docs/protocol.md has it. No check compares two hosts' clocks."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, ValidationError, convert

from edge.world.schema import Number, Position

VERSION = 1
MAX_BYTES = 16_384
"""The guard drops a larger message unread."""
HEARTBEAT_S = 0.05
IDLE_HEARTBEAT_S = 0.09
"""For a robot at rest with nothing to do. Heartbeats are most of what a quiet run costs."""
TIMEOUT_S = 0.4
"""A controller stops its robot when the newest token that the guard has answered is this old."""
LOST = "link lost"
"""The fault that it then reports."""
VALUE_CHARACTERS = 200
LOUDSPEAKER = b"#loudspeaker"
"""A topic of speech that is never published. Subscribing to it says that every reply is played."""

Count = Annotated[int, Meta(ge=0, lt=2**62)]
Text = Annotated[str, Meta(max_length=500)]
Value = bool | float | str


class Message(Struct, frozen=True, tag=str.lower):
    """A MessagePack map whose `type` is its class's name in lower case."""


class Progress(Message, frozen=True):
    """News of a command."""

    sequence: Count
    stage: Literal["accepted", "reached", "done", "failed", "interrupted"]
    """What failed may be tried again. What was interrupted never is."""
    effects: Count = 0
    reason: Text = ""
    value: Any = None
    """What a skill that is done has found. A bad one must not cost the news, so `usable` checks it later."""


class Status(Message, frozen=True):
    """The controller's heartbeat."""

    version: int
    robot: Text
    session: Count
    """Drawn at random when the controller starts."""
    token: Count
    """The controller's own clock, in microseconds."""
    epoch: Count
    rested: bool
    """The robot has come to rest since this epoch began."""
    fault: Text = ""
    """Why the controller stopped by itself. It runs nothing until the epoch is raised."""
    ended: Progress | None = None
    """How its last command of this epoch ended, repeated in case the news was lost."""
    share: Annotated[float, Meta(ge=0, le=1)] | None = None
    """How far its running command has come."""
    fallback: bool = False
    """It was stopped a while ago, and is making itself safe."""


class Observation(Message, frozen=True):
    """A fact that the controller has sensed."""

    entity: Text
    at: Text | None = None
    states: dict[Text, bool] = {}
    numbers: dict[Text, Number] = {}
    position_m: Position | None = None


class Parameter(Struct, frozen=True):
    """One argument of a skill."""

    type: Literal["thing", "number", "choice", "text"]
    optional: bool = False
    choices: tuple[str, ...] = ()


class Signature(Struct, frozen=True):
    """What the world declares of a skill, so that a controller needs no world file."""

    args: dict[str, Parameter]
    returns: bool = False


class Pulse(Message, frozen=True):
    """The guard's heartbeat. The stop is repeated in each one: a higher epoch means stop."""

    session: Count
    token: Count
    epoch: Count
    start: Count = 0
    """The sequence number of a joint command that all its robots have accepted."""
    skills: dict[str, Signature] | None = None
    """The robot's, in the first pulse of each connection."""
    calm_s: float = 0.0
    """How long ago a stop was last asked for. Any since then came of a loss, which a fallback outlasts."""


class Rejection(Message, frozen=True):
    """The answer to a status that the guard cannot take."""

    session: Count
    cause: Literal["version", "name", "taken"]
    """Only `taken` may pass, when the robot's other controller goes."""
    reason: str


class Command(Message, frozen=True):
    """A validated step. It expires with its token."""

    session: Count
    token: Count
    epoch: Count
    sequence: Count
    skill: str
    args: dict[str, str | int | float]
    positions_m: dict[str, Position]
    partners: tuple[str, ...] = ()
    """If there are any, it is accepted at once and starts with a pulse that says so."""


class Speech(Message, frozen=True):
    """A reply, as 16 kHz mono s16le. It travels on a socket of its own."""

    robot: str
    text: str
    pcm: bytes
    played: bool = False
    """Its robot's controller listens for it."""


ToGuard = Status | Progress | Observation
ToController = Pulse | Command | Rejection


def usable(value: object) -> Value | None:
    """A skill's result, if it is a truth value, a finite number or a short line of text."""
    if isinstance(value, bool):
        return value
    if isinstance(value, str):
        line = " ".join(value.split())
        return line if line.isprintable() and 0 < len(line) <= VALUE_CHARACTERS else None
    try:
        return float(convert(value, Number))
    except ValidationError:
        return None
