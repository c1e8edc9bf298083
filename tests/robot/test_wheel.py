import importlib.metadata
import subprocess
import sys
import venv
import zipfile
from email import message_from_bytes
from pathlib import Path

import pytest
from packaging.requirements import Requirement

import edge
from bench.lone_guard import LoneGuard
from edge.wire import events
from edge.world.schema import Step

WORLD = """\
format: 1
skills:
  weigh:
    about: Weigh something
    args: {item: {}, note: {type: text}}
    returns: {keep: item.mass_kg, unit: kg}
robots: {scale: {skills: [weigh]}}
things: {cup: {}}
"""
CONTROLLER = """\
import edge.ros.load
from edge.robot import Robot, Task

robot = Robot("Scale")
robot.on_stop(lambda: None)

@robot.skill
async def weigh(task: Task, item: str, note: str) -> float:
    return {("cup", "with its lid, café style"): 0.25}[item, note]

robot.run()
"""


def pip(*args):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *args], check=True)


@pytest.fixture(scope="module")
def board(tmp_path_factory):
    """A fresh environment with the wheel. To need no network, it borrows what the wheel says it requires."""
    folder = tmp_path_factory.mktemp("board")
    pip(
        "wheel",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
        "-w",
        folder,
        Path(__file__).parents[2] / "sdk",
    )
    (wheel,) = folder.glob("edge_robot-*-py3-none-any.whl")
    venv.create(folder, symlinks=True)
    pip("--python", folder / "bin/python", "install", "--no-deps", "--no-index", wheel)
    (site,) = folder.glob("lib/*/site-packages")
    metadata = message_from_bytes(next(site.glob("edge_robot-*/METADATA")).read_bytes())
    for needed in map(Requirement, metadata.get_all("Requires-Dist")):
        lent = importlib.metadata.distribution(needed.name)
        for top in {file.parts[0] for file in lent.files}:
            (site / top).symlink_to(lent.locate_file(top))
    return folder / "bin/python", site, wheel


def test_a_controller_runs_from_the_wheel_alone_against_a_real_guard(board, world_of, run_dir):
    with (
        LoneGuard(world_of(WORLD), run_dir / "robots") as guard,
        subprocess.Popen([board[0], "-I", "-c", CONTROLLER]) as controller,
    ):
        try:
            guard.next(events.Connected)
            order = guard.order(Step("scale", "weigh", {"item": "cup", "note": "with its lid, café style"}))
            assert guard.outcome(order, last=True).reason == "the mass of the cup is 0.25 kg"
        finally:
            controller.terminate()
    assert controller.returncode == 0


def test_it_shares_no_file_with_the_whole_of_edge_which_is_found_first(board):
    python, site, wheel = board
    with zipfile.ZipFile(wheel) as archive:
        assert all(name.startswith("edge_robot") for name in archive.namelist())
    assert f"-{importlib.metadata.version('edge')}-" in wheel.name
    (site / "edge").symlink_to(Path(edge.__file__).parent)
    try:
        ask = [python, "-I", "-c", "import edge.robot, edge.wire.local; print(edge.robot.__file__)"]
        assert subprocess.check_output(ask, text=True).strip() == str(site / "edge/robot/__init__.py")
    finally:
        (site / "edge").unlink()
