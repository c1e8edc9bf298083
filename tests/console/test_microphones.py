import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge.audio import FRAME_S
from edge.console.microphones import GAP_S, HANDOVER_S, MOST_OPEN, Microphones
from edge.hear.turns import AMEND_FRAMES


class Room:
    """Pages, named by a letter, on a clock of their own."""

    def __init__(self):
        self.now_s, self.heard, self.halts = 0.0, [], 0
        self.microphones = Microphones(lambda *sound: self.heard.append(sound), self.halt)

    def halt(self):
        self.halts += 1

    def send(self, page, held, after_s=FRAME_S, fresh=True):
        """Whether it went on as an order, or else why the page is told that it did not."""
        self.now_s += after_s
        told = self.microphones.take(page, page.encode(), held, fresh, self.now_s)
        return told.why if told else self.heard[-1][1]


def test_a_second_talker_is_told_at_once_and_searched_for_a_stop_and_the_first_goes_on():
    room = Room()
    assert [room.send(page, True) for page in "abab"] == [True, "taken", True, "taken"]
    assert room.heard == [(b"a", True, 1), (b"b", False, 2)] * 2
    assert room.halts == 0


def test_a_press_that_was_refused_stays_so_until_its_release():
    room = Room()
    room.send("a", True)
    room.send("a", False)
    assert {room.send("b", True) for _ in range(100)} == {"taken"}
    assert [room.send("b", held) for held in (False, True)] == [False, True]


def test_only_its_own_page_may_amend_a_turn():
    room = Room()
    assert [room.send("a", held) for held in (True, False, True, False)] == [True, False, True, False]
    assert room.send("b", True, AMEND_FRAMES * FRAME_S) == "taken"
    room.send("b", False)
    assert room.send("b", True, HANDOVER_S) is True


@pytest.mark.parametrize("fault", [{"after_s": GAP_S + 0.01}, {"fresh": False}])
def test_a_hole_in_an_order_halts_once_and_the_rest_is_no_order(fault):
    room = Room()
    room.send("a", True)
    assert [room.send("a", True, **fault), room.send("a", True), room.halts] == ["cut", "cut", 1]
    assert [room.send("a", held) for held in (False, True)] == [False, True]


def test_leaving_halts_only_while_talking_and_frees_the_source():
    room = Room()
    room.send("a", True)
    room.send("b", True)
    room.microphones.left("b", room.now_s)
    assert room.halts == 0
    room.microphones.left("a", room.now_s)
    assert (room.halts, room.send("c", True), room.heard[-1]) == (1, "taken", (b"c", False, 1))


def test_past_the_limit_a_microphone_is_listened_to_only_with_its_button_held():
    room = Room()
    assert {room.send(str(page), False) for page in range(MOST_OPEN)} == {False}
    assert (room.send("a", False), len(room.heard)) == ("crowded", MOST_OPEN)
    room.send("0", True)
    assert (room.send("a", True), room.heard[-1][0]) == ("taken", b"a")
    assert room.send("a", False, GAP_S) is False  # The others have closed.


@given(st.lists(st.tuples(st.sampled_from("abc"), st.booleans(), st.floats(0, 1.5), st.booleans())))
def test_two_pages_never_share_a_turn_and_a_held_button_is_heard_or_told(chunks):
    room, talker, talked_s = Room(), None, -HANDOVER_S
    for page, held, after_s, fresh in chunks:
        outcome = room.send(page, held, after_s, fresh)
        assert room.heard[-1][0] == page.encode()
        assert bool(outcome) == held
        if outcome is True:
            assert page == talker or room.now_s - talked_s > AMEND_FRAMES * FRAME_S
            talker, talked_s = page, room.now_s
