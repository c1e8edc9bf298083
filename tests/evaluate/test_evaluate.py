import json
from collections import Counter

import pytest

from edge.world.load import ROBOTS


@pytest.mark.parametrize("world", ["team", "household"])
def test_a_shipped_world_understands_its_cases(edge, world):
    lines = edge("eval", world, ROBOTS / world / "cases.jsonl", "--json").stdout.splitlines()
    verdicts = Counter(json.loads(line)["verdict"] for line in lines)
    assert verdicts["right"] >= 0.9 * len(lines) > 0
    assert verdicts["wrong"] <= 0.03 * len(lines)


def test_a_scene_replaces_the_worlds_things(edge, tmp_path):
    scene = [{"id": "m1", "names": ["mug"]}]
    cases = [
        {"id": n, "say": f"pick up the {thing}", "scene": scene} for n, thing in enumerate(["mug", "book"])
    ]
    (tmp_path / "cases.jsonl").write_text("\r\n\r\n".join(map(json.dumps, cases)), "utf-8-sig")
    mug, book = map(
        json.loads, edge("eval", "household", tmp_path / "cases.jsonl", "--json").stdout.splitlines()
    )
    assert mug["calls"] == [{"robot": "robot", "skill": "pick_up", "args": {"item": "m1"}, "partners": []}]
    assert (book["outcome"], book["calls"]) == ("refuse", [])
