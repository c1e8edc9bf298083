import json
import signal
import subprocess
import sys
from urllib.request import urlopen

import numpy as np
import pytest
import soundfile
from msgspec.structs import replace

from bench.driver import Run, spoken
from edge.audio import RATE_HZ, silence, to_pcm
from edge.converse.setup import converse
from edge.interpret.calls import Call, Reading
from edge.models.store import locate
from edge.record.compare import compare
from edge.record.reader import read_recording
from edge.record.reenactment import Reenactment
from edge.wire import events

TURNS = [
    "Neptune, go to the candle",
    "pick it up",
    "Jupiter, pick up the plate",
    "the second one",
    "stop",
    "do that again",
    "ask me before each step",
    "Pluto, go to the fridge",
    "yes",
]
WATCHED = """
import os, sys, zmq
from edge.cli import main

def refuse(event, _=None):
    if event in ("zmq", "socket.connect", "socket.sendto"):
        print("opened", event, file=sys.stderr, flush=True)
        os._exit(3)

zmq.Socket.__init__ = lambda *_, **__: refuse("zmq")
sys.addaudithook(refuse)
main()
"""
"""`edge`, but ended by any attempt to reach another process."""


def test_a_real_run_is_unchanged_and_an_altered_one_is_not_and_neither_opens_a_socket(tmp_path, record):
    with Run("team", "--sim", "--text", "--speed", 100, "--record", tmp_path / "real.mcap") as run:
        run.type("\n".join(TURNS))
        assert run.finish() == 0
    recording = read_recording(tmp_path / "real.mcap")
    heard = [event for event in recording.events if isinstance(event, events.Heard)]
    assert [(each.text, recording.notes) for each in heard] == [(text, []) for text in TURNS]
    assert heard[1].understood == ["picking up the candle"]

    altered = [
        replace(each, understood=["dancing"]) if each is heard[1] else each for each in recording.events
    ]
    command = [sys.executable, "-c", WATCHED, "replay", record(altered), "--compare", "--json"]
    done = subprocess.run(command, capture_output=True, text=True)
    turns = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, done.stderr) == (1, "")
    assert [turn["changed"] for turn in turns] == [[], ["understood"], *[[]] * (len(TURNS) - 2)]
    assert turns[1]["now"]["understood"] == heard[1].understood


def test_recorded_sound_is_heard_again(tmp_path):
    parts = (silence(0.2), spoken("Neptune, go to the candle."), silence(0.4))
    soundfile.write(sound := tmp_path / "order.wav", np.concatenate(parts), RATE_HZ)
    path = tmp_path / "run.mcap"
    with Run("team", "--sim", "--audio", sound, "--speed", 100, "--record", path, "--record-audio") as run:
        assert run.finish() == 0
    recording = read_recording(path, sound=True)
    later_s = recording.events[-1].at_s + 60
    other = [
        events.Heard("Pluto, go to the bed.", later_s, begun_s=later_s, at_s=later_s),
        events.Sound(later_s, to_pcm(spoken("Pluto, go to the fridge."))),
    ]
    same, changed = compare(recording.world, recording.events + other, locate("interpreter"))
    assert any(isinstance(event, events.Sound) for event in recording.events)
    assert (same.changed, same.now.outcome) == ([], "act")
    assert ("text" in changed.changed, changed.now.understood) == (True, ["Pluto going to the fridge"])


@pytest.mark.parametrize(
    ("before", "understood"),
    [
        ([events.Pointed("bed", at_s=99)], ["Pluto going to the bed"]),
        ([events.Pointed("bed", at_s=9)], []),
        ([events.Pointed("bed", at_s=98), events.Halted("button", at_s=99)], []),
    ],
)
def test_a_point_counts_while_it_is_fresh_and_no_stop_came(team, embedder, before, understood):
    turn = events.Heard("Pluto, go to that", 100, begun_s=100, addressed=True, at_s=100)
    conversation = converse(team, locate("embedder"), locate("interpreter"))
    again = Reenactment(team, conversation, embedder, [*before, turn])
    for event in before:
        again.take(event)
    reading = Reading(turn.text, (Call("go_to", {"target": "that"}, "Pluto"),))
    assert again.decide(turn, reading).understood == understood


def test_options_of_a_comparison_are_refused_without_one(edge):
    assert "need --compare" in edge("replay", "run.mcap", "--json").stderr


def test_the_watch_on_sockets_catches_one():
    opens = WATCHED.replace("main()", "zmq.Context().socket(zmq.PUSH)")
    assert subprocess.run([sys.executable, "-c", opens], capture_output=True).returncode == 3


def test_a_replay_serves_the_console_and_opens_no_other_socket(record):
    path = record([events.Ready(1), events.Command("pluto", "go_to", {"target": "bed"})])
    command = [sys.executable, "-c", WATCHED, "replay", path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            with urlopen(process.stdout.readline().split()[1], timeout=20) as page:
                assert b"<html" in page.read()
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 0
