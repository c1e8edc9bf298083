"""The one reader of the text of conditions and effects."""

import re
from functools import lru_cache
from typing import NamedTuple

from edge.world.schema import ROBOT, Skill

HOLDS_ONLY = "holds nothing but"
NUMBER = re.compile(r"-?\d*\.?\d+")
_SHAPE = re.compile(r"([\w.-]+?) ?( [a-z ]+ |[<>]=?|[+-]?=) ?([\w.-]+)")


class Clause(NamedTuple):
    """`cup at shelf`, or `robot.height_m += by`. Its verb is empty if the text has no such shape."""

    left: str
    verb: str
    right: str

    @property
    def subject(self) -> str:
        """The thing on the left, without the name of its number."""
        return self.left.partition(".")[0]

    @property
    def is_numeric(self) -> bool:
        """Whether it compares or changes numbers."""
        return not self.verb[:1].isalpha()


@lru_cache(4096)
def clause(text: str) -> Clause:
    """One effect, or one part of a condition."""
    parts = _SHAPE.fullmatch(" ".join(text.split()))
    if not parts:
        return Clause(text, "", "")
    left, verb, right = parts[1], parts[2].strip(), parts[3]
    return (
        Clause(left, HOLDS_ONLY, left) if (verb, right) == ("holds", "nothing") else Clause(left, verb, right)
    )


def alternatives(condition: str) -> list[str]:
    """The parts of `a or b or c`."""
    return " ".join(condition.split()).split(" or ")


def destination(effect: str) -> str | None:
    """The argument or thing that an effect takes the robot to, if it does."""
    left, verb, right = clause(effect)
    return right if (left, verb) == (ROBOT, "at") else None


def things_in(effect: str) -> list[str]:
    """The arguments and things that an effect changes or moves something to, apart from the robot."""
    change = clause(effect)
    return [name for name in (change.subject, *[change.right] * (change.verb == "at")) if name != ROBOT]


def lasting(skill: Skill) -> list[Clause]:
    """The effects that no later one overwrites."""
    last = {}
    for each in map(clause, skill.effects):
        last[each.left, each.right if each.verb.startswith("is") else ""] = each
    return list(last.values())


def outcome(skill: Skill) -> list[Clause]:
    """What a skill is for: its lasting effects on things, or else those on its robot."""
    effects = lasting(skill)
    return [each for each in effects if each.subject != ROBOT] or effects


def changes_things(skill: Skill) -> bool:
    """If so, it is the result that is asked for, and it matters less which robot brings it about."""
    return any(each.subject != ROBOT for each in outcome(skill))


def carries(skill: Skill) -> bool:
    """Whether it takes its first argument to its second, and has no other."""
    return len(skill.args) == 2 and Clause(next(iter(skill.args)), "at", list(skill.args)[1]) in outcome(
        skill
    )


def is_repeatable(skill: Skill) -> bool:
    """Whether running it twice leaves the world as running it once does."""
    effects = [clause(each).verb for each in skill.effects]
    amounts = any(arg.type == "number" for arg in skill.args.values())
    return bool(effects) and not amounts and {"+=", "-="}.isdisjoint(effects)
