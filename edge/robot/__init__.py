"""The controller SDK: skills are functions, and the heartbeat, expiry and stop come with it."""

from edge.robot.robot import Robot
from edge.robot.task import Stopped, Task

__all__ = ["Robot", "Stopped", "Task"]
