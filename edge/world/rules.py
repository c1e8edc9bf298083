"""Reads the conditions and effects of a world file into the native core's form."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from edge import _native
from edge._native import NOWHERE, Change, From, Test
from edge.world.clauses import HOLDS_ONLY, NUMBER, Clause, alternatives, clause
from edge.world.faults import Where, WorldFault, suggest
from edge.world.schema import ROBOT, Arg, World

_TESTS = {
    "is": (Test.is_, False),
    "is not": (Test.is_, True),
    "at": (Test.at, False),
    "not at": (Test.at, True),
    HOLDS_ONLY: (Test.holds_only, False),
    "free for": (Test.free_for, False),
    "<": (Test.less, False),
    ">=": (Test.less, True),
    "<=": (Test.at_most, False),
    ">": (Test.at_most, True),
}
_CHANGES = {
    "at": Change.at,
    "beside": Change.beside,
    "is": Change.is_,
    "is not": Change.is_not,
    "=": Change.set,
    "+=": Change.add,
    "-=": Change.subtract,
}


class Symbols(dict[str, int]):
    """Numbers for names, given out in order."""

    def __missing__(self, name: str) -> int:
        self[name] = len(self)
        return self[name]


class Names:
    """The numbers that the native core knows a world's names by."""

    def __init__(self, world: World) -> None:
        self.entities = {name: index for index, name in enumerate(world.entities)}
        self.skills = {name: index for index, name in enumerate(world.skills)}
        self.kinds = {kind for entity in self.entities for kind in world.kinds(entity)}
        self.states, self.numbers = Symbols(), Symbols()
        effects = [effect for skill in world.skills.values() for effect in skill.effects]
        effects += [thing.trigger.sets for thing in world.things.values() if thing.trigger]
        self.known_states = {each.right for each in map(clause, effects) if each.verb.startswith("is")}
        self.known_states.update(state for thing in world.entities.values() for state in thing.states)

    def kind(self, name: str) -> int:
        """A kind is a state that never changes and is never shown."""
        return self.states[f":{name}"]


@dataclass(frozen=True)
class Reader:
    """Reads the text at one place in a world, where `args` are the arguments in scope."""

    names: Names
    args: Mapping[str, Arg]
    where: Where

    def conditions(self, text: str) -> list[_native.Condition]:
        """`a or b or c`."""
        return [self._condition(part) for part in alternatives(text)]

    def effect(self, text: str) -> _native.Effect:
        """One change."""
        left, verb, right = self._split(text, _CHANGES)
        if not verb[0].isalpha() and "." not in left:
            raise WorldFault(self.where, f"`{text}` must change a thing's number, such as `robot.height_m`")
        return _native.Effect(_CHANGES[verb], *self._terms(left, verb, right))

    def _condition(self, text: str) -> _native.Condition:
        if text == "never":
            return _native.Condition(Test.never, False, _constant(0), _constant(0))
        left, verb, right = self._split(text, _TESTS)
        return _native.Condition(*_TESTS[verb], *self._terms(left, verb, right))

    def _split(self, text: str, verbs: Collection[str]) -> Clause:
        if clause(text).verb not in verbs:
            fix = f"Join two names with one of: {', '.join(verbs)}"
            if not set("<>=").isdisjoint(text):
                signs = ", ".join(verb for verb in verbs if not verb[0].isalpha())
                fix = f"Put one number or name, with no unit or sum, on each side of one of: {signs}"
            if " and " in text:
                fix = "Give each part an entry of its own in the list, with no `and`"
            raise WorldFault(self.where, f"cannot read `{text}`. {fix}")
        return clause(text)

    def _terms(self, left: str, verb: str, right: str) -> tuple[_native.Term, _native.Term]:
        if not verb[0].isalpha():
            return self._number(left), self._number(right)
        return self._thing(left), self._state(right) if verb.startswith("is") else self._thing(right)

    def _state(self, name: str) -> _native.Term:
        if name in self.names.known_states:
            return _constant(self.names.states[name])
        if name in self.names.kinds:
            return _constant(self.names.kind(name))
        hint = suggest(name, sorted(self.names.known_states | self.names.kinds))
        raise WorldFault(self.where, f"no thing or effect has the state or kind `{name}`. {hint}")

    def _thing(self, name: str, number: int = NOWHERE) -> _native.Term:
        things = [arg for arg, spec in self.args.items() if spec.type == "thing"]
        if name in things:
            return _native.Term(From.argument, list(self.args).index(name), number)
        if name == ROBOT:
            return _native.Term(From.robot, 0, number)
        if name in self.names.entities:
            return _native.Term(From.constant, self.names.entities[name], number)
        hint = suggest(name, [ROBOT, *things, *self.names.entities])
        raise WorldFault(self.where, f"`{name}` is not a thing, or an argument that holds one. {hint}")

    def _number(self, text: str) -> _native.Term:
        if NUMBER.fullmatch(text):
            return _constant(float(text))
        if text in self.args and self.args[text].type == "number":
            return _native.Term(From.argument, list(self.args).index(text), NOWHERE)
        owner, dot, name = text.partition(".")
        if not dot:
            raise WorldFault(self.where, f"`{text}` is not a number, a number argument or a thing's number")
        return self._thing(owner, self.names.numbers[name])


def _constant(value: float) -> _native.Term:
    return _native.Term(From.constant, value, NOWHERE)
