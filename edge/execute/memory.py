"""Finished tasks and the person's choices in them, in SQLite."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import msgspec

from edge.errors import EdgeError
from edge.world.schema import Step

FORMAT = 1
_KEPT, _RECALLED = 1000, 3
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS tasks (
    id INTEGER PRIMARY KEY, finished TEXT DEFAULT CURRENT_TIMESTAMP, task TEXT, chosen INTEGER, steps TEXT
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class Remembered(NamedTuple):
    """One finished task."""

    finished: str
    task: str
    chosen: bool
    steps: list[Step]


class Memory:
    """Each call opens the file anew, so any thread may make it, and the file may be cleared meanwhile."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def add(self, task: str, chosen: bool, steps: Sequence[Step]) -> None:
        """Only the newest are kept, of the chosen ones and of the others."""
        with self._opened() as database:
            row = task, chosen, msgspec.json.encode(steps).decode()
            database.execute("INSERT INTO tasks (task, chosen, steps) VALUES (?, ?, ?)", row)
            old = "SELECT id FROM tasks WHERE chosen = ? ORDER BY id DESC LIMIT -1 OFFSET ?"
            database.execute(f"DELETE FROM tasks WHERE id IN ({old})", (chosen, _KEPT))

    def choices(self, task: str) -> list[list[Step]]:
        """The ways that the person chose to do a task, newest first."""
        found = self._select("WHERE task = ? AND chosen ORDER BY id DESC LIMIT ?", task, _RECALLED)
        return [each.steps for each in found]

    def all(self) -> list[Remembered]:
        """Oldest first."""
        return self._select("ORDER BY id")

    def clear(self) -> None:
        """Works on a damaged file too."""
        for path in (self._path, self._path.with_name(f"{self._path.name}-journal")):
            path.unlink(missing_ok=True)

    def _select(self, rest: str, *values: object) -> list[Remembered]:
        if not self._path.exists():
            return []
        with self._opened() as database:
            rows = database.execute(f"SELECT finished, task, chosen, steps FROM tasks {rest}", values)
            return [
                Remembered(at, task, bool(chosen), msgspec.json.decode(steps, type=list[Step]))
                for at, task, chosen, steps in rows
            ]

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path)) as database, database:
                (version,) = database.execute("PRAGMA user_version").fetchone()
                if version > FORMAT:
                    raise EdgeError(
                        f"{self._path} is of format {version}, from a newer release. Upgrade edge."
                    )
                if not version:
                    database.executescript(_SCHEMA)
                yield database
        except (OSError, sqlite3.Error, msgspec.DecodeError, TypeError) as error:
            raise EdgeError(
                f"Cannot use {self._path}: {error}. `edge plans WORLD --clear` removes it."
            ) from error
