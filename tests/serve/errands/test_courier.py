import sqlite3
from contextlib import closing

import pytest

from edge.errors import EdgeError
from edge.interpret.calls import Call, Reading
from edge.serve import errands
from edge.serve.errands.errand import Errand, Leg
from edge.serve.errands.intake import MAX_ERRANDS
from edge.serve.errands.store import Store
from edge.serve.service import Words
from edge.world.schema import Step

PATIENCE_S = 12.5


def load(office, request="Take Alice's stapler to Ben."):
    office.write("user", request)
    office.write("alice", "Sure.")
    office.write("alice", "It's in.")


def test_the_facts_follow_the_locker_only_once_people_have_said_so(office):
    assert office.write("user", "Take Alice's stapler to Ben.")[-1][0] == "alice"
    assert office.steps == []
    office.write("alice", "No problem.")
    assert office.write("alice", "Okay.") == [("alice", "Is the stapler in my locker now?")]
    office.write("alice", "Will do.")
    assert office.steps == [("go_to", "alice")]
    office.write("alice", "Yes.")
    assert (office.at("alice_stapler"), office.at("robot")) == ("robot", "ben")
    office.write("ben", "Got it.")
    assert office.at("alice_stapler") == "ben"
    assert (
        office.last("user")
        == "That errand is complete. Alice handed the stapler to me. Ben took the stapler out of my locker."
    )


def test_only_the_person_who_was_asked_can_answer(office):
    office.write("user", "Take Alice's stapler to Ben.")
    for sender, text in (("user", "Yes."), ("ben", "Alice says yes."), ("nobody", "Sure.")):
        office.write(sender, text)
    office.write("alice", "Sure.", group=True)
    assert office.steps == []


def test_group_talk_starts_nothing_unless_it_calls_the_robot(office):
    for text in (
        "Bring me a stapler.",
        "The robot should take my mug to Ben.",
        "Courier is slow, get me a pen",
    ):
        assert office.write("ben", text, group=True) == []
    assert office.write("ben", "@Courier bring me a stapler", group=True)[0][1].startswith("I'll borrow")


def test_it_asks_each_owner_and_then_the_group_and_a_yes_there_is_checked(office):
    office.write("user", "Borrow a screwdriver from Hugo.")
    assert office.write("hugo", "Yes, but I'm out today.")[-1][0] == "jonas"
    office.wait(PATIENCE_S)
    assert office.last(None).startswith("Who can lend a screwdriver?")
    assert office.write("maya", "Sure!", group=True)[-1][1].endswith("Can you lend one?")
    assert office.steps == []
    office.write("maya", "No, sorry.")
    office.wait(PATIENCE_S)
    assert office.last("user").startswith("Nobody could help, so I did not borrow")
    assert [each.to for each in office.messages].count(None) == 1


def test_a_signature_goes_to_another_only_on_the_requesters_word(office):
    office.write("user", "Get this form signed by Gina.")
    office.write("user", "Yes.")
    office.write("user", "It's in.")
    office.write("gina", "I can't sign that, ask Liam.")
    office.write("user", "Not Liam.")
    assert "liam" not in [each.to for each in office.messages]
    office.write("user", "Try Noor.")
    office.write("noor", "Signed.")
    office.write("user", "I have it.")
    assert (
        office.last("user")
        == "That errand is complete. You handed the form to me. Noor put a signature on it."
        " You took the form out of my locker."
    )


def test_a_cancelled_errand_takes_its_load_back_and_only_its_requester_cancels_it(office):
    load(office)
    assert office.write("maya", "Never mind.") == [("maya", "You have no errand with me.")]
    assert "I'm waiting for Ben" in office.write("user", "Any news?")[0][1]
    office.write("user", "Forget it.")
    office.write("alice", "Got it.")
    assert office.at("alice_stapler") == "alice"
    assert office.last("user") == "The stapler is with Alice now."


def test_a_loan_holds_up_no_other_errand_and_goes_back_to_its_lender(office):
    office.write("ben", "Borrow Alice's stapler and return it afterwards.")
    for sender, text in (("ben", "Yes."), ("alice", "Sure."), ("alice", "Loaded."), ("ben", "Got it.")):
        office.write(sender, text)
    for sender, text in (("user", "Take my mug to Dev."), ("user", "It's in."), ("dev", "Got it.")):
        office.write(sender, text)
    assert office.at("robin_mug") == "dev"
    for sender, text in (("ben", "I'm done with it."), ("ben", "It's in."), ("alice", "Got it.")):
        office.write(sender, text)
    assert office.at("alice_stapler") == "alice"


def test_after_a_halt_it_takes_answers_but_moves_only_when_told_to_carry_on(office):
    office.write("user", "Take Alice's stapler to Ben.")
    office.write("alice", "Sure.")
    office.halt()
    office.write("alice", "It's in.")
    office.write("user", "Yes.")
    assert "on hold" in office.write("dev", "Bring me a pen.")[0][1]
    office.wait(2 * PATIENCE_S)
    assert office.steps == [("go_to", "alice")]
    office.write("maya", "Carry on.")
    assert office.at("robot") == "ben"


