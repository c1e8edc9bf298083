"""One turn of the conversation, as a pure function. `edge run` and `edge eval` both decide through it."""

from collections.abc import Callable, Collection, Sequence
from typing import Literal

from msgspec.structs import replace

from edge.converse.answers import QUESTIONS, answer
from edge.converse.decision import Context, Decision, Question, Reply, Situation, Stage
from edge.converse.doubt import doubtful
from edge.converse.orders import PINNED, Orders
from edge.ground.numbers import number
from edge.ground.things import Scope
from edge.interpret.calls import Call
from edge.interpret.interpreter import Reading
from edge.language.lexicon import WORDS
from edge.language.phrases import doing, phrase, the
from edge.language.stops import stop_in
from edge.language.words import plain, words
from edge.world.schema import World

OPEN_S = 6.0
"""How long after an exchange an open microphone needs no name."""
_ANSWER_S = 30.0
"""How much longer a question waits for an answer that is typed, or that names its robot."""


class Conversation:
    """Holds what is fixed about a world. What changes is in `Context` and `Situation`."""

    def __init__(self, world: World, is_word: Callable[[str], bool], trained: Collection[str]) -> None:
        self._world, self._trained = world, trained
        self._orders = Orders(world, is_word)
        self._robots = self._orders.robots

    def decide(self, reading: Reading, context: Context, situation: Situation) -> Decision:
        """What to do and say about a final transcript."""
        if stop_in(reading.text, self._world):
            return Decision("ignore", Context(), halt=True)
        if not self.is_addressed(reading, context, situation):
            return Decision("ignore", context)
        if situation.begun_s > context.open_until_s + _ANSWER_S:
            context = replace(context, question=None, proposal=())
        decision = self._respond(reading, context, situation)
        if decision.outcome == "ignore":
            return decision
        return replace(decision, context=replace(decision.context, open_until_s=situation.now_s + OPEN_S))

    def is_addressed(self, reading: Reading, context: Context, situation: Situation) -> bool:
        """Whether the words were meant for the robots."""
        if (
            situation.addressed
            or situation.begun_s <= context.open_until_s
            or self._robots.woken_by(reading.text)
        ):
            return True
        called = [call.who for call in reading.calls] or words(reading.text)[:1] * reading.too_long
        return any(self._robots.ground(who, ()) or self._robots.named(who.split())[0] for who in called)

    def _respond(self, reading: Reading, before: Context, situation: Situation) -> Decision:
        context = replace(before, question=None, proposal=())
        intents = {call.name: call for call in reading.calls if not call.order}
        calls = _orders_in(reading.calls)
        first = reading.calls[0].who if reading.calls else ""
        robots = self._robots.ground(first, context.robots) or context.robots

        def say(kind: Literal["ask", "refuse", "answer"], key: str, halt: bool = False) -> Decision:
            reply = Reply((robots or self._robots.all)[0], phrase(key), kind)
            return Decision(kind, replace(context, robots=robots), (), (reply,), halt, key == "listening")

        if reading.too_long:
            return say("refuse", "too_long")
        if "cancel" in intents:
            return Decision("ignore", Context(), halt=True)
        if "other" in intents:
            return say("refuse", "not_that")
        if calls:
            doubt = doubtful(reading, calls, self._robots, self._trained)
            return self._order(calls, doubt, context, situation)
        if before.proposal and list(intents) == ["yes"] and not _refusing(reading.text):
            return Decision("act", context, before.proposal)
        if (question := before.question) and (filled := self._fill(question, reading, situation)):
            return self._order(filled, question.doubtful, context, situation)
        if "no" in intents and (before.question or before.proposal):
            return say("answer", "dropped")
        if "instead" in intents or ("no" in intents and situation.running):
            return say("ask", "say_again", halt=bool(situation.running))
        if asked := [call for name, call in intents.items() if name in QUESTIONS]:
            own = asked[0].name in ("doing", "can") or self._robots.is_vague(asked[0].args.get("thing", "-"))
            replies = tuple(
                Reply(robot, answer(asked[0], robot, self._world, self._orders, situation), "answer")
                for robot in (robots or self._robots.all)[: None if own else 1]
            )
            return Decision("answer", replace(context, robots=robots), replies=replies)
        if "listen" in intents and self._robots.ground(first, context.robots):
            return say("ask", "listening")
        if intents.keys() & {"goal", "need", "set", "again"}:
            return say("refuse", "no_need")
        if intents.keys() - {"yes", "no", "listen"}:
            return say("refuse", "not_understood")
        return Decision("ignore", context if reading.text else before)

    def _order(self, calls: Sequence[Call], doubt: bool, context: Context, situation: Situation) -> Decision:
        decision = self._orders.resolve(calls, context, situation.facts)
        if question := decision.context.question:
            return replace(
                decision, context=replace(decision.context, question=replace(question, doubtful=doubt))
            )
        lasting = any(self._world.skills[call.name].confirm for call in calls)
        return self.read_back(decision) if decision.plan and (doubt or lasting) else decision

    def read_back(self, decision: Decision) -> Decision:
        """Turns an `act` into a question that a yes confirms."""
        reply = Reply(decision.plan[0][0].robot, phrase("confirm", plan=self._told(decision.plan)), "ask")
        return Decision("ask", replace(decision.context, proposal=decision.plan), replies=(reply,))

    def _told(self, plan: Sequence[Stage]) -> str:
        def named(robot: str) -> str:
            return f"{the(self._world, robot)} " if len(self._world.robots) > 1 else ""

        stages = (", ".join(named(step.robot) + doing(self._world, step) for step in stage) for stage in plan)
        return f", {phrase('then')} ".join(stages)

    def _fill(self, question: Question, reading: Reading, situation: Situation) -> list[Call] | None:
        """The question's calls with their gap filled, if the words answer it."""
        calls, call = list(question.calls), question.calls[question.index]
        reply = reading.calls[0] if len(reading.calls) == 1 else Call("this")
        if reply.name in QUESTIONS or _refusing(reading.text):
            return None
        said = reply.args.get("thing") or plain(reading.text)
        if question.arg is None:
            robots = self._robots.ground(reply.who or said, ())
            calls[question.index] = replace(call, who=PINNED + " ".join(robots or ()))
            return calls if robots else None
        arg = self._world.skills[call.name].args[question.arg]
        if reply.name == "yes" and len(question.choices) == 1:
            said = PINNED + question.choices[0]
        elif arg.type == "thing":
            if not reading.calls:
                return None  # A remark that happens to end in a noun answers nothing.
            meaning = self._orders.things.ground(
                said, Scope(situation.facts, arg.kind, among=question.choices)
            )
            if meaning.status not in ("found", "several"):
                return None
            said = PINNED + " ".join(meaning.entities) if meaning.status == "found" else said
        elif arg.type == "number" and number(said, arg.unit) is None:
            return None
        calls[question.index] = replace(call, args={**call.args, question.arg: said})
        return calls


def _orders_in(calls: Sequence[Call]) -> list[Call]:
    """The orders. One that follows a bare name, or a remark to someone, is for that robot."""
    orders, who = [], ""
    for call in calls:
        if call.order:
            orders.append(replace(call, who=call.who or who))
        who = "" if call.order else call.who or who
    return orders


def _refusing(text: str) -> bool:
    return not (WORDS["negations"] | WORDS["no"]).isdisjoint(words(text))
