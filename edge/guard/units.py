"""What the guard knows of each robot."""

import math
from dataclasses import dataclass, field

from edge._native import Watchdog
from edge.wire import events
from edge.wire.link import Status
from edge.wire.local import Order
from edge.world.schema import Step

MAX_REPORTS_PER_S = 2000
"""Observations from one controller. Past that the facts are no longer to be trusted, and it is halted."""


@dataclass(eq=False)
class Running:
    """A step that has been sent."""

    order: Order
    step: Step
    """The order's step as this robot runs it."""
    sequence: int
    sent_s: float
    origin: str | None
    """What the robot was at."""
    crew: list["Running"]
    """This, and its partners' parts of a joint step."""
    accepted: bool = False
    done: bool = False
    reached: int = 0
    void: bool = False
    sensed: set[tuple[str, str]] = field(default_factory=set)
    """The numbers that have been reported meanwhile, by entity and name."""
    share: float | None = None
    value: object = None

    @property
    def started(self) -> bool:
        """A joint step starts when all its robots have accepted it."""
        return all(each.accepted and not each.void for each in self.crew)


@dataclass
class Unit:
    """A robot and its controller."""

    name: str
    index: int
    asked_s: float
    """When a stop was last asked for, as one for a lost link or source is not."""
    faulted_s: float = -math.inf
    """When it last said that it had stopped by itself."""
    watchdog: Watchdog = field(default_factory=Watchdog)
    peer: bytes = b""
    session: int = -1
    token: int = 0
    rested: bool = False
    fallback: bool = False
    stops: list[tuple[int, str]] = field(default_factory=list)
    """The epoch and cause of each stop that it has yet to confirm."""
    running: Running | None = None
    waiting: tuple[Order, float] | None = None
    _second: int = 0
    _reports: int = 0

    @property
    def active(self) -> Running | None:
        """The step that it runs, unless that has been stopped."""
        return self.running if self.running and not self.running.void else None

    @property
    def steps(self) -> list[Step]:
        """The step that it has yet to come to rest from, and the one that waits for that."""
        return [each.step for each in (self.running, self.waiting and self.waiting[0]) if each]

    def news(self, status: Status) -> list[events.AnyEvent]:
        """Takes in what a heartbeat says of its fallback and its step's progress, and gives what is new."""
        news: list[events.AnyEvent] = []
        if status.fallback != self.fallback:
            self.fallback = status.fallback
            news.append(events.Fallback(self.name, self.fallback))
        running = self.active if status.share is not None else None
        if running and running.accepted and running.share != (share := round(status.share or 0, 2)):
            running.share = share
            news.append(events.Progressed(self.name, running.step.skill, share))
        return news

    def floods(self, now_s: float) -> bool:
        """Counts one observation, and says whether it is one too many."""
        self._reports = self._reports + 1 if int(now_s) == self._second else 1
        self._second = int(now_s)
        return self._reports > MAX_REPORTS_PER_S
