"""One action: its goals, whoever sent them, and their cancelling. All of it runs on the loop's thread."""

import logging
import math
import time
import uuid
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Any

from action_msgs.msg import GoalStatus, GoalStatusArray
from action_msgs.srv import CancelGoal
from rclpy.action import ActionClient
from rclpy.qos import qos_profile_action_status_default
from unique_identifier_msgs.msg import UUID

from edge.errors import EdgeError
from edge.robot import Stopped
from edge.ros.peers import GONE, settle, then

_log = logging.getLogger(__name__)
_LIVE = (GoalStatus.STATUS_ACCEPTED, GoalStatus.STATUS_EXECUTING, GoalStatus.STATUS_CANCELING)
_AGAIN_S = 0.25
"""How often a cancel is repeated until the server takes it."""
_ACCEPT_S = 3.0
_NEVER_CAME_S = 10.0
"""A goal this old that its server still says it does not know was lost on its way."""


@dataclass
class _Goal:
    servers: frozenset[bytes]
    """Those that could have it. A server that is started again is another."""
    born_s: float
    outcome: Future[Any] | None = None
    """While a skill waits for it."""
    accepted: bool = False
    live: bool = True
    unwanted: bool = False
    """A hold has met it, so it is cancelled even if it turns up after that hold."""
    cancel_due_s: float = 0.0

    def fail(self, error: BaseException) -> None:
        outcome, self.outcome = self.outcome, None
        if outcome:
            outcome.set_exception(error)


class Action:
    """Status and cancelling are alike for every type, so with no `interface` it can still do those."""

    def __init__(self, node: Any, name: str, interface: Any = None) -> None:
        self.name, self._node = name, node
        self._client: Any = ActionClient(node, interface, name) if interface else None
        self._canceller = node.create_client(CancelGoal, f"{name}/_action/cancel_goal")
        self._status = node.create_subscription(
            GoalStatusArray, f"{name}/_action/status", self._listed, qos_profile_action_status_default
        )
        self._goals: dict[bytes, _Goal] = {}
        self._holding = False
        self.next_id = uuid.uuid4().bytes
        """Drawn ahead, so that a goal can be looked for and cancelled before it is accepted."""
        self.listed: set[bytes] = set()
        """The ids in the server's last status."""

    @property
    def ready(self) -> bool:
        """Whether a server could take a goal, and its cancel."""
        takes_goals = self._client is None or self._client.server_is_ready()
        return bool(takes_goals and self._canceller.service_is_ready() and self._servers())

    @property
    def busy(self) -> bool:
        """Whether a goal runs, or may be about to."""
        return any(goal.live for goal in self._goals.values())

    @property
    def strays(self) -> bool:
        """Whether a goal that a hold has met is still to end."""
        return any(goal.live and goal.unwanted for goal in self._goals.values())

    def send(self, message: Any, timeout_s: float = 0) -> Future[Any]:
        """The result."""
        key, self.next_id = self.next_id, uuid.uuid4().bytes
        outcome: Future[Any] = Future()
        self._goals[key] = goal = _Goal(self._servers(), time.monotonic(), outcome)
        sent = self._client.send_goal_async(message, goal_uuid=UUID(uuid=list(key)))
        then(sent, partial(self._answered, key, goal))
        return outcome

    def hold(self, holding: bool) -> None:
        """While it holds, every goal is cancelled as soon as it is known."""
        self._holding = holding
        self._cancel()

    def tick(self) -> None:
        """Repeats cancels, and gives up on a server that is gone or does not answer."""
        servers = self._servers() if self._goals else frozenset()
        for key, goal in list(self._goals.items()):
            if not goal.servers & servers:
                _log.warning("The server of `%s` went away", self.name)
                goal.live = False
                goal.fail(Stopped(GONE))
            elif goal.outcome and not goal.accepted and time.monotonic() - goal.born_s > _ACCEPT_S:
                _log.warning("`%s` has not answered a goal", self.name)
                goal.fail(Stopped("my ROS server doesn't answer"))
            if not goal.live and not goal.outcome:
                del self._goals[key]
        self._cancel()

    def _servers(self) -> frozenset[bytes]:
        publishers = self._node.get_publishers_info_by_topic(self._status.topic_name)
        return frozenset(bytes(each.endpoint_gid) for each in publishers)

    def _listed(self, statuses: Any) -> None:
        live = {bytes(each.goal_info.goal_id.uuid): each.status in _LIVE for each in statuses.status_list}
        self.listed = set(live)
        for key in live:
            if live[key] and key not in self._goals:
                self._goals[key] = _Goal(self._servers(), time.monotonic())
            if goal := self._goals.get(key):
                self._accept(goal)
                goal.live &= live[key]
        self._cancel()

    def _accept(self, goal: _Goal) -> None:
        if not goal.accepted:  # A cancel that overtook the goal was for nothing.
            goal.accepted, goal.cancel_due_s = True, 0.0

    def _answered(self, key: bytes, goal: _Goal, handle: Any) -> None:
        if handle.accepted:
            if not goal.accepted:  # It may have been given up for lost.
                self._goals[key], goal.live = goal, True
            self._accept(goal)
            self._cancel()
            then(handle.get_result_async(), partial(self._ended, goal))
        else:
            _log.warning("`%s` rejected the goal", self.name)
            goal.live = False
            goal.fail(EdgeError("my ROS server turned it down"))

    def _ended(self, goal: _Goal, reply: Any) -> None:
        goal.live = False
        if reply.status == GoalStatus.STATUS_CANCELED:
            goal.fail(Stopped("it was called off"))
        elif outcome := goal.outcome:
            goal.outcome = None
            settle(self.name, outcome, reply.result, failed=reply.status != GoalStatus.STATUS_SUCCEEDED)

    def _cancel(self) -> None:
        """By id, since a request to cancel all could arrive late and hit the next command's goal."""
        for key, goal in self._goals.items():
            goal.unwanted |= self._holding
            if goal.unwanted and goal.live and time.monotonic() >= goal.cancel_due_s:
                goal.cancel_due_s = time.monotonic() + _AGAIN_S
                request = CancelGoal.Request()
                request.goal_info.goal_id = UUID(uuid=list(key))
                sure = goal.accepted or time.monotonic() - goal.born_s > _NEVER_CAME_S
                then(self._canceller.call_async(request), partial(self._cancelled, goal, sure))

    def _cancelled(self, goal: _Goal, sure: bool, response: Any) -> None:
        if response.goals_canceling:
            goal.cancel_due_s = math.inf
        elif sure and response.return_code == CancelGoal.Response.ERROR_UNKNOWN_GOAL_ID:
            goal.live = False
