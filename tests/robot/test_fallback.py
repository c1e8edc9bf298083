import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from bench.lone_guard import LoneGuard
from edge.robot import Robot, Stopped
from edge.wire import events, link, local


@pytest.fixture
def drone(idle):
    """Its fallback has begun, and lasts until `landed` is set."""
    idle.landed = threading.Event()

    @idle.robot.fallback(after_s=0.15)
    def land(task):
        while not idle.landed.is_set():
            with task.driving():
                idle.log.put("descend")
            task.sleep(0.01)

    idle.thread.start()
    idle.rest()
    assert not landing(idle).rested
    idle.log.queue.clear()
    return idle


def landing(drone, wanted=True, **options):
    return drone.until(lambda message: getattr(message, "fallback", None) == wanted, **options)


def beats(drone, count):
    return [drone.until(lambda message: isinstance(message, link.Status)) for _ in range(count)]


def test_it_ends_with_the_brake_and_runs_again_only_after_another_command(drone):
    drone.landed.set()
    drone.rest()
    assert drone.log.queue[-1] == "brake"
    drone.epoch += 1
    assert not any(status.fallback for status in beats(drone, 4))
    drone.command()
    assert not any(status.fallback for status in beats(drone, 5))
    drone.landed.clear()
    drone.epoch += 1
    assert landing(drone).epoch == drone.epoch


def test_a_new_stop_interrupts_it_and_it_begins_again(drone):
    drone.epoch += 1
    drone.rest()
    assert "brake" in drone.log.queue
    assert landing(drone).epoch == drone.epoch


def test_repeated_stops_do_not_put_it_off(drone):
    drone.epoch += 1
    drone.rest()

    def stop_again(message):
        drone.epoch += message.rested and message.epoch == drone.epoch
        return message.fallback

    assert drone.until(stop_again).fallback


def test_it_goes_on_when_the_link_is_lost_and_when_that_has_raised_the_epoch(drone):
    assert drone.until(lambda message: message.fault == link.LOST, answer=False).fallback
    drone.epoch, drone.calm_s = drone.epoch + 2, 60
    assert drone.until(lambda message: message.epoch == drone.epoch).fallback
    assert "brake" not in drone.log.queue


def test_losses_that_come_faster_than_the_brake_do_not_put_it_off(drone):
    drone.epoch += 1
    drone.rest()
    drone.robot.on_stop(lambda: time.sleep(0.2))
    drone.calm_s = 60

    def lose_again(message):
        drone.epoch += 1
        return message.fallback

    assert drone.until(lose_again).fallback


def test_it_begins_with_no_link(drone):
    drone.landed.set()
    drone.rest()
    drone.command()
    drone.stage("accepted")
    drone.landed.clear()
    assert landing(drone, answer=False).fault == link.LOST


def test_a_command_that_crosses_its_beginning_is_turned_down(drone):
    drone.command()
    assert "fallback" in drone.stage("interrupted").reason
    assert "drive" not in drone.log.queue


def test_a_real_guard_that_comes_and_goes_does_not_interrupt_it_and_a_stop_does(team, run_dir):
    robot, landings = Robot("pluto"), []
    robot.on_stop(lambda: None)
    robot.on_world(lambda skills: None)

    @robot.fallback(after_s=0.05)
    def land(task):
        landings.append(task)
        task.sleep(60)

    with LoneGuard(team, run_dir / "robots") as guard, ThreadPoolExecutor() as pool, closing(robot):
        guard.stops.send(local.Query())
        guard.next(local.Standing)
        pool.submit(robot.run)
        guard.next(events.Fallback, lambda each: each.running)
        guard.children[0].process.send_signal(signal.SIGSTOP)
        time.sleep(link.TIMEOUT_S + 0.1)
        robot.report("nothing")  # It waits for a fresh pulse, which brings the raised epoch.
        guard.children[0].process.send_signal(signal.SIGCONT)
        guard.next(events.Dropped, lambda each: "impossible" in each.counts)
        assert len(landings) == 1
        landings[0].sleep(0)  # It would raise.
        guard.stops.send(local.Stop("typed"))
        guard.next(events.Stopped, lambda each: each.cause == "typed")
        with pytest.raises(Stopped):
            landings[0].sleep(0)
