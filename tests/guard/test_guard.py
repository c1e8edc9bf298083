import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from edge.guard.units import MAX_REPORTS_PER_S
from edge.wire import events, link, local
from edge.world.schema import Step, Zone

GO = Step("neptune", "go_to", {"target": "candle"})


def test_a_valid_step_is_sent_and_its_effect_becomes_a_fact(rig):
    assert rig.order().stage == "accepted"
    rig.guard.hear(b"neptune", link.Progress(rig.commands[0].sequence, "done"))
    assert rig.of(events.Changed)[-1].facts["neptune"].at == "candle"


def test_a_refused_step_never_reaches_the_robot(rig):
    assert rig.order(skill="pick_up", item="dumbbell").reason == "the dumbbell is too heavy for me"
    assert not rig.commands


def test_stopped_is_reported_only_when_the_robot_confirms_rest(rig):
    rig.order()
    rig.guard.stop("typed", latch=False)
    rig.status("neptune", rested=False)
    assert not rig.of(events.Stopped)
    rig.beat()
    assert sorted(each.robot for each in rig.of(events.Stopped)) == ["jupiter", "neptune", "pluto"]


def test_a_halt_voids_a_turn_begun_before_it_and_not_one_after(rig):
    begun_s = rig.now_s
    rig.guard.stop("spoken", latch=False)
    assert rig.order(begun_s=begun_s).stage == "void"
    assert rig.order().stage == "accepted"


def test_a_latch_refuses_until_a_reset_which_starts_nothing(rig):
    rig.guard.stop("edge stop", latch=True)
    begun_s = rig.now_s + 1e-6
    assert "locked" in rig.order().reason
    assert rig.reset()
    assert rig.order(begun_s=begun_s).stage == "void"
    assert not rig.commands
    assert rig.order().stage == "accepted"


def test_a_stop_that_overtakes_a_reset_stands(rig):
    rig.guard.stop("edge stop", latch=True)
    asked_s = rig.now_s + 1e-7
    rig.guard.stop("edge stop", latch=True)
    rig.guard.reset(asked_s)
    assert rig.guard.standing.latched


def test_a_link_lost_in_motion_halts_and_later_latches(rig):
    rig.order()
    rig.wait(0.5, but="neptune")
    assert (rig.outcomes[-1].stage, rig.guard.standing.latched) == ("stopped", False)
    rig.wait(5, but="neptune")
    assert rig.guard.standing.latched


def test_a_link_lost_at_rest_never_latches(rig):
    rig.wait(10, but="neptune")
    assert not rig.guard.standing.latched


def test_a_link_that_works_one_way_only_latches_too(rig):
    rig.order()
    epoch = rig.epochs["neptune"]
    rig.wait(6, but="neptune", each=lambda: rig.status("neptune", epoch=epoch, fault=link.LOST))
    assert rig.guard.standing.latched


def test_lost_news_of_a_steps_end_is_made_good_by_the_next_heartbeat(rig):
    rig.order()
    for _ in range(2):
        rig.status("neptune", ended=link.Progress(rig.commands[0].sequence, "done"))
    assert [each.stage for each in rig.outcomes] == ["accepted", "done"]


def test_payload_is_checked_all_the_way(rig):
    rig.order(skill="bring", item="candle", to="user")
    rig.guard.hear(b"neptune", link.Progress(rig.commands[0].sequence, "reached", 2))
    rig.guard.hear(b"neptune", link.Observation("candle", numbers={"mass_kg": 50}))
    assert rig.outcomes[-1].reason == "the candle is too heavy for me"


def test_a_controller_cannot_speak_for_another_robot(rig):
    rig.guard.hear(b"pluto", link.Observation("neptune", numbers={"payload_kg": 500}))
    assert rig.order(skill="pick_up", item="dumbbell").stage == "blocked"


LIFT = """\
format: 1
skills:
  rise: {about: Go up or down, args: {by: {type: number}}, effects: [robot.height_m += by]}
always: [{that: robot.height_m <= 30, otherwise: too high}]
robots: {lift: {skills: [rise], numbers: {height_m: 28}}}
"""


def test_a_change_that_was_reported_is_not_counted_again(rig_of, world_of):
    rig = rig_of(world_of(LIFT))
    rig.order("lift", "rise", by=-10)
    rig.guard.hear(b"lift", link.Observation("lift", numbers={"height_m": 18}))
    rig.guard.hear(b"lift", link.Progress(rig.commands[0].sequence, "done"))
    assert rig.order("lift", "rise", by=20).reason == "too high"


