"""Calls in the speaker's words to steps with ids, or the one question or refusal that stands in the way."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from msgspec.structs import replace

from edge.converse import goals
from edge.converse.decision import Context, Decision, Question, Reply, Request, Stage
from edge.converse.pointing import pointed_out
from edge.converse.values import CHOICES_READ_OUT, PINNED, Gap, pin, plain_value, things_named, unpin
from edge.ground.embedder import Embedder
from edge.ground.meaning import Scope
from edge.ground.robots import Robots
from edge.ground.things import Things
from edge.interpret.calls import Call
from edge.language.lexicon import WORDS
from edge.language.phrases import listing, phrase, the
from edge.world.clauses import changes_things
from edge.world.facts import Facts
from edge.world.schema import USER, Arg, Goal, Step, World, spoken

ANY = ("",)
"""The robots of an order that leaves the choice to the planner."""
MAX_STEPS = 100
"""For one call, such as "bring all the boxes"."""

Values = dict[str, list[str | int | float]]


class Orders:
    """Grounds whole lists of calls: either every call becomes steps, or none does."""

    def __init__(self, world: World, embedder: Embedder) -> None:
        self.world = world
        self.robots, self.things = Robots(world, embedder.is_word), Things(world, embedder)

    def resolve(
        self, request: Request, context: Context, facts: Facts, pointed: Sequence[str] = ()
    ) -> Decision:
        """An `act`, `ask` or `refuse`."""
        stages: list[list[Step | Goal]] = [[]]
        after, pinned = context, []
        robots: tuple[str, ...] = ()
        calls = request.calls
        if pointed:
            calls = tuple(
                pointed_out(request, self.args_of, pointed, self.world, self.things, facts, context.it)
            )
        for index, call in enumerate(calls):
            arg, specs = None, self.args_of(call)
            try:
                spoken_to = tuple(
                    dict.fromkeys(each.robot for stage in stages for each in stage if each.robot)
                )
                robots = self._robots(call, request.calls[index:], robots, spoken_to or context.robots)
                after = replace(after, robots=after.robots if robots == ANY else robots)
                values: Values = {}
                scope = Scope(facts, None, next(iter(after.robots), None), after.it, after.there, after.them)
                for arg in call.args:
                    values[arg] = self._values(call, arg, values, len(robots), scope)
                asked = self._asked(call, robots, {arg: each for arg, each in values.items() if each}, facts)
            except Gap as gap:
                question = (
                    Question(replace(request, calls=calls), index, arg, gap.choices) if gap.ask else None
                )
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
        return self.world.skills[call.name].args if call.order else goals.ARGS

    def having_named(self, said: str, context: Context, facts: Facts) -> Context:
        """After "where is the key?", "it" is the key and "there" is where it is."""
        meaning = self.things.ground(said, Scope(facts, guess=False))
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
        able = tuple(r for r in everyone if not call.order or call.name in self.world.robots[r].skills)
        if not robots and self.robots.is_vague(call.who):
            unnamed = takewhile(lambda each: self.robots.is_vague(each.who), onward)
            # For a result, any robot will do. For a mere move, which robot moves is the whole point.
            results = all(not each.order or changes_things(self.world.skills[each.name]) for each in unnamed)
            robots = last or (ANY if results and not (said and recent) else recent)
        crew = self.world.skills[call.name].robots if call.order else 1
        robots = robots or (able if len(able) == crew else ANY * (crew > 1))
        if not robots:
            names = [the(self.world, each) for each in able[:CHOICES_READ_OUT]]
            raise Gap(phrase("which_robot", choices=listing(names, "or")), choices=able)
        unable = [each for each in robots if each and each not in able]
        shared = call.order and changes_things(self.world.skills[call.name]) and len(unable) < len(robots)
        if unable and not (shared and robots == everyone):
            raise Gap(phrase("robot_unable", robot=the(self.world, unable[0]), skill=spoken(call.name)))
        return tuple(each for each in robots if each not in unable)

    def _asked(self, call: Call, robots: Sequence[str], values: Values, facts: Facts) -> list[Step | Goal]:
        """One step for each robot and thing. Two lists of things are paired off, never crossed."""
        if len(robots) * max(map(len, values.values()), default=1) > MAX_STEPS:
            raise Gap(phrase("too_many", count=MAX_STEPS))
        if not call.order:
            things = [str(each) for arg in ("thing", "other") for each in values.get(arg, ())]
            places = [str(each) for each in values.get("place", ())]
            wanted = goals.facts_of(things, "".join(places[:1]), call.args["state"], self.world, facts)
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
        self, call: Call, name: str, earlier: Values, takers: int, scope: Scope
    ) -> list[str | int | float]:
        """Several values mean one step for each. None means an optional argument left out."""
        arg, said = self.args_of(call)[name], call.args[name]
        verb = spoken(call.name) if call.order else call.args["state"]
        if not said and arg.optional:
            return []
        if arg.type != "thing":
            return [plain_value(said, verb, name, arg)]
        if not call.order and (robots := self.robots.meant_by(said)):
            return list(robots)
        firsts = list(map(str, next(iter(earlier.values()), ()))) if call.order else []
        each_one = call.order and not earlier and changes_things(self.world.skills[call.name])
        scope = replace(scope, kind=arg.kind, takers=takers if each_one else 1)
        return list(things_named(said, verb, firsts, self.world, self.things, scope))


def _append(stage: list[Step | Goal], step: Step | Goal) -> None:
    """Saying the same thing twice asks for it once, unless it is an amount."""
    earlier = [each for each in stage if each.robot == step.robot]
    amount = isinstance(step, Step) and not all(isinstance(value, str) for value in step.args.values())
    if earlier[-1:] != [step] or amount:
        stage.append(step)
