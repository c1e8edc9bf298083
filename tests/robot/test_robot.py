import queue
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest
import zmq

from bench.lone_guard import LoneGuard
from edge.errors import EdgeError
from edge.robot import Robot, Stopped
from edge.wire import link
from edge.wire.sockets import Port


class Link:
    """The guard's end of a real socket, worked by hand."""

    def __init__(self, folder):
        self.port = Port(zmq.ROUTER, folder / "robots", link.ToGuard, bind=True)
        self.robot, self.log, self.epoch, self.progress = Robot("rover", folder=folder), queue.Queue(), 1, []
        self.calm_s = 0
        self.robot.on_stop(lambda: self.log.put("brake"))
        self.robot.skill(self._drive, "drive")
        self.thread = threading.Thread(target=self.robot.run)

    def _drive(self, task):
        self.log.put("drive")
        task.sleep(60)

    def until(self, wanted, answer=True):
        """Answers heartbeats until a message is as wanted."""
        deadline_s = time.monotonic() + 20
        while time.monotonic() < deadline_s:
            self.port.socket.poll(100)
            for peer, message in self.port.receive():
                self.peer = peer
                if isinstance(message, link.Status):
                    self.status = message
                    if answer:
                        self.pulse(message)
                else:
                    self.progress.append(message)
                if wanted(message):
                    return message
        raise TimeoutError

    def pulse(self, status):
        self.port.send(link.Pulse(status.session, status.token, self.epoch, calm_s=self.calm_s), self.peer)

    def rest(self):
        self.until(lambda m: isinstance(m, link.Status) and m.rested and m.epoch == self.epoch)

    def command(self, sequence=1, skill="drive", **changes):
        fields = {"session": self.status.session, "token": self.status.token, "epoch": self.epoch} | changes
        self.port.send(
            link.Command(**fields, sequence=sequence, skill=skill, args={}, positions_m={}), self.peer
        )

    def stage(self, stage):
        return self.until(lambda message: getattr(message, "stage", "") == stage)


class Tensor:
    def item(self):
        raise RuntimeError("As PyTorch does for more than one element.")


def test_a_robot_needs_a_way_to_stop():
    with pytest.raises(EdgeError, match="on_stop"):
        Robot("rover").run()


def test_a_higher_epoch_brakes(guard):
    guard.command()
    guard.stage("accepted")
    assert guard.log.get(timeout=5) == "drive"
    guard.epoch += 1
    guard.rest()
    assert guard.log.get_nowait() == "brake"


def test_silence_brakes_and_nothing_runs_until_the_epoch_is_raised(guard):
    guard.command()
    guard.until(lambda message: getattr(message, "fault", "") == "link lost", answer=False)
    guard.command(2)
    guard.until(lambda _: guard.robot.dropped["stale"])
    assert [guard.log.get(timeout=5) for _ in range(2)] == ["drive", "brake"]
    assert guard.log.empty()


@pytest.mark.parametrize(
    "stale", [{"epoch": 0}, {"epoch": 2}, {"token": 1}, {"token": 2**61}, {"sequence": 0}]
)
def test_a_stale_command_is_dropped_and_counted(guard, stale):
    guard.command(**stale)
    guard.until(lambda _: guard.robot.dropped["stale"])
    assert guard.log.empty()


def test_a_repeated_command_runs_once(guard):
    guard.robot.skill(lambda task: guard.log.put("beep"), "beep")
    guard.command(skill="beep")
    guard.stage("done")
    guard.command(skill="beep")
    guard.until(lambda _: guard.robot.dropped["stale"])
    assert list(guard.log.queue) == ["beep"]


def test_a_stopped_skill_cannot_drive_when_it_wakes(guard):
    woken = threading.Event()

    @guard.robot.skill
    def sleeper(task):
        woken.wait()
        try:
            with task.driving():
                guard.log.put("drive")
        except Stopped:
            guard.log.put("fenced")

    guard.command(skill="sleeper")
    guard.stage("accepted")
    guard.epoch += 1
    guard.rest()
    woken.set()
    assert [guard.log.get(timeout=5) for _ in range(2)] == ["brake", "fenced"]


def test_a_skill_that_raises_brakes_and_says_why(guard):
    guard.robot.skill(lambda task: 1 / 0, "divide")
    guard.command(skill="divide")
    assert guard.stage("failed").reason == "division by zero"
    assert guard.log.get(timeout=5) == "brake"


def test_rest_is_not_reported_while_the_brake_fails(guard):
    failures = [RuntimeError("jammed")]

    @guard.robot.on_stop
    def brake():
        if failures:
            raise failures.pop()
        guard.log.put("braked")

    guard.epoch += 1
    guard.rest()
    assert guard.log.get_nowait() == "braked"


def test_a_report_made_while_the_link_is_lost_arrives_once_it_is_back(guard):
    guard.until(lambda message: getattr(message, "fault", ""), answer=False)
    guard.robot.report("gate", states={"open": True})
    for _ in range(3):
        guard.until(lambda _: True, answer=False)
    assert not guard.progress
    assert guard.until(lambda message: isinstance(message, link.Observation)).states == {"open": True}


