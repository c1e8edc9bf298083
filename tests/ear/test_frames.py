import time

from edge.audio import FRAME, FRAME_S
from edge.ear.frames import frames
from edge.ear.sources import Wait


def test_a_backlog_is_dated_from_when_the_ear_last_kept_up():
    def source():
        yield bytes(2 * FRAME)
        yield Wait()
        time.sleep(0.3)
        yield bytes(2 * FRAME * 3)

    heard = frames(source())
    before, _wait = next(heard), next(heard)
    caught_up_s = time.monotonic()
    for count in (1, 2, 3):
        assert (
            before.at_s + (count - 0.5) * FRAME_S < next(heard).at_s < caught_up_s + (count + 0.5) * FRAME_S
        )
