"""To be written."""


def replay() -> None:
    raise NotImplementedError


def report() -> None:
    raise NotImplementedError
