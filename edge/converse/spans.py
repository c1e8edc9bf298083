"""Mends the phrases that a model copied, where the world's names show a better one."""

from collections.abc import Sequence

from msgspec.structs import replace

from edge.converse.addressees import going
from edge.ground.meaning import Scope
from edge.ground.numbers import has_number
from edge.ground.things import Things
from edge.interpret.calls import Call
from edge.language.lexicon import WORDS
from edge.language.words import find
from edge.world.clauses import carries, changes_things
from edge.world.facts import Facts
from edge.world.schema import World

_NAME_WORDS = 3
_PADDING = (
    "fillers",
    "address",
    "relations",
    "link",
    "all",
    "other",
    "determiners",
    "answer_padding",
    "swap",
)


def mended(calls: Sequence[Call], said: list[str], world: World, things: Things) -> tuple[list[Call], bool]:
    """The calls, and whether a pronoun in them may stand for something that the world does not have."""
    done: list[Call] = []
    doubt = False
    for call in calls:
        args = dict(call.args)
        for arg, value in call.args.items():
            part, starts = value.split(), find(value, said)
            if len(starts) != 1 or not call.order or world.skills[call.name].args[arg].type != "thing":
                continue
            start = starts[0]
            if value not in WORDS["it"] | WORDS["there"]:
                args[arg] = _whole_name(part, said[start + len(part) :], calls, things)
            elif not done and not any(f" {each} " in f" {' '.join(said[:start])} " for each in args.values()):
                before, unclear = _antecedent(said[:start], things)
                args[arg], doubt = before or value, doubt or unclear
        done.append(replace(call, args=args))
    return done, doubt


def delivered(call: Call, world: World, things: Things, facts: Facts) -> Call:
    """ "Get the cups in the sink" asks for a delivery, if they are known not to be there."""
    said, scope = next(iter(call.args.values()), "").split(), Scope(facts, guess=False)
    joint = next((at for at, word in enumerate(said) if word in WORDS["into"]), 0)
    if not (joint and call.order and changes_things(world.skills[call.name])):
        return call
    parts = " ".join(said[:joint]), " ".join(said[joint + 1 :])
    if [things.ground(each, scope).status for each in (" ".join(said), *parts)] != [
        "absent",
        "found",
        "found",
    ]:
        return call
    name = next((name for name, skill in world.offered.items() if carries(skill)), None)
    return (
        replace(call, name=name, args=dict(zip(world.skills[name].args, parts, strict=True)))
        if name
        else call
    )


def without_the_way(calls: Sequence[Call], world: World, things: Things, facts: Facts) -> list[Call]:
    """In "go to the shed and fetch the rake" to a whole team, nobody is sent but the one who fetches."""

    def first_thing(call: Call) -> tuple[str, ...]:
        meaning = things.ground(next(iter(call.args.values()), ""), Scope(facts, guess=False))
        return meaning.entities if meaning.status == "found" else ()

    def leads_to(move: Call, job: Call) -> bool:
        if move.who or job.who or not (job.order and move.name == going(world)):
            return False
        places = {place for thing in first_thing(job) for place in (thing, *facts.places(thing))}
        return changes_things(world.skills[job.name]) and not places.isdisjoint(first_thing(move))

    return list(calls[1:] if len(world.robots) > 1 < len(calls) and leads_to(*calls[:2]) else calls)


def leaves_out(calls: Sequence[Call], said: list[str], things: Things) -> bool:
    """Whether the words go on about a thing that no call holds, as in "... and the pen in the box"."""
    rest = f" {' '.join(said)} "
    for value in (value for call in calls for value in (call.who, *call.args.values()) if value):
        rest = rest.replace(f" {value} ", " ; ", 1)
    left = rest.split()
    if not all(call.order for call in calls):  # A goal has no skill whose own wording the rest could be.
        known = WORDS["goal_padding"].union(*(WORDS[key] for key in _PADDING), [";"])
        return len(calls) == 1 and not known.issuperset(left)
    joints = (
        at for at, word in enumerate(left[:-2]) if word in WORDS["and"] and left[at + 1] in WORDS["definite"]
    )
    return any(
        things.is_name(left[at + 1 : at + 2 + size]) for at in joints for size in range(1, _NAME_WORDS + 1)
    )


def _whole_name(part: list[str], after: list[str], calls: Sequence[Call], things: Things) -> str:
    """ "The coffee" is not what was asked for if the next word is "pot"."""
    taken = {each.split()[0] for call in calls for each in call.args.values() if each}
    longer = after[:1] and after[0] not in taken and things.is_name([*part[-1:], after[0]], whole=True)
    return " ".join(part + after[:1] * bool(longer))


def _antecedent(before: list[str], things: Things) -> tuple[str, bool]:
    """The thing in "I've lost my hat, find it", if any, and whether that is unclear.

    Of several, the first is what the talk is about: "the hat is on the peg, fetch it".
    """
    before = [word.removesuffix("'s") for word in before]
    named: list[str] = []
    for at in (at for at, word in enumerate(before) if word in WORDS["determiners"] or has_number(word)):
        phrases = (before[at : at + 1 + size] for size in range(_NAME_WORDS, 0, -1))
        name = next((" ".join(each) for each in phrases if each[1:] and things.is_name(each)), "")
        if (name or before[at] in WORDS["definite"]) and not (named and named[-1].endswith(f" {name}")):
            named.append(name)
    if named:
        return named[0], len(named) > 1 or not named[0]
    spans = (before[at : at + size] for size in (2, 1) for at in range(len(before)))
    return next((" ".join(each) for each in spans if things.is_person(each)), ""), False  # It has no article.
