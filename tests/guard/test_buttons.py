import contextlib
import os
import select

import gpiod
import pytest
from gpiod.line import Bias, Value

from bench.rover import Pedal
from edge.errors import EdgeError
from edge.guard.buttons import Buttons
from edge.guard.devices import InputDevice
from edge.wire import events
from edge.world.schema import Evdev, Gpio, Serial


@pytest.fixture
def pedal(tmp_path):
    pedal = Pedal(tmp_path / "pedal")
    yield pedal
    with contextlib.suppress(OSError):
        pedal.close()


@pytest.fixture
def wired(rig):
    """Wires buttons to the guard, and returns a function that lets time pass."""

    def wire(**wirings):
        buttons = Buttons(wirings, rig.guard, simulated=False)

        def wait(seconds=0.05, each=lambda: None):
            def poll():
                each()
                select.select(buttons.fds, [], [], 0.01)
                buttons.poll(rig.now_s)

            rig.wait(seconds, each=poll)

        wait()
        return wait

    return wire


def test_a_press_latches_and_only_a_settled_release_allows_a_reset(rig, wired, pedal):
    wait = wired(pedal=Evdev(str(pedal.path)))
    assert rig.order().stage == "accepted"
    pedal.set(True)
    wait(1)
    assert (rig.outcomes[-1].stage, rig.guard.standing.held, rig.reset()) == ("void", ["pedal"], False)
    wait(1, each=lambda: [pedal.set(down) for down in (False, True, False)])
    assert not rig.reset()
    wait(0.2)
    assert rig.guard.standing.latched
    assert rig.reset()
    assert [each.state for each in rig.of(events.Button)] == ["pressed", "released"]


def test_a_tap_that_is_over_before_it_is_read_latches(rig, wired, pedal):
    wait = wired(pedal=Evdev(str(pedal.path)))
    pedal.set(True)
    pedal.set(False)
    wait()
    assert rig.guard.standing.latched


def test_lost_events_count_as_a_press(rig, wired, pedal):
    wait = wired(pedal=Evdev(str(pedal.path)))
    pedal.path.write_bytes(InputDevice.RECORD.pack(0, 0, 0, 3, 0))
    wait()
    assert rig.guard.standing.latched


def test_a_normally_closed_key_stops_when_it_lets_go_and_other_keys_do_nothing(rig, wired, pedal):
    pedal.set(True, key=30)
    wait = wired(pedal=Evdev(str(pedal.path), key=30, normally_closed=True))
    pedal.set(True, key=31)
    pedal.set(False, key=31)
    wait()
    assert not rig.guard.standing.latched
    pedal.set(False, key=30)
    wait()
    assert rig.guard.standing.latched


def test_an_unplugged_button_halts_at_once_and_bars_orders_until_it_is_back(rig, wired, pedal):
    wait = wired(pedal=Evdev(str(pedal.path)))
    rig.order()
    pedal.close()
    wait()
    assert rig.outcomes[-1].stage == "void"
    assert rig.order().reason == "I can't move while the pedal isn't working"
    with contextlib.closing(Pedal(pedal.path)):
        wait(0.6)
        assert rig.order().stage == "accepted"


def test_every_button_must_be_released(rig, wired, pedal, tmp_path):
    with contextlib.closing(Pedal(tmp_path / "other")) as other:
        wait = wired(pedal=Evdev(str(pedal.path)), other=Evdev(str(other.path)))
        pedal.set(True)
        other.set(True)
        pedal.set(False)
        wait(0.3)
        assert (rig.reset(), rig.guard.standing.held) == (False, ["other"])


@pytest.fixture
def terminal():
    ours, theirs = os.openpty()
    with os.fdopen(ours, "wb", buffering=0) as file:
        yield file, os.ttyname(theirs)
    os.close(theirs)


@pytest.mark.parametrize(("fault", "latches"), [(b"0", True), (b"\xff", True), (b"", False), (None, False)])
def test_a_serial_button_stops_on_anything_but_a_steady_one(rig, wired, terminal, fault, latches):
    line, device = terminal
    wait = wired(cable=Serial(device))
    assert rig.order().stage == "refused"
    wait(0.5, each=lambda: line.write(b"1\r\n"))
    assert rig.order().stage == "accepted"
    line.close() if fault is None else line.write(fault)
    wait(0.5)
    assert (rig.outcomes[-1].stage, rig.guard.standing.latched) == ("void", latches)


class Line:
    """Stands in for libgpiod's request, since no machine that runs the tests need have a chip."""

    def __init__(self):
        self.fd, self.value = os.eventfd(0), Value.INACTIVE

    def set(self, value):
        self.value = value
        os.eventfd_write(self.fd, 1)

    def wait_edge_events(self, timeout):
        return bool(select.select([self.fd], [], [], timeout)[0])

    def read_edge_events(self):
        return [object()] * os.eventfd_read(self.fd)

    def get_value(self, _):
        return self.value


def test_a_gpio_line_is_pulled_up_and_trips_on_its_first_edge(rig, wired, monkeypatch):
    line, asked = Line(), {}
    monkeypatch.setattr(gpiod, "request_lines", lambda _, config, consumer: asked.update(config) or line)
    wait = wired(mushroom=Gpio("/dev/gpiochip0", 17))
    assert (asked[17].bias, asked[17].debounce_period.total_seconds()) == (Bias.PULL_UP, 0)
    assert rig.order().stage == "accepted"
    line.set(Value.ACTIVE)
    line.set(Value.INACTIVE)
    wait()
    assert rig.guard.standing.latched


@pytest.mark.parametrize("wiring", [Gpio("/dev/null", 1), Evdev("/no/device"), Serial("/no/device")])
def test_real_robots_need_every_button_and_a_simulation_does_without(rig, wiring):
    with pytest.raises(EdgeError, match=f"button `red` at {wiring.device}"):
        Buttons({"red": wiring}, rig.guard, simulated=False)
    assert Buttons({"red": wiring}, rig.guard, simulated=True).absent == ["red"]
    assert rig.order().stage == "accepted"
