import math

import pytest

from edge.world.core import Core
from edge.world.schema import Step

YARD = """\
format: 1
include: [common]
skills:
  climb:
    about: Go up
    args:
      by: {type: number, unit: m, min: 0, max: 50}
      pace: {type: choice, choices: [slow], optional: true}
    effects: [robot.height_m += by]
always:
  - {that: robot.height_m <= 30, otherwise: that would be too high}
robots:
  drone: {skills: [go_to, climb], position_m: [0, 0], numbers: {height_m: 15}}
  rover: {skills: [go_to, bring], position_m: [0, 0], numbers: {height_m: 0, payload_kg: 1}}
  tank: {skills: [go_to], position_m: [0, 0], numbers: {height_m: 0}, avoids_zones: true}
things:
  boat: {kinds: [item], position_m: [5, 0], numbers: {mass_kg: 1}}
  ball: {kinds: [item], position_m: [5, 5], numbers: {mass_kg: 1}}
  shed: {kinds: [place], position_m: [10, 0]}
  tree: {kinds: [place], position_m: [5, -5]}
keep_out:
  pond: {corners_m: [[4, -1], [6, -1], [6, 1], [4, 1]], robots: [rover, tank]}
"""
POND = "I must keep out of the pond"


@pytest.fixture
def yard(world_of):
    return Core(world_of(YARD))


@pytest.mark.parametrize(
    ("robot", "skill", "args", "reason"),
    [
        ("jupiter", "pick_up", {"item": "dumbbell"}, None),
        ("neptune", "pick_up", {"item": "dumbbell"}, "the dumbbell is too heavy for me"),
        ("neptune", "pick_up", {"item": "red_key"}, "I can't reach the ledge"),
        ("jupiter", "go_to", {"target": "yellow_key"}, "I'm too wide for the narrow room"),
        ("neptune", "go_to", {"target": "yellow_key"}, "the red door is closed"),
        ("neptune", "pick_up", {"item": "fridge"}, "I can't pick up the fridge"),
        ("pluto", "flip", {"target": "bed"}, "I can't flip"),
        ("neptune", "go_to", {}, "I need the target"),
        ("saturn", "go_to", {"target": "candle"}, "I don't know that order"),
        ("neptune", "dance", {}, "I don't know that order"),
        ("neptune", "go_to", {"target": "banana"}, "I don't know that order"),
        ("neptune", "go_to", {"target": 3}, "I don't know that order"),
        ("neptune", "go_to", {"target": "candle", "speed": 9}, "I don't know that order"),
    ],
)
def test_a_step_is_refused_with_its_reason(team, robot, skill, args, reason):
    assert Core(team).check(Step(robot, skill, args), []) == reason


def test_two_robots_cannot_claim_one_thing(team):
    first, second = (Step(robot, "pick_up", {"item": "candle"}) for robot in ("neptune", "pluto"))
    assert Core(team).check(second, [first]) == "another robot is already handling the candle"


@pytest.mark.parametrize("by", [-1, 51, math.nan, math.inf, "ten"])
def test_a_number_must_be_finite_and_in_range(yard, by):
    assert yard.check(Step("drone", "climb", {"by": by}), []) == "the by must be 0 to 50 m"


def test_a_choice_must_be_one_of_those_listed(yard):
    assert yard.check(Step("drone", "climb", {"by": 1, "pace": "fast"}), []) == "the pace must be slow"


def test_a_relative_order_is_checked_by_where_it_would_end(yard):
    assert yard.check(Step("drone", "climb", {"by": 15}), []) is None
    assert yard.check(Step("drone", "climb", {"by": 20}), []) == "that would be too high"
    assert yard.changes() == {}


@pytest.mark.parametrize(
    ("robot", "target", "reason"),
    [
        ("rover", "ball", None),
        ("rover", "boat", POND),
        ("rover", "shed", POND),
        ("tank", "boat", POND),
        ("tank", "shed", None),
        ("drone", "boat", None),
        ("rover", "user", POND),  # Nobody knows where the user is.
    ],
)
def test_a_zone_bars_its_inside_and_the_straight_way_across(yard, robot, target, reason):
    assert yard.check(Step(robot, "go_to", {"target": target}), []) == reason


def test_every_leg_of_a_delivery_is_checked(yard):
    assert yard.check(Step("rover", "bring", {"item": "ball", "to": "shed"}), []) is None
    assert yard.check(Step("rover", "bring", {"item": "ball", "to": "tree"}), []) == POND


def test_a_robot_that_strayed_into_a_zone_may_leave(yard):
    assert yard.check_move("rover", (5, 0.5)) == POND
    yard.locate("rover", (5, 0.5))
    yard.changes()
    assert yard.check(Step("rover", "go_to", {"target": "shed"}), []) is None
    assert yard.check_move("rover", (7, 0.5)) is None


def test_a_robot_that_reports_no_position_is_where_it_arrived(yard):
    yard.advance(Step("rover", "go_to", {"target": "ball"}), 0, 1, {})
    yard.changes()
    assert yard.check(Step("rover", "go_to", {"target": "shed"}), []) is None
    assert yard.check(Step("rover", "go_to", {"target": "tree"}), []) == POND


def test_a_controller_cannot_invent_states_without_end(yard):
    taken = [yard.report("ball", None, {f"state{n}": True}, {}) for n in range(1100)]
    assert taken.count(True) == 1000
