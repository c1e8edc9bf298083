"""This machine's microphones and loudspeakers, as PortAudio last found them."""

import re
from collections.abc import Callable
from typing import Any, Literal

import soxr
from msgspec import Struct

from edge.audio import RATE_HZ, from_pcm, to_pcm
from edge.errors import EdgeError

Kind = Literal["microphone", "loudspeaker"]

_CHANNELS = {"microphone": "max_input_channels", "loudspeaker": "max_output_channels"}
_CARD_NUMBER = re.compile(r" \(hw:\d+,")
_BLOCK_S = 0.016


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


def record(device: Device, heard: Callable[[bytes], object]) -> Any:
    """A running stream, whose own thread passes on 16 kHz mono s16le."""
    resampler = soxr.ResampleStream(device.rate_hz, RATE_HZ, 1, quality="LQ")  # Its delay is the shortest.

    def callback(data: bytes, *_: object) -> None:
        heard(to_pcm(resampler.resample_chunk(from_pcm(data))))

    return _start(_portaudio().RawInputStream, device, callback)


def play(device: Device, take: Callable[[int], bytes]) -> Any:
    """A running stream, whose own thread asks `take` for so many samples of 16 kHz mono s16le."""
    resampler = soxr.ResampleStream(RATE_HZ, device.rate_hz, 1, dtype="float32", quality="LQ")
    pending = bytearray()

    def callback(out: memoryview, *_: object) -> None:
        while len(pending) < len(out):
            pending.extend(to_pcm(resampler.resample_chunk(from_pcm(take(round(_BLOCK_S * RATE_HZ))))))
        out[:] = pending[: len(out)]
        del pending[: len(out)]

    return _start(_portaudio().RawOutputStream, device, callback, latency="high")


def _start(kind: Any, device: Device, callback: Callable[..., None], latency: str = "low") -> Any:
    """At the device's own rate, since bare hardware takes no other."""
    block = round(_BLOCK_S * device.rate_hz)
    try:
        stream = kind(device.rate_hz, block, device.index, 1, "int16", latency, callback=callback)
        stream.start()
    except _portaudio().PortAudioError as error:
        raise EdgeError(
            f"Cannot open the {device.kind} `{device.name}`: {error.args[0]}. "
            f"End any program that holds it, or choose another with --{device.kind}."
        ) from error
    return stream


def _portaudio() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise EdgeError("Sound needs PortAudio. Install libportaudio2.") from error
    return sounddevice
