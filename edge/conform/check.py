"""One check of one controller, which always ends with a stop."""

import signal
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import zmq

from edge.conform import rules
from edge.conform.course import Course
from edge.conform.probe import Broken, Ended, Limits, Probe, Unchecked
from edge.conform.sentry import Sentry
from edge.errors import EdgeError
from edge.wire import link
from edge.wire.keys import Network
from edge.wire.sockets import Port
from edge.wire.stops import CLEAN_EXIT


@dataclass(frozen=True)
class Verdict:
    """On one rule."""

    rule: str
    result: Literal["kept", "broken", "unchecked"]
    detail: str
    """The rule if it is kept, and otherwise what happened."""


@dataclass(frozen=True)
class Findings:
    """Of a whole check."""

    verdicts: list[Verdict]
    ended_by: str
    """The stop that cut it short, if one did."""
    at_rest: bool
    saw_motion: bool


def chosen_rules(course: Course, names: Collection[str]) -> list[rules.Rule]:
    """Those that are named, or all that apply, and always first those that prove that it stops."""
    known = [rule.__name__ for rule in (*rules.FIRST, *rules.LATER)]
    if unknown := [name for name in names if name not in known]:
        raise EdgeError(f"There is no rule `{unknown[0]}`. Give one of: {', '.join(known)}.")
    alone = all(course.world.skills[name].robots == 1 for name in course.world.robots[course.robot].skills)
    wanted = names or set(known) - ({"joint"} if alone else set())
    return [*rules.FIRST, *(rule for rule in rules.LATER if rule.__name__ in wanted)]


def check(
    course: Course,
    chosen: list[rules.Rule],
    limits: Limits,
    folder: Path,
    network: Network | None,
    show: Callable[[Verdict | str], object],
) -> Findings:
    """Waits for the controller, and moves the robot. `show` gets each verdict, and remarks meanwhile."""
    (folder / CLEAN_EXIT).unlink(missing_ok=True)  # The robot will not be where a run has left it.
    with ExitStack() as stack:
        sentry = Sentry(course.world, folder)
        stack.callback(sentry.sources.close)
        port: Port[link.ToGuard] = Port(zmq.ROUTER, folder / "robots", link.ToGuard, bind=True)
        stack.enter_context(closing(port))
        port.max_bytes = link.MAX_BYTES
        if network:
            port.listen(network)
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                before = signal.signal(number, lambda *_: sentry.stop("interrupted", latch=True))
                stack.callback(signal.signal, number, before)
        probe, verdicts = Probe(port, course, sentry, limits), []
        try:
            probe.connect(show)
            for verdict in _verdicts(probe, chosen):
                verdicts.append(verdict)
                show(verdict)
        except Ended:
            pass
        finally:
            at_rest = probe.leave()
        return Findings(verdicts, sentry.cause, at_rest, probe.saw_motion)


def _verdicts(probe: Probe, chosen: list[rules.Rule]) -> Iterator[Verdict]:
    obstacle = ""
    for rule in chosen:
        verdict = Verdict(rule.__name__, "unchecked", obstacle) if obstacle else _verdict(probe, rule)
        if not obstacle and rule in rules.FIRST and verdict.result != "kept":
            obstacle = f"`{verdict.rule}` must be kept first"
        # Each rule starts from rest. Nothing is shown before that, since a write to a terminal can block.
        if not obstacle and rule not in (rules.heartbeat, rules.epoch) and not probe.settle():
            obstacle = f"the robot did not come to rest after `{verdict.rule}`"
        elif obstacle:
            probe.raise_epoch()
        yield verdict


def _verdict(probe: Probe, rule: rules.Rule) -> Verdict:
    try:
        rule(probe)
    except Broken as error:
        return Verdict(rule.__name__, "broken", str(error))
    except Unchecked as error:
        return Verdict(rule.__name__, "unchecked", str(error))
    return Verdict(rule.__name__, "kept", rule.__doc__ or "")
