"""Topics as facts. All of it runs on the loop's thread."""

import logging
import math
import time
from typing import Any

import msgspec
from rclpy.qos import DurabilityPolicy, QoSProfile

from edge.robot import Robot
from edge.ros.fields import Reader
from edge.ros.load import Feed
from edge.ros.wheels import NEWEST
from edge.world.schema import Number, Position

_log = logging.getLogger(__name__)
_LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
_REPEAT_S = 1.0
"""A topic that speaks only of changes is repeated, for a guard that has started since."""


class Reporter:
    """Reports the newest message of one topic, no faster than its rate."""

    def __init__(self, node: Any, feed: Feed, frame: str, robot: Robot) -> None:
        self._node, self._feed, self._frame, self._robot = node, feed, frame, robot
        self.thing = feed.fact.of or robot.name
        self.position_m: Position | None = None
        self._newest: Any = None
        self._reported_s, self._unreported, self._warned = -math.inf, False, False
        quality = _LATCHED if feed.fact.latched else NEWEST
        self._topic = node.create_subscription(
            feed.interface, feed.fact.topic, self._heard, quality
        ).topic_name

    @property
    def missing(self) -> list[str]:
        """Its topic, until a message has come."""
        return [] if self._newest or self._warned else [f"a message on `{self._feed.fact.topic}`"]

    def tick(self) -> None:
        """Reports what is due."""
        since_s = time.monotonic() - self._reported_s
        if self._newest is None or since_s < 1 / self._feed.fact.rate_hz:
            return
        if self._unreported or (since_s >= _REPEAT_S and self._node.count_publishers(self._topic)):
            self._reported_s, self._unreported = time.monotonic(), False
            self._report(self._newest)

    def _heard(self, message: Any) -> None:
        if point := self._feed.point:
            if (frame := message.header.frame_id.lstrip("/")) != self._frame.lstrip("/"):
                if not self._warned:
                    _log.warning("Poses on `%s` are ignored: their frame is `%s`, and `frame` is `%s`",
                                 self._feed.fact.topic, frame, self._frame)  # fmt: skip
                self._warned = True
                return
            x_m, y_m = (_number(read, message) for read in point)
            if x_m is None or y_m is None:
                return
            self.position_m = x_m, y_m
        self._newest, self._unreported = message, True
        self.tick()

    def _report(self, message: Any) -> None:
        feed = self._feed
        numbers = {name: _number(read, message) for name, read in feed.numbers.items()}
        states = {name: read(message) for name, read in feed.states.items()}
        self._robot.report(
            self.thing,
            at=str(feed.at(message) or "") or None if feed.at else None,
            states={name: bool(value) for name, value in states.items() if value is not None},
            numbers={name: value for name, value in numbers.items() if value is not None},
            position_m=self.position_m,
        )


def _number(read: Reader, message: Any) -> float | None:
    """None for a value that would make the guard drop the whole report."""
    try:
        return float(msgspec.convert(read(message), Number))
    except msgspec.ValidationError:
        return None
