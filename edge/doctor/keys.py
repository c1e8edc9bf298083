"""Checks the folder that `edge keys` made."""

import shlex
import stat
from collections.abc import Iterator
from pathlib import Path

from edge.doctor.findings import Finding, some
from edge.errors import EdgeError
from edge.wire.keys import GUARD_FILE, GuardKeys, RobotKey, public, read_keys


def check_keys(folder: Path, robots: list[str]) -> Iterator[Finding]:
    """A robot's own file need not be there, since it belongs on the robot."""
    remake = f"`edge keys WORLD {shlex.quote(str(folder))}`"
    try:
        guard = read_keys(folder / GUARD_FILE, GuardKeys)
    except EdgeError as error:
        yield Finding("keys", "broken", str(error), f"Check the path, or make new keys with {remake}.")
        return
    files = sorted(folder.glob("*.key"))
    found = []
    if missing := [robot for robot in robots if robot not in guard.allowed]:
        found.append(Finding("keys", "broken", f"The guard has none for {some(missing)}.", f"Run {remake}."))
    if stale := [path.name for path in files if not _fits(path, guard)]:
        fix = f"Delete each, run {remake}, and copy the new one to its robot."
        found.append(Finding("keys", "broken", f"The guard would refuse {some(stale)}.", fix))
    if robots and (gone := [robot for robot in guard.allowed if robot not in robots]):
        text = f"The guard also admits {some(gone)}, which this world does not have."
        found.append(Finding("keys", "warning", text, f"Remove each from `allowed` in {GUARD_FILE}."))
    if shared := [path.name for path in (folder / GUARD_FILE, *files) if _others_can_read(path)]:
        fix = f"Run `chmod 700 {shlex.quote(str(folder))}`."
        found.append(Finding("keys", "warning", f"Other users can read {some(shared)}.", fix))
    yield from found or [Finding("keys", "ok", f"The guard admits {some(list(guard.allowed)) or 'nobody'}.")]


def _fits(path: Path, guard: GuardKeys) -> bool:
    try:
        key = read_keys(path, RobotKey)
    except EdgeError:
        return False
    return key.guard == public(guard.secret) and guard.allowed.get(key.robot) == public(key.secret)


def _others_can_read(path: Path) -> bool:
    enterable = path.parent.stat().st_mode & (stat.S_IXGRP | stat.S_IXOTH)
    return bool(enterable and path.exists() and path.stat().st_mode & (stat.S_IRGRP | stat.S_IROTH))
