"""A noun phrase in its parts, by its words alone."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from edge.ground.names import forms
from edge.language.lexicon import WORDS
from edge.language.words import singular

_LEADING = WORDS["determiners"] | WORDS["all"] | WORDS["any"] | WORDS["of"] | WORDS["fillers"]
_GENERIC = WORDS["one"] | WORDS["it"] | WORDS["all"] | WORDS["of"] | WORDS["everything"]


class Phrase(NamedTuple):
    """Such as: all three of the / nearest / red cups / on the shelf."""

    leading: list[str]
    nearest: bool
    head: list[str]
    relation: list[str]
    other: bool

    @classmethod
    def of(cls, said: Sequence[str], is_name: Callable[[Sequence[str]], bool]) -> "Phrase":
        """A name is never cut, even if it holds a word such as "of"."""
        leading, rest = split_leading(said)
        joints = (at for at in range(1, len(rest)) if _opens_relation(rest[at - 1], rest[at]))
        size = len(rest) if is_name(rest) else next(joints, len(rest))
        nearest, other = (
            bool(WORDS[key].intersection(leading + rest[:size])) for key in ("nearest", "other")
        )
        head = [
            word for word in rest[:size] if word not in WORDS["nearest"] | WORDS["other"] | WORDS["fillers"]
        ]
        return cls(leading, nearest, head, rest[size:], other)

    @property
    def number(self) -> int | None:
        """The number before the head."""
        return next((int(word) for word in forms(self.leading) if word.isdecimal()), None)

    def says(self, key: str) -> bool:
        """Whether a word of one of the language's lists leads it."""
        return not WORDS[key].isdisjoint(self.leading)


def split_leading(said: Sequence[str]) -> tuple[list[str], list[str]]:
    """Parts "all three of the" from what follows it."""
    size = 0
    while size < len(said) and (
        said[size] in _LEADING or (forms([said[size]])[0].isdecimal() and size + 1 < len(said))
    ):
        if said[size] in WORDS["one"] and WORDS["relations"].intersection(said[size + 1 : size + 2]):
            break
        size += 1
    return list(said[:size]), list(said[size:])


def means_everything(said: Sequence[str]) -> bool:
    """As "all four", "them all" and "all the objects" do."""
    rest = split_leading(said)[1]
    generic = all(word in _GENERIC or form.isdecimal() for word, form in zip(rest, forms(rest), strict=True))
    return generic and not (WORDS["all"] | WORDS["everything"]).isdisjoint(said)


def rewordings(said: list[str]) -> list[list[str]]:
    """Other ways to name the same thing."""
    if len(said) > 2 and said[-2] in WORDS["roughly"]:  # "Table number two".
        return [[*said[:-2], said[-1]]]
    if joint := next((at for at, word in enumerate(said) if word in WORDS["of"]), 0):
        front, back = said[:joint], split_leading(said[joint + 1 :])[1]
        return [[*front[:-1], *back], [*back, *front]] if singular(front[-1]) in WORDS["portions"] else [back]
    return [said[:-1]] if len(said) > 1 and singular(said[-1]) in WORDS["portions"] else []


def _opens_relation(before: str, word: str) -> bool:
    """ "The door of the shed" is a door, but "a jar of honey" is honey and "the top of the desk" the desk."""
    if word in WORDS["of"]:
        return singular(before) not in WORDS["portions"] and before not in WORDS["sides"]
    return word in WORDS["relations"] or word in WORDS["excluding"]
