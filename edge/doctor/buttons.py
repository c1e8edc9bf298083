"""Reads each of a world's stop buttons once."""

import errno
import os
import time
from collections.abc import Iterator, Mapping
from contextlib import closing

from edge.doctor.findings import Finding, Verdict
from edge.guard.devices import open_device
from edge.wire.local import Standing
from edge.world.schema import Evdev, Gpio, Serial

_BOOT_S = 3.0
"""Opening its port restarts many a microcontroller."""
_GROUPS = {Gpio: "gpio", Evdev: "input", Serial: "dialout"}


def check_buttons(
    wirings: Mapping[str, Gpio | Evdev | Serial], simulated: bool, guards: list[Standing | None]
) -> Iterator[Finding]:
    """A running guard is asked instead, since a second reader would take its bytes or its line."""
    if not wirings:
        text = "This world has none, and a spoken stop can be missed."
        yield Finding("buttons", "note" if simulated else "warning", text, "See docs/safety.md#buttons.")
    for name, wiring in wirings.items():
        if not guards:
            yield _read(name, wiring, "warning" if simulated else "broken")
        elif any(standing and name in standing.held for standing in guards):
            yield _pressed(name)
        else:
            yield Finding(
                "button", "note", f"`{name}` is left to the running guard, which has no press of it."
            )


def _read(name: str, wiring: Gpio | Evdev | Serial, if_absent: Verdict) -> Finding:
    try:
        with closing(open_device(wiring)) as device:
            deadline_s = time.monotonic() + _BOOT_S
            while not (states := device.read()) and time.monotonic() < deadline_s:
                time.sleep(0.02)
    except OSError as error:
        fix = {
            errno.ENOENT: "Plug it in, or correct its `device` in the world file.",
            errno.EACCES: f"Run `sudo usermod -aG {_GROUPS[type(wiring)]} $USER`, and log in again.",
        }.get(error.errno or 0, "Check it against the world file, and that no other program holds it.")
        reason = os.strerror(error.errno) if error.errno in (errno.ENOENT, errno.EACCES) else error
        return Finding("button", if_absent, f"`{name}` at {wiring.device} cannot be read: {reason}.", fix)
    if not states:
        fix = "It must send `1` every 50 ms, at the world file's `baud`."
        return Finding("button", "broken", f"`{name}` at {wiring.device} sends nothing.", fix)
    if states[-1]:
        return _pressed(name)
    return Finding("button", "ok", f"`{name}` at {wiring.device} is released.")


def _pressed(name: str) -> Finding:
    fix = "Release it. If it is released, check its wires against docs/safety.md#wiring."
    return Finding("button", "broken", f"`{name}` is pressed, or its wire is cut.", fix)
