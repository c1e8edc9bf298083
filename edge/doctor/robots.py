"""Finds which controllers are there. None is ever answered, so each keeps its robot stopped."""

import time
from collections.abc import Collection, Iterator
from contextlib import closing

import zmq

from edge.doctor.findings import Finding, some
from edge.guard.greetings import rejection
from edge.wire import link
from edge.wire.keys import Network
from edge.wire.local import Standing
from edge.wire.sockets import Port
from edge.wire.stops import real_run
from edge.world.schema import World

_LISTEN_S = 1.5
_START = (
    "Start each controller as this user, with the same EDGE_RUN_DIR. "
    "For other hosts, add --listen and --keys. With --sim, none is needed."
)


def check_robots(world: World, network: Network | None) -> Iterator[Finding]:
    """Stands in the guard's place for a moment, and listens for heartbeats."""
    statuses, dropped = _listen(network)
    unfit = [each for each in statuses if each.version != link.VERSION or each.robot not in world.robots]
    answering = [each.robot for each in statuses if each not in unfit]
    yield from _roll_call(world, answering)
    for status in unfit:
        yield Finding(
            "robots", "warning", f"`{status.robot}` would be refused.", rejection(world, status).reason
        )
    if twice := sorted({robot for robot in answering if answering.count(robot) > 1}):
        yield Finding("robots", "warning", f"More than one controller is {some(twice)}.", "End all but one.")
    if dropped & {"unknown key", "wrong key"}:
        fix = "Copy its robot's file from the folder of keys again."
        yield Finding("robots", "warning", "A controller on another host has the wrong key.", fix)
    if dropped & {"malformed", "oversized"}:
        fix = "`edge conform` says what is wrong with them."
        yield Finding("robots", "warning", "A controller sends messages that cannot be read.", fix)


def check_guard(world: World | None, standing: Standing | None) -> Iterator[Finding]:
    """What the running guard of the real robots knows. `standing` is None if it does not answer."""
    if standing is None:
        fix = "End its `edge run`, and start it again."
        yield Finding("guard", "broken", "It is running, and does not answer.", fix)
        return
    if standing.latched:
        yield Finding(
            "guard", "warning", "It is running, and latched.", "Check the robots, then `edge reset`."
        )
    else:
        yield Finding("guard", "ok", "It is running.")
    if world:
        yield from _roll_call(world, standing.connected)


def _roll_call(world: World, answering: Collection[str]) -> Iterator[Finding]:
    if present := [robot for robot in world.robots if robot in answering]:
        yield Finding("robots", "ok", f"A controller answers for {some(present)}.")
    if absent := [robot for robot in world.robots if robot not in answering]:
        yield Finding("robots", "broken", f"No controller answers for {some(absent)}.", _START)


def _listen(network: Network | None) -> tuple[list[link.Status], set[str]]:
    """One heartbeat of each controller, and the reasons for which other messages were dropped."""
    statuses: dict[int, link.Status] = {}
    with real_run() as folder:
        port: Port[link.ToGuard] = Port(zmq.ROUTER, folder / "robots", link.ToGuard, bind=True)
        with closing(port):
            if network:
                port.listen(network)
            deadline_s = time.monotonic() + _LISTEN_S
            while time.monotonic() < deadline_s:
                heard = port.wait(link.HEARTBEAT_S)
                statuses |= {each.session: each for each in heard if isinstance(each, link.Status)}
    return list(statuses.values()), set(port.dropped)
