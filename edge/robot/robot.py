"""What a builder writes a controller with."""

import asyncio
import inspect
import math
import signal
import threading
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import closing
from pathlib import Path
from typing import TypeVar

import msgspec
import zmq

from edge.errors import EdgeError
from edge.robot.handlers import Fallback, Handlers, brief
from edge.robot.session import Session
from edge.wire import link
from edge.wire.keys import Network, RobotKey, read_keys
from edge.wire.mailbox import Mailbox
from edge.wire.sockets import Port, real_folder
from edge.world.schema import Position, fold

Handler = TypeVar("Handler", bound=Callable[..., object])

_BACKLOG = 2000
"""Reports that may wait to be sent."""
_ENDINGS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


class Robot:
    """A controller. `name` is the robot's id in the world file. Its handlers may be plain or async."""

    def __init__(
        self, name: str, guard: str | None = None, key: str | Path | None = None, folder: Path | None = None
    ) -> None:
        """On another host, give the `guard` as `HOST` or `HOST:PORT`, and the `key` from `edge keys`."""
        self.name = name = fold(name)
        self.dropped: Counter[str] = Counter()
        """Messages that were malformed or stale, and reports made faster than they can be sent."""
        self._folder, self._network = folder, _network(name, guard, key)
        self._handlers, self._mailbox, self._closing = Handlers(), Mailbox(), threading.Event()
        self._session = Session(name, self._handlers, self._mailbox)

    @property
    def failure_level(self) -> int:
        """At which a skill's exception is logged."""
        return self._handlers.failure_level

    @failure_level.setter
    def failure_level(self, level: int) -> None:
        self._handlers.failure_level = level

    def skill(self, function: Handler, name: str | None = None) -> Handler:
        """Registers `function(task, **args)` for the skill of its name. Raising reports a failure."""
        self._handlers.skills[fold(name or function.__name__)] = _callable_with(function, None)
        return function

    def on_stop(self, function: Handler) -> Handler:
        """Registers the function that brings the robot to rest, and returns once it is."""
        self._handlers.stop = _callable_with(function, ())
        return function

    def on_speech(self, function: Handler) -> Handler:
        """Registers a function that plays this robot's replies, given as 16 kHz mono s16le."""
        self._handlers.play = _callable_with(function, ("pcm",))
        return function

    def on_world(self, function: Handler) -> Handler:
        """Registers a quick, plain `function(skills)` that checks the world's skills in place of the SDK."""
        if inspect.iscoroutinefunction(function):
            raise EdgeError("The function under `on_world` cannot be async. Make it a plain one.")
        self._handlers.fits = _callable_with(function, ("skills",))
        return function

    def fallback(self, *, after_s: float) -> Callable[[Handler], Handler]:
        """Registers `function(task)`, which runs once a stop has lasted so long, even a latched one."""
        if not 0 < after_s < math.inf:
            raise EdgeError(f"A fallback's `after_s` must be above 0, not {after_s}.")

        def register(function: Handler) -> Handler:
            self._handlers.fallback = Fallback(_callable_with(function, ("task",)), after_s)
            return function

        return register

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
        seen = link.Observation(
            fold(entity or self.name),
            at and fold(at),
            {name: bool(holds) for name, holds in (states or {}).items()},
            {fold(name): float(value) for name, value in (numbers or {}).items()},
            None if position_m is None else (float(position_m[0]), float(position_m[1])),
        )
        msgspec.msgpack.encode(seen)  # What cannot be sent raises here, and not on the link's thread.
        if len(self._mailbox) < _BACKLOG:
            self._mailbox.post(lambda: self._session.pass_on(seen))
        else:
            self.dropped["too many"] += 1

    def halt(self, reason: str) -> None:
        """Stops the robot and voids its plan, as after a bump. It says `reason`. From any thread."""
        self._session.halt(brief(reason, "I was interrupted"))

    def run(self) -> None:
        """Serves until `close`, Ctrl-C or SIGTERM, and leaves the robot at rest."""
        for number in _endings():
            signal.signal(number, lambda *_: self.close())
        self._run(None)

    async def serve(self) -> None:
        """`run` for an async program, on whose loop the async handlers then run. Cancelling ends it."""
        loop = asyncio.get_running_loop()
        for number in (endings := _endings()):
            loop.add_signal_handler(number, self.close)
        running = loop.run_in_executor(None, self._run, loop)
        try:
            await asyncio.shield(running)
        finally:
            self.close()
            try:
                await running
            finally:
                for number in endings:  # The program may go on, and Ctrl-C must then end it.
                    loop.remove_signal_handler(number)

    def close(self) -> None:
        """Ends `run`. From any thread."""
        self._closing.set()
        self._mailbox.post(lambda: None)

    def _run(self, loop: asyncio.AbstractEventLoop | None) -> None:
        if self._handlers.stop is None:
            raise EdgeError(f"`{self.name}` has no way to stop. Register a function with `@robot.on_stop`.")
        commands, speech = self._addresses()
        port: Port[link.ToController] = Port(zmq.DEALER, commands, link.ToController, queue=False)
        port.dropped = self.dropped
        self._handlers.open(loop)
        if self._handlers.play:
            threading.Thread(target=self._listen, args=(speech, self._handlers.play), daemon=True).start()
        with closing(port), closing(self._handlers.coroutines), closing(self):
            self._session.serve(port, self._closing)

    def _addresses(self) -> tuple[Path | Network, Path | Network]:
        if self._network:
            return self._network, self._network.speech
        folder = self._folder or real_folder()
        return folder / "robots", folder / "speech"

    def _listen(self, address: Path | Network, play: Callable[[bytes], object]) -> None:
        port: Port[link.Speech] = Port(zmq.SUB, address, link.Speech)
        port.socket.subscribe(self.name)
        with closing(port):
            while not self._closing.is_set():
                for speech in port.wait(link.TIMEOUT_S):
                    if speech.robot == self.name:
                        self._handlers.coroutines.finish(play(speech.pcm))


def _endings() -> list[signal.Signals]:
    """Only the main thread takes signals. Under `nohup`, a closed terminal ends nothing."""
    if threading.current_thread() is not threading.main_thread():
        return []
    return [each for each in _ENDINGS if each != signal.SIGHUP or signal.getsignal(each) != signal.SIG_IGN]


def _callable_with(function: Handler, given: tuple[str, ...] | None) -> Handler:
    """A handler that could not run must be found now, and not when the robot has to stop."""
    name = getattr(function, "__name__", function)
    if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
        raise EdgeError(
            f"`{name}` yields, so calling it would do nothing. Make it a plain or async function."
        )
    try:
        if given is not None:
            inspect.signature(function).bind(*given)
    except TypeError:
        raise EdgeError(
            f"`{name}` is called as `{name}({', '.join(given or ())})`. Make it take that."
        ) from None
    except ValueError:  # A driver's native function has no signature to look at.
        pass
    return function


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
