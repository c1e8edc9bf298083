"""True answers to questions about the world and the robots."""

from collections.abc import Sequence

from edge.converse.decision import Context, Situation
from edge.converse.orders import Orders
from edge.converse.states import state_meant, states_set
from edge.converse.values import Gap, pointed_at
from edge.ground.meaning import Scope
from edge.ground.names import Names, forms
from edge.ground.phrase import split_leading
from edge.interpret.calls import Call
from edge.language.lexicon import UNITS, WORDS
from edge.language.measures import Measure, measure_in
from edge.language.patterns import GUIDE, TALK, stated
from edge.language.phrases import doing, listing, phrase, place, the
from edge.world.facts import Facts
from edge.world.schema import USER, World, spoken

QUESTIONS = ("where", "doing", "can", "why", "about")
_TOLD = 3


def answer(
    call: Call, robot: str, world: World, orders: Orders, context: Context, situation: Situation
) -> str:
    """What one robot says to one of `QUESTIONS`."""
    if call.name == "where":
        said = call.args["thing"]
        meaning = orders.things.ground(said, Scope(situation.facts, it=context.it, there=context.there))
        try:
            entities = (
                (robot,)
                if orders.robots.is_vague(said)
                else pointed_at(meaning, said, world, situation.facts)
            )
        except Gap as gap:
            entities = meaning.entities
            if not entities:
                return gap.text
        return _first_few([_where(entity, robot, world, situation.facts) for entity in entities])
    if call.name == "doing":
        step = situation.running.get(robot)
        return phrase("busy", doing=doing(world, step)) if step else phrase("idle")
    if call.name == "can":
        return phrase("can", skills=listing([spoken(skill) for skill in world.robots[robot].skills]))
    if call.name == "why":
        return situation.last_refusal.text if situation.last_refusal else phrase("no_refusal")
    return phrase("no_answer")


def meant(names: Names, said: Sequence[str]) -> list[str]:
    """The entities that some words name best, with every word borne out."""
    matches = [match for match in names.matches(forms(split_leading(said)[1])) if not match.unexplained]
    best = max((match.rank for match in matches), default=None)
    return list(dict.fromkeys(match.entity for match in matches if match.rank == best))


def fact_told(
    question: str, robot: str, it: str | None, world: World, names: Names, facts: Facts
) -> str | None:
    """The answer to a question on a number, a state, a place or a load, if the facts hold it."""

    def named(what: str) -> list[str]:
        if what in WORDS["own"]:
            return [robot]
        return [it] if it and what in (*WORDS["it"], "its") else meant(names, what.split())

    if asked := GUIDE["number"].fullmatch(question):
        what = asked["what"] or asked["owner"].removesuffix("'s")
        return _number(named(what), question.replace(what, ""), measure_in(question), robot, world, facts)
    if TALK["on_load"].fullmatch(question):
        held = [the(world, each) for each in world.things if facts[each].at == robot]
        return TALK.phrase("holding", things=listing(held) or TALK.phrase("nothing"))
    if not (asked := TALK["on_fact"].fullmatch(question)):
        return None
    things = named(asked["what"] or asked["named"])
    if asked["place"]:
        told = [_where(each, robot, world, facts) for each in things if facts[each].at]
        return _first_few(told) if named(asked["place"]) else None
    states = [each for thing in things if (each := _state(thing, asked["state"], robot, world, facts))]
    if len(states) == 1 and f" {phrase('or')} " not in question and (verdict := states[0][1]):
        return TALK.phrase(verdict, fact=states[0][0])
    return _first_few([fact for fact, _ in states])


def _first_few(told: Sequence[str]) -> str:
    more = len(told) - _TOLD
    return listing([*told[:_TOLD], *[phrase("and_others", count=more)] * (more > 0)])


def _state(thing: str, word: str, robot: str, world: World, facts: Facts) -> tuple[str, str] | None:
    """The fact, and a yes or no. An opposite gets neither, since what is not open need not be "sealed"."""
    if not (found := state_meant(word, {*states_set(world, thing), *facts[thing].states})):
        return None
    state, same = found
    holds = state in facts[thing].states
    said = spoken(state) if holds else TALK.phrase("not", state=spoken(state))
    fact = TALK.phrase("own_state", state=said) if thing == robot else stated(the(world, thing), said)
    return fact, ("yes" if holds else "no") if same else ""


def _number(
    things: Sequence[str], asked: str, measure: Measure | None, robot: str, world: World, facts: Facts
) -> str | None:
    """For "how heavy is the box?" or "what's your height?"."""
    wanted = {*asked.split(), *(measure.numbers if measure else ())}
    for name, value in facts[things[0]].numbers.items() if len(things) == 1 else ():
        label, unit = _labelled(name)
        if wanted.issuperset(label.split()):
            key = "own_number" if things == [robot] else "number"
            return GUIDE.phrase(
                key, number=label, thing=the(world, things[0]), value=f"{value:g} {unit}".strip()
            )
    return None


def _labelled(name: str) -> tuple[str, str]:
    """`top_speed_m_s` is the top speed, in metres per second."""
    parts = name.split("_")
    for cut in range(1, len(parts)):
        if (unit := "/".join(parts[cut:])) in GUIDE.data["units"] or unit in UNITS:
            return " ".join(parts[:cut]), GUIDE.data["units"].get(unit, unit)
    return spoken(name), ""


def _where(entity: str, robot: str, world: World, facts: Facts) -> str:
    at = facts[entity].at
    if at is None:
        return phrase("where_unknown", thing=the(world, entity))
    key = "where_self" if entity == robot else "where_you" if entity == USER else "where"
    return phrase(key, thing=the(world, entity), place=place(world, at))
