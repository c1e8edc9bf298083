import contextlib
import threading

import pytest
import zmq

from edge.doctor.examine import Setup, examine
from edge.doctor.robots import check_robots
from edge.launch.children import Child
from edge.robot import Robot
from edge.wire import events
from edge.wire.child import Settings
from edge.wire.sockets import Port
from edge.wire.stops import real_run


@pytest.fixture
def controllers():
    """Starts some by name, and gives the calls of their handlers."""
    calls = []
    with contextlib.ExitStack() as stack:

        def start(*names):
            for name in names:
                robot = Robot(name)
                robot.on_stop(lambda: calls.append("stop"))
                robot.skill(lambda task, target: calls.append("go_to"), "go_to")
                thread = threading.Thread(target=robot.run)
                thread.start()
                stack.callback(thread.join)
                stack.callback(robot.close)
            return calls

        yield start


def test_controllers_are_counted_and_none_is_answered(team, controllers):
    calls = controllers("pluto", "plutto", "neptune", "neptune")
    assert [(each.verdict, each.text) for each in check_robots(team, None)] == [
        ("ok", "A controller answers for `neptune`, `pluto`."),
        ("broken", "No controller answers for `jupiter`."),
        ("warning", "`plutto` would be refused."),
        ("warning", "More than one controller is `neptune`."),
    ]
    assert "go_to" not in calls


def test_a_running_guard_is_asked_and_not_disturbed(world_of, tmp_path, controllers):
    world = world_of(
        "format: 1\ninclude: [common]\nrobots: {rover: {skills: [go_to]}, cart: {skills: [go_to]}}"
    )
    with real_run() as folder, contextlib.ExitStack() as stack:
        told = Port(zmq.PULL, folder / "events", events.AnyEvent, bind=True)
        stack.callback(told.close)
        stack.callback(Child("guard", Settings(world, {}, False, folder=str(folder))).end)
        controllers("rover")
        while not any(isinstance(each, events.Connected) for each in told.wait(30) or pytest.fail("no news")):
            pass
        found = [
            each
            for each in examine(Setup(str(tmp_path), typed=True), print)
            if each.subject in ("guard", "robots")
        ]
        assert [each.text for each in found] == [
            "It is running, and latched.",
            "A controller answers for `rover`.",
            "No controller answers for `cart`.",
        ]
        assert not any(isinstance(each, events.Halted | events.Connected) for each in told.wait(0))
