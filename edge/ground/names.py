"""Finds the entities that a noun and the words before it can name."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from jellyfish import metaphone
from rapidfuzz import process
from rapidfuzz.distance import OSA
from text_to_num import alpha2digit

from edge.language.knowledge import PARTS, is_known, kinds_of, sense
from edge.language.lexicon import ATTRIBUTES, CODE, SYNONYMS, WORDS
from edge.language.words import singular, words
from edge.world.schema import SPOT, USER, World

_DESCRIBING = WORDS["qualities"].union(*ATTRIBUTES)
# In shorter words one letter makes another word too often: pan, pen, pin.
_SURE_LETTERS = 5
_CODE = re.compile(r"[a-z]\d+")
_PADDING = re.compile(r"^([a-z]?)0+(?=\d+$)")


class Match(NamedTuple):
    """An entity that words can mean."""

    entity: str
    rank: tuple[int, bool, bool]
    """Words that the world bears out; whether they are a whole name; and that name literally."""
    plural: bool
    unexplained: tuple[str, ...]
    """Words before the noun that the world says nothing about."""


def forms(said: Sequence[str]) -> list[str]:
    """Words as they are compared: counts as digits, "B02" as "B2", and "big" as "large"."""
    digits = [alpha2digit(word, CODE, 0) if word not in _DESCRIBING else word for word in said]
    return [SYNONYMS.get(word) or _PADDING.sub(r"\1", word) for word in digits]


class Names:
    """An index of every name and the tail of every name, so that a look-up does not grow with the world."""

    def __init__(self, world: World, is_word: Callable[[str], bool]) -> None:
        self._is_word = is_word
        self._remembered = lru_cache(16)(self._matches)  # One phrase is looked up several times.
        self._tails: dict[str, list[tuple[str, Sequence[str], str]]] = defaultdict(list)
        self._traits: dict[str, set[str]] = {}
        self._senses: dict[str, set[str]] = {}
        self._members: dict[str, list[str]] = defaultdict(list)
        for entity, thing in world.entities.items():
            names = [forms(words(name)) for name in world.names(entity)]
            looks = forms(words(" ".join(thing.looks)))
            self._traits[entity] = {singular(word) for name in (*names, looks) for word in name}
            if SPOT in thing.kinds:  # Only pointing leads to one.
                self._senses[entity] = set()
                continue
            for front, tail in (split for name in names for split in _splits(name)):
                self._tails[sense(tail)].append((entity, front, "".join(tail)))
            for kind in world.kinds(entity):
                self._tails[sense(words(kind))].append((entity, (), ""))
            own = self._senses[entity] = {*map(_known_sense, names), *map(sense, map(words, thing.kinds))}
            for kind in frozenset().union(*map(kinds_of, own)) if entity != USER else ():
                self._members[kind].append(entity)
        self._spellings = sorted({s for each in self._tails.values() for _, _, s in each if s.isalpha()})
        self._sounds: dict[str, list[str]] = defaultdict(list)
        for spelling in self._spellings:
            self._sounds[metaphone(spelling)].append(spelling)

    def matches(self, said: Sequence[str]) -> list[Match]:
        """Entities for the longest tail of the words that names any."""
        return self._remembered(tuple(said))

    def with_codes(self, said: Sequence[str]) -> list[str]:
        """The words with "B two" as "b2", where something has that code. Its "A" is then no article."""
        joined: list[str] = []
        for word in said:
            code = forms([joined[-1] + forms([word])[0]])[0] if joined and len(joined[-1]) == 1 else ""
            is_code = _CODE.fullmatch(code) and code in self._tails
            joined[len(joined) - bool(is_code) :] = [code if is_code else word]
        return joined

    def sorted_under(self, kind: str) -> list[str]:
        """The entities that have a name of this `sense`, or that fall under it as a kind."""
        named = (entity for entity, _, _ in self._tails.get(kind, ()))
        return list(dict.fromkeys([*named, *self._members.get(kind, ())]))

    def peers(self, entity: str) -> list[str]:
        """The entities that one noun names together with this one, such as all the keys."""
        nouns = (each for each in self._tails.values() if any(e == entity and s for e, _, s in each))
        return list(dict.fromkeys(other for each in nouns for other, _, _ in each))

    def has_part(self, entity: str, part: str) -> bool:
        """Whether such a thing usually has that part, as a kettle has a lid."""
        wholes = self._senses[entity].union(*map(kinds_of, self._senses[entity]))
        return part in WORDS["sides"] or any(sense([part]) in PARTS.get(whole, ()) for whole in wholes)

    def _matches(self, said: Sequence[str]) -> list[Match]:
        for cut in range(len(said)):
            spelt, found = "".join(said[cut:]), []
            for entity, front, spelling in self._tails.get(sense(said[cut:]), ()):
                unexplained = self.unexplained(entity, said[:cut])
                if unexplained is None or (_nouns(unexplained) and _nouns(front)):
                    continue  # A wine bottle is not the water bottle.
                whole = bool(spelling) and not front
                rank = (len(said) - len(unexplained), whole, singular(spelt) == singular(spelling))
                found.append(Match(entity, rank, singular(spelt) != spelt != spelling, unexplained))
            # A cola is a soda as much as an orange soda is. But a desk is no rival to a coffee table.
            if not found or not (sense(said[cut:]) in PARTS or any(match.rank[1] for match in found)):
                found = self._with_members(found, said[:cut], said[cut:])
            if found:
                return found
        return []

    def _with_members(self, named: list[Match], front: Sequence[str], kind: Sequence[str]) -> list[Match]:
        found, plural = {match.entity: match for match in named}, singular(kind[-1]) != kind[-1]
        members = [entity for entity in self._members.get(sense(kind), ()) if entity not in found]
        for entity in members:
            left = self.unexplained(entity, front)
            if left is not None and not is_known(sense([*left[-1:], *kind]) if left else ""):
                found[entity] = Match(
                    entity, (len(front) + len(kind) - len(left), False, False), plural, left
                )
        if len(found) == len({match.entity for match in named}):
            return named
        return [match._replace(rank=(match.rank[0], False, False)) for match in found.values()]

    def unexplained(self, entity: str, said: Sequence[str]) -> tuple[str, ...] | None:
        """The describing words that the world does not record. None if it contradicts one."""
        if not said:
            return ()
        traits = self._traits[entity]
        left = tuple(word for word in said if singular(word) not in traits)
        if any(character.isdigit() for character in "".join(left)):
            return None
        return None if any(group & traits and group.intersection(left) for group in ATTRIBUTES) else left

    def respellings(self, said: Sequence[str]) -> Iterator[tuple[list[str], bool]]:
        """The words with their tail changed to a name that sounds alike, and whether that is sure."""
        for cut in range(max(len(said) - 2, 0), len(said)):
            spelt = "".join(said[cut:])
            if len(spelt) < 3 or not spelt.isalpha():  # Numbers and codes never match by sound.
                continue
            close = process.extract(spelt, self._spellings, scorer=OSA.distance, score_cutoff=1)
            spelt_alike = {spelling for spelling, _, _ in close}
            sound_alike = {s for s in self._sounds.get(metaphone(spelt), ()) if OSA.distance(s, spelt) <= 3}
            slip = len(spelt) >= _SURE_LETTERS and not self._is_word(singular(spelt))
            for spelling in sorted(
                sound_alike | spelt_alike, key=lambda each: (OSA.distance(each, spelt), each)
            ):
                yield [*said[:cut], spelling], slip and {spelling} == sound_alike & spelt_alike


def _known_sense(name: Sequence[str]) -> str:
    """That of the longest tail of a name that anything is known of."""
    senses = [sense(tail) for _, tail in _splits(name)]
    return next(filter(is_known, senses), senses[0])


def _splits(name: Sequence[str]) -> Iterator[tuple[Sequence[str], Sequence[str]]]:
    """Each part of a name that can stand for it, after the words that this leaves out."""
    yield (), name
    if joint := next((at for at, word in enumerate(name[:-1]) if at and word in WORDS["trailing"]), 0):
        yield from (((*front, *name[joint:]), tail) for front, tail in _splits(name[:joint]))
        return  # A mug with a handle is a mug, and no handle.
    cuts = (cut for cut in range(1, len(name)) if name[cut].isalpha() or _CODE.fullmatch(name[cut]))
    yield from ((name[:cut], name[cut:]) for cut in cuts)
    if len(name) > 1 and (name[-1] in WORDS["portions"] or not name[-1].isalpha()):
        yield name[-1:], name[:-1]  # "The milk" for a milk carton, and "the table" for table 2.
    if len(name) > 2 and name[1] in WORDS["of"]:
        yield name[2:], name[:1]


def _nouns(said: Sequence[str]) -> bool:
    return not _DESCRIBING.issuperset(said)
