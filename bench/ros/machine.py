"""A robot in ROS, with no motors. It runs in build/ros, prints what it is told, and takes `Moods` as lines.

Its base has no timeout and its action server sends no zeros on a cancel, so only the bridge can stop it.
"""

import itertools
import json
import math
import os
import sys
import threading
import time
from dataclasses import dataclass, replace
from typing import Any

import rclpy
from geometry_msgs.msg import PoseWithCovarianceStamped, Twist, TwistStamped
from nav2_msgs.action import NavigateToPose
from nav_msgs.msg import Odometry
from rclpy.action import ActionClient, ActionServer, CancelResponse, GoalResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.executors import MultiThreadedExecutor, SingleThreadedExecutor
from rclpy.qos import DurabilityPolicy, QoSProfile
from sensor_msgs.msg import BatteryState
from std_msgs.msg import Bool, String, UInt8
from std_srvs.srv import SetBool, Trigger

_TICK_S = 0.04
_SPEED_M_S = 4.0


@dataclass(frozen=True)
class Moods:
    """Ways to misbehave."""

    rejects: bool = False
    aborts: bool = False
    dithers: bool = False
    """It answers no goal until this ends."""
    deaf: bool = False
    """It refuses cancels."""
    rolling: bool = False
    """Its odometry shows motion whatever it is told."""
    stuck: bool = False
    blind: bool = False
    """It sends no odometry."""
    fumbles: bool = False
    """Its services answer that they failed."""


def tell(what: str, **details: object) -> None:
    """One line, whole, from any thread."""
    os.write(1, json.dumps({"what": what, "at_s": time.monotonic(), **details}).encode() + b"\n")


