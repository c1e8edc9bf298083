"""Reads a world's stop buttons on the guard's own thread, so that no process stands in a press's way."""

import contextlib
import math
from dataclasses import dataclass

from edge.errors import EdgeError
from edge.guard.devices import Device, open_device
from edge.guard.guard import Guard
from edge.world.schema import Evdev, Gpio, Serial

SETTLE_S = 0.1
"""A press counts on its first edge. A release counts once the contact has not bounced for this long."""
_REOPEN_S = 0.5


@dataclass
class _Button:
    name: str
    wiring: Gpio | Evdev | Serial
    device: Device | None
    opened_s: float = -math.inf
    pressed_s: float | None = None
    """When it was last seen pressed, until it is released."""


class Buttons:
    """Tells the guard of each press, release and loss."""

    def __init__(self, wirings: dict[str, Gpio | Evdev | Serial], guard: Guard, simulated: bool) -> None:
        """Real robots need every button. A simulation, perhaps on another machine, uses those it finds."""
        self._guard, self._buttons = guard, []
        self.absent: list[str] = []
        for name, wiring in wirings.items():
            try:
                self._buttons.append(_Button(name, wiring, open_device(wiring)))
            except OSError as error:
                if not simulated:
                    raise EdgeError(
                        f"Cannot open the button `{name}` at {wiring.device}: {error.strerror or error}. "
                        "Plug it in, and check that you may read it and that nothing else uses it."
                    ) from error
                self.absent.append(name)
            else:
                guard.expect(name)

    @property
    def fds(self) -> tuple[int, ...]:
        """Readable when `poll` has news."""
        return tuple(button.device.fd for button in self._buttons if button.device)

    def poll(self, now_s: float) -> None:
        """Call it whenever one of `fds` is readable, and several times in every watchdog period."""
        for button in self._buttons:
            states = self._read(button, now_s)
            if any(states):
                if button.pressed_s is None:
                    self._guard.press(button.name)
                button.pressed_s = now_s
            elif states and button.pressed_s is not None and now_s - button.pressed_s >= SETTLE_S:
                button.pressed_s = None
                self._guard.release(button.name)
            if states:
                self._guard.alive(button.name)

    def close(self) -> None:
        """Lets go of every device."""
        for button in self._buttons:
            if button.device:
                button.device.close()

    def _read(self, button: _Button, now_s: float) -> list[bool]:
        try:
            if not button.device and now_s - button.opened_s >= _REOPEN_S:
                button.opened_s = now_s
                button.device = open_device(button.wiring)
            return button.device.read() if button.device else []
        except OSError:
            if button.device:
                self._guard.lost(button.name)
                with contextlib.suppress(OSError):
                    button.device.close()
                button.device, button.opened_s = None, now_s
            return []
