"""`edge doctor`."""

import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from edge.cli.options import Json
from edge.errors import EdgeError


def doctor(
    world: Annotated[
        str | None, Argument(metavar="[WORLD]", help="Check its models, buttons and robots too.")
    ] = None,
    sim: Annotated[bool, Option("--sim", help="The robots will be simulated.")] = False,
    text: Annotated[bool, Option("--text", help="Orders will be typed.")] = False,
    microphone: Annotated[str | None, Option(metavar="NAME", help="A part of its name.")] = None,
    loudspeaker: Annotated[str | None, Option(metavar="NAME", help="A part of its name.")] = None,
    listen: Annotated[
        str | None, Option(metavar="HOST[:PORT]", help="Listen for controllers on other hosts. Needs --keys.")
    ] = None,
    keys: Annotated[Path | None, Option(metavar="FOLDER", help="The folder that `edge keys` made.")] = None,
    no_gpu: Annotated[bool, Option("--no-gpu", help="Keep every model on the CPU.")] = False,
    json: Json = False,
) -> None:
    """Check what `edge run` needs with the same options, and say how to fix it. Nothing moves."""
    import msgspec
    from rich.console import Console

    from edge.doctor.examine import Setup, examine
    from edge.doctor.findings import row

    if listen is not None and keys is None:
        raise EdgeError("--listen needs --keys. `edge keys` makes the folder.")
    if no_gpu:
        os.environ["CUDA_VISIBLE_DEVICES"] = ""
    console, aside, broken = Console(), Console(stderr=True, style="dim", highlight=False), []
    for finding in examine(Setup(world, sim, text, microphone, loudspeaker, listen, keys), aside.print):
        broken += [finding.subject] * (finding.verdict == "broken")
        if json:
            print(msgspec.json.encode(finding).decode(), flush=True)
        else:
            console.print(row(finding))
    if not json:
        console.print(f"\nTo fix: {', '.join(dict.fromkeys(broken))}." if broken else "\nReady to run.")
    raise Exit(1 if broken else 0)
