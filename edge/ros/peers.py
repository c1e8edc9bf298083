"""Services and topics that the bridge sends to. All of it runs on the loop's thread."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Protocol

from edge.errors import EdgeError
from edge.robot import Stopped

GONE = "my ROS server went away"

_log = logging.getLogger(__name__)
_DEPTH = 10
_LOST_S = 30.0
"""Past its timeout. A server that was started again at once is never seen to leave, and never answers."""


class Peer(Protocol):
    """An action, service or topic."""

    name: str

    @property
    def ready(self) -> bool:
        """Whether anything is there to receive."""

    @property
    def busy(self) -> bool:
        """Whether it may be moving the robot."""

    def send(self, message: Any, timeout_s: float = 0) -> Future[Any]:
        """The reply, or an exception that the robot can say. The caller will wait for `timeout_s`."""

    def tick(self) -> None:
        """Notices a server that has gone."""


def settle(name: str, outcome: Future[Any], reply: Any, failed: bool = False) -> None:
    """Ends a call. By ROS's convention a reply whose `success` is false is a failure too."""
    if failed or not getattr(reply, "success", True):
        _log.warning("`%s` failed: %s", name, reply)  # Logged and not said, since it could hold any word.
        outcome.set_exception(EdgeError("it didn't work"))
    else:
        outcome.set_result(reply)


class Topic:
    """A publisher."""

    busy = False

    def __init__(self, node: Any, name: str, interface: Any) -> None:
        self.name, self._clock = name, node.get_clock()
        self._publisher = node.create_publisher(interface, name, _DEPTH)

    @property
    def ready(self) -> bool:
        """Whether a subscriber of the same type is connected."""
        return bool(self._publisher.get_subscription_count())

    def send(self, message: Any, timeout_s: float = 0) -> Future[Any]:
        """A header with no stamp gets the time."""
        stamp = getattr(getattr(message, "header", None), "stamp", None)
        if stamp and not (stamp.sec or stamp.nanosec):
            message.header.stamp = self._clock.now().to_msg()
        self._publisher.publish(message)
        outcome: Future[Any] = Future()
        outcome.set_result(None)
        return outcome

    def tick(self) -> None:
        """A topic has no calls to lose."""


class Service:
    """A client. A call cannot be cancelled, so it is busy until it is answered or its server is gone."""

    def __init__(self, node: Any, name: str, interface: Any) -> None:
        self.name, self._client = name, node.create_client(interface, name)
        self._calls: dict[Future[Any], float] = {}
        """When each is given up for lost."""

    @property
    def ready(self) -> bool:
        """Whether a server is connected."""
        return bool(self._client.service_is_ready())

    @property
    def busy(self) -> bool:
        """Whether a call is unanswered."""
        return bool(self._calls)

    def send(self, message: Any, timeout_s: float = 0) -> Future[Any]:
        """The response."""
        outcome: Future[Any] = Future()
        self._calls[outcome] = time.monotonic() + timeout_s + _LOST_S

        def answered(response: Any) -> None:
            if self._calls.pop(outcome, None):
                settle(self.name, outcome, response)

        then(self._client.call_async(message), answered)
        return outcome

    def tick(self) -> None:
        """Gives up on calls to a server that has left."""
        for outcome, lost_s in list(self._calls.items()):
            if not self.ready or time.monotonic() > lost_s:
                _log.warning("The server of `%s` went away", self.name)
                del self._calls[outcome]
                outcome.set_exception(Stopped(GONE))


def then(future: Any, function: Callable[[Any], object]) -> None:
    """Calls a function with the result of one of rclpy's futures."""
    future.add_done_callback(lambda done: function(done.result()))
