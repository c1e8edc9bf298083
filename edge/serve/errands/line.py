"""What someone said to the courier, and what it leads to."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from edge.serve.errands import english
from edge.serve.errands.meanings import Meaning
from edge.serve.errands.mentions import Token, tags
from edge.world.schema import Step


class Line(NamedTuple):
    """`at_s` is when its sender began it."""

    sender: str
    text: str
    at_s: float
    tokens: Sequence[Token]
    meaning: Meaning

    def named(self, tag: str) -> list[str]:
        """The people, things or places in it."""
        return list(dict.fromkeys(token.value for token in self.tokens if token.tag == tag))

    def has(self, text: str) -> bool:
        """Whether one of the language's patterns is in it."""
        return bool(english.pattern(text).search(tags(self.tokens)))


class Response(NamedTuple):
    """Nothing has changed until `act` is called."""

    text: str = ""
    kind: Literal["ack", "ask", "refuse", "answer"] = "answer"
    act: Callable[[], object] = lambda: None
    steps: tuple[Step, ...] = ()
