"""Unfinished errands and what has been learned of people, in SQLite."""

import sqlite3
import weakref
from pathlib import Path

import msgspec

from edge.errors import EdgeError
from edge.serve.errands.directory import Note
from edge.serve.errands.errand import Errand

FORMAT = 1
# With a write-ahead log a commit does not wait for the disk, and a power cut loses only the last ones.
_SETUP = f"""
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS kept (name TEXT PRIMARY KEY, json TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
"""


class Store:
    """With no path it is in memory."""

    def __init__(self, path: Path | None) -> None:
        self._saved: dict[str, str] = {}
        try:
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._database = sqlite3.connect(path or ":memory:", timeout=0.02)
            weakref.finalize(self, self._database.close)
            (version,) = self._database.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise EdgeError(f"{path} is of format {version}, from a newer release. Upgrade edge.")
            if not version:  # It writes, and a run may be writing too.
                self._database.executescript(_SETUP)
            self._database.execute("PRAGMA synchronous = NORMAL")
            self._saved = dict(self._database.execute("SELECT name, json FROM kept"))
            self.errands = msgspec.json.decode(self._saved.get("errands", "[]"), type=list[Errand])
            self.notes = msgspec.json.decode(self._saved.get("notes", "[]"), type=list[Note])
        except (OSError, sqlite3.Error, msgspec.DecodeError) as error:
            raise EdgeError(
                f"Cannot use {path}: {error}. `edge errands WORLD --clear` removes it."
            ) from error

    def save(self, errands: list[Errand], notes: list[Note]) -> str:
        """Writes what has changed. Returns what went wrong, if anything did."""
        now = {"errands": msgspec.json.encode(errands).decode(), "notes": msgspec.json.encode(notes).decode()}
        if now == self._saved:
            return ""
        try:
            with self._database:
                self._database.executemany(
                    "REPLACE INTO kept VALUES (?, ?)", now.items() - self._saved.items()
                )
        except sqlite3.Error as error:
            return str(error)
        self._saved = now
        return ""


def clear(path: Path) -> None:
    """Works on a damaged file too."""
    for suffix in ("", "-wal", "-shm"):
        path.with_name(path.name + suffix).unlink(missing_ok=True)
