import json
import socket
import stat
from contextlib import closing

import pytest
import zmq

from bench.driver import Run
from bench.rover import WORLD, Rover
from edge.errors import EdgeError
from edge.robot import Robot
from edge.wire import link
from edge.wire.keys import GUARD_FILE, GuardKeys, Network, RobotKey, make_keys, read_keys
from edge.wire.sockets import Port


def test_keys_are_private_and_kept_and_a_deleted_one_is_revoked(edge, tmp_path):
    assert edge("keys", "team", tmp_path).returncode == 0
    assert {stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()} == {0o600}
    before = read_keys(tmp_path / GUARD_FILE, GuardKeys)
    (tmp_path / "pluto.key").unlink()
    edge("keys", "team", tmp_path)
    after = read_keys(tmp_path / GUARD_FILE, GuardKeys)
    assert after.secret == before.secret
    assert [robot for robot, key in before.allowed.items() if key != after.allowed[robot]] == ["pluto"]


def test_a_wrong_or_damaged_key_file_is_explained(tmp_path):
    (key,) = make_keys(tmp_path, ["rover"])
    with pytest.raises(EdgeError, match="key of `rover`"):
        Robot("drone", "127.0.0.1", key)
    with pytest.raises(EdgeError, match="needs both"):
        Robot("rover", "127.0.0.1")
    key.write_text(json.dumps(json.loads(key.read_text()) | {"secret": "short"}))
    with pytest.raises(EdgeError, match="not the file"):
        Robot("rover", "127.0.0.1", key)


def test_only_a_robots_own_key_reaches_the_guard(edge, tmp_path):
    rover, drone = make_keys(tmp_path, ["rover", "drone"])
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    other = read_keys(drone, RobotKey)
    status = link.Status(link.VERSION, "rover", 1, 1, 0, True)
    with Run(WORLD, "--text", "--listen", address, "--keys", tmp_path) as run:
        for secret, reason in ((zmq.curve_keypair()[1].decode(), "unknown key"), (other.secret, "wrong key")):
            with closing(Port(zmq.DEALER, Network.at(address, secret, {"guard": other.guard}))) as port:
                port.send(status)
                while reason not in run.next("dropped")["counts"]:
                    pass
        assert not run.all("ready")
        with Rover(address, rover) as controller:
            run.next("ready")
            edge("reset")
            run.type("Rover, go to the gate.")
            assert controller.wait("drive", 0)
