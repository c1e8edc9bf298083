"""One guard, bridge and machine serve all of these, since each takes a second or two to start."""

import math
import signal
import subprocess
import time
from pathlib import Path
from unittest.mock import ANY

import psutil
import pytest

from bench.ros.rig import BRIDGE, ROBOT, Rig, ros_environment, ros_python
from edge.wire import events

# It has no action of its own, and hears as facts what its skills publish.
OTHER = """\
format: 1
robot: rover
base: {stamped: true}
skills:
  read: {service: swing, type: std_srvs/srv/Trigger, returns: message}
  announce: {topic: place, type: std_msgs/msg/String, send: {data: "{words}"}}
  dim:
    topic: cup_pose
    type: geometry_msgs/msg/PoseStamped
    send: {header: {frame_id: map}, pose: {position: {x: "{level}", y: 2}}}
facts:
  - {topic: amcl_pose, type: geometry_msgs/msg/PoseWithCovarianceStamped, latched: true}
  - {of: lamp, topic: place, type: std_msgs/msg/String, at: data}
  - {of: cup, topic: cup_pose, type: geometry_msgs/msg/PoseStamped}
also_cancel: [navigate_to_pose]
on_stop:
  - {service: freeze_arm, type: std_srvs/srv/Trigger}
"""


@pytest.fixture(scope="module")
def running():
    with Rig() as rig:
        yield rig


@pytest.fixture
def rig(running):
    running.ready()
    return running


def run(rig, skill, **args):
    order = rig.order(skill, **args)
    outcome = rig.outcome(order)
    return order.sent_s, (outcome.stage, outcome.reason)


def under_way(rig):
    order = rig.order("go_to", target="horizon")
    rig.hear("navigating", order.sent_s)
    return order


def someone_elses_goal(rig):
    sent_s, _ = run(rig, "dim", level=1)  # It ends the hold.
    rig.set(goal=True)
    rig.hear("navigating", sent_s)
    return sent_s


def stays_unconfirmed(rig, stopped_s):
    """For twice as long as a base must be still."""
    rig.hear("velocity", stopped_s, times=10, zero=True)
    return not rig.is_rested(stopped_s)


def deadman(rig):
    (process,) = psutil.Process(rig.bridge.pid).children()
    return process


def test_ros_is_kept_to_this_machine(rig):
    for process in psutil.Process(rig.machine.pid), psutil.Process(rig.bridge.pid):
        assert {each.laddr.ip for each in process.net_connections()} == {"127.0.0.1"}


def test_goals_face_a_thing_from_short_of_it_or_use_its_stand_and_the_pose_comes_back(rig):
    for target, goal in ("gate", [0, 0.75, 90]), ("dock", [-0.5, 0.25, 180]):
        sent_s, outcome = run(rig, "go_to", target=target)
        assert outcome == ("done", "")
        assert [(each["to"], each["frame"]) for each in rig.heard("goal", sent_s)] == [(goal, "map")]
        assert rig.until(lambda: rig.facts.position_m(ROBOT) == tuple(goal[:2]))  # noqa: B023


def test_arguments_fill_fields_and_results_come_back_as_values(rig):
    words = "{words} {target.x} __import__('os') * 2 %s"
    sent_s, _ = run(rig, "announce", words=words)
    assert rig.hear("display", sent_s)["text"] == f"Note: {words}"
    run(rig, "dim", level=21)
    assert rig.hear("headlight", sent_s)["level"] == 42
    run(rig, "read")
    run(rig, "check_way", target="cup")
    assert rig.heard("goal", sent_s, to=[1, 0, 0], tree="cup.xml")
    finished = rig.until(lambda: rig.seen(events.Finished, sent_s)[3:] and rig.seen(events.Finished, sent_s))
    assert [each.value for each in finished] == [None, None, f"Note: {words}", 7]


def test_a_value_that_does_not_fit_or_has_no_step_moves_nothing(rig):
    sent_s, outcome = run(rig, "dim", level=128)
    assert outcome == ("failed", "I need a whole number from 0 to 255 for the level")
    assert run(rig, "switch_on", device="fan")[1] == ("stopped", "I have no way to do that for this device")
    assert (
        not rig.heard("headlight", sent_s)
        + rig.heard("goal", sent_s)
        + rig.heard("lock", sent_s, locked=False)
    )


def test_topics_become_facts_no_faster_than_their_rate_and_never_from_another_frame(rig):
    since_s = time.monotonic()

    def volts():
        facts = (each.facts[ROBOT] for each in rig.seen(events.Changed, since_s) if ROBOT in each.facts)
        return sorted({each.numbers["volts"] for each in facts if "volts" in each.numbers})

    *_, before, after = rig.until(lambda: volts()[1:] and volts())
    assert after - before > 1  # They count the machine's messages.
    assert rig.facts[ROBOT].numbers == {"payload_kg": 1, "charge_percent": 50, "volts": ANY}
    assert "charging" in rig.facts[ROBOT].states
    assert rig.facts.position_m("cup") == (1, 0)
    assert rig.log.count("their frame is `odom`, and `frame` is `map`") == 1


