"""What in a world would meet a need, and whether a robot could do it."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from edge.converse.answers import meant
from edge.converse.needs import PURPOSES, Named, Purpose, clauses, is_own, load_purposes, named_in
from edge.ground.embedder import Embedder, Vectors
from edge.ground.meaning import Scope
from edge.ground.things import Things
from edge.language.knowledge import USES, sense
from edge.language.patterns import NEEDS
from edge.language.words import stem, words
from edge.plan.jobs import jobs_of
from edge.plan.planner import NoPlan, Planner
from edge.plan.state import Start, State
from edge.world.clauses import carries, outcome
from edge.world.core import Core
from edge.world.facts import Facts, distance_m
from edge.world.schema import USER, Step, World

BRING = "bring"
_STATES = {"on": ("is", "on"), "off": ("is not", "on"), "open": ("is", "open"), "close": ("is not", "open")}
_NAME_WORDS = 4
_SAME_USE, _NEAR_USE = 0.6, 0.45
"""The cosines from which a thing's use is a known purpose, and from which it is what some talk lacks."""
_IDLE = -0.5
"""Talk is idle below this neediness, whatever it is about."""
_EXACTLY = NEEDS.words("exactly")


class Help(NamedTuple):
    """To bring a thing, or to put it in one of `_STATES`."""

    action: str
    thing: str

    def is_so(self, facts: Facts) -> bool:
        """Whether there is nothing left to do."""
        if self.action == BRING:
            return facts[self.thing].at == USER
        verb, state = _STATES[self.action]
        return (state in facts[self.thing].states) == (verb == "is")


class Need(NamedTuple):
    """What would help, the best first. Perhaps nothing here would."""

    helps: list[Help]
    missing: bool = False
    """The speaker does not know where the thing is."""


