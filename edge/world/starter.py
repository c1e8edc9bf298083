"""A new project's first files."""

import os
import re
from pathlib import Path

from msgspec.structs import replace

from edge.errors import EdgeError
from edge.world.check import check
from edge.world.faults import WorldFault
from edge.world.json_schema import json_schema
from edge.world.load import ROBOTS, load_world
from edge.world.schema import Id, fold, spoken
from edge.world.shape import shaped

SCHEMA_FILE = "world.schema.json"
_TEMPLATE = ROBOTS / "starter"
_FILES = ("world.yaml", "controller.py", "cases.jsonl")


def write_starter(folder: Path) -> tuple[str, list[Path]]:
    """The id that the robot got, and the files. If any of them is there already, none is written."""
    template, robot = _robot_for(Path(os.path.realpath(folder)).name)  # `resolve` raises on a loop of links.
    changes = {template: robot, _called(template): _called(robot), f"../{SCHEMA_FILE}": SCHEMA_FILE}
    old = re.compile("|".join(map(re.escape, changes)))
    texts = {
        folder / name: old.sub(lambda found: changes[found[0]], (_TEMPLATE / name).read_text("utf-8"))
        for name in _FILES
    }
    texts[folder / SCHEMA_FILE] = json_schema()
    if taken := next(filter(os.path.lexists, texts), None):
        raise EdgeError(f"{taken} exists already, and nothing was written. Give the name of a new folder.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, text in texts.items():
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
    except OSError as error:
        raise EdgeError(
            f"Cannot write in {folder}: {error.strerror}. Give the name of a new folder."
        ) from error
    return robot, list(texts)


def _robot_for(folder_name: str) -> tuple[str, str]:
    """The template's robot, and the new one: called after its folder if a robot can be."""
    world = load_world(str(_TEMPLATE))
    ((template, robot),) = world.robots.items()
    name = "_".join(re.findall(r"[^\W_]+", fold(folder_name)))
    try:
        check(replace(world, robots={shaped(name, Id): replace(robot, names=(_called(name),))}))
    except WorldFault:
        return template, template
    return template, name


def _called(robot: str) -> str:
    return spoken(robot).title()
