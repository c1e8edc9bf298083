"""One robot's end of the link. It enforces the stop itself: silence from the guard is a stop too."""

import logging
import math
import secrets
import threading
import time
from collections import deque

import zmq

from edge.errors import EdgeError
from edge.robot.brake import Brake
from edge.robot.handlers import Handlers
from edge.robot.task import Task
from edge.wire import link
from edge.wire.mailbox import Mailbox
from edge.wire.sockets import Port, wait_for

_log = logging.getLogger(__name__)
_READABLE = int(zmq.POLLIN)
_PATIENCE_S = 10
_LEAVING_S = 2.0
"""How long an exit waits for a skill to leave `driving`."""
_UNSENT = 1000
"""Reports that are kept while no guard answers."""


class Session:
    """All of it runs on one thread, which of the handlers runs only `on_world`. Others post to `mailbox`."""

    def __init__(self, name: str, handlers: Handlers, mailbox: Mailbox) -> None:
        self._name, self._handlers, self._mailbox = name, handlers, mailbox
        self._id = secrets.randbits(60)
        self._epoch = self._sequence = self._token = self._braked = self._still_driving = 0
        self._answered_s, self._beat_s = -math.inf, 0.0
        self._fault, self._complaint = "", ""
        self._halting = ""
        """The reason of a halt that another thread has asked for, until this one has made it."""
        self._halt_token = 0
        """That of the status which first told of the last halt."""
        self._heeded_s = -math.inf
        """When it last stopped, or began its fallback. A stop that was asked for before then is no news."""
        self._task: Task | None = None
        self._unstarted: link.Command | None = None
        self._ended: link.Progress | None = None
        self._unsent: deque[link.ToGuard] = deque(maxlen=_UNSENT)
        self._fallback_s: float | None = None
        """When the fallback is due."""
        self._falling_back = self._fell_back = False

    def serve(self, port: Port[link.ToController], closing: threading.Event) -> None:
        """Begins and ends with the robot at rest."""
        self._port, self._readable = port, [(port.socket, _READABLE), (self._mailbox.fd, _READABLE)]
        self._brake = Brake(
            self._handlers.brake, lambda count: self._mailbox.post(lambda: self._rested(count))
        )
        patient_until_s = time.monotonic() + _PATIENCE_S
        try:
            self._stop()
            while not closing.is_set():
                if not (self._epoch or self._complaint) and time.monotonic() > patient_until_s:
                    self._complain(
                        f"No guard answers `{self._name}` yet. Check that it runs, and the address and key."
                    )
                self._turn()
        finally:
            self._leave()

    def halt(self, reason: str) -> None:
        """A stop on the robot's own side, from any thread. No skill gets into `driving` after it."""
        self._halting = reason
        self._mailbox.post(self._heed_halt)

    def pass_on(self, *messages: link.ToGuard) -> None:
        """What is sensed while no guard answers is kept, so that its facts are true once one does."""
        self._unsent += messages
        while self._unsent and self._linked():
            self._port.send(self._unsent.popleft())

    def _leave(self) -> None:
        """A write to the motors that is under way could land after the brake, so that runs once more."""
        deadline_s = time.monotonic() + _LEAVING_S
        try:
            self._stop()
            while self._still_driving and time.monotonic() < deadline_s:
                wait_for([], link.HEARTBEAT_S, (self._mailbox.fd,))
                self._mailbox.run()
            if self._still_driving:
                _log.error("A skill is still inside `driving`, so `%s` may not be at rest", self._name)
        finally:
            self._brake.close()

    def _turn(self) -> None:
        """It runs twice for each heartbeat, mostly with cold caches, so it touches only what is ready."""
        wait_ms = max(math.ceil((self._beat_s - time.monotonic()) * 1000), 0)
        ready = dict(zmq.zmq_poll(self._readable, wait_ms))
        self._heed_halt()  # Ahead of the reports in the mailbox.
        if self._epoch and not self._fault and not self._linked():
            self._fault = link.LOST
            self._stop(asked_s=-math.inf)
        commands = self._receive() if self._port.socket in ready else ()
        if self._unsent:
            self.pass_on()
        if self._mailbox.fd in ready:
            self._mailbox.run()
        for command in commands:  # Last, so that a stop overtakes one that came just before it.
            self._command(command)
        now_s = time.monotonic()
        if self._fallback_s is not None and now_s >= self._fallback_s and self._at_rest():
            self._fall_back()
        if now_s >= self._beat_s:
            self._beat()

    def _receive(self) -> list[link.Command]:
        commands = []
        for _, message in self._port.receive():
            if message.session != self._id:
                self._port.dropped["stale"] += 1
            elif isinstance(message, link.Pulse):
                self._pulse(message)
            elif isinstance(message, link.Command):
                commands.append(message)
            elif message.cause == "taken":
                self._complain(message.reason)
            else:
                raise EdgeError(message.reason)
        return commands

    def _heed_halt(self) -> None:
        if self._halting:
            self._fault = self._halting
            self._stop()
            self._halting = ""
            self._beat()
            self._halt_token = self._token

    def _complain(self, complaint: str) -> None:
        if complaint != self._complaint:
            self._complaint = complaint
            _log.warning("%s", complaint)

    def _linked(self) -> bool:
        return time.monotonic() - self._answered_s < link.TIMEOUT_S

    def _at_rest(self) -> bool:
        return not (self._braked < self._brake.asked or self._still_driving or self._falling_back)

    def _beat(self) -> None:
        now_s, rested, task = time.monotonic(), self._at_rest(), self._task
        self._token = max(round(now_s * 1e6), self._token + 1)
        self._beat_s = now_s + (link.IDLE_HEARTBEAT_S if rested and not task else link.HEARTBEAT_S)
        stamp = link.VERSION, self._name, self._id, self._token, self._epoch
        share = task.share if task else None
        self._port.send(link.Status(*stamp, rested, self._fault, self._ended, share, self._falling_back))

    def _pulse(self, pulse: link.Pulse) -> None:
        if pulse.token <= self._token:
            self._answered_s = max(self._answered_s, pulse.token / 1e6)
        if pulse.epoch > self._epoch:
            self._epoch, self._sequence, self._ended = pulse.epoch, 0, None
            if pulse.token >= self._halt_token:  # Or the guard has yet to learn of the halt.
                self._fault = ""
            self._stop(time.monotonic() - pulse.calm_s)
        elif self._unstarted and (pulse.epoch, pulse.start) == (self._epoch, self._unstarted.sequence):
            self._start()
        if pulse.skills is not None:
            self._handlers.fit(self._name, pulse.skills)

    def _command(self, command: link.Command) -> None:
        fresh = command.token <= self._token and time.monotonic() - command.token / 1e6 < link.TIMEOUT_S
        free = not self._fault and (self._falling_back or (self._at_rest() and not self._task))
        if not (fresh and free and command.epoch == self._epoch and command.sequence > self._sequence):
            self._port.dropped["stale"] += 1
            return
        self._sequence = command.sequence
        if self._falling_back or command.skill not in self._handlers.skills:
            reason = "I had begun my fallback" if self._task else f"my controller has no {command.skill}"
            self._ended = link.Progress(command.sequence, "interrupted", reason=reason)
            self._port.send(self._ended)
            return
        self._task = Task(command, lambda: self._linked() and not self._halting, self._tell, self._overran)
        self._port.send(link.Progress(command.sequence, "accepted"))
        self._unstarted, self._fallback_s, self._fell_back = command, None, False
        if not command.partners:
            self._start()

    def _start(self) -> None:
        command, self._unstarted = self._unstarted, None
        threading.Thread(target=self._perform, args=(command, self._task), daemon=True).start()

    def _perform(self, command: link.Command, task: Task) -> None:
        progress = self._handlers.perform(command, task)

        def finish() -> None:
            if self._task is task:
                self._end_task(brake=progress.stage != "done")
                self._ended = progress
                self._port.send(progress)

        if self._task is task:  # A stopped skill's end is not worth waking the link for.
            self._mailbox.post(finish)

    def _fall_back(self) -> None:
        task = self._task = Task(None, lambda: not self._halting, self._tell, self._overran)
        self._fallback_s, self._falling_back, self._heeded_s = None, True, time.monotonic()
        self._beat()

        def finish(whole: bool) -> None:
            if self._task is task:
                self._fell_back = whole
                self._stop()

        def run() -> None:
            whole = self._handlers.fall_back(task)
            self._mailbox.post(lambda: finish(whole))

        threading.Thread(target=run, daemon=True).start()

    def _end_task(self, brake: bool) -> None:
        """The skill is fenced off before the brake, and woken after it, so that it takes no time from it."""
        task, self._task, self._unstarted, self._falling_back = self._task, None, None, False
        self._still_driving += bool(task and task.fence())
        if brake:
            self._brake.apply()
        if task:
            task.wake()

    def _stop(self, asked_s: float = math.inf) -> None:
        """A fallback, awaited or running, is left alone unless the stop is news: a loss is what it is for."""
        if asked_s <= self._heeded_s and (self._falling_back or self._fallback_s is not None):
            return
        self._heeded_s = time.monotonic()
        self._end_task(brake=True)

    def _overran(self) -> None:
        def halt() -> None:
            self._still_driving -= 1
            self._stop()

        self._mailbox.post(halt)

    def _rested(self, braked: int) -> None:
        """Further stops do not put the fallback off, or they could keep a drone up until it fell."""
        self._braked = braked
        if (fallback := self._handlers.fallback) and self._fallback_s is None and not self._fell_back:
            self._fallback_s = time.monotonic() + fallback.after_s
        self._beat()

    def _tell(self, message: link.ToGuard) -> None:
        self._mailbox.post(lambda: self.pass_on(message))
