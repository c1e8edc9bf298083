"""The `edge` command. Each command imports what it needs when it runs, so `edge stop` starts at once."""

import os
import sys

import typer

from edge.cli import (
    building,
    conforming,
    doctoring,
    guarding,
    inspect,
    models,
    quest,
    recordings,
    running,
    train,
)
from edge.errors import EdgeError

THREADING = {
    "OPENBLAS_NUM_THREADS": "1",  # NumPy's work is small, and idle threads spin.
    "GOMP_SPINCOUNT": "2000",  # By default a model is ten times slower when another program takes one core.
}

app = typer.Typer(
    help="Command a team of robots by voice, offline.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    running.demo,
    building.init,
    running.run,
    guarding.stop,
    guarding.reset,
    guarding.keys,
    inspect.check,
    inspect.plans,
    building.schema,
    doctoring.doctor,
    conforming.conform,
    quest.quest,
    recordings.replay,
    recordings.report,
    train.tune,
):
    app.command()(command)
app.command("eval")(inspect.evaluate)
app.add_typer(models.app, name="models")
app.add_typer(train.app, name="train")


def main() -> None:
    """Shows a fault that the user can mend as one message."""
    for name, value in THREADING.items():
        os.environ.setdefault(name, value)
    try:
        app()
    except EdgeError as error:
        sys.exit(f"edge: {error}")
