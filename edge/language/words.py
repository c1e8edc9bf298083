"""Text as the runtime reads it."""

import re
import unicodedata

_WORD = re.compile(r"(?<!\w)-?\d*\.\d+|(?<!\w)-\d+|\d+/\d+|\w+(?:'\w+)*|[%°]")


def words(text: str) -> list[str]:
    """Lower-case words and numbers, so that capitals and punctuation never change a meaning."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("\u2019", "'").replace("_", " ")
    text = re.sub(r" (?='(?:m|s|d|ll|re|ve)\b|n't\b)|(?<=\d),(?=\d{3}\b)", "", text)
    return _WORD.findall(text)


def plain(text: str) -> str:
    """`words`, joined."""
    return " ".join(words(text))
