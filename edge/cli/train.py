"""`edge tune`, and `edge train`, which remakes the small weights that ship with the runtime."""

import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated
from zlib import crc32

import typer

from edge.cli.options import WorldName
from edge.errors import EdgeError

app = typer.Typer(help="Remake the shipped weights. Needs the `train` extra.", no_args_is_help=True)


@app.callback()
def _needs_torch() -> None:
    if not find_spec("torch"):
        from importlib.metadata import requires

        extra = (
            each.partition(";")[0] for each in requires("edge") or () if "train" in each.partition(";")[2]
        )
        raise EdgeError(
            f"Training needs the `train` extra. Run `{sys.executable} -m pip install {' '.join(extra)}`."
        )


def tune(
    world: WorldName,
    minutes: Annotated[float, typer.Option(min=1, max=600, help="How long it may take.")] = 12,
    cases: Annotated[
        list[Path] | None, typer.Option(help="A case file to measure with, besides the world's cases.jsonl.")
    ] = None,
) -> None:
    """Train an interpreter on a world's own skills. Run it again to resume."""
    _needs_torch()
    from rich.progress import Progress, TaskID

    from edge.evaluate.cases import read_cases
    from edge.models.learned import Learned
    from edge.tune.world import tune
    from edge.world.load import find_world, load_world

    loaded, learned, beside = load_world(world), Learned.of(world), find_world(world).with_name("cases.jsonl")
    files = {path: read_cases(path) for path in (*[beside] * beside.exists(), *(cases or ()))}
    with Progress() as progress:
        bars: dict[str, TaskID] = {}

        def report(stage: str, done: float) -> None:
            if stage not in bars:
                for bar in bars.values():
                    progress.update(bar, completed=1)
                bars[stage] = progress.add_task(stage, total=1)
                if not progress.console.is_terminal:
                    print(f"{stage}...", flush=True)
            progress.update(bars[stage], completed=done)

        outcome = tune(loaded, learned, files, 60 * minutes, report)
    print("On sentences that it did not train on:")
    for name, before in outcome.before.items():
        changes = (
            f"{key} {before[key]} -> {outcome.after[name][key]}" for key in ("right", "unsure", "wrong")
        )
        print(f"  {name}: {', '.join(changes)}")
    for name in outcome.unworded:
        print(f"`{name}` was left out. Give it an example that holds each argument that it needs.")
    print(
        f"Kept in {learned.adapter}"
        if outcome.kept
        else "It is no better, so the world keeps its interpreter."
    )


@app.command()
def interpreter(
    out: Annotated[
        Path, typer.Argument(help="A folder for the adapter, its checkpoint and the merged GGUF.")
    ],
    large: Annotated[
        bool, typer.Option("--large", help="The one for worlds with skills of their own.")
    ] = False,
    steps: Annotated[int, typer.Option(min=1, help="Lessons to learn from.")] = 850,
    start: Annotated[Path | None, typer.Option(exists=True, help="An adapter to go on from.")] = None,
    exclude: Annotated[
        list[Path] | None, typer.Option(help="A case file whose sentences must not be trained on.")
    ] = None,
) -> None:
    """Train an interpreter's adapter on generated sentences. Run it again to resume."""
    from rich.progress import Progress

    from edge.evaluate.cases import read_cases
    from edge.language.words import plain
    from edge.models import llama, store
    from edge.tune.interpreter import Course, train
    from edge.tune.lessons import Syllabus

    excluded = {plain(case.say) for path in exclude or () for case in read_cases(path) if case.say}
    role, common_share, rate = ("large_interpreter", 0.13, 1e-3) if large else ("interpreter", 1, 1.4e-3)
    syllabus, first = Syllabus(common_share, excluded), crc32(start.read_bytes()) if start else 0
    course = Course(
        lambda step: syllabus.lesson(first + step), rate / 2 if start else rate, steps, start=start
    )
    model = store.read_models()[role]
    base = store.download(model)
    out.mkdir(parents=True, exist_ok=True)
    with Progress() as progress:
        bar = progress.add_task("Training", total=1)
        for done, loss in train(base, out / "adapter.safetensors", course):
            progress.update(bar, completed=done, description=f"Training, loss {loss:5.2f}")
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
