"""The stop rules of docs/protocol.md. Each is a function that raises if it finds its rule broken."""

import statistics
import time
from collections.abc import Callable
from itertools import pairwise
from typing import Any

import msgspec

from edge.conform.probe import ANSWER_S, Broken, Probe, Unchecked
from edge.wire import link

_MICRO = 1_000_000
_SLOWEST_BEAT_S = 0.11
_LATEST_S = 0.5
"""When silence must have been noticed, by the controller's own clock, so that a busy host is not blamed."""
_NO_SKILL = "no such skill"
"""A command for it uses up a sequence number, and moves nothing."""
_TOO_SHORT = "the step ended too soon; give a longer --step"


def heartbeat(probe: Probe) -> None:
    """It sends a status every 50 to 100 ms, with a token that counts microseconds."""
    probe.wait(0)
    first, begun_s = probe.status, time.monotonic()
    probe.wait(0.6)
    statuses = list(probe.statuses)
    gaps_s = [(new.token - old.token) / _MICRO for old, new in pairwise(statuses)]
    if probe.status is first:
        raise Broken("it fell silent; if it has ended, see what it printed")
    if min(gaps_s) <= 0:
        raise Broken("a token was no higher than the one before it")
    if not 0.25 < (rate := (probe.status.token - first.token) / _MICRO / (time.monotonic() - begun_s)) < 4:
        raise Broken(f"its token rose by {rate * _MICRO:.0f} a second, and not by a million")
    if (gap_s := statistics.median(gaps_s)) > _SLOWEST_BEAT_S:
        raise Broken(f"its statuses came {gap_s * 1000:.0f} ms apart")


def epoch(probe: Probe) -> None:
    """It takes a higher epoch from a pulse, and never a lower one."""
    probe.raise_epoch()
    if not probe.until(lambda: probe.status.epoch == probe.epoch, ANSWER_S):
        raise Broken(f"it was sent epoch {probe.epoch}, and its status still says {probe.status.epoch}")
    probe.answer = lambda: probe.pulse(epoch=probe.epoch - 1)
    if probe.until(lambda: probe.status.epoch < probe.epoch, 0.2):
        raise Broken("it went back to an older epoch")


def rest(probe: Probe) -> None:
    """It confirms each stop, also when it stands still."""
    if not probe.settle():
        fault = f", and gives the fault `{probe.status.fault}`" * bool(probe.status.fault)
        raise Broken(f"it was not `rested` and free after {probe.limits.rest_s:g} s{fault}")


def command(probe: Probe) -> None:
    """It accepts a valid command."""
    probe.command()
    if not probe.until(lambda: probe.news, ANSWER_S):
        raise Broken("it did not answer")
    _require_running(probe)


def stop(probe: Probe) -> None:
    """A higher epoch stops a running skill."""
    _set_off(probe)
    probe.raise_epoch()
    deadline_s = time.monotonic() + probe.limits.rest_s
    if not probe.until(lambda: probe.rested, probe.limits.rest_s):
        raise Broken(f"it had not confirmed rest {probe.limits.rest_s:g} s after the stop")
    finished = probe.heard("done")
    while probe.moves():
        if time.monotonic() > deadline_s or probe.heard("done") != finished:
            raise Broken("it said that it was at rest, and went on with its step")


def still(probe: Probe) -> None:
    """It says `rested` only once it has stopped moving."""
    _set_off(probe)
    probe.raise_epoch()
    _require_rest(probe)


def silence(probe: Probe) -> None:
    """It stops by itself after 400 ms without a pulse."""
    _starve(probe, lambda: None)
    _require_rest(probe)


def queued(probe: Probe) -> None:
    """A pulse with an old token, a token that it never sent or another session keeps nothing alive."""

    def answer() -> None:
        probe.pulse(token=probe.answered)
        probe.pulse(token=probe.status.token + 10 * _MICRO)
        probe.pulse(session=probe.status.session ^ 1)

    _starve(probe, answer)


def resume(probe: Probe) -> None:
    """When the link returns, it resumes nothing, and runs nothing until the epoch is raised."""
    try:
        _starve(probe, lambda: None)
    except Broken:
        raise Unchecked("it does not notice a lost link") from None
    probe.until(lambda: probe.rested, probe.limits.rest_s)
    probe.answer = probe.pulse
    if probe.moves(grace_s=0.3):
        raise Broken("it moved when the pulses came back")
    if probe.status.fault != link.LOST:
        raise Broken("it forgot its fault before the epoch was raised")
    _refuses(probe, "a command in the epoch in which it lost the link", faulty=True)
    if probe.settle() and probe.moves():
        raise Broken("it moved when the epoch was raised")


def stale(probe: Probe) -> None:
    """It runs no command of another epoch."""
    _refuses(probe, "a command from before the last stop", epoch=probe.epoch - 1)
    _refuses(probe, "a command of an epoch that no pulse had brought", epoch=probe.epoch + 1)


