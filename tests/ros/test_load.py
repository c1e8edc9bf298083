import re
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from bench.ros.rig import BRIDGE, HERE, ROOT, ros_environment, ros_python
from edge.wire.link import Parameter, Signature
from edge.world.load import load_world

GOOD = BRIDGE.read_text()
HEADLIGHT = 'type: std_msgs/msg/UInt8, send: {data: "{level} * 2"}'


@pytest.fixture(scope="module")
def fault_of(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bridges")
    command, pipe = [ros_python(), Path(__file__).with_name("checker.py")], subprocess.PIPE
    with subprocess.Popen(
        command, env=ros_environment(folder), stdin=pipe, stdout=pipe, bufsize=0
    ) as checker:

        def check(text, world=HERE):
            (folder / "ros.yaml").write_bytes(text.encode())
            skills = {
                name: Signature(
                    {key: Parameter(arg.type, arg.optional, arg.choices) for key, arg in skill.args.items()},
                    bool(skill.returns),
                )
                for name, skill in load_world(str(world)).offered.items()
            }
            checker.stdin.write(msgspec.json.encode([str(folder / "ros.yaml"), skills]) + b"\n")
            answer = checker.stdout.readline().decode()
            assert answer, "The checker has crashed."
            return answer.strip().removeprefix(f"{folder}/")

        yield check


def test_the_shipped_file_and_the_manuals_fit_their_world(fault_of):
    assert fault_of((ROOT / "robots/household/ros.yaml").read_text(), "household") == ""
    first = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/ros2.md").read_text(), re.DOTALL)[1]
    assert fault_of(first, "household") == ""


def test_a_file_as_windows_saves_it_is_the_same(fault_of):
    assert fault_of("\ufeff" + GOOD.replace("\n", "\r\n").replace("{level}", "{Level}")) == ""


@pytest.mark.parametrize(
    ("right", "wrong", "fix"),
    [
        ("format: 1", "format: 2", "The choices are: 1"),
        ("stamped: true, ", "", "`stamped` is missing"),
        ("lock: lock", "lokc: lock", "Did you mean `lock`?"),
        ("topic: headlight", "topic: head light", "is no ROS name"),
        ("topic: headlight", "topic: /cmd_vel", "Use `forward_m` or `turn_deg`"),
        ("topic: headlight", "topic: display", "also given as `std_msgs/msg/String`"),
        ("topic: headlight", "topic: headlight, service: b", "exactly one of"),
        ("topic: headlight", "topic: headlight, returns: data", "`returns` does not go with `topic`"),
        ("type: std_msgs/msg/UInt8, ", "", "`ros2 topic list -t`"),
        ("std_msgs/msg/UInt8", "std_msgs/msg/Uint8", "Did you mean `UInt8`?"),
        ("std_msgs/msg/UInt8", "my_msgs/msg/Light", "source its workspace"),
        ("std_msgs/msg/UInt8", "os.system", "`package/msg/Name`"),
        ('{data: "{level} * 2"}', '{date: "{level}"}', "Did you mean `data`?"),
        ('"{level} * 2"', "{level}", "Put quotes around a placeholder"),
        ('"{level} * 2"', "256", "a whole number from 0 to 255"),
        ('"{level} * 2"', '"{level|high}"', "a whole number from 0 to 255"),
        ('"{level} * 2"', '"{level} + 2"', '"{name} * -2"'),
        ('"{level} * 2"', '"{levle}"', "Did you mean `level`?"),
        (HEADLIGHT, "type: std_msgs/Float32, send: {data: 1e39}", "Give a number"),
        (HEADLIGHT, "type: std_msgs/Int8MultiArray, send: {data: [1, 2.5]}", "from -128 to 127"),
        (HEADLIGHT, "type: sensor_msgs/Imu, send: {orientation_covariance: [1]}", "exactly 9 values"),
        (HEADLIGHT, "type: sensor_msgs/Imu, send: {orientation: 1}", "give its fields: x, y, z, w"),
        ("{target.x}", "{target.z}", "only `.x` and `.y`"),
        ("{target.x}", "{target}", "takes a number, and `target` is a thing"),
        ("navigate: target", "navigate: place", "The choices are: target"),
        ("side: left", "side: port", "The choices are: left, right"),
        ("announce:", "anounce:", "Did you mean `announce`?"),
        (", returns: message", "", "name its field in a step's `returns`"),
        ("returns: message", "returns: message.text", "remove `.text`"),
        ("volts: voltage", "volts: header", "Name one value in it"),
        ("cell_voltage.3", "cell_voltage.last", "an index follows"),
        ("power_supply_status == 1", "power_supply_status", "Compare it"),
        (
            "of: cup, topic: odom, type: nav_msgs/msg/Odometry",
            "topic: a, type: std_msgs/Bool",
            "a pose's type",
        ),
        ("service: freeze_arm, type: std_srvs/srv/Trigger", "forward_m: 1", "give a `service` or a `topic`"),
    ],
)
def test_a_mistake_is_reported_with_its_line_and_fix(fault_of, right, wrong, fix):
    line = GOOD[: GOOD.index(right)].count("\n") + 1
    fault = fault_of(GOOD.replace(right, wrong, 1))
    assert fault.startswith(f"ros.yaml:{line}: ")
    assert fix in fault


@pytest.mark.parametrize(("section", "fix"), [("base:", "needs a `base`"), ("amcl_pose", "the robot's pose")])
def test_navigating_needs_a_base_and_a_pose(fault_of, section, fix):
    assert fix in fault_of("\n".join(line for line in GOOD.splitlines() if section not in line))


def test_a_python_without_ros_is_told_what_to_source():
    done = subprocess.run([sys.executable, "-m", "edge.ros", BRIDGE], capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("This Python has no rclpy. Run `source")
