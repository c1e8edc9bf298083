"""To be written."""


def init() -> None:
    raise NotImplementedError


def schema() -> None:
    raise NotImplementedError
