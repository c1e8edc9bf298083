"""Every command, by name."""

import typer

from edge.cli import (
    building,
    conforming,
    doctoring,
    errands,
    guarding,
    inspect,
    models,
    quest,
    recordings,
    running,
    stopping,
    train,
)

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
    stopping.stop,
    stopping.reset,
    guarding.keys,
    inspect.check,
    inspect.plans,
    errands.errands,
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
