import pytest

from edge.record.writer import Recorder


@pytest.fixture
def record(tmp_path, team):
    """Writes events as a run in the team world would."""

    def write(run, name="run.mcap"):
        with Recorder(tmp_path / name, team, "team") as recorder:
            for event in run:
                recorder.add(event)
        return tmp_path / name

    return write
