import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

from bench.driver import spoken
from edge.audio import to_pcm
from edge.embed import EdgeError, Runtime, events
from edge.record.reader import read_recording


def test_a_program_types_points_talks_stops_and_resets(tmp_path):
    with Runtime(
        "team", "--sim", "--speed", "20", "--deadline", "30", "--record", tmp_path / "run.mcap"
    ) as runtime:
        runtime.point("candle")
        runtime.point((3, 5))
        runtime.say("Neptune, put that there")
        command = runtime.wait(events.Command)
        assert (command.skill, command.args["item"]) == ("bring", "candle")
        runtime.wait(events.Finished)

        runtime.say("Jupiter, pick that up")  # The points are used up, so this is the last thing spoken of.
        assert runtime.wait(events.Command).args == {"item": "candle"}
        runtime.wait(events.Finished)

        runtime.stop()
        runtime.say("Pluto, go to the bed")
        while (said := runtime.wait(events.Said)).kind != "refuse":
            pass
        assert "resets" in said.text
        runtime.reset()

        pcm = to_pcm(spoken("Pluto, go over there."))
        for at in range(0, len(pcm), 1024):
            runtime.hear(pcm[at : at + 1024])
            if at == 1024 * 25:
                runtime.point("fridge")
            time.sleep(0.032)
        runtime.hear(b"", talking=False)
        assert runtime.wait(events.Command).args == {"target": "fridge"}
        with pytest.raises(EdgeError, match="no thing `moon`"):
            runtime.point("moon")
    assert runtime.wait(events.State).at["candle"] == "jupiter"
    with pytest.raises(EdgeError, match="has ended"):
        runtime.say("hello")
    run = read_recording(tmp_path / "run.mcap").events
    pointed, heard = (next(e for e in run if isinstance(e, kind)) for kind in (events.Pointed, events.Heard))
    assert pointed.at_s < heard.begun_s  # Or a replay would not give the point to its turn.


def test_a_wrong_option_is_an_error_with_its_reason():
    with pytest.raises(EdgeError, match="--speed needs --sim"):
        Runtime("team", "--speed", "2")


def test_the_example_in_the_manual_runs(tmp_path):
    (code,) = re.findall(
        r"```python\n(.*?)```", (Path(__file__).parents[1] / "docs/embedding.md").read_text(), re.S
    )
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, cwd=tmp_path, timeout=90
    )
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "neptune go_to {'target': 'candle'}"), (
        done.stderr
    )
