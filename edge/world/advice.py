"""What a world may say, but likely does not mean."""

from collections.abc import Iterable, Iterator
from itertools import islice

from edge.language.lexicon import TEMPERATURES, UNITS, WORDS
from edge.language.words import plain, singular, words
from edge.world.faults import SLIP_LIKENESS, WorldFault, closest
from edge.world.schema import World

_MOST = 20
_UNITS = {*UNITS, *TEMPERATURES}
_UNIT_LIKENESS = 0.82  # Above that of short words that differ in a letter, such as "pound" and "round".


def advice(world: World, own_skills: Iterable[str]) -> list[WorldFault]:
    """The first few doubts about a world that has passed its checks. `own_skills` are those not included."""
    sorts = (_unsayable(world), _kinds(world), _units(world), _unused(world, own_skills))
    return [doubt for sort in sorts for doubt in islice(sort, _MOST)]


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
        if close := closest(kind, holders.keys() - args.keys(), SLIP_LIKENESS):
            problem = f"`{args[kind]}` takes the kind `{kind}`, which nothing has. Is `{close}` a slip?"
            yield WorldFault((*world.where(holders[close]), "kinds"), problem)


def _units(world: World) -> Iterator[WorldFault]:
    """Any word may be a unit, but one that is misspelt matches nothing that people say."""
    for name, skill in world.offered.items():
        for arg, spec in skill.args.items():
            unit = plain(spec.unit)
            is_unknown = unit.isalpha() and _UNITS.isdisjoint((unit, singular(unit)))
            if is_unknown and (close := closest(unit, _UNITS, _UNIT_LIKENESS)):
                problem = (
                    f"`{spec.unit}` is no known unit, so nothing converts to it. Did you mean `{close}`?"
                )
                yield WorldFault(("skills", name, "args", arg, "unit"), problem)


def _unused(world: World, skills: Iterable[str]) -> Iterator[WorldFault]:
    for name in skills:
        if name not in world.offered:
            yield WorldFault(
                ("skills", name), f"no robot has the skill `{name}`; add it to a robot's `skills`"
            )
