"""The states that things can be in, and the words for them."""

from collections.abc import Iterable

from edge.language.knowledge import OPPOSITES
from edge.language.words import stem
from edge.world.clauses import clause
from edge.world.schema import ROBOT, World


def states_set(world: World, entity: str | None = None) -> set[str]:
    """Those that some skill gives or takes away: of one entity, or of any."""

    def may_be(subject: str, kinds: dict[str, str | None]) -> bool:
        if entity is None or subject == entity:
            return True
        return (
            world.fits(entity, kinds[subject])
            if subject in kinds
            else subject == ROBOT and entity in world.robots
        )

    return {
        effect.right
        for skill in world.offered.values()
        for effect in map(clause, skill.effects)
        if effect.verb.startswith("is")
        and may_be(effect.left, {n: arg.kind for n, arg in skill.args.items()})
    }


def state_meant(word: str, states: Iterable[str]) -> tuple[str, bool] | None:
    """The state that a word speaks of, and whether it is that state or its opposite."""
    states = sorted(states)
    same = ((each, True) for each in states if stem(each) == stem(word))
    opposed = (
        (each, False)
        for each in states
        for one, other in OPPOSITES
        if stem(each) in one and stem(word) in other
    )
    return next(same, None) or next(opposed, None)
