import json
import subprocess
import sys
import time

import jsonschema
import pytest
from mcap.reader import NonSeekingReader, make_reader
from mcap.writer import Writer

from edge.errors import EdgeError
from edge.record import layout, writer
from edge.record.reader import read_recording
from edge.record.writer import Recorder
from edge.wire import events
from edge.world.facts import Fact
from edge.world.schema import Step

RUN = [
    events.Heard("Pluto, hol die Kerze ✓", 2.0, {"hear": 1.5}, begun_s=1.0, calls=[{"skill": "go_to"}]),
    events.Sound(1.0, bytes(range(256))),
    events.Planned([Step("pluto", "go_to", {"target": "candle"})], 0),
    events.Command("pluto", "go_to", {"target": "candle", "count": 2}),
    events.Changed(1, {"pluto": Fact(None, (), (1.0, 2.0)), "candle": Fact("pluto")}),
    events.Pointed("candle"),
    events.Said("pluto", "No.", "refuse", 0.3),
    events.Finished("pluto", "go_to", True, 3.5),
    events.Stopped("pluto", "button", True),
    events.State({"candle": "pluto"}, {"candle": ("lit",)}),
]
ENDLESS = """
import os, pathlib, resource, sys, time
from edge.record.writer import Recorder, events
from edge.world.load import load_world
resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[2]),) * 2)
with Recorder(pathlib.Path(sys.argv[1]), load_world("team"), "team") as recorder:
    recorder.add(events.Partial("first"))
    while b"chunk" not in sys.stdin.buffer.readline():
        pass
    for _ in range(3):
        recorder.add(events.Sound(0.0, os.urandom(100_000)))
        time.sleep(0.15)
"""


def messages(path, reader=make_reader):
    with path.open("rb") as file:
        return list(reader(file, validate_crcs=True).iter_messages())


def endless(path, limit):
    """A writer in a process of its own, once its first event is on the disk."""
    pipes = dict.fromkeys(("stdin", "stderr"), subprocess.PIPE)
    process = subprocess.Popen([sys.executable, "-c", ENDLESS, path, str(limit)], **pipes)
    while process.poll() is None and not (path.exists() and b"zstd" in path.read_bytes()):
        time.sleep(0.02)
    return process


def test_events_and_world_come_back_as_they_were(record, team):
    recording = read_recording(record(RUN), sound=True)
    assert (recording.events, recording.world, recording.notes) == (RUN, team, [])
    assert RUN[1] not in read_recording(recording.path).events


def test_every_message_fits_its_schema_and_has_the_time_of_day(record):
    found = messages(record(RUN))
    for schema, _, message in found:
        jsonschema.validate(json.loads(message.data), json.loads(schema.data))
        assert abs(message.log_time / 1e9 - time.time()) < 86_400
    names = {schema.name for schema, _, _ in found}
    assert {"foxglove.Log", "foxglove.RawAudio", "foxglove.SceneUpdate", "edge.Heard"} <= names


def test_a_carried_thing_is_drawn_on_its_robot(record):
    *_, scene = (message for _, channel, message in messages(record(RUN)) if channel.topic == layout.MOVING)
    places = {each["id"]: each["cubes"][0]["pose"]["position"] for each in json.loads(scene.data)["entities"]}
    assert (places["candle"]["x"], places["candle"]["y"]) == (1, 2)
    assert places["candle"]["z"] > places["pluto"]["z"]


@pytest.mark.parametrize("kind", layout.EVENTS)
def test_schemas_keep_to_what_foxglove_reads(kind):
    def check(schema):
        assert schema["type"] in ("object", "array", "string", "number", "integer", "boolean")
        if schema["type"] == "array":
            assert schema["items"]["type"] != "array"
            check(schema["items"])
        for field in schema["properties"].values() if schema["type"] == "object" else ():
            check(field)

    check(json.loads(layout.schema_of(kind)))


def test_the_token_is_left_out_and_only_the_owner_may_read(record):
    url = "http://127.0.0.1:8000/#hunter2"
    path = record([events.Serving(url), events.Ready(1, url)])
    assert [each.console for each in read_recording(path).events] == [None]
    assert not any(b"hunter2" in message.data for _, _, message in messages(path))
    assert path.stat().st_mode & 0o777 == 0o600


def test_no_file_is_overwritten_and_a_bad_path_fails_at_once(record):
    before = (path := record(RUN)).read_bytes()
    with pytest.raises(EdgeError, match="already exists"):
        record([])
    assert path.read_bytes() == before
    with pytest.raises(EdgeError, match="No such file"):
        record([], "absent/run.mcap")


@pytest.mark.parametrize("began", [False, True])
def test_a_failed_run_keeps_its_file_only_if_it_began(tmp_path, team, began):
    with pytest.raises(EdgeError), Recorder(tmp_path / "run.mcap", team, "team") as recorder:
        recorder.add(events.Ready(1) if began else events.Connected("ear"))
        raise EdgeError
    assert (tmp_path / "run.mcap").exists() == began


def test_a_full_backlog_drops_events_and_says_how_many(tmp_path, team, monkeypatch):
    monkeypatch.setattr(writer, "BACKLOG", 10)
    monkeypatch.setattr(writer, "_EVERY_S", 60)
    warnings = []
    with Recorder(tmp_path / "run.mcap", team, "team", warnings.append) as recorder:
        for number in range(25):
            recorder.add(events.Settled(number))
    recording = read_recording(tmp_path / "run.mcap")
    assert [each.inputs for each in recording.events] == list(range(10))
    assert (len(warnings), "15 events" in recording.notes[0]) == (1, True)


def test_a_killed_writers_file_opens_in_standard_readers(tmp_path):
    with endless(path := tmp_path / "run.mcap", 10**9) as process:
        process.kill()
    for reader in (make_reader, NonSeekingReader):
        assert "/events/partial" in [channel.topic for _, channel, _ in messages(path, reader)]
    recording = read_recording(path)
    assert (recording.events[0].text, "cut short" in recording.notes[0]) == ("first", True)


def test_a_full_disk_is_reported_once_and_leaves_a_whole_file(tmp_path):
    with endless(path := tmp_path / "run.mcap", 60_000) as process:
        errors = process.communicate(b"chunk\n")[1].decode()
    assert (process.returncode, errors.count("\n"), "recording ends here" in errors) == (0, 1, True)
    assert messages(path)
    assert [each.text for each in read_recording(path, sound=True).events] == ["first"]


def test_a_file_cut_or_changed_anywhere_gives_its_start_or_a_message(record, tmp_path):
    whole, path, readable = record(RUN).read_bytes(), tmp_path / "cut.mcap", 0
    for at in range(0, len(whole), len(whole) // 40):
        for data in (whole[:at], whole[:at] + b"\xff" * 8 + whole[at + 8 :]):
            path.write_bytes(data)
            try:
                recording = read_recording(path, sound=True)
            except EdgeError as error:
                assert "cut.mcap" in str(error)
                continue
            readable += 1
            assert recording.events == RUN[: len(recording.events)]
            assert recording.notes or recording.events == RUN
    assert readable > 10


@pytest.mark.parametrize(("name", "message"), [("ros", "another program"), ("edge", "has format '2'")])
def test_other_mcap_files_are_named_as_such(tmp_path, name, message):
    other = Writer(str(tmp_path / "other.mcap"))
    other.start()
    other.add_metadata(name, {"format": "2"})
    other.finish()
    with pytest.raises(EdgeError, match=message):
        read_recording(tmp_path / "other.mcap")
