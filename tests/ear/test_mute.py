import pytest

from edge.audio import FRAME_S
from edge.ear.mute import Mute

SOUNDS = {"zeros": (b"\0\0", False), "room": (b"\1\0", False), "speech": (b"\0\1", True)}


@pytest.mark.parametrize(
    ("stretches", "muted"),
    [
        ("zeros 0.2, room 6, zeros 1", True),
        ("room 6, zeros 0.3", False),
        ("room 6, zeros 1, room 0.1", False),
        ("room 6, zeros 1, room 6, zeros 1", True),
        ("zeros 60", False),
        ("speech 20, room 1, zeros 1", False),
        ("zeros 1, room 20, zeros 1", False),
        ("room 6, zeros 1, speech 2, zeros 1", False),
    ],
)
def test_zeros_mean_muted_only_from_a_microphone_that_has_shown_no_gate(stretches, muted):
    mute = Mute()
    for sound, seconds in map(str.split, stretches.split(",")):
        for _ in range(round(float(seconds) / FRAME_S)):
            mute.feed(*SOUNDS[sound])
    assert mute.muted == muted
