import pytest
from msgspec.structs import replace

from edge.interpret.calls import Call, Reading
from edge.world.schema import Step, Thing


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
    [("pluto go to the bed", 0.3), ("pluto don't go to the bed", 1), ("pluto or jupiter go to the bed", 1)],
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


def test_an_order_for_thousands_of_things_is_refused(team, talker):
    world = replace(team, things=team.things | {f"box_{n}": Thing() for n in range(10_000)})
    reading = Reading("pluto find all the boxes", (Call("find", {"target": "all the boxes"}, "pluto"),))
    assert talker(world)(reading).replies[0].text == "that would take more than 100 steps"


def steps(decision):
    return [(step.robot, step.skill, *step.args.values()) for stage in decision.plan for step in stage]


@pytest.mark.parametrize(
    ("lines", "wanted"),
    [
        (["Pluto, find the vase.", "Neptune, pick it up."], [("neptune", "pick_up", "vase")]),
        (["Pluto, go to the bed.", "Neptune, go there too."], [("neptune", "go_to", "bed")]),
        (["Pluto, where is the vase?", "Neptune, bring it to me."], [("neptune", "bring", "vase", "user")]),
        (["Pluto, inspect the fridge.", "Do that again."], [("pluto", "inspect", "fridge")]),
        (["Pluto, inspect the fridge.", "Neptune, do the same."], [("neptune", "inspect", "fridge")]),
        (["Pluto, find the red key.", "No, the other one."], [("pluto", "find", "yellow_key")]),
        (["Pluto, go to the bed.", "No, the candle."], [("pluto", "go_to", "candle")]),
        (["Pluto, go to the bed.", "No, Neptune."], [("neptune", "go_to", "bed")]),
        (["Neptune, bring me the vase.", "No, the candle."], [("neptune", "bring", "candle", "user")]),
        (["Neptune, bring me the vase.", "No, to the fridge."], [("neptune", "bring", "vase", "fridge")]),
        (["Pluto, find plate one.", "No, the other one.", "The third."], [("pluto", "find", "plate_3")]),
        (["Pluto, find the red key.", "Now find the yellow one."], [("pluto", "find", "yellow_key")]),
        (["Neptune, bring the vase to", "The fridge."], [("neptune", "bring", "vase", "fridge")]),
        (["Pluto, find the vase.", "I like the candle, pick it up."], [("", "pick_up", "candle")]),
        (["Pluto, find the vase.", "I've lost my wallet, go and find it."], []),
        (
            ["Pluto, inspect the keys.", "Find them."],
            [("pluto", "find", "red_key"), ("pluto", "find", "yellow_key")],
        ),
        (["Send Neptune and Pluto to the bed."], [("neptune", "go_to", "bed"), ("pluto", "go_to", "bed")]),
        (["Neptune, go into the glass room to the chest."], [("neptune", "go_to", "chest")]),
        (["Bring me the vase."], [("", "bring", "vase", "user")]),
        (["Pluto, find the red key.", "No, not the yellow key."], []),
        (["Jupiter, flip the bed.", "No.", "Again."], []),
        (["Pluto, go to the bed.", "Stop.", "Again."], []),
        (["Pluto, go to the bed and"], []),
    ],
)
def test_a_turn_builds_on_those_before(talk, lines, wanted):
    assert steps(talk(*lines)) == wanted


def test_a_correction_that_needs_a_question_brings_its_robot_to_rest(talk):
    running = {"pluto": Step("pluto", "find"), "jupiter": Step("jupiter", "go_to")}
    decision = talk("Pluto, find plate one.", "No, the other one.", running=running)
    assert (decision.outcome, decision.rest) == ("ask", ("pluto",))


def test_a_thing_that_is_not_where_it_is_said_to_be_is_offered_to_be_taken_there(talk):
    reading = Reading("get the vase in the bin", (Call("pick_up", {"item": "the vase in the bin"}),))
    assert steps(talk(reading, "Yes.")) == [("", "bring", "vase", "trash_bin")]


def test_of_several_things_it_means_the_first_after_a_yes(talk):
    reading = Reading("there's a vase on the bed, pick it up", (Call("pick_up", {"item": "it"}),))
    assert (talk(reading).outcome, steps(talk(reading, "Yes."))) == ("ask", [("", "pick_up", "vase")])


@pytest.mark.parametrize(("place", "wanted"), [("the bed", [("", "pick_up", "vase")]), ("the fridge", [])])
def test_the_way_to_a_job_needs_no_robot_named(talk, place, wanted):
    calls = Call("go_to", {"target": place}), Call("pick_up", {"item": "the vase"})
    assert steps(talk(Reading(f"go to {place} and pick up the vase", calls))) == wanted


def test_capitals_and_punctuation_change_nothing(talk):
    assert talk("NEPTUNE!!! Bring me... THE VASE?").plan == talk("neptune bring me the vase").plan != ()


def test_two_similar_names_are_not_confused(talker, team):
    robots = {name: replace(team.robots["pluto"], names=(name,)) for name in ("Mara", "Maya")}
    talk = talker(replace(team, robots=robots))
    assert steps(talk("Maya, go to the bed.")) == [("Maya", "go_to", "bed")]
    assert not talk("Mala, go to the bed.").plan
