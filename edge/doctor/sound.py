"""Lists the audio devices, listens to the microphone and sounds the loudspeaker."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from io import BytesIO

import numpy as np

from edge.audio import FRAME, RATE_HZ, Samples, from_pcm, to_pcm
from edge.doctor.findings import Finding, Verdict
from edge.ear import devices
from edge.ear.devices import Device, Kind, Stream
from edge.errors import EdgeError

LISTEN_S = 3
_TONE_S, _TONE_HZ = 0.4, 660
_START_S = 2.0
_FAINT_DB = -45
"""Speech below this is too near the level at which the stop detector stops looking."""
_CLIPPED, _CLIPPED_SHARE = 0.99, 0.002
_MIXER = "in `alsamixer` or the system's sound settings"
_WITHOUT = {
    "microphone": "Without one, give orders with --text or --console.",
    "loudspeaker": "Without one, replies are only shown, and sent to controllers.",
}


def check_device(
    kind: Kind, name: str | None, needed: bool, busy: bool, prompt: Callable[[str], object]
) -> Iterator[Finding]:
    """While a run is `busy`, the devices are only listed: it may hold them, and would hear the tone."""
    try:
        found = devices.devices(kind)
        if busy:
            yield Finding(kind, "note", "Not tried while a run is going. One that it holds is not listed.")
            yield from _listed(kind, found)
            return
        device = devices.choose(kind, name, found)
        yield _listen(device, prompt) if kind == "microphone" else _sound(device)
    except EdgeError as error:
        fault, _, fix = str(error).partition(". ")
        verdict: Verdict = "broken" if name is not None or (needed and not busy) else "warning"
        yield Finding(kind, verdict, f"{fault}.", fix if name is not None else f"{fix} {_WITHOUT[kind]}")
        return
    yield from _listed(kind, [each for each in found if each != device])


def judge_level(name: str, samples: Samples) -> Finding:
    """What a few seconds from a microphone say about it."""
    finding = partial(Finding, "microphone")
    if len(samples) < RATE_HZ:
        return finding(
            "broken", f"`{name}` opens, and gives no sound.", "Plug it in again, or choose another."
        )
    if not samples.any():
        fix = f"Unmute it, on the device and {_MIXER}. If it has a noise gate, speak during this check."
        return finding("broken", f'`{name}` gives only zeros, so it would not hear "stop".', fix)
    powers = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME).var(axis=1)
    room_db, loudest_db = (10 * np.log10(np.percentile(powers, [10, 98]) + 1e-10)).round()
    levels = f"the loudest sound was {loudest_db:.0f} dBFS, and the room {room_db:.0f}"
    if np.mean(np.abs(samples) > _CLIPPED) > _CLIPPED_SHARE:
        return finding("warning", f"`{name}` clips: {levels}.", f"Lower its gain {_MIXER}.")
    if loudest_db < _FAINT_DB:
        fix = f"If you spoke, come closer, or raise its gain {_MIXER}."
        return finding("warning", f"`{name}` is faint: {levels}.", fix)
    return finding("ok", f"`{name}`: {levels}.")


def _listed(kind: Kind, found: list[Device]) -> Iterator[Finding]:
    if found:
        names = "".join(f"\n  {each.name}{' (the default)' * each.default}" for each in found)
        yield Finding("", "note", f"To use another, give --{kind} a part of its name:{names}")


def _listen(device: Device, prompt: Callable[[str], object]) -> Finding:
    heard = bytearray()
    stream = devices.record(device, heard.extend)
    prompt(f"Listening for {LISTEN_S} seconds. Say something, from where you would give orders.")
    _run(stream, lambda: len(heard) >= 2 * LISTEN_S * RATE_HZ, LISTEN_S)
    return judge_level(device.name, from_pcm(bytes(heard)))


def _sound(device: Device) -> Finding:
    times_s = np.arange(round(_TONE_S * RATE_HZ)) / RATE_HZ
    tone = (np.sin(2 * np.pi * _TONE_HZ * times_s) * np.hanning(len(times_s)) / 4).astype(np.float32)
    pcm = to_pcm(np.pad(tone, (0, len(tone) // 2)))  # The silence lets it leave the device's buffer.
    left = BytesIO(pcm)
    stream = devices.play(device, lambda count: left.read(2 * count).ljust(2 * count, b"\0"))
    if not _run(stream, lambda: left.tell() == len(pcm), _TONE_S):
        fix = "Plug it in again, or choose another."
        return Finding("loudspeaker", "broken", f"`{device.name}` opens, and takes no sound.", fix)
    fix = f"If you heard none, raise its volume {_MIXER}."
    return Finding("loudspeaker", "ok", f"`{device.name}` played a tone.", fix)


def _run(stream: Stream, done: Callable[[], bool], expected_s: float) -> bool:
    deadline_s = time.monotonic() + expected_s + _START_S
    with closing(stream):
        stream.start()
        while not done() and time.monotonic() < deadline_s:
            time.sleep(0.02)
    return done()
