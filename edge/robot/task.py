"""What a skill's function is given to work with."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from edge.errors import EdgeError
from edge.wire.link import Command, Progress


class Stopped(BaseException):
    """Raised inside a skill that has been stopped. `except Exception` does not swallow it.

    A skill may raise it too, to give up in a way that is never tried again.
    """


class Task:
    """One run of a skill, or with no command, of the fallback."""

    def __init__(
        self,
        command: Command | None,
        allowed: Callable[[], bool],
        tell: Callable[[Progress], None],
        overran: Callable[[], None],
    ) -> None:
        self.positions_m = command.positions_m if command else {}
        """Where the robot and each thing in the step were when it was sent, by id, if known."""
        self.partners = command.partners if command else ()
        """The other robots of a joint step."""
        self.share: float | None = None
        """The last `progress`."""
        self.loop_thread: int | None = None
        """The thread of an async skill, which must never be held up."""
        self._woken, self._lock = threading.Event(), threading.Lock()
        self._fenced, self._inside = False, 0
        self._cancel: Callable[[], object] = lambda: None
        self._command, self._allowed, self._tell, self._overran = command, allowed, tell, overran

    def sleep(self, seconds: float) -> None:
        """Waits, and raises `Stopped` as soon as the robot is stopped."""
        if seconds and self.loop_thread == threading.get_ident():
            raise EdgeError("an async skill must wait with `await asyncio.sleep`, which a stop cancels")
        if self._woken.wait(seconds) or self._fenced or not self._allowed():
            raise Stopped

    @contextmanager
    def driving(self) -> Iterator[None]:
        """Wrap every write to the motors in this.

        It raises `Stopped` rather than let a stopped skill in. If the stop comes while the skill is
        inside, the robot is not at rest until the skill has left and the stop handler has run again.
        """
        with self._lock:
            self.sleep(0)
            self._inside += 1
        try:
            yield
        finally:
            with self._lock:
                self._inside -= 1
                if self._fenced and not self._inside:
                    self._overran()

    def progress(self, share: float) -> None:
        """Says how far the skill has come, from 0 to 1. It rides on the heartbeat, so call it freely."""
        self.share = min(float(share), 1.0) if share > 0 else 0.0

    def reached(self, effects: int) -> None:
        """Reports that the skill's first `effects` effects have come about. Returning reports all."""
        if self._command:
            self._tell(Progress(self._command.sequence, "reached", int(effects)))

    def fence(self) -> bool:
        """Ends the task, for the SDK. True if it is still inside `driving`."""
        with self._lock:
            self._fenced = True
            return bool(self._inside)

    def wake(self) -> None:
        """Cuts short the sleep of a fenced task, or cancels its coroutine, for the SDK."""
        self._woken.set()
        self._cancel()

    def when_woken(self, cancel: Callable[[], object]) -> None:
        """Has `wake` call this too, for the SDK."""
        self._cancel = cancel
        if self._woken.is_set():
            cancel()
