"""Calls in the speaker's words to steps with ids, or the one question or refusal that stands in the way."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile

from msgspec.structs import replace

from edge.converse import goals
from edge.converse.decision import Context, Decision, Question, Reply, Request, Stage
from edge.ground.embedder import Embedder
from edge.ground.numbers import number
from edge.ground.robots import Robots
from edge.ground.things import Meaning, Scope, Things
from edge.interpret.calls import Call
from edge.language.lexicon import WORDS
from edge.language.phrases import listing, phrase, place, the
from edge.language.words import plain
from edge.world.clauses import changes_things
from edge.world.facts import Facts
from edge.world.schema import USER, Arg, Goal, Step, World, spoken

PINNED = "#"
"""Starts a value that an answer has settled, as ids. Speech never holds this sign."""
_EITHER = "?"
ANY = ("",)
"""The robots of an order that leaves the choice to the planner."""
MAX_STEPS = 100
"""For one call, such as "bring all the boxes"."""
_CHOICES_READ_OUT = 4

Values = dict[str, list[str | int | float]]


def pin(ids: Iterable[str]) -> str:
    """Ids as a value that needs no grounding."""
    return PINNED + " ".join(ids)


def either(ids: Iterable[str]) -> str:
    """Ids as a value that asks which of them is meant."""
    return _EITHER + " ".join(ids)


def unpin(value: str) -> tuple[str, ...]:
    """The inverse of `pin`."""
    return tuple(value.removeprefix(PINNED).split())


class Gap(Exception):
    """The calls cannot become steps as they stand."""

    def __init__(
        self, text: str, ask: bool = False, choices: tuple[str, ...] = (), unfinished: bool = False
    ) -> None:
        super().__init__(text)
        self.text, self.ask, self.choices, self.unfinished = text, ask or bool(choices), choices, unfinished


class Orders:
    """Grounds whole lists of calls: either every call becomes steps, or none does."""

    def __init__(self, world: World, embedder: Embedder) -> None:
        self._world = world
        self.robots, self.things = Robots(world, embedder.is_word), Things(world, embedder)

    def resolve(self, request: Request, context: Context, facts: Facts) -> Decision:
        """An `act`, `ask` or `refuse`."""
        stages: list[list[Step | Goal]] = [[]]
        after, pinned = context, []
        robots: tuple[str, ...] = ()
        for index, call in enumerate(request.calls):
            arg, specs = None, self.args_of(call)
            try:
                spoken_to = tuple(
                    dict.fromkeys(each.robot for stage in stages for each in stage if each.robot)
                )
                robots = self._robots(call, request.calls[index:], robots, spoken_to or context.robots)
                after = replace(after, robots=after.robots if robots == ANY else robots)
                values: Values = {}
                for arg in call.args:
                    values[arg] = self._values(call, arg, values, len(robots), after, facts)
                asked = self._asked(call, robots, {arg: each for arg, each in values.items() if each}, facts)
            except Gap as gap:
                question = Question(request, index, arg, gap.choices) if gap.ask else None
                reply = Reply((after.robots or self.robots.all)[0], gap.text, "ask" if gap.ask else "refuse")
                kept = replace(
                    context, robots=after.robots if not index else context.robots, question=question
                )
                return Decision(
                    "ask" if gap.ask else "refuse", kept, replies=(reply,), unfinished=gap.unfinished
                )
            stages += [[]] * (call.after and bool(stages[-1]))
            for each in asked:
                _append(stages[-1], each)
            named = {
                arg: list(map(str, each))
                for arg, each in values.items()
                if each and specs[arg].type == "thing"
            }
            things = [each[0] for each in named.values() if each != [USER]]
            if things:  # After several things, "it" is where they went.
                them = next(each for each in named.values() if each != [USER])
                after = replace(after, it=things[-1 if them[1:] else 0], there=things[-1], them=tuple(them))
            settled = {arg: pin(each) for arg, each in named.items()}
            pinned.append(replace(call, args=call.args | settled, who=pin(robots)))
        plan: tuple[Stage, ...] = tuple(map(tuple, stages))
        return Decision("act", replace(after, last=replace(request, pinned=tuple(pinned))), plan)

    def args_of(self, call: Call) -> Mapping[str, Arg]:
        """Those of its skill, or of a goal."""
        return self._world.skills[call.name].args if call.order else goals.ARGS

    def pointed_at(self, meaning: Meaning, said: str, facts: Facts) -> tuple[str, ...]:
        """The entities of a meaning that leaves no doubt. Raises `Gap` for any other."""
        shown = meaning.entities[: _CHOICES_READ_OUT + 1]
        names = [the(self._world, entity) for entity in shown]
        if len(set(names)) < len(names):  # Namesakes are told apart by where they are.
            places = (facts[entity].at for entity in shown)
            names = [
                f"{name} {place(self._world, at)}" if at else name
                for name, at in zip(names, places, strict=True)
            ]
        if meaning.status == "alike":
            raise Gap(phrase("did_you_mean", thing=names[0]), choices=meaning.entities)
        if meaning.status == "several":
            if len(set(names)) < len(names):
                raise Gap(phrase("which_of_many", count=len(meaning.entities)), choices=meaning.entities)
            if len(names) > _CHOICES_READ_OUT:
                raise Gap(phrase("which_of_more", choices=", ".join(names[:3])), choices=meaning.entities)
            raise Gap(phrase("which", choices=listing(names, "or")), choices=meaning.entities)
        if meaning.status != "found":
            raise Gap(phrase("absent", words=said))
        return meaning.entities

    def having_named(self, call: Call, context: Context, facts: Facts) -> Context:
        """After "where is the key?", "it" is the key and "there" is where it is."""
        meaning = self.things.ground(call.args.get("thing", ""), Scope(facts, guess=False))
        if meaning.status != "found":
            return context
        return replace(context, it=meaning.entities[0], there=meaning.entities[0], them=meaning.entities)

    def _robots(
        self, call: Call, onward: Sequence[Call], last: tuple[str, ...], recent: tuple[str, ...]
    ) -> tuple[str, ...]:
        """`last` are those of the call before, and `recent` those that were last spoken to."""
        everyone, said = self.robots.all, call.who.split()
        if call.who.startswith(PINNED):
            robots: tuple[str, ...] | None = unpin(call.who) or ANY
        elif len(everyone) == 1:
            robots = everyone
        elif WORDS["anyone"].intersection(said) or call.who in WORDS["anyone"]:
            robots = ANY
        else:
            robots = self.robots.ground(call.who, recent)
        if robots is None:
            raise Gap(phrase("no_robot", words=call.who))
        able = tuple(r for r in everyone if not call.order or call.name in self._world.robots[r].skills)
        if not robots and self.robots.is_vague(call.who):
            unnamed = takewhile(lambda each: self.robots.is_vague(each.who), onward)
            # For a result, any robot will do. For a mere move, which robot moves is the whole point.
            results = all(not each.order or changes_things(self._world.skills[each.name]) for each in unnamed)
            robots = last or (ANY if results and not (said and recent) else recent)
        crew = self._world.skills[call.name].robots if call.order else 1
        robots = robots or (able if len(able) == crew else ANY * (crew > 1))
        if not robots:
            names = [the(self._world, each) for each in able[:_CHOICES_READ_OUT]]
            raise Gap(phrase("which_robot", choices=listing(names, "or")), choices=able)
        unable = [each for each in robots if each and each not in able]
        shared = call.order and changes_things(self._world.skills[call.name]) and len(unable) < len(robots)
        if unable and not (shared and robots == everyone):
            raise Gap(phrase("robot_unable", robot=the(self._world, unable[0]), skill=spoken(call.name)))
        return tuple(each for each in robots if each not in unable)

    def _asked(self, call: Call, robots: Sequence[str], values: Values, facts: Facts) -> list[Step | Goal]:
        """One step for each robot and thing. Two lists of things are paired off, never crossed."""
        if len(robots) * max(map(len, values.values()), default=1) > MAX_STEPS:
            raise Gap(phrase("too_many", count=MAX_STEPS))
        if not call.order:
            things = [str(each) for arg in ("thing", "other") for each in values.get(arg, ())]
            places = [str(each) for each in values.get("place", ())]
            wanted = goals.facts_of(things, "".join(places[:1]), call.args["state"], self._world, facts)
            if not wanted or len(places) > 1:
                raise Gap(phrase("no_goal"))
            return [Goal(robot, tuple(wanted)) for robot in robots]
        size = max(map(len, values.values()), default=1)
        if any(len(each) not in (1, size) for each in values.values()):
            raise Gap(phrase("no_goal"))
        rows = zip(*(each * size if len(each) == 1 else each for each in values.values()), strict=True)
        chosen = [dict(zip(values, row, strict=True)) for row in rows] or [{}]
        return [Step(robot, call.name, args) for robot in robots for args in chosen]

    def _values(
        self, call: Call, name: str, earlier: Values, takers: int, context: Context, facts: Facts
    ) -> list[str | int | float]:
        """Several values mean one step for each. None means an optional argument left out."""
        arg, said = self.args_of(call)[name], call.args[name]
        verb = spoken(call.name) if call.order else call.args["state"]
        missing = phrase("what", skill=verb, arg=spoken(name))
        if not said and arg.optional:
            return []
        if arg.type == "choice":
            if chosen := [choice for choice in arg.choices if plain(choice) == said]:
                return [chosen[0]]
            missing = phrase("what_choice", arg=spoken(name), choices=listing(arg.choices, "or"))
        elif arg.type == "number":
            if (value := number(said, arg.unit, name)) is not None:
                return [value]
        elif arg.type == "text":
            if said:
                return [said]
        elif said.startswith(PINNED):
            return list(unpin(said))
        elif said.startswith(_EITHER):
            return list(self.pointed_at(Meaning("several", tuple(said[1:].split())), said, facts))
        else:
            scope = Scope(
                facts, arg.kind, next(iter(context.robots), None), context.it, context.there, context.them
            )
            scope = replace(
                scope,
                takers=takers
                if not earlier and call.order and changes_things(self._world.skills[call.name])
                else 1,
            )
            if not call.order and (robots := self.robots.meant_by(said)):
                return list(robots)
            firsts = [str(each) for each in next(iter(earlier.values()), ())] if call.order else []
            meaning = self.things.ground(said, scope)
            several = len(firsts) > 1 and meaning.status == "found" and len(meaning.entities) > 1
            if firsts and (several or WORDS["matching"].intersection(said.split())):
                return [self._match(first, said, scope) for first in firsts]
            if meaning.status == "unfit":
                raise Gap(
                    phrase("wrong_kind", skill=spoken(call.name), thing=the(self._world, meaning.entities[0]))
                )
            if meaning.status != "unsaid":
                return list(self.pointed_at(meaning, said, facts))
            missing = phrase("what_thing" if name == next(iter(call.args)) else "what_place", skill=verb)
        raise Gap(missing, ask=True, unfinished=True)

    def _match(self, first: str, said: str, scope: Scope) -> str:
        """The one that goes with a thing, as in "each cup on its own saucer"."""
        matches = self.things.matching(said, first, scope)
        if len(matches) != 1:
            raise Gap(phrase("no_match", words=said, thing=the(self._world, first)))
        return matches[0]


def _append(stage: list[Step | Goal], step: Step | Goal) -> None:
    """Saying the same thing twice asks for it once, unless it is an amount."""
    earlier = [each for each in stage if each.robot == step.robot]
    amount = isinstance(step, Step) and not all(isinstance(value, str) for value in step.args.values())
    if earlier[-1:] != [step] or amount:
        stage.append(step)
