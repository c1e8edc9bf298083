"""What a turn leads to, and what is remembered for the next."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from edge.interpret.calls import Call
from edge.world.facts import Facts
from edge.world.schema import Autonomy, Goal, Step

Stage = tuple[Step | Goal, ...]
"""Each robot runs its own steps in order. The next stage starts when all of these are done."""


class Reply(Struct, frozen=True):
    """Something for a robot to say."""

    robot: str
    text: str
    kind: Literal["ack", "ask", "refuse", "answer", "report"]


class Request(Struct, frozen=True):
    """Orders as they were understood, and the words that asked for them."""

    wording: str
    calls: tuple[Call, ...]
    doubtful: bool = False
    queued: bool = False
    """It follows what was asked before, instead of replacing it."""
    pinned: tuple[Call, ...] = ()
    """The same calls once they are grounded, so that "it" stays what it was."""
    put_off: bool = False
    """It was meant for later, or on a condition."""


class Question(Struct, frozen=True):
    """A gap in a request that the next turn may fill."""

    request: Request
    index: int
    arg: str | None
    """None when the gap is the robot."""
    choices: tuple[str, ...] = ()


class Context(Struct, frozen=True):
    """Never changed in place, so that an amended turn can be decided again from the same start."""

    robots: tuple[str, ...] = ()
    it: str | None = None
    there: str | None = None
    them: tuple[str, ...] = ()
    open_until_s: float = float("-inf")
    question: Question | None = None
    proposal: tuple[Stage, ...] = ()
    proposed: Request | None = None
    """What the proposal came from."""
    last: Request | None = None
    """What was last acted on."""
    missed: str = ""
    """The words of the last turn, if they were refused or their reading was turned down."""
    help: Step | None = None
    """The proposal, if it is an offer that nobody ordered."""
    overheard_s: float | None = None
    """When the robots last spoke unasked. Until they are next addressed, the microphone is shut to orders."""
    declined: dict[Step, float] = {}
    """Offers that are not to be made again, and until when."""

    def opened(self, until_s: float) -> "Context":
        """With a microphone that needs no name for a while."""
        return replace(self, open_until_s=until_s, overheard_s=None)

    def halted(self) -> "Context":
        """What outlasts a stop."""
        return Context(declined=self.declined)

    def settled(self) -> "Context":
        """With no question left open."""
        return replace(self, question=None, proposal=(), proposed=None, missed="", help=None)


class Situation(Struct, frozen=True):
    """The moment at which a turn is decided."""

    facts: Facts
    addressed: bool = True
    """Typed words always are. At an open microphone it takes a name."""
    begun_s: float = 0.0
    now_s: float = 0.0
    running: dict[str, Step] = {}
    last_refusal: Reply | None = None
    autonomy: Autonomy = "auto"
    offer: Literal["plan", "step", "choices"] | None = None
    """What the planner waits for an answer to."""
    pointed: tuple[str, ...] = ()
    """What has been pointed at since the last order, oldest first."""


class Decision(Struct, frozen=True):
    """The result of a turn."""

    outcome: Literal["act", "ask", "refuse", "answer", "ignore"]
    context: Context
    plan: tuple[Stage, ...] = ()
    replies: tuple[Reply, ...] = ()
    halt: bool = False
    unfinished: bool = False
    """The speaker may only have paused, so the reply should wait."""
    rest: tuple[str, ...] = ()
    """Robots whose order has been taken back. An empty name stands for an order that named none."""
    keep: Request | None = None
    """A wording to remember."""
    verdict: int | Literal["yes", "no"] | None = None
    """The answer to the planner's offer."""
    autonomy: Autonomy | None = None
