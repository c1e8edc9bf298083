"""After a halt or a restart, nothing moves until someone asks for it."""

import random
from dataclasses import replace

import pytest

from edge.world.schema import Step

LOAN = (
    ("ben", "Borrow Alice's stapler and return it afterwards."),
    ("ben", "Yes."),
    ("alice", "Sure."),
    ("alice", "Loaded."),
    ("ben", "Got it."),
)
REQUESTS = (
    "Take Alice's stapler to Ben.",
    "Bring me a pen.",
    "Borrow Carla's tape and return it afterwards.",
    "Get this form signed by Gina.",
    "Tell Maya that lunch is at one, then take my notebook to Ben.",
)
HELPFUL = {
    "consent": "Sure.",
    "hand": "Done.",
    "check": "Yes.",
    "loan": "I'm done with it.",
    "decide": "Try Noor.",
    "poll": "I have one.",
}
OTHER = ("No.", "I'm out today.", "I'm in the kitchen.", "Never mind.", "Any news?", "Off you go.", "Yes.")


@pytest.mark.parametrize("cause", ["halt", "restart"])
def test_a_borrower_who_has_finished_ends_no_hold(open_office, tmp_path, cause):
    office = open_office(tmp_path / "errands.sqlite")
    office.talk(*LOAN)
    if cause == "halt":
        office.halt()
    else:
        office = open_office(tmp_path / "errands.sqlite")
    before = office.steps
    office.wait(16 * office.PATIENCE_S)
    assert office.last("ben") == "Have you finished with the stapler?"
    office.talk(("ben", "I'm done with it."), ("ben", "It's in."))
    assert office.steps == before
    assert any(each.text.startswith(f"I was {cause}ed") for each in office.messages)
    office.talk(("ben", "Carry on."), ("ben", "It's in."))
    assert office.at("robot") == "alice"


@pytest.mark.parametrize(
    "text", ["Go ahead.", "It's in, go on.", "Tell Dev: carry on.", "Don't carry on.", "Carry on?"]
)
def test_a_helpers_loose_words_end_no_hold(office, text):
    office.talk(("user", "Take Alice's stapler to Ben."), ("alice", "Sure."))
    office.halt()
    office.talk(("alice", text), ("alice", "It's in."))
    assert office.steps == [("go_to", "alice")]


def test_during_a_latch_it_takes_no_go_ahead_and_promises_no_drive(office):
    office.talk(("user", "Take Alice's stapler to Ben."))
    office.guard.stop("button", latch=True)
    office.halt()
    for text in ("Carry on.", "Take my mug to Ben."):
        assert office.write("user", text) == [("user", "I'm locked until someone resets me.")]
    assert office.write("dev", "Tell Maya that lunch is at one.")[-1][0] == "maya"
    office.guard.reset(office.clock())
    office.talk(("alice", "Sure."))
    assert office.ordered == []
    office.talk(("user", "Carry on."))
    assert office.steps == [("go_to", "alice")]


def test_a_go_ahead_that_a_stop_has_overtaken_is_not_said_to_lift_the_hold(office):
    office.talk(("user", "Take Alice's stapler to Ben."))
    before_s = office.clock()
    office.halt()
    office.services.chat("user", "Carry on.", False, before_s)
    assert "on hold" in office.last("user")


@pytest.mark.parametrize("planned", [True, False])
def test_a_late_yes_waits_for_the_end_of_another_order(office, planned):
    office.talk(("user", "Take Alice's stapler to Ben."))
    office.slow = not planned
    office.ask(Step("robot", "go_to", {"target": "kitchen"}))
    office.chat("alice", "Sure.")
    office.chat("user", "Any news?")
    assert office.ordered == []
    assert "another order" in office.last("alice")
    assert office.last("user").endswith("It's in my queue.")
    office.slow = False
    office.settle()
    assert office.steps == [("go_to", "kitchen"), ("go_to", "alice")]


def test_it_does_not_set_out_while_the_other_order_is_being_amended(office):
    office.talk(("user", "Take Alice's stapler to Ben."))
    office.ask(Step("robot", "go_to", {"target": "kitchen"}))
    office.chat("alice", "Sure.")
    office.services._around = replace(office.services._around, talking=lambda: True)
    office.supervisor.relieve(["robot"])
    office.wait(1)
    assert office.ordered == []


def test_one_go_ahead_brings_it_back_to_a_desk_that_it_left_during_a_hold(office):
    office.talk(("user", "Take Alice's stapler to Ben."), ("alice", "Sure."))
    office.halt()
    office.ask(Step("robot", "go_to", {"target": "kitchen"}))
    office.settle()
    office.talk(("user", "Carry on."))
    assert office.at("robot") == "alice"


def test_halted_with_a_cancelled_load_it_offers_no_second_cancelling(office):
    office.talk(("user", "Take Alice's stapler to Ben."), ("alice", "Sure."), ("alice", "It's in."))
    office.chat("user", "Never mind.")
    office.halt()
    assert office.last("user").startswith("The stapler is still in my locker.")


def test_a_message_is_not_held_and_whoever_expects_the_robot_is_told(office):
    office.talk(("dev", "Tell Maya that lunch is at one."), ("user", "Take Alice's stapler to Ben."))
    office.chat("alice", "Sure.")
    office.halt()
    assert "on hold" in office.last("alice")
    assert "halted" not in office.last("dev")
    office.wait(office.PATIENCE_S)
    assert office.last("dev").endswith("got no answer.")


@pytest.mark.parametrize("seed", (0, 5))
def test_no_mix_of_answers_time_and_stops_moves_it_without_a_go_ahead(open_office, tmp_path, seed):
    """The guard would refuse an old turn's steps too, so this looks at what the courier asks for."""
    rng, path = random.Random(seed), tmp_path / "errands.sqlite"
    office, held, moved = open_office(path), False, 0
    office.talk(*LOAN)
    for _ in range(150):
        asked, seen = office.questions(), len(office.ordered)
        event = rng.choices(
            ["help", "other", "time", "stop", "restart", "request", "go"], [24, 5, 6, 3, 1, 2, 3]
        )
        if event == ["help"] and asked:
            question = rng.choice(asked)
            office.chat(question.to or "oscar", HELPFUL.get(question.topic, "Yes."), group=not question.to)
        elif event == ["other"]:
            office.chat(rng.choice([each.to or "oscar" for each in asked] + ["user"]), rng.choice(OTHER))
        elif event == ["stop"]:
            before_s, held = office.clock(), True
            office.guard.stop("typed", latch=rng.random() < 0.5)
            office.deliver()
            office.guard.reset(office.clock())
            office.services.chat(
                "dev", rng.choice(("Carry on.", *REQUESTS[:2])), False, before_s
            )  # Overtaken.
        elif event == ["restart"]:
            office, held, seen = open_office(path), True, 0
        elif event == ["request"]:
            held = False
            office.chat("user", rng.choice(REQUESTS))
            office.chat("user", "Yes.")
        elif event == ["go"]:
            held = False
            office.chat("hugo", "Carry on.")
        office.wait(rng.choice((2, 7)) if event == ["time"] else 0.2)
        assert not (held and office.ordered[seen:]), office.messages[-6:]
        moved += len(office.ordered) - seen
    assert moved
