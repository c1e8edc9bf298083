"""Forms of sentences, as regular expressions over `plain` text."""

import re
from functools import cache

from edge.language.lexicon import WORDS, entries, read
from edge.language.words import singular, words


class Patterns:
    """The `patterns` of one of the language's files. In each, `<name>` stands for another."""

    def __init__(self, file: str) -> None:
        self.data = read(file)
        self.compiled = cache(lambda text: re.compile(rf"(?<![\w']){self._expanded(text)}(?![\w'])"))

    def __getitem__(self, name: str) -> re.Pattern[str]:
        """It matches whole words only."""
        return self.compiled(f"<{name}>")

    def words(self, name: str) -> frozenset[str]:
        """One of the file's `words`."""
        return frozenset(entries(self.data["words"][name]))

    def phrase(self, key: str, **slots: object) -> str:
        """One of the file's `phrases`."""
        return str(self.data["phrases"][key].format(**slots))

    def _expanded(self, text: str) -> str:
        """Commas part alternatives. The space after one may be in the text, as in `where('s, is)`."""
        inner = re.sub(r"(?<!\?P)<(\w+)>", lambda name: self._expanded(self.data["patterns"][name[1]]), text)
        return "(?:" + re.sub(r"\((?!\?)", "(?:", inner).replace(", ", "| ?") + ")"


GUIDE, NEEDS, TALK = (Patterns(f"english_{each}.yaml") for each in ("guide", "needs", "talk"))


def is_plural(name: str) -> bool:
    """By its last word."""
    return any(singular(noun) != noun or noun in WORDS["no_singular"] for noun in words(name)[-1:])


def stated(thing: str, state: str) -> str:
    """`the keys are on the desk`."""
    return NEEDS.phrase("are" if is_plural(thing) else "is", thing=thing, state=state)
