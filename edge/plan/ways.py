"""The steps whose effects could make a condition true, the most promising first."""

import heapq
from collections.abc import Collection, Iterator, Mapping
from itertools import combinations, islice, product

from msgspec.structs import replace

from edge import _native
from edge.plan.state import State
from edge.world.clauses import HOLDS_ONLY, Clause, changes_things, lasting
from edge.world.compiled import Compiled
from edge.world.schema import ROBOT, SPOT, Skill, Step

NUMBER = "number"
"""The verb of a need to change a number, whichever way."""
_NEARBY = 8
"""How many things are tried for an argument that nothing settles, such as where to put what is in the way."""
_CREWS = 12

Binding = dict[str, str]


class Ways:
    """Reads the skills backwards. Nothing here knows any skill by name."""

    def __init__(self, compiled: Compiled) -> None:
        self._compiled, self._world = compiled, compiled.world
        self._able = {
            name: [robot for robot, each in self._world.robots.items() if name in each.skills]
            for name in self._world.offered
        }
        # An amount or a text would have to be made up, so such a skill runs only when it is asked for.
        usable = {
            name: skill
            for name, skill in self._world.offered.items()
            if all(arg.optional or arg.type in ("thing", "choice") for arg in skill.args.values())
        }
        order = sorted(usable, key=lambda name: (usable[name].confirm, len(usable[name].effects)))
        effects = [(name, each) for name in order for each in lasting(usable[name])]
        # What is in the way is better put elsewhere than held.
        self._effects = sorted(effects, key=lambda each: each[1][1:] == ("at", ROBOT))

    def needs(self, state: State, step: Step, rule_id: int) -> Iterator[Clause]:
        """What would satisfy a rule that refuses a step, in things' ids. Any one of them may do."""
        names = {ROBOT: step.robot, **dict.fromkeys(self._world.skills[step.skill].args, ""), **step.args}
        for part, rule in self._compiled.reasons[rule_id].any_of:
            if _native.holds(state.native, self._compiled.step(step), rule):
                continue  # It is the step itself that would make it false.
            left, right = (str(names.get(name, name)) for name in (part.left, part.right))
            if part.verb and part.is_numeric:
                for owner, _, number in (side.partition(".") for side in (part.left, part.right)):
                    yield from [Clause(str(names.get(owner, owner)), NUMBER, number)] * bool(number)
            elif not (part.verb and left and right):
                continue
            elif part.verb == HOLDS_ONLY:
                yield from [Clause(each, "not at", left) for each in state.contents(left) if each != right][
                    :1
                ]
            elif part.verb == "free for":
                holder = next(each for each in state.places(left) if each in self._world.robots)
                yield Clause(left, "not at", holder)
            else:
                yield Clause(left, part.verb, part.right if part.verb.startswith("is") else right)

    def steps(
        self, state: State, need: Clause, robots: Collection[str] | None, only: Collection[str] = ()
    ) -> Iterator[Step]:
        """`robots` are preferred, and None saves ranking them. With `only`, no other robot will do."""
        moved: set[str] = set()
        for name, effect in self._effects:
            if (binding := self._bind(name, effect, need)) is None:
                continue
            skill, robot = self._world.skills[name], binding.pop(ROBOT, None)
            if need.left in self._world.robots and need.verb.endswith("at"):
                if moved and (changes_things(skill) or name not in moved):
                    continue  # One way to drive there is enough, and it should change nothing else.
                moved.add(name)
            able = [each for each in ([robot] if robot else self._able[name]) if each in (only or (each,))]
            if need.verb == "not at" and effect.verb == "beside":
                holders = (each for each in able if each in state.places(need.left))
                able = [each for each in holders if "item" not in self._world.kinds(state.at(each) or each)]
            elif need.verb == "not at" and effect.right == ROBOT:
                able = [each for each in able if each != need.right]
            for args in self._completed(state, skill, binding, need):
                yield from self.crewed(
                    state, Step("", name, {**args}), able, robots, [robot] if robot else []
                )

    def crewed(
        self,
        state: State,
        step: Step,
        able: Collection[str],
        robots: Collection[str] | None,
        named: Collection[str] = (),
    ) -> Iterator[Step]:
        """A step for each `able` robot, or for each crew that one leads and that holds the `named`."""
        near = next((str(value) for value in step.args.values() if value in state.start.facts), None)

        def effort(robot: str) -> tuple[bool, float]:
            way_m = state.driven_m.get(robot, 0) + (min(state.distance_m(robot, near), 1e6) if near else 0)
            return robot not in (robots or ()), way_m / self._world.robots[robot].speed_m_s

        size = self._world.skills[step.skill].robots
        if size == 1:
            yield from (
                replace(step, robot=each)
                for each in (sorted(able, key=effort) if len(able) > 1 and robots is not None else able)
            )
            return
        ranked = sorted(self._able[step.skill], key=lambda each: (each not in able, effort(each)))
        crews = (crew for crew in combinations(ranked, size) if crew[0] in able and {*named} <= {*crew})
        yield from (replace(step, robot=crew[0], partners=crew[1:]) for crew in islice(crews, _CREWS))

    def triggers(self, need: Clause) -> list[str]:
        """The things whose triggers would meet a need."""
        return [
            place
            for place, timer in self._compiled.timers.items()
            if need == (timer.thing, "is", timer.state)
        ]

    def could_change(self, need: Clause) -> bool:
        """Whether any effect bears on a need."""
        return bool(self.triggers(need)) or any(
            self._bind(name, effect, need) is not None for name, effect in self._effects
        )

    def able(self, skill: str) -> list[str]:
        """The robots that have a skill."""
        return self._able.get(skill, [])

    def _bind(self, name: str, effect: Clause, need: Clause) -> Binding | None:
        if need.verb == NUMBER:
            pairs = [(effect.subject, need.left)] if effect.left.endswith(f".{need.right}") else None
        elif need.verb == "not at":
            pairs = [(effect.left, need.left)] if effect.verb in ("at", "beside") else None
        elif need.verb == "at":
            pairs = [(effect.left, need.left), (effect.right, need.right)] if effect.verb == "at" else None
        else:
            pairs = [(effect.left, need.left)] if effect[1:] == need[1:] else None
        binding: Binding = {}
        args = self._world.skills[name].args
        for term, entity in pairs or ():
            if term == ROBOT:
                fits = entity in self._able[name]
            elif term in args:  # Nothing is handed to a robot, and no robot is carried.
                fits = self._world.fits(entity, args[term].kind) and entity not in self._world.robots
                fits |= entity in self._world.robots and effect.left == ROBOT
            else:
                fits = term == entity
            if not fits or binding.setdefault(term, entity) != entity:
                return None
        return None if pairs is None else {k: v for k, v in binding.items() if k == ROBOT or k in args}

    def _completed(
        self, state: State, skill: Skill, binding: Binding, need: Clause
    ) -> Iterator[Mapping[str, str]]:
        options = [
            [binding[name]] if name in binding else arg.choices or self._nearby(state, need, arg.kind)
            for name, arg in skill.args.items()
            if name in binding or not arg.optional
        ]
        names = [name for name, arg in skill.args.items() if name in binding or not arg.optional]
        return (dict(zip(names, values, strict=True)) for values in product(*options))

    def _nearby(self, state: State, need: Clause, kind: str | None) -> list[str]:
        """First the rooms around it. Nothing is left with a person, or in what it has to leave."""
        world, avoided = self._world, {need.left, *[need.right] * (need.verb == "not at")}

        def will_do(thing: str) -> bool:
            return (
                thing in world.things
                and SPOT not in world.things[thing].kinds
                and world.fits(thing, kind)
                and (kind is not None or "person" not in world.things[thing].kinds)
                and avoided.isdisjoint((thing, *state.places(thing)))
            )

        around = [each for each in state.places(need.left) if will_do(each) and "room" in world.kinds(each)]
        if around and kind is None:
            return around[:2]
        here = state.position_m(need.left)
        things = heapq.nsmallest(
            4 * _NEARBY, world.things, key=lambda each: state.distance_m(need.left, each) if here else 0
        )
        fitting = [each for each in (things if kind is None else world.things) if will_do(each)]
        return sorted(
            fitting[:_NEARBY], key=lambda each: (bool(state.contents(each)), "item" in world.kinds(each))
        )
