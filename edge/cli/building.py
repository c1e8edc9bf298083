"""Commands for someone who starts on a robot of their own."""

import shlex
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument


def init(
    name: Annotated[str, Argument(metavar="NAME", help="A new folder. The robot is called after it.")],
) -> None:
    """Write a world, a controller and cases that run as they are."""
    from edge.errors import EdgeError
    from edge.world.starter import write_starter

    if not name.strip():
        raise EdgeError("The name is empty. Give one, as in `edge init kite`.")
    robot, files = write_starter(Path(name))
    folder = f"./{name}" if name.startswith("-") else str(Path(name))
    world, python = shlex.quote(folder), shlex.quote(sys.executable)
    steps = [
        (f"edge check {world}", "Check the world, after every change"),
        ("edge models fetch", "Get the models, once"),
        (f"edge eval {world} {world}/cases.jsonl", "See how the cases are understood"),
        (f"edge run {world} --sim --text", "Try it in the simulator. Type: go to the desk"),
        (f"{python} {world}/controller.py", "Start the controller"),
        (f"edge run {world} --text", "In a second terminal, give it orders. Without --text, speak them"),
        ("edge reset", "In a third, release the stop that the first run starts with"),
    ]
    print(f"Wrote {', '.join(each.name for each in files)} in {folder}, for a robot with the id `{robot}`.")
    for command, purpose in steps:
        print(f"\n  # {purpose}\n  {command}")


def schema() -> None:
    """Print the JSON Schema of a world file, for an editor."""
    from edge.world.json_schema import json_schema

    print(json_schema(), end="")
