"""Forms of sentences, as regular expressions over `plain` text."""

import re
from functools import cache

from edge.language.lexicon import entries, read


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


GUIDE, NEEDS = Patterns("english_guide.yaml"), Patterns("english_needs.yaml")
