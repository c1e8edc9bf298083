"""Faults that the shape of a world file does not show."""

import re
from collections.abc import Collection, Iterable

from edge.language.words import plain
from edge.world.core import Core
from edge.world.document import Where, suggest
from edge.world.rules import WorldFault
from edge.world.schema import PLACEHOLDER, ROBOT, Rule, Skill, World


def check(world: World) -> None:
    """Raises `WorldFault` at the first fault."""
    if not world.robots:
        raise WorldFault(("robots",), "a world needs at least one entry under `robots`")
    for name, robot in world.robots.items():
        if name in world.things:
            raise WorldFault(("robots", name), f"`{name}` is both a robot and a thing")
        if not robot.skills:
            raise WorldFault(("robots", name), f"`{name}` needs a list of `skills`")
        _known(robot.skills, world.skills, "skill", ("robots", name, "skills"))
    entities = world.entities
    for name, thing in entities.items():
        where = world.where(name)
        _known([thing.at] if thing.at else [], entities, "thing", (*where, "at"))
        _distinct(thing.names, (*where, "names"))
        _check_rules(world, thing.requires, (), (*where, "requires"))
    _check_rules(world, world.always, (), ("always",))
    _distinct(world.skills, ("skills",))
    for name, skill in world.offered.items():
        _check_skill(world, name, skill)
    Core(world)


def _check_skill(world: World, name: str, skill: Skill) -> None:
    where = ("skills", name)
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
    _known(PLACEHOLDER.findall(skill.doing), skill.args, "argument", (*where, "doing"))
    _check_rules(world, skill.requires, skill.args, (*where, "requires"))
    # A rule on a number that is not known refuses every time. Better to hear of it now.
    texts = " ".join(
        [*(rule.that for rule in skill.requires), *(e for e in skill.effects if re.search("[+-]=", e))]
    )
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
        _known(rule.skills, world.skills, "skill", (*where, index, "skills"))
        _known(PLACEHOLDER.findall(rule.otherwise), args, "argument", (*where, index, "otherwise"))


def _known(names: Iterable[str], known: Collection[str], what: str, where: Where) -> None:
    for index, name in enumerate(names):
        if name not in known:
            raise WorldFault((*where, index), f"there is no {what} `{name}`. {suggest(name, known)}")


def _distinct(names: Iterable[str], where: Where) -> None:
    seen = set()
    for name in names:
        if not plain(name) or plain(name) in seen:
            raise WorldFault((*where, name), f"`{name}` {'is repeated' if plain(name) else 'holds no word'}")
        seen.add(plain(name))
