"""An errand, as it is kept."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

Kind = Literal["get", "print", "sign", "give", "tell", "wait"]
Stage = Literal["new", "asking", "agreed", "driving", "handing", "handed", "booking"]
"""A leg goes through these in turn. In `booking`, the guard is told what a person has loaded or taken out."""
Topic = Literal["consent", "poll", "coming", "hand", "check", "decide", "message", "loan", "loan_check"]


class Leg(Struct, frozen=True):
    """What one person is to do. With no `person`, it is `open` to anyone, or else the request lacked one."""

    kind: Kind
    thing: str = ""
    """In the requester's words, with no article."""
    person: str | None = None
    open: bool = False
    """Someone else may do it, without the requester being asked."""
    text: str = ""
    returning: bool = False
    """It takes a thing back to whoever it came from."""

    @property
    def drives(self) -> bool:
        """Whether it takes the robot."""
        return self.kind not in ("tell", "wait")


class Question(Struct):
    """What an errand waits to hear. With no `to`, it is for the group."""

    topic: Topic
    to: str | None
    text: str
    sent_s: float | None = None
    repeats: int = 0
    delays: int = 0
    delayed: bool = False
    """Its person has asked for a moment, and is to be reminded."""

    @property
    def pressing(self) -> bool:
        """A loan may last for days, and other questions are put to its borrower meanwhile."""
        return self.topic not in ("loan", "loan_check")


class Errand(Struct, eq=False):
    """Its `legs` are those that are not done yet."""

    requester: str
    legs: list[Leg]
    begun_s: float | None = None
    """When someone last asked for it to go on. With None it may not move the robot."""
    untold: str = ""
    """Why not, until its requester has been told."""
    stage: Stage = "new"
    question: Question | None = None
    has_robot: bool = False
    helper: str | None = None
    """Who is asked to do the first leg."""
    place: str | None = None
    """Where the robot meets them."""
    tried: list[str] = []
    leads: list[str] = []
    """People whom others have suggested, or who have offered."""
    polled: bool = False
    loaded: str = ""
    """What is in the locker."""
    item: str | None = None
    """The same as an id, if the world knows it."""
    lender: str | None = None
    outcomes: list[str] = []
    given_up: bool = False
    """All that is left is to empty the locker."""

    @property
    def leg(self) -> Leg:
        """The one under way."""
        return self.legs[0]

    @property
    def held(self) -> bool:
        """Whether it needs the robot and may not have it. A message or a loan that is out goes on."""
        return self.begun_s is None and self.leg.drives

    @property
    def is_sent(self) -> bool:
        """Whether the leg under way is a message that has gone out."""
        return self.leg.kind == "tell" and bool(self.question and self.question.sent_s is not None)

    def mentioned(self) -> set[str]:
        """The ids in it, which a changed world may lack."""
        ids = [self.requester, self.helper, self.place, self.item, self.lender, *self.leads]
        return set(filter(None, [*ids, *(leg.person for leg in self.legs)]))

    def suggest(self, people: Iterable[str]) -> None:
        """Each is a lead once, however often they are named."""
        self.leads = [each for each in dict.fromkeys([*self.leads, *people]) if each != self.requester]

    def reset(self) -> None:
        """For a leg that nobody has been asked about."""
        self.stage, self.question, self.helper, self.place = "new", None, None, None
        self.tried, self.leads, self.polled = [], [], False
