"""Exceptions shared by the stages."""

from collections.abc import Callable


class EdgeError(Exception):
    """A fault that the user can mend. Its text says what was wrong, where, and what to do."""


class Abandoned(Exception):
    """Newer speech has made some work useless. It never leaves the runtime."""


Wanted = Callable[[], bool]
"""Slow work asks this as it goes, and raises `Abandoned` at a no."""