def test_the_base_drives_and_turns_by_odometry_and_gives_up_when_stuck(rig):
    assert run(rig, "turn", side="right")[1] == run(rig, "move", distance=-0.3)[1] == ("done", "")
    x_m, y_m, heading_deg = rig.set(stuck=True)["pose"]
    assert math.dist((x_m, y_m), (0, 0.3)) < 0.15
    assert heading_deg == pytest.approx(-90, abs=20)
    assert run(rig, "move", distance=1)[1] == ("stopped", "I'm stuck")


def test_a_stop_cancels_sends_zeros_and_holds_until_the_next_command(rig):
    under_way(rig)
    stopped_s = rig.stop()
    rested_s = rig.rested(stopped_s)
    assert rig.hear("ended", stopped_s)["at_s"] < rested_s
    assert rig.hear("freeze_arm", stopped_s)["at_s"] < rested_s
    assert rig.hear("velocity", rested_s, times=3, zero=True)["stamp_s"] > 0
    assert rig.hear("lock", rested_s, times=3, locked=True)
    assert not rig.heard("lock", rested_s, locked=False)

    rig.set(goal=True)  # Someone else's goal is cancelled too.
    assert rig.hear("ended", rested_s)

    sent_s, _ = run(rig, "dim", level=1)
    free_s = rig.hear("lock", sent_s, times=3, locked=False)["at_s"]
    rig.hear("lock", free_s, times=3, locked=False)
    assert not rig.heard("velocity", free_s)


def test_no_velocity_follows_the_stop_of_a_drive(rig):
    rig.hear("velocity", rig.order("move", distance=100).sent_s, zero=False)
    stopped_s = rig.stop()
    rig.rested(stopped_s)
    assert not rig.heard("velocity", rig.hear("velocity", stopped_s, zero=True)["at_s"], zero=False)


def test_a_goal_whose_acceptance_is_in_flight_is_cancelled_before_rest_is_reported(rig):
    rig.set(dithers=True)
    rig.hear("goal", rig.order("go_to", target="horizon").sent_s)
    assert stays_unconfirmed(rig, stopped_s := rig.stop())
    rig.set(dithers=False)
    assert rig.hear("ended", stopped_s)["at_s"] < rig.rested(stopped_s)


@pytest.mark.parametrize("mood", ["deaf", "rolling", "fumbles"])
def test_rest_is_not_reported_while_ros_does_not_show_it(rig, mood):
    under_way(rig)
    rig.set(**{mood: True}, stuck=True)
    assert stays_unconfirmed(rig, stopped_s := rig.stop())
    rig.set(**{mood: False})
    assert rig.rested(stopped_s)


def test_odometry_from_before_a_stop_does_not_confirm_it(rig):
    rig.hear("lock", rig.set(blind=True)["at_s"], times=3)  # The last odometry has arrived by then.
    assert stays_unconfirmed(rig, stopped_s := rig.stop())
    rig.set(blind=False)
    assert rig.rested(stopped_s)


def test_a_rejected_or_aborted_goal_fails_and_a_slow_one_is_cancelled(rig):
    rig.set(rejects=True)
    assert run(rig, "go_to", target="gate")[1] == ("failed", "my ROS server turned it down")
    rig.set(rejects=False, aborts=True)
    assert run(rig, "go_to", target="gate")[1] == ("failed", "it didn't work")
    assert "no valid path" in rig.log
    rig.set(aborts=False)
    sent_s, outcome = run(rig, "check_way", target="horizon")
    assert outcome == ("stopped", "it took too long")
    assert rig.hear("cancel", sent_s)


def test_a_step_that_fails_leaves_the_effects_reached_before_it(rig):
    rig.set(fumbles=True)
    assert run(rig, "pick_up", item="cup")[1] == ("failed", "it didn't work")
    assert (rig.facts.at(ROBOT), rig.facts.at("cup")) == ("cup", None)


@pytest.mark.parametrize("frozen", ["guard", "bridge"])
def test_a_frozen_guard_or_bridge_cancels_the_goal(rig, frozen):
    order, process = under_way(rig), rig.guard.children[0].process if frozen == "guard" else rig.bridge
    process.send_signal(signal.SIGSTOP)
    try:
        assert rig.hear("velocity", rig.hear("ended", order.sent_s)["at_s"], zero=True)
    finally:
        process.send_signal(signal.SIGCONT)
    assert rig.outcome(order).stage == "stopped"


