import pytest

from edge.language.lexicon import PHRASES
from edge.language.patterns import TALK
from edge.language.stops import stop_in, without_stop


@pytest.mark.parametrize(
    ("text", "stop"),
    [
        ("STOP!!", "halt"),
        ("don't stop", "halt"),
        ("go to the bus stop", "halt"),
        ("Wait.", "halt"),
        ("Hey Neptune, freeze", "halt"),
        ("no, wait", "halt"),
        ("Emergency stop!", "latch"),
        ("e-stop", "latch"),
        ("go to the bed and wait there", None),
        ("go to the fridge, no wait, the candle", None),
        ("fetch the stopwatch", None),
        ("", None),
    ],
)
def test_what_stops(team, text, stop):
    assert stop_in(text, team) == stop


def test_no_reply_stops_the_robots_that_say_it(team):
    phrases = PHRASES | TALK.data["phrases"]
    assert [key for key, text in phrases.items() if stop_in(f"well {text}", team)] == []
    assert stop_in(without_stop("I hit the emergency Stop"), team) is None
