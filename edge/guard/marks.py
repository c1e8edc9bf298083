"""Spots: things that stand for points on the floor, and that a person moves by pointing."""

from collections.abc import Iterable

from msgspec.structs import replace

from edge.wire.local import Mark
from edge.world.facts import Fact, Facts
from edge.world.schema import SPOT, Step, World


def marked(world: World, facts: Facts, mark: Mark, steps: Iterable[Step]) -> Fact | None:
    """The spot's new fact. None if moving it would move anything else, or change what a step means."""

    def is_spot(name: str) -> bool:
        return name in world.things and SPOT in world.kinds(name)

    placed = mark.at is None or (mark.at in world.things and not is_spot(mark.at))
    if not (is_spot(mark.spot) and placed):
        return None
    if any(fact.at == mark.spot for fact in facts.values()):
        return None
    if any(mark.spot in step.args.values() for step in steps):
        return None
    return replace(facts[mark.spot], at=mark.at, position_m=mark.position_m)
