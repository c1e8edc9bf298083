import pytest

from edge.ground.meaning import Scope
from edge.ground.things import Things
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
def test_what_a_phrase_means(team, embedder, phrase, status, entities):
    meaning = Things(team, embedder).ground(phrase, Scope(Facts.at_start(team)))
    assert (meaning.status, meaning.entities) == (status, entities)


@pytest.mark.parametrize(
    "phrase", ["the handle", "the cheer", "the bread", "the base", "the candy", "the bridge"]
)
def test_a_real_word_that_sounds_like_a_thing_is_never_taken_for_it(team, embedder, phrase):
    assert Things(team, embedder).ground(phrase, Scope(Facts.at_start(team))).status != "found"


SHOP = """
format: 1
include: [common]
robots: {arm: {skills: [find]}}
things:
  shelf: {kinds: [furniture]}
  printer: {kinds: [device]}
  mug_1: {names: [mug], kinds: [item], at: shelf}
  mug_2: {names: [mug], kinds: [item], at: printer}
  fanta: {kinds: [item]}
  grape_soda: {kinds: [item]}
  banana: {kinds: [item]}
  bag: {kinds: [item]}
  pencil: {kinds: [item]}
  jar: {names: [blue jar with a cork], kinds: [item]}
  ada: {names: [Ada], kinds: [person]}
"""


@pytest.mark.parametrize(
    ("phrase", "status", "entities"),
    [
        ("some fruit", "found", {"banana"}),
        ("something to eat", "found", {"banana"}),
        ("something to write with", "alike", {"pencil"}),
        ("something to drink", "several", {"fanta", "grape_soda"}),
        ("something to cut with", "absent", set()),
        ("something fizzy", "several", {"fanta", "grape_soda"}),
        ("the soda", "several", {"fanta", "grape_soda"}),
        ("the can", "several", {"fanta", "grape_soda"}),
        ("a soda that isn't fanta", "found", {"grape_soda"}),
        ("all the drinks except the fanta", "found", {"grape_soda"}),
        ("a drink that has no sugar but not much", "several", {"fanta", "grape_soda"}),
        ("the handbag", "found", {"bag"}),
        ("the suitcase", "alike", {"bag"}),
        ("the woman", "found", {"ada"}),
        ("the cup on the shelf", "found", {"mug_1"}),
        ("the jar", "found", {"jar"}),
        ("the cork", "absent", set()),
        ("the printer tray", "found", {"printer"}),
        ("the lid of the printer", "found", {"printer"}),
        ("the pear", "absent", set()),
        ("a hot drink", "absent", set()),
    ],
)
def test_kinds_uses_and_parts(world_of, embedder, phrase, status, entities):
    world = world_of(SHOP)
    meaning = Things(world, embedder).ground(phrase, Scope(Facts.at_start(world)))
    assert (meaning.status, set(meaning.entities)) == (status, entities)
