import signal
import subprocess
import sys
from contextlib import closing

from bench.console import PageSocket
from edge.record.writer import Recorder
from edge.wire import events


def test_the_command_plays_the_sound_that_was_recorded(tmp_path, team):
    with Recorder(path := tmp_path / "run.mcap", team, "team") as recorder:
        for event in (events.Ready(1, at_s=50), events.Sound(50.5, b"1234", at_s=51)):
            recorder.add(event)
    command = [sys.executable, "-m", "edge", "replay", path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as replay:
        try:
            url = replay.stdout.readline().split()[1]
            with closing(PageSocket(url, "/sound")) as sound, closing(PageSocket(url, "/control")) as control:
                sound.tell("listen", on=True)
                control.tell("seek", playing=True)
                assert sound.received.get(timeout=20) == b"1234"
        finally:
            replay.send_signal(signal.SIGINT)
