"""Every check that a run with some options calls for, in the order of an order's path."""

from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec import Struct

from edge.doctor.buttons import check_buttons
from edge.doctor.findings import Finding
from edge.doctor.keys import check_keys
from edge.doctor.models import check_models
from edge.doctor.robots import check_guard, check_robots
from edge.doctor.sound import check_device
from edge.errors import EdgeError
from edge.models.learned import Learned
from edge.models.store import Model, read_models
from edge.wire.keys import guard_network
from edge.wire.local import Query
from edge.wire.sockets import real_folder
from edge.wire.stops import ask_guard, guard_folders
from edge.world.load import load_world
from edge.world.schema import World


class Setup(Struct, frozen=True):
    """The options of the run that is meant."""

    world: str | None = None
    simulated: bool = False
    typed: bool = False
    microphone: str | None = None
    loudspeaker: str | None = None
    listen: str | None = None
    keys: Path | None = None


def examine(setup: Setup, prompt: Callable[[str], object]) -> Iterator[Finding]:
    """`prompt` asks the user to do something."""
    world = None
    if setup.world is not None:
        try:
            world = load_world(setup.world)
        except EdgeError as error:
            yield Finding("world", "broken", str(error))
    guards = {folder: ask_guard(folder, Query()) for folder in guard_folders()}
    busy = bool(guards)
    if not setup.typed:
        yield from check_device("microphone", setup.microphone, True, busy, prompt)
    yield from check_device("loudspeaker", setup.loudspeaker, False, busy, prompt)
    yield from check_models(_needed(setup, world), world or World(format=1), busy)
    if world:
        yield from check_buttons(world.buttons, setup.simulated, list(guards.values()))
    if setup.keys:
        yield from check_keys(setup.keys, list(world.robots) if world else [])
    if real_folder() in guards and not setup.simulated:
        yield from check_guard(world, guards[real_folder()])
    elif world and not setup.simulated:
        try:
            network = guard_network(setup.listen, setup.keys) if setup.listen and setup.keys else None
            yield from check_robots(world, network)
        except EdgeError as error:
            yield Finding("robots", "broken", str(error))
    if setup.world is None:
        yield Finding("world", "note", "Name one to check its buttons and robots too: `edge doctor WORLD`.")


def _needed(setup: Setup, world: World | None) -> dict[str, Model]:
    roles = [*("ear", "hearing") * (not setup.typed), "interpreter", "embedder", "voice"]
    models = {role: read_models()[role] for role in (*roles, *["reader"] * bool(world and world.notes))}
    if world and setup.world:
        models["interpreter"] = Learned.of(setup.world).interpreter(world)
    return models
