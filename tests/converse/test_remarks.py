"""The readings are given, so that each check is tried on the mistake that it is there for."""

import pytest

from edge.interpret.calls import Call, Reading
from edge.world.schema import Step

GO = Step("neptune", "go_to", {"target": "candle"})


def going(text):
    return Reading(text, (Call("go_to", {"target": "the candle"}, "neptune"),))


def cancelling(text):
    return Reading(text, (Call("cancel", order=False),))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Neptune, is the fridge open?", "no, the fridge is not open"),
        ("Is the fridge still shut?", "the fridge is not open"),
        ("Do you know if the door is open?", "the red door is not open and the glass door is not open"),
        ("Is the vase on the chair?", "the vase is at the bed"),
        ("Neptune, are you holding anything?", "I'm holding nothing"),
        ("Neptune, you see the candle?", "the candle is in the main room"),
    ],
)
def test_a_question_is_answered_from_the_facts_however_it_was_read(talk, text, told):
    decision = talk(going(text))
    assert (decision.outcome, [reply.text for reply in decision.replies]) == ("answer", [told])


def test_a_thing_that_was_pointed_out_is_what_there_means(talk):
    first = Reading("Neptune, you see the candle?")
    assert talk(first).unfinished
    assert talk(first, Reading("Go there.", (Call("go_to", {"target": "there"}),))).plan == ((GO,),)


@pytest.mark.parametrize(
    "text",
    [
        "Neptune, can you see the candle by the wall?",
        "Neptune, there's the candle.",
        "Neptune, the candle is over there.",
        "Neptune, are you going to the candle?",
        "Neptune, did you go to the candle?",
    ],
)
def test_a_remark_that_was_read_as_an_order_needs_a_yes(talk, text):
    assert talk(going(text)).context.proposal == ((GO,),)


@pytest.mark.parametrize(
    "text",
    [
        "Neptune, go to the candle when I say so.",
        "Neptune, go to the candle. But only on my signal.",
        "Neptune, in five minutes go to the candle.",
        "Tomorrow morning, Neptune, go to the candle.",
        "Neptune, go to the candle at 5 p.m.",
        "Neptune, if the door is open, go to the candle.",
        "Neptune, go to the candle at five.",
        "Neptune, go to the candle, but not yet.",
        "Neptune, go to the candle after Ada leaves.",
        "Neptune, if the door is so heavy, go to the candle.",
        "When Ada arrives, Neptune, go to the candle.",
    ],
)
def test_an_order_for_later_runs_only_if_it_is_wanted_now(talk, text):
    assert "Right now: Neptune going to the candle" in talk(going(text)).replies[0].text
    assert talk(going(text), "Yes.").plan == ((GO,),)


@pytest.mark.parametrize(
    "text",
    [
        "Neptune, go to the candle at once, if you don't mind.",
        "Neptune, when you get a chance, go to the candle.",
        "Neptune, when that's done, go to the candle.",
        "Neptune, go to the candle if that's fine. See you later.",
        "Neptune, after that pass by the candle.",
        "It would be great if Neptune went to the candle.",
        "Guests come tomorrow. Neptune, go to the candle.",
        "Guests come tomorrow, so Neptune, go to the candle.",
        "Neptune, you see the candle? Roll up to it, please.",
    ],
)
def test_politeness_and_what_leads_up_to_an_order_hold_nothing_back(talk, text):
    assert talk(going(text)).plan == ((GO,),)


@pytest.mark.parametrize(
    ("more", "outcome"),
    [
        ("I changed my mind.", "answer"),
        ("On second thought, no.", "answer"),
        ("Just kidding, sorry.", "answer"),
        ("Forget it, you're too slow.", "ask"),
        ("Don't forget it.", "act"),
        ("Never mind the mess.", "act"),
    ],
)
def test_an_order_that_its_own_turn_takes_back_does_not_run(talk, more, outcome):
    assert talk(going(f"Neptune, go to the candle. {more}")).outcome == outcome


def test_a_robot_that_says_it_will_not_go_does_not_keep_going(talk):
    decision = talk(going("Neptune, go to the candle? No, forget it."), running={"neptune": GO, "pluto": GO})
    assert decision.rest == ("neptune",)


def test_a_cancel_that_the_words_do_not_bear_out_halts_and_says_so(talk):
    clear, unclear = talk(cancelling("I changed my mind")), talk(cancelling("kill it"))
    assert (clear.halt, clear.replies) == (True, ())
    assert (unclear.halt, unclear.replies[0].text) == (True, "I didn't follow that, so I've halted")


@pytest.mark.parametrize(
    ("reading", "explained"),
    [
        (cancelling("Neptune, wait at the candle."), True),
        (going("Neptune, stop, go to the candle."), True),
        (cancelling("Neptune, wait a moment."), False),
    ],
)
def test_a_halt_says_why_the_rest_of_its_words_is_not_done(talk, reading, explained):
    decision = talk(reading)
    assert (decision.halt, decision.plan, bool(decision.replies)) == (True, (), explained)
