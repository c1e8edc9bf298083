"""Commands that start robots."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Exit, Option

from edge.cli.options import Json, Translator, Whisper, WorldName
from edge.errors import EdgeError

if TYPE_CHECKING:
    from edge.wire.child import Settings
    from edge.wire.events import AnyEvent

_MAX_SPEED = 1000
_MAX_DEADLINE_S = 30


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
    fail: Annotated[float, Option(metavar="SHARE", help="Make this share of simulated steps fail.")] = 0.0,
    autonomy: Annotated[
        Literal["auto", "plan", "step"] | None,
        Option(help="Act at once, ask once for a plan, or ask at each step."),
    ] = None,
    whisper: Whisper = None,
    interpreter: Translator = None,
    voice: Annotated[Path | None, Option(help="A Piper voice's .onnx file.")] = None,
    deadline: Annotated[
        float | None,
        Option(metavar="SECONDS", help="Drop an order that takes longer than this to understand."),
    ] = None,
    listen: Annotated[
        str | None, Option(metavar="HOST[:PORT]", help="Let in controllers on other hosts. Needs --keys.")
    ] = None,
    keys: Annotated[Path | None, Option(metavar="FOLDER", help="The folder that `edge keys` made.")] = None,
    console: Annotated[bool, Option("--console", help="Serve the console, on this machine alone.")] = False,
    console_at: Annotated[str | None, Option(metavar="HOST:PORT", help="Serve the console there.")] = None,
    record: Annotated[Path | None, Option(metavar="FILE", help="Record the run as MCAP.")] = None,
    record_audio: Annotated[bool, Option("--record-audio", help="Record each turn's sound too.")] = False,
    microphone: Annotated[
        str | None, Option(metavar="NAME", help="A part of its name in `edge doctor`.")
    ] = None,
    loudspeaker: Annotated[str | None, Option(metavar="NAME", help="The same.")] = None,
    overhear: Annotated[
        bool, Option("--overhear", help="Offer help for needs in talk that is not addressed.")
    ] = False,
    no_gpu: Annotated[bool, Option("--no-gpu", help="Keep every model on the CPU.")] = False,
    embedded: Annotated[bool, Option("--embedded", hidden=True)] = False,
) -> None:
    """Listen, and command the robots of a world."""
    from msgspec.structs import replace

    from edge.launch.run import run
    from edge.launch.settings import settings_for, with_spots
    from edge.models.learned import Learned
    from edge.wire.keys import guard_network
    from edge.world.load import load_world

    if text and audio is not None:
        raise EdgeError("Give --text or --audio, not both.")
    if not 0 < speed <= _MAX_SPEED or (speed != 1 and not sim):
        raise EdgeError(f"--speed needs --sim, and a number above 0 and up to {_MAX_SPEED}.")
    if not 0 <= fail <= 1 or (fail and not sim):
        raise EdgeError("--fail needs --sim, and a number from 0 to 1.")
    if audio == "-" and sys.stdin.isatty():
        raise EdgeError("--audio - reads a pipe, such as `arecord -f S16_LE -r 16000 -t raw | edge run ...`.")
    if deadline is not None and not 0 < deadline <= _MAX_DEADLINE_S:
        raise EdgeError(f"--deadline must be above 0 and up to {_MAX_DEADLINE_S} seconds.")
    if (listen is None) != (keys is None) or (listen and sim):
        raise EdgeError("--listen and --keys go together, and not with --sim. `edge keys` makes the folder.")
    if record_audio and not record:
        raise EdgeError("--record-audio needs --record FILE.")
    if microphone is not None and (text or audio is not None):
        raise EdgeError("--microphone does not go with --text or --audio, which stand in for one.")
    if no_gpu:
        os.environ["CUDA_VISIBLE_DEVICES"] = ""
    address = console_at or ("127.0.0.1:0" if console else None)
    remote, loaded = embedded or bool(address), load_world(world)
    loaded = replace(loaded, autonomy=autonomy or loaded.autonomy, overhear=overhear or loaded.overhear)
    chosen = {"embedder": None, "voice": voice} | (
        {"hearing": whisper, "ear": None} if remote or not text else {}
    )
    usual = settings_for(
        with_spots(loaded) if remote else loaded, Learned.of(world), sim, chosen, interpreter
    )
    settings = replace(
        usual,
        speed=speed,
        failing=fail,
        typed=text,
        audio=audio,
        network=guard_network(listen, keys) if listen is not None and keys else None,
        deadline_s=deadline or usual.deadline_s,
        console=address,
        remote=remote,
        microphone=microphone,
        loudspeaker=loudspeaker,
        tells_sound=record_audio,
    )
    with ExitStack() as stack:
        shows: list[Callable[[AnyEvent], object]] = []
        if record:
            from edge.record.writer import Recorder

            shows.append(stack.enter_context(Recorder(record, settings.world, world, speed=speed)).add)
        shows.append(stack.enter_context(_display(settings, json)))
        _exit_on(run(settings, lambda event: [show(event) for show in shows]))


def demo(world: WorldName = "team", json: Json = False) -> None:
    """Speak a few orders to simulated robots, and time each stage."""
    from msgspec.structs import replace
    from rich.console import Console

    from edge.cli.models import prepare_all
    from edge.launch.demo import demo, print_times
    from edge.launch.settings import settings_for
    from edge.models.learned import Learned
    from edge.models.store import read_models
    from edge.world.load import load_world

    roles = dict.fromkeys(("hearing", "ear", "embedder", "voice"))
    loaded, learned = load_world(world), Learned.of(world)
    own = learned.interpreter(loaded)
    needed = [*roles, *["reader"] * bool(loaded.notes)]
    prepare_all(
        {role: model for role, model in read_models().items() if role in needed} | {"interpreter": own}
    )
    settings = replace(settings_for(loaded, learned, True, roles, None), errands="")
    with _display(settings, json) as show:
        signal, seen = demo(settings, show)
    _exit_on(signal)
    print_times(seen, Console(stderr=json))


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
