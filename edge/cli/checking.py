"""`edge check`, which needs no parser of arguments and so starts at once."""

import sys
from collections.abc import Sized

from edge.world.load import review_world


def check(world: str) -> None:
    """Prints what a sound world holds, and any doubts about it."""
    loaded, doubts = review_world(world)
    for doubt in doubts:
        print(f"warning: {doubt}", file=sys.stderr)
    parts: dict[str, Sized] = {"robots": loaded.robots, "skills": loaded.offered, "things": loaded.things}
    parts |= {"keep-out zones": loaded.keep_out, "buttons": loaded.buttons}
    print(f"{world} is sound:", ", ".join(f"{name} {len(part)}" for name, part in parts.items()))
