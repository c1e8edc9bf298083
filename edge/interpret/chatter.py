"""Drops the talk around an order. The models were taught short turns, and find false orders in a ramble."""

import re
from collections.abc import Iterable
from itertools import dropwhile, takewhile

from edge.language.lexicon import WORDS, entries, read
from edge.language.patterns import NEEDS
from edge.language.words import find, stem, words
from edge.world.schema import USER, World, spoken

_TALK = {name: set(entries(text)) for name, text in read("english_chatter.yaml").items()}
_GOVERNING = _TALK["governing"] | WORDS["negations"]
_ANSWERS = _TALK["answers"] | WORDS["yes"]
_CLAUSE_ENDS = re.compile(r"(?<=[,;.?!])\s")
_FULL_STOPS = (".", "?", "!")
_LEAST_WORDS = 12
"""Less talk than this is read well enough."""


class Chatter:
    """Keeps any clause that may matter. The checks on a reading still see every word."""

    def __init__(self, world: World) -> None:
        self._robots = {word for robot in world.robots for name in world.names(robot) for word in words(name)}
        self._called = self._robots | _TALK["groups"]
        self._skipped = _TALK["openers"] | WORDS["fillers"] | _ANSWERS | self._called
        names = [name for thing in world.things if thing != USER for name in world.names(thing)]
        args = [arg for skill in world.offered.values() for arg in skill.args.values()]
        self._dictated = any(arg.type == "text" for arg in args)
        """Whatever follows an order may be its argument."""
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
        dropped, first = self._talk(clauses, said, calls)
        if sum(len(said[at]) for at in dropped) < _LEAST_WORDS:
            return words(text)
        called = next((at for at in calls if self._robots.intersection(said[at])), None)
        if called is not None and dropped[0] < called < first:  # An opening "everyone" was only a greeting.
            dropped += [at for at in calls if at < dropped[0]]
        kept = {at: clause for at, clause in enumerate(said) if at not in dropped}
        for at in kept.keys() & calls:
            kept[at] = [word for word in kept[at] if word not in _ANSWERS]
            named = self._called.intersection(kept[at])
            others = self._addressees(kept[each] for each in kept if each > at) - named
            if named and (others or at > first) and _said_with(at, clauses, calls) in dropped:
                return words(text)  # Without what was said to it, its name would join another's order.
        return [word for clause in kept.values() for word in clause]

    def _talk(self, clauses: list[str], said: list[list[str]], calls: list[int]) -> tuple[list[int], int]:
        """The clauses that cannot matter, and the first that may. `calls` hold only names and openers."""
        idle = [at for at, clause in enumerate(said) if at not in calls and self._is_idle(clause)]
        first = min(set(range(len(said))) - {*calls, *idle}, default=max(idle, default=0))
        talk = [at for at in idle if at < first]
        if talk and _governs(*clauses[talk[-1] :][:2]):
            return [], first
        for at in idle:
            # "The tall one" after a comma may be the rest of the order.
            apart = at - 1 in talk or clauses[at - 1].endswith(_FULL_STOPS)
            goes_on = not apart and self._opening(said[at])[0] in WORDS["determiners"]
            if at > first and not (goes_on or self._may_revise(said[at])):
                talk.append(at)
        return talk, first

    def _may_revise(self, clause: list[str]) -> bool:
        return self._dictated or any(word in self._revising or word[-1].isdigit() for word in clause)

    def _addressees(self, clauses: Iterable[list[str]]) -> set[str]:
        """The words that say whom some clauses are for."""
        found = set[str]()
        for clause in clauses:
            found |= self._called.intersection(takewhile(self._skipped.__contains__, clause))
            found |= WORDS["rest"].intersection(clause)
        return found

    def _is_idle(self, clause: list[str]) -> bool:
        """Whether it tells of something that is none of the world's business."""
        opening = self._opening(clause)
        return (
            any(find(subject, opening)[:1] == [0] for subject in _TALK["subjects"])
            and not any(find(each, clause) for each in _TALK["asking"])
            and not NEEDS["asking_for"].match(" ".join(opening))
            and self._known.isdisjoint(map(stem, clause))
        )

    def _opening(self, clause: list[str]) -> list[str]:
        return list(dropwhile(self._skipped.__contains__, clause))


def _governs(clause: str, following: str) -> bool:
    """Whether it makes what follows a condition, a quotation or a ban."""
    free = clause.endswith(_FULL_STOPS) or not _TALK["breaks"].isdisjoint(words(following)[:2])
    return not free and not _GOVERNING.isdisjoint(words(clause))


def _said_with(call: int, clauses: list[str], calls: list[int]) -> int | None:
    """The clause that a name belongs to: the next one in its sentence, or else the one before."""
    for at in range(call, len(clauses)):
        if at not in calls:
            return at
        if clauses[at].endswith(_FULL_STOPS):
            break
    return max((at for at in range(call) if at not in calls), default=None)
