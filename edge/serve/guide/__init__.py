"""Small talk for every world, answers for one with notes, and tours for one with landmarks."""

from edge.ground.embedder import Embedder
from edge.ground.robots import Robots
from edge.serve.guide.small_talk import SmallTalk
from edge.serve.service import Host, Service
from edge.world.schema import World

LANDMARK = "landmark"


def services(world: World, host: Host, embedder: Embedder, speed: float) -> list[Service]:
    """In the order in which they are offered a turn."""
    if not world.robots:
        return []
    robots = Robots(world, embedder.is_word)
    if not world.notes and not any(LANDMARK in thing.kinds for thing in world.things.values()):
        return [SmallTalk(world, robots, lambda: None)]
    from edge.serve.guide.setup import guiding  # Other worlds need not wait for its libraries.

    return guiding(world, host, embedder, robots, speed)
