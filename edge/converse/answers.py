"""True answers to questions about the world and the robots."""

from edge.converse.decision import Context, Situation
from edge.converse.orders import Orders
from edge.converse.values import Gap, pointed_at
from edge.ground.meaning import Scope
from edge.interpret.calls import Call
from edge.language.phrases import doing, listing, phrase, place, the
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


def _where(entity: str, robot: str, world: World, situation: Situation) -> str:
    at = situation.facts[entity].at
    if at is None:
        return phrase("where_unknown", thing=the(world, entity))
    key = "where_self" if entity == robot else "where_you" if entity == USER else "where"
    return phrase(key, thing=the(world, entity), place=place(world, at))
