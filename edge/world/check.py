"""Faults that the shape of a world file does not show."""

import re
from collections.abc import Collection, Iterable
from graphlib import CycleError, TopologicalSorter
from itertools import combinations

from edge.language.words import plain
from edge.world.clauses import clause
from edge.world.core import Core
from edge.world.document import Where
from edge.world.facts import Facts
from edge.world.rules import WorldFault, known
from edge.world.schema import (
    PLACEHOLDER,
    ROBOT,
    SPOT,
    USER,
    Evdev,
    Position,
    Rule,
    Serial,
    Skill,
    Thing,
    World,
    Zone,
)
from edge.world.services import check_services

_OWN_SOURCES = ("ear", "runtime", "terminal", "console", "loudspeaker")


def check(world: World) -> None:
    """Raises `WorldFault` at the first fault."""
    if not world.robots:
        raise WorldFault(("robots",), "a world needs at least one entry under `robots`")
    for name, robot in world.robots.items():
        if name in world.things:
            raise WorldFault(("robots", name), f"`{name}` is both a robot and a thing")
        if not robot.skills:
            raise WorldFault(("robots", name), f"`{name}` needs a list of `skills`")
        known(robot.skills, world.skills, "skill", ("robots", name, "skills"))
    entities = world.entities
    for name, thing in entities.items():
        where = world.where(name)
        known([thing.at] if thing.at else [], entities, "thing", (*where, "at"))
        _distinct(thing.names, (*where, "names"))
        _check_rules(world, thing.requires, (), (*where, "requires"))
        _check_trigger(world, name, thing)
    _check_rules(world, world.always, (), ("always",))
    devices = set()
    for name, button in world.buttons.items():
        if name in _OWN_SOURCES:
            raise WorldFault(("buttons", name), f"`{name}` is a part of the runtime; choose another name")
        if isinstance(button, Evdev) and button.normally_closed and button.key is None:
            raise WorldFault(("buttons", name), "`normally_closed` needs the `key` that is held down")
        if isinstance(button, Serial) and button.device in devices:  # Each would miss the other's bytes.
            raise WorldFault(("buttons", name, "device"), f"another button already reads {button.device}")
        devices.add(button.device)
    _distinct(world.skills, ("skills",))
    for name, skill in world.offered.items():
        _check_skill(world, name, skill)
    for name, skill in world.skills.items():
        _check_rules(world, skill.requires, skill.args, ("skills", name, "requires"))
    for name, rules in world.also_require.items():
        known([name], world.skills, "skill", ("also_require", name))
        _check_rules(world, rules, world.skills[name].args, ("also_require", name))
    for name, zone in world.keep_out.items():
        known(zone.robots, world.robots, "robot", ("keep_out", name, "robots"))
    check_services(world)
    _check_nesting(world)
    Core(world)
    for name, zone in world.keep_out.items():
        _check_outline(zone, ("keep_out", name))
    if world.keep_out:
        _check_positions(world)


def _check_trigger(world: World, name: str, thing: Thing) -> None:
    if thing.trigger:
        left, verb, _ = clause(thing.trigger.sets)
        if name in world.robots or verb != "is" or left not in world.things:
            problem = "a trigger belongs to a thing, and `sets` a thing's state, such as `door is open`"
            raise WorldFault((*world.where(name), "trigger", "sets"), problem)


def _check_nesting(world: World) -> None:
    try:
        TopologicalSorter({name: filter(None, [each.at]) for name, each in world.entities.items()}).prepare()
    except CycleError as error:
        name = error.args[1][0]
        raise WorldFault((*world.where(name), "at"), f"`{name}` would be inside itself") from error


def _check_outline(zone: Zone, where: Where) -> None:
    corners = list(dict.fromkeys(zone.corners_m))
    edges = list(zip(corners, corners[1:] + corners[:1], strict=True))

    def side(a: Position, b: Position, c: Position) -> float:
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    crossed = any(
        side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0
        for (a, b), (c, d) in combinations(edges, 2)
    )
    if crossed or not any(side(corners[0], a, b) for a, b in edges):
        raise WorldFault((*where, "corners_m"), "list the corners in order round the zone's outline")


def _check_positions(world: World) -> None:
    facts = Facts.at_start(world)
    for name in world.entities:
        if name != USER and SPOT not in world.kinds(name) and facts.position_m(name) is None:
            raise WorldFault(world.where(name), f"`{name}` needs a `position_m`, since there are zones")


def _check_skill(world: World, name: str, skill: Skill) -> None:
    where = ("skills", name)
    if sum(name in robot.skills for robot in world.robots.values()) < skill.robots:
        raise WorldFault((*where, "robots"), f"`{name}` takes {skill.robots} robots, and fewer have it")
    rules = (*skill.requires, *world.also_require.get(name, ()))
    for arg, spec in skill.args.items():
        at = (*where, "args", arg)
        if arg == ROBOT:
            raise WorldFault(at, "an argument cannot be called `robot`")
        if (spec.type == "choice") != bool(spec.choices):
            raise WorldFault(at, "`type: choice` and a list of `choices` go together")
        if spec.type != "number" and (spec.unit or spec.is_bounded):
            raise WorldFault(at, "`unit`, `min` and `max` need `type: number`")
        if spec.min > spec.max:
            raise WorldFault(at, "`min` is above `max`")
        _distinct(spec.choices, at)
    known(PLACEHOLDER.findall(skill.doing), skill.args, "argument", (*where, "doing"))
    # A rule on a number that is not known refuses every time. Better to hear of it now.
    texts = " ".join([*(rule.that for rule in rules), *(e for e in skill.effects if re.search("[+-]=", e))])
    for owner, number in re.findall(r"([^\W\d]\w*)\.(\w+)", texts):
        if owner == ROBOT:
            needy = [each for each, robot in world.robots.items() if name in robot.skills]
        elif owner in skill.args:
            kind = skill.args[owner].kind
            needy = [each for each in world.things if kind and world.fits(each, kind)]
        else:
            needy = [owner] if owner in world.things else []
        for each in needy:
            if number not in world.entity(each).numbers:
                problem = f"`{each}` needs `numbers: {{{number}: ...}}`, which the skill `{name}` depends on"
                raise WorldFault(world.where(each), problem)


def _check_rules(world: World, rules: Iterable[Rule], args: Collection[str], where: Where) -> None:
    for index, rule in enumerate(rules):
        known(rule.skills, world.skills, "skill", (*where, index, "skills"))
        known(PLACEHOLDER.findall(rule.otherwise), args, "argument", (*where, index, "otherwise"))


def _distinct(names: Iterable[str], where: Where) -> None:
    seen = set()
    for name in names:
        if not plain(name) or plain(name) in seen:
            raise WorldFault((*where, name), f"`{name}` {'is repeated' if plain(name) else 'holds no word'}")
        seen.add(plain(name))
