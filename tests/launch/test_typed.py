import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from bench.driver import Run
from bench.rover import WORLD, Rover, world_with_pedal
from edge.wire import local
from edge.wire.stops import ask_guard
from edge.world.load import ROBOTS


@pytest.fixture(scope="module")
def terminal(shared_dir):
    with Run("team", "--sim", "--text", "--speed", 0.01, "--deadline", 30, terminal=True) as run:
        yield run, Path(run.next("ready")["folder"])


@pytest.fixture
def typing(terminal):
    """Slow robots, at rest and with nothing remembered."""
    run, folder = terminal
    ask_guard(folder, local.Stop("next test"))
    for _ in range(3):
        run.next("stopped", cause="next test")
    return run


def test_a_script_of_orders_runs_to_its_end():
    with Run("team", "--sim", "--text", "--speed", 20) as run:
        run.type("Neptune, pick up the dumbbell.")
        run.type("Jupiter, pick up the dumbbell, and Neptune and Pluto, go to the fridge.")
        run.type("Jupiter, bring me the banana.")
        run.type("Pluto, pick up the plate.")
        run.type("The second one.")
        assert (run.finish(), run.errors) == (0, "")
    assert [run.events[0]["event"], run.events[-1]["event"]] == ["ready", "state"]
    wanted = {"dumbbell": "jupiter", "neptune": "fridge", "plate_2": "pluto"}
    assert run.events[-1]["at"].items() >= wanted.items()
    assert [each["text"] for each in run.all("said") if each["kind"] == "refuse"] == [
        "The dumbbell is too heavy for me.",
        "I don't know of the banana.",
    ]
    assert [each["cause"] for each in run.all("stopped")] == ["shutdown"] * 3


def test_stops_from_the_keyboard_from_another_terminal_and_in_a_line_past_the_limit(edge):
    with Run(WORLD, "--sim", "--text") as run:
        run.type("Go to the gate " * 200)
        assert "too long" in run.next("said", kind="refuse")["text"]
        run.type("Go to the gate.")
        run.next("command")
        run.type("Stop!")
        assert run.next("stopped")["latched"] is False
        run.type("Go to the window.")
        run.next("command", args={"target": "window"})
        assert edge("stop").returncode == 0
        assert run.next("stopped")["latched"] is True
        run.type("Go to the gate.")
        assert "locked" in run.next("said", kind="refuse")["text"]
        assert edge("reset").returncode == 0
        run.next("latched", latched=False)
        assert len(run.all("command")) == 2
        run.type("Go to the gate.")
        run.next("command")
        run.type("la " * 5000 + "stop")
        assert run.next("stopped")["cause"] == "typed"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_however_the_run_ends_no_process_is_left(number):
    with Run(WORLD, "--sim", "--text") as run:
        run.type("Go to the gate.")
        run.next("command")
        processes = list(run.processes().values())
        run.process.send_signal(number)
        run.finish()
        _, left = psutil.wait_procs(processes, 10)
        assert [each for each in left if each.status() != psutil.STATUS_ZOMBIE] == []
        assert run.errors == ""
    if number == signal.SIGINT:
        assert run.all("stopped")[0]["cause"] == "shutdown"


def test_real_robots_start_latched_unless_the_last_exit_was_clean(edge):
    with Rover() as rover:
        with Run(WORLD, "--text") as run:
            run.type("Go to the gate.")
            assert "locked" in run.next("said", kind="refuse")["text"]
            edge("reset")
            assert run.finish() == 0
        with Run(WORLD, "--text") as run:
            run.type("Go to the gate.")
            rover.wait("drive", 0, 60)
            killed_s = time.monotonic()
            run.processes()["guard"].kill()
            rover.wait("brake", killed_s)
            assert run.finish() == 1
            assert "guard process died" in run.errors
        with Run(WORLD, "--text") as run:
            assert run.next("latched")["latched"]


def test_a_held_button_stops_the_robot_and_refuses_a_reset(edge, run_dir):
    with world_with_pedal(run_dir) as (world, pedal), Rover() as rover, Run(world, "--text") as run:
        run.next("ready")
        edge("reset")
        run.type("Go to the gate.")
        rover.wait("drive", 0)
        braked_s = rover.wait("brake", pedal.set(True))
        assert "release the button: pedal" in edge("reset").stderr
        pedal.set(False)
        run.next("button", state="released")
        assert edge("reset").returncode == 0
        assert rover.times_s("drive", braked_s + 0.1) == []


def test_the_example_controller_drives_and_owns_up_to_what_it_lacks(edge):
    command = [sys.executable, ROBOTS / "household" / "controller.py"]
    with (
        subprocess.Popen(command, stdout=subprocess.DEVNULL) as controller,
        Run("household", "--text") as run,
    ):
        try:
            run.next("ready")
            edge("reset")
            run.type("Go to the living room.")
            assert run.next("finished")["done"]
            run.type("Open the window.")
            run.next("said", text="I couldn't finish: my controller has no open.")
        finally:
            controller.terminate()


def test_an_order_pasted_with_a_stop_leaves_nothing_moving(typing):
    typing.type("Pluto, go to the bed.\nStop.\nPluto, what are you doing?")
    assert typing.next("said", kind="answer")["text"] == "I'm doing nothing."


def test_a_replaced_robot_rests_though_its_new_step_has_to_wait(typing):
    typing.type("Neptune, go to the candle.")
    typing.next("command")
    typing.type("Jupiter, go to the bed, and then Neptune, go to the fridge.")
    assert typing.next("stopped", robot="neptune")["cause"] == "replaced"


def test_a_correction_turns_a_running_robot_round(typing):
    typing.type("Pluto, go to plate one.")
    typing.next("command", robot="pluto")
    typing.type("No, the other one.")
    assert typing.next("stopped", robot="pluto")["cause"] == "replaced"
    typing.type("The third one.")
    typing.next("command", args={"target": "plate_3"})
