"""What is acted on and said, turn by turn."""

import pytest
from msgspec.structs import replace

from edge.interpret.calls import Call
from edge.language.words import plain
from edge.world.schema import Arg, Skill

YES, NO = Call("yes", order=False), Call("no", order=False)
CLIMB = Skill("Fly higher", {"by": Arg("number", unit="m")}, effects=("robot.reach_m += by",))


def go(who, target, after=False):
    return Call("go_to", {"target": target}, who, after=after)


def intent(name, **args):
    return Call(name, args, order=False)


@pytest.fixture
def room(team, room_of):
    pluto = replace(team.robots["pluto"], skills=(*team.robots["pluto"].skills, "climb"))
    world = replace(team, skills=team.skills | {"climb": CLIMB}, robots=team.robots | {"pluto": pluto})
    return room_of(world)


def test_a_name_inside_a_kept_wording_is_not_taken_for_the_robot_that_is_spoken_to(room):
    room.say("Neptune, go to Pluto", go("neptune", "pluto"))
    room.say("Remember that", intent("set", words="remember that"))
    room.settle()
    room.say("Jupiter, go to Neptune", go("jupiter", "neptune"))
    assert room.did()[1:] == [("jupiter", "go_to", "neptune")]


def test_a_yes_answers_the_question_that_was_asked_last(room):
    room.say("step mode", intent("set", words="step mode"))
    room.say("Pluto, go to the bed and go to the fridge", go("pluto", "the bed"), go("", "the fridge"))
    room.say("yes", YES)
    room.say("auto mode", intent("set", words="auto mode"))
    room.say("flip the bed", Call("flip", {"target": "the bed"}))
    room.settle()
    room.say("yes", YES)
    room.settle()
    assert room.did() == [("pluto", "go_to", "bed"), ("pluto", "go_to", "fridge")]


def test_an_amount_that_is_amended_after_it_began_is_read_back(room):
    room.say("Pluto, climb twenty", Call("climb", {"by": "twenty"}, "pluto"))
    room.say("Pluto, climb twenty five", Call("climb", {"by": "twenty five"}, "pluto"), amending=True)
    assert (room.did(), room.said[-1].kind) == ([("pluto", "climb", 20)], "ask")


def test_an_amount_that_is_read_back_does_not_step_into_an_offer_before_its_yes(room):
    room.say("step mode", intent("set", words="step mode"))
    room.say("Pluto, go to the bed", go("pluto", "the bed"))
    room.say("Pluto, climb twenty", Call("climb", {"by": "twenty"}, "pluto"))
    room.say("Pluto, climb twenty five", Call("climb", {"by": "twenty five"}, "pluto"), amending=True)
    assert (room.did(), room.said[-1].kind) == ([("pluto", "climb", 20)], "ask")


def test_a_spoken_turn_that_halts_the_robots_still_gets_its_reply(room):
    room.say("Pluto, go to the bed", go("pluto", "the bed"))
    room.say("no", NO, spoken=True)
    assert (room.supervisor.running, room.said[-1].kind) == ({}, "ask")


def test_a_goal_is_finished_though_one_of_its_parts_fails(room):
    room.fails = lambda _: int(len(room.started) == 1)
    room.say("make sure the plates are in the bin", intent("goal", thing="the plates", state="in the bin"))
    room.settle()
    assert room.holds([(f"plate_{number}", "at", "trash_bin") for number in (1, 2, 3)])


def test_a_lasting_step_that_fails_takes_a_new_yes(room):
    room.fails = lambda step: int(step.skill == "flip")
    room.say("flip the bed", Call("flip", {"target": "the bed"}))
    room.say("yes", YES)
    room.settle()
    assert ([each[1] for each in room.did()].count("flip"), room.said[-1].kind) == (2, "ask")


def test_only_a_choice_that_was_read_out_can_be_picked(room):
    room.say("step mode", intent("set", words="step mode"))
    room.say("Pluto, go to the bed", go("pluto", "the bed"))
    room.say("no", NO)
    room.say("60", intent("this", thing="60"))
    assert room.did() == []


def test_after_that_outlasts_a_question_and_another_robots_new_order(room):
    room.say("Neptune, go to the fridge", go("neptune", "the fridge"))
    room.say("Jupiter, go to the candle", go("jupiter", "the candle"))
    room.say("after that, Neptune, go to the plate", go("neptune", "the plate"))
    room.say("the first one", intent("this", thing="the first one"))
    room.say("sorry, Jupiter, go to the bed", go("jupiter", "the bed"))
    room.settle()
    assert [each.args for each in room.started if each.robot == "neptune"] == [
        {"target": "fridge"},
        {"target": "plate_1"},
    ]
    assert [each.robot for each in room.events if type(each).__name__ == "Stopped"] == ["jupiter"]


def test_what_was_to_follow_a_replaced_order_does_not_start(room):
    room.say(
        "Neptune to the fridge, then Jupiter to the candle",
        go("neptune", "the fridge"),
        go("jupiter", "the candle", True),
    )
    room.say("Neptune, go to the bed", go("neptune", "the bed"))
    room.settle()
    assert {each[0] for each in room.did()} == {"neptune"}


def test_lists_that_cannot_be_paired_are_refused(room):
    room.say(
        "Neptune, bring the plates to the bed",
        Call("bring", {"item": "the plates", "to": "the bed"}, "neptune"),
    )
    room.say(
        "no, to the fridge and the trash bin", intent("instead", thing="to the fridge and the trash bin")
    )
    assert (room.said[-1].kind, room.supervisor.running) == ("refuse", {})


def test_step_mode_takes_hold_of_a_task_under_way(room):
    room.say("bring me the yellow key", Call("bring", {"item": "the yellow key", "to": "me"}))
    room.say("step mode", intent("set", words="step mode"))
    room.settle()
    assert (len(room.did()), bool(room.supervisor.offer)) == (1, True)


def test_words_from_before_a_reply_are_never_taken_for_its_echo(room):
    room.say("Pluto,", Call("listen", who="pluto", order=False), spoken=True)
    room.say("Pluto, going to the bed", go("pluto", "the bed"), amending=True)
    room.turn.spoken_s = room.clock()
    whole = f"Pluto, {room.said[-1].text} and the fridge"
    assert room.session.without_echo(room.turn, whole) == whole
    assert room.session.without_echo(room.turn, f"{whole} {room.said[-1].text}") == plain(whole)
