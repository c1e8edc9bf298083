"""What a world may say, but likely does not mean."""

from collections.abc import Iterator
from itertools import islice

from edge.language.lexicon import WORDS
from edge.language.words import words
from edge.world.faults import WorldFault, closest
from edge.world.schema import World

_MOST = 20
_SLIP_LIKENESS = 0.75  # Two letters swapped in a word of four.


def advice(world: World) -> list[WorldFault]:
    """The first few doubts about a world that has passed its checks."""
    return [*islice(_unsayable(world), _MOST), *islice(_kinds(world), _MOST)]


def _unsayable(world: World) -> Iterator[WorldFault]:
    for name in world.things:
        if all(map(_halts, world.names(name))):
            problem = f"saying the name of `{name}` halts the robots; give it other `names`"
            yield WorldFault(("things", name, "names"), problem)
    for name, skill in world.offered.items():
        for index, example in enumerate(skill.examples):
            if _halts(example) or not WORDS["opening_stop"].isdisjoint(words(example)[:1]):
                problem = f'saying "{example}" halts the robots, and never runs `{name}`; word it another way'
                yield WorldFault(("skills", name, "examples", index), problem)


def _halts(text: str) -> bool:
    # The first test spares a large world the second.
    return any(word in text.lower() for word in WORDS["stop"]) and not WORDS["stop"].isdisjoint(words(text))


def _kinds(world: World) -> Iterator[WorldFault]:
    """An argument's kind that nothing has, beside a kind that is spelt nearly the same."""
    holders = {kind: name for name in world.entities for kind in world.kinds(name)}
    args = {
        arg.kind: name for name, skill in world.offered.items() for arg in skill.args.values() if arg.kind
    }
    for kind in sorted(args.keys() - holders.keys()):
        if close := closest(kind, holders.keys() - args.keys(), _SLIP_LIKENESS):
            problem = f"`{args[kind]}` takes the kind `{kind}`, which nothing has. Is `{close}` a slip?"
            yield WorldFault((*world.where(holders[close]), "kinds"), problem)
