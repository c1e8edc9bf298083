"""From a world's name and the user's choice of models to the settings of a run."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from edge.language.phrases import phrase
from edge.models.learned import Learned
from edge.models.store import locate, read_models
from edge.wire.child import Settings
from edge.world.schema import SPOT, Thing, World

_SMALL_DEADLINE_S, _LARGE_DEADLINE_S, _CHOSEN_DEADLINE_S = 2, 4, 15
_SPOTS = 16


def settings_for(
    world: World,
    learned: Learned,
    simulated: bool,
    chosen: Mapping[str, Path | None],
    interpreter: str | None,
) -> Settings:
    """`chosen` holds each role that the run needs, and any model of the user's for it."""
    models = {"interpreter": learned.locate(world, interpreter)}
    models |= {role: str(locate(role, path)) for role, path in chosen.items()}
    small = learned.interpreter(world).repo == read_models()["interpreter"].repo
    return Settings(
        world,
        models,
        simulated,
        deadline_s=_CHOSEN_DEADLINE_S if interpreter else _SMALL_DEADLINE_S if small else _LARGE_DEADLINE_S,
        wordings=str(learned.wordings),
        memory=str(learned.plans),
        errands=str(learned.errands(simulated)),
    )


def with_spots(world: World) -> World:
    """With a few things to stand for points on the floor."""
    spot = Thing((phrase("spot"),), (SPOT,))
    spots = {
        name: spot for number in range(1, _SPOTS + 1) if (name := f"spot_{number}") not in world.entities
    }
    return replace(world, things={**world.things, **spots})
