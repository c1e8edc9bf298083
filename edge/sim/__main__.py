"""One controller for each robot of the world."""

import threading
from pathlib import Path

from edge.robot import Robot
from edge.sim.body import Body
from edge.wire.child import Settings, serve


def main(settings: Settings, _: threading.Event) -> None:
    """Serves until SIGTERM."""
    for name in settings.world.robots:
        controller = Robot(name, folder=Path(settings.folder))
        Body(controller, settings.world, settings.speed, settings.failing)
        threading.Thread(target=controller.run, daemon=True).start()
    threading.Event().wait()


if __name__ == "__main__":
    serve(main)
