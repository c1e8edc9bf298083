import contextlib
import random

import pytest

from bench.faults import FAULTS, Rig, suffer


# A disk to fill takes a mount, so that fault is left to `make faults`, as are the times.
@pytest.mark.parametrize("name", [name for name in FAULTS if name != "fill disk"])
def test_the_robot_comes_to_rest_and_stays_there(name, run_dir):
    with contextlib.ExitStack() as stack:
        rig = Rig(run_dir, stack, fake_clock=name == "step clock")
        _, still_or_again_driving = suffer(rig, FAULTS[name], random.Random(1))
    assert not still_or_again_driving
