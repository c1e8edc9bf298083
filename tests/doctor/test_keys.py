import shutil

from edge.doctor.keys import check_keys
from edge.wire.keys import make_keys


def found(folder, robots):
    return [(each.verdict, each.text) for each in check_keys(folder, robots)]


def test_keys_that_have_been_moved_to_their_robots_are_sound(tmp_path):
    rover, _ = make_keys(tmp_path / "keys", ["rover", "arm"])
    rover.unlink()
    assert found(tmp_path / "keys", ["rover", "arm"]) == [("ok", "The guard admits `rover`, `arm`.")]


def test_missing_stale_spare_and_exposed_keys_are_each_named(tmp_path):
    rover, _ = make_keys(tmp_path / "keys", ["rover", "old"])
    shutil.copyfile(next(make_keys(tmp_path / "other", ["rover"])), rover)
    rover.chmod(0o644)
    rover.parent.chmod(0o755)
    assert found(rover.parent, ["rover", "arm"]) == [
        ("broken", "The guard has none for `arm`."),
        ("broken", "The guard would refuse `rover.key`."),
        ("warning", "The guard also admits `old`, which this world does not have."),
        ("warning", "Other users can read `rover.key`."),
    ]
