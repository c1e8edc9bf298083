"""`edge train`: remakes the small weights that ship with the runtime."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from edge.errors import EdgeError

app = typer.Typer(help="Remake the shipped weights. Needs the `train` extra.", no_args_is_help=True)


@app.callback()
def _needs_torch() -> None:
    if not find_spec("torch"):
        raise EdgeError("Training needs PyTorch. In the checkout, run `.venv/bin/pip install -e '.[train]'`.")


@app.command()
def interpreter(
    out: Annotated[
        Path, typer.Argument(help="A folder for the adapter, its checkpoint and the merged GGUF.")
    ],
    steps: Annotated[int, typer.Option(min=1, help="Lessons to learn from.")] = 1500,
    exclude: Annotated[
        list[Path] | None, typer.Option(help="A case file whose sentences must not be trained on.")
    ] = None,
) -> None:
    """Train the interpreter's adapter on generated sentences. Run it again to resume."""
    from rich.progress import Progress

    from edge.evaluate.cases import read_cases
    from edge.language.words import plain
    from edge.models import llama, store
    from edge.tune.interpreter import train

    excluded = {plain(case.say) for path in exclude or () for case in read_cases(path) if case.say}
    model = store.read_models()["interpreter"]
    base = store.download(model)
    out.mkdir(parents=True, exist_ok=True)
    with Progress() as progress:
        bar = progress.add_task("Training", total=steps)
        for step, loss in train(base, out / "adapter.safetensors", steps, excluded):
            progress.update(bar, completed=step, description=f"Training, loss {loss:5.2f}")
    llama.convert(base, out / "model.gguf", out / "adapter.safetensors", model.quant)
    print(f"Try it with --interpreter {out / 'model.gguf'}")


@app.command()
def stop(
    recordings: Annotated[Path, typer.Argument(help="A folder with stop/, other/ and noise/ in it.")],
    out: Annotated[Path, typer.Argument(help="The .safetensors file to write.")],
    voice: Annotated[
        list[Path] | None, typer.Option(help="A Piper voice to make running speech with.")
    ] = None,
) -> None:
    """Train the head of the detector that hears "stop"."""
    from edge.tune.stop import train

    train(recordings, voice or (), out)
