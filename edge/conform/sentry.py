"""Keeps `edge stop` and the world's buttons working during a check."""

import time
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from edge.guard.guard import Guard, Outputs
from edge.guard.sources import Sources
from edge.wire.local import Standing
from edge.world.schema import World


class Sentry(Guard):
    """A guard that no robot reaches. It only notes the first stop, which ends the check."""

    def __init__(self, world: World, folder: Path) -> None:
        super().__init__(world, Outputs(lambda *_: None, lambda _: None, lambda _: None), time.monotonic)
        self.cause = ""
        self.unconfirmed: Callable[[], list[str]] = list
        self.sources = Sources(folder, world, self, simulated=False)

    @property
    def standing(self) -> Standing:
        """As the robot under test stands."""
        return replace(super().standing, latched=bool(self.cause), unconfirmed=self.unconfirmed())

    def stop(self, cause: str, latch: bool, asked: bool = True) -> None:
        """Also safe in a signal handler."""
        self.cause = self.cause or cause

    def require_buttons(self) -> None:
        """One that has never been heard from could stop nothing."""
        for name, watchdog in self._sources.items():
            if not watchdog.alive:
                self.stop(f"the button `{name}` is silent", latch=True)
