"""A phrase to one entity, several, or none."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from itertools import takewhile

from msgspec.structs import replace

from edge.ground.embedder import Embedder
from edge.ground.guesses import Guesses
from edge.ground.meaning import Meaning, Scope
from edge.ground.names import Match, Names, forms
from edge.ground.phrase import Phrase, means_everything, rewordings, split_leading
from edge.language.knowledge import kinds_of, sense
from edge.language.lexicon import WORDS
from edge.language.words import singular
from edge.world.facts import distance_m
from edge.world.schema import USER, World

# "The cup near the sink" picks one only if the next is this many times farther away.
_CLEARLY_NEARER = 1.5
_EQUAL = (0, False, False)
_PERSON = "person"


class Things:
    """Grounds phrases in one world."""

    def __init__(self, world: World, embedder: Embedder) -> None:
        self._world = world
        self.names = Names(world, embedder.is_word)
        self._guesses = Guesses(world, self.names, embedder)

    def ground(self, phrase: str, scope: Scope) -> Meaning:
        """What a phrase means. Something absent never becomes something present."""
        if phrase in WORDS["speaker"]:
            return self._fitting([USER], scope)
        if phrase in WORDS["them"] and len(scope.them) > 1:
            return self._fitting(scope.them, scope)
        if phrase in WORDS["it"] or phrase in WORDS["there"]:
            meant = self._it(scope) if phrase in WORDS["it"] else scope.there
            return self._fitting([meant], scope) if meant else Meaning("unsaid")
        said = self.names.with_codes(phrase.split())
        joint = next((at for at, word in enumerate(said) if word in WORDS["and"]), 0)
        opened = (WORDS["relations"] | WORDS["excluding"] | WORDS["indefinite"]).intersection(said[:joint])
        if joint and not self.is_name(said) and not opened:
            parts = [self.ground(" ".join(part), scope) for part in (said[:joint], said[joint + 1 :])]
            failed = next((part for part in parts if part.status != "found"), None)
            if failed:  # An answer would replace the whole phrase, so there is nothing to ask.
                return failed if failed.status == "unfit" else Meaning("absent")
            return Meaning("found", tuple(dict.fromkeys(parts[0].entities + parts[1].entities)))
        meaning = None if WORDS["indefinite"].intersection(said[:1]) else self._described(said, scope)
        return meaning or self._guessed(said, scope)

    def matching(self, phrase: str, like: str, scope: Scope) -> tuple[str, ...]:
        """For "the large one of its shape": those that fit, and share a noun or else a look with a thing."""
        said = split_leading([word for word in phrase.split() if word not in WORDS["matching"]])[1]
        head = takewhile(lambda word: word not in WORDS["relations"] | WORDS["of"], said)
        found = self._known([min(WORDS["all"]), *head], scope).entities
        if WORDS["colour"].intersection(said):
            looks = set(self._world.entity(like).looks)
            return tuple(each for each in found if each != like and looks & {*self._world.entity(each).looks})
        shapes = set(self.names.peers(like)) - {like}
        return tuple(each for each in found if each in shapes)

    def _known(self, said: Sequence[str], scope: Scope) -> Meaning:
        return self._described(said, scope) or Meaning("absent")

    def _guessed(self, said: Sequence[str], scope: Scope) -> Meaning:
        def fits(entity: str) -> bool:
            return self._world.fits(entity, scope.kind) and entity in (scope.among or (entity,))

        entities, sure = self._guesses.guess(said, fits) if scope.guess else ((), False)
        return Meaning("found", entities) if sure and len(entities) == 1 else Meaning.doubted(entities)

    def _items(self) -> tuple[str, ...]:
        return tuple(each for each in self._world.things if each != USER and self._world.fits(each, "item"))

    def _it(self, scope: Scope) -> str | None:
        """What was last spoken of. For an argument that takes what the robot holds, that comes first."""
        held = (name for name in self._world.things if scope.kind and scope.facts[name].at == scope.robot)
        return next((name for name in held if scope.robot and self._world.fits(name, scope.kind)), scope.it)

    def is_name(self, said: Sequence[str], whole: bool = False) -> bool:
        """Whether the world bears out every word. A `whole` name is one that the world itself gives."""
        matches = self.names.matches(forms(split_leading(said)[1]))
        return any(not match.unexplained and (match.rank[1] or not whole) for match in matches)

    def is_person(self, said: Sequence[str]) -> bool:
        """Whether the words are someone's whole name."""
        whole = (m.entity for m in self.names.matches(forms(said)) if m.rank[1] and not m.unexplained)
        return any(_PERSON in self._world.kinds(entity) for entity in whole)

    def _described(self, said: Sequence[str], scope: Scope) -> Meaning | None:
        """None if no name fits, so that a guess may be made."""
        if means_everything(said):
            everything = scope.among or self._items()
            agrees = all(int(word) == len(everything) for word in forms(said) if word.isdecimal())
            return Meaning("found", everything) if everything and agrees else Meaning("unsaid")
        if not split_leading(said)[1]:
            return Meaning("unsaid")
        phrase = Phrase.of(said, self.is_name)
        scope = self._narrowed(phrase, scope)
        matches, sure = self._named(phrase.head, scope)
        if not matches:
            return self._part(phrase, scope) or (None if sure else Meaning("absent"))
        relation = phrase.relation
        if cut := next((at + 1 for at, word in enumerate(relation) if word in WORDS["excluding"]), 0):
            left_out = self._left_out(relation[cut:], matches, scope)
            matches = [match for match in matches if match.entity not in left_out]
            sure &= bool(left_out) and WORDS["relations"].isdisjoint(relation[2 : cut - 1])
            relation = []
        best = self._best(
            [m for m in matches if not (phrase.other and m.entity == scope.it)], relation, scope
        )
        meaning = self._fitting(self._related([match.entity for match in best], relation, scope), scope)
        if meaning.status != "found":
            return meaning
        if inner := self._within(meaning.entities[0], relation, scope):
            return inner
        front = best[0].unexplained
        run_together = WORDS["definite"].intersection(front) or (
            front[1:] and self.is_name(front[:1], whole=True)
        )
        if run_together or not sure:
            return Meaning.doubted(meaning.entities)
        return self._counted(meaning.entities, phrase, best[0].plural, scope)

    def _narrowed(self, phrase: Phrase, scope: Scope) -> Scope:
        """ "The red one" is among the like of what was last spoken of, and "the red ones" among all items."""
        if scope.among or WORDS["one"].isdisjoint(phrase.head[-1:]) or self.is_name(phrase.head):
            return scope
        plural = singular(phrase.head[-1]) != phrase.head[-1] or phrase.says("all")
        return replace(
            scope, among=tuple(self.names.peers(scope.it)) if scope.it and not plural else self._items()
        )

    def _part(self, phrase: Phrase, scope: Scope) -> Meaning | None:
        """To go to the lid of a thing is to go to the thing, but to pick it up is not."""
        if WORDS["of"].isdisjoint(phrase.relation[:1]):
            return None
        whole = self._known(phrase.relation[1:], scope)
        if not any(self.names.has_part(each, "".join(phrase.head[-1:])) for each in whole.entities[:1]):
            return None
        return whole if scope.kind is None or whole.status != "found" else Meaning.doubted(whole.entities)

    def _best(self, matches: Sequence[Match], relation: Sequence[str], scope: Scope) -> list[Match]:
        landmarks = cache(lambda *words: frozenset(self._landmarks(words, scope)))
        matches = [match for match in matches if self._placed(match, relation, scope, landmarks)]
        fit = [match for match in matches if self._world.fits(match.entity, scope.kind)] or matches
        top = max((match.rank for match in fit), default=None)
        return [match for match in fit if match.rank == top]

    def _within(self, room: str, relation: Sequence[str], scope: Scope) -> Meaning | None:
        """ "Into the shed to the bench" ends at the bench."""
        if "room" not in self._world.kinds(room) or WORDS["heading"].isdisjoint(relation[:1]):
            return None
        inner = self._known(relation[1:], scope)
        return (
            inner
            if inner.entities and all(room in scope.facts.places(each) for each in inner.entities)
            else None
        )

    def _counted(self, entities: tuple[str, ...], phrase: Phrase, plural: bool, scope: Scope) -> Meaning:
        count, whichever = phrase.number, phrase.says("any")
        if count is not None and count > len(entities):
            return Meaning("absent")
        if len(entities) == (count or 1) or (not (count or whichever) and (plural or phrase.says("all"))):
            return Meaning("found", entities)
        same = set.intersection(*(set(self._world.names(entity)) for entity in entities))
        if phrase.nearest or (same and (count or whichever)):
            ordered = sorted(entities, key=lambda entity: distance_m(scope.facts, entity, scope.robot))
            if not phrase.nearest:
                return Meaning("found", tuple(ordered[: (count or 1) * scope.takers]))
            if math.isfinite(distance_m(scope.facts, ordered[0], scope.robot)):
                return Meaning("found", tuple(ordered[: count or 1]))
        return Meaning("several", entities)

    def _named(self, head: list[str], scope: Scope) -> tuple[list[Match], bool]:
        """The entities that the head of a phrase names, and whether that is sure."""

        def look_up(said: Sequence[str]) -> list[Match]:
            return [m for m in self.names.matches(said) if not scope.among or m.entity in scope.among]

        said = forms(head)
        wordings = [said] * (self.is_name(said) or WORDS["of"].isdisjoint(said)) + rewordings(said)
        if readings := [each for each in map(look_up, wordings) if each]:
            first, *others = ({match.entity for match in each} for each in readings)
            if any(first.isdisjoint(each) for each in others) and not self.is_name(said):
                both = readings[0] + readings[1]  # "A glass of water", with a glass here and water there.
                return [match._replace(rank=_EQUAL) for match in both], False
            return readings[0], True
        traits = forms([word for word in head if word not in WORDS["one"]])
        if scope.among and (traits != said or len(head) == 1):  # "The red one", or just "red".
            fitting = (each for each in scope.among if self.names.unexplained(each, traits) == ())
            return [
                Match(each, _EQUAL, bool(head) and singular(head[-1]) != head[-1], ()) for each in fitting
            ], True
        if found := self._more_widely(said, look_up, scope):
            return found, True
        for respelt, sure in self.names.respellings(said):
            if found := look_up(respelt):
                return found, sure
        return [], not any(map(str.isdecimal, said))  # A number or a code is never guessed at.

    def _more_widely(
        self, said: list[str], look_up: Callable[[Sequence[str]], list[Match]], scope: Scope
    ) -> list[Match]:
        """The bag for "the handbag", a person for "the woman", and the desk for "the desk top"."""
        if not said:
            return []
        for kind in sorted(kinds_of(sense(said[-1:]))):
            if kind == _PERSON or said[-1].endswith(kind):
                found = [m for m in look_up([*said[:-1], kind]) if m.entity != USER]
                own = [m for m in found if m.rank[1] or _PERSON in self._world.kinds(m.entity)]
                if own:
                    return own
        for cut in (
            range(len(said) - 1, 0, -1) if scope.kind is None and said[-1] not in WORDS["like_and"] else ()
        ):
            if found := [
                m for m in look_up(said[:cut]) if all(self.names.has_part(m.entity, w) for w in said[cut:])
            ]:
                return found
        return []

    def _left_out(self, said: Sequence[str], matches: Sequence[Match], scope: Scope) -> tuple[str, ...]:
        """Which of the matches the words after "except" name."""
        words = [word for word in said if word not in WORDS["excluding"] | WORDS["excluded_by"]]
        among = tuple(match.entity for match in matches)
        phrases = " ".join(words).split(f" {min(WORDS['and'])} ")
        meanings = [self._known(each.split(), replace(scope, among=among, it=None)) for each in phrases]
        sure = all(meaning.status in ("found", "several") for meaning in meanings)
        return tuple(entity for meaning in meanings for entity in meaning.entities) if sure else ()

    def _fitting(self, entities: Sequence[str], scope: Scope) -> Meaning:
        if not entities:
            return Meaning("absent")
        fits = self._world.fits(entities[0], scope.kind)
        return Meaning("found" if fits else "unfit", tuple(dict.fromkeys(entities)))

    def _landmarks(self, said: Sequence[str], scope: Scope) -> tuple[str, ...]:
        start = next(
            (at for at, word in enumerate(said) if word not in WORDS["relations"] | WORDS["link"]), len(said)
        )
        meaning = self.ground(" ".join(said[start:]), replace(scope, kind=None, among=(), guess=False))
        return meaning.entities if meaning.status in ("found", "several") else ()

    def _placed(
        self, match: Match, relation: Sequence[str], scope: Scope, landmarks: Callable[..., frozenset[str]]
    ) -> bool:
        """False if "in the kitchen", or "the kitchen lamp", is known to be untrue of it."""
        places = set(scope.facts.places(match.entity))
        if not places:
            return True
        for word in match.unexplained:
            rooms = [each for each in landmarks(word) if "room" in self._world.kinds(each)]
            if rooms and places.isdisjoint(rooms):
                return False
        inside = next((word for word in relation if word not in WORDS["link"]), "") in WORDS["inside"]
        holders = (
            landmarks(*relation)
            if inside and (WORDS["sides"] | WORDS["lateral"]).isdisjoint(relation[:3])
            else None
        )
        return not holders or not places.isdisjoint(holders)

    def _related(self, entities: list[str], relation: Sequence[str], scope: Scope) -> list[str]:
        """Narrows several entities to those at a landmark, or to the one clearly nearest to it."""
        entities = list(dict.fromkeys(entities))
        landmarks = self._landmarks(relation, scope) if len(entities) > 1 and relation else ()
        holders = set(landmarks)
        if at := [each for each in entities if not holders.isdisjoint(scope.facts.places(each))]:
            return at
        if len(landmarks) != 1 or not WORDS["directions"].isdisjoint(relation):
            return entities
        (near_m, nearest), (next_m, _), *_ = sorted(
            (distance_m(scope.facts, e, landmarks[0]), e) for e in entities
        )
        return [nearest] if near_m * _CLEARLY_NEARER < next_m < math.inf else entities