def test_a_request_that_a_stop_has_overtaken_is_held(office):
    before_s = office.clock()
    office.halt()
    office.services.chat("user", "Take my mug to Ben.", False, before_s)
    office.wait(1)
    assert office.steps == []
    assert "halted" in office.last("user")


def test_an_order_to_go_elsewhere_holds_the_errand(office):
    office.write("user", "Take my mug to Ben.")
    office.ask(Step("robot", "go_to", {"target": "kitchen"}))
    office.settle()
    office.write("user", "It's in.")
    assert (office.at("robot"), office.at("robin_mug")) == ("kitchen", "robin_desk")
    assert office.write("user", "Carry on.")[-1][1].startswith("I have reached your desk. Please put the mug")


def test_errands_and_news_survive_a_restart_and_nothing_moves_by_itself(open_office, tmp_path):
    first = open_office(tmp_path / "errands.sqlite")
    first.write("noor", "I have a laser pointer.")
    first.write("ben", "I'm in the kitchen.")
    load(first)
    second = open_office(tmp_path / "errands.sqlite")
    second.wait(PATIENCE_S)
    assert second.steps == []
    assert second.last("user").startswith("I was restarted, and have yet to take the stapler to Ben.")
    second.write("user", "Carry on.")
    second.write("ben", "Got it.")
    assert second.steps == [("go_to", "kitchen")]
    assert second.write("dev", "Can I borrow a laser pointer?")[-1][0] == "noor"


def test_a_damaged_or_newer_file_is_refused(open_office, tmp_path):
    (tmp_path / "damaged").write_text("not a database" * 20)
    with pytest.raises(EdgeError, match="--clear"):
        open_office(tmp_path / "damaged")
    with closing(sqlite3.connect(tmp_path / "newer")) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(EdgeError, match="newer release"):
        open_office(tmp_path / "newer")


def test_the_queue_and_a_line_have_limits(office):
    for _ in range(MAX_ERRANDS):
        office.write("user", "Bring me a pen.")
    assert "errands already" in office.write("user", "Bring me a pen.")[0][1]
    assert office.write("ben", "Take my mug to Dev. " * 100) == [("ben", "That was too long for me.")]


def test_what_a_request_lacks_is_asked_for(office):
    assert office.write("dev", "Deliver this letter.") == [("dev", "Who should get the letter?")]
    assert office.write("dev", "Hmm.") == [("dev", "Who should get the letter?")]
    assert "take it to Maya" in office.write("dev", "It's for Maya.")[0][1]
    assert office.write("dev", "Tell Noor.") == [("dev", "What should I tell Noor?")]
    assert office.write("dev", "No.") == [("dev", "All right, I won't.")]


def test_a_message_is_reported_as_answered_or_not(office):
    office.write("dev", "Tell Maya and Noor that lunch is at one.")
    office.write("dev", "Yes.")
    office.write("maya", "I can't come.")
    assert office.last("dev") == 'Maya replied: "I can\'t come."'
    office.wait(PATIENCE_S)
    assert office.last("dev").endswith("I sent Noor your message, but got no answer.")
    assert office.steps == []


@pytest.mark.parametrize(
    ("text", "call", "claimed"),
    [
        ("bring me the stapler", Call("bring", {"item": "the stapler", "to": "me"}), True),
        ("lift that", Call("pick_up", {"item": "that"}), True),
        ("let go", Call("put_down", {"item": ""}), True),
        ("the mug should be in the kitchen", Call("goal", {"thing": "the mug"}, order=False), True),
        ("what can you do", Call("can", {}, order=False), True),
        ("go to Alice's desk", Call("go_to", {"target": "alice's desk"}), False),
        ("find the stapler", Call("find", {"target": "the stapler"}), False),
    ],
)
def test_no_order_to_carry_is_left_to_the_planner(office, embedder, text, call, claimed):
    (courier,) = errands.services(office.world, office.services, embedder, 1, None)
    assert bool(courier.claim(Words(Reading(text, (call,)), office.clock()))) == claimed
    assert (courier.errands, office.messages) == ([], [])


def test_simulated_colleagues_see_an_errand_through(office, embedder):
    (courier,) = errands.rehearsal(office.world, office.services, embedder, 10)
    text = "Borrow Alice's stapler for Ben"
    courier.claim(Words(Reading(text), office.clock())).act()
    for _ in range(300):
        courier.tick()
        office.wait(0.1 * courier.busy)
    assert office.at("alice_stapler") == "ben"
    assert "simulated" in office.last(None)


def test_a_lenders_go_ahead_ends_no_hold(office):
    office.write("user", "Take Alice's stapler to Ben.")
    office.halt()
    office.write("alice", "Carry on.")
    office.write("alice", "Sure.")
    assert office.steps == []
    office.write("user", "Carry on.")
    assert office.steps == [("go_to", "alice")]


