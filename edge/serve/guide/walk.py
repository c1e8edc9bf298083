"""A tour under way: drives from place to place, and talks on the way and on arrival."""

from collections.abc import Sequence
from functools import partial

from edge.converse.decision import Reply
from edge.language.patterns import GUIDE
from edge.language.phrases import sentence, the
from edge.serve.guide.notes import Note
from edge.serve.guide.sights import Sights
from edge.serve.guide.visit import Visit
from edge.serve.service import Host
from edge.world.facts import distance_m
from edge.world.schema import Step, World

LINGER_S = 5.0
"""The silence at a landmark that leaves room for a question."""
_ASIDE_AFTER_S, _ASIDE_FROM_M = 1.5, 3.0
"""A remark on the way needs a moment's silence, and enough of the way left."""
_DESCRIBED_IN = 3
"""Sentences."""


class Walk:
    """It goes on by itself only from `start` until anything else is asked of its robot."""

    def __init__(
        self, world: World, host: Host, going: Step, sights: Sights, visit: Visit, speed: float
    ) -> None:
        self._world, self._host, self._going, self._sights, self._visit = world, host, going, sights, visit
        self.robot, self._speed = going.robot, speed
        self.ahead: list[str] = []
        """The place that it is driving to, if any, comes first."""
        self.driving: Step | None = None
        self._allowed_s: float | None = None
        """When the words that allow it to go on were begun."""
        self._last = ""
        """The place past which they do not allow it."""
        self._at = world.robots[self.robot].at
        self._quiet_since_s, self._remarked = 0.0, False
        self.several = False
        """Whether it is a tour, and not the way to one place."""

    @property
    def going(self) -> bool:
        """Whether it will move on by itself."""
        return self._allowed_s is not None

    def step(self, place: str) -> Step:
        """The order that takes it there."""
        return Step(self.robot, self._going.skill, dict.fromkeys(self._going.args, place))

    def start(self, places: Sequence[str], begun_s: float, last: str = "") -> None:
        """Sets off at once, and pauses at the `last` place, if one is given."""
        self.several = len(places) > 1 or (self.several and bool(self.ahead))
        self.ahead, self._allowed_s, self._last = list(places), begun_s, last
        if self.driving != self.step(places[0]):
            self._drive(begun_s)

    def amend(self, added: Sequence[str], dropped: Sequence[str]) -> None:
        """Changes what lies beyond the place that it is driving to."""
        self.ahead = [each for each in dict.fromkeys((*self.ahead, *added)) if each not in dropped]
        self.several |= len(self.ahead) > 1

    def pause(self) -> None:
        """Sets off no more until it is started again. What lies ahead is kept."""
        self._allowed_s = None

    def rest(self) -> None:
        """Pauses where it stands."""
        self.pause()
        if self.driving:
            self.driving = None
            self._host.rest(self.robot)

    def end(self) -> None:
        """Rests, with nothing ahead."""
        self.rest()
        self.ahead = []

    def hold(self) -> None:
        """Someone has just spoken, so the silence begins anew."""
        self._quiet_since_s = self._host.now_s

    def tick(self) -> None:
        """Arrivals are read from the facts, so that a landmark is described whatever order led to it."""
        host = self._host
        if (at := host.facts[self.robot].at) != self._at and not self.driving:
            self._at = at
            if at in self._sights.notes:
                self._describe(at)
        if host.talking:
            self.hold()
        quiet_s = (host.now_s - self._quiet_since_s) * self._speed
        if self.driving:
            if self.going and self.several and not self._remarked and quiet_s >= _ASIDE_AFTER_S:
                self._remark()
        elif self._allowed_s is not None and quiet_s >= LINGER_S:
            if self.ahead:
                self._say(GUIDE.phrase("next", thing=the(self._world, self.ahead[0])))
                self._drive(self._allowed_s)
            else:
                self.pause()

    def _drive(self, begun_s: float) -> None:
        self.driving, self._remarked = (step := self.step(self.ahead[0])), False
        self.hold()
        self._host.run(step, begun_s, partial(self._ended, step, self.ahead[0]))

    def _ended(self, step: Step, place: str, done: bool) -> None:
        if step is not self.driving:
            return
        self.driving = None
        if not done:
            self.pause()
            return
        self._at = self._host.facts[self.robot].at
        self._describe(place)

    def _describe(self, place: str) -> None:
        visit, notes = self._visit, self._sights.notes.get(place, [])
        news = visit.untold(notes, 0 if place in visit.seen else _DESCRIBED_IN)
        key = "arrived_again" if place in visit.seen else "arrived"
        visit.seen += [place] * (place in self._sights.notes and place not in visit.seen)
        visit.tell(notes[:1])
        self._say(GUIDE.phrase(key, thing=the(self._world, place)), news)
        if place in self.ahead:
            self.ahead.remove(place)
            if place == self._last or not self.ahead:
                self.pause()
            if self.several and not self.ahead:
                self._say(GUIDE.phrase("tour_over"))

    def _remark(self) -> None:
        self._remarked = True
        asides = self._visit.untold(self._sights.asides, 1)
        if asides and self.ahead and distance_m(self._host.facts, self.robot, self.ahead[0]) >= _ASIDE_FROM_M:
            self._say("", asides)

    def _say(self, lead: str, notes: Sequence[Note] = ()) -> None:
        self._visit.tell(notes)
        text = " ".join([*[sentence(lead)] * bool(lead), *(note.text for note in notes)])
        self._host.say(Reply(self.robot, text, "answer"))
        self.hold()
