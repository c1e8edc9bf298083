"""Which steps of a plan must wait for which. All others run side by side."""

from typing import NamedTuple

from edge.plan.state import State
from edge.world.clauses import HOLDS_ONLY, alternatives, clause
from edge.world.schema import ROBOT, Rule, Step

_ON = "on "
"""Before an id, stands for what lies on that thing, since many robots may put things in one place at once."""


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
    rules: list[Rule] = [*skill.requires, *world.also_require.get(step.skill, ()), *world.always]
    rules += [rule for each in reached for rule in world.entity(each).requires]
    reads = set(reached)
    for part in (clause(text) for rule in rules for text in alternatives(rule.that)):
        for side in (part.subject, part.right.partition(".")[0]):
            if (entity := {ROBOT: step.robot, **step.args}.get(side, side)) in before.start.facts:
                reads |= {str(entity), *before.places(str(entity))}
                reads |= {f"{_ON}{entity}"} if part.verb == HOLDS_ONLY else set()
    writes = {*step.crew}
    for entity, difference in after.differences.items():
        # A robot that stood at a thing which is taken away has not itself moved.
        if entity not in world.robots and difference != before.differences.get(entity):
            writes.add(entity)
            if difference.at != before.at(entity):
                writes |= {f"{_ON}{each}" for each in (difference.at, before.at(entity))}
    writes |= {timer.thing for timer in timers if any(before.at(each) == timer.thing for each in step.crew)}
    return Footprint(frozenset(reads), frozenset(writes))
