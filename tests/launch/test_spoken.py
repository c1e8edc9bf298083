import json
import threading
import time
from contextlib import closing

import numpy as np
import pytest
import soundfile

from bench.driver import Microphone, Run, speech_end_s, spoken
from bench.rover import WORLD
from edge.audio import RATE_HZ, from_pcm, resample, silence
from edge.robot import Robot

PATIENT = ("--deadline", 30)


def test_the_demo_moves_robots_and_times_each_stage(edge, tmp_path):
    done = edge("demo", "--json", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout.splitlines()[-1])["at"]["dumbbell"] == "jupiter"
    assert "Interpret" in done.stderr


def test_the_first_three_team_tasks_by_voice():
    orders = {
        "Neptune, could you head over to the candle?": [("neptune", "go_to", "candle")],
        "Everyone, go to the candle.": [
            (robot, "go_to", "candle") for robot in ("jupiter", "neptune", "pluto")
        ],
        "Jupiter, grab the dumbbell, and Neptune and Pluto, move to the fridge.": [
            ("jupiter", "pick_up", "dumbbell"),
            ("neptune", "go_to", "fridge"),
            ("pluto", "go_to", "fridge"),
        ],
    }
    with Run("team", "--sim", "--audio", "-", "--speed", 10, *PATIENT) as run:
        run.next("ready")
        with closing(Microphone(run.write)) as microphone:
            for text, wanted in orders.items():
                ended_s = microphone.say(spoken(text))
                for _ in wanted:
                    run.next("finished", done=True)
                time.sleep(max(ended_s + 1.5 - time.monotonic(), 0))  # Or the next order would amend this.
                sent = {
                    (each["robot"], each["skill"], *each["args"].values())
                    for each in run.all("command", ended_s)
                }
                assert sent <= set(wanted)
        assert run.finish() == 0
    assert (
        run.events[-1]["at"].items()
        >= {"dumbbell": "jupiter", "neptune": "fridge", "pluto": "fridge"}.items()
    )


def test_a_stereo_file_at_another_rate_is_heard(tmp_path):
    sound = resample(np.concatenate([silence(0.3), spoken("Robot, go to the kitchen.")]), RATE_HZ // 2)
    soundfile.write(tmp_path / "order.flac", np.stack([sound, sound], 1), 2 * RATE_HZ)
    with Run("household", "--sim", "--audio", tmp_path / "order.flac", "--speed", 20, *PATIENT) as run:
        assert run.next("state")["at"]["robot"] == "kitchen"


def test_a_controller_plays_its_replies_and_real_robots_halt_when_the_audio_ends(edge):
    robot, replies = Robot("rover"), []
    robot.skill(lambda task, target: task.sleep(120), "go_to")
    robot.on_stop(lambda: None)
    robot.on_speech(lambda pcm: replies.append(microphone.queue(from_pcm(pcm) * 0.5)))
    threading.Thread(target=robot.run, daemon=True).start()
    with closing(robot), Run(WORLD, "--audio", "-", *PATIENT) as run:
        run.next("ready")
        with closing(Microphone(run.write)) as microphone:
            edge("reset")
            microphone.say(spoken("Rover, go to the gate."))
            run.next("said", kind="ack")
            time.sleep(4)
        assert (len(replies), len(run.all("said"))) == (2, 1)  # Its opening word, and the rest.
        run.finish()
    assert "ear lost" in [each["cause"] for each in run.all("stopped")]


@pytest.mark.parametrize("text", ["Robot, go to the kitchen and", "Robot, bring the book to the"])
def test_audio_that_ends_in_mid_sentence_moves_nothing(tmp_path, text):
    sound = np.concatenate([silence(0.3), spoken(text)])
    soundfile.write(tmp_path / "cut.wav", sound[: round(speech_end_s(sound) * RATE_HZ)], RATE_HZ)
    with Run("household", "--sim", "--audio", tmp_path / "cut.wav", *PATIENT) as run:
        run.next("state")
    assert (run.all("command"), len(run.all("said"))) == ([], 1)
