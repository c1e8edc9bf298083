"""The one thread that uses rclpy, whose action client is not safe to share."""

import logging
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any, TypeVar

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions

from edge.errors import EdgeError

T = TypeVar("T")

TICK_S = 0.05
"""On the monotonic clock, so that a paused simulation does not pause a stop."""

_log = logging.getLogger(__name__)


class Loop:
    """A node, and the thread that spins it."""

    def __init__(self, name: str, ros_args: list[str]) -> None:
        try:  # With rclpy's own handlers, Ctrl-C would shut ROS down before the last stop was sent.
            rclpy.init(args=ros_args, signal_handler_options=SignalHandlerOptions.NO)
        except RuntimeError as error:
            raise EdgeError(f"ROS did not start: {error}. Check its settings and `--ros-args`.") from error
        self.node = rclpy.create_node(name, start_parameter_services=False)
        self.crashed = False
        self._executor = SingleThreadedExecutor()
        self._executor.add_node(self.node)
        self._bell = self.node.create_guard_condition(lambda: None)
        self._asked: queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = queue.SimpleQueue()
        self._closing = threading.Event()

    def start(self, tick: Callable[[], object], ended: Callable[[], object]) -> None:
        """Calls `tick` every `TICK_S`, and `ended` when the thread ends, however that happens."""
        self._thread = threading.Thread(target=self._run, args=(tick, ended), name="ros", daemon=True)
        self._thread.start()

    def call(self, function: Callable[[], T]) -> T:
        """Runs a function on the loop's thread, and waits for it."""
        future: Future[T] = Future()
        self._asked.put((function, future))
        self._bell.trigger()
        while not wait([future], TICK_S).done:
            if not self._thread.is_alive():
                raise EdgeError("my link to ROS has failed")
        return future.result()

    def close(self) -> None:
        """Leaves the ROS graph."""
        self._closing.set()
        self._thread.join()
        self._executor.shutdown()
        self.node.destroy_node()
        rclpy.shutdown()

    def _run(self, tick: Callable[[], object], ended: Callable[[], object]) -> None:
        due_s = 0.0
        try:
            while not self._closing.is_set():
                self._executor.spin_once(timeout_sec=max(due_s - time.monotonic(), 0))
                if time.monotonic() >= due_s:
                    due_s = time.monotonic() + TICK_S
                    tick()
                self._answer()
        except Exception:
            self.crashed = True
            _log.exception("The link to ROS has failed")
        finally:
            ended()

    def _answer(self) -> None:
        while not self._asked.empty():
            function, future = self._asked.get()
            try:
                future.set_result(function())
            except BaseException as error:  # It is the caller's, even a `Stopped`.
                future.set_exception(error)
