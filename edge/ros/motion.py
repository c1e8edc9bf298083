"""The geometry of the ready-made steps."""

import math
from dataclasses import dataclass

from edge.ros.schema import Stand
from edge.world.schema import Position

THERE_M = 0.01
"""A thing this near has no direction. It is one that the robot holds, or stands on."""

_SLOWING_S = 0.5
"""The speed is what would cover the rest in this time, so that it falls towards the end."""
_SLOWEST = 0.25
"""Of the top speed. Below some such share, friction holds a base short of its goal."""


@dataclass(frozen=True)
class Pose:
    """In the odometry's frame."""

    x_m: float
    y_m: float
    yaw_rad: float


def approach(here_m: Position, thing_m: Position, short_m: float) -> Stand:
    """Faces a thing from `short_m` before it on the straight line, or from here if that is nearer."""
    dx_m, dy_m = thing_m[0] - here_m[0], thing_m[1] - here_m[1]
    share = max(1 - short_m / math.hypot(dx_m, dy_m), 0)
    return Stand((here_m[0] + dx_m * share, here_m[1] + dy_m * share), math.degrees(math.atan2(dy_m, dx_m)))


def advance(before: Pose, after: Pose, turning: bool) -> float:
    """Degrees turned to the left, or metres moved forward, between two near poses."""
    if turning:
        return math.degrees(math.remainder(after.yaw_rad - before.yaw_rad, math.tau))
    dx_m, dy_m = after.x_m - before.x_m, after.y_m - before.y_m
    return dx_m * math.cos(before.yaw_rad) + dy_m * math.sin(before.yaw_rad)


def speed(left: float, top: float) -> float:
    """For a move that has `left` to go, in its units a second."""
    return min(top, max(left / _SLOWING_S, top * _SLOWEST))
