"""One robot suffers each fault in turn, so each repair is tested too."""

import contextlib
import random

import pytest

from bench.faults import FAULTS, Rig, suffer


@pytest.fixture(scope="module")
def run_dir(shared_dir):
    return shared_dir


@pytest.fixture(scope="module")
def rig(run_dir):
    with contextlib.ExitStack() as stack:
        yield Rig(run_dir, stack, fake_clock=True)


# A disk to fill takes a mount, so that fault is left to `make faults`, as are the times.
@pytest.mark.parametrize("name", [name for name in FAULTS if name != "fill disk"])
def test_the_robot_comes_to_rest_and_stays_there(name, rig):
    with contextlib.suppress(TimeoutError):
        rig.run.next("passes over the events of earlier faults", 0)
    _, still_or_again_driving = suffer(rig, FAULTS[name], random.Random(1))
    assert not still_or_again_driving
