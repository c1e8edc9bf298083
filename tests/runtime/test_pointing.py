"""What a click makes of "that" and "there", from the interpreter's reading to the steps."""

import pytest

from edge.converse.decision import Context, Situation
from edge.converse.setup import converse
from edge.launch.settings import with_spots
from edge.models.store import locate
from edge.runtime.pointer import Pointer
from edge.wire import local
from edge.world.facts import Fact, Facts


@pytest.fixture(scope="module")
def world(team):
    return with_spots(team)


@pytest.fixture(scope="module")
def say(world, interpreter):
    conversation = converse(world, locate("embedder"), locate("interpreter"))

    def say(text, *pointed, context=None):
        situation = Situation(Facts.at_start(world), pointed=pointed)
        return conversation.decide(interpreter.read(text), context or Context(), situation)

    return say


def did(decision):
    return [(step.skill, *step.args.values()) for stage in decision.plan for step in stage]


@pytest.mark.parametrize(
    ("text", "pointed", "steps"),
    [
        ("Neptune, go there", ["spot_1"], [("go_to", "spot_1")]),
        ("Neptune, go over there", ["vase", "fridge"], [("go_to", "fridge")]),
        ("Neptune, put that there", ["vase", "spot_2"], [("bring", "vase", "spot_2")]),
        ("Neptune, bring me that plate", ["plate_2"], [("bring", "plate_2", "user")]),
        ("Neptune, pick it up", ["candle"], [("pick_up", "candle")]),
        (
            "Neptune, bring me these",
            ["vase", "candle"],
            [("bring", "vase", "user"), ("bring", "candle", "user")],
        ),
        ("open that", ["fridge"], [("open", "fridge")]),
        ("Neptune, come here", ["spot_1"], [("go_to", "user")]),
        ("Neptune, go to the bed", ["candle"], [("go_to", "bed")]),
        ("Neptune, come here", ["candle"], [("go_to", "user")]),
        ("Neptune, bring me that vase", ["candle"], [("bring", "vase", "user")]),
    ],
)
def test_pointing_completes_only_the_words_that_point(say, text, pointed, steps):
    assert did(say(text, *pointed)) == steps


@pytest.mark.parametrize(
    ("text", "pointed"),
    [
        ("Neptune, put that there", ["vase"]),
        ("Neptune, put that there", ["spot_1"]),
        ("Neptune, pick that up", ["spot_1"]),
        ("Neptune, go here", ["spot_1"]),
    ],
)
def test_what_pointing_leaves_open_is_asked_and_not_taken_from_an_earlier_order(say, text, pointed):
    assert say(text, *pointed, context=Context(it="candle", there="bed")).outcome == "ask"


def test_a_question_may_be_answered_by_pointing(say):
    asked = say("Neptune, pick up the plate")
    assert did(say("that one", "plate_3", context=asked.context)) == [("pick_up", "plate_3")]


def test_no_words_lead_to_a_spot(say):
    assert say("Neptune, go to the marked spot").plan == ()


def test_a_point_on_the_floor_takes_a_free_spot_in_the_room_of_the_nearest_thing(world):
    sent, facts = [], Facts.at_start(world)
    facts["vase"] = Fact("spot_1")
    pointer = Pointer(world, sent.append)
    pointer.point(local.Point(None, (6, 10.4), 100), facts, {"spot_2"})
    assert sent[0] == local.Mark("spot_3", "glass_room", (6, 10.4))
    assert [pointer.during(at_s, at_s) for at_s in (99, 110, 120)] == [(), ("spot_3",), ()]
    pointer.point(local.Point("nothing", None, 101), facts, ())
    assert pointer.during(110, 110) == ()


def test_an_answer_by_pointing_leaves_what_was_pointed_at_before(say):
    asked = say("Neptune, put that there", "vase")
    assert did(say("there", "vase", "fridge", context=asked.context)) == [("bring", "vase", "fridge")]


def test_a_stray_click_overrules_neither_an_answer_nor_what_was_spoken_of(say):
    asked = say("Neptune, pick up the key", "vase")
    assert did(say("that red key", "vase", context=asked.context)) == [("pick_up", "red_key")]
    assert say("Neptune, pick it up", "vase", context=Context(it="candle")).outcome == "ask"
