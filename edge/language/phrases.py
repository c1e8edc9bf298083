"""Puts replies into words."""

from collections.abc import Sequence

from edge.language.lexicon import PHRASES
from edge.world.schema import PLACEHOLDER, USER, Goal, Step, World, spoken


def phrase(key: str, **slots: object) -> str:
    """A stock phrase."""
    return PHRASES[key].format(**slots)


def sentence(text: str) -> str:
    """With its capital and full stop."""
    return text[:1].upper() + text[1:] + ("" if text.endswith(("?", ".", "!")) else ".")


def listing(items: Sequence[str], joint: str = "and") -> str:
    """`a, b and c`."""
    return f"{', '.join(items[:-1])} {PHRASES[joint]} {items[-1]}" if len(items) > 1 else "".join(items)


def the(world: World, entity: str) -> str:
    """How a robot refers to an entity. A name with a capital or a code takes no article."""
    name = world.names(entity)[0]
    bare = name[0].isupper() or name[-1].isdecimal()
    return phrase("you") if entity == USER else name if bare else phrase("the", name=name)


def place(world: World, at: str) -> str:
    """Where something is, such as `in the kitchen`."""
    joint = "with" if at in (USER, *world.robots) else "in" if "room" in world.kinds(at) else "at"
    return phrase(joint, thing=the(world, at))


def fill(template: str, world: World, step: Step) -> str:
    """A world's own wording, with a step's arguments in it."""
    return PLACEHOLDER.sub(lambda slot: _value(world, step, slot[1]), template)


def doing(world: World, step: Step) -> str:
    """A step in words, such as `going to the door`."""
    template = world.skills[step.skill].doing
    rest = (
        name for name in step.args if f"{{{name}}}" not in template
    )  # A read-back must leave out nothing.
    args = (
        _value(world, step, name) if template else f"{spoken(name)} {_value(world, step, name)}"
        for name in rest
    )
    return ", ".join([fill(template, world, step) or spoken(step.skill), *args])


def told(world: World, asked: Step | Goal) -> str:
    """A step or goal in words, with its robots' names if there could be doubt about them."""
    crew = asked.crew if isinstance(asked, Step) else (asked.robot,)
    names = listing([the(world, robot) for robot in crew if robot and len(world.robots) > 1])
    if isinstance(asked, Step):
        return f"{names} {doing(world, asked)}".strip()
    states = [
        phrase(
            "making",
            thing=the(world, thing),
            state=place(world, what) if verb == "at" else f"{verb[3:]} {what}".strip(),
        )
        for thing, verb, what in asked.facts
    ]
    return f"{names} {listing(states)}".strip()


def _value(world: World, step: Step, name: str) -> str:
    arg, value = world.skills[step.skill].args[name], step.args.get(name, "")
    if not isinstance(value, str):
        return f"{value:.15g} {arg.unit}".strip()
    return the(world, value) if arg.type == "thing" and value else value