def test_a_dead_server_ends_the_step_and_is_found_again(rig):
    order = under_way(rig)
    rig.machine.kill()
    outcome = rig.outcome(order)
    assert (outcome.stage, outcome.reason) == ("stopped", "my ROS server went away")
    rig.start_machine()
    rig.ready()
    assert run(rig, "go_to", target="gate")[1] == ("done", "")


def test_a_killed_bridge_leaves_the_robot_at_rest_and_no_process(rig, tmp_path):
    """One goal runs, and the server accepts another only after the base has long been still."""
    sent_s, watcher = someone_elses_goal(rig), deadman(rig)
    rig.set(dithers=True)
    rig.hear("goal", rig.order("go_to", target="horizon").sent_s)
    rig.bridge.kill()
    assert rig.hear("velocity", rig.hear("ended", sent_s)["at_s"], times=12, zero=True)
    rig.set(dithers=False)
    assert rig.hear("velocity", rig.hear("ended", sent_s, times=2)["at_s"], zero=True)
    assert rig.until(lambda: not psutil.pid_exists(watcher.pid) or watcher.status() == psutil.STATUS_ZOMBIE)

    # The next one sends plain twists, under a name that ROS remaps, and lacks a server.
    text = (
        BRIDGE.read_text()
        .replace("stamped: true", "stamped: false")
        .replace("service: grip", "service: gone")
    )
    (tmp_path / "plain.yaml").write_text(text)
    rig.restart_bridge(tmp_path / "plain.yaml", "--ros-args", "-r", "cmd_vel:=plain_cmd_vel")
    sent_s, outcome = run(rig, "pick_up", item="cup")
    assert outcome == ("stopped", "the ROS node for that isn't running")
    assert not rig.heard("goal", sent_s)
    assert "Not found in ROS yet: `gone`" in rig.log

    order, watcher = under_way(rig), deadman(rig)
    rig.bridge.terminate()
    assert rig.bridge.wait(20) == 0
    assert rig.heard("velocity", rig.hear("ended", order.sent_s)["at_s"], zero=True, stamp_s=None)
    assert not psutil.pid_exists(watcher.pid)
    assert "Traceback" not in rig.log


class TestAnotherFile:
    """Last, since it follows a bridge that has ended."""

    @pytest.fixture(scope="class", autouse=True)
    @staticmethod
    def arm(running):
        command, pipe = [ros_python(), Path(__file__).with_name("slow_arm.py")], subprocess.PIPE
        with subprocess.Popen(
            command, env=ros_environment(running.root), stdin=pipe, stdout=pipe, bufsize=0
        ) as arm:
            try:
                running.bridge.terminate()
                assert arm.stdout.readline() == b"ready\n"
                (running.root / "other.yaml").write_text(OTHER)
                running.restart_bridge(running.root / "other.yaml")
                yield arm
            finally:
                arm.kill()

    def test_a_place_and_a_stamped_pose_become_facts(self, rig):
        assert run(rig, "dim", level=5)[1] == run(rig, "announce", words="Gate")[1] == ("done", "")
        assert rig.until(lambda: (rig.facts.position_m("cup"), rig.facts.at("lamp")) == ((5, 2), "gate"))

    def test_a_stop_cancels_a_goal_on_an_action_that_no_skill_uses(self, rig):
        someone_elses_goal(rig)
        stopped_s = rig.stop()
        assert rig.hear("ended", stopped_s)["at_s"] < rig.rested(stopped_s)

    def test_on_stop_is_made_again_after_a_call_that_it_overtook(self, rig, arm):
        rig.order("read")
        assert arm.stdout.readline() == b"called\n"
        rig.hear("freeze_arm", stopped_s := rig.stop())
        answered_s = time.monotonic()
        arm.stdin.write(b"\n")
        rested_s = rig.rested(stopped_s)
        assert [each for each in rig.heard("freeze_arm", answered_s) if each["at_s"] < rested_s]

    def test_a_bridge_whose_deadman_dies_stops_the_robot_and_ends(self, rig):
        sent_s = someone_elses_goal(rig)
        deadman(rig).kill()
        assert rig.bridge.wait(20) == 1
        assert rig.hear("ended", sent_s)
        assert "The deadman process has died" in rig.log

    def test_on_stop_is_made_after_a_call_that_outlives_a_killed_bridge(self, running, arm):
        # Without the facts that nothing publishes yet, it need not wait for them.
        (running.root / "quick.yaml").write_text(OTHER.replace("  - {of:", "#"))
        running.restart_bridge(running.root / "quick.yaml")
        running.order("read")
        assert arm.stdout.readline() == b"called\n"
        watcher, killed_s = deadman(running), time.monotonic()
        running.bridge.kill()
        try:
            running.hear("freeze_arm", killed_s)
            arm.stdin.write(b"\n")
            assert running.hear("freeze_arm", time.monotonic())
        finally:
            watcher.kill()
