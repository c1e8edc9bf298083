"""The words that say what a text is about, in the form that they are compared in."""

from functools import lru_cache

from edge.language.knowledge import sense
from edge.language.lexicon import entries
from edge.language.patterns import GUIDE
from edge.language.words import singular, stem, words

_EMPTY = GUIDE.words("empty")


def content(text: str) -> list[str]:
    """Its words, less those that any sentence may hold."""
    return list(dict.fromkeys(word.removesuffix("'s") for word in words(text) if word not in _EMPTY))


def terms(text: str) -> frozenset[str]:
    """The `term` of each word of its `content`."""
    return frozenset(map(term, content(text)))


@lru_cache(8192)
def term(word: str) -> str:
    """The same for all forms of a word, and all names of a thing."""
    return stem(sense([singular(word)]))


_GROUPS = [frozenset(map(term, entries(group))) for group in GUIDE.data["alike"]]


def alike(word: str) -> frozenset[str]:
    """The terms that may stand in its place."""
    return frozenset().union(*(group for group in _GROUPS if term(word) in group))
