"""Sound as it arrives. Each source yields s16le, and None whenever it has caught up with the present."""

import contextlib
import os
import queue
import select
import time
from collections.abc import Iterator
from types import ModuleType

from edge.audio import FRAME, FRAME_S, RATE_HZ, Samples, from_pcm, to_pcm
from edge.errors import EdgeError

Source = Iterator[bytes | None]

_STALL_S = 0.1
_NO_MICROPHONE = "Plug one in, or use --text or --audio FILE."


def from_file(samples: Samples) -> Source:
    """At the pace of speech, as a microphone would give it."""
    start_s = time.monotonic()
    for count, first in enumerate(range(0, len(samples), FRAME), 1):
        if start_s + count * FRAME_S > time.monotonic():
            yield None
            time.sleep(max(start_s + count * FRAME_S - time.monotonic(), 0))
        yield to_pcm(samples[first : first + FRAME])


def from_pipe(fd: int) -> Source:
    """As fast as it comes: pacing a backlog would delay every stop after it."""
    while True:
        if not select.select([fd], [], [], 0)[0]:
            yield None
            select.select([fd], [], [], _STALL_S)
        elif chunk := os.read(fd, 2 * FRAME):
            yield chunk
        else:
            return


def from_microphone() -> Source:
    """The default input. It is opened now, so that a missing one is known before the run starts."""
    import soxr

    try:
        sounddevice = sound_library()
        rate_hz = sounddevice.query_devices(kind="input")["default_samplerate"]
        chunks: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        stream = sounddevice.RawInputStream(
            rate_hz,
            channels=1,
            dtype="int16",
            latency="low",
            callback=lambda data, *_: chunks.put(bytes(data)),
        )
    except OSError as error:
        raise EdgeError(
            "A microphone needs PortAudio. Install libportaudio2, or use --text or --audio FILE."
        ) from error
    except sounddevice.PortAudioError as error:
        raise EdgeError(f"No microphone was found ({error}). {_NO_MICROPHONE}") from error
    resampler = soxr.ResampleStream(rate_hz, RATE_HZ, 1, quality="LQ")  # Its delay is the shortest.

    def read() -> Source:
        with stream:
            while True:
                if chunks.empty():
                    yield None
                with contextlib.suppress(queue.Empty):
                    yield to_pcm(resampler.resample_chunk(from_pcm(chunks.get(timeout=_STALL_S))))

    return read()


def sound_library() -> ModuleType:
    """sounddevice, whose import raises `OSError` without PortAudio."""
    import sounddevice

    return sounddevice  # type: ignore[no-any-return]


def blocks(pending: bytearray, size: int) -> Iterator[bytes]:
    """Takes whole blocks of `size` bytes off the front of a buffer."""
    while len(pending) >= size:
        block = bytes(pending[:size])
        del pending[:size]
        yield block
