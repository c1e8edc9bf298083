"""A rule on a number that is not known refuses every time. Better to hear of it when the world is read."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from edge.world.clauses import NUMBER, Clause, alternatives, clause
from edge.world.faults import Where, WorldFault, closest, suggest
from edge.world.schema import ROBOT, SPOT, Arg, World


class _Use(NamedTuple):
    """Clauses that read numbers, and the robots that they bind."""

    clauses: list[Clause]
    where: Where
    robots: tuple[str, ...]
    args: Mapping[str, Arg]
    user: str
    """What cannot work unless every holder has the number. Empty if some may do without."""
    from_start: bool = False
    """It is read before any skill could set it."""


def check_numbers(world: World) -> None:
    """Each number that is read is declared, or else some skill sets it."""
    learnt = {skill.returns.keep for skill in world.offered.values() if skill.returns}
    learnt |= {c.left for s in world.offered.values() for c in map(clause, s.effects) if c.verb == "="}
    learnt = {each.partition(".")[2] for each in learnt}
    declared = {number for thing in world.entities.values() for number in thing.numbers}

    @cache
    def of_kind(kind: str, number: str) -> tuple[str, ...]:
        """A thing with no kinds fits too, but it may be only a place. It counts if nothing else would do."""
        fitting = {e: t for e, t in world.things.items() if world.fits(e, kind) and SPOT not in t.kinds}
        is_usable = any(number in thing.numbers for thing in fitting.values())
        return tuple(e for e, t in fitting.items() if t.kinds) or (() if is_usable else tuple(fitting))

    @cache
    def lacking(holders: tuple[str, ...], number: str) -> str | None:
        return next((each for each in holders if number not in world.entity(each).numbers), None)

    for use in _uses(world):
        for owner, number in _read(use.clauses):
            kind = use.args[owner].kind if owner in use.args else None
            if owner in use.args:
                holders = of_kind(kind, number) if kind else ()
            else:
                holders = use.robots if owner == ROBOT else (owner,)
            if number not in declared and number not in learnt and (holders or not kind):
                _check_spelling(number, declared, use)
            is_needed = use.user and (use.from_start or number not in learnt)
            if is_needed and (needy := lacking(holders, number)):
                problem = f"`{needy}` needs `numbers: {{{number}: ...}}`, which {use.user} depends on"
                close = closest(number, world.entity(needy).numbers, 0.8)
                raise WorldFault(world.where(needy), problem + f". Is `{close}` misspelt?" * bool(close))


def _check_spelling(number: str, declared: Collection[str], use: _Use) -> None:
    if not use.user or closest(number, declared, 0.8):
        raise WorldFault(use.where, f"nothing has the number `{number}`. {suggest(number, sorted(declared))}")


def _read(clauses: list[Clause]) -> Iterator[tuple[str, str]]:
    for each in clauses:
        for term in (each.left, each.right) if each.is_numeric else ():
            owner, _, number = term.partition(".")
            if number and not NUMBER.fullmatch(term):
                yield owner, number


def _uses(world: World) -> Iterator[_Use]:
    everyone = tuple(world.robots)

    def use(that: str, where: Where, robots: tuple[str, ...], args: Mapping[str, Arg], user: str) -> _Use:
        parts = [*map(clause, alternatives(that))]
        return _Use(parts, where, robots, args, user if len(parts) == 1 else "")

    for name, skill in world.offered.items():
        able, user = tuple(r for r in everyone if name in world.robots[r].skills), f"the skill `{name}`"
        for index, rule in enumerate(skill.requires):
            yield use(rule.that, ("skills", name, "requires", index), able, skill.args, user)
        for index, rule in enumerate(world.also_require.get(name, ())):
            yield use(rule.that, ("also_require", name, index), able, skill.args, user)
        for index, effect in enumerate(skill.effects):
            yield use(effect, ("skills", name, "effects", index), able, skill.args, user)
    for index, rule in enumerate(world.always):
        bound = tuple(r for r in everyone if not rule.skills or {*rule.skills} & {*world.robots[r].skills})
        found = use(rule.that, ("always", index), bound, {}, f"the rule `{rule.that}`")
        yield found._replace(from_start=not rule.skills)
    for name, thing in world.entities.items():  # A robot that lacks the number is only kept from this thing.
        for index, rule in enumerate(thing.requires):
            yield use(rule.that, (*world.where(name), "requires", index), everyone, {}, "")
        if thing.trigger:
            yield use(thing.trigger.that, (*world.where(name), "trigger", "that"), everyone, {}, "")
