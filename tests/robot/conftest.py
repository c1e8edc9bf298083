from contextlib import closing

import pytest

from tests.robot.test_robot import Link


@pytest.fixture
def idle(run_dir):
    """A link whose controller has yet to be started."""
    link = Link(run_dir)
    with closing(link.port):
        yield link
        link.robot.close()
        if link.thread.ident:
            link.thread.join()


@pytest.fixture
def guard(idle):
    idle.thread.start()
    idle.rest()
    idle.log.queue.clear()
    return idle