class Machine:
    """Its topics and servers."""

    def __init__(self, node: Any, navigator: Any) -> None:
        self.moods, self._shown, self._ticks = Moods(), "", itertools.count()
        self.x_m = self.y_m = self.yaw_rad = self._forward_m_s = self._left_rad_s = 0.0
        self._server = ActionServer(
            navigator,
            NavigateToPose,
            "navigate_to_pose",
            self._navigate,
            goal_callback=self._offered,
            cancel_callback=self._cancelled,
            callback_group=ReentrantCallbackGroup(),
        )
        self.client = ActionClient(node, NavigateToPose, "navigate_to_pose")
        node.create_subscription(
            TwistStamped, "cmd_vel", lambda m: self._driven(m.twist, m.header.stamp.sec), 10
        )
        node.create_subscription(Twist, "plain_cmd_vel", lambda m: self._driven(m, None), 10)
        node.create_subscription(Bool, "lock", lambda m: tell("lock", locked=m.data), 10)
        node.create_subscription(UInt8, "headlight", lambda m: tell("headlight", level=m.data), 10)
        node.create_subscription(String, "display", self._show, 10)
        for name, interface in ("grip", SetBool), ("read", Trigger), ("freeze_arm", Trigger):
            node.create_service(interface, name, lambda _, reply, name=name: self._serve(name, reply))
        latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
        self._poses = node.create_publisher(PoseWithCovarianceStamped, "amcl_pose", latched)
        self._odometry = node.create_publisher(Odometry, "odom", 1)
        self._battery = node.create_publisher(BatteryState, "battery_state", 1)
        self._pose = PoseWithCovarianceStamped()
        node.create_timer(_TICK_S, self._tick)

    def _driven(self, twist: Any, stamp_s: int | None) -> None:
        self._forward_m_s, self._left_rad_s = twist.linear.x, twist.angular.z
        tell("velocity", zero=not (twist.linear.x or twist.angular.z), stamp_s=stamp_s)

    def _show(self, message: Any) -> None:
        self._shown = message.data
        tell("display", text=message.data)

    def _serve(self, name: str, reply: Any) -> Any:
        tell(name)
        reply.success, reply.message = not self.moods.fumbles, self._shown
        return reply

    def _offered(self, goal: Any) -> Any:
        at, q = goal.pose.pose.position, goal.pose.pose.orientation
        heading_deg = round(math.degrees(2 * math.atan2(q.z, q.w)))
        tell("goal", to=[at.x, at.y, heading_deg], frame=goal.pose.header.frame_id, tree=goal.behavior_tree)
        while self.moods.dithers:
            time.sleep(_TICK_S)
        return GoalResponse.REJECT if self.moods.rejects else GoalResponse.ACCEPT

    def _cancelled(self, _: Any) -> Any:
        tell("cancel")
        return CancelResponse.REJECT if self.moods.deaf else CancelResponse.ACCEPT

    def _navigate(self, handle: Any) -> Any:
        to = handle.request.pose.pose.position
        tell("navigating")
        while not (handle.is_cancel_requested or self.moods.aborts):
            if math.dist((to.x, to.y), (self.x_m, self.y_m)) < 2 * _SPEED_M_S * _TICK_S:
                self._forward_m_s, self.x_m, self.y_m = 0.0, to.x, to.y
                handle.succeed()
                return NavigateToPose.Result(error_code=7)
            self.yaw_rad, self._forward_m_s = math.atan2(to.y - self.y_m, to.x - self.x_m), _SPEED_M_S
            time.sleep(_TICK_S)
        tell("ended")
        (handle.canceled if handle.is_cancel_requested else handle.abort)()
        return NavigateToPose.Result(error_msg="" if handle.is_cancel_requested else "no valid path")

    def _tick(self) -> None:
        forward_m_s, left_rad_s = (0.0, 0.0) if self.moods.stuck else (self._forward_m_s, self._left_rad_s)
        self.yaw_rad += left_rad_s * _TICK_S
        self.x_m += forward_m_s * _TICK_S * math.cos(self.yaw_rad)
        self.y_m += forward_m_s * _TICK_S * math.sin(self.yaw_rad)
        odometry, pose = Odometry(), PoseWithCovarianceStamped()
        odometry.header.frame_id, pose.header.frame_id = "odom", "map"
        at, q, twist = pose.pose.pose.position, pose.pose.pose.orientation, odometry.twist.twist
        at.x, at.y, q.z, q.w = self.x_m, self.y_m, math.sin(self.yaw_rad / 2), math.cos(self.yaw_rad / 2)
        odometry.pose, twist.angular.z = pose.pose, left_rad_s
        twist.linear.x = 0.05 if self.moods.rolling else forward_m_s
        if not self.moods.blind:
            self._odometry.publish(odometry)
        if pose != self._pose:  # Like AMCL, it is silent while it stands.
            self._pose = pose
            self._poses.publish(pose)
        volts = float(next(self._ticks))
        self._battery.publish(
            BatteryState(percentage=0.5, voltage=volts, current=math.nan, power_supply_status=1)
        )


def main() -> None:
    """A line may also hold `home`, which puts it at the origin, or `goal`, which it sends as RViz would."""
    rclpy.init()
    nodes = rclpy.create_node("machine"), rclpy.create_node("navigator")
    machine = Machine(*nodes)
    # The base has an executor of its own, since rclpy's threaded one can starve a timer.
    for node, executor in zip(nodes, (SingleThreadedExecutor(), MultiThreadedExecutor(4)), strict=True):
        executor.add_node(node)
        threading.Thread(target=executor.spin, daemon=True).start()
    for asked in map(json.loads, sys.stdin):
        if asked.pop("home", False):
            machine.x_m = machine.y_m = machine.yaw_rad = 0.0
            machine.moods = Moods()
        if asked.pop("goal", False):
            goal = NavigateToPose.Goal()
            goal.pose.pose.position.x = 1e6
            machine.client.send_goal_async(goal)
        machine.moods = replace(machine.moods, **asked)
        tell("set", pose=[machine.x_m, machine.y_m, math.degrees(machine.yaw_rad)])
    os._exit(0)


if __name__ == "__main__":
    main()
