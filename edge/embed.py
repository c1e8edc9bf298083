"""The runtime inside your own program: send text or sound, and receive events."""

import queue
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

import msgspec

from edge.errors import EdgeError
from edge.wire import events, local
from edge.wire.controls import Controls
from edge.wire.stops import ask_guard, require_released, require_rest
from edge.world.load import load_world
from edge.world.schema import Position

__all__ = ["EdgeError", "Runtime", "events"]

E = TypeVar("E", bound=events.Event)

_REST_S = 2.0
_FAR_M = 1e9


class Runtime:
    """One `edge run`, in processes of its own, so that nothing in your program can hold up a stop.

    Any thread may call it. If your program dies, the robots stop.
    """

    def __init__(self, world: str | Path, *options: str | Path) -> None:
        """Takes `edge run`'s options, such as `--sim`. Returns once the run is ready."""
        self.world = load_world(str(world))
        self._events: queue.SimpleQueue[events.Public | None] = queue.SimpleQueue()
        self._errors, self._lock = tempfile.TemporaryFile(), threading.Lock()  # noqa: SIM115
        self._controls: Controls | None = None
        self._ready: queue.SimpleQueue[events.Ready | None] = queue.SimpleQueue()
        self._process = subprocess.Popen(
            [
                sys.executable,
                "-I",
                "-m",
                "edge",
                "run",
                "--json",
                "--text",
                "--embedded",
                *options,
                "--",
                world,
            ],
            stdin=subprocess.PIPE,  # Its end is the end of the run.
            stdout=subprocess.PIPE,
            stderr=self._errors,
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        try:
            ready = self._ready.get()
        except BaseException:
            self.close()
            raise
        if ready is None:
            self.close()
            raise EdgeError("The run ended before it was ready.")
        self.ready, self._folder = ready, Path(ready.folder)
        self._controls = Controls(self._folder, self.world)

    def __enter__(self) -> "Runtime":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __iter__(self) -> Iterator[events.Public]:
        """Each event that has not been taken yet, until the run ends."""
        while event := self._take(None):
            yield event

    def say(self, text: str) -> None:
        """One turn, as if typed. It counts at once, and so replaces what its robots are doing."""
        with self._lock:
            self._open().type(text)

    def hear(self, pcm: bytes, talking: bool = True) -> None:
        """Live 16 kHz mono s16le. It is an order only while `talking`, and a "stop" in it always counts."""
        if len(pcm) % 2:
            raise EdgeError(f"{len(pcm)} bytes are not whole 16-bit samples.")
        with self._lock:
            self._open().sound(pcm, talking)

    def point(self, at: str | Position) -> None:
        """Gives the next "that" or "there" a meaning: a thing's id, or a point on the floor."""
        if isinstance(at, str) and at not in self.world.entities:
            raise EdgeError(f"There is no thing `{at}` in this world.")
        if not isinstance(at, str) and not all(abs(each) <= _FAR_M for each in at):
            raise EdgeError(f"{at} is no point on the floor. Give x and y in metres.")
        with self._lock:
            self._open().point(*((at, None) if isinstance(at, str) else (None, (float(at[0]), float(at[1])))))

    def stop(self) -> None:
        """Latches, as `edge stop` does. Returns once the robots are at rest, and raises if they are not."""
        require_rest(self._ask(local.Stop("program", latch=True), _REST_S))

    def reset(self) -> None:
        """Releases the latch, and starts nothing. Call it only when a person has asked for it."""
        require_released(self._ask(local.Reset(), 0))

    def wait(self, kind: type[E], timeout_s: float = 60) -> E:
        """The next event of a kind, passing over the others. Raises `TimeoutError`."""
        deadline_s = time.monotonic() + timeout_s
        try:
            while event := self._take(max(deadline_s - time.monotonic(), 0)):
                if isinstance(event, kind):
                    return event
        except queue.Empty:
            raise TimeoutError(f"No {kind.__name__} came in {timeout_s:g} s.") from None
        raise EdgeError(f"The run has ended with no {kind.__name__}.")

    def close(self) -> None:
        """Stops the robots and ends the run. Raises if the run failed. Its last events can still be taken."""
        with self._lock:
            if self._errors.closed:
                return
            if self._controls:
                self._controls.close()
            self._controls = None
            self._process.terminate()
            self._process.wait()
            self._reader.join()
            with self._errors, self._process:
                self._errors.seek(0)
                problem = self._errors.read().decode(errors="replace").strip()
        if self._process.returncode not in (0, 128 + signal.SIGTERM, -signal.SIGTERM):
            raise EdgeError(problem.removeprefix("edge: "))

    def _open(self) -> Controls:
        if not self._controls or self._process.poll() is not None:
            raise EdgeError("The run has ended.")
        return self._controls

    def _ask(self, request: local.Stop | local.Reset, rest_s: float) -> local.Standing:
        self._open()
        if (standing := ask_guard(self._folder, request, rest_s)) is None:
            raise EdgeError("The guard did not answer. Its robots stop by themselves; check them.")
        return standing

    def _take(self, timeout_s: float | None) -> events.Public | None:
        if (event := self._events.get(timeout=timeout_s)) is None:
            self._events.put(None)
        return event

    def _read(self) -> None:
        assert self._process.stdout
        decoder = msgspec.json.Decoder(events.Public)
        for event in map(decoder.decode, self._process.stdout):
            self._events.put(event)
            if isinstance(event, events.Ready):
                self._ready.put(event)
        self._events.put(None)
        self._ready.put(None)
