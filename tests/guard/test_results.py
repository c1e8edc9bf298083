import pytest

from bench.lone_guard import LoneGuard
from edge.wire import events, link
from edge.world.schema import Step

LAB = """\
format: 1
skills:
  weigh:
    about: Weigh something
    args: {item: {}}
    returns: {keep: item.mass_kg, unit: kg, say: "{item} weighs {value}"}
  read:
    about: Read a label
    args: {item: {}}
    returns: {keep: item.label}
  charge:
    about: Read the battery
    args: {item: {optional: true}}
    returns: {keep: robot.volts, say: "I have {value} volts"}
  lift:
    about: Lift something
    args: {item: {}}
    requires: [{that: item.mass_kg <= 2, otherwise: too heavy}]
robots: {arm: {skills: [weigh, read, charge, lift]}}
things: {cup: {numbers: {mass_kg: 1}}, jar: {}}
"""


@pytest.fixture
def lab(rig_of, world_of):
    return rig_of(world_of(LAB))


def finish(rig, skill, value):
    rig.order("arm", skill, item="cup")
    rig.guard.hear(b"arm", link.Progress(rig.commands[-1].sequence, "done", value=value))
    assert rig.outcomes[-1].stage == "done"
    return rig.outcomes[-1].reason


def test_a_number_is_said_emitted_and_kept_for_the_rules(lab):
    assert finish(lab, "weigh", 2.1 + 0.2) == "the cup weighs 2.3 kg"
    assert lab.of(events.Finished)[-1].value == 2.1 + 0.2
    assert lab.order("arm", "lift", item="cup").reason == "too heavy"
    assert finish(lab, "charge", 120) == "I have 120 volts"
    assert lab.of(events.Changed)[-1].facts["arm"].numbers == {"volts": 120}


def test_text_or_a_truth_value_is_a_state_that_replaces_the_last(lab):
    assert finish(lab, "read", "{item} 7") == "the label of the cup is {item} 7"
    finish(lab, "read", "salt")
    assert lab.of(events.Changed)[-1].facts["cup"].states == ("label: salt",)
    assert finish(lab, "read", True) == "the cup, label: yes"
    assert lab.of(events.Changed)[-1].facts["cup"].states == ("label",)
    finish(lab, "read", False)
    assert lab.of(events.Changed)[-1].facts["cup"].states == ()


@pytest.mark.parametrize("value", [None, float("nan"), float("inf"), 10**30, "heavy", True, [1], {}, b"1"])
def test_a_bad_number_is_no_fact_and_the_robot_says_so(lab, value):
    assert "no usable mass" in finish(lab, "weigh", value)
    assert (lab.of(events.Changed), lab.of(events.Finished)[-1].value) == ([], None)


@pytest.mark.parametrize("value", ["", "x" * 201, "\x1b[2J"])
def test_bad_text_is_no_fact(lab, value):
    assert "no usable label" in finish(lab, "read", value)


def test_a_skill_that_declares_no_value_keeps_none(lab):
    assert finish(lab, "lift", 5) == ""


def test_the_simulator_gives_the_known_fact_or_says_that_it_has_none(world_of, run_dir):
    with LoneGuard(world_of(LAB), run_dir, sim=True) as guard:
        guard.next(events.Connected)
        orders = (guard.order(Step("arm", "weigh", {"item": item})) for item in ("cup", "jar"))
        known, unknown = (guard.outcome(order, last=True).reason for order in orders)
    assert known == "the cup weighs 1 kg"
    assert "simulation" in unknown
