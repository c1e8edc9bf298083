"""What a check finds, and how that is shown."""

from typing import Literal

from msgspec import Struct
from rich.table import Table
from rich.text import Text

Verdict = Literal["ok", "note", "warning", "broken"]
"""A run would fail on what is `broken`, and would work less well after a `warning`."""

_MARKS = {
    "ok": ("ok", "green"),
    "note": ("-", "dim"),
    "warning": ("warn", "yellow"),
    "broken": ("FAIL", "red"),
}
_NAMES_SHOWN = 8


class Finding(Struct, frozen=True):
    """One line of the report."""

    subject: str
    verdict: Verdict
    text: str
    fix: str = ""


def row(finding: Finding) -> Table:
    """Names stay text, and are never read as markup."""
    table = Table.grid(padding=(0, 1))
    table.add_column(width=5, no_wrap=True)
    table.add_column(width=12, no_wrap=True)
    table.add_column(overflow="fold")
    table.add_row(Text(*_MARKS[finding.verdict]), Text(finding.subject, "bold"), Text(finding.text))
    if finding.fix:
        table.add_row("", "", Text(finding.fix, "cyan"))
    return table


def some(names: list[str]) -> str:
    """The first few, quoted."""
    shown = ", ".join(f"`{name}`" for name in names[:_NAMES_SHOWN])
    return f"{shown} and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else shown
