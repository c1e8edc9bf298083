"""The hardware behind a stop button. Nothing here blocks once a device is open."""

import errno
import fcntl
import os
import struct
from typing import Protocol

import gpiod
import serial
from gpiod.line import Bias, Direction, Edge, Value

from edge.world import schema

_READ_BYTES = 3072
"""A whole number of input events, on 32 and 64 bits."""


class Device(Protocol):
    """Opening or reading one that is gone raises `OSError`."""

    fd: int

    def read(self) -> list[bool]:
        """Whether it was pressed, at each moment since the last call that something is known of."""

    def close(self) -> None:
        """Lets go of it."""


def open_device(button: schema.Gpio | schema.Evdev | schema.Serial) -> Device:
    """The device that a world names."""
    try:
        if isinstance(button, schema.Gpio):
            return GpioLine(button)
        return InputDevice(button) if isinstance(button, schema.Evdev) else SerialLine(button)
    except ValueError as error:  # A line that the chip lacks, or a rate that the port does.
        raise OSError(errno.EINVAL, str(error)) from error


class GpioLine:
    """The closed contact holds the line low, so a press and a cut wire both let it rise."""

    def __init__(self, button: schema.Gpio) -> None:
        # No debouncing in the kernel, which would delay the press as well as the release.
        settings = gpiod.LineSettings(Direction.INPUT, Edge.BOTH, Bias.PULL_UP)
        self._request = gpiod.request_lines(button.device, {button.line: settings}, "edge")
        self._line, self.fd = button.line, self._request.fd

    def read(self) -> list[bool]:
        """An edge in either direction shows that the contact was open, however briefly."""
        edges = self._request.read_edge_events() if self._request.wait_edge_events(0) else ()
        return [True] * len(edges) + [self._request.get_value(self._line) == Value.ACTIVE]

    def close(self) -> None:
        self._request.release()


class InputDevice:
    """Linux's event records, as in `/dev/input`."""

    RECORD = struct.Struct("llHHi")
    _KEY, _OVERRUN = 1, (0, 3)  # EV_KEY, and EV_SYN with SYN_DROPPED.
    _KEY_BYTES = 96
    _GET_KEYS = 0x80604518  # EVIOCGKEY(96)

    def __init__(self, button: schema.Evdev) -> None:
        self._button, self._pending = button, b""
        self.fd = os.open(button.device, os.O_RDONLY | os.O_NONBLOCK)
        self._down = self._keys_down()

    def read(self) -> list[bool]:
        """A tap counts though it is over by now, and so does an overrun, which may have hidden one."""
        data = self._pending + _available(self.fd)
        whole = len(data) - len(data) % self.RECORD.size
        self._pending, states = data[whole:], []
        for _, _, kind, code, value in self.RECORD.iter_unpack(data[:whole]):
            if kind == self._KEY:
                (self._down.add if value else self._down.discard)(code)
                states.append(self._pressed())
            elif (kind, code) == self._OVERRUN:
                self._down = self._keys_down()
                states.append(True)
        return [*states, self._pressed()]

    def close(self) -> None:
        os.close(self.fd)

    def _pressed(self) -> bool:
        down = bool(self._down) if self._button.key is None else self._button.key in self._down
        return down != self._button.normally_closed

    def _keys_down(self) -> set[int]:
        try:
            bits = int.from_bytes(fcntl.ioctl(self.fd, self._GET_KEYS, bytes(self._KEY_BYTES)), "little")
        except OSError:  # A pipe of records has no state to ask for, and a lost device fails its next read.
            return set()
        return {code for code in range(bits.bit_length()) if bits >> code & 1}


class SerialLine:
    """`1` says that the contact is closed. Any other byte but white space stops, and so does silence."""

    def __init__(self, button: schema.Serial) -> None:
        self._port = serial.Serial(button.device, button.baud, exclusive=True)
        self.fd = self._port.fileno()
        self._port.timeout = 0

    def read(self) -> list[bool]:
        return [byte != ord("1") for byte in b"".join(self._port.read(_READ_BYTES).split())]

    def close(self) -> None:
        self._port.close()


def _available(fd: int) -> bytes:
    try:
        data = os.read(fd, _READ_BYTES)
    except BlockingIOError:
        return b""
    if not data:
        raise OSError(errno.ENODEV, "it gives no more events")
    return data
