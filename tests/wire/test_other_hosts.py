import json
import subprocess
import sys

import pytest

from bench.rover import WORLD


@pytest.fixture(scope="module")
def scenes():
    apart = ["unshare", "--map-root-user", "--net", "--mount"]
    command = [*apart, sys.executable, "-m", "bench.hosts", "--quick"]
    run = subprocess.run(command, cwd=WORLD.parents[1], capture_output=True, text=True, timeout=120)
    assert run.returncode == 0, run.stdout + run.stderr
    return {seen["scene"]: seen for seen in map(json.loads, run.stdout.splitlines())}


def test_a_robot_drives_and_stops_over_a_slow_wire(scenes):
    assert (scenes["delay"]["was_driving"], scenes["delay"]["resumed"]) == (True, False)


def test_a_stop_is_confirmed_over_a_wire_that_loses_packets(scenes):
    assert scenes["loss"]["packets_lost"] and not scenes["loss"]["resumed"]


def test_a_partition_halts_the_robot_and_mending_it_starts_nothing(scenes):
    seen = scenes["partition"]
    assert (seen["step"], seen["order_meanwhile"], seen["resumed"]) == ("stopped", "refused", False)


def test_a_command_that_waited_out_a_partition_never_runs(scenes):
    assert (scenes["late command"]["step"], scenes["late command"]["ran"]) == ("stopped", False)


def test_a_new_controller_takes_over_at_rest_and_takes_orders(scenes):
    seen = scenes["replacement"]
    assert (seen["step"], seen["resumed"], seen["then"]["was_driving"]) == ("stopped", False, True)
