"""`edge check`. It imports no Typer, so that it starts at once."""

import sys
from collections.abc import Sized


def check(world: str) -> None:
    """Prints what a sound world holds, and any doubts about it."""
    from edge.world.load import review_world

    loaded, doubts = review_world(world)
    for doubt in doubts:
        print(f"warning: {doubt}", file=sys.stderr)
    parts: dict[str, Sized] = {"robots": loaded.robots, "skills": loaded.offered, "things": loaded.things}
    parts |= {"keep-out zones": loaded.keep_out, "buttons": loaded.buttons}
    print(f"{world} is sound:", ", ".join(f"{name} {len(part)}" for name, part in parts.items()))
