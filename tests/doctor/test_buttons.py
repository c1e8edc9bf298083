import os

import pytest

from edge.doctor.buttons import check_buttons
from edge.guard.devices import InputDevice
from edge.wire.local import Standing
from edge.world.schema import Evdev


@pytest.fixture
def pedal(tmp_path):
    os.mkfifo(tmp_path / "pedal")
    fd = os.open(tmp_path / "pedal", os.O_RDWR | os.O_NONBLOCK)
    yield {"pedal": Evdev(str(tmp_path / "pedal"))}, fd
    os.close(fd)


PRESS = InputDevice.RECORD.pack(0, 0, 1, 30, 1)


def verdicts(*args):
    return [each.verdict for each in check_buttons(*args)]


def test_a_button_must_be_released(pedal):
    wirings, fd = pedal
    assert verdicts(wirings, False, []) == ["ok"]
    os.write(fd, PRESS)
    assert verdicts(wirings, False, []) == ["broken"]


def test_only_real_robots_need_a_button_to_be_there(tmp_path):
    wirings = {"pedal": Evdev(str(tmp_path / "absent"))}
    assert (verdicts(wirings, False, []), verdicts(wirings, True, [])) == (["broken"], ["warning"])


def test_a_press_is_never_taken_from_a_running_guard(pedal):
    wirings, fd = pedal
    os.write(fd, PRESS)
    assert verdicts(wirings, False, [Standing(False, [], [], {})]) == ["note"]
    assert verdicts(wirings, False, [Standing(True, [], ["pedal"], {})]) == ["broken"]
    assert os.read(fd, 100) == PRESS
