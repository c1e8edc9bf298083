import pytest

from edge.ground.things import Scope, Things
from edge.world.facts import Facts

PLATES = ("plate_1", "plate_2", "plate_3")


@pytest.mark.parametrize(
    ("phrase", "status", "entities"),
    [
        ("the candle", "found", ("candle",)),
        ("the refrigerator", "found", ("fridge",)),
        ("the candel", "found", ("candle",)),
        ("the old vase on the bed", "found", ("vase",)),
        ("me", "found", ("user",)),
        ("all the plates", "found", PLATES),
        ("plate two", "found", ("plate_2",)),
        ("the key", "several", ("red_key", "yellow_key")),
        ("the green key", "absent", ()),
        ("plate 7", "absent", ()),
        ("four plates", "absent", ()),
        ("the vase in the fridge", "absent", ()),
        ("the banana", "absent", ()),
        ("the candle and the banana", "absent", ()),
        ("it", "unsaid", ()),
    ],
)
def test_what_a_phrase_means(team, interpreter, phrase, status, entities):
    meaning = Things(team, interpreter.is_word).ground(phrase, Scope(Facts.at_start(team)))
    assert (meaning.status, meaning.entities) == (status, entities)


@pytest.mark.parametrize(
    "phrase", ["the handle", "the cheer", "the bread", "the base", "the candy", "the bridge"]
)
def test_a_real_word_that_sounds_like_a_thing_is_never_taken_for_it(team, interpreter, phrase):
    assert Things(team, interpreter.is_word).ground(phrase, Scope(Facts.at_start(team))).status != "found"
