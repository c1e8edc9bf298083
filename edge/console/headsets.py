"""A headset is a source of stops, so its silence halts the robots."""

from collections.abc import Callable

from edge._native import Alarm, Watchdog
from edge.errors import EdgeError

_FORGOTTEN_S = 10.0
"""Later than any alarm."""
_MOST = 32


class Headsets:
    """Watches each with the guard's own watchdog. The clock is passed in."""

    def __init__(self, stop: Callable[[str, bool], object]) -> None:
        self._stop = stop
        self._watched: dict[str, tuple[Watchdog, float]] = {}

    def worn(self, page: str, pulse_s: float) -> None:
        """It counts as of the pulse that it answers, so a queued heartbeat proves nothing."""
        if page not in self._watched and len(self._watched) >= _MOST:
            raise EdgeError(f"More than {_MOST} headsets.")
        watchdog = self._watched[page][0] if page in self._watched else Watchdog()
        watchdog.feed(pulse_s)
        self._watched[page] = watchdog, pulse_s

    def removed(self, page: str) -> None:
        """Halts once. Whoever took it off may go on from another page."""
        self._watched.pop(page, None)
        self._stop("headset off", False)

    def poll(self, now_s: float, moving: Callable[[], bool]) -> None:
        """Call it many times a second."""
        for page, (watchdog, pulse_s) in list(self._watched.items()):
            if (alarm := watchdog.poll(now_s, moving())) != Alarm.none:
                self._stop("headset lost", alarm == Alarm.latch)
            elif now_s - pulse_s > _FORGOTTEN_S:
                del self._watched[page]
