"""What a visitor has seen and been told."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from edge.serve.guide.library import Subject
from edge.serve.guide.notes import Note

_FULL_NAME = re.compile(r"(?!The |An? )[A-Z]\w+(?: [A-Z]\w+)+")


@dataclass
class Visit:
    """Shared by tours and answers, so that "it" may be the landmark at hand, and nothing is told twice."""

    seen: list[str] = field(default_factory=list)
    told: set[Note] = field(default_factory=set)
    subject: Subject = field(default_factory=Subject)

    def untold(self, notes: Sequence[Note], count: int) -> list[Note]:
        """The first few that are news."""
        return [note for note in notes if note not in self.told][:count]

    def tell(self, notes: Sequence[Note], name: str = "") -> None:
        """Records what was quoted, and the name of what it was about."""
        self.told.update(notes)
        if notes:
            people = _FULL_NAME.findall(notes[-1].text)
            self.subject = Subject(notes[-1].headings, name, "".join(people[-1:]))

    def end(self) -> None:
        """The next visitor has seen nothing."""
        self.seen, self.told, self.subject = [], set(), Subject()
