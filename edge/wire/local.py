"""Between the processes of one run. They share a host, and so a monotonic clock."""

import time
from typing import Literal

from msgspec import field

from edge.wire.events import AnyEvent, Changed
from edge.wire.link import Message, Text
from edge.world.schema import Position, Step

SHUTDOWN = "shutdown"
"""The cause of the last stop. No order is taken after it."""

Source = Literal["ear", "runtime", "terminal", "console"]
"""The processes that pass on stops."""

# To the guard's `stops` socket, which answers each with `Standing`.


class Stop(Message, frozen=True):
    """Halt every robot, and perhaps latch."""

    cause: Text
    latch: bool = False


class Reset(Message, frozen=True):
    """Release the latch, unless it has closed again since."""

    asked_s: float = field(default_factory=time.monotonic)


class Alive(Message, frozen=True):
    """The heartbeat of a source of stops. It gets no answer."""

    source: Source


class Standing(Message, frozen=True):
    """The guard's state."""

    latched: bool
    unconfirmed: list[str]
    """Robots that have not confirmed that they are at rest."""
    held: list[str]
    """Buttons that are pressed."""
    dropped: dict[str, int]
    connected: tuple[str, ...] = ()
    """Robots whose controllers answer."""


class Query(Message, frozen=True):
    """Asks for `Standing`."""


# From the runtime to the guard.


class Order(Message, frozen=True):
    """A step to check and send. It replaces whatever its robot is doing."""

    id: int
    step: Step
    begun_s: float
    """When the person began the turn that asked for it."""
    sent_s: float = 0.0


class Cancel(Message, frozen=True):
    """Bring some robots to rest, without voiding the turn."""

    robots: list[str]
    cause: str


class Mark(Message, frozen=True):
    """Moves a spot that stands for a point on the floor. No other thing can be moved this way."""

    spot: str
    at: str | None
    position_m: Position


class Tell(Message, frozen=True):
    """An event, passed through the guard so that all events have one order."""

    event: AnyEvent


# From the guard to the runtime.


Stage = Literal["accepted", "done", "refused", "blocked", "failed", "stopped", "void"]
"""The facts have `blocked` it, or it has `failed`: a new plan may help. Nothing may follow the other ends."""


class Outcome(Message, frozen=True):
    """What became of an order."""

    id: int
    stage: Stage
    reason: str = ""
    """For its robot to say: why it ended, or if it is done, what it found."""


class Halted(Message, frozen=True):
    """Every robot was halted at this time."""

    at_s: float
    cause: str


class Latched(Message, frozen=True):
    """The latch has closed or been reset."""

    latched: bool


class Update(Message, frozen=True):
    """A new version of the facts."""

    changed: Changed


# To the runtime's `input` socket.


class Frame(Message, frozen=True):
    """32 ms from the ear."""

    pcm: bytes
    speech: bool
    at_s: float
    addressed: bool = False
    """A talk button is held, so the words need no name."""


class Typed(Message, frozen=True):
    """A line from the keyboard."""

    text: str
    at_s: float
    counted: bool = False
    """Its sender waits for it to be `Settled`."""


class Chat(Message, frozen=True):
    """A line from one person's own seat."""

    sender: str
    text: str
    group: bool
    at_s: float


class Point(Message, frozen=True):
    """Someone points at a thing or a robot, or else at the floor."""

    thing: str | None
    position_m: Position | None
    at_s: float


class EndOfAudio(Message, frozen=True):
    """The file or pipe has ended."""


# To the ear's `sound` socket.


class Sound(Message, frozen=True):
    """16 kHz mono s16le, any number of whole samples, from a microphone that is not this machine's."""

    pcm: bytes
    talking: bool
    """Its talk button is held. If not, the sound is only searched for a "stop"."""
    source: int = 0
    """Tells microphones apart. Each is searched by itself."""


ToStops = Stop | Reset | Alive | Query
FromRuntime = Order | Cancel | Mark | Tell | Stop
ToRuntime = Outcome | Halted | Latched | Update
Input = Frame | Typed | Chat | Point | EndOfAudio
