"""The bridge's command line. It uses argparse, since a ROS environment has no Typer."""

import argparse
import logging
import sys
import time
from importlib.util import find_spec
from pathlib import Path

from edge.errors import EdgeError
from edge.robot import Robot
from edge.ros.load import load_bridge

_REPEAT_S = 10.0


class _Plainly(logging.Filter):
    """An expected fault needs no traceback, and one that lasts is not repeated at every retry."""

    _last, _logged_s = "", 0.0

    def filter(self, record: logging.LogRecord) -> bool:
        if not (record.exc_info and isinstance(record.exc_info[1], EdgeError)):
            return True
        record.msg, record.args, record.exc_info = f"{record.getMessage()}: {record.exc_info[1]}", (), None
        if record.msg == self._last and time.monotonic() - self._logged_s < _REPEAT_S:
            return False
        self._last, self._logged_s = record.msg, time.monotonic()
        return True


def main(words: list[str]) -> None:
    """Whatever follows `--ros-args` is ROS's."""
    split = words.index("--ros-args") if "--ros-args" in words else len(words)
    parser = argparse.ArgumentParser(
        "python -m edge.ros",
        description="Runs a robot's skills on ROS 2.",
        epilog="ROS's own options, such as a namespace or remappings, follow --ros-args.",
    )
    parser.add_argument("bridge", type=Path, metavar="BRIDGE.yaml")
    parser.add_argument("--check", action="store_true", help="check the file, and connect to nothing")
    parser.add_argument("--guard", metavar="HOST[:PORT]", help="the guard's address, on another host")
    parser.add_argument("--key", type=Path, help="this robot's key, from `edge keys`")
    options = parser.parse_args(words[:split])
    handler = logging.StreamHandler()
    handler.addFilter(_Plainly())
    logging.basicConfig(level=logging.INFO, format="%(message)s", handlers=[handler])
    if not find_spec("rclpy"):
        raise EdgeError(
            "This Python has no rclpy. Run `source /opt/ros/DISTRO/setup.bash`, and use its python3."
        )
    bridge = load_bridge(options.bridge)
    if options.check:
        print(f"{options.bridge} fits the installed interfaces.")
        return
    from edge.ros.controller import Controller

    Controller(bridge, Robot(bridge.file.robot, options.guard, options.key), words[split:]).run()


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except EdgeError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
