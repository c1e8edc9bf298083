import pytest

from edge.hear.own_voice import OwnVoice


@pytest.mark.parametrize(
    ("heard", "begun_s", "left"),
    [
        ("Going to the gate.", 10, ""),
        ("Going to the gait. Open the door.", 10, "open the door"),
        ("Go to the gate.", 10, "Go to the gate."),
        ("Going to stop the gate.", 10, "Going to stop the gate."),
        ("Going to the gate.", 13, "Going to the gate."),
    ],
)
def test_only_a_reply_that_was_sounding_is_taken_out(heard, begun_s, left):
    voice = OwnVoice()
    voice.add("going to the gate", 10, 1, played=False)
    assert voice.removed_from(heard, begun_s, begun_s + 1) == left


def test_a_persons_order_stays_though_the_reply_repeats_it():
    voice = OwnVoice()
    voice.add("open the gate", 10, 1, played=False)
    assert voice.removed_from("Open the gate. Open the gate.", 8, 11, known=3) == "open the gate"


@pytest.mark.parametrize(
    ("heard", "ended_s", "played", "left"),
    [
        ("Which one, the red key", 12, False, ""),
        ("the blue key", 13, True, ""),
        ("the blue key", 14.2, True, "the blue key"),
        ("the blue key", 13, False, "the blue key"),
        ("the red one", 12, True, "the red one"),
    ],
)
def test_a_scrap_of_a_question_does_not_answer_it(heard, ended_s, played, left):
    voice = OwnVoice()
    voice.add("which one: the red key or the blue key?", 10, 3, played)
    assert voice.removed_from(heard, ended_s - 1, ended_s) == left
