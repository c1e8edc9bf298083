"""An MCAP file that is whole after every write, so that any reader opens it however its writer ends."""

import contextlib
import io
import os
from pathlib import Path

from mcap.data_stream import RecordBuilder
from mcap.records import DataEnd, Footer
from mcap.writer import MCAP0_MAGIC

_OWNER_ONLY = 0o600
"""A recording holds what people said, and perhaps their voices."""


def _seal() -> bytes:
    """The end of a file that has no index."""
    records = RecordBuilder()
    DataEnd(data_section_crc=0).write(records)
    Footer(summary_start=0, summary_offset_start=0, summary_crc=0).write(records)
    return bytes(records.end()) + MCAP0_MAGIC  # type: ignore[no-untyped-call]


class SealedFile:
    """Gathers what is written to `stream`. Each commit goes over the last one's seal, and adds its own."""

    def __init__(self, path: Path) -> None:
        self._fd = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, _OWNER_ONLY)
        self.stream = _Pending()

    def commit(self, finished: bool = False) -> None:
        """`finished` data has its own end. After an OSError the file is as the last commit left it."""
        if not (data := self.stream.getvalue()):
            return
        try:
            self._write(data if finished else data + _seal())
        except OSError:
            with contextlib.suppress(OSError):  # The seal fits where it was, even on a full disk.
                os.ftruncate(self._fd, self.stream.committed + len(_seal()))
                self._write(_seal())
            raise
        self.stream.committed += len(data)
        self.stream.seek(0)
        self.stream.truncate()

    def close(self) -> None:
        """What has not been committed is dropped."""
        os.close(self._fd)

    def _write(self, data: bytes) -> None:
        written = 0
        while written < len(data):
            written += os.pwrite(self._fd, data[written:], self.stream.committed + written)


class _Pending(io.BytesIO):
    committed = 0

    def tell(self) -> int:
        """The index holds places in the whole file."""
        return self.committed + super().tell()
