import asyncio
import threading

import pytest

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
        return calls

    assert asyncio.run(program())[-2:] == [("drive", True), ("brake", True)]
