"""Who has what and where people are: the world's facts, and what people have said since."""

import math
import time
from collections.abc import Callable, Collection
from typing import Literal

from msgspec import Struct

from edge.language.knowledge import sense
from edge.language.words import words
from edge.serve.errands.english import LISTS
from edge.serve.errands.errand import Errand, Leg
from edge.serve.errands.mentions import Mentions
from edge.world.facts import Facts, distance_m
from edge.world.schema import World

Verb = Literal["has", "lacks", "at", "away", "back"]
_LASTS_S: dict[Verb, float] = {"at": 2 * 3600, "away": 8 * 3600, "lacks": 7 * 24 * 3600}
_KEPT = 1000
_REACH_M = 1.5


class Note(Struct, frozen=True):
    """Something that was said of a person. `what` is a thing in words, or a place's id."""

    person: str
    verb: Verb
    what: str = ""
    at_s: float = 0.0
    """On the calendar's clock, since it outlives the run."""

    @property
    def subject(self) -> tuple[str, str]:
        """A later note on the same subject replaces it."""
        return self.person, sense(words(self.what)) if self.verb in ("has", "lacks") else ""


class Directory:
    """The guard's facts cannot be changed by talk, so what is learned is kept beside them."""

    def __init__(
        self, world: World, mentions: Mentions, facts: Callable[[], Facts], notes: Collection[Note]
    ) -> None:
        self._world, self._mentions, self._facts = world, mentions, facts
        self.notes = {
            note.subject: note
            for note in notes
            if note.person in mentions.people and (note.verb != "at" or note.what in world.things)
        }

    def learn(self, person: str, verb: Verb, what: str = "") -> None:
        """Only the newest notes are kept."""
        note = Note(person, verb, what, time.time())
        self.notes.pop(note.subject, None)
        self.notes = dict([*self.notes.items(), (note.subject, note)][-_KEPT:])

    def is_away(self, person: str) -> bool:
        """By the last that was heard."""
        return self._said(person).verb == "away"

    def whereabouts(self, person: str) -> str:
        """The place that they were said to be at, or else the person as the world has them."""
        note = self._said(person)
        return note.what if note.verb == "at" else person

    def meeting_place(self, person: str, leg: Leg) -> str:
        """A thing that someone looks after may be kept elsewhere."""
        place, item = self.whereabouts(person), self.item_of(person, leg.thing)
        if leg.kind == "get" and place == person and item and not self.is_near(item, person):
            return self._facts().at(item) or item
        return place

    def is_near(self, one: str, other: str) -> bool:
        """Whether two things are at one spot."""
        return distance_m(self._facts(), one, other) <= _REACH_M

    def holder(self, item: str) -> str | None:
        """Who has a thing, or has it on their desk, or else whose it is."""
        places = list(self._facts().places(item))
        if any(place in self._world.robots for place in places):
            return None
        people = (
            each if each in self._mentions.people else self._world.things[each].owner for each in places
        )
        return next(filter(None, people), self._world.things[item].owner)

    def items(self, thing: str) -> list[str]:
        """What the words may mean, of all that can be carried."""
        return [each for each in self._mentions.entities(thing) if self._world.fits(each, "item")]

    def item_of(self, person: str, thing: str, borrowed: bool = False) -> str | None:
        """The one that a person has. With two, it is their own unless the `borrowed` one is wanted."""
        had = [each for each in self.items(thing) if self.holder(each) == person]
        return min(had, key=lambda each: (self.owner(each) == person) == borrowed, default=None)

    def owner(self, item: str) -> str | None:
        """Whose it is."""
        return self._world.things[item].owner

    def holders(self, thing: str) -> list[str]:
        """Everyone who has such a thing."""
        known = {self.holder(each) for each in self.items(thing)}
        said = {person: self._said(person, thing).verb for person in self._mentions.people}
        return [each for each, verb in said.items() if verb == "has" or (each in known and verb != "lacks")]

    def candidates(self, errand: Errand) -> list[str]:
        """Who might do an errand's first leg, in the order in which they are to be asked."""
        leg = errand.leg
        named = leg.person or (errand.lender if leg.returning else None)
        if not leg.open:
            return [named] if named else []
        to = next((each.person for each in errand.legs[1:] if each.person), errand.requester)
        others = [errand.requester] if errand.given_up else self._helpers(leg, to)
        unasked = (errand.requester, to) if leg.kind == "get" else ()
        return [*filter(None, [named]), *errand.leads, *(each for each in others if each not in unasked)]

    def _helpers(self, leg: Leg, near: str) -> list[str]:
        """Who could lend or print, nearest first, and last those who are away."""
        if leg.kind == "print":
            able = [
                thing.owner
                for each, thing in self._world.things.items()
                if thing.owner
                and not LISTS["printers"].isdisjoint(words(" ".join((*self._world.names(each), *thing.uses))))
            ]
        else:
            lent = {self.holder(each) for each in self.items(leg.thing) if self.owner(each)}
            lent -= {self.owner(each) for each in self.items(leg.thing)}  # It is not theirs to lend.
            able = [each for each in self.holders(leg.thing) if each not in lent] if leg.kind == "get" else []
        return sorted(
            set(able), key=lambda each: (self.is_away(each), distance_m(self._facts(), each, near), each)
        )

    def _said(self, person: str, thing: str = "") -> Note:
        note = self.notes.get((person, sense(words(thing))))
        fresh = note and time.time() - note.at_s < _LASTS_S.get(note.verb, math.inf)
        return note if note and fresh else Note(person, "back")
