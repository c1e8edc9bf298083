"""This machine's microphones and loudspeakers, as PortAudio last found them."""

import contextlib
import re
import threading
from collections.abc import Callable
from typing import Any, Literal

import soxr
from msgspec import Struct

from edge.audio import RATE_HZ, from_pcm, to_pcm
from edge.errors import EdgeError

Kind = Literal["microphone", "loudspeaker"]

_CHANNELS = {"microphone": "max_input_channels", "loudspeaker": "max_output_channels"}
_CARD_NUMBER = re.compile(r" \(hw:\d+,")
_BLOCK_S = {"microphone": 0.016, "loudspeaker": 0.032}
_LATENCY_S = {"microphone": 0.1, "loudspeaker": 0.064}
"""The size of the buffer. A microphone's is read as each block comes, so its size adds no delay."""


class Device(Struct, frozen=True):
    """One end of a sound card."""

    kind: Kind
    name: str
    index: int
    rate_hz: int
    default: bool

    @property
    def identity(self) -> str:
        """Its name without the card's number, which may change when it is plugged in again."""
        return _CARD_NUMBER.sub(" (", self.name)


def devices(kind: Kind) -> list[Device]:
    """One that another program holds for itself is not among them."""
    library = _portaudio()
    default = library.default.device[kind == "loudspeaker"]
    return [
        Device(kind, each["name"], each["index"], round(each["default_samplerate"]), each["index"] == default)
        for each in library.query_devices()
        if each[_CHANNELS[kind]]
    ]


def choose(kind: Kind, name: str | None, found: list[Device]) -> Device:
    """The one whose name is or holds `name`, in any case. With no name, the system's default."""
    if not found:
        raise EdgeError(f"No {kind} was found. Plug one in, and check that you are in the `audio` group.")
    if name is None:
        fitting = [each for each in found if each.default]
    else:
        fitting = [each for each in found if name.casefold() in each.name.casefold()]
        fitting = [each for each in fitting if len(each.name) == len(name)] or fitting
    if len(fitting) == 1:
        return fitting[0]
    which = "is the default" if name is None else f"has `{name}` in its name"
    choices = ", ".join(f"`{each.name}`" for each in fitting or found)
    raise EdgeError(
        f"{'More than one' if fitting else 'No'} {kind} {which}. Give --{kind} one of: {choices}."
    )


def rescan() -> None:
    """PortAudio looks for devices only as it starts. Close every stream first."""
    library = _portaudio()
    library._terminate()
    library._initialize()


class Stream:
    """An open device, at its own rate, since bare hardware takes no other.

    It has a thread of its own: with a callback, PortAudio hangs on a device that goes as it starts.
    """

    def __init__(self, device: Device, turn: Callable[[Any], object]) -> None:
        """`turn` reads or writes one block, and is called until the device fails or is closed."""
        library, kind = _portaudio(), device.kind
        opener = library.RawInputStream if kind == "microphone" else library.RawOutputStream
        block = round(_BLOCK_S[kind] * device.rate_hz)
        try:
            self._raw = opener(device.rate_hz, block, device.index, 1, "int16", _LATENCY_S[kind])
        except library.PortAudioError as error:
            raise EdgeError(
                f"Cannot open the {kind} `{device.name}`: {error.args[0]}. "
                f"End any program that holds it, or choose another with --{kind}."
            ) from error
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(turn,), daemon=True)

    def start(self) -> None:
        """From here on, it needs Python's attention every few milliseconds."""
        self._thread.start()

    def close(self) -> None:
        """Waits for the block under way."""
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join()
        self._raw.close()

    def _run(self, turn: Callable[[Any], object]) -> None:
        with contextlib.suppress(_portaudio().PortAudioError):  # Its owner notices that no sound passes.
            self._raw.start()
            while not self._closing.is_set():
                turn(self._raw)


def record(device: Device, heard: Callable[[bytes], object]) -> Stream:
    """A stream that passes on 16 kHz mono s16le."""
    resampler = soxr.ResampleStream(device.rate_hz, RATE_HZ, 1, quality="LQ")  # Its delay is the shortest.
    return Stream(
        device, lambda raw: heard(to_pcm(resampler.resample_chunk(from_pcm(raw.read(raw.blocksize)[0]))))
    )


def play(device: Device, take: Callable[[int], bytes]) -> Stream:
    """A stream that asks `take` for so many samples of 16 kHz mono s16le."""
    resampler = soxr.ResampleStream(RATE_HZ, device.rate_hz, 1, quality="LQ")
    block = round(_BLOCK_S[device.kind] * RATE_HZ)
    return Stream(device, lambda raw: raw.write(to_pcm(resampler.resample_chunk(from_pcm(take(block))))))


def _portaudio() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise EdgeError("Sound needs PortAudio. Install libportaudio2.") from error
    return sounddevice
