"""The command for a courier's stored errands."""

from typing import Annotated

from typer import Option

from edge.cli.options import WorldName


def errands(
    world: WorldName,
    sim: Annotated[bool, Option("--sim", help="Those of simulated runs.")] = False,
    clear: Annotated[bool, Option("--clear", help="Forget them, and what was learned of people.")] = False,
) -> None:
    """List a courier's unfinished errands, and what it has learned of people."""
    from edge.models.learned import Learned
    from edge.serve.errands import english, store
    from edge.world.load import load_world

    loaded, path = load_world(world), Learned.of(world).errands(sim)
    if clear:
        store.clear(path)
    kept = store.Store(path if path.exists() else None)
    current = [each for each in kept.errands if each.mentioned() <= loaded.things.keys()]
    for errand in current:
        locker = f"  (in the locker: {errand.loaded})" * bool(errand.loaded)
        print(
            f"For {english.name(loaded, errand.requester)}: {english.plan(loaded, errand.legs, None)}{locker}"
        )
    if not current:
        print("No errands are unfinished.")
    for note in kept.notes:
        print(f"Noted: {note.person} {note.verb} {note.what}".rstrip())
