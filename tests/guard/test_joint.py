import itertools
from functools import partial

import pytest

from edge.guard.guard import Guard
from edge.wire import events, link, local
from edge.world.facts import Facts
from edge.world.schema import Step

CREW = ("jupiter", "neptune")
FLIP = Step("jupiter", "flip", {"target": "bed"}, ("neptune",))
_IDS = itertools.count(10**9)


def send(rig, step):
    """Returns the sequence number of each command that comes of it."""
    before, rig.now_s = len(rig.commands), rig.now_s + 0.001
    rig.guard.order(local.Order(next(_IDS), step, rig.now_s, rig.now_s))
    return dict(zip(step.crew, (command.sequence for command in rig.commands[before:]), strict=False))


def tell(rig, sent, stage, *robots):
    for robot in robots or sent:
        rig.guard.hear(robot.encode(), link.Progress(sent[robot], stage))


def set_off(rig, robot, target):
    sent = send(rig, Step(robot, "go_to", {"target": target}))
    assert sent, rig.outcomes[-1]
    tell(rig, sent, "accepted")
    return sent


def go(rig, robot, target):
    tell(rig, set_off(rig, robot, target), "done")


def has(rig, thing, state):
    facts = Facts({name: fact for each in rig.of(events.Changed) for name, fact in each.facts.items()})
    return thing in facts and state in facts[thing].states


def is_open(rig):
    return has(rig, "glass_door", "open")


def starts(rig):
    return {each.start for each in rig.sent if isinstance(each, link.Pulse)} - {0}


@pytest.fixture
def ready(rig):
    """The bed is clear, and both robots are at it."""
    rig.guard.hear(b"pluto", link.Observation("vase", at="main_room"))
    for robot in CREW:
        go(rig, robot, "bed")
    rig.told.clear()
    return rig


def test_a_joint_step_starts_only_when_all_have_accepted(ready):
    sent = send(ready, FLIP)
    assert [command.partners for command in ready.commands[-2:]] == [("neptune",), ("jupiter",)]
    tell(ready, sent, "accepted", "jupiter")
    ready.wait(0.2)
    assert not (starts(ready) or ready.outcomes)
    tell(ready, sent, "accepted", "neptune")
    assert starts(ready) == set(sent.values())
    assert [each.stage for each in ready.outcomes] == ["accepted"]


def test_its_effect_comes_about_only_when_all_are_done(ready):
    sent = send(ready, FLIP)
    tell(ready, sent, "accepted")
    tell(ready, sent, "done", "neptune")
    assert not has(ready, "bed", "flipped")
    tell(ready, sent, "done", "jupiter")
    assert has(ready, "bed", "flipped")
    assert [each.stage for each in ready.outcomes] == ["accepted", "done"]


def test_it_is_sent_to_none_until_all_are_at_rest(ready):
    ready.guard.cancel("neptune", "replaced")
    before = len(ready.commands)
    assert not send(ready, FLIP)
    ready.status("neptune")
    assert len(ready.commands) == before + 2


def test_a_partner_that_never_accepts_holds_the_other(ready):
    before = dict(ready.epochs)
    tell(ready, send(ready, FLIP), "accepted", "jupiter")
    ready.wait(1.2)
    assert not starts(ready)
    assert all(ready.epochs[robot] > before[robot] for robot in CREW)


def test_an_acceptance_that_comes_after_the_partner_was_cancelled_starts_nothing(ready):
    sent = send(ready, FLIP)
    tell(ready, sent, "accepted", "jupiter")
    ready.guard.cancel("jupiter", "replaced")
    tell(ready, sent, "accepted", "neptune")
    ready.beat()
    assert not starts(ready)


@pytest.mark.parametrize("lost", CREW)
@pytest.mark.parametrize(
    "lose",
    [
        lambda rig, _, robot: rig.wait(0.5, but=robot),
        lambda rig, sent, robot: tell(rig, sent, "failed", robot),
        lambda rig, sent, robot: tell(rig, sent, "interrupted", robot),
        lambda rig, _, robot: rig.guard.cancel(robot, "replaced"),
        lambda rig, _, robot: send(rig, Step(robot, "go_to", {"target": "candle"})),
    ],
    ids=["silent", "failed", "interrupted", "cancelled", "sent elsewhere"],
)
def test_losing_one_robot_holds_its_partner_and_no_other(ready, lose, lost):
    sent, before = send(ready, FLIP), dict(ready.epochs)
    tell(ready, sent, "accepted")
    lose(ready, sent, lost)
    assert {robot for robot, epoch in ready.epochs.items() if epoch > before[robot]} == set(CREW)
    tell(ready, sent, "done", *set(CREW) - {lost})
    assert not has(ready, "bed", "flipped")


@pytest.mark.parametrize("partners", [(), ("jupiter",), ("neptune", "pluto"), ("pluto",), ("saturn",)])
def test_a_joint_skill_without_the_right_crew_is_refused(ready, partners):
    assert not send(ready, Step("jupiter", "flip", {"target": "bed"}, partners))
    assert not starts(ready)


def test_one_robot_alone_is_told_how_many_it_takes(ready):
    send(ready, Step("jupiter", "flip", {"target": "bed"}))
    assert ready.outcomes[-1].reason == "flip takes 2 robots at once"


def test_a_partner_that_is_not_in_place_blocks_the_step(ready):
    go(ready, "neptune", "candle")
    assert not send(ready, FLIP)
    assert ready.outcomes[-1].reason == "I'm not at the bed"


@pytest.mark.parametrize("speed", [1, 5])
def test_the_plate_opens_the_door_for_its_time_scaled_by_speed(team, rig_of, monkeypatch, speed):
    monkeypatch.setitem(rig_of.__init__.__globals__, "Guard", partial(Guard, speed=speed))
    rig = rig_of(team)
    sent = set_off(rig, "jupiter", "pressure_plate")
    assert not is_open(rig)
    tell(rig, sent, "done")
    rig.wait(3.5 / speed - 0.1)
    assert is_open(rig)
    rig.wait(0.2)
    assert not is_open(rig)


@pytest.mark.parametrize("robot", ["neptune", "pluto"])
def test_a_light_robot_does_not_open_the_door(rig, robot):
    go(rig, robot, "pressure_plate")
    assert not is_open(rig)


def test_it_takes_stepping_off_and_on_to_open_the_door_again(rig):
    go(rig, "jupiter", "pressure_plate")
    rig.wait(4)
    go(rig, "jupiter", "pressure_plate")
    assert not is_open(rig)
    go(rig, "jupiter", "main_room")
    go(rig, "jupiter", "pressure_plate")
    assert is_open(rig)


def test_the_door_does_not_close_on_a_robot_that_stands_in_it_or_passes_through(rig):
    go(rig, "neptune", "glass_door")
    go(rig, "jupiter", "pressure_plate")
    rig.wait(5)
    sent = set_off(rig, "neptune", "chair")
    rig.wait(5)
    assert is_open(rig)
    tell(rig, sent, "done")
    assert rig.outcomes[-1].stage == "done"
    rig.wait(0.1)
    assert not is_open(rig)


def test_a_robot_that_is_still_on_its_way_from_afar_is_halted_when_the_door_closes(rig):
    go(rig, "jupiter", "pressure_plate")
    set_off(rig, "neptune", "chair")
    rig.wait(3.6)
    assert (rig.outcomes[-1].stage, rig.outcomes[-1].reason) == ("failed", "the glass door is closed")
