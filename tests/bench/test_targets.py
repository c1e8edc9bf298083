import numpy as np
import pytest

from bench.targets.pauses import is_cut_short, is_wanted, joined
from bench.targets.worlds import COBBLER, grown_team, large_world
from edge.audio import RATE_HZ, silence
from edge.evaluate.cases import Expectation, Wanted
from edge.world.load import load_world
from edge.world.schema import Step

BOTH = Expectation([[Wanted("go_to", {"target": "bed"}, robot) for robot in ("pluto", "neptune")]])
PLUTO, NEPTUNE, JUPITER = (
    Step(robot, "go_to", {"target": "bed"}) for robot in ("pluto", "neptune", "jupiter")
)


@pytest.mark.parametrize(
    ("begun_s", "steps", "short"),
    [([1, 1], [PLUTO, NEPTUNE], False), ([1], [PLUTO], True), ([1, 3], [], True), ([1], [], False)],
)
def test_an_order_is_cut_short_if_it_is_split_or_only_part_of_it_runs(begun_s, steps, short):
    assert is_cut_short([{"begun_s": each} for each in begun_s], steps, BOTH) == short


def test_a_step_for_another_robot_is_no_part_of_the_order():
    assert [is_wanted(step, BOTH) for step in (PLUTO, JUPITER)] == [True, False]


def test_a_pause_is_as_long_as_asked_whatever_silence_its_halves_bring():
    half = np.concatenate([silence(0.2), np.ones(RATE_HZ, np.float32), silence(0.3)])
    assert np.diff(np.flatnonzero(joined(half, half, 0.25))).max() == pytest.approx(RATE_HZ / 4, abs=2)


def test_the_large_worlds_load_and_hold_the_small_ones(tmp_path, team):
    small, large = load_world(str(COBBLER)), load_world(str(large_world(tmp_path / "a", 300)))
    assert (len(large.offered), len(large.things)) == (100, 301)
    assert small.things.items() <= large.things.items()
    assert small.skills.items() <= large.skills.items()
    assert len(load_world(str(grown_team(tmp_path / "b", 10))).things) == 10 * len(team.things)
