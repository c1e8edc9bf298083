"""The processes of a run, and the folder that holds its sockets."""

import contextlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from multiprocessing import Pipe
from pathlib import Path

import msgspec

from edge.errors import EdgeError
from edge.wire.child import Settings, environment
from edge.wire.sockets import run_root
from edge.wire.stops import real_run

_EXIT_S = 1.0


class Child:
    """A process in a session of its own, so that Ctrl-C reaches only its parent, which ends it in order."""

    def __init__(self, name: str, settings: Settings) -> None:
        self.name = name
        self.line, theirs = Pipe()
        with theirs:
            self.process = subprocess.Popen(
                # Isolated from the working directory, where a folder named `edge` may lie.
                [sys.executable, "-I", "-m", f"edge.{name}", str(theirs.fileno())],
                stdin=None if name == "ear" and settings.audio == "-" else subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env=environment(name),
                start_new_session=True,
            )
        self.tell(msgspec.msgpack.encode(settings))

    def tell(self, message: bytes = b"") -> None:
        """The settings, and later that the run is ready."""
        with contextlib.suppress(ConnectionError):  # Its death is noticed by `failure`.
            self.line.send_bytes(message)

    def failure(self) -> EdgeError | None:
        """Why it has died, if it has."""
        if not self.line.poll():
            return None
        try:
            return EdgeError(self.line.recv_bytes().decode())
        except (EOFError, ConnectionError):
            return EdgeError(
                f"The {self.name} process died (status {self.process.wait()}), so the robots were stopped."
            )

    def end(self) -> None:
        """Leaves no process behind, even a frozen one."""
        self.process.terminate()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(_EXIT_S)
        self.process.kill()
        self.process.wait()
        self.line.close()


@contextlib.contextmanager
def run_folder(simulated: bool) -> Iterator[Path]:
    """A new folder for a simulated run. Real robots have one folder, and one run at a time."""
    if simulated:
        folder = Path(tempfile.mkdtemp(prefix="sim-", dir=run_root()))
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)
        return
    with real_run() as folder:
        yield folder
