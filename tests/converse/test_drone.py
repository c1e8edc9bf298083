"""Orders whose nearest reading would move a drone wrongly."""

import pytest

from edge.interpret.calls import Call, Reading
from edge.plan.jobs import jobs_of
from edge.plan.planner import NoPlan, Planner
from edge.plan.state import Start, State
from edge.world.core import Core
from edge.world.schema import Step

WORLD = """
format: 1
skills:
  take_off:
    about: Leave the ground
    examples: [take off, lift off, get airborne]
    requires: [{that: robot is not flying, otherwise: I am already flying}]
    effects: [robot is flying]
  land:
    about: Come down to the ground
    examples: [land, come back down, touch down]
    effects: [robot is not flying]
  climb:
    about: Fly higher
    args: {distance: {type: number, unit: m}}
    examples: [climb five metres, go up by two, ascend ten metres]
    effects: [robot.height_m += distance]
robots: {kite: {skills: [take_off, land, climb], states: [flying], numbers: {height_m: 2}}}
things: {pad: {names: [pad, home]}, water_tower: {}}
"""


@pytest.mark.parametrize(
    ("text", "call", "outcome"),
    [
        ("climb four metres", Call("climb", {"distance": "four metres"}), "act"),
        ("climb to four metres", Call("climb", {"distance": "four metres"}), "ask"),
        ("come back down", Call("land"), "act"),
        ("come down by the water tower", Call("land"), "ask"),
        ("come back home", Call("land"), "ask"),
    ],
)
def test_a_level_or_a_place_that_the_call_leaves_out_is_read_back(talker, world_of, text, call, outcome):
    assert talker(world_of(WORLD))(Reading(text, (call,))).outcome == outcome


def test_it_does_not_land_in_order_to_take_off(world_of):
    core = Core(world := world_of(WORLD))
    with pytest.raises(NoPlan) as caught:
        Planner(core.compiled).plan(State(Start(core)), jobs_of(world, [[Step("kite", "take_off")]]))
    assert "already flying" in caught.value.reason


def test_it_tells_its_own_state(talker, world_of):
    reading = Reading("Are you flying?", (Call("take_off"),))
    assert talker(world_of(WORLD))(reading).replies[0].text == "yes, I'm flying"