def test_a_finished_skill_leaves_no_way_to_drive(guard):
    tasks = []
    guard.robot.skill(tasks.append, "leak")
    guard.command(skill="leak")
    guard.stage("done")
    with pytest.raises(Stopped), tasks[0].driving():
        pass


@pytest.mark.parametrize("exits", [False, True])
def test_rest_or_an_exit_waits_for_a_skill_that_is_inside_driving_and_brakes_after_it(guard, exits):
    woken = threading.Event()

    @guard.robot.skill
    def slow(task):
        with task.driving():
            guard.log.put("inside")
            woken.wait()
            guard.log.put("drive")

    guard.command(skill="slow")
    assert guard.log.get(timeout=5) == "inside"
    if exits:
        guard.robot.close()
    else:
        guard.epoch += 1
        assert not any(guard.until(lambda m: getattr(m, "epoch", 0) == guard.epoch).rested for _ in range(3))
    assert guard.log.get(timeout=5) == "brake"
    woken.set()
    (guard.thread.join if exits else guard.rest)()
    assert list(guard.log.queue) == ["drive", "brake"]


def test_endless_reports_do_not_hold_up_a_stop(guard):
    ending = threading.Event()

    def sense():
        while not ending.is_set():
            guard.robot.report(numbers={"volts": 12})

    threading.Thread(target=sense).start()
    try:
        guard.until(lambda _: guard.robot.dropped["too many"])
        guard.epoch += 1
        guard.until(lambda _: not guard.log.empty())
    finally:
        ending.set()
    assert guard.log.get_nowait() == "brake"


@pytest.mark.parametrize(
    ("returned", "sent"),
    [
        *((np.float32(0.5), 0.5), (np.True_, True), (" red\n", "red")),
        *((float("nan"), None), (object(), None), (Tensor(), None)),
    ],
)
def test_only_a_usable_value_is_sent(guard, returned, sent):
    guard.robot.skill(lambda task: returned, "read")
    guard.command(skill="read")
    assert repr(guard.stage("done").value) == repr(sent)


def test_progress_rides_on_the_heartbeat(guard):
    guard.robot.skill(lambda task: (task.progress(0.25), task.sleep(60)), "crawl")
    guard.command(skill="crawl")
    assert guard.until(lambda message: getattr(message, "share", None)).share == 0.25


def test_a_halt_from_the_robots_side_brakes_and_gives_its_reason(guard):
    guard.command()
    assert guard.log.get(timeout=5) == "drive"
    guard.robot.halt("I hit something")
    assert guard.until(lambda message: getattr(message, "fault", "")).fault == "I hit something"
    assert guard.log.get(timeout=5) == "brake"


def test_a_halt_outlasts_an_epoch_that_was_raised_before_the_guard_knew_of_it(guard):
    before, guard.epoch = guard.status, 2
    guard.robot.halt("bump")
    assert guard.log.get(timeout=5) == "brake"
    guard.pulse(before)
    assert guard.until(lambda status: status.epoch == 2, answer=False).fault == "bump"
    guard.epoch = 3
    assert guard.until(lambda status: status.epoch == 3).fault == ""


def test_no_write_follows_a_halt_however_many_reports_wait(guard):
    @guard.robot.skill
    def bump(task):
        for _ in range(500):
            guard.robot.report(numbers={"volts": 12})
        guard.robot.halt("bump")
        with task.driving():
            guard.log.put("drive")

    guard.command(skill="bump")
    guard.until(lambda message: getattr(message, "fault", "") == "bump")
    assert guard.log.get(timeout=5) == "brake"


def test_one_turn_of_a_slow_brake_serves_all_the_stops_that_waited_for_it(guard):
    released = threading.Event()
    guard.robot.on_stop(lambda: (guard.log.put("brake"), released.wait(20)))
    for _ in range(4):
        guard.epoch += 1
        guard.pulse(guard.status)
    guard.until(lambda status: status.epoch == guard.epoch)
    released.set()
    guard.rest()
    assert guard.log.qsize() in (1, 2)


def test_a_skill_that_exits_brakes(guard):
    guard.robot.skill(lambda task: sys.exit(), "leave")
    guard.command(skill="leave")
    guard.stage("interrupted")
    assert guard.log.get(timeout=5) == "brake"


@pytest.mark.parametrize(
    ("name", "skill", "said"),
    [("saturn", lambda task, target: 0, "no robot `saturn`.*neptune"), ("pluto", lambda task: 0, "`target`")],
)
def test_a_real_guard_tells_a_controller_that_does_not_fit(team, run_dir, name, skill, said):
    robot, brakes = Robot(name), []
    robot.skill(skill, "go_to")
    robot.on_stop(lambda: brakes.append("brake"))
    with LoneGuard(team, run_dir / "robots"), ThreadPoolExecutor() as pool, closing(robot):
        running = pool.submit(robot.run)
        with pytest.raises(EdgeError, match=said):
            running.result(20)
    assert brakes


def test_a_count_of_effects_from_numpy_is_sent(guard):
    guard.robot.skill(lambda task: task.reached(np.int64(1)), "count")
    guard.command(skill="count")
    assert guard.stage("reached").effects == 1
