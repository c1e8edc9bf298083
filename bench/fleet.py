"""From a stop's sending to the last of many driving robots, over CURVE and TCP.

Every robot has its own key and connection, and sends its heartbeats and its position. By default one
process plays them all, and notes when it reads each stop. With --sdk each is the Python SDK in a process of
its own, timed to its stop handler. Either way they share this machine's cores with the guard, which robots
on their own hosts would not, and the loopback has no delay, which a network would.
"""

import argparse
import gc
import itertools
import multiprocessing
import random
import selectors
import socket
import tempfile
import time
from collections.abc import MutableSequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import psutil
import zmq
from msgspec.structs import replace

from bench.lone_guard import LoneGuard
from bench.rover import WORLD
from edge.robot import Robot, Task
from edge.wire import events, link, local
from edge.wire.keys import Network, RobotKey, guard_network, make_keys, read_keys
from edge.wire.sockets import Port
from edge.world.load import load_world
from edge.world.schema import Step


def _control(index: int, address: str, key: Path, braked_s: MutableSequence[float], report_hz: float) -> None:
    robot = Robot(key.stem, address, key)

    @robot.skill
    def go_to(task: Task, target: str) -> None:
        while True:
            task.sleep(random.uniform(0.5, 1.5) / report_hz)
            robot.report(position_m=(random.random(), index))

    @robot.on_stop
    def stop() -> None:
        braked_s[index] = braked_s[index] or time.monotonic()

    robot.run()


def _play_all(address: str, keys: list[Path], braked_s: MutableSequence[float], report_hz: float) -> None:
    """Robots that obey at once. Their heartbeats are spread evenly, as those of separate hosts would be."""
    own = [read_keys(key, RobotKey) for key in keys]
    networks = [Network.at(address, each.secret, {"guard": each.guard}) for each in own]
    ports: list[Port[link.ToController]] = [
        Port(zmq.DEALER, each, link.ToController, queue=False) for each in networks
    ]
    epochs, driving = [0] * len(keys), [False] * len(keys)
    selector = selectors.DefaultSelector()
    for index, port in enumerate(ports):
        selector.register(port.socket.fileno(), selectors.EVENT_READ, index)

    def read(index: int) -> None:
        for _, message in ports[index].receive():
            if isinstance(message, link.Command):
                driving[index] = ports[index].send(link.Progress(message.sequence, "accepted"))
            elif isinstance(message, link.Pulse) and message.epoch > epochs[index]:
                braked_s[index] = braked_s[index] or time.monotonic()
                epochs[index], driving[index] = message.epoch, False

    due_s = time.monotonic()
    for index in itertools.cycle(range(len(keys))):
        due_s = max(due_s + link.HEARTBEAT_S / len(keys), time.monotonic() - link.HEARTBEAT_S)
        for ready, _ in selector.select(due_s - time.monotonic()):
            read(ready.data)
        while (wait_s := due_s - time.monotonic()) > 0:
            for ready, _ in selector.select(wait_s):
                read(ready.data)
        name, token = own[index].robot, round(time.monotonic() * 1e6)
        ports[index].send(link.Status(link.VERSION, name, 1, token, epochs[index], rested=True))
        if driving[index] and random.random() < report_hz * link.HEARTBEAT_S:
            ports[index].send(link.Observation(name, position_m=(random.random(), index)))
        read(index)  # A send may use up the signal that something has come.


def _trial(guard: LoneGuard, names: list[str], braked_s: Any) -> float | None:
    """None if some robot was not driving when the stop was sent."""
    orders = [guard.order(Step(name, "go_to", {"target": "gate"})) for name in names]
    driving = [guard.outcome(order).stage == "accepted" for order in orders]
    braked_s[:] = [0.0] * len(names)
    time.sleep(random.uniform(0.1, 0.2))
    sent_s = time.monotonic()
    guard.stops.send(local.Stop("bench"))
    time.sleep(0.15)  # Out of the way.
    for _ in names:
        guard.next(events.Stopped, lambda each: each.cause == "bench")
    guard.unread.clear()
    return max(braked_s) - sent_s if all(driving) and min(braked_s) > sent_s else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--robots", type=int, default=100)
    parser.add_argument("--stops", type=int, default=300)
    parser.add_argument("--report-hz", type=float, default=5, help="how often each reports its position")
    parser.add_argument("--sdk", action="store_true", help="a process for each robot")
    options = parser.parse_args()
    random.seed(0)
    world, names = load_world(str(WORLD)), [f"rover_{index}" for index in range(options.robots)]
    world = replace(world, robots=dict.fromkeys(names, replace(world.robots["rover"], skills=("go_to",))))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    forking = multiprocessing.get_context("fork")
    braked_s = forking.RawArray("d", len(names))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        keys, shared = list(make_keys(folder, names)), (braked_s, options.report_hz)
        jobs = [partial(_control, index, address, key, *shared) for index, key in enumerate(keys)]
        gc.freeze()  # Or each fork's collector would copy this process's heap, which a controller has not.
        for job in jobs if options.sdk else [partial(_play_all, address, keys, *shared)]:
            forking.Process(target=job, daemon=True).start()
        with LoneGuard(world, folder, guard_network(address, folder)) as guard:
            for _ in names:
                guard.next(events.Connected)
            process = psutil.Process(guard.children[0].process.pid)
            process.cpu_percent()
            trials = [_trial(guard, names, braked_s) for _ in range(options.stops)]
            load = process.cpu_percent()
    took_ms = [each * 1000 for each in trials if each is not None]
    median, p99, worst = np.percentile(took_ms, [50, 99, 100])
    print(
        f"{len(took_ms)} stops of {len(names)} robots: median {median:.1f} ms, p99 {p99:.1f} ms, "
        f"worst {worst:.1f} ms. In {trials.count(None)} more, a robot was not driving. "
        f"The guard used {load:.0f}% of a core."
    )


if __name__ == "__main__":
    main()
