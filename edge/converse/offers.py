"""Help that nobody ordered. It is only ever proposed."""

from msgspec.structs import replace

from edge.converse.address import Address
from edge.converse.decision import Context, Decision, Reply, Request, Situation
from edge.converse.helps import BRING, Help, Helps, Need
from edge.converse.orders import Orders
from edge.converse.remarks import is_order
from edge.converse.values import pin
from edge.ground.embedder import Embedder
from edge.interpret.calls import Call, Reading
from edge.language.patterns import NEEDS, is_plural, stated
from edge.language.phrases import phrase, place, the
from edge.world.facts import Facts
from edge.world.schema import Step, World

DECLINED_S = 3600.0
"""How long an offer that was turned down, or overheard and left unanswered, is not made again."""
_YES_S = 12.0
"""How long an overheard offer waits for a yes with no name. Saying it takes some of this."""
_PLANNED = 3
"""Planning may take a while, so only so many ways to help are tried."""


def assent_in(said: str) -> bool | None:
    """Whether some `plain` words accept an offer or turn it down. None if they hold anything else."""
    for answer, form in ((True, "<assent>"), (False, "<dissent>")):
        whole = NEEDS.compiled(f"(<politeness> )*{form}( ({form}, <politeness>))*")
        if len(said.split()) <= 12 and whole.fullmatch(said):
            return answer
    return None


class Offers:
    """Makes offers, and takes the answers to them."""

    def __init__(self, world: World, orders: Orders, embedder: Embedder) -> None:
        self._world, self._orders, self._address = world, orders, Address(world)
        self._helps = Helps(world, orders.things, embedder)

    def may_replace(self, skill: str) -> bool:
        """Whether an order may be a misread need. A setting or a measurement is left as it was read."""
        found = self._world.skills[skill]
        return (
            bool(found.effects)
            and not found.returns
            and all(arg.type == "thing" for arg in found.args.values())
        )

    def answered(self, reading: Reading, context: Context, situation: Situation) -> Decision | None:
        """What a plain yes or no to the open offer leads to."""
        assent = assent_in(self._address.rest(reading.text)) if context.help else None
        if assent is None or not context.help:
            return None
        if not assent:
            reply = Reply(self._voice(context), phrase("dropped"), "answer")
            return Decision("answer", declining(context, situation).settled(), replies=(reply,))
        declined = {step: until_s for step, until_s in context.declined.items() if step != context.help}
        return Decision(
            "act", replace(context.settled(), last=context.proposed, declined=declined), context.proposal
        )

    def overheard(self, reading: Reading, context: Context, situation: Situation) -> Decision:
        """For talk that was not addressed to the robots. Only the very next words can accept an offer."""
        if context.help and context.overheard_s is not None and reading.text:
            timely = situation.begun_s <= context.overheard_s + _YES_S
            if timely and (decision := self.answered(reading, context, situation)):
                return decision
            context = context.settled()
        busy = context.question or context.proposal or situation.offer
        need = None if busy or is_order(reading.text) else self._helps.need_in(reading.text, situation.facts)
        decision = need and self._offered(need, context, situation, unasked=True)
        if not decision:
            return Decision("ignore", context)
        return replace(
            decision, context=replace(declining(decision.context, situation), overheard_s=situation.now_s)
        )

    def stated(self, reading: Reading, context: Context, situation: Situation) -> Decision | None:
        """For words that were addressed to the robots, if they voice a need."""
        need = None if is_order(reading.text) else self._helps.need_in(reading.text, situation.facts)
        return need and self._offered(need, context, situation, unasked=False)

    def _offered(self, need: Need, context: Context, situation: Situation, unasked: bool) -> Decision | None:
        facts = situation.facts
        useful = [each for each in need.helps if not each.is_so(facts)]
        steps = {each: step for each in useful if (step := self._helps.step(each))}
        underway = [Step("", each.skill, each.args) for each in situation.running.values()]
        if any(step in underway for step in steps.values()):
            return None if unasked else self._said(context, NEEDS.phrase("underway"))
        declined = [each for each in steps if context.declined.get(steps[each], 0) > situation.now_s]
        if declined and unasked:
            return None
        obstacles = {}
        for each in [each for each in steps if each not in declined][:_PLANNED]:
            if not (obstacle := self._helps.obstacle(steps[each], facts)):
                return self._proposed(each, steps[each], need, context, situation)
            obstacles[each] = obstacle
        if declined:
            return self._said(context, NEEDS.phrase("declined"))
        if placed := [each for each in useful if facts[each.thing].at and (need.missing or not unasked)]:
            where = self._is(placed[0].thing, place(self._world, str(facts[placed[0].thing].at)))
            reason = obstacles.get(placed[0])
            text = NEEDS.phrase("cannot", where=where, reason=reason) if reason else where
            return self._said(replace(context, it=placed[0].thing, there=placed[0].thing), text)
        if unasked:
            return None
        if so := self._so_already(need, facts):
            return self._said(context, so)
        return Decision(
            "refuse", context, replies=(Reply(self._voice(context), NEEDS.phrase("no_help"), "refuse"),)
        )

    def _so_already(self, need: Need, facts: Facts) -> str:
        for action, thing in (each for each in need.helps if each.is_so(facts)):
            at = (
                place(self._world, str(facts[thing].at))
                if action == BRING
                else NEEDS.phrase(f"already_{action}")
            )
            return self._is(thing, at)
        return ""

    def _proposed(
        self, help_: Help, step: Step, need: Need, context: Context, situation: Situation
    ) -> Decision:
        call = Call(step.skill, {arg: pin([str(value)]) for arg, value in step.args.items()}, pin(()))
        lone = replace(call, who=pin(self._world.robots)) if len(self._world.robots) == 1 else call
        # A yes to what nobody asked for must not undo what somebody did ask for.
        request = Request("", (lone,), queued=bool(situation.running))
        order = self._orders.resolve(request, context, situation.facts)
        thing, at = help_.thing, situation.facts[help_.thing].at
        able = next(name for name, robot in self._world.robots.items() if step.skill in robot.skills)
        replies = [Reply(able, NEEDS.phrase(help_.action, thing=the(self._world, thing)), "ask")]
        if need.missing and at:
            asking = NEEDS.phrase("bring_them" if is_plural(the(self._world, thing)) else "bring_it")
            replies = [
                Reply(able, self._is(thing, place(self._world, at)), "answer"),
                Reply(able, asking, "ask"),
            ]
        after = replace(
            order.context, proposal=order.plan, proposed=order.context.last, last=context.last, help=step
        )
        return Decision("ask", after, replies=tuple(replies))

    def _is(self, thing: str, state: str) -> str:
        return stated(the(self._world, thing), state)

    def _said(self, context: Context, text: str) -> Decision:
        return Decision("answer", context, replies=(Reply(self._voice(context), text, "answer"),))

    def _voice(self, context: Context) -> str:
        return (*context.robots, *self._world.robots)[0]


def declining(context: Context, situation: Situation) -> Context:
    """With its open offer, if any, among those that are not made again."""
    if not context.help:
        return context
    kept = {step: until_s for step, until_s in context.declined.items() if until_s > situation.now_s}
    return replace(context, declined=kept | {context.help: situation.now_s + DECLINED_S})
