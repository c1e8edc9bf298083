"""The base's velocity, lock and odometry. All of it runs on the loop's thread."""

import math
import time
from typing import Any

from geometry_msgs.msg import Twist, TwistStamped
from nav_msgs.msg import Odometry
from rclpy.qos import QoSProfile, ReliabilityPolicy
from std_msgs.msg import Bool

from edge.ros.motion import Pose
from edge.ros.peers import Topic
from edge.ros.schema import Base

NEWEST = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
"""It matches reliable publishers too."""

_STALE_S = 0.5
_STILL_S = 0.2
"""Odometry must show no motion for this long, since a base passes through zero when it reverses."""


class Wheels:
    """A base."""

    def __init__(self, node: Any, base: Base) -> None:
        self._base = base
        self._velocity = Topic(node, base.cmd_vel, TwistStamped if base.stamped else Twist)
        self._lock = Topic(node, base.lock, Bool) if base.lock else None
        node.create_subscription(Odometry, base.odometry, self._sensed, NEWEST)
        self.pose = Pose(0, 0, 0)
        self._sensed_s, self._still_since_s, self._outdated = -math.inf, math.inf, False

    @property
    def missing(self) -> list[str]:
        """What a stop would need, and ROS does not offer."""
        base = self._base
        twist = "TwistStamped" if base.stamped else "Twist"
        return [
            *([] if self._velocity.ready else [f"a {twist} subscriber on `{base.cmd_vel}`"]),
            *([] if not self._lock or self._lock.ready else [f"a subscriber on `{base.lock}`"]),
            *([] if self._fresh else [f"odometry on `{base.odometry}`"]),
        ]

    @property
    def unrest(self) -> str:
        """Why it is not known to be at rest, or nothing."""
        if self._outdated or not self._fresh:
            return f"no odometry comes on `{self._base.odometry}`"
        if self._sensed_s - self._still_since_s < _STILL_S:
            return f"`{self._base.odometry}` has not stayed within `still_m_s` and `still_deg_s`"
        return ""

    def move(self, forward_m_s: float = 0.0, left_rad_s: float = 0.0) -> None:
        """Sends one velocity."""
        message = twist = Twist()
        twist.linear.x, twist.angular.z = forward_m_s, left_rad_s
        if self._base.stamped:
            message = TwistStamped(twist=twist)
            message.header.frame_id = self._base.frame
        self._velocity.send(message)
        if forward_m_s or left_rad_s:
            self.doubt()

    def lock(self, locked: bool) -> None:
        """Sends the lock's state, which is its heartbeat too."""
        if self._lock:
            self._lock.send(Bool(data=locked))

    def look_again(self) -> None:
        """Odometry from before now proves no rest."""
        self._outdated = True

    def doubt(self) -> None:
        """Motion may have been asked for that odometry does not show yet."""
        self._still_since_s = math.inf

    @property
    def _fresh(self) -> bool:
        return time.monotonic() - self._sensed_s < _STALE_S

    def _sensed(self, odometry: Any) -> None:
        at, q, twist = odometry.pose.pose.position, odometry.pose.pose.orientation, odometry.twist.twist
        yaw_rad = math.atan2(2 * (q.w * q.z + q.x * q.y), 1 - 2 * (q.y * q.y + q.z * q.z))
        if not math.isfinite(at.x + at.y + yaw_rad):
            return
        still = (
            math.hypot(twist.linear.x, twist.linear.y, twist.linear.z) <= self._base.still_m_s
            and abs(math.degrees(twist.angular.z)) <= self._base.still_deg_s
        )
        if not (still and self._fresh):
            self.doubt()
        self.pose, self._sensed_s, self._outdated = Pose(at.x, at.y, yaw_rad), time.monotonic(), False
        if still:
            self._still_since_s = min(self._still_since_s, self._sensed_s)
