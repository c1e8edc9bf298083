"""End states that a person asks for, as facts about things."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from edge.converse.states import state_meant, states_set
from edge.interpret.calls import Call
from edge.language.lexicon import WORDS
from edge.world.facts import Facts
from edge.world.schema import Arg, World

GOAL = "goal"
Fact = tuple[str, str, str]

ARGS = {
    "thing": Arg(),
    "other": Arg(optional=True),
    "place": Arg(optional=True),
    "state": Arg("text", optional=True),
}
"""Those of a goal once it is `shaped`."""


def shaped(call: Call, said: list[str]) -> Call:
    """A goal with each thing in an argument of its own, so that a question can be asked about it."""
    thing, state = call.args["thing"].split(), call.args["state"].split()
    args = dict.fromkeys(ARGS, "") | call.args
    if WORDS["swap"].intersection(state[:1]) and WORDS["pairing"].isdisjoint(thing):
        thing = _pair(said) or thing
    joint = next((at for at, word in enumerate(thing) if word in WORDS["pairing"]), 0)
    if WORDS["swap"].intersection(state[:1]) and joint:
        args |= {"thing": " ".join(thing[:joint]), "other": " ".join(thing[joint + 1 :])}
    elif WORDS["tower"].intersection(state[:1]):
        args |= {"thing": " ".join(thing or state[2:]) or min(WORDS["everything"]), "state": state[0]}
    elif start := next((at for at, word in enumerate(state) if word not in WORDS["relations"]), 0):
        args |= {"place": " ".join(state[start:]), "state": ""}
    return replace(call, args=args)


def _pair(said: list[str]) -> list[str]:
    """ "The cup and the pen" at the end of a sentence, of which a model may have copied only half."""
    joint = next((at for at, word in enumerate(said) if word in WORDS["pairing"]), 0)
    starts = [at for at in range(joint) if said[at] in WORDS["definite"]]
    return [word for word in said[starts[-1] :] if word not in WORDS["fillers"]] if starts else []


def facts_of(
    things: Sequence[str], place: str | None, state: str, world: World, facts: Facts
) -> list[Fact] | None:
    """None if the words name no end state that these things can have."""
    if place:
        return [(thing, "at", place) for thing in things]
    if state in WORDS["swap"]:
        return _swapped([_movable(thing, world, facts) for thing in things], facts)
    if state in WORDS["tower"]:
        return _tower(things, facts)
    meant = state_meant(state, states_set(world))
    return [(thing, "is" if meant[1] else "is not", meant[0]) for thing in things] if meant else None


def _movable(thing: str, world: World, facts: Facts) -> str:
    """To swap two tables is to swap what is on them."""
    on = [each for each in world.things if facts[each].at == thing]
    return on[0] if len(on) == 1 and not world.fits(thing, "item") else thing


def _swapped(things: Sequence[str], facts: Facts) -> list[Fact] | None:
    if len(things) != 2 or len({facts[thing].at for thing in things} - {None}) != 2:
        return None
    one, other = things
    # If one stands on the other, that takes its place on top.
    return [(a, "at", b if facts[b].at == a else str(facts[b].at)) for a, b in ((one, other), (other, one))]


def _tower(things: Sequence[str], facts: Facts) -> list[Fact] | None:
    """The tallest stack stays where it is, and the heavier things go on first."""

    def stack(top: str) -> list[str]:
        below = facts[top].at
        return [*stack(below), top] if below and below in things else [top]

    def mass_kg(thing: str) -> float:
        return facts[thing].numbers.get("mass_kg", 0)

    base = max(map(stack, things), key=lambda each: (len(each), mass_kg(each[0])))
    # What lies on top of another stack has to move first, and would else have to move twice.
    rest = sorted(
        (each for each in things if each not in base), key=lambda each: (-len(stack(each)), -mass_kg(each))
    )
    order = base + rest
    return [(upper, "at", lower) for lower, upper in pairwise(order)] or None
