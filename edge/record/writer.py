"""Writes a run's events to a file, on a thread of its own."""

import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec
from mcap.writer import Writer
from msgspec.structs import replace

from edge.errors import EdgeError
from edge.record import foxglove, layout
from edge.record.sealed import SealedFile
from edge.wire import events
from edge.world.facts import Facts
from edge.world.schema import Position, World

BACKLOG = 50_000
"""Events that may wait for the disk. A kilobyte of sound counts as one."""
_EVERY_S = 0.25
"""Between writes, and so the most that a killed run loses."""
_CLOSING_S = 10.0
"""A disk that hangs does not keep the run from ending."""


class Recorder:
    """A context manager that makes a new file. `warn` is told of each kind of trouble once."""

    def __init__(
        self,
        path: Path,
        world: World,
        world_name: str,
        warn: Callable[[str], object] = partial(print, "edge:", file=sys.stderr),  # noqa: B008
        speed: float = 1.0,
    ) -> None:
        self._path, self._world, self._world_name, self._warn = path, world, world_name, warn
        self._speed = speed
        self._backlog: deque[events.AnyEvent] = deque()
        self._added = self._taken = self._lost = 0  # Each is written by one thread only.
        self._ready = False
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="record", daemon=True)

    def __enter__(self) -> "Recorder":
        try:
            self._file = SealedFile(self._path)
        except FileExistsError as error:
            raise EdgeError(f"{self._path} already exists. Record to a new file, or remove it.") from error
        except OSError as error:
            raise EdgeError(f"Cannot record to {self._path}: {error.strerror}. Check the path.") from error
        self._channels = _Channels(Writer(self._file.stream), self._world, self._world_name, self._speed)
        try:
            self._file.commit()
        except OSError as error:
            self._file.close()
            self._path.unlink()
            raise EdgeError(f"Cannot record to {self._path}: {error.strerror}. Use another disk.") from error
        self._thread.start()
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self._closing.set()
        self._thread.join(_CLOSING_S)
        if self._thread.is_alive():
            self._warn(f"The disk of {self._path} does not answer, so the recording lacks its end.")
        elif failure and not self._ready:  # Or the same command could not be tried again.
            self._path.unlink(missing_ok=True)

    def add(self, event: events.AnyEvent) -> None:
        """Never waits and never raises. With the backlog full, the event is only counted."""
        self._ready |= isinstance(event, events.Ready)
        if self._added - self._taken >= BACKLOG:
            self._lost += 1
        elif not self._closing.is_set():
            self._added += _weight(event)
            self._backlog.append(event)

    def _run(self) -> None:
        noted, closing = 0, False
        try:
            while not closing:
                closing = self._closing.wait(_EVERY_S)
                for _ in range(len(self._backlog)):
                    self._channels.event(event := self._backlog.popleft())
                    self._taken += _weight(event)
                if (lost := self._lost) > noted:
                    if not noted:
                        self._warn(f"The disk is too slow, so {self._path} will have gaps.")
                    self._channels.lost(lost - noted)
                    noted = lost
                self._channels.flush()
                self._file.commit()
            self._channels.writer.finish()  # type: ignore[no-untyped-call]
            self._file.commit(finished=True)
        except OSError as error:
            self._closing.set()
            self._warn(f"Cannot write to {self._path}: {error.strerror}. The recording ends here.")
        finally:
            self._file.close()


class _Channels:
    """Puts each event on its topic, and derives from it what Foxglove's panels show."""

    def __init__(self, writer: Writer, world: World, world_name: str, speed: float) -> None:
        self.writer, self._world, self._facts = writer, world, Facts.at_start(world)
        self._offset_ns = time.time_ns() - time.monotonic_ns()  # Fixed, so a clock that is set moves nothing.
        self._ids: dict[str, int] = {}
        self._drawn: dict[str, dict[str, Position]] = {}
        self._changed_s: float | None = time.monotonic()
        writer.start()
        writer.add_metadata(
            layout.METADATA,
            {
                "format": layout.FORMAT,
                "world_name": str(Path(world_name).resolve()) if Path(world_name).exists() else world_name,
                "world": msgspec.json.encode(world).decode(),
                "speed": str(speed),
                "clock_offset_ns": str(self._offset_ns),
            },
        )

    def event(self, event: events.AnyEvent) -> None:
        if isinstance(event, events.Ready):
            event = replace(event, console=None)  # The address holds the token.
        elif isinstance(event, events.Changed):
            self._facts.update(event.facts)
            self._changed_s = event.at_s
        elif isinstance(event, events.Sound):
            self._write(layout.AUDIO, foxglove.audio(event, self._time(event.begun_s)), event.at_s)
        if topic := layout.EVENTS.get(type(event)):
            self._write(topic, event, event.at_s)
        if line := foxglove.log(event, self._time(event.at_s)):
            self._write(layout.LOG, line, event.at_s)

    def lost(self, count: int) -> None:
        self._write(layout.LOST, layout.Lost(count), time.monotonic())

    def flush(self) -> None:
        if self._changed_s is not None:
            moving, standing = foxglove.placed(self._world, self._facts)
            for topic, positions_m in ((layout.MOVING, moving), (layout.STANDING, standing)):
                if positions_m != self._drawn.get(topic):
                    zones = self._world.keep_out if topic == layout.STANDING else ()
                    scene = foxglove.scene(self._world, positions_m, zones, self._time(self._changed_s))
                    self._write(topic, scene, self._changed_s)
                    self._drawn[topic] = positions_m
            self._changed_s = None
        self.writer.flush()  # type: ignore[no-untyped-call]

    def _write(self, topic: str, message: msgspec.Struct, at_s: float) -> None:
        if topic not in self._ids:
            kind = type(message)
            name = f"{'foxglove' if kind.__module__ == foxglove.__name__ else 'edge'}.{kind.__name__}"
            schema = self.writer.register_schema(name, "jsonschema", layout.schema_of(kind))
            self._ids[topic] = self.writer.register_channel(topic, "json", schema)
        wall_ns = self._wall_ns(at_s)
        self.writer.add_message(self._ids[topic], wall_ns, msgspec.json.encode(message), wall_ns)

    def _wall_ns(self, at_s: float) -> int:
        return max(self._offset_ns + round(at_s * 1e9), 0)

    def _time(self, at_s: float) -> foxglove.Time:
        return foxglove.time_at(self._wall_ns(at_s))


def _weight(event: events.AnyEvent) -> int:
    return 1 + len(event.pcm) // 1000 if isinstance(event, events.Sound) else 1
