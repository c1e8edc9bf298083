"""One robot's end of the link. It enforces the stop itself: silence from the guard is a stop too."""

import logging
import math
import secrets
import signal
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Mapping
from contextlib import closing
from pathlib import Path
from typing import TypeVar

import zmq

from edge.errors import EdgeError
from edge.robot.brake import Brake
from edge.robot.task import Stopped, Task
from edge.wire import link
from edge.wire.keys import Network, RobotKey, read_keys
from edge.wire.mailbox import Mailbox
from edge.wire.sockets import Port, real_folder, wait_for
from edge.world.schema import Position

Handler = TypeVar("Handler", bound=Callable[..., object])

_log = logging.getLogger(__name__)
_PATIENCE_S = 10
_BACKLOG = 2000
"""Reports that may wait to be sent."""
_REASON_CHARACTERS = 200


class Robot:
    """A controller. `name` is the robot's id in the world file."""

    def __init__(
        self, name: str, guard: str | None = None, key: str | Path | None = None, folder: Path | None = None
    ) -> None:
        """On another host, give the `guard` as `HOST` or `HOST:PORT`, and the `key` from `edge keys`."""
        self.name = name
        self.dropped: Counter[str] = Counter()
        """Messages that were malformed or stale, and reports made faster than they can be sent."""
        self.failure_level = logging.ERROR
        """At which a skill's exception is logged."""
        self._folder, self._network = folder, _network(name, guard, key)
        self._skills: dict[str, Callable[..., object]] = {}
        self._brake: Callable[[], object] | None = None
        self._play: Callable[[bytes], object] | None = None
        self._mailbox, self._closing = Mailbox(), threading.Event()
        self._session = secrets.randbits(60)
        self._epoch = self._sequence = self._token = self._brakes_due = 0
        self._answered_s = float("-inf")
        self._fault = ""
        self._task: Task | None = None
        self._unstarted: link.Command | None = None
        self._ended: link.Progress | None = None
        self._still_driving = 0
        self._unsent: deque[link.ToGuard] = deque(maxlen=_BACKLOG // 2)

    def skill(self, function: Handler, name: str | None = None) -> Handler:
        """Registers `function(task, **args)` for the skill of its name. Raising reports a failure."""
        self._skills[name or function.__name__] = function
        return function

    def on_stop(self, function: Handler) -> Handler:
        """Registers the function that brings the robot to rest, and returns once it is."""
        self._brake = function
        return function

    def on_speech(self, function: Handler) -> Handler:
        """Registers a function that plays this robot's replies, given as 16 kHz mono s16le."""
        self._play = function
        return function

    def report(
        self,
        entity: str | None = None,
        *,
        at: str | None = None,
        states: Mapping[str, bool] | None = None,
        numbers: Mapping[str, float] | None = None,
        position_m: Position | None = None,
    ) -> None:
        """Tells the guard what was sensed of a thing, or by default of this robot. From any thread."""
        values = {name: float(value) for name, value in (numbers or {}).items()}
        position_m = position_m and (float(position_m[0]), float(position_m[1]))
        if len(self._mailbox) < _BACKLOG:
            self._tell(link.Observation(entity or self.name, at, dict(states or {}), values, position_m))
        else:
            self.dropped["too many"] += 1

    def run(self) -> None:
        """Serves until `close`, Ctrl-C or SIGTERM, and leaves the robot at rest."""
        if self._brake is None:
            raise EdgeError(f"`{self.name}` has no way to stop. Register a function with `@robot.on_stop`.")
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, lambda *_: self.close())
        commands, speech = self._addresses()
        self._port: Port[link.ToController] = Port(zmq.DEALER, commands, link.ToController, queue=False)
        self._port.dropped = self.dropped
        if self._play:
            threading.Thread(target=self._listen, args=(speech, self._play), daemon=True).start()
        self._braking = Brake(lambda: self._brake and self._brake(), lambda: self._mailbox.post(self._rested))
        try:
            self._stop()
            self._serve()
        finally:
            self._stop()
            self._braking.close()
            self._port.close()

    def close(self) -> None:
        """Ends `run`. From any thread."""
        self._closing.set()

    def _addresses(self) -> tuple[Path | Network, Path | Network]:
        if self._network:
            return self._network, self._network.speech
        folder = self._folder or real_folder()
        return folder / "robots", folder / "speech"

    def _serve(self) -> None:
        patient_until_s = time.monotonic() + _PATIENCE_S
        while not self._closing.is_set():
            if not self._epoch and time.monotonic() > patient_until_s:
                patient_until_s = math.inf
                _log.warning(
                    "No guard answers `%s` yet. Check that it runs, and the name, address and key.", self.name
                )
            if (due_s := self._token / 1e6 + link.HEARTBEAT_S - time.monotonic()) <= 0:
                self._beat()
                continue
            wait_for([self._port], max(due_s, 0.001), (self._mailbox.fd,))
            if self._epoch and not self._fault and not self._linked():
                self._fault = link.LOST
                self._stop()
            commands = []  # They wait, so that a stop overtakes one that came just before it.
            for _, message in self._port.receive():
                if message.session != self._session:
                    self.dropped["stale"] += 1
                elif isinstance(message, link.Pulse):
                    self._pulse(message)
                else:
                    commands.append(message)
            self._pass_on()
            self._mailbox.run()
            for command in commands:
                self._command(command)

    def _linked(self) -> bool:
        return time.monotonic() - self._answered_s < link.TIMEOUT_S

    def _beat(self) -> None:
        self._token = max(round(time.monotonic() * 1e6), self._token + 1)
        rested = not (self._brakes_due or self._still_driving)
        self._port.send(
            link.Status(
                link.VERSION,
                self.name,
                self._session,
                self._token,
                self._epoch,
                rested,
                self._fault,
                self._ended,
            )
        )

    def _pulse(self, pulse: link.Pulse) -> None:
        if pulse.token <= self._token:
            self._answered_s = max(self._answered_s, pulse.token / 1e6)
        if pulse.epoch > self._epoch:
            self._epoch, self._sequence, self._fault, self._ended = pulse.epoch, 0, "", None
            self._stop()
        elif self._unstarted and (pulse.epoch, pulse.start) == (self._epoch, self._unstarted.sequence):
            self._start()

    def _command(self, command: link.Command) -> None:
        fresh = command.token <= self._token and time.monotonic() - command.token / 1e6 < link.TIMEOUT_S
        free = not (self._fault or self._task or self._brakes_due or self._still_driving)
        if not (fresh and free and command.epoch == self._epoch and command.sequence > self._sequence):
            self.dropped["stale"] += 1
            return
        self._sequence = command.sequence
        if command.skill not in self._skills:
            self._port.send(
                link.Progress(command.sequence, "interrupted", reason=f"my controller has no {command.skill}")
            )
            return
        self._task = Task(command, self._linked, self._tell, self._overran)
        self._port.send(link.Progress(command.sequence, "accepted"))
        self._unstarted = command
        if not command.partners:
            self._start()

    def _start(self) -> None:
        command, self._unstarted = self._unstarted, None
        threading.Thread(target=self._perform, args=(command, self._task), daemon=True).start()

    def _perform(self, command: link.Command, task: Task) -> None:
        try:
            self._skills[command.skill](task, **command.args)
            progress = link.Progress(command.sequence, "done")
        except (Stopped, TimeoutError) as error:
            reason = str(error)[:_REASON_CHARACTERS] or "I was interrupted"
            progress = link.Progress(command.sequence, "interrupted", reason=reason)
        except Exception as error:
            _log.log(self.failure_level, "%s failed", command.skill, exc_info=True)
            reason = str(error)[:_REASON_CHARACTERS] or type(error).__name__
            progress = link.Progress(command.sequence, "failed", reason=reason)

        def finish() -> None:
            if self._task is task:
                self._end_task(brake=progress.stage != "done")
                self._ended = progress
                self._port.send(progress)

        self._mailbox.post(finish)

    def _end_task(self, brake: bool) -> None:
        """The skill is fenced off before the brake, and woken after it, so that it takes no time from it."""
        task, self._task, self._unstarted = self._task, None, None
        self._still_driving += bool(task and task.fence())
        if brake:
            self._brakes_due += 1
            self._braking.apply()
        if task:
            task.wake()

    def _stop(self) -> None:
        self._end_task(brake=True)

    def _overran(self) -> None:
        def halt() -> None:
            self._still_driving -= 1
            self._stop()

        self._mailbox.post(halt)

    def _rested(self) -> None:
        self._brakes_due -= 1
        self._beat()

    def _tell(self, message: link.ToGuard) -> None:
        self._mailbox.post(lambda: self._pass_on(message))

    def _pass_on(self, *messages: link.ToGuard) -> None:
        """What is sensed while no guard answers is kept, so that its facts are true once one does."""
        self._unsent += messages
        while self._unsent and self._linked():
            self._port.send(self._unsent.popleft())

    def _listen(self, address: Path | Network, play: Callable[[bytes], object]) -> None:
        port: Port[link.Speech] = Port(zmq.SUB, address, link.Speech)
        port.socket.subscribe(self.name)
        with closing(port):
            while not self._closing.is_set():
                for speech in port.wait(link.TIMEOUT_S):
                    if speech.robot == self.name:
                        play(speech.pcm)


def _network(name: str, guard: str | None, key: str | Path | None) -> Network | None:
    if guard is None and key is None:
        return None
    if guard is None or key is None:
        raise EdgeError(
            "A guard on another host needs both `guard`, its address, and `key`, from `edge keys`."
        )
    own = read_keys(Path(key), RobotKey)
    if own.robot != name:
        raise EdgeError(f"{key} is the key of `{own.robot}`, not of `{name}`.")
    return Network.at(guard, own.secret, {"guard": own.guard})
