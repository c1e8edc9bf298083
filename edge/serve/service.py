"""What a service is told, and what it may do. It moves a robot only as any order does."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from edge.converse.decision import Reply
from edge.interpret.calls import Reading
from edge.world.facts import Facts
from edge.world.schema import Step


class Words(NamedTuple):
    """A turn by voice or keyboard that was addressed to the robots, and holds no stop."""

    reading: Reading
    begun_s: float
    asked: bool = False
    """The conversation or the planner waits for an answer of its own."""


class Claim(NamedTuple):
    """A service takes a turn, and the conversation never sees it."""

    replies: tuple[Reply, ...] = ()
    """Said at once."""
    act: Callable[[], object] = lambda: None
    """Called once the turn can no longer be amended, and never if it is amended or a stop comes first."""
    steps: tuple[Step, ...] = ()
    """What `act` would set out to do, for `edge eval` and the console to show."""
    prompt: bool = False
    """`act` only starts a motion, so it is called at once. As with any order, an amendment holds that."""


class Host(Protocol):
    """The run, as a service sees it."""

    @property
    def facts(self) -> Facts:
        """What is true now."""

    @property
    def now_s(self) -> float:
        """The monotonic clock."""

    @property
    def talking(self) -> bool:
        """Whether a reply is being made or heard, or a person is speaking."""

    @property
    def latched(self) -> bool:
        """Whether every step is refused until someone resets the guard."""

    def is_occupied(self, robot: str) -> bool:
        """Whether it has an unfinished order, which a step would replace."""

    def say(self, reply: Reply) -> None:
        """Aloud. The microphone stays open after it."""

    def message(self, robot: str, to: str | None, text: str) -> None:
        """To one person's seat, or with None to the group."""

    def run(self, step: Step, begun_s: float, ended: Callable[[bool], object]) -> None:
        """Has a step planned, checked and run, in place of whatever its robot was doing.

        `begun_s` is when the person began the words that allow it, so that a later stop voids it.
        `ended` is told once whether it was done. If not, it was refused, failed, stopped or replaced.
        """

    def rest(self, robot: str) -> None:
        """Ends what a robot is doing."""


class Service:
    """Called on the runtime's main thread, so no method may take more than some tens of milliseconds."""

    @property
    def busy(self) -> bool:
        """Whether it will still do something without a person's doing."""
        return False

    def claim(self, words: Words) -> Claim | None:
        """Changes nothing, since an amended turn is offered again."""
        return None

    def chat(self, sender: str, text: str, group: bool, at_s: float) -> None:
        """A line from a person's own seat."""

    def halted(self, at_s: float) -> None:
        """Every robot was stopped. Nothing may move again until someone asks for it anew."""

    def tick(self) -> None:
        """Called at least 20 times a second."""
