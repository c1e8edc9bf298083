"""A courier with a locker and no arm, whose errands take several people."""

from pathlib import Path

from edge.ground.embedder import Embedder
from edge.serve.service import Host, Service
from edge.world.schema import World

# The rest is imported only for a world with a courier, since it reads and compiles its language first.


def services(world: World, host: Host, embedder: Embedder, speed: float, store: Path | None) -> list[Service]:
    """None unless the world has `errands`."""
    if not world.errands:
        return []
    from msgspec.structs import replace

    from edge.serve.errands.reception import Reception
    from edge.serve.errands.store import Store

    setting = replace(world.errands, patience_s=world.errands.patience_s / speed)
    return [Reception(world, setting, host, embedder, Store(store))]


def rehearsal(world: World, host: Host, embedder: Embedder, speed: float) -> list[Service]:
    """The same with simulated colleagues, and nothing stored."""
    if not world.errands:
        return []
    from edge.serve.errands.stand_ins import Rehearsal

    return [Rehearsal(world, world.errands, host, embedder, speed)]