class Helps:
    """Joins needs to one world's things and skills."""

    def __init__(self, world: World, things: Things, embedder: Embedder) -> None:
        self._world, self._things, self._embedder = world, things, embedder
        self._purposes = load_purposes(embedder)
        self._uses = [(name, use) for name, thing in world.things.items() for use in thing.uses]
        self._use_vectors = embedder.kept_vectors([use for _, use in self._uses])

    def need_in(self, text: str, facts: Facts) -> Need | None:
        """None if the words voice no need."""
        parts = clauses(text)
        named = [each for part in parts for each in named_in(part)]
        for each in named:
            if helps := self._named(each, facts):
                return Need(helps, each.how == "missing")
        if any(each.how == "missing" for each in named):
            return None
        if purpose := self._purposes.lacked(parts):
            return Need(self._serving(purpose, text, facts) or self._by_use(parts, facts))
        kinds = [
            kind for each in named if each.how == "doing" for kind in USES.get(stem(each.words[0]), ())[:1]
        ]
        usual = [Help(BRING, each) for kind in kinds for each in self._things.names.sorted_under(kind)]
        helps = self._by_use(parts, facts) or [each for each in usual if self._world.fits(each.thing, "item")]
        return Need(helps) if helps else None

    def step(self, help_: Help) -> Step | None:
        """The order for it, if any robot has a skill to that effect which takes such a thing."""
        for name, skill in self._world.offered.items():
            first, *_ = *skill.args, ""
            if help_.action == BRING:
                fits = carries(skill) and not self._world.errands  # A courier has no arm.
            else:
                fits = len(skill.args) == 1 and outcome(skill) == [(first, *_STATES[help_.action])]
            if fits and self._world.fits(help_.thing, skill.args[first].kind):
                return Step("", name, dict(zip(skill.args, (help_.thing, USER), strict=False)))
        return None

    def obstacle(self, step: Step, facts: Facts) -> str | None:
        """Why the planner finds no way to do it; None if it finds one."""
        core, planner = self._planning
        core.mirror({name: fact for name, fact in facts.items() if fact != core.facts[name]})
        try:
            planner.plan(State(Start(core)), jobs_of(self._world, [[step]]))
        except NoPlan as error:
            return error.reason
        return None

    @cached_property
    def _planning(self) -> tuple[Core, Planner]:
        core = Core(self._world)
        return core, Planner(core.compiled)

    def _named(self, named: Named, facts: Facts) -> list[Help]:
        if named.how == "doing":
            return []
        said = named.words
        for size in range(min(len(said), _NAME_WORDS), 0, -1):
            meaning = self._things.ground(" ".join(said[:size]), Scope(facts, guess=False))
            known = self._things.is_name(said[:size]) or NEEDS["described"].fullmatch(" ".join(said[:size]))
            if (
                known
                and meaning.status in ("found", "several")
                and NEEDS["after_name"].match(" ".join(said[size:]))
            ):
                things = [each for each in self._nearest(meaning.entities, facts) if self._is_object(each)]
                return [each for thing in things for each in self._ways(named, thing)]
        return []

    def _ways(self, named: Named, thing: str) -> list[Help]:
        if named.how in _STATES:
            return [Help(named.how, thing)]
        if named.how == "missing":
            return [Help(BRING, thing)]
        asked = {"open": "open", "closed": "close", "shut": "close", "on": "on", "off": "off"}.get(
            named.words[-1]
        )
        return [Help(asked, thing)] if asked else [self._put_to_use(thing)]

    def _put_to_use(self, thing: str) -> Help:
        fixed = not self.step(Help(BRING, thing)) and self.step(Help("on", thing))
        return Help("on" if fixed else BRING, thing)

    def _is_object(self, entity: str) -> bool:
        return entity in self._world.things and {"person", "room"}.isdisjoint(self._world.kinds(entity))

    def _serving(self, purpose: Purpose, text: str, facts: Facts) -> list[Help]:
        """A device in another room is no help, unless that room or the device is what was spoken of."""
        names, said = self._things.names, words(text)
        spoken_of = {
            each for at in range(len(said)) for size in (1, 2) for each in meant(names, said[at : at + size])
        }
        rooms = [each for each in (*spoken_of, *facts.places(USER)) if "room" in self._world.kinds(each)]
        helps = self._declared(purpose, facts)
        for action, kind in purpose.helps:
            found = names.sorted_under(sense(words(kind)))
            if kind in _EXACTLY:
                found = [match.entity for match in names.matches(words(kind)) if match.rank[2]]
            for thing in self._nearest(filter(self._is_object, found), facts):
                around = [each for each in facts.places(thing) if "room" in self._world.kinds(each)]
                if action == BRING or thing in spoken_of or not (rooms and around) or rooms[0] in around:
                    helps.append(Help(action, thing))
        return sorted(
            dict.fromkeys(helps), key=lambda each: each.action == BRING or each.thing not in spoken_of
        )

    def _declared(self, purpose: Purpose, facts: Facts) -> list[Help]:
        """The things whose own `uses` are nearer to this purpose than to any other."""
        if not self._uses:
            return []
        cosines = self._purpose_cosines
        own = (cosines.argmax(axis=0) == PURPOSES.index(purpose)) & (cosines.max(axis=0) >= _SAME_USE)
        things = [thing for (thing, _), fits in zip(self._uses, own, strict=True) if fits]
        return [self._put_to_use(thing) for thing in self._nearest(things, facts)]

    @cached_property
    def _purpose_cosines(self) -> Vectors:
        """Of each purpose with each use."""
        served = iter(
            self._embedder.kept_vectors([use for each in PURPOSES for use in each.served_by])
            @ self._use_vectors.T
        )
        return np.array([np.max([next(served) for _ in each.served_by], axis=0) for each in PURPOSES])

    def _by_use(self, parts: Sequence[str], facts: Facts) -> list[Help]:
        """The things whose own `uses` are what the talk is about, whether or not that is a known purpose."""
        things = []
        for part in parts if self._uses else ():
            if is_own(part) and NEEDS["lacking"].search(part) and not NEEDS["denied"].search(part):
                cosines = self._use_vectors @ self._embedder.vector(part)
                least = max(_NEAR_USE, cosines.max()) if self._purposes.neediness(part) > _IDLE else 1
                things += [
                    thing for (thing, _), cosine in zip(self._uses, cosines, strict=True) if cosine >= least
                ]
        return [self._put_to_use(thing) for thing in self._nearest(things, facts)]

    @staticmethod
    def _nearest(things: Iterable[str], facts: Facts) -> list[str]:
        return sorted(dict.fromkeys(things), key=lambda each: distance_m(facts, each, USER))
