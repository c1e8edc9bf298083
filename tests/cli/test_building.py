import runpy

import pytest

from edge.cli.building import init
from edge.errors import EdgeError
from edge.evaluate.cases import read_cases
from edge.world.load import ROBOTS, review_world


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("name", "robot", "called"),
    [
        ("kite", "kite", "Kite"),
        ("My arm-2!", "my_arm_2", "My Arm 2"),
        ("lab/bots/Zoe\u0308/", "zoë", "Zoë"),
        ("no", "no", "No"),
        ("null", "null", "Null"),
        ("robot", "robot", "Robot"),
        ("a\"b': {c}", "a_b_c", "A B C"),
        *((name, "rover", "Rover") for name in ("3d", "???", "stop", "desk", "User", "x" * 100)),
    ],
)
def test_the_robot_is_called_after_its_folder_if_it_can_be(tmp_path, name, robot, called):
    init(name)
    world, doubts = review_world(name)
    assert (world.names(robot), doubts) == ((called,), [])
    assert f'Robot("{robot}")' in (tmp_path / name / "controller.py").read_text("utf-8")
    assert runpy.run_path(f"{name}/controller.py").keys() >= {*world.robots[robot].skills}
    assert read_cases(tmp_path / name / "cases.jsonl")[0].say.startswith(called)


def test_the_next_steps_can_be_pasted(capsys):
    init("-my robot")
    assert "edge run './-my robot' --sim --text\n" in capsys.readouterr().out


def test_the_world_points_editors_to_the_schema_that_the_command_prints(edge, tmp_path):
    init(".")
    assert (
        (tmp_path / "world.yaml")
        .read_text()
        .startswith("# yaml-language-server: $schema=world.schema.json\n")
    )
    published = (ROBOTS / "world.schema.json").read_text()
    remedy = "Run `edge schema > robots/world.schema.json`."
    assert (tmp_path / "world.schema.json").read_text() == edge("schema").stdout == published, remedy


def test_nothing_is_written_if_one_file_is_there(tmp_path):
    (mine := tmp_path / "cases.jsonl").write_text("mine")
    with pytest.raises(EdgeError, match=r"cases\.jsonl exists already"):
        init(".")
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], "mine")


@pytest.mark.parametrize("name", ["", "file", "file/kite", "x" * 300])
def test_a_name_that_cannot_be_a_folder_is_explained(tmp_path, name):
    (tmp_path / "file").touch()
    with pytest.raises(EdgeError, match="Give"):
        init(name)


def test_check_warns_of_a_likely_slip_and_still_passes(edge, tmp_path):
    init(".")
    world = tmp_path / "world.yaml"
    world.write_text(world.read_text().replace("window:", "bus_stop:"))
    done = edge("check", ".")
    assert done.returncode == 0
    assert done.stderr.startswith("warning: world.yaml:12: saying the name of `bus_stop` halts")
