"""Wordings that a person has confirmed or corrected, and asked the robots to remember."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import replace

from edge.converse.values import PINNED, unpin
from edge.errors import EdgeError
from edge.ground.robots import Robots
from edge.interpret.calls import Call
from edge.language.lexicon import WORDS
from edge.language.words import words
from edge.world.schema import World

_ADDRESS_WORDS = 8


class Wording(msgspec.Struct, frozen=True):
    """One line of the file."""

    format: Literal[1]
    say: str
    calls: tuple[Call, ...]


class Kept:
    """Finds a wording again, whoever it is said to and however politely."""

    def __init__(self, world: World, robots: Robots, wordings: Iterable[Wording]) -> None:
        self._world, self._robots = world, robots
        self._calls: dict[str, tuple[Call, ...]] = {}
        for wording in wordings:
            self.learn(wording)

    def learn(self, wording: Wording) -> None:
        """From now on these words mean these calls, unless the world has lost what they need."""
        skills, known = self._world.offered, self._world.entities.keys()
        pinned = (value for call in wording.calls for value in call.args.values() if value.startswith(PINNED))
        same = (
            call.order and call.name in skills and {*call.args} == {*skills[call.name].args}
            for call in wording.calls
        )
        if all(same) and all(known >= {*unpin(value)} for value in pinned):
            self._calls[self._split(wording.say)[1]] = wording.calls

    def recall(self, text: str) -> tuple[Call, ...]:
        """The calls of a kept wording, for the robots that the text opens with."""
        who, rest = self._split(text) if self._calls else ("", "")
        return tuple(replace(call, who=who) for call in self._calls.get(rest, ()) if rest)

    def _split(self, text: str) -> tuple[str, str]:
        """A name further in is part of the wording: "go to Rover"."""
        said = [word for word in words(text) if word not in WORDS["fillers"]]
        opening = range(min(len(said), _ADDRESS_WORDS) + 1)
        size = max(
            n for n in opening if WORDS["and"].issuperset(self._robots.named(said[:n], by_sound=False)[1])
        )
        return " ".join(said[:size]), " ".join(said[size:])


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
