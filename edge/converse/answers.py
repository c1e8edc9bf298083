"""True answers to questions about the world and the robots."""

from collections.abc import Sequence

from edge.converse.decision import Context, Situation
from edge.converse.orders import Orders
from edge.converse.values import Gap, pointed_at
from edge.ground.meaning import Scope
from edge.ground.names import Names, forms
from edge.ground.phrase import split_leading
from edge.interpret.calls import Call
from edge.language.lexicon import UNITS, WORDS
from edge.language.measures import measure_in
from edge.language.patterns import GUIDE
from edge.language.phrases import doing, listing, phrase, place, the
from edge.world.facts import Facts
from edge.world.schema import USER, World, spoken

QUESTIONS = ("where", "doing", "can", "why", "about")
_PLACES_TOLD = 3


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
        told = [_where(entity, robot, world, situation) for entity in entities[:_PLACES_TOLD]]
        return listing(
            told + [phrase("and_others", count=len(entities) - len(told))] * (len(entities) > len(told))
        )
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


def number_told(
    question: str, robot: str, it: str | None, world: World, names: Names, facts: Facts
) -> str | None:
    """The answer to "how heavy is the box?" or "what's your height?", if the facts hold such a number."""
    if not (asked := GUIDE["number"].fullmatch(question)):
        return None
    what, measure = asked["what"] or asked["owner"].removesuffix("'s"), measure_in(question)
    things = (
        [robot]
        if what in ("you", "your")
        else [it]
        if it and what in (*WORDS["it"], "its")
        else meant(names, what.split())
    )
    wanted = {*question.replace(what, "").split(), *(measure.numbers if measure else ())}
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


def _where(entity: str, robot: str, world: World, situation: Situation) -> str:
    at = situation.facts[entity].at
    if at is None:
        return phrase("where_unknown", thing=the(world, entity))
    key = "where_self" if entity == robot else "where_you" if entity == USER else "where"
    return phrase(key, thing=the(world, entity), place=place(world, at))
