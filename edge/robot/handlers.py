"""The builder's own functions, and how each is called."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from edge.robot.coroutines import Coroutines
from edge.robot.signatures import Function, arguments, check
from edge.robot.task import Stopped, Task
from edge.wire import link

_log = logging.getLogger(__name__)
_REASON_CHARACTERS = 200


@dataclass(frozen=True)
class Fallback:
    """What a robot does by itself once it has been stopped for a while."""

    function: Function
    after_s: float


@dataclass
class Handlers:
    """Each call blocks until its function has ended, so each is made on a thread of its own."""

    skills: dict[str, Function] = field(default_factory=dict)
    stop: Callable[[], object] | None = None
    play: Callable[[bytes], object] | None = None
    fallback: Fallback | None = None
    fits: Callable[[Mapping[str, link.Signature]], object] | None = None
    failure_level: int = logging.ERROR
    _declared: Mapping[str, link.Signature] | None = None

    def open(self, loop: asyncio.AbstractEventLoop | None) -> None:
        """Before any call."""
        self.coroutines = Coroutines(loop)

    def fit(self, robot: str, declared: Mapping[str, link.Signature]) -> None:
        """Checks the skills against a guard's world, if that is news."""
        if declared == self._declared:
            return
        self._declared = declared
        if self.fits:
            self.fits(declared)
        else:
            for warning in check(robot, self.skills, declared):
                _log.warning("%s", warning)

    def brake(self) -> None:
        """Returns once the robot is at rest."""
        assert self.stop
        self.coroutines.finish(self.stop())

    def perform(self, command: link.Command, task: Task) -> link.Progress:
        """Runs a skill, and says how it ended."""
        function = self.skills[command.skill]
        try:
            given = arguments(function, command.args)
            task.sleep(0)
            returned = self.coroutines.finish(function(task, **given), task)
        except (Stopped, TimeoutError, asyncio.TimeoutError, SystemExit) as error:
            return link.Progress(command.sequence, "interrupted", reason=brief(error, "I was interrupted"))
        except BaseException as error:
            _log.log(self.failure_level, "%s failed", command.skill, exc_info=True)
            return link.Progress(command.sequence, "failed", reason=brief(error, type(error).__name__))
        return link.Progress(command.sequence, "done", value=self._value(command.skill, returned))

    def fall_back(self, task: Task) -> bool:
        """True if the fallback ran to its end."""
        assert self.fallback
        try:
            self.coroutines.finish(self.fallback.function(task), task)
        except Stopped:
            return False
        except BaseException:
            _log.exception("The fallback failed, and will be tried again")
            return False
        return True

    def _value(self, skill: str, returned: Any) -> link.Value | None:
        with suppress(Exception):
            returned = returned.item()  # A scalar of NumPy or PyTorch, which each refuse in their own way.
        value, declared = link.usable(returned), (self._declared or {}).get(skill)
        if value is None and declared and declared.returns:
            _log.log(
                self.failure_level,
                "`%s` returned %.60r. Return a finite number, a bool, or text of up to %d characters.",
                *(skill, returned, link.VALUE_CHARACTERS),
            )
        return value


def brief(reason: object, otherwise: str) -> str:
    """Short enough to say, and fit to send."""
    return str(reason)[:_REASON_CHARACTERS].encode(errors="replace").decode() or otherwise
