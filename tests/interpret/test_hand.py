"""A world with more skills than the model is shown at once."""

from pathlib import Path

import numpy as np
from msgspec.structs import replace

from edge.converse.setup import load_interpreter
from edge.interpret.cards import Cards
from edge.interpret.hand import ALL_UP_TO, Hand
from edge.models.kept import kept
from edge.models.store import locate
from edge.world.load import load_world

TRADES = Path(__file__).parents[2] / "bench" / "fresh"


def test_the_right_card_is_dealt_from_many():
    worlds = [load_world(str(folder)) for folder in sorted(TRADES.iterdir())[:3]]
    skills = dict([each for world in worlds for each in world.offered.items()][: ALL_UP_TO + 2])
    robot = replace(next(iter(worlds[0].robots.values())), skills=tuple(skills))
    interpreter = load_interpreter(
        replace(worlds[0], skills=skills, robots={"robot": robot}), locate("large_interpreter")
    )
    assert len(skills) > ALL_UP_TO
    for name in list(skills)[::7]:
        assert [call.name for call in interpreter.read(skills[name].examples[0]).calls] == [name]


def test_like_skills_share_a_deck_and_each_clause_gets_its_card(embedder):
    skills = {
        name: skill
        for each in sorted(TRADES.iterdir())
        for name, skill in load_world(str(each)).offered.items()
    }
    hand = Hand(Cards(skills, embedder.kept_vectors))
    assert sorted(name for deck in hand.decks for name in deck) == sorted(skills)
    assert max(map(len, hand.decks)) == 10
    assert any({"raise_heels", "lower_heels"} <= {*deck} for deck in hand.decks)
    assert {"resole", "smoke"} <= {*hand.dealt(["fit new soles", "and", "smoke the hive"])}


def test_what_is_kept_is_computed_once_and_again_when_it_is_damaged(monkeypatch, tmp_path):
    monkeypatch.setenv("EDGE_MODELS", str(tmp_path))
    computed = []

    def compute():
        computed.append(1)
        return np.arange(3)

    assert [kept("test", "key", compute)().tolist() for _ in range(2)] == [[0, 1, 2]] * 2
    assert len(computed) == 1
    (path,) = tmp_path.glob("test-*/*")
    path.write_bytes(path.read_bytes()[:20] + b"(((" + path.read_bytes()[23:])
    assert (kept("test", "key", compute)().tolist(), len(computed)) == ([0, 1, 2], 2)
