"""One turn of the conversation, as a pure function. `edge run` and `edge eval` both decide through it."""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal

from msgspec.structs import replace

from edge.converse.address import Address
from edge.converse.addressees import addressed
from edge.converse.answers import QUESTIONS, answer, fact_told, meant
from edge.converse.corrections import Corrections, is_fragment, refusing
from edge.converse.decision import Context, Decision, Reply, Request, Situation
from edge.converse.doubt import doubtful, two_places
from edge.converse.goals import GOAL, shaped
from edge.converse.offers import Offers, declining
from edge.converse.orders import ANY, Orders
from edge.converse.own_skills import OwnSkills
from edge.converse.remarks import asks_for, is_put_off, only_asks, only_states, taken_back, why_only_halted
from edge.converse.spans import delivered, leaves_out, mended, without_the_way
from edge.converse.steering import autonomy_in, is_queued, verdict_in
from edge.converse.values import unpin
from edge.converse.wordings import Kept, Wording
from edge.ground.embedder import Embedder
from edge.interpret.calls import Call, Reading
from edge.language.lexicon import WORDS
from edge.language.patterns import GUIDE, TALK
from edge.language.phrases import phrase, told
from edge.language.stops import stop_in
from edge.language.words import plain, words
from edge.world.facts import Facts
from edge.world.schema import Step, World

OPEN_S = 6.0
"""How long after an exchange an open microphone needs no name."""
_ANSWER_S = 30.0
"""How much longer a question waits for an answer that is typed, or that names its robot."""


