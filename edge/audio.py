"""Sound as the runtime handles it: 16 kHz mono, floats in memory and 16-bit on the wire."""

from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from edge.errors import EdgeError

Samples = NDArray[np.float32]

RATE_HZ = 16_000
FRAME = 512
"""Samples in a frame: what Silero VAD reads at a time."""
FRAME_S = FRAME / RATE_HZ


def read_audio(path: Path) -> Samples:
    """A WAV, FLAC, OGG or MP3 file of any rate and channel count."""
    try:
        with path.open("rb") as file:
            samples, rate_hz = soundfile.read(file, dtype="float32", always_2d=True)
    except OSError as error:
        raise EdgeError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except soundfile.LibsndfileError as error:
        raise EdgeError(
            f"Cannot read {path} as audio: {error.error_string} Give a WAV, FLAC, OGG or MP3 file."
        ) from error
    return resample(samples.mean(axis=1), rate_hz)


def resample(samples: Samples, rate_hz: int) -> Samples:
    """The same sound at `RATE_HZ`."""
    return np.asarray(soxr.resample(samples, rate_hz, RATE_HZ), np.float32)


def to_pcm(samples: Samples) -> bytes:
    """Signed 16-bit little-endian."""
    return (samples * 32768).clip(-32768, 32767).astype("<i2").tobytes()


def from_pcm(pcm: bytes) -> Samples:
    """The inverse of `to_pcm`."""
    return np.frombuffer(pcm, "<i2").astype(np.float32) / np.float32(32768)


def silence(seconds: float) -> Samples:
    """Zeros."""
    return np.zeros(round(seconds * RATE_HZ), np.float32)
