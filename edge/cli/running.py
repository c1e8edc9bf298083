"""Commands that start and stop robots."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from edge.cli.options import Gguf, Json, Whisper, WorldName
from edge.errors import EdgeError

if TYPE_CHECKING:
    from edge.wire.child import Settings
    from edge.wire.events import AnyEvent
    from edge.wire.local import Reset, Standing, Stop

_MAX_SPEED = 1000
_REST_S = 2.0


def run(
    world: WorldName,
    sim: Annotated[bool, Option("--sim", help="Simulate the robots.")] = False,
    text: Annotated[bool, Option("--text", help="Read a turn from each line of standard input.")] = False,
    audio: Annotated[
        str | None,
        Option(metavar="FILE", help="Hear a sound file, or - for 16 kHz mono s16le on standard input."),
    ] = None,
    json: Json = False,
    speed: Annotated[float, Option(metavar="N", help="Simulate motion N times as fast.")] = 1.0,
    whisper: Whisper = None,
    interpreter: Gguf = None,
    voice: Annotated[Path | None, Option(help="A Piper voice's .onnx file.")] = None,
) -> None:
    """Listen, and command the robots of a world."""
    from edge.launch.run import run
    from edge.models.store import locate
    from edge.wire.child import Settings
    from edge.world.load import load_world

    if text and audio is not None:
        raise EdgeError("Give --text or --audio, not both.")
    if not 0 < speed <= _MAX_SPEED or (speed != 1 and not sim):
        raise EdgeError(f"--speed needs --sim, and a number above 0 and up to {_MAX_SPEED}.")
    if audio == "-" and sys.stdin.isatty():
        raise EdgeError("--audio - reads a pipe, such as `arecord -f S16_LE -r 16000 -t raw | edge run ...`.")
    loaded = load_world(world)
    chosen = {"interpreter": interpreter, "voice": voice} | (
        {} if text else {"hearing": whisper, "ear": None}
    )
    models = {role: str(locate(role, path)) for role, path in chosen.items()}
    settings = Settings(loaded, models, sim, speed, text, audio)
    with _display(settings, json) as show:
        _exit_on(run(settings, show))


def demo(world: WorldName = "team", json: Json = False) -> None:
    """Speak a few orders to simulated robots, and time each stage."""
    from rich.console import Console

    from edge.cli.models import prepare_all
    from edge.launch.demo import demo, print_times
    from edge.wire.child import Settings
    from edge.world.load import load_world

    settings = Settings(load_world(world), prepare_all(), simulated=True)
    with _display(settings, json) as show:
        signal, seen = demo(settings, show)
    _exit_on(signal)
    print_times(seen, Console(stderr=json))


def stop() -> None:
    """Latch every running guard: robots stop, and refuse orders until a reset."""
    from edge.wire.local import Stop

    for standing in _ask_guards(Stop("edge stop", latch=True), _REST_S):
        if standing.unconfirmed:
            raise EdgeError(
                f"Latched, but not confirmed at rest: {', '.join(standing.unconfirmed)}. Cut their power."
            )
    print("Latched, and the robots are at rest. `edge reset` releases them.")


def reset() -> None:
    """Release the latch. Nothing starts to move."""
    from edge.wire.local import Reset

    _ask_guards(Reset(), 0)
    print("Reset. The robots wait for a new order.")


def _ask_guards(request: "Stop | Reset", rest_s: float) -> "list[Standing]":
    from concurrent.futures import ThreadPoolExecutor

    from edge.wire.sockets import run_root
    from edge.wire.stops import ask_guard, guard_folders

    folders = guard_folders()
    if not folders:
        raise EdgeError(
            f"No guard is running in {run_root()}. Start one with `edge run`, with the same EDGE_RUN_DIR."
        )
    with ThreadPoolExecutor(len(folders)) as pool:  # No guard waits on another's answer.
        answers = list(pool.map(lambda folder: ask_guard(folder, request, rest_s), folders))
    if None in answers:
        raise EdgeError(
            "A guard did not answer. Its robots stop by themselves without its heartbeat; check them."
        )
    return list(filter(None, answers))


@contextmanager
def _display(settings: "Settings", json: bool) -> "Iterator[Callable[[AnyEvent], None]]":
    import msgspec

    from edge.wire import events

    def print_json(event: events.AnyEvent) -> None:
        if isinstance(event, events.Public):
            sys.stdout.buffer.write(msgspec.json.encode(event) + b"\n")
            sys.stdout.buffer.flush()

    if json:
        yield print_json
        return
    from rich.console import Console

    from edge.launch.screen import Screen

    # A panel that redraws itself would erase what is being typed.
    screen = Screen(settings.world, Console(), not (settings.typed and sys.stdin.isatty()), settings.typed)
    try:
        yield screen.show
    finally:
        screen.close()


def _exit_on(signal: int) -> None:
    if signal:
        raise Exit(128 + signal)
