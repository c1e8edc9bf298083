"""Drops the talk that leads up to an order. The models were taught short turns, and misread a ramble."""

import re
from itertools import dropwhile, takewhile

from edge.language.lexicon import WORDS, entries, read
from edge.language.words import find, stem, words
from edge.world.schema import USER, World, spoken

_TALK = {name: set(entries(text)) for name, text in read("english_preamble.yaml").items()}
_CLAUSE_ENDS = re.compile(r"(?<=[,;.?!])\s")
_LEAST_WORDS = 12
"""Less talk than this is read well enough."""


class Preamble:
    """Keeps any clause that may matter. The checks on a reading still see every word."""

    def __init__(self, world: World) -> None:
        self._robots = {word for robot in world.robots for name in world.names(robot) for word in words(name)}
        self._skipped = _TALK["openers"] | WORDS["fillers"] | self._robots
        names = [name for thing in world.things if thing != USER for name in world.names(thing)]
        names += [
            each for skill in world.offered.values() for arg in skill.args.values() for each in arg.choices
        ]
        nouns = (word for name in names for word in re.findall(r"[^\W\d]+", name.casefold())[-1:])
        small = WORDS["relations"] | WORDS["determiners"] | WORDS["heading"]
        self._known = set(map(stem, {*nouns, *self._robots, *words(spoken(" ".join(world.offered)))} - small))

    def removed_from(self, text: str) -> list[str]:
        """The words that the model should read."""
        clauses = _CLAUSE_ENDS.split(text)
        said = [words(clause) for clause in clauses]
        idle, calls, named = list[int](), list[int](), False
        for at, clause in enumerate(takewhile(self._is_talk, said[:-1])):
            if self._skipped.issuperset(clause):
                calls.append(at)
            elif not self._known.isdisjoint(map(stem, clause)):
                named = True  # This may be an order, which a later "not" takes back.
            elif not named or WORDS["negations"].isdisjoint(clause):
                idle.append(at)
        if sum(len(said[at]) for at in idle) < _LEAST_WORDS or _governs(*clauses[idle[-1] :][:2]):
            return words(text)
        called = [at for at in calls if self._robots.intersection(said[at])]
        if not named and called and called[0] > idle[-1]:  # An opening "everyone" was only a greeting.
            idle += [at for at in calls if at < idle[-1]]
        return [word for at, clause in enumerate(said) if at not in idle for word in clause]

    def _is_talk(self, clause: list[str]) -> bool:
        """Whether it tells of something, or only calls a robot."""
        rest = list(dropwhile(self._skipped.__contains__, clause))
        tells = any(find(subject, rest[:3])[:1] == [0] for subject in _TALK["subjects"])
        return not rest or (tells and not any(find(each, clause) for each in _TALK["asking"]))


def _governs(clause: str, following: str) -> bool:
    """Whether it makes what follows a condition, a quotation or a ban."""
    free = clause.endswith((".", "?", "!")) or not _TALK["breaks"].isdisjoint(words(following)[:2])
    return not free and not (_TALK["governing"] | WORDS["negations"]).isdisjoint(words(clause))
