"""The lines that end a hold, or change or end an errand."""

from functools import partial

from edge.language.phrases import phrase, sentence
from edge.language.words import plain
from edge.serve.errands import english
from edge.serve.errands.chains import same_thing
from edge.serve.errands.courier import Courier
from edge.serve.errands.errand import Errand
from edge.serve.errands.gaps import corrected
from edge.serve.errands.line import Line, Response
from edge.serve.errands.mentions import PERSON, THING
from edge.world.schema import World


def command(line: Line, world: World, courier: Courier, asked: Errand | None) -> Response | None:
    """`asked` is the errand whose question the sender has yet to answer. None for any other line."""
    topic = asked.question.topic if asked and asked.question else ""
    held = [each for each in courier.errands if each.begun_s is None]

    def go_ahead() -> None:
        for errand in held:
            courier.gate.allow(errand, line.at_s)

    if held and _is_go_ahead(line, topic, waits=any(e.held and e.requester == line.sender for e in held)):
        if courier.gate.admits(line.at_s):
            return Response(english.line("hold_ended"), "ack", go_ahead)
        why = sentence(phrase("latched")) if courier.gate.latched else english.line("on_hold")
        return Response(why, "refuse")
    own = [each for each in courier.errands if each.requester == line.sender and not each.given_up]
    if topic == "decide" or not courier.errands or (asked and not own):
        return None
    if own and asked in (None, own[-1]) and (response := _readdress(line, world, courier, own[-1])):
        return response
    if not line.meaning.among("cancel"):
        return None
    for thing in line.named(THING)[:1]:
        own = [each for each in own if any(same_thing(leg.thing, thing) for leg in each.legs)]
    if not own:
        return Response(english.line("nothing_like_it" if line.named(THING) else "nothing_to_cancel"))
    return Response(act=partial(courier.cancel, own if line.has(english.DATA["all_errands"]) else own[-1:]))


def _readdress(line: Line, world: World, courier: Courier, errand: Errand) -> Response | None:
    """For "take it to Maya instead", while the thing has not been handed over."""
    delivered = errand.leg.kind == "give" and errand.stage in ("handed", "booking")
    sure = line.has(english.DATA["corrections"]["give"]) and not any(each.unsure for each in line.tokens)
    if delivered or not sure or not (legs := corrected(errand.legs, line)):
        return None
    act = partial(courier.replan, errand, list(errand.legs), legs)
    return Response(english.line("readdressed", who=english.name(world, line.named(PERSON)[0])), "ack", act)


def _is_go_ahead(line: Line, topic: str, waits: bool) -> bool:
    """No model has a say in this. `waits` is whether the sender has been told of a hold of their own."""
    forms, said = english.DATA["go_ahead"], plain(line.text)

    def says(form: str) -> bool:
        return bool(
            english.pattern(f"({forms['before']} )*({forms[form]})( {forms['after']})*").fullmatch(said)
        )

    if line.text.endswith("?") and not line.has(forms["polite"]):
        return False
    # From someone who was asked for a favour it is their answer. They may not even know of the halt.
    if says("plain"):
        return waits or topic not in ("consent", "message", "decide")
    return says("loose") and waits and not topic
