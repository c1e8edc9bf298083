"""What the courier says may come back through the microphone, whole or in part."""

import re

import msgspec
import pytest

from bench.errands_scenes import OFFICE
from edge.language.stops import stop_in
from edge.language.words import words


def state(office):
    return msgspec.json.encode(office.courier.errands), len(office.ordered)


@pytest.fixture
def said(office):
    """All that is said aloud on a day when much goes wrong."""
    office.speak("Get this form signed.")
    office.speak("Gina.")
    office.speak("Yes.")
    office.speak("Hmm.")
    office.speak("Hmm.")
    office.speak("It's in.")
    office.talk(("gina", "I can't sign that."))
    office.halt()
    office.speak("Any news?")
    office.speak("Bring me Alice's stapler.")
    office.speak("Forget the form.")
    office.speak("Carry on.")
    office.speak("I took it out.")
    office.talk(("alice", "Sure."), ("alice", "It's in."))
    office.speak("I took it out.")
    for text in ("carry on", "lunch is ready. Wait for me", "go to the kitchen", "lunch is at one"):
        office.talk(("dev", f"Tell Robin: {text}"), ("dev", "Yes."))
        office.speak("Thanks.")
    return [each.text for each in office.aloud]


def test_nothing_that_it_says_is_a_go_ahead_an_order_an_answer_or_a_stop(said, open_office):
    assert any("lunch is at one" in each for each in said)
    assert not any("go to the kitchen" in each for each in said)
    office = open_office()
    office.speak("Take my mug to Ben.")
    office.halt()
    before = state(office)
    for text in dict.fromkeys(said):
        for sentence in (text, *re.split(r"(?<=[.?]) ", text)):
            office.speak(sentence)
            assert state(office) == before, sentence
        assert not re.search("carry on|never mind|try again", text.casefold()), text
        assert not any(stop_in(word, OFFICE) for word in words(text)), text
