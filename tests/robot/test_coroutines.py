import asyncio
import signal
import threading

import pytest

from edge.errors import EdgeError
from edge.robot import Stopped


def test_a_stop_cancels_a_coroutine_and_fences_one_that_goes_on(guard):
    @guard.robot.skill
    async def stubborn(task):
        try:
            guard.log.put("waiting")
            await asyncio.sleep(60)
        except asyncio.CancelledError:
            with pytest.raises(Stopped), task.driving():
                guard.log.put("drive")
            guard.log.put("fenced")

    guard.command(skill="stubborn")
    assert guard.log.get(timeout=5) == "waiting"
    guard.epoch += 1
    guard.rest()
    assert sorted(guard.log.get(timeout=5) for _ in range(2)) == ["brake", "fenced"]


def test_a_coroutine_that_blocks_its_loop_does_not_hold_up_the_brake(guard):
    released = threading.Event()

    @guard.robot.skill
    async def blocking(task):
        guard.log.put("blocking")
        released.wait()

    guard.command(skill="blocking")
    assert guard.log.get(timeout=5) == "blocking"
    guard.epoch += 1
    guard.rest()
    assert guard.log.get_nowait() == "brake"
    released.set()


def test_a_coroutine_that_is_stopped_before_its_loop_gets_to_it_never_begins(guard):
    released, called = threading.Event(), threading.Event()

    async def note(what):
        guard.log.put(what)
        released.wait()

    guard.robot.skill(lambda task: note("blocking"), "blocking")
    guard.robot.skill(lambda task: (called.set(), note("late"))[1], "late")
    guard.robot.skill(lambda task: note("next"), "next")
    for skill, begun in ("blocking", lambda: guard.log.qsize()), ("late", called.is_set):
        guard.command(skill=skill)
        guard.until(lambda _: begun())  # noqa: B023
        guard.epoch += 1
        guard.rest()
    released.set()
    guard.command(skill="next")
    guard.stage("done")
    assert list(guard.log.queue) == ["blocking", "brake", "brake", "next"]


def test_a_check_of_the_world_that_would_never_be_awaited_is_refused(idle):
    async def fits(skills):
        pass

    with pytest.raises(EdgeError, match="plain"):
        idle.robot.on_world(fits)


def test_a_blocking_sleep_in_a_coroutine_is_explained(guard):
    @guard.robot.skill
    async def sleepy(task):
        task.sleep(1)

    guard.command(skill="sleepy")
    assert "asyncio.sleep" in guard.stage("failed").reason


def test_rest_waits_for_an_async_stop_handler(guard):
    @guard.robot.on_stop
    async def brake():
        await asyncio.sleep(0.1)
        guard.log.put("braked")

    guard.epoch += 1
    guard.rest()
    assert guard.log.get_nowait() == "braked"


def test_serve_runs_handlers_on_the_callers_loop_and_brakes_when_cancelled(idle):
    async def program():
        loop, calls = asyncio.get_running_loop(), []

        async def note(what, *_):
            calls.append((what, asyncio.get_running_loop() is loop))

        idle.robot.on_stop(lambda: note("brake"))
        idle.robot.skill(lambda task: note("drive"), "drive")
        serving = asyncio.create_task(idle.robot.serve())
        await asyncio.to_thread(lambda: (idle.rest(), idle.command(), idle.stage("done")))
        serving.cancel()
        await asyncio.wait([serving])
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler  # Ctrl-C works again.
        return calls

    assert asyncio.run(program())[-2:] == [("drive", True), ("brake", True)]
