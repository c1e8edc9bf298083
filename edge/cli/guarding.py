"""The command that decides who may reach the guard."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from edge.cli.options import WorldName


def keys(
    world: WorldName,
    folder: Annotated[Path, Argument(metavar="FOLDER", help="Where the keys are kept.")],
) -> None:
    """Make a key for each robot that has none, for controllers on other hosts."""
    from edge.wire.keys import make_keys
    from edge.world.load import load_world

    for path in make_keys(folder, load_world(world).robots):
        print(f"Wrote {path}. Copy it to that robot's host, and to no other.")
    print(f"Every robot has a key. Add `--listen HOST --keys {folder}` to `edge run`.")
