"""The skills and wordings that sentences are generated from."""

from pathlib import Path

import msgspec

from edge import SHIPPED
from edge.world.schema import Arg, Section

FOLDER = SHIPPED / "models" / "interpreter"


class Values(Section, frozen=True):
    """What may fill an argument. One of `things`, `range`, `choices` and `texts` is given."""

    things: tuple[str, ...] = ()
    range: tuple[float, float] | None = None
    units: tuple[str, ...] = ()
    choices: dict[str, tuple[str, ...]] = {}
    texts: tuple[str, ...] = ()

    def arg(self) -> Arg:
        """The same, as a world would declare it."""
        if self.range:
            return Arg("number", unit=self.units[0] if self.units else "")
        if self.choices:
            return Arg("choice", choices=tuple(self.choices))
        return Arg("text" if self.texts else "thing")


class Entry(Section, frozen=True):
    """A skill and the ways to ask for it. An argument's name ends in `?` if it is optional."""

    say: tuple[str, ...]
    about: str = ""
    args: dict[str, str] = {}
    weight: float = 1.0


class Domain(Section, frozen=True):
    """The skills of one sort of robot."""

    values: dict[str, Values]
    skills: dict[str, Entry]
    remarks: tuple[str, ...] = ()
    """Talk of the trade that asks for nothing."""
    lacks: tuple[str, ...] = ()
    """Orders of the trade that none of these skills can carry out."""


def read_domain(path: Path) -> Domain:
    """One file of the catalogue."""
    return msgspec.yaml.decode(path.read_bytes(), type=Domain)


def read_rules() -> dict[str, list[str]]:
    """The named lists that templates refer to. A string holds several, parted by commas."""
    lists = msgspec.yaml.decode((FOLDER / "rules.yaml").read_bytes(), type=dict[str, str])
    return {name: [each.strip() for each in text.split(",")] for name, text in lists.items()}
