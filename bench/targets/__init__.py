"""The targets that `bench.speed` does not show, each printed beside its figure."""

from typing import NamedTuple


class Finding(NamedTuple):
    """A figure. One with no `target` is there to explain another."""

    what: str
    figure: str
    target: str = ""
    met: bool = False

    def __str__(self) -> str:
        judged = f"  (target: {self.target}; {'met' if self.met else 'MISSED'})" if self.target else ""
        return f"{self.what}: {self.figure}{judged}"
