"""`edge models`."""

from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from edge.models.store import Model

app = typer.Typer(help="List, fetch and prepare the models.", no_args_is_help=True)


@app.command("list")
def list_models() -> None:
    """Show each model, its licence and whether it is ready."""
    from edge.models.store import folder, read_models

    for role, model in read_models().items():
        print(f"{role:17} {'ready' if model.path.exists() else 'missing':8} {model.repo:37} {model.licence}")
    print(f"Kept in {folder()}")


@app.command()
def fetch() -> None:
    """Download and prepare whatever is missing."""
    prepare_all()
    _warm()
    list_models()


@app.command()
def prepare() -> None:
    """Prepare whatever is missing from files already downloaded, with no network."""
    prepare_all(offline=True)
    _warm()
    list_models()


def _warm() -> None:
    """Computes what every world's first run would otherwise wait for."""
    from edge.converse.needs import load_purposes
    from edge.converse.setup import load_embedder
    from edge.models.store import locate

    load_purposes(load_embedder(locate("embedder")))


def prepare_all(models: "dict[str, Model] | None" = None, offline: bool = False) -> None:
    """Prepares some models by role, or all the default ones."""
    from rich.console import Console

    from edge.models import store

    console, models = Console(stderr=True), models or store.read_models()
    missing = {role: model for role, model in models.items() if not model.path.exists()}
    for number, (role, model) in enumerate(missing.items(), 1):
        console.print(f"[{number}/{len(missing)}] {role}: {model.repo}", markup=False, highlight=False)
        source = store.download(model, offline)
        with console.status("Converting"):
            store.prepare(model, source)
