"""Exceptions shared by the stages."""


class EdgeError(Exception):
    """A fault that the user can mend. Its text says what was wrong, where, and what to do."""


class Abandoned(Exception):
    """Newer speech has made some work useless. It never leaves the runtime."""
