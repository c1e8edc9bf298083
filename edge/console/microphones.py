"""Which page's words are an order. Every page's are searched for a "stop"."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from edge.console.messages import Unheard

GAP_S = 0.45
"""With no sound for so long, a page that was talking is cut off, before the ear takes that for a release."""
HANDOVER_S = 1.3
"""Longer than a turn can be amended, so that one page's words never continue another's."""
MOST_OPEN = 4
"""Microphones that are listened to with the button up. Each takes a tenth of a core while it hears speech."""


@dataclass(eq=False)
class _Page:
    source: int
    sounded_s: float
    unheard: Unheard | None = None
    """It lasts until the release, or the end of an order would be heard without its start."""


class Microphones:
    """One page talks at a time. The clock is passed in."""

    def __init__(self, hear: Callable[[bytes, bool, int], object], halt: Callable[[], object]) -> None:
        """`halt` must void the turn in flight: half an order is another order."""
        self._hear, self._halt = hear, halt
        self._pages: dict[object, _Page] = {}
        self._talker: _Page | None = None
        self._free_s = -math.inf
        """When another page may talk. Never, while the talker's button is held."""

    def take(self, key: object, pcm: bytes, held: bool, fresh: bool, now_s: float) -> Unheard | None:
        """Passes on a chunk of a page's sound. Returns what its speaker must be told."""
        self.poll(now_s)
        if key not in self._pages:
            taken = {each.source for each in self._pages.values()}
            self._pages[key] = _Page(next(each for each in count(1) if each not in taken), now_s)
        page = self._pages[key]
        page.sounded_s = now_s
        if not held:
            page.unheard = None
            if self._talks(page):
                self._free_s = now_s + HANDOVER_S
            sounding = [each for each in self._pages.values() if now_s - each.sounded_s < GAP_S]
            if page not in (self._talker, *sounding[:MOST_OPEN]):
                return Unheard("crowded")
        elif not fresh:
            self._cut(page, now_s)
        elif page is not self._talker and now_s < self._free_s:
            page.unheard = page.unheard or Unheard("taken")
        elif not page.unheard:
            self._talker, self._free_s = page, math.inf
        self._hear(pcm, self._talks(page), page.source)
        return page.unheard

    def poll(self, now_s: float) -> None:
        """Call it many times a second."""
        if self._talker and self._talks(self._talker) and now_s - self._talker.sounded_s > GAP_S:
            self._cut(self._talker, now_s)

    def left(self, key: object, now_s: float) -> None:
        """A page's socket has closed."""
        if page := self._pages.pop(key, None):
            self._cut(page, now_s)

    def _talks(self, page: _Page) -> bool:
        return page is self._talker and self._free_s == math.inf

    def _cut(self, page: _Page, now_s: float) -> None:
        page.unheard = Unheard("cut")
        if self._talks(page):
            self._halt()
            self._hear(b"", False, page.source)
            self._free_s = now_s + HANDOVER_S
