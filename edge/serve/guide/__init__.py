"""To be written."""

from edge.ground.embedder import Embedder
from edge.serve.service import Host, Service
from edge.world.schema import World


def services(world: World, host: Host, embedder: Embedder, speed: float) -> list[Service]:
    return []
