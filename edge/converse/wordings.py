"""Wordings that a person has confirmed or corrected, and asked the robots to remember."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import msgspec

from edge.errors import EdgeError
from edge.interpret.calls import Call


class Wording(msgspec.Struct, frozen=True):
    """One line of the file."""

    format: Literal[1]
    say: str
    calls: tuple[Call, ...]


def read_wordings(path: Path) -> Iterator[Wording]:
    """Oldest first. None if there is no file yet."""
    try:
        lines = path.read_text("utf-8-sig").splitlines() if path.exists() else []
    except (OSError, UnicodeDecodeError) as error:
        raise EdgeError(f"Cannot read {path} as UTF-8 text: {error}") from error
    for number, line in enumerate(lines, 1):
        try:
            yield from [msgspec.json.decode(line.strip(), type=Wording)] if line.strip() else []
        except (msgspec.DecodeError, RecursionError) as error:
            raise EdgeError(f"{path}:{number}: {error}. Mend this line, or delete it.") from error


def add_wording(path: Path, wording: Wording) -> None:
    """The file is replaced whole, so that a full disk or a kill leaves it as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".part")
    draft.write_bytes(msgspec.json.Encoder().encode_lines([*read_wordings(path), wording]))
    draft.replace(path)
