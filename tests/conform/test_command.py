import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

from bench.driver import EDGE
from bench.rover import WORLD, Rover, world_with_pedal
from edge.wire.keys import make_keys
from edge.wire.stops import CLEAN_EXIT, real_run

HOUSEHOLD = WORLD.parents[1] / "robots/household"


@contextmanager
def started(*command, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True} | options
    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture(scope="module", autouse=True)
def compiler(tmp_path_factory):
    """It builds the C++ example while the first tests wait for their robots."""
    flags, built = (
        ["-std=c++17", "-Wall", "-Wextra", "-Werror"],
        tmp_path_factory.mktemp("cpp") / "controller",
    )
    with started("c++", *flags, HOUSEHOLD / "controller.cpp", "-lzmq", "-o", built) as process:
        yield process


def test_nothing_moves_without_a_terminal_or_after_a_no_or_beside_a_run(edge, run_dir):
    ours, theirs = os.openpty()
    with os.fdopen(ours, "wb", 0) as keyboard, os.fdopen(theirs, "rb") as terminal:
        keyboard.write(b"\n")
        with started(EDGE, "conform", WORLD, "rover", stdin=terminal) as check:
            said = check.communicate(timeout=30)[0]
    assert "will move" in said and "Nothing has moved" in said and check.returncode == 1
    assert "add --yes" in edge("conform", WORLD, "rover", stdin="y\n").stderr
    with real_run():
        assert "Another `edge run`" in edge("conform", WORLD, "rover", "--yes").stderr
    assert not (run_dir / "robots/robots").exists()


@pytest.mark.parametrize("cause", ["interrupted", "edge stop", "button"])
def test_any_stop_ends_the_check_with_the_robot_at_rest(edge, run_dir, cause):
    ours, theirs = os.openpty()
    with ExitStack() as stack:
        keyboard, terminal = (
            stack.enter_context(os.fdopen(ours, "wb", 0)),
            stack.enter_context(os.fdopen(theirs, "rb")),
        )
        world, pedal = stack.enter_context(world_with_pedal(run_dir))
        (run_dir / "robots" / CLEAN_EXIT).touch()
        rover = stack.enter_context(Rover())
        check = stack.enter_context(started(EDGE, "conform", world, "rover", stdin=terminal))
        keyboard.write(b"y\n")
        rover.wait("drive", 0)
        if cause == "interrupted":
            check.send_signal(signal.SIGINT)
        elif cause == "button":
            pedal.set(True)
        else:
            assert "at rest" in edge("stop").stdout
        said = check.communicate(timeout=30)[0]
    assert f"cut short: {cause}" in said and "NOT CONFIRMED" not in said and check.returncode == 3
    assert rover.log[-1][0] == "brake"
    assert not (run_dir / "robots" / CLEAN_EXIT).exists()


def test_the_python_example_passes_here_and_the_cpp_example_over_curve(compiler, run_dir, tmp_path):
    (key,) = make_keys(tmp_path, ["robot"])
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    conform = EDGE, "conform", "household", "robot", "--yes"
    with ExitStack() as stack:
        stack.enter_context(started(sys.executable, HOUSEHOLD / "controller.py"))
        local = stack.enter_context(started(*conform))
        apart = os.environ | {"EDGE_RUN_DIR": str(run_dir / "apart")}
        remote = stack.enter_context(started(*conform, "--listen", address, "--keys", tmp_path, env=apart))
        assert (compiler.communicate()[0], compiler.returncode) == ("", 0)
        stack.enter_context(started(compiler.args[-1], f"tcp://{address}", key))
        for check in (local, remote):
            said = check.communicate(timeout=60)[0]
            assert (check.returncode, said.splitlines()[-1]) == (0, "It keeps 16 of 16 rules."), said
