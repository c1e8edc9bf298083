"""Mends whom a model took each order to be for, where the world's robots show better."""

from collections.abc import Sequence

from msgspec.structs import replace

from edge.ground.robots import Robots
from edge.interpret.calls import Call
from edge.language.lexicon import WORDS
from edge.language.words import find
from edge.world.clauses import carries, outcome
from edge.world.schema import ROBOT, World

_MORE_WORDS = 4


def addressed(calls: Sequence[Call], said: list[str], world: World, robots: Robots) -> list[Call]:
    """A lone robot takes every order, so its calls stay as they are."""
    if len(world.robots) == 1:
        return list(calls)
    mended, start = [], 0
    for call in calls:
        values = [value for value in call.args.values() if value]
        if call.who in values and not robots.meant_by(call.who):
            call = replace(call, who="")
        spans = [(at, at + len(each.split())) for each in values for at in find(each, said[start:])[:1]]
        lead = said[start : start + min(spans)[0]] if spans else []
        mended.append(
            _sent(replace(call, who=_whole(call.who, lead, robots, first=not start)), world, robots)
        )
        start += max(spans)[1] if spans else 0
    return mended


def _whole(who: str, lead: list[str], robots: Robots, first: bool) -> str:
    """`lead` is the words between the order before and this one's first argument."""
    if first and robots.is_vague(who) and (names := robots.named(lead, by_sound=False))[0]:
        return " ".join(word for word in lead if word not in names[1])  # "Let's get Rover to the gate".
    if not who:  # "..., and then all meet at the gate".
        return next((word for word in lead[:-1] if word in WORDS["group"]), "")
    for end in (at + len(who.split()) for at in find(who, lead)[:1]):
        for size in (
            range(min(_MORE_WORDS, len(lead) - end - 1), 1, -1) if lead[end:][:1] == [*WORDS["and"]] else ()
        ):
            longer = " ".join([who, *lead[end : end + size]])
            if len(robots.ground(longer, ()) or ()) > len(robots.ground(who, ()) or ()):
                return longer
    return who


def _sent(call: Call, world: World, robots: Robots) -> Call:
    """Nobody carries a robot: to send or bring one somewhere is to have it go there."""
    if not call.order or not carries(world.skills[call.name]) or not robots.is_vague(call.who):
        return call
    carried, place = call.args.values()
    if not (robots.meant_by(carried) and (name := going(world))):
        return call
    return Call(name, dict.fromkeys(world.skills[name].args, place), carried, after=call.after)


def going(world: World) -> str | None:
    """The first skill that does no more than take its robot somewhere."""
    skills = world.offered.items()
    return next(
        (name for name, skill in skills if outcome(skill) == [(ROBOT, "at", "".join(skill.args))]), None
    )
