"""To be written."""


def conform() -> None:
    raise NotImplementedError
