"""A run and its replay decide alike. Each test ends on a turn that depends on all that came before."""

import pytest

from edge.converse.conversation import Conversation
from edge.interpret.calls import Call
from edge.record.reenactment import Reenactment
from edge.wire import events
from edge.world.load import load_world


@pytest.fixture
def replayed(embedder):
    """Checks a room's turns against their replay, and returns them."""

    def replay(room):
        conversation, readings = Conversation(room.world, embedder, room.world.skills), iter(room.readings)
        again, turns = Reenactment(room.world, conversation, embedder, room.run), []
        for event in room.run:
            if isinstance(event, events.Heard):
                now = again.decide(event, next(readings))
                assert (now.outcome, now.understood) == (event.outcome, event.understood), event.text
                turns.append(now)
            else:
                again.take(event)
        return turns

    return replay


def test_a_guide_that_is_amended_waited_for_and_halted(room_of, replayed):
    room = room_of(load_world("tour"))
    room.say("Take me to the greenhouse.", spoken=True)
    room.say("Take me to the greenhouse and the water tank.", amending=True)
    room.close()
    room.say("Give me a tour.")
    room.settle()
    room.hearing = True  # Murmuring holds the guide at its first landmark.
    room.wait(12)
    room.hearing = False
    room.say("Next.")
    room.say("Stop!")
    room.say("Carry on.")
    room.say("Skip this one.")
    turns = replayed(room)
    assert [turn.outcome for turn in turns] == [*["act"] * 4, "halt", "act", "act"]
    assert turns[-1].understood == turns[3].understood[1:]


def test_a_courier_takes_on_nothing_from_the_first_half_of_a_turn(room_of, replayed):
    room = room_of(load_world("office"))
    room.say("Borrow Alice's stapler.", spoken=True)
    room.say("Borrow Alice's stapler and the thingamajig.", amending=True)
    room.close()
    room.say("No.")
    room.say("Stop!")
    room.say("Carry on.")
    room.say("Borrow Alice's pen for me.")
    turns = replayed(room)
    assert (turns[0].outcome, turns[-1].outcome) == ("act", "act")
    assert not any("stapler" in each.text for each in room.run if isinstance(each, events.Messaged))


def test_an_order_that_was_dropped_as_late_is_not_done_again(room_of, replayed, team, monkeypatch):
    room = room_of(team)
    with monkeypatch.context() as patch:
        patch.setattr(room.session, "_is_late", lambda *_: True)
        room.say("Pluto, go to the bed", Call("go_to", {"target": "the bed"}, "pluto"))
    room.say("Do that again", Call("again", order=False))
    assert replayed(room)[-1].outcome == "refuse"


def test_the_microphone_stays_open_until_after_a_reply_is_heard_out(room_of, replayed, team):
    room = room_of(team)
    room.say("Pluto, what are you doing?", Call("doing", who="pluto", order=False))
    for seconds in (7, 20):
        room.wait(seconds)
        room.say("Go to the bed", Call("go_to", {"target": "the bed"}), spoken=True, addressed=False)
        room.close()
    assert [turn.outcome for turn in replayed(room)[1:]] == ["act", "ignore"]