class Conversation:
    """Holds what is known of a world. What changes from turn to turn is in `Context` and `Situation`."""

    def __init__(
        self, world: World, embedder: Embedder, trained: Collection[str], wordings: Iterable[Wording] = ()
    ) -> None:
        self._world, self._orders = world, Orders(world, embedder)
        self._robots, self._corrections = self._orders.robots, Corrections(self._orders)
        self._own_skills = OwnSkills(world.offered, trained, self._orders.things, embedder)
        self._placeless = not any(thing.at for thing in world.things.values())
        self._address, self._offers = Address(world), Offers(world, self._orders, embedder)
        self.kept = Kept(world, self._robots, wordings)

    def decide(self, reading: Reading, context: Context, situation: Situation) -> Decision:
        """What to do and say about a final transcript."""
        if stop_in(reading.text, self._world):
            why = why_only_halted(self._gist(reading.text), reading.calls)
            return self._halt(reading, context, why * self.is_addressed(reading, context, situation))
        if kept := self.kept.recall(reading.text):
            reading = replace(reading, calls=kept, confidence=1)
        spoke_s = context.open_until_s if context.overheard_s is None else context.overheard_s
        if situation.begun_s > spoke_s + _ANSWER_S:
            context = context.settled()
        if not self.is_addressed(reading, context, situation):
            unheard = Decision("ignore", context)
            return self._offers.overheard(reading, context, situation) if self._world.overhear else unheard
        decision = self._respond(reading, bool(kept), context, situation)
        if decision.outcome == "ignore":
            return decision
        return replace(decision, context=decision.context.opened(situation.now_s + OPEN_S))

    def is_addressed(self, reading: Reading, context: Context, situation: Situation) -> bool:
        """Whether the words were meant for the robots."""
        if (
            situation.addressed
            or (situation.begun_s <= context.open_until_s and context.overheard_s is None)
            or self._robots.woken_by(reading.text)
        ):
            return True
        # The interpreter names no robot in small talk, and takes some questions for orders.
        moves = any(
            call.order or call.name in (GOAL, "yes", "again", "instead", "this") for call in reading.calls
        )
        asks = GUIDE["open_question"].fullmatch(self._address.gist(reading.text))
        if (asks or not moves) and self._address.calls(reading.text):
            return True
        unread = reading.too_long or bool(reading.failure)
        called = [call.who for call in reading.calls] or words(reading.text)[:1] * unread
        return any(self._robots.ground(who, ()) or self._robots.named(who.split())[0] for who in called)

    def read_back(self, decision: Decision, before: Context) -> Decision:
        """Turns an `act` into a question that a yes confirms."""
        stages = (", ".join(told(self._world, each) for each in stage) for stage in decision.plan)
        plan, request = f", {phrase('then')} ".join(stages), decision.context.last
        text = (
            TALK.phrase("put_off", plan=plan) if request and request.put_off else phrase("confirm", plan=plan)
        )
        reply = Reply(decision.plan[0][0].robot or self._robots.all[0], text, "ask")
        context = replace(decision.context, proposal=decision.plan, proposed=request, last=before.last)
        return Decision("ask", context, replies=(reply,), rest=decision.rest)

    def _respond(self, reading: Reading, kept: bool, before: Context, situation: Situation) -> Decision:
        intents = {call.name: call for call in reading.calls if not call.order}
        calls, said, gist = _orders_in(reading), words(reading.text), self._gist(reading.text)
        first = reading.calls[0].who if reading.calls else ""
        robots = self._robots.ground(first, before.robots) or before.robots
        context = (declining(before, situation) if "no" in intents else before).settled()

        def say(
            kind: Literal["ask", "refuse", "answer"], key: str, missed: str = "", **slots: str
        ) -> Decision:
            reply = Reply((robots or self._robots.all)[0], phrase(key, **slots), kind)
            waits = key in ("listening", "go_on")
            return Decision(
                kind, replace(context, robots=robots, missed=missed), (), (reply,), unfinished=waits
            )

        if reading.too_long:
            return say("refuse", "too_long")
        if reading.failure:
            return say("refuse", "no_interpreter", reason=reading.failure)
        if _asks_to_keep(gist):
            if not (before.last and before.last.wording) or not _is_simple(before.last):
                return say("refuse", "nothing_to_keep")
            return replace(say("answer", "kept", words=plain(before.last.wording)), keep=before.last)
        if level := autonomy_in(reading):
            return replace(say("answer", f"autonomy_{level}"), autonomy=level)
        unasked = situation.offer and not (before.question or before.proposal)
        if unasked and (verdict := verdict_in(reading, gist, situation.offer == "choices")):
            return Decision("answer", context, verdict=verdict)
        if answered := self._offers.answered(reading, before, situation):
            return answered
        if "cancel" in intents:  # Even in doubt and with nothing running: a task may be between two steps.
            meant_so = TALK["cancelling"].search(gist)
            return self._halt(reading, context, "" if meant_so else TALK.phrase("halted_unsure"))
        if before.proposal and list(intents) == ["yes"] and not calls and not refusing(reading.text):
            confirmed = before.proposed and replace(before.proposed, doubtful=False)
            return Decision("act", replace(context, last=confirmed), before.proposal)
        fragment = not calls or is_fragment(reading)
        question = before.question if fragment else None
        if question and (
            request := self._corrections.answered(question, reading, situation.facts, situation.pointed)
        ):
            return self._order(request, context, situation)
        correcting = "instead" in intents or not WORDS["correcting"].isdisjoint(gist.split()[:2])
        if correcting and fragment and (corrected := self._correct(reading, before, situation)):
            return corrected
        spoken_to = replace(context, robots=robots)
        if not kept and (
            unordered := self._from_facts(reading.text, spoken_to, situation)
            or self._unordered(reading, calls, spoken_to, situation)
        ):
            return unordered
        if calls and "other" not in intents:
            if not kept and taken_back(reading.text, calls, self._world) == "surely":
                # It may be what they are doing already, and a correction may follow.
                busy = tuple(each for each in robots or self._robots.all if each in situation.running)
                return replace(say("answer", "dropped"), rest=busy, unfinished=True)
            if _breaks_off(said) and (not calls[-1].order or all(calls[-1].args.values())):
                return say("ask", "go_on")
            wording = correcting and (before.missed or (before.proposed and before.proposed.wording))
            settled, doubt = (
                (tuple(calls), reading.unsure_number)
                if kept
                else self._judged(reading, calls, situation.facts)
            )
            later = not kept and is_put_off(reading.text, settled, self._world)
            request = Request(
                wording or reading.text, settled, doubt or later, is_queued(gist), put_off=later
            )
            decision = self._order(request, context, situation)
            return self._taking_back(decision, before, situation, whole=True) if correcting else decision
        if "no" in intents and (before.question or before.proposal):
            return say("answer", "dropped", before.proposed.wording if before.proposed else "")
        if "instead" in intents or ("no" in intents and situation.running):
            return replace(say("ask", "say_again"), halt=bool(situation.running))
        if "other" in intents:
            return say("refuse", "not_that", reading.text)
        if "again" in intents:
            if not before.last:
                return say("refuse", "no_order_yet")
            named = not self._robots.is_vague(first) and len({call.who for call in before.last.pinned}) == 1
            again = tuple(replace(call, who=first if named else call.who) for call in before.last.pinned)
            return self._order(
                Request("", again, doubtful(reading, (), self._robots, first)), context, situation
            )
        if asked := [call for name, call in intents.items() if name in QUESTIONS]:
            return self._answer(asked[0], spoken_to, situation)
        only_called = not gist and self._robots.named(said, by_sound=False)[0]
        if only_called or ("listen" in intents and self._robots.ground(first, context.robots)):
            return say("ask", "listening")
        if intents.keys() & {"need", "set"}:
            return say("refuse", "no_need", reading.text)
        if intents.keys() - {"yes", "no", "listen"}:
            return say("refuse", "not_understood", reading.text)
        return Decision("ignore", replace(context, missed=reading.text) if reading.text else before)

    def _halt(self, reading: Reading, context: Context, why: str = "") -> Decision:
        robots = self._robots.named(words(reading.text))[0] or context.robots or self._robots.all
        replies = tuple(Reply(robot, why, "refuse") for robot in robots[:1] if why)
        return Decision("ignore", context.halted(), replies=replies, halt=True)

    def _from_facts(self, text: str, context: Context, situation: Situation) -> Decision | None:
        """The answer to a question of a known form, even if the interpreter read an order into it."""
        question, names = self._address.gist(text), self._orders.things.names
        called = self._robots.named(plain(text).replace(question, "").split(), by_sound=False)[0]
        context = replace(context, robots=tuple(called) or context.robots)
        if (pointing := TALK["pointing_out"].fullmatch(question)) and meant(names, pointing["what"].split()):
            where = Call("where", {"thing": pointing["what"]}, order=False)
            return replace(self._answer(where, context, situation), unfinished=True)  # An order may follow.
        robot = (context.robots or self._robots.all)[0]
        fact = fact_told(question, robot, context.it, self._world, names, situation.facts)
        if not fact:
            return None
        if asked := TALK["on_fact"].fullmatch(question):  # So that "open it" may follow.
            context = self._orders.having_named(asked["what"] or asked["named"], context, situation.facts)
        return Decision("answer", context, replies=(Reply(robot, fact, "answer"),))

    def _unordered(
        self, reading: Reading, calls: Sequence[Call], context: Context, situation: Situation
    ) -> Decision | None:
        """An offer for a need, even if the interpreter read an order into it."""
        if any(call.order and not self._offers.may_replace(call.name) for call in calls):
            return None
        chosen = len(self._robots.all) > 1 and not all(self._robots.is_vague(call.who) for call in calls)
        if calls and (chosen or asks_for(reading.text)):
            order = self._orders.resolve(
                Request("", tuple(calls)), context, situation.facts, situation.pointed
            )
            if order.outcome != "refuse":
                return None
        where = any(call.name == "where" for call in reading.calls)
        if where and GUIDE["whereabouts"].fullmatch(self._address.gist(reading.text)):
            return None
        offer = self._offers.stated(reading, context, situation)
        if not offer or (calls and offer.outcome == "refuse"):
            return None
        return replace(offer, outcome="answer") if where else offer

    def _judged(self, reading: Reading, calls: Sequence[Call], facts: Facts) -> tuple[tuple[Call, ...], bool]:
        """The calls as the words bear them out, and whether they need a yes."""
        calls = addressed(calls, words(reading.text), self._world, self._robots)
        whole, unclear = mended(calls, words(reading.text), self._world, self._orders.things)
        unclear |= leaves_out(calls, words(reading.text), self._orders.things)
        moved = [delivered(call, self._world, self._orders.things, facts) for call in whole]
        unclear |= moved != whole
        gist = self._address.gist(reading.text)
        unclear |= only_asks(reading.text, gist) or bool(taken_back(reading.text, calls, self._world))
        unclear |= only_states(reading.text, gist) and all(
            call.order and self._offers.may_replace(call.name) for call in calls
        )
        settled, confidence = self._own_skills.judge(reading, moved)
        settled = tuple(without_the_way(settled, self._world, self._orders.things, facts))
        placeless = self._placeless and two_places(words(reading.text), settled)
        return settled, unclear or placeless or doubtful(
            replace(reading, confidence=confidence), settled, self._robots
        )

    def _order(self, request: Request, context: Context, situation: Situation) -> Decision:
        decision = self._orders.resolve(request, context, situation.facts, situation.pointed)
        skills = self._world.skills
        steps = (step for stage in decision.plan for step in stage if isinstance(step, Step))
        lasting = any(
            skills[step.skill].confirm or any(skills[step.skill].args[arg].confirm for arg in step.args)
            for step in steps
        )
        # At the other levels the plan is read out anyway, but not a step said in place of the one on offer.
        unread = situation.autonomy == "auto" or situation.offer in ("step", "choices")
        return (
            self.read_back(decision, context)
            if decision.plan and unread and (request.doubtful or lasting)
            else decision
        )

    def _correct(self, reading: Reading, before: Context, situation: Situation) -> Decision | None:
        """A proposal may be corrected, and so may an order that is running or was only just given."""
        recent = situation.running or situation.begun_s <= before.open_until_s + _ANSWER_S
        wrong = before.proposed or (before.last if recent and not before.question else None)
        request = wrong and self._corrections.corrected(wrong, reading, situation.facts, situation.running)
        if not request:
            return None
        decision = self._order(request, before.settled(), situation)
        return self._taking_back(decision, before, situation)

    def _taking_back(
        self, decision: Decision, before: Context, situation: Situation, whole: bool = False
    ) -> Decision:
        """The robots of a corrected order come to rest, whatever comes of the correction.

        A `whole` order for another robot only corrects one that was for the same thing.
        """
        if not before.last or before.proposed or situation.offer:
            return decision
        new = decision.context.proposed or (decision.context.last if decision.plan else None)
        named = (
            {robot for call in new.pinned for robot in unpin(call.who)} if new else {*decision.context.robots}
        )
        jobs = [(call.name, call.args) for call in new.pinned] if new else []
        teams = [(unpin(call.who) or ANY, call) for call in before.last.pinned]
        meant = [team for team, _ in teams if named.intersection(team)] or [
            team for team, call in teams if not (whole and named) or (call.name, call.args) in jobs
        ]
        return replace(
            decision, rest=tuple(sorted({r for team in meant for r in team} & {*situation.running, *ANY}))
        )

    def _answer(self, call: Call, context: Context, situation: Situation) -> Decision:
        own = call.name in ("doing", "can") or self._robots.is_vague(call.args.get("thing", "-"))
        replies = tuple(
            Reply(robot, answer(call, robot, self._world, self._orders, context, situation), "answer")
            for robot in (context.robots or self._robots.all)[: None if own else 1]
        )
        after = self._orders.having_named(call.args.get("thing", ""), context, situation.facts)
        return Decision("answer", after, replies=replies)

    def _gist(self, text: str) -> str:
        """The words less robots' names and politeness."""
        _, others = self._robots.named(words(text), by_sound=False)
        return " ".join(word for word in others if word not in WORDS["fillers"])


def _asks_to_keep(gist: str) -> bool:
    first, *rest = gist.split() or [""]
    return first in WORDS["keep"] and bool(rest) and WORDS["kept_thing"].issuperset(rest)


def _is_simple(request: Request) -> bool:
    """Whether it is orders alone, and all for the same robots, so that any robot can be given its words."""
    return len({call.who for call in request.pinned}) == 1 and all(call.order for call in request.calls)


def _orders_in(reading: Reading) -> list[Call]:
    """The orders and goals. One that follows a bare name, or a remark to someone, is for that robot."""
    orders, who = [], ""
    for call in reading.calls:
        if asks := call.order or call.name == GOAL:
            orders.append(
                replace(call if call.order else shaped(call, words(reading.text)), who=call.who or who)
            )
        who = "" if asks else call.who or who
    return orders


def _breaks_off(said: Sequence[str]) -> bool:
    return not WORDS["dangling"].isdisjoint([*said[-1:], " ".join(said[-2:])])
