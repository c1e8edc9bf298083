"""Calls in the speaker's words to steps with ids, or the one question or refusal that stands in the way."""

from collections.abc import Iterable
from itertools import product
from math import prod

from msgspec.structs import replace

from edge.converse.decision import Context, Decision, Question, Reply, Request, Stage
from edge.ground.embedder import Embedder
from edge.ground.numbers import number
from edge.ground.robots import Robots
from edge.ground.things import Meaning, Scope, Things
from edge.interpret.calls import Call
from edge.language.phrases import listing, phrase, place, the
from edge.language.words import plain
from edge.world.facts import Facts
from edge.world.schema import USER, Step, World, spoken

PINNED = "#"
"""Starts a value that an answer has settled, as ids. Speech never holds this sign."""
_EITHER = "?"
MAX_STEPS = 100
"""For one call, such as "bring all the boxes"."""
_CHOICES_READ_OUT = 4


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
        stages: list[list[Step]] = [[]]
        after, pinned = context, []
        for index, call in enumerate(request.calls):
            arg = None
            try:
                spoken_to = tuple(dict.fromkeys(step.robot for stage in stages for step in stage))
                after = replace(after, robots=self._robots(call, after.robots, spoken_to or context.robots))
                values = {}
                for arg in call.args:
                    values[arg] = self._values(call, arg, after, facts)
                if len(after.robots) * prod(len(each) or 1 for each in values.values()) > MAX_STEPS:
                    raise Gap(phrase("too_many", count=MAX_STEPS))
            except Gap as gap:
                question = Question(request, index, arg, gap.choices) if gap.ask else None
                reply = Reply((after.robots or self.robots.all)[0], gap.text, "ask" if gap.ask else "refuse")
                kept = replace(
                    context, robots=after.robots if not index else context.robots, question=question
                )
                return Decision(
                    "ask" if gap.ask else "refuse", kept, replies=(reply,), unfinished=gap.unfinished
                )
            given = {arg: each for arg, each in values.items() if each}
            stages += [[]] * (call.after and bool(stages[-1]))
            for robot, chosen in product(after.robots, product(*given.values())):
                _append(stages[-1], Step(robot, call.name, dict(zip(given, chosen, strict=True))))
            specs = self._world.skills[call.name].args
            things = [
                str(each[0]) for arg, each in given.items() if specs[arg].type == "thing" and each != [USER]
            ]
            after = replace(after, it=things[0], there=things[-1]) if things else after
            settled = {arg: pin(map(str, each)) for arg, each in given.items() if specs[arg].type == "thing"}
            pinned.append(replace(call, args=call.args | settled, who=pin(after.robots)))
        plan: tuple[Stage, ...] = tuple(map(tuple, stages))
        return Decision("act", replace(after, last=replace(request, pinned=tuple(pinned))), plan)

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
        if meaning.status != "found" or len(meaning.entities) > 1:
            return context
        return replace(context, it=meaning.entities[0], there=meaning.entities[0])

    def _robots(self, call: Call, last: tuple[str, ...], recent: tuple[str, ...]) -> tuple[str, ...]:
        everyone = self.robots.all
        if call.who.startswith(PINNED):
            robots: tuple[str, ...] | None = unpin(call.who)
        else:
            robots = everyone if len(everyone) == 1 else self.robots.ground(call.who, recent)
        if robots is None:
            raise Gap(phrase("no_robot", words=call.who))
        able = tuple(each for each in everyone if call.name in self._world.robots[each].skills)
        robots = (
            robots or (last if self.robots.is_vague(call.who) else ()) or (able if len(able) == 1 else ())
        )
        if not robots:
            names = [the(self._world, each) for each in able[:_CHOICES_READ_OUT]]
            raise Gap(phrase("which_robot", choices=listing(names, "or")), choices=able)
        if unable := [each for each in robots if each not in able]:
            raise Gap(phrase("robot_unable", robot=the(self._world, unable[0]), skill=spoken(call.name)))
        return robots

    def _values(self, call: Call, name: str, context: Context, facts: Facts) -> list[str | int | float]:
        """Several values mean one step for each. None means an optional argument left out."""
        arg, said = self._world.skills[call.name].args[name], call.args[name]
        missing = phrase("what", skill=spoken(call.name), arg=spoken(name))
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
            scope = Scope(facts, arg.kind, context.robots[0], context.it, context.there)
            meaning = self.things.ground(said, scope)
            if meaning.status == "unfit":
                raise Gap(
                    phrase("wrong_kind", skill=spoken(call.name), thing=the(self._world, meaning.entities[0]))
                )
            if meaning.status != "unsaid":
                return list(self.pointed_at(meaning, said, facts))
            missing = phrase(
                "what_thing" if name == next(iter(call.args)) else "what_place", skill=spoken(call.name)
            )
        raise Gap(missing, ask=True, unfinished=True)


def _append(stage: list[Step], step: Step) -> None:
    """Saying the same thing twice asks for it once, unless it is an amount."""
    earlier = [each for each in stage if each.robot == step.robot]
    if earlier[-1:] != [step] or not all(isinstance(value, str) for value in step.args.values()):
        stage.append(step)
