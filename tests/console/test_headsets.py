import pytest

from edge.console.headsets import Headsets

HALT, LATCH = ("headset lost", False), ("headset lost", True)


@pytest.mark.parametrize(
    ("moving", "back_s", "expected"), [(False, None, [HALT]), (True, None, [HALT, LATCH]), (True, 2, [HALT])]
)
def test_silence_halts_and_a_long_one_that_began_in_motion_latches(moving, back_s, expected):
    stops = []
    headsets = Headsets(lambda *stop: stops.append(stop))
    headsets.worn("quest", 0)
    headsets.poll(0.39, lambda: moving)
    assert not stops
    for tenths in range(4, 120):
        if back_s and tenths >= 10 * back_s:
            headsets.worn("quest", tenths / 10)
        headsets.poll(tenths / 10, lambda: moving)
    assert stops == expected


def test_taking_it_off_halts_once_and_ends_the_watch():
    stops = []
    headsets = Headsets(lambda *stop: stops.append(stop))
    headsets.worn("quest", 0)
    headsets.removed("quest")
    headsets.poll(6, lambda: True)
    assert stops == [("headset off", False)]
