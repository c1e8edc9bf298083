"""A world as a general language model is told of it, and its JSON calls as steps."""

from collections.abc import Mapping
from typing import Any

from edge.world.schema import ROBOT, Arg, Skill, Step, World, spoken


def described(world: World) -> str:
    """The ids of robots and things, each with the other words that pick it out."""

    def entry(entity: str) -> str:
        others = [name for name in world.names(entity) if name.lower() != spoken(entity)]
        words = ", ".join((*others, *world.entity(entity).looks))
        return f"{entity} ({words})" if words else entity

    return f"Robots: {', '.join(map(entry, world.robots))}\nThings: {', '.join(map(entry, world.things))}"


def parameters(world: World, skill: Skill) -> dict[str, Any]:
    """The JSON Schema of a call, with things as ids."""

    def schema(arg: Arg) -> dict[str, Any]:
        if arg.type == "number":
            return {"type": "number", "description": arg.unit}
        values = list(arg.choices if arg.type == "choice" else world.things)
        return {"type": "string"} if arg.type == "text" else {"type": "string", "enum": values}

    fields = {ROBOT: {"type": "string", "enum": [*world.robots]}}
    fields |= {name: schema(arg) for name, arg in skill.args.items()}
    required = [ROBOT, *(name for name, arg in skill.args.items() if not arg.optional)]
    return {"type": "object", "properties": fields, "required": required}


def step_from(skill: str, fields: Mapping[str, Any]) -> Step:
    """A model may write 4.0 for 4, or anything at all for a value."""
    args = {name: _value(each) for name, each in fields.items() if name != ROBOT and each is not None}
    return Step(str(fields.get(ROBOT, "")), skill, args)


def _value(given: object) -> str | int | float:
    if isinstance(given, float) and given.is_integer():
        return int(given)
    return given if isinstance(given, int | float) else str(given)
