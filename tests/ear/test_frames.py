import time

from edge.audio import FRAME, FRAME_S
from edge.ear.frames import frames


def test_a_backlog_is_dated_from_when_the_ear_last_kept_up():
    def source():
        yield None
        time.sleep(0.3)
        yield bytes(2 * FRAME * 3)
        yield None

    waiting, *backlog, caught_up = list(frames(source()))[:5]
    assert [round((each.at_s - waiting.at_s) / FRAME_S) for each in backlog] == [1, 2, 3]
    assert caught_up.at_s > backlog[-1].at_s + FRAME_S
