"""The guard's end of one link, which the rules work by hand."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from edge.conform.course import Course
from edge.conform.sentry import Sentry
from edge.errors import EdgeError
from edge.guard.greetings import rejection, signatures
from edge.wire import link
from edge.wire.sockets import Port, wait_for

ANSWER_S = 1.0
"""How long a controller gets for what it should do at once."""
_WATCH_S = 0.4
_GRACE_S = 0.15
"""For the reports of where the robot came to rest."""
_WAKE_S = 0.02
_STATUSES_KEPT = 200


class Broken(Exception):
    """What the controller did against a rule."""


class Unchecked(Exception):
    """Why a rule could not be tried."""


class Ended(Exception):
    """What has ended the whole check."""


@dataclass(frozen=True)
class Limits:
    """What differs from robot to robot."""

    rest_s: float = 2.0
    noise: float = 0.02


class Probe:
    """Messages are handled, and heartbeats answered, only inside `until`."""

    def __init__(self, port: Port[link.ToGuard], course: Course, sentry: Sentry, limits: Limits) -> None:
        self.port, self.course, self.limits, self._sentry = port, course, limits, sentry
        self.statuses: deque[link.Status] = deque(maxlen=_STATUSES_KEPT)
        self.news: list[link.Progress] = []
        self.answer: Callable[[], object] = self.pulse
        """What is done on each heartbeat."""
        self.epoch = self.answered = self.sequence = 0
        self.saw_motion = self._ending = False
        self._peer, self._remark = b"", ""
        sentry.unconfirmed = lambda: (
            [course.robot] * bool(self.statuses and not (self._ending and self.rested))
        )

    @property
    def status(self) -> link.Status:
        """The newest."""
        return self.statuses[-1]

    @property
    def rested(self) -> bool:
        """Whether it has confirmed the last stop."""
        return self.status.rested and self.status.epoch == self.epoch

    def connect(self, remark: Callable[[str], object]) -> None:
        """Waits for the controller, and remarks on whatever else comes."""
        remarked = {""}
        while not self.until(lambda: self.statuses, _WATCH_S):
            malformed = self.port.last_fault and f"A message is malformed: {self.port.last_fault}"
            strangers = {"unknown key", "wrong key"} & self.port.dropped.keys()
            for each in {
                self._remark,
                malformed,
                "A controller has the wrong key." * bool(strangers),
            } - remarked:
                remarked.add(each)
                remark(each)
        self.port.dropped.clear()

    def until(self, wanted: Callable[[], object], timeout_s: float) -> bool:
        """False if it has not come about in time."""
        deadline_s, sources = time.monotonic() + timeout_s, self._sentry.sources
        while True:
            late = time.monotonic() > deadline_s  # What has arrived by then still counts.
            sources.take()
            self._require_no_stop()
            for peer, message in self.port.receive():
                self._take(peer, message)
            if (found := bool(wanted())) or late:
                return found
            wait_for([self.port, sources.port], _WAKE_S, sources.buttons.fds)

    def wait(self, seconds: float) -> None:
        """Serves the link meanwhile."""
        self.until(lambda: False, seconds)

    def send(self, message: link.ToController | bytes) -> None:
        """Bytes go as they are."""
        if isinstance(message, bytes):
            self.port.socket.send_multipart([self._peer, message])
        else:
            self.port.send(message, self._peer)

    def pulse(self, **changes: Any) -> None:
        """The answer to the newest heartbeat, or a falsified one."""
        if not changes:
            self.answered = self.status.token
        self.send(replace(link.Pulse(self.status.session, self.status.token, self.epoch), **changes))

    def command(self, **changes: Any) -> link.Command:
        """Sends a step that the world allows, as the guard would or falsified."""
        self._sentry.require_buttons()
        self._require_no_stop()
        if isinstance(step := self.course.next(), str):
            raise Unchecked(f"the world allows no step now: {step}")
        self._step, self.sequence = step, self.sequence + 10  # With room for one out of order.
        self.news.clear()
        stamp = self.status.session, self.status.token, self.epoch, self.sequence
        command = replace(
            link.Command(*stamp, step.skill, step.args, self.course.core.positions_m(step)), **changes
        )
        self.send(command)
        return command

    def heard(self, *stages: str) -> list[link.Progress]:
        """The news of these kinds since the last command."""
        return [each for each in self.news if each.stage in stages]

    def raise_epoch(self) -> None:
        """A stop, on a link that works."""
        self.epoch, self.answer = self.epoch + 1, self.pulse
        self.pulse()

    def settle(self) -> bool:
        """Stops the robot. True once it has confirmed rest, and is free for a command."""
        for _ in range(2):  # The first may find its link lost.
            self.raise_epoch()
            if not self.until(lambda: self.rested, self.limits.rest_s):
                return False
            if not self.status.fault:
                self.course.end(done=False)
                return True
        return False

    def leave(self) -> bool:
        """The last stop, which nothing interrupts. True if the robot is at rest."""
        self._ending = True
        if not self.statuses:
            return True
        self.raise_epoch()
        return self.until(lambda: self.rested, self.limits.rest_s) and not self.moves()

    def moves(self, grace_s: float = _GRACE_S, watch_s: float = _WATCH_S) -> bool:
        """Whether it reports motion, or an effect, other than in a fallback."""
        self.wait(grace_s)
        before, effects, token = dict(self.course.pose), self.heard("reached", "done"), self.status.token

        def moved() -> bool:
            pose = self.course.pose
            if any(abs(now - before.setdefault(key, now)) > self.limits.noise for key, now in pose.items()):
                self.saw_motion = True
                return True
            return self.heard("reached", "done") != effects

        return self.until(moved, watch_s) and not any(s.fallback for s in self.statuses if s.token >= token)

    def _require_no_stop(self) -> None:
        if self._sentry.cause and not self._ending:
            raise Ended(self._sentry.cause)

    def _take(self, peer: bytes, message: link.ToGuard) -> None:
        if isinstance(message, link.Status):
            self._status(peer, message)
        elif peer != self._peer:
            return
        elif isinstance(message, link.Observation):
            if reason := self.course.observe(message):
                self._sentry.stop(reason, latch=True)
        elif self.sequence:
            self.news.append(message)
            if message.stage == "accepted":
                self.course.begin(self._step)
            elif message.stage == "done":
                self.course.end(done=True)

    def _status(self, peer: bytes, status: link.Status) -> None:
        world, robot = self.course.world, self.course.robot
        if status.version != link.VERSION or status.robot not in world.robots:
            self.port.send(refusal := rejection(world, status), peer)
            self._remark = refusal.reason
            if status.robot == robot and not self.statuses:
                time.sleep(_GRACE_S)  # Time for the rejection to leave.
                raise EdgeError(refusal.reason)
        elif status.robot != robot:
            self._remark = (
                f"The controller of `{status.robot}` is not answered, since `{robot}` is being checked."
            )
        elif not self.statuses:
            self._peer, self.epoch = peer, status.epoch + 1
            self.statuses.append(status)
            self.pulse(skills=signatures(world, robot))
        elif status.session == self.status.session:
            self._peer = peer
            self.statuses.append(status)
            self.answer()