TANK = """\
format: 1
skills:
  stir: {about: Stir}
  fill: {about: Fill, effects: [tank.level_l += 10]}
robots: {arm: {skills: [stir]}, pump: {skills: [fill]}}
things: {tank: {numbers: {level_l: 0}}}
"""


@pytest.mark.parametrize(("later", "level_l"), [("report", 7), ("effect", 15), ("stop", None)])
def test_the_end_of_a_step_does_not_bring_back_a_number_that_has_changed_since(
    rig_of, world_of, later, level_l
):
    rig = rig_of(world_of(TANK))
    rig.order("arm", "stir")
    rig.guard.hear(b"pump", link.Observation("tank", numbers={"level_l": 4}))
    rig.guard.hear(b"arm", link.Observation("tank", numbers={"level_L": 5}))
    rig.order("pump", "fill")
    if later == "report":
        rig.guard.hear(b"pump", link.Observation("tank", numbers={"level_l": 7}))
    else:
        rig.guard.hear(b"pump", link.Progress(2, "done" if later == "effect" else "failed"))
        rig.beat()
    rig.guard.hear(b"arm", link.Progress(1, "done"))
    assert [each.stage for each in rig.outcomes[:2] + rig.outcomes[-1:]] == ["accepted", "accepted", "done"]
    assert rig.of(events.Changed)[-1].facts["tank"].numbers.get("level_l") == level_l


def test_a_change_cut_short_leaves_its_number_unknown_until_it_is_reported(rig_of, world_of):
    rig = rig_of(world_of(LIFT))
    rig.order("lift", "rise", by=2)
    rig.guard.stop("typed", latch=False)
    assert "yet to report the height" in rig.order("lift", "rise", by=2).reason
    rig.guard.hear(b"lift", link.Observation("lift", numbers={"height_m": 29}))
    assert rig.order("lift", "rise", by=1).stage == "accepted"


def test_a_guard_that_was_frozen_in_motion_latches_on_waking(rig):
    rig.order()
    rig.now_s += 6
    rig.guard.tick()
    assert rig.guard.standing.latched


def test_a_silent_source_of_stops_halts_and_bars_orders_until_it_is_back(rig):
    rig.guard.alive("ear")
    rig.order()
    rig.wait(0.5)
    assert rig.outcomes[-1].stage == "void"
    assert rig.order().reason == "I can't move while the ear isn't working"
    rig.guard.alive("ear")
    assert rig.order().stage == "accepted"


def test_a_stop_on_the_robots_side_voids_its_step_and_nothing_retries(rig):
    rig.order()
    rig.status("neptune", fault="bumper")
    rig.wait(2)
    assert (rig.outcomes[-1].stage, rig.outcomes[-1].reason, len(rig.commands)) == ("stopped", "bumper", 1)


@pytest.mark.parametrize("fault", ["bumper", link.LOST])
def test_a_stop_on_the_robots_side_that_crosses_a_new_epoch_voids_the_order_that_waits(rig, fault):
    rig.order()
    epoch = rig.epochs["neptune"]
    rig.guard.order(local.Order(10**6, GO, rig.now_s, rig.now_s))
    rig.status("neptune", epoch=epoch, fault=fault)
    rig.beat()
    assert (rig.outcomes[-1], len(rig.commands)) == (local.Outcome(10**6, "stopped", fault), 1)


def test_a_stop_on_the_robots_side_that_crosses_a_failure_voids_the_retry(rig):
    begun_s = rig.now_s
    rig.order(begun_s=begun_s)
    rig.guard.hear(b"neptune", link.Progress(rig.commands[0].sequence, "failed"))
    rig.status("neptune", epoch=rig.commands[0].epoch, fault="bumper")
    assert rig.order(begun_s=begun_s).stage == "void"
    assert rig.order().stage == "accepted"


def test_a_running_step_is_stopped_when_a_fact_makes_it_wrong(rig):
    rig.guard.hear(b"pluto", link.Observation("red_door", states={"open": True}))
    assert rig.order(target="yellow_key").stage == "accepted"
    rig.guard.hear(b"pluto", link.Observation("red_door", states={"open": False}))
    assert rig.outcomes[-1].reason == "the red door is closed"
    assert rig.epochs["neptune"] > rig.commands[0].epoch


def test_a_robot_that_strays_into_a_zone_is_halted(team, rig_of):
    rig = rig_of(replace(team, keep_out={"stairs": Zone(((0, 0), (2, 0), (2, 2), (0, 2)))}))
    assert rig.order().stage == "accepted"
    rig.guard.hear(b"neptune", link.Observation("neptune", position_m=(1, 1)))
    assert rig.outcomes[-1].reason == "I must keep out of the stairs"


