"""How the processes of a run get their settings, report a fault and learn that the run is over."""

import contextlib
import os
import signal
import sys
import threading
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path

import msgspec

from edge.errors import EdgeError
from edge.wire.keys import Network
from edge.world.schema import World

_THRIFTY_MALLOC = "glibc.malloc.arena_max=1:glibc.malloc.tcache_count=0:glibc.malloc.mxfast=0"
"""One heap, so that the models' threads reuse each other's scratch memory, and no caches of small blocks,
which keep the aligned ones between them from merging. It saves the runtime over 100 MB."""


class Settings(msgspec.Struct, frozen=True):
    """Everything about one run."""

    world: World
    models: dict[str, str]
    simulated: bool
    speed: float = 1.0
    failing: float = 0.0
    """The share of simulated steps that fail."""
    typed: bool = False
    audio: str | None = None
    """A file, `-` for standard input, or None for the microphone."""
    aloud: bool = False
    """Play the audio file too, as the demo does."""
    network: Network | None = None
    """Where controllers on other hosts are let in."""
    deadline_s: float = 2.0
    """A turn that is not understood this long after its end is dropped."""
    wordings: str = ""
    """The file of kept wordings."""
    memory: str = ""
    """The file of finished plans."""
    errands: str = ""
    """The file of unfinished errands."""
    console: str | None = None
    """The `HOST:PORT` to serve the console at. Port 0 is any free one."""
    remote: bool = False
    """Sound may also come from `Controls`, so a missing microphone is no fault."""
    microphone: str | None = None
    loudspeaker: str | None = None
    """Parts of the devices' names. None is the system's default."""
    tells_sound: bool = False
    """The sound of each turn is an event, for a recording."""
    folder: str = ""

    @property
    def hears(self) -> bool:
        """Whether any speech can come."""
        return self.remote or not self.typed

    def path(self, name: str) -> Path:
        """A socket or file in this run's folder."""
        return Path(self.folder) / name


def environment(name: str) -> dict[str, str]:
    """What to start a child with, since glibc reads its settings only then."""
    tunables = f"{_THRIFTY_MALLOC}:{os.environ.get('GLIBC_TUNABLES', '')}"
    return {**os.environ, "GLIBC_TUNABLES": tunables} if name in ("runtime", "ear") else dict(os.environ)


def serve(main: Callable[[Settings, threading.Event], None]) -> None:
    """Runs a child's `main`, whose event is set once the run is ready.

    The child gets SIGTERM when its parent closes the line or dies, however that happens.
    """
    line = Connection(int(sys.argv[1]))
    ready = threading.Event()

    def watch() -> None:
        with contextlib.suppress(EOFError, OSError):
            while True:
                line.recv_bytes()
                ready.set()
        os.kill(os.getpid(), signal.SIGTERM)

    with contextlib.suppress(EOFError, ConnectionError):
        settings = msgspec.msgpack.decode(line.recv_bytes(), type=Settings)
        threading.Thread(target=watch, daemon=True).start()
        try:
            main(settings, ready)
        except EdgeError as error:
            line.send_bytes(str(error).encode())
            os._exit(1)  # Model threads may be busy, and nothing needs saving.