def test_cancelling_what_was_delivered_during_a_hold_says_so_and_frees_the_locker(office):
    load(office)
    office.halt()
    office.write("ben", "Got it.")
    assert office.write("user", "Never mind.")[0] == (
        "user",
        "Alice handed the stapler to me. Ben took the stapler out of my locker.",
    )
    assert office.at("alice_stapler") == "robot"
    office.write("user", "Carry on.")
    assert office.at("alice_stapler") == "ben"


def test_a_loan_is_still_asked_after_when_it_has_outlived_a_restart(open_office, tmp_path):
    first = open_office(tmp_path / "errands.sqlite")
    first.write("ben", "Borrow Alice's stapler and return it afterwards.")
    for sender, text in (("ben", "Yes."), ("alice", "Sure."), ("alice", "Loaded."), ("ben", "Got it.")):
        first.write(sender, text)
    second = open_office(tmp_path / "errands.sqlite")
    second.wait(15 * PATIENCE_S)
    assert (second.last("ben"), second.steps) == ("Have you finished with the stapler?", [])


def test_an_errand_that_a_changed_world_cannot_hold_is_dropped_aloud_and_once(open_office, tmp_path):
    path = tmp_path / "errands.sqlite"
    Store(path).save([Errand("dev", [Leg("give", "pen", "zoe")], None, loaded="pen")], [])
    office = open_office(path)
    office.wait(0.1)
    assert [(each.to, each.text) for each in office.messages] == [
        (None, "I was restarted without zoe, so I dropped an errand for Dev."),
        (None, "Please take the pen out of my locker."),
    ]
    assert Store(path).errands == []


def test_a_save_that_fails_is_told_of_and_tried_again(open_office, tmp_path):
    path = tmp_path / "errands.sqlite"
    office = open_office(path)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        office.write("user", "Take Alice's stapler to Ben.")
        assert Store(path).errands == []  # A listing needs no lock, and so never advises clearing the file.
    assert office.last(None).startswith("I can't save my errands")
    office.wait(PATIENCE_S / 2)
    assert len(Store(path).errands) == 1


def test_a_lead_is_kept_once():
    errand = Errand("dev", [Leg("get", "pen", open=True)], None)
    for _ in range(3):
        errand.suggest(["ben", "dev", "maya"])
    assert errand.leads == ["ben", "maya"]


def test_a_reply_to_a_message_ends_no_hold(office):
    office.write("user", "Take my mug to Ben.")
    office.write("dev", "Tell Maya that lunch is at one.")
    office.halt()
    office.write("maya", "Carry on.")
    assert office.courier.errands[0].held


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        ("Take my mouse to Ben | Forget the stapler", "You have no errand like that"),
        ("Take my mouse to Ben | Why aren't you moving?", "I have yet to get the mouse"),
        ("Take my mouse to Ben | Got it.", "Is the mouse in my locker now?"),
        ("Take my mouse to Ben | Actually, take it to Noor instead | Any news?", "then take it to Noor."),
        ("Bring me a pen | Bring me a ruler | Forget everything | Any news?", "I'm free"),
        ("Take my mouse to Ben | Never mind | Did Ben get my mouse?", "I won't get the mouse"),
        ("Tell Maya lunch is at one | Never mind", "I have sent Maya your message already."),
        ("Tell Maya that lunch is at one", 'I\'ll tell Maya "lunch is at one"'),
        ("Ask Ben if he's coming to lunch", 'tell Ben "if he\'s coming to lunch"'),
        ("Tell everyone that lunch is here", "write in the group"),
        ("Remind me to call the bank at 3", "I can't remind you"),
        ("Take my mouse to Ben tomorrow", "I can't keep that for later."),
        ("Print 20 copies of the agenda", "Is that right?"),
        ("Kindly ferry my mouse across the floor to Ben | No, to Maya", "take it to Maya. Is that right?"),
        ("Get me a pen, then take my mouse to Ben and Maya | No", "So I should borrow a pen"),
        ("I need to borrow something from someone.", "What is the thing, exactly?"),
        ("Bring me a pen | Hold on, finishing an email.", "I'll borrow a pen"),
        ("Have Gina sign the form.", "have Gina sign it"),
        ("Is Ben in today?", "Ben is at their desk"),
    ],
)
def test_an_everyday_remark_gets_a_true_reply(office, lines, reply):
    office.talk(*(("dev", text) for text in lines.split(" | ")))
    assert reply in office.last("dev")


def test_someone_who_is_said_to_be_away_is_asked_before_the_robot_drives_there(office):
    office.talk(("ben", "I'm out today."), ("dev", "Take my mouse to Ben."), ("dev", "It's in."))
    assert ("go_to", "ben") not in office.steps
    office.write("ben", "Sure, come over.")
    assert office.at("robot") == "ben"
