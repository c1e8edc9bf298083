"""Commands that move nothing."""

from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from edge.cli import checking
from edge.cli.options import Json, Translator, Whisper, WorldName


def check(world: WorldName) -> None:
    """Check a world, and name the file and line of its first fault."""
    checking.check(world)


def plans(
    world: WorldName, clear: Annotated[bool, Option("--clear", help="Forget them all.")] = False
) -> None:
    """List the finished tasks that are remembered for a world."""
    from edge.execute.memory import Memory
    from edge.models.learned import Learned

    memory = Memory(Learned.of(world).plans)
    if clear:
        memory.clear()
    for finished, task, chosen, steps in (remembered := memory.all()):
        print(f"{finished} UTC  {task}{'  (with your choices)' * chosen}")
        for step in steps:
            print(f"    {'+'.join(step.crew)}: {step.skill}({', '.join(map(str, step.args.values()))})")
    if not remembered:
        print("No plans are remembered.")


def evaluate(
    world: WorldName,
    cases: Annotated[Path, Argument(metavar="CASES", help="A file with one JSON case a line.")],
    json: Json = False,
    whisper: Whisper = None,
    interpreter: Translator = None,
) -> None:
    """Show how each case is understood."""
    import msgspec

    from edge.evaluate.cases import read_cases
    from edge.evaluate.evaluate import evaluate
    from edge.models.learned import Learned
    from edge.world.load import load_world

    loaded, learned, read = load_world(world), Learned.of(world), read_cases(cases)
    verdicts: Counter[str | None] = Counter()
    for result in evaluate(
        loaded, read, cases.parent, learned.locate(loaded, interpreter), whisper, learned.wordings
    ):
        verdicts[result.verdict] += 1
        if json:
            print(msgspec.json.encode(result).decode(), flush=True)
        elif result.verdict != "right":
            calls = [
                f"{step.robot}.{step.skill}({', '.join(map(str, step.args.values()))})"
                for step in result.calls
            ]
            print(
                f"{result.verdict or '':6}  {result.id}: {result.text!r} -> {result.outcome}",
                *calls,
                *result.said,
            )
    if (judged := verdicts.total() - verdicts[None]) and not json:
        print(", ".join(f"{name} {verdicts[name]}/{judged}" for name in ("right", "unsure", "wrong")))
