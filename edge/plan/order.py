"""Which steps of a plan must wait for which. All others run side by side."""

from typing import NamedTuple

from edge.plan.state import State
from edge.world.clauses import HOLDS_ONLY
from edge.world.schema import ROBOT, Step

_ON = "on "
"""Before an id, stands for what lies on that thing, since many robots may put things in one place at once."""
_UNDER = "under "
"""Before a robot's id, stands for what it is at."""


class Footprint(NamedTuple):
    """What a step depends on, and what it changes."""

    reads: frozenset[str]
    writes: frozenset[str]

    def clashes(self, other: "Footprint") -> bool:
        """Whether the order of two steps matters."""
        contents = {each for each in self.writes & other.writes if each.startswith(_ON)}
        return bool(
            self.writes & other.reads or self.reads & other.writes or (self.writes & other.writes) - contents
        )


def footprint(before: State, step: Step, after: State) -> Footprint:
    """Follows the rules that the validator would try on the step."""
    world, timers = before.start.compiled.world, before.start.compiled.timers.values()
    skill = world.skills[step.skill]
    named = [str(value) for arg, value in step.args.items() if skill.args[arg].type == "thing"]
    reached = {each for thing in (*named, *step.crew) for each in (thing, *before.places(thing))}
    reasons = before.start.compiled.reasons
    rules = {rule for each in step.parts() for rule in before.start.compiled.rules_for(each, before)}
    reads = reached | {f"{_UNDER}{robot}" for robot in step.crew}
    for part in (part for rule in rules for part, _ in reasons[rule].any_of):
        for side in (part.subject, part.right.partition(".")[0]):
            if (entity := {ROBOT: step.robot, **step.args}.get(side, side)) in before.start.facts:
                reads |= {str(entity), *before.places(str(entity))}
                reads |= {f"{_ON}{entity}"} if part.verb == HOLDS_ONLY else set()
    writes = {*step.crew}
    for entity, difference in after.differences.items():
        if entity in world.robots:  # One that stood at a thing which is taken away is now at something else.
            writes |= {f"{_UNDER}{entity}"} if difference.at != before.at(entity) else set()
        elif difference != before.differences.get(entity):
            writes.add(entity)
            if difference.at != before.at(entity):
                writes |= {f"{_ON}{each}" for each in (difference.at, before.at(entity))}
    writes |= {timer.thing for timer in timers if any(before.at(each) == timer.thing for each in step.crew)}
    return Footprint(frozenset(reads), frozenset(writes))
