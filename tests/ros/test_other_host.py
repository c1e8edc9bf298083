import socket
import subprocess

from bench.lone_guard import LoneGuard
from bench.ros.rig import HERE, ROBOT, ros_environment, ros_python
from edge.wire import events
from edge.wire.keys import guard_network, make_keys
from edge.world.load import load_world


def test_the_bridge_reaches_a_guard_by_address_and_key(run_dir, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    (key,) = make_keys(tmp_path, [ROBOT])
    (tmp_path / "ros.yaml").write_text(f"format: 1\nrobot: {ROBOT}\n")
    command = [ros_python(), "-m", "edge.ros", tmp_path / "ros.yaml", "--guard", address, "--key", key]
    with (
        LoneGuard(load_world(str(HERE)), run_dir / "far", guard_network(address, tmp_path)) as guard,
        subprocess.Popen(command, env=ros_environment(run_dir)) as bridge,
    ):
        try:
            assert guard.next(events.Connected).robot
        finally:
            bridge.terminate()
    assert bridge.returncode == 0
