"""Reads a recording back, as far as it is whole."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timezone
from pathlib import Path
from typing import Annotated, BinaryIO

import msgspec
import zstandard
from mcap.exceptions import InvalidMagic, McapError
from mcap.records import Channel, Chunk, Footer, McapRecord, Message, Metadata
from mcap.stream_reader import StreamReader, breakup_chunk

from edge.errors import EdgeError
from edge.record import foxglove, layout
from edge.wire import events
from edge.wire.events import AnyEvent
from edge.world.check import check
from edge.world.faults import WorldFault
from edge.world.schema import World

MAX_RECORD_BYTES = 64_000_000
"""Several times the largest world, and far more than a chunk."""
_DAMAGE = (
    McapError,
    msgspec.DecodeError,
    ValueError,
    KeyError,
    OverflowError,
    MemoryError,
    struct.error,
    zstandard.ZstdError,
)


@dataclass
class Recording:
    """One run."""

    path: Path
    world: World
    world_name: str
    """A shipped world's name, or where the world was."""
    clock_offset_s: float
    speed: float
    """Of simulated motion, and of the world's timers."""
    events: list[AnyEvent] = field(default_factory=list)
    """In the order in which they came."""
    notes: list[str] = field(default_factory=list)
    """What it lacks."""

    def when(self, at_s: float) -> datetime:
        """The time of day at a moment of the run, in UTC."""
        return datetime.fromtimestamp(self.clock_offset_s + at_s, timezone.utc)


def read_recording(path: Path, sound: bool = False) -> Recording:
    """Sound is left out unless it is asked for."""
    try:
        with path.open("rb") as file:
            records = _records(file)
            recording = _opened(path, records)
            _fill(recording, records, sound)
    except OSError as error:
        raise EdgeError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    return recording


def _records(file: BinaryIO) -> Iterator[McapRecord]:
    for record in StreamReader(file, emit_chunks=True, record_size_limit=MAX_RECORD_BYTES).records:
        if not isinstance(record, Chunk):
            yield record
            continue
        packed = zstandard.frame_content_size(record.data) if record.compression == "zstd" else 0
        if record.compression == "lz4" or max(record.uncompressed_size, packed) > MAX_RECORD_BYTES:
            raise ValueError("a chunk may unpack to more than the limit")
        yield from breakup_chunk(record, validate_crc=True)


def _opened(path: Path, records: Iterator[McapRecord]) -> Recording:
    advice = "Give a file that `edge run --record` made."
    try:
        next(records)
        first = next(records)
        if not (isinstance(first, Metadata) and first.name == layout.METADATA):
            raise EdgeError(f"{path} is an MCAP file from another program. {advice}")
        if (found := first.metadata["format"]) != layout.FORMAT:
            raise EdgeError(
                f"{path} has format {found[:20]!r}, and this edge reads format {layout.FORMAT}. "
                "Use the version of edge that made it."
            )
        check(world := msgspec.json.decode(first.metadata["world"], type=World))
        offset_s = int(first.metadata["clock_offset_ns"]) / 1e9
        speed = msgspec.json.decode(first.metadata["speed"], type=Annotated[float, msgspec.Meta(gt=0)])
        return Recording(path, world, first.metadata["world_name"], offset_s, speed)
    except InvalidMagic as error:
        raise EdgeError(f"{path} is not an MCAP file. {advice}") from error
    except (*_DAMAGE, WorldFault) as error:
        raise EdgeError(f"{path} is empty, or damaged at its start. {advice}") from error


def _fill(recording: Recording, records: Iterator[McapRecord], sound: bool) -> None:
    decoders = {topic: msgspec.json.Decoder(kind) for kind, topic in layout.EVENTS.items()}
    topics: dict[int, str] = {}
    lost = 0
    try:
        for record in records:
            if isinstance(record, Channel):
                topics[record.id] = record.topic
            elif isinstance(record, Footer) and not record.summary_start:
                recording.notes.append("It was cut short, and may lack the end of its run.")
            elif not isinstance(record, Message):
                continue
            elif (topic := topics[record.channel_id]) in decoders:
                recording.events.append(decoders[topic].decode(record.data))
            elif topic == layout.AUDIO and sound:
                audio = msgspec.json.decode(record.data, type=foxglove.RawAudio)
                recording.events.append(events.Sound(audio.begun_s, audio.data, at_s=audio.at_s))
            elif topic == layout.LOST:
                lost += msgspec.json.decode(record.data, type=layout.Lost).count
    except _DAMAGE:
        recording.notes.append(f"It is damaged, and was read only up to event {len(recording.events):,}.")
    if lost:
        recording.notes.append(f"It lacks {lost:,} events, which came faster than the disk took them.")
