"""Commands that read recordings. They reach no robot."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from edge.cli.options import Json, Translator, Whisper
from edge.errors import EdgeError

if TYPE_CHECKING:
    from edge.record.compare import Comparison, Understanding
    from edge.record.reader import Recording

_MAX_PATIENCE_S = 86_400


def replay(
    file: Annotated[Path, Argument(metavar="FILE", help="What `edge run --record` wrote.")],
    compare: Annotated[
        bool, Option("--compare", help="Put its turns through today's models, and list what changed.")
    ] = False,
    world: Annotated[
        str | None, Option("--world", metavar="WORLD", help="Compare in this world, not the recorded one.")
    ] = None,
    interpreter: Translator = None,
    whisper: Whisper = None,
    json: Json = False,
    console_at: Annotated[str | None, Option(metavar="HOST:PORT", help="Serve the console there.")] = None,
) -> None:
    """Show a recording in the console, or compare it with today's models."""
    from edge.record.reader import read_recording

    if not compare and (world or interpreter or whisper or json):
        raise EdgeError("--world, --interpreter, --whisper and --json need --compare.")
    if compare and console_at:
        raise EdgeError("Give --compare or --console-at, not both.")
    recording = read_recording(file, sound=True)
    _warn(file, recording.notes)
    if compare:
        raise Exit(int(_print(_compared(recording, world, interpreter, whisper), json)))
    from edge.console.replay import serve

    def announce(url: str) -> None:
        print(f"Open {url} to see {file}. Ctrl-C ends the replay.", flush=True)

    serve(recording.world, recording.events, console_at or "127.0.0.1:0", announce)


def report(
    files: Annotated[list[Path], Argument(metavar="FILE...", help="What `edge run --record` wrote.")],
    out: Annotated[Path, Option(metavar="FOLDER", help="Where the page and the tables go.")] = Path("report"),
    patience: Annotated[
        float, Option(metavar="SECONDS", help="A setback that no turn follows this soon ends its task.")
    ] = 30,
) -> None:
    """Give each task's time, turns, calls, refusals, interventions and delays, as a page and as CSV."""
    from edge.record.report import sitting_of, write_report

    if not 0 <= patience <= _MAX_PATIENCE_S:
        raise EdgeError(f"--patience must be from 0 to {_MAX_PATIENCE_S} seconds.")
    sittings = [sitting_of(path, patience) for path in {each.resolve(): each for each in files}.values()]
    for sitting in sittings:
        _warn(sitting.name, sitting.notes)
    written = write_report(sittings, out, patience)
    results = [task.result for sitting in sittings for task in sitting.tasks]
    print(f"Tasks done: {results.count('done')} of {len(results)}. Wrote {', '.join(map(str, written))}.")


def _compared(
    recording: "Recording", chosen: str | None, interpreter: str | None, whisper: Path | None
) -> "Iterable[Comparison]":
    from msgspec.structs import replace

    from edge.language.words import printable
    from edge.launch.settings import with_spots
    from edge.models.learned import Learned
    from edge.record.compare import compare
    from edge.wire.events import Sound
    from edge.world.load import load_world
    from edge.world.schema import SPOT

    world = then = recording.world
    if whisper and not any(isinstance(event, Sound) for event in recording.events):
        raise EdgeError(f"{recording.path} holds no sound for --whisper. Record with --record-audio.")
    if chosen:
        world = replace(load_world(chosen), autonomy=then.autonomy, overhear=then.overhear)
        world = with_spots(world) if any(SPOT in thing.kinds for thing in then.things.values()) else world
    try:
        learned = Learned.of(chosen or recording.world_name)
    except EdgeError as error:
        raise EdgeError(
            f"{recording.path} was made in `{printable(recording.world_name)}`, which is not here. "
            "Give its place with --world, so that its adapter, wordings and notes are found."
        ) from error
    model = learned.locate(world, interpreter)
    return compare(world, recording.events, model, whisper, learned.wordings, recording.speed)


def _print(comparisons: "Iterable[Comparison]", json: bool) -> bool:
    """Returns whether any turn has changed."""
    import msgspec

    from edge.language.words import printable

    changed = total = 0
    for each in comparisons:
        changed, total = changed + bool(each.changed), total + 1
        if json:
            print(msgspec.json.encode(each).decode(), flush=True)
        elif each.changed:
            print(f"Turn {each.turn}, at {each.after_s:.0f} s: {printable(each.then.text)}")
            for label, side in (("then", each.then), ("now", each.now)):
                print(f"  {label:4}  {printable(_told(side, each.changed))}", flush=True)
    if not json:
        print(f"Turns changed: {changed} of {total}.")
    return bool(changed)


def _told(side: "Understanding", changed: list[str]) -> str:
    words = f"“{side.text}” → " if "text" in changed else ""
    calls = "; ".join(", ".join(f"{key}={value}" for key, value in call.items()) for call in side.calls)
    meaning = ": ".join(filter(None, (side.outcome, "; ".join(side.understood))))
    return words + meaning + (f"  [{calls or 'no calls'}]" if "calls" in changed else "")


def _warn(file: Path | str, notes: Iterable[str]) -> None:
    for note in notes:
        print(f"edge: {file}: {note}", file=sys.stderr)
