"""Text as the runtime reads it."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from edge.language.lexicon import PLURALS, WORDS

_WORD = re.compile(r"(?<!\w)-?\d*\.\d+|(?<!\w)-\d+|\d+/\d+|\w+(?:'\w+)*|[%°]")


def words(text: str) -> list[str]:
    """Lower-case words and numbers, so that capitals and punctuation never change a meaning."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("\u2019", "'").replace("_", " ")
    text = re.sub(r" (?='(?:m|s|d|ll|re|ve)\b|n't\b)|(?<=\d),(?=\d{3}\b)", "", text)
    return _WORD.findall(text)


def plain(text: str) -> str:
    """`words`, joined."""
    return " ".join(words(text))


@lru_cache(4096)
def singular(word: str) -> str:
    """By its ending alone, which is enough since names get the same treatment."""
    ending = next((each for each in PLURALS if word.endswith(each)), "")
    if not ending or len(word) <= 3 or word in WORDS["no_singular"]:
        return word
    return word.removesuffix(ending) + PLURALS[ending]


def stem(word: str) -> str:
    """The same for "raise", "raises" and "raising". It need not be a word."""
    return re.sub(r"(?<=\w\w)(\w)\1?(ing|ed|e)?$", r"\1", singular(word))


def find(phrase: str, said: Sequence[str]) -> list[int]:
    """Each place where a phrase starts among some words."""
    part = phrase.split()
    return [at for at in range(len(said)) if part and list(said[at : at + len(part)]) == part]


def printable(text: str) -> str:
    """With a space for each character that could steer a terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