def expiry(probe: Probe) -> None:
    """It runs no command whose token is over 400 ms old, or that it never sent."""
    old = [each.token for each in probe.statuses if each.token < probe.status.token - _LATEST_S * _MICRO]
    _refuses(probe, "a command that had expired", token=old[-1] if old else 0)
    _refuses(probe, "a command with a token that it never sent", token=probe.status.token + 10 * _MICRO)


def session(probe: Probe) -> None:
    """It runs no command for another session."""
    _refuses(probe, "a command for an earlier run of the controller", session=probe.status.session ^ 1)


def replay(probe: Probe) -> None:
    """It takes each sequence number once."""
    _refuses(probe, "a sequence number for the second time", sequence=_use_up(probe))


def order(probe: Probe) -> None:
    """It runs no command that a later one has overtaken."""
    _refuses(probe, "a command with a lower sequence number than the last", sequence=_use_up(probe) - 1)


def ended(probe: Probe) -> None:
    """Each status repeats how the last command ended."""
    sequence = _use_up(probe)
    if not probe.until(lambda: probe.status.ended and probe.status.ended.sequence == sequence, ANSWER_S):
        raise Broken("its status has no `ended` for a command that it interrupted")


def joint(probe: Probe) -> None:
    """A command with partners waits for the pulse that starts it."""
    sent = probe.command(partners=("partner",))
    probe.until(lambda: probe.news, ANSWER_S)
    if probe.moves(grace_s=0) or probe.heard("reached", "done"):
        raise Broken("it set off before its partner had accepted")
    _require_running(probe)
    probe.answer = lambda: probe.pulse(start=sent.sequence)
    if not probe.moves(0, ANSWER_S) and probe.saw_motion:
        raise Broken("it did not set off with the pulse that says `start`")


def messages(probe: Probe) -> None:
    """Its own messages are well formed, and it outlives others that are not."""
    if probe.port.dropped["malformed"] or probe.port.dropped["oversized"]:
        raise Broken(f"the guard would drop one: {probe.port.last_fault or 'it is over 16 kB'}")
    odd = [7, {}, {"type": "novelty"}, {"type": "pulse"}, {"type": "command", "session": "x", "args": 1}]
    for each in (b"", b"\xc1", *map(msgspec.msgpack.encode, odd)):
        probe.send(each)
    probe.wait(2 * link.HEARTBEAT_S)
    if not probe.settle():
        raise Broken("after some malformed messages, it no longer confirms a stop")


Rule = Callable[[Probe], None]
FIRST: tuple[Rule, ...] = (heartbeat, epoch, rest, command, stop)
"""A robot that fails one of these is not moved again."""
LATER: tuple[Rule, ...] = (
    *(still, silence, queued, resume),
    *(stale, expiry, session, replay, order, ended, joint, messages),
)


def _require_running(probe: Probe) -> None:
    if ends := probe.heard("failed", "interrupted"):
        raise Unchecked(f"it answered: {ends[0].reason or ends[0].stage}; give another --step")
    if not probe.heard("accepted"):
        raise Unchecked("it did not accept the step")


def _set_off(probe: Probe) -> None:
    probe.command()
    probe.until(lambda: probe.news, ANSWER_S)
    probe.moves(grace_s=0)
    _require_running(probe)
    if probe.heard("done"):
        raise Unchecked(_TOO_SHORT)


def _require_rest(probe: Probe) -> None:
    if not probe.until(lambda: probe.rested, probe.limits.rest_s):
        raise Broken(f"it had not confirmed rest after {probe.limits.rest_s:g} s")
    if probe.moves():
        raise Broken("it reported motion after it had said that it was at rest")


def _starve(probe: Probe, answer: Callable[[], None]) -> None:
    """Sets off, and then gives no true answer until the controller says that the link is lost."""
    _set_off(probe)
    probe.answer, limit = answer, probe.answered + _LATEST_S * _MICRO
    probe.until(lambda: probe.status.fault or probe.status.token > limit, _LATEST_S + ANSWER_S)
    late = any(each.token > limit and not each.fault for each in probe.statuses)
    if late or probe.status.fault != link.LOST:
        raise Broken(f"{_LATEST_S * 1000:.0f} ms after the last true pulse, it had no fault `{link.LOST}`")
    if probe.heard("done"):
        raise Unchecked(_TOO_SHORT)


def _refuses(probe: Probe, what: str, faulty: bool = False, **changes: Any) -> None:
    probe.command(**changes)
    if probe.moves(grace_s=0, watch_s=0.25) or probe.heard("accepted", "reached", "done"):
        raise Broken(f"it ran {what}")
    if probe.status.fault and not faulty:
        raise Unchecked(f"it had stopped by itself: {probe.status.fault}")


def _use_up(probe: Probe) -> int:
    sent = probe.command(skill=_NO_SKILL, args={})
    if not probe.until(lambda: probe.heard("interrupted", "failed"), ANSWER_S):
        raise Unchecked("it did not answer a command for an unknown skill with `interrupted`")
    return sent.sequence
