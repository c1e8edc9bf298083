"""Commands that start robots."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Exit, Option

from edge.cli.options import Json, Translator, Whisper, WorldName
from edge.errors import EdgeError

if TYPE_CHECKING:
    from edge.wire.child import Settings
    from edge.wire.events import AnyEvent

_MAX_SPEED = 1000
_SMALL_DEADLINE_S, _LARGE_DEADLINE_S, _CHOSEN_DEADLINE_S, _MAX_DEADLINE_S = 2, 4, 15, 30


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
) -> None:
    """Listen, and command the robots of a world."""
    from msgspec.structs import replace

    from edge.launch.run import run
    from edge.wire.keys import GUARD_FILE, GuardKeys, Network, read_keys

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
    network = None
    if listen is not None and keys:
        own = read_keys(keys / GUARD_FILE, GuardKeys)
        network = Network.at(listen, own.secret, own.allowed)
    chosen = {"embedder": None, "voice": voice} | ({} if text else {"hearing": whisper, "ear": None})
    settings = replace(
        _settings(world, chosen, interpreter), simulated=sim, speed=speed, typed=text, audio=audio
    )
    settings = replace(
        settings, failing=fail, world=replace(settings.world, autonomy=autonomy or settings.world.autonomy)
    )
    settings = replace(settings, network=network, deadline_s=deadline or settings.deadline_s)
    with _display(settings, json) as show:
        _exit_on(run(settings, show))


def demo(world: WorldName = "team", json: Json = False) -> None:
    """Speak a few orders to simulated robots, and time each stage."""
    from rich.console import Console

    from edge.cli.models import prepare_all
    from edge.launch.demo import demo, print_times
    from edge.models.learned import Learned
    from edge.models.store import read_models
    from edge.world.load import load_world

    roles = dict.fromkeys(("hearing", "ear", "embedder", "voice"))
    own = Learned.of(world).interpreter(load_world(world))
    prepare_all(
        {role: model for role, model in read_models().items() if role in roles} | {"interpreter": own}
    )
    settings = _settings(world, roles, None)
    with _display(settings, json) as show:
        signal, seen = demo(settings, show)
    _exit_on(signal)
    print_times(seen, Console(stderr=json))


def _settings(world: str, chosen: Mapping[str, Path | None], interpreter: str | None) -> "Settings":
    """For a simulated run. `chosen` holds each role that it needs, and any model of the user's for it."""
    from edge.models.learned import Learned, trained_skills
    from edge.models.store import locate
    from edge.wire.child import Settings
    from edge.world.load import load_world

    loaded, learned = load_world(world), Learned.of(world)
    models = {"interpreter": learned.locate(loaded, interpreter)}
    models |= {role: str(locate(role, path)) for role, path in chosen.items()}
    small = len(trained_skills(loaded)) == len(loaded.offered) and not learned.adapter.exists()
    deadline_s = _CHOSEN_DEADLINE_S if interpreter else _SMALL_DEADLINE_S if small else _LARGE_DEADLINE_S
    return Settings(
        loaded,
        models,
        simulated=True,
        deadline_s=deadline_s,
        wordings=str(learned.wordings),
        memory=str(learned.plans),
    )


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
