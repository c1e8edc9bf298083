"""Finds the entities that a noun and the words before it can name."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from jellyfish import metaphone
from rapidfuzz import process
from rapidfuzz.distance import OSA
from text_to_num import alpha2digit

from edge.language.lexicon import ATTRIBUTES, CODE, PLURALS, SYNONYMS, WORDS
from edge.language.words import words
from edge.world.schema import World

_SYNONYMS = {word.replace(" ", ""): first.replace(" ", "") for word, first in SYNONYMS.items()}
_DESCRIBING = WORDS["qualities"].union(*ATTRIBUTES)
# In shorter words one letter makes another word too often: pan, pen, pin.
_SURE_LETTERS = 5


class Match(NamedTuple):
    """An entity that words can mean."""

    entity: str
    rank: tuple[int, bool, bool]
    """Words that the world bears out; whether they are a whole name; and that name literally."""
    plural: bool
    unexplained: tuple[str, ...]
    """Words before the noun that the world says nothing about."""


@lru_cache(4096)
def singular(word: str) -> str:
    """By its ending alone, which is enough since names get the same treatment."""
    ending = next((each for each in PLURALS if word.endswith(each)), "")
    if not ending or len(word) <= 3 or word in WORDS["no_singular"]:
        return word
    return word.removesuffix(ending) + PLURALS[ending]


def forms(said: Sequence[str]) -> list[str]:
    """Words as they are compared: counts as digits, and "big" as "large"."""
    digits = [alpha2digit(word, CODE, 0) if word not in _DESCRIBING else word for word in said]
    return [SYNONYMS[word] if SYNONYMS.get(word) in _DESCRIBING else word for word in digits]


class Names:
    """An index of every name and the tail of every name, so that a look-up does not grow with the world."""

    def __init__(self, world: World, is_word: Callable[[str], bool]) -> None:
        self._is_word = is_word
        self._remembered = lru_cache(16)(self._matches)  # One phrase is looked up several times.
        self._tails: dict[str, list[tuple[str, Sequence[str], str]]] = defaultdict(list)
        self._traits: dict[str, set[str]] = {}
        for entity, thing in world.entities.items():
            names = [forms(words(name)) for name in world.names(entity)]
            looks = forms(words(" ".join(thing.looks)))
            self._traits[entity] = {singular(word) for name in (*names, looks) for word in name}
            for front, tail in (split for name in names for split in _splits(name)):
                self._tails[_meaning(tail)].append((entity, front, "".join(tail)))
            for kind in world.kinds(entity):
                self._tails[_meaning(words(kind))].append((entity, (), ""))
        self._spellings = sorted({s for each in self._tails.values() for _, _, s in each if s.isalpha()})
        self._sounds: dict[str, list[str]] = defaultdict(list)
        for spelling in self._spellings:
            self._sounds[metaphone(spelling)].append(spelling)

    def matches(self, said: Sequence[str]) -> list[Match]:
        """Entities for the longest tail of the words that names any."""
        return self._remembered(tuple(said))

    def _matches(self, said: Sequence[str]) -> list[Match]:
        for cut in range(len(said)):
            spelt, found = "".join(said[cut:]), []
            for entity, front, spelling in self._tails.get(_meaning(said[cut:]), ()):
                unexplained = self.unexplained(entity, said[:cut])
                if unexplained is None or (_nouns(unexplained) and _nouns(front)):
                    continue  # A wine bottle is not the water bottle.
                whole = bool(spelling) and not front
                rank = (len(said) - len(unexplained), whole, singular(spelt) == singular(spelling))
                found.append(Match(entity, rank, singular(spelt) != spelt != spelling, unexplained))
            if found:
                return found
        return []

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


def _meaning(tail: Sequence[str]) -> str:
    """Spaces are dropped, since a transcript may have "book shelf" for "bookshelf"."""
    spelt = "".join(tail)
    return _SYNONYMS.get(spelt) or _SYNONYMS.get(singular(spelt), singular(spelt))


def _splits(name: Sequence[str]) -> Iterator[tuple[Sequence[str], Sequence[str]]]:
    """Each part of a name that can stand for it, after the words that this leaves out."""
    yield from ((name[:cut], name[cut:]) for cut in range(len(name)) if not cut or name[cut].isalpha())
    if len(name) > 1 and (name[-1] in WORDS["portions"] or not name[-1].isalpha()):
        yield name[-1:], name[:-1]  # "The milk" for a milk carton, and "the table" for table 2.
    if len(name) > 2 and name[1] in WORDS["of"]:
        yield name[2:], name[:1]


def _nouns(said: Sequence[str]) -> bool:
    return not _DESCRIBING.issuperset(said)
