"""The console of a run."""

import asyncio
import threading

from edge.console.live import Live
from edge.wire.child import Settings, serve


def main(settings: Settings, _: threading.Event) -> None:
    """Serves until SIGTERM."""
    asyncio.run(Live(settings).serve())


if __name__ == "__main__":
    serve(main)
