"""To be written."""


def quest() -> None:
    raise NotImplementedError
