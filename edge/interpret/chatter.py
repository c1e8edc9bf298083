"""Drops the talk around an order. The models were taught short turns, and find false orders in a ramble."""

import re
from itertools import dropwhile

from edge.language.lexicon import WORDS, entries, read
from edge.language.words import find, stem, words
from edge.world.schema import USER, World, spoken

_TALK = {name: set(entries(text)) for name, text in read("english_chatter.yaml").items()}
_GOVERNING = _TALK["governing"] | WORDS["negations"]
_CLAUSE_ENDS = re.compile(r"(?<=[,;.?!])\s")
_FULL_STOPS = (".", "?", "!")
_LEAST_WORDS = 12
"""Less talk than this is read well enough."""


class Chatter:
    """Keeps any clause that may matter. The checks on a reading still see every word."""

    def __init__(self, world: World) -> None:
        self._robots = {word for robot in world.robots for name in world.names(robot) for word in words(name)}
        self._skipped = _TALK["openers"] | WORDS["fillers"] | self._robots
        names = [name for thing in world.things if thing != USER for name in world.names(thing)]
        args = (arg for skill in world.offered.values() for arg in skill.args.values())
        names += [choice for arg in args for choice in arg.choices]
        nouns = (word for name in names for word in re.findall(r"[^\W\d]+", name.casefold())[-1:])
        small = WORDS["relations"] | WORDS["determiners"] | WORDS["heading"]
        self._known = set(map(stem, {*nouns, *self._robots, *words(spoken(" ".join(world.offered)))} - small))
        looks = (look for each in world.entities.values() for look in each.looks)
        self._revising = _GOVERNING.union(_TALK["revising"], WORDS["correcting"], looks)

    def removed_from(self, text: str) -> list[str]:
        """The words that the model should read."""
        clauses = _CLAUSE_ENDS.split(text)
        said = [words(clause) for clause in clauses]
        calls = [at for at, clause in enumerate(said) if self._skipped.issuperset(clause)]
        idle = [at for at, clause in enumerate(said) if at not in calls and self._is_idle(clause)]
        first = min(set(range(len(said))) - {*calls, *idle}, default=len(said) - 1)
        dropped = [at for at in idle if at < first]
        if dropped and _governs(*clauses[dropped[-1] :][:2]):
            return words(text)
        for at in idle:
            # "The tall one" after a comma may be the rest of the order.
            apart = at - 1 in dropped or clauses[at - 1].endswith(_FULL_STOPS)
            goes_on = not apart and self._opening(said[at])[0] in WORDS["determiners"]
            if at > first and not goes_on and self._revising.isdisjoint(said[at]):
                dropped.append(at)
        if sum(len(said[at]) for at in dropped) < _LEAST_WORDS:
            return words(text)
        called = next((at for at in calls if self._robots.intersection(said[at])), None)
        if called is not None and dropped[0] < called < first:  # An opening "everyone" was only a greeting.
            dropped += [at for at in calls if at < dropped[0]]
        return [word for at, clause in enumerate(said) if at not in dropped for word in clause]

    def _is_idle(self, clause: list[str]) -> bool:
        """Whether it tells of something that is none of the world's business."""
        opening = self._opening(clause)
        return (
            any(find(subject, opening)[:1] == [0] for subject in _TALK["subjects"])
            and not any(find(each, clause) for each in _TALK["asking"])
            and self._known.isdisjoint(map(stem, clause))
        )

    def _opening(self, clause: list[str]) -> list[str]:
        return list(dropwhile(self._skipped.__contains__, clause))[:3]


def _governs(clause: str, following: str) -> bool:
    """Whether it makes what follows a condition, a quotation or a ban."""
    free = clause.endswith(_FULL_STOPS) or not _TALK["breaks"].isdisjoint(words(following)[:2])
    return not free and not _GOVERNING.isdisjoint(words(clause))
