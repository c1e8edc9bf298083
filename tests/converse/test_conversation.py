import pytest
from msgspec.structs import replace

from edge.converse.decision import Context, Situation
from edge.converse.setup import converse
from edge.interpret.calls import Call
from edge.interpret.interpreter import Reading
from edge.world.facts import Facts
from edge.world.schema import Step, Thing


@pytest.fixture
def talk(team, interpreter):
    """Says each line in turn, and returns the last decision."""
    conversation = converse(team, interpreter)

    def say(*lines, addressed=True, apart_s=1):
        context = Context()
        for index, line in enumerate(lines):
            situation = Situation(Facts.at_start(team), addressed, index * apart_s, index * apart_s)
            reading = interpreter.read(line) if isinstance(line, str) else line
            decision = conversation.decide(reading, context, situation)
            context = decision.context
        return decision

    return say


def test_the_answer_to_which_completes_the_order(talk):
    assert talk("Pluto, pick up the key.").replies[0].text == "which one: the red key or the yellow key?"
    assert talk("Pluto, pick up the key.", "The red one.").plan == (
        (Step("pluto", "pick_up", {"item": "red_key"}),),
    )


def test_an_order_for_nobody_asks_who(talk):
    assert talk("Go to the bed.").outcome == "ask"
    assert talk("Go to the bed.", "Neptune.").plan == ((Step("neptune", "go_to", {"target": "bed"}),),)


def test_what_cannot_be_undone_needs_one_timely_yes(talk):
    flip = "Jupiter, flip the bed."
    assert talk(flip).outcome == "ask"
    assert talk(flip, "Yes.").plan
    assert not talk(flip, "No.").plan
    assert not talk(flip, "Yes.", "Yes.").plan
    assert not talk(flip, "Stop.", "Yes.").plan
    assert not talk(flip, "Yes.", apart_s=60).plan


def test_an_open_microphone_needs_a_name_and_then_stays_open_for_a_while(talk):
    assert talk("Go to the bed.", addressed=False).outcome == "ignore"
    assert talk("Pluto, go to the candle.", "Go to the bed.", addressed=False).plan
    assert not talk("Pluto, go to the candle.", "Go to the bed.", addressed=False, apart_s=7).plan


@pytest.mark.parametrize(
    ("text", "confidence"),
    [("pluto go to the bed", 0.3), ("pluto don't go to the bed", 1), ("pluto and jupiter go to the bed", 1)],
)
def test_a_reading_that_the_words_do_not_bear_out_is_read_back(talk, text, confidence):
    assert talk(Reading(text, (Call("go_to", {"target": "the bed"}, "pluto"),), confidence)).outcome == "ask"


def test_one_mention_of_a_robot_read_into_two_orders_is_read_back(talk):
    calls = tuple(Call("go_to", {"target": place}, "pluto") for place in ("the bed", "the vase"))
    assert talk(Reading("go to the bed pluto go to the vase", calls)).outcome == "ask"


def test_one_call_that_fails_holds_back_all(talk):
    assert talk("Pluto, go to the bed, and Neptune, go to the piano.").outcome == "refuse"


def test_a_question_is_answered_from_the_facts(talk):
    assert talk("Pluto, where is the vase?").replies[0].text == "the vase is at the bed"


def test_an_order_for_thousands_of_things_is_refused(team, interpreter):
    world = replace(team, things=team.things | {f"box_{n}": Thing() for n in range(10_000)})
    reading = Reading("pluto find all the boxes", (Call("find", {"target": "all the boxes"}, "pluto"),))
    decision = converse(world, interpreter).decide(reading, Context(), Situation(Facts.at_start(world)))
    assert decision.replies[0].text == "that would take more than 100 steps"
