"""Gives "that" and "there" the meaning of what was pointed at."""

from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from edge.converse.decision import Request
from edge.converse.values import either, pin
from edge.ground.meaning import Scope
from edge.ground.things import Things
from edge.interpret.calls import Call
from edge.language.lexicon import WORDS
from edge.language.words import singular, words
from edge.world.facts import Facts
from edge.world.schema import SPOT, USER, Arg, World


def points(said: str) -> bool:
    """Whether a phrase is one that pointing completes, as "there" and "that cup" are."""
    return said in WORDS["there"] | WORDS["here"] or not WORDS["pointing"].isdisjoint(said.split()[:1])


def pointed_out(
    request: Request,
    args_of: Callable[[Call], Mapping[str, Arg]],
    pointed: Sequence[str],
    world: World,
    things: Things,
    facts: Facts,
    it: str | None,
) -> list[Call]:
    """The last things pointed at go to the pointing words in order. One that is left over is asked about."""
    calls, spoken = request.calls, words(request.wording)
    slots = [
        (at, arg, said)
        for at, call in enumerate(calls)
        for arg, value in call.args.items()
        if args_of(call)[arg].type == "thing"
        and points(said := _restored(value, spoken, len(calls) == len(call.args) == 1))
    ]
    if not slots and calls:  # "Pick it up".
        slots = [(0, arg, said) for arg, said in list(calls[0].args.items())[:1] if said in WORDS["it"]]
    spots = [each for each in pointed if SPOT in world.kinds(each)]
    if not spots:  # Then "here" is where the speaker is, as always.
        slots = [slot for slot in slots if slot[2] not in WORDS["here"]]
    several = [slot for slot in slots if WORDS["them"].intersection(slot[2].split()[:1])]
    left, mended = list(pointed if several else pointed[-len(slots) :]), list(calls)
    for count, (at, arg, said) in enumerate(slots):
        later, is_place = len(slots) - count - 1, said in WORDS["there"] | WORDS["here"]
        size = max(len(left) - later, 1) if (at, arg, said) in several else 1
        taken = left[:size]
        if later and not is_place and taken and taken[0] in spots:
            taken = []  # "Put that there", with only the floor pointed at.
        del left[: len(taken)]
        kind = args_of(calls[at])[arg].kind
        if not taken:
            value = "" if said in WORDS["it"] | WORDS["there"] | WORDS["here"] else said
        elif said in WORDS["here"]:
            value = either([*taken, USER])
        elif not all(world.fits(each, kind) and is_called(each, said, things, facts) for each in taken):
            value = "" if is_place or said in WORDS["it"] else said
        elif not points(said) and it not in (None, *taken):
            value = either([*taken, str(it)])
        else:
            value = pin(taken)
        mended[at] = replace(mended[at], args={**mended[at].args, arg: value})
    return mended


def _restored(value: str, spoken: Sequence[str], only: bool) -> str:
    """The interpreter writes "me" for "go here", and may leave out the "that" of "open that"."""
    if value in WORDS["speaker"] and value not in spoken and WORDS["coming"].isdisjoint(spoken):
        return next((word for word in spoken if word in WORDS["here"]), value)
    return value or next((word for word in spoken if only and points(word)), "")


def is_called(entity: str, said: str, things: Things, facts: Facts) -> bool:
    """Pointing at a plate does not make it "that cup"."""
    noun = [word for word in said.split() if word not in WORDS["pointing"] | WORDS["it"] | WORDS["there"]]
    if all(singular(word) in WORDS["one"] | WORDS["pair"] | WORDS["place"] for word in noun):
        return True
    return entity in things.ground(" ".join(noun), Scope(facts, among=(entity,), guess=False)).entities
