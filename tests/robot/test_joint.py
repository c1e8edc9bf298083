import queue
from contextlib import closing

import pytest

from edge.wire import link
from tests.robot.test_robot import Link


@pytest.fixture
def guard(run_dir):
    """Its robot has accepted a joint command, and waits."""
    guard = Link(run_dir)
    guard.runs = queue.Queue()
    guard.robot.skill(lambda task: guard.runs.put(task.partners), "lift")
    with closing(guard.port):
        guard.thread.start()
        try:
            guard.rest()
            guard.command(skill="lift", partners=("mule",))
            guard.stage("accepted")
            yield guard
        finally:
            guard.robot.close()
            guard.thread.join()


def start(guard, sequence=1, epoch=1):
    guard.port.send(link.Pulse(guard.status.session, guard.status.token, epoch, sequence), guard.peer)


def assert_nothing_more_runs(guard):
    for _ in range(3):
        guard.rest()
    assert guard.runs.empty()


def test_a_joint_command_waits_for_its_start_and_then_runs_once(guard):
    assert_nothing_more_runs(guard)
    start(guard)
    start(guard)
    guard.stage("done")
    assert guard.runs.get_nowait() == ("mule",)
    assert_nothing_more_runs(guard)


@pytest.mark.parametrize("other", [{"sequence": 2}, {"epoch": 0}])
def test_the_start_of_another_command_starts_nothing(guard, other):
    start(guard, **other)
    assert_nothing_more_runs(guard)


def test_a_start_that_comes_after_a_stop_starts_nothing(guard):
    guard.epoch += 1
    guard.rest()
    start(guard)
    start(guard, epoch=guard.epoch)
    assert_nothing_more_runs(guard)


def test_a_start_that_comes_after_the_link_was_lost_starts_nothing(guard):
    guard.until(lambda message: getattr(message, "fault", "") == link.LOST, answer=False)
    start(guard)
    assert_nothing_more_runs(guard)
