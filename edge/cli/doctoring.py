"""To be written."""


def doctor() -> None:
    raise NotImplementedError
