"""A world with skills of its own, on the larger adapter."""

import json
import shutil

from bench.driver import Run
from edge.world.load import ROBOTS

ORDER = "I'll take a small mocha with a lot of almond milk, please."
WANTED = {"drink": "mocha", "size": "small", "milk": "a lot of almond milk"}


def test_a_skill_works_from_its_card_and_a_corrected_wording_is_kept_across_runs(tmp_path):
    world = shutil.copy(ROBOTS / "barista" / "world.yaml", tmp_path)
    with Run(world, "--sim", "--text", "--speed", 20, "--deadline", 30) as run:
        for line in ("The usual.", f"No, {ORDER}", "Remember that."):
            run.type(line)
        run.finish()
    assert [each["args"] for each in run.all("command")] == [WANTED]
    assert json.loads((tmp_path / "world.learned" / "wordings.jsonl").read_bytes())["format"] == 1
    with Run(world, "--sim", "--text", "--speed", 20, "--deadline", 30) as run:
        run.type("Robot, the usual, please!")
        assert run.next("command")["args"] == WANTED
