"""Runs the stop handler on a thread that nothing else can hold up."""

import logging
import queue
import threading
from collections.abc import Callable

_log = logging.getLogger(__name__)
_RETRY_S = 0.4
_HEAD_START_S = 0.005


class Brake:
    """Each time that the handler has returned, it tells `rested` how many stops it has served in all."""

    def __init__(self, handler: Callable[[], object], rested: Callable[[int], object]) -> None:
        self._handler, self._rested = handler, rested
        self.asked = self._served = 0
        self._calls: queue.SimpleQueue[bool] = queue.SimpleQueue()
        self._begun, self._closing = threading.Lock(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="brake")
        self._thread.start()

    def apply(self) -> None:
        """Steps aside until the handler has begun, which hands it this core and the interpreter's lock."""
        self.asked += 1
        self._begun.acquire(blocking=False)
        self._calls.put(True)
        self._begun.acquire(timeout=_HEAD_START_S)

    def close(self) -> None:
        """Returns once the handler has had its last turn."""
        self._closing.set()
        self._calls.put(False)
        self._thread.join()

    def _run(self) -> None:
        while self._calls.get():
            if self._begun.locked():
                self._begun.release()
            while self._served < self.asked and not self._try() and not self._closing.wait(_RETRY_S):
                pass

    def _try(self) -> bool:
        """One turn serves all the stops before it, or a slow handler would fall ever further behind."""
        asked = self.asked
        try:
            self._handler()
        except BaseException:  # Even a `Stopped` or a `SystemExit` must not end this thread.
            _log.exception("The stop handler failed, so the robot is not reported at rest")
            return False
        self._served = asked
        self._rested(asked)
        return True