def test_a_replayed_or_expired_order_is_dropped_and_counted(rig):
    order = local.Order(1, GO, rig.now_s, rig.now_s)
    rig.guard.order(order)
    rig.guard.hear(b"neptune", link.Progress(rig.commands[0].sequence, "done"))
    rig.guard.order(order)
    rig.guard.order(local.Order(2, GO, rig.now_s, rig.now_s - 2))
    assert (len(rig.commands), rig.guard.standing.dropped) == (1, {"stale": 2})


def test_replayed_heartbeats_do_not_keep_a_link_alive(rig):
    rig.order()
    rig.wait(0.5, but="neptune", each=lambda: rig.status("neptune", token=1))
    assert rig.outcomes[-1].stage == "stopped"
    assert rig.guard.dropped["stale"] == 10


def test_a_second_controller_cannot_take_over_a_live_robot(rig):
    rig.guard.hear(b"other", link.Status(link.VERSION, "neptune", 8, 10**9, 0, True))
    assert rig.order().stage == "accepted"
    assert rig.commands[0].session == 7


def test_a_controller_that_floods_is_halted(rig):
    rig.order()
    for _ in range(MAX_REPORTS_PER_S + 5):
        rig.guard.hear(b"neptune", link.Observation("neptune"))
    assert (rig.outcomes[-1].stage, rig.guard.dropped["too many"]) == ("stopped", 5)


@given(st.lists(st.sampled_from(["begin", "order", "halt", "latch", "reset", "wait", "lose"]), max_size=30))
def test_no_turn_begun_before_a_stop_ever_moves_a_robot(team, rig_of, actions):
    rig, latched, spoilt = rig_of(team), False, False
    begun_s = rig.now_s
    for action in actions:
        before = len(rig.commands)
        if action == "begin":
            rig.now_s += 0.001
            begun_s, spoilt = rig.now_s, latched
        elif action == "order":
            rig.beat()
            rig.order(begun_s=begun_s)
        elif action in ("halt", "latch"):
            rig.guard.stop("test", latch=action == "latch")
            latched, spoilt = latched or action == "latch", True
        elif action == "reset":
            latched = not rig.reset()
        else:
            rig.wait(0.5, but="neptune" if action == "lose" else None)
            spoilt |= action == "lose"
            rig.beat()
        assert len(rig.commands) - before == (action == "order" and not spoilt)


def test_a_controller_is_told_its_skills_once_for_each_connection(rig):
    told = [each.skills for each in rig.sent if each.skills]
    assert len(told) == len(rig.epochs)
    assert told[0]["go_to"] == link.Signature({"target": link.Parameter("thing")})


def test_a_controller_that_is_not_let_in_is_told_why(rig):
    for version, name in ((link.VERSION + 1, "pluto"), (link.VERSION, "saturn"), (link.VERSION, "pluto")):
        rig.guard.hear(b"other", link.Status(version, name, 8, 1, 0, True))
    assert [each.cause for each in rig.sent[-3:]] == ["version", "name", "taken"]


def test_progress_is_told_when_it_changes(rig):
    rig.order()
    for share in (0.25, 0.251, 0.5):
        rig.status("neptune", share=share)
    assert [each.share for each in rig.of(events.Progressed)] == [0.25, 0.5]


def test_a_robot_in_its_fallback_is_not_at_rest_and_is_stopped_before_an_order(rig):
    epoch = rig.epochs["neptune"]
    rig.status("neptune", rested=False, fallback=True)
    assert rig.guard.standing.unconfirmed == ["neptune"]
    assert rig.order().stage == "accepted"
    assert rig.commands[0].epoch > epoch
    assert [each.running for each in rig.of(events.Fallback)] == [True, False]


def test_a_pulse_tells_how_long_ago_a_stop_was_asked_for_which_no_loss_is(rig):
    rig.guard.alive("ear")
    rig.order()
    rig.wait(6, but="neptune")
    rig.status("neptune", fault=link.LOST)
    assert rig.guard.standing.latched
    rig.guard.stop("headset lost", latch=False)
    assert rig.sent[-1].calm_s == pytest.approx(6, abs=0.1)
    for ask in lambda: rig.guard.stop("typed", latch=False), lambda: rig.guard.cancel("neptune", "replaced"):
        rig.wait(1)
        ask()
        assert rig.sent[-1].calm_s < 0.1
