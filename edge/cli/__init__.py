"""The `edge` command. Each command imports what it needs when it runs."""

import os
import sys

from edge.cli.checking import check
from edge.cli.stopping import stop
from edge.errors import EdgeError

THREADING = {
    "OPENBLAS_NUM_THREADS": "1",  # NumPy's work is small, and idle threads spin.
    "GOMP_SPINCOUNT": "2000",  # By default a model is ten times slower when another program takes one core.
}


def set_threading() -> None:
    """Call it before any model's library is imported."""
    for name, value in THREADING.items():
        os.environ.setdefault(name, value)


def main() -> None:
    """Shows a fault that the user can mend as one message."""
    set_threading()
    try:
        _run(sys.argv[1:])
    except EdgeError as error:
        sys.exit(f"edge: {error}")


def _run(args: list[str]) -> None:
    """Loading Typer takes longer than a stop or a check does, so their plain forms go without it."""
    match args:
        case ["stop"]:
            stop()
        case ["check", world] if not world.startswith("-"):
            check(world)
        case _:
            from edge.cli.app import app

            app()
