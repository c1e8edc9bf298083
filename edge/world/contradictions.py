"""Parts of a world that are each sound, and that cannot all be so."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from edge import _native
from edge.language.lexicon import WORDS
from edge.language.words import plain, words
from edge.world.clauses import NUMBER, Clause, alternatives, clause
from edge.world.core import Core
from edge.world.faults import Where, WorldFault
from edge.world.schema import Rule, Skill, World

_Edge = tuple[float, int]
"""A bound, and which way it leans if the bound itself is left out."""


class _Claim(NamedTuple):
    """That something lies between two bounds. A yes or a no lies at 1 or 0."""

    about: tuple[str, ...]
    low: _Edge
    high: _Edge
    text: str
    where: Where


def check_calls(world: World) -> None:
    """Each robot can be called apart from the others, and with no word that halts it."""
    calls: list[tuple[Where, str]] = [(("wake_words", at), each) for at, each in enumerate(world.wake_words)]
    for robot, entry in world.robots.items():
        for key, texts in (("names", world.names(robot)), ("looks", entry.looks), ("kinds", entry.kinds)):
            calls += [(("robots", robot, key, at), each) for at, each in enumerate(texts)]
    stops = WORDS["stop"] | WORDS["opening_stop"] | WORDS["latching_stop"]
    for where, call in calls:
        if word := min(stops.intersection(words(call)), default=None):
            raise WorldFault(
                where, f'`{call}` cannot call a robot, since "{word}" halts them all; choose another'
            )
    names = {robot: [*map(plain, world.names(robot))] for robot in world.robots}
    bearers = Counter(name for each in names.values() for name in each)
    for robot in reversed(world.robots):
        if all(bearers[name] > 1 for name in names[robot]):
            other = next(each for each in names if each != robot and names[robot][0] in names[each])
            problem = f"`{robot}` and `{other}` are both called `{world.names(robot)[0]}`"
            raise WorldFault(("robots", robot, "names"), f"{problem}; give `{robot}` a name of its own")


def check_start(world: World, core: Core) -> None:
    """No robot starts where, or as, it may not be."""
    for robot in world.robots:
        for index, rule in enumerate(world.always):
            if not rule.skills and not core.holds(robot, core.compiled.always[index]):
                problem = f"`{rule.that}` does not hold at the start, so `{robot}` could never move"
                raise WorldFault(("always", index), f"{problem}; change the rule, or how things start")
    for (name, zone), native in zip(world.keep_out.items(), core.compiled.zones, strict=True):
        alone = _native.Validator([], {}, [], [native], set())
        for robot in zone.robots or world.robots:
            start_m, index = core.facts.position_m(robot), core.compiled.names.entities[robot]
            # A move to an unknown place counts as entering a zone, unless the robot is in it already.
            if start_m and not alone.check_move(index, start_m, (math.nan, math.nan)):
                problem = f"`{robot}` starts inside the keep-out zone `{name}`"
                fix = "move it, or list only other `robots` for the zone"
                raise WorldFault(("robots", robot, "position_m"), f"{problem}; {fix}")


def check_runnable(world: World, name: str, skill: Skill) -> None:
    """What a skill needs can be so at once, and what it sets is allowed."""
    always = list(_ruled(name, world.always, ("always",)))
    limits = [
        _Claim((arg, ""), (spec.min, 0), (spec.max, 0), f"{arg} from {spec.min:g} to {spec.max:g}", ())
        for arg, spec in skill.args.items()
        if spec.type == "number"
    ]
    own = _ruled(name, skill.requires, ("skills", name, "requires"))
    added = _ruled(name, world.also_require.get(name, ()), ("also_require", name))
    # In `always` a name means the thing, also where an argument is called the same.
    always = [
        each for each in always if skill.args.keys().isdisjoint(a.partition(".")[0] for a in each.about)
    ]
    _check_together(name, [*limits, *always, *own, *added])
    for index, text in enumerate(skill.effects):
        if clause(text).verb in ("=", "is", "is not"):
            _check_together(name, [*always, *_claims(clause(text), text, ("skills", name, "effects", index))])


def _ruled(skill: str, rules: Iterable[Rule], where: Where) -> Iterator[_Claim]:
    for index, rule in enumerate(rules):
        if skill in (rule.skills or (skill,)) and len(alternatives(rule.that)) == 1:
            yield from _claims(clause(rule.that), rule.that, (*where, index))


def _claims(part: Clause, text: str, where: Where) -> Iterator[_Claim]:
    left, verb, right = part
    if verb in ("is", "is not", "at", "not at"):
        value = (float("not" not in verb), 0)
        yield _Claim((left, "at" if "at" in verb else "is", right), value, value, text, where)
    elif verb and part.is_numeric:
        if NUMBER.fullmatch(left) or (not NUMBER.fullmatch(right) and right < left):
            left, verb, right = right, verb.translate(str.maketrans("<>", "><")), left
        bound, other = (float(right), "") if NUMBER.fullmatch(right) else (0, right)
        lean = int("=" not in verb)
        low = (-math.inf, 0) if "<" in verb else (bound, lean)
        high = (math.inf, 0) if ">" in verb else (bound, -lean)
        yield _Claim((left, other), low, high, text, where)


def _check_together(skill: str, claims: Iterable[_Claim]) -> None:
    tightest: dict[tuple[str, ...], tuple[_Claim, _Claim]] = {}
    for claim in claims:
        floor, ceiling = tightest.get(claim.about, (claim, claim))
        if claim.low > ceiling.high or claim.high < floor.low:
            other = ceiling if claim.low > ceiling.high else floor
            problem = f"`{claim.text}` and `{other.text}` exclude each other, so `{skill}` could never run"
            raise WorldFault(claim.where, f"{problem}; drop one, or join two rules with `or`")
        tightest[claim.about] = (
            claim if claim.low > floor.low else floor,
            claim if claim.high < ceiling.high else ceiling,
        )
