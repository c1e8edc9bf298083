"""One run listens throughout. A halt before each test ends all that the last one began."""

import time
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from bench.driver import Microphone, Run, speech_end_s, spoken
from bench.rover import WORLD
from edge.audio import RATE_HZ, silence
from edge.wire import local
from edge.wire.stops import ask_guard


@pytest.fixture(scope="module")
def shared(shared_dir):
    with Run(WORLD, "--sim", "--audio", "-", "--deadline", 30) as run:
        folder = Path(run.next("ready")["folder"])
        with closing(Microphone(run.write)) as microphone:
            yield run, microphone, folder


@pytest.fixture
def listening(shared, monkeypatch):
    run, microphone, folder = shared
    ask_guard(folder, local.Stop("next test"))
    since_s = run.next("stopped", cause="next test")["at_s"]
    monkeypatch.setattr(run, "all", partial(run.all, since_s=since_s))
    return run, microphone


def test_a_name_opens_the_microphone_and_stop_halts_and_closes_it(listening):
    run, microphone = listening
    for text, moves in [
        ("Go to the gate.", 0),
        ("Rover, go to the gate.", 1),
        ("Stop!", 1),
        ("Go to the gate.", 1),
    ]:
        microphone.say(spoken(text))
        run.next("stopped", cause="spoken") if text == "Stop!" else run.next("heard")
        time.sleep(1.5)
        assert len(run.all("command")) == moves, text


def test_speech_that_resumes_amends_the_turn(listening):
    run, microphone = listening
    first = spoken("Rover, go to the gate.")
    first = first[: round(speech_end_s(first) * RATE_HZ)]
    microphone.say(np.concatenate([first, silence(0.7), spoken("No, the window.")]))
    run.next("command", args={"target": "window"})
    assert "gate" in run.all("heard")[-1]["text"].lower()


def test_the_robots_do_not_obey_their_own_words(listening):
    run, microphone = listening
    microphone.say(spoken("Rover, go to the gate."))
    microphone.say(spoken(run.next("said", kind="ack")["text"]))
    time.sleep(4)
    assert len(run.all("said")) == 1
    assert run.all("command")[-1]["at_s"] > max([0, *(each["at_s"] for each in run.all("stopped"))])


def test_a_pause_in_mid_sentence_does_not_split_the_order(listening):
    run, microphone = listening
    first = spoken("Rover, go to")
    first = first[: round(speech_end_s(first) * RATE_HZ)]
    microphone.say(np.concatenate([first, silence(0.6), spoken("the window.")]))
    assert run.next("command")["args"] == {"target": "window"}
    assert "ask" not in [each["kind"] for each in run.all("said")]


def test_a_one_word_answer_is_heard_and_noise_is_not(listening):
    run, microphone = listening
    microphone.play(np.random.default_rng(0).standard_normal(RATE_HZ, np.float32) * np.float32(0.1))
    time.sleep(2)
    assert run.all("heard") == []
    microphone.say(spoken("Rover, plan mode."))
    time.sleep(run.next("said", kind="answer")["seconds"] + 1)
    microphone.say(spoken("Rover, go to the gate."))
    time.sleep(run.next("said", kind="ask")["seconds"] + 1)
    assert run.all("command") == []
    microphone.say(spoken("Correct."))
    run.next("command", args={"target": "gate"})


def test_the_ear_stops_the_robots_without_the_runtime(listening):
    run, microphone = listening
    (runtime := run.processes()["runtime"]).suspend()
    try:
        microphone.say(spoken("Stop!"))
        assert run.next("stopped", cause="spoken")["latched"] is False
    finally:
        runtime.resume()
