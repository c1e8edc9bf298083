"""Faults that the shape of a world file does not show."""

from collections.abc import Collection, Iterable
from itertools import combinations

from edge.language.words import plain
from edge.world.clauses import clause
from edge.world.contradictions import check_calls, check_runnable, check_start
from edge.world.core import Core
from edge.world.facts import Facts
from edge.world.faults import Where, WorldFault, known
from edge.world.numbers import check_numbers
from edge.world.schema import (
    PLACEHOLDER,
    ROBOT,
    SPOT,
    USER,
    Evdev,
    Gpio,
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
_MAX_LEVELS = 200
"""Of things in things. Every check of a step walks up through them."""


def check(world: World) -> None:
    """Raises `WorldFault` at the first fault."""
    _check_robots(world)
    _check_things(world)
    _check_buttons(world)
    _check_rules(world, world.always, (), ("always",))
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
        _check_outline(zone, ("keep_out", name))
    check_services(world)
    _check_nesting(world)
    core = Core(world)  # Reads every condition and effect.
    check_numbers(world)
    if world.keep_out:
        _check_positions(world, core.facts)
    check_calls(world)
    check_start(world, core)
    for name, skill in world.offered.items():
        check_runnable(world, name, skill)


def _check_robots(world: World) -> None:
    if not world.robots:
        raise WorldFault(("robots",), "a world needs at least one entry under `robots`")
    for name, robot in world.robots.items():
        if name in world.things:
            raise WorldFault(("robots", name), f"`{name}` is both a robot and a thing; rename one")
        if not robot.skills:
            raise WorldFault(("robots", name), f"`{name}` needs a list of `skills`")
        try:
            known(robot.skills, world.skills, "skill", ("robots", name, "skills"))
        except WorldFault as fault:
            if "common" in world.include or "Did you mean" in fault.problem:
                raise
            raise WorldFault(
                fault.where, f"{fault.problem}. `include: [common]` adds `go_to` and more"
            ) from None


def _check_things(world: World) -> None:
    if ROBOT in world.things:
        raise WorldFault(
            ("things", ROBOT), "in rules `robot` is the robot that runs a step; rename the thing"
        )
    for name, thing in world.entities.items():
        where = world.where(name)
        if thing.at:
            known([thing.at], world.entities, "thing", (*where, "at"))
        if thing.spacing_m:
            raise WorldFault(
                (*where, "spacing_m"), "`spacing_m` is for a pattern, such as `well_{A..H}{1..12}`"
            )
        _distinct(thing.names, (*where, "names"))
        _check_rules(world, thing.requires, (), (*where, "requires"))
        _check_trigger(world, name, thing)


def _check_buttons(world: World) -> None:
    taken = set()
    for name, button in world.buttons.items():
        if name in _OWN_SOURCES:
            raise WorldFault(("buttons", name), f"`{name}` is a part of the runtime; choose another name")
        if isinstance(button, Evdev) and button.normally_closed and button.key is None:
            raise WorldFault(("buttons", name), "`normally_closed` needs the `key` that is held down")
        # Two on one port would miss each other's bytes, and the kernel lends a line only once.
        source = f"line {button.line} of {button.device}" if isinstance(button, Gpio) else button.device
        if isinstance(button, Serial | Gpio) and source in taken:
            raise WorldFault(("buttons", name, "device"), f"another button already reads {source}")
        taken.add(source)


def _check_trigger(world: World, name: str, thing: Thing) -> None:
    if thing.trigger:
        left, verb, _ = clause(thing.trigger.sets)
        if name in world.robots or verb != "is" or left not in world.things:
            problem = "a trigger belongs to a thing, and `sets` a thing's state, such as `door is open`"
            raise WorldFault((*world.where(name), "trigger", "sets"), problem)


def _check_nesting(world: World) -> None:
    levels: dict[str | None, int] = {None: 0}
    for start in world.entities:
        way: dict[str, None] = {}
        name: str | None = start
        while name and name not in levels:
            if name in way:
                raise WorldFault((*world.where(name), "at"), f"`{name}` would be inside itself")
            way[name], name = None, world.entities[name].at
        levels.update((each, level) for level, each in enumerate(reversed(way), levels[name] + 1))
        if levels[start] > _MAX_LEVELS:
            raise WorldFault(
                (*world.where(start), "at"), f"the limit is {_MAX_LEVELS} levels of things in things"
            )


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


def _check_positions(world: World, facts: Facts) -> None:
    for name in world.entities:
        if name != USER and SPOT not in world.kinds(name) and facts.position_m(name) is None:
            raise WorldFault(world.where(name), f"`{name}` needs a `position_m`, since there are zones")


def _check_skill(world: World, name: str, skill: Skill) -> None:
    where = ("skills", name)
    if sum(name in robot.skills for robot in world.robots.values()) < skill.robots:
        raise WorldFault((*where, "robots"), f"`{name}` takes {skill.robots} robots, and fewer have it")
    for arg, spec in skill.args.items():
        at = (*where, "args", arg)
        if arg == ROBOT:
            raise WorldFault(at, "an argument cannot be called `robot`")
        if (spec.type == "choice") != bool(spec.choices):
            raise WorldFault(at, "`type: choice` and a list of `choices` go together")
        if spec.type != "number" and (spec.unit or spec.is_bounded):
            raise WorldFault(at, "`unit`, `min` and `max` need `type: number`")
        if spec.type != "thing" and spec.kind:
            raise WorldFault(at, "`kind` needs `type: thing`")
        if spec.min > spec.max:
            raise WorldFault(at, "`min` is above `max`")
        _distinct(spec.choices, at)
    known(PLACEHOLDER.findall(skill.doing), skill.args, "argument", (*where, "doing"))


def _check_rules(world: World, rules: Iterable[Rule], args: Collection[str], where: Where) -> None:
    for index, rule in enumerate(rules):
        known(rule.skills, world.skills, "skill", (*where, index, "skills"))
        known(PLACEHOLDER.findall(rule.otherwise), args, "argument", (*where, index, "otherwise"))


def _distinct(names: Iterable[str], where: Where) -> None:
    seen = set()
    for name in names:
        if not (said := plain(name)) or said in seen:
            raise WorldFault((*where, name), f"`{name}` {'is repeated' if said else 'holds no word'}")
        seen.add(said)
