"""Between a page and the console, as JSON. docs/console.md says which socket carries what."""

import struct
from typing import Annotated, Literal

from msgspec import Meta, Struct

from edge.world.facts import Fact
from edge.world.schema import Id, Position, Zone

MAX_BYTES = 32_768
"""A larger message closes its socket unread."""
SOUND_HEADER = struct.Struct("<dH")
"""Before each chunk of 16 kHz mono s16le from a page: its `pulse_s`, and 1 while the talk button is held."""

Name = Annotated[str, Meta(max_length=64)]


class Message(Struct, frozen=True, tag=str.lower):
    """An object whose `type` is its class's name in lower case."""


# From a page. `pulse_s` repeats the last `Pulse` that it had, which bounds the message's age.


class Stop(Message, frozen=True):
    """Latches. It counts however old it is."""


class Reset(Message, frozen=True):
    """Releases a latch that closed before `pulse_s`."""

    pulse_s: float


class Say(Message, frozen=True):
    """A typed turn, or from a seat, a line of chat."""

    pulse_s: float
    text: str
    group: bool = False


class Point(Message, frozen=True):
    """At a thing or robot, or else at the floor."""

    pulse_s: float
    thing: Id | None = None
    position_m: Position | None = None


class Worn(Message, frozen=True):
    """A headset's heartbeat. `page` outlasts a reconnection."""

    pulse_s: float
    page: Name


class Removed(Message, frozen=True):
    """The headset was taken off, or no longer shows the scene."""

    page: Name


class Listen(Message, frozen=True):
    """Whether this page plays the replies."""

    on: bool


class Seek(Message, frozen=True):
    """In a replay: plays or pauses, at a time from its start or where it is."""

    playing: bool
    to_s: float | None = None


Request = Stop | Reset | Say | Point | Worn | Removed | Seek

# To a page.


class Pulse(Message, frozen=True):
    """The console's heartbeat, on its own clock."""

    pulse_s: float


class Stopping(Message, frozen=True):
    """A `Stop` has been passed on. Until then the page owes it, also after a reconnection."""


class Notice(Message, frozen=True):
    """Why a request was not passed on."""

    text: str


class Unheard(Message, frozen=True):
    """Answers each chunk of sound that is not heard as its page would expect."""

    why: Literal["taken", "cut", "crowded"]
    """Another page talks, or the sound was late or broke off. Or, with the button up, too many are open."""


class Entity(Struct, frozen=True, omit_defaults=True):
    """What a page needs to draw something."""

    name: str
    kinds: tuple[str, ...] = ()
    looks: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    home_m: Position | None = None
    """Its own position in the world file."""


class Scene(Message, frozen=True):
    """What never changes. It comes first."""

    entities: dict[str, Entity]
    zones: dict[str, Zone]
    seats: dict[str, str]
    """Each person's address."""


class Line(Struct, frozen=True, omit_defaults=True):
    """An entry of the transcript or of a chat. A later one with the same `id` replaces it."""

    id: int
    kind: str
    """`heard`, `chat`, `note`, `alarm`, or the kind of a reply."""
    who: str
    text: str
    to: str | None = None
    sender: str = ""
    """In a chat, the id of `who`, since names may repeat."""
    outcome: str = ""
    understood: tuple[str, ...] = ()
    calls: tuple[dict[str, str], ...] = ()
    stages_ms: dict[str, float] = {}


Progress = Literal["offered", "waiting", "running", "done", "failed"]


class Stride(Struct, frozen=True):
    """One step of a robot's plan."""

    text: str
    progress: Progress
    through: tuple[str, ...]
    """The things that it takes the robot to, in order."""


class Activity(Struct, frozen=True):
    """What a robot is doing."""

    state: Literal["absent", "idle", "busy", "stopped"]
    text: str
    plan: tuple[Stride, ...]


class Question(Struct, frozen=True):
    """What a robot waits to be told."""

    robot: str
    text: str
    answers: tuple[tuple[str, str], ...]
    """What to type for each ready answer, and its label."""


class Status(Struct, frozen=True):
    """The present, apart from facts and the transcript."""

    ready: bool
    latch: str | None
    """Its cause, while it is closed."""
    held: tuple[str, ...]
    loudspeaker: bool
    """The run plays its replies by itself."""
    partial: str
    pointed: str | None
    question: Question | None
    robots: dict[str, Activity]


class Playback(Struct, frozen=True):
    """Where a replay is."""

    at_s: float
    length_s: float
    playing: bool


class Update(Message, frozen=True):
    """What has changed since this page's last update. If `whole`, it replaces all before it."""

    whole: bool
    status: Status
    facts: dict[str, Fact]
    lines: list[Line]
    playback: Playback | None = None


class Chat(Message, frozen=True):
    """All that a seat may know."""

    whole: bool
    seat: str
    you: str
    robot: str
    latched: bool
    lines: list[Line]
