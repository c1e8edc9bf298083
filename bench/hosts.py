"""A guard and a controller in two network namespaces, on a wire that delays, loses and cuts packets.

Run it in namespaces of its own:  unshare --map-root-user --net --mount python -m bench.hosts
"""

import argparse
import fcntl
import json
import os
import random
import select
import socket
import struct
import subprocess
import tempfile
import threading
import time
from collections import deque
from pathlib import Path

from bench.lone_guard import LoneGuard
from bench.rover import WORLD, Rover
from edge.wire import events, local
from edge.wire.keys import guard_network, make_keys
from edge.world.load import load_world
from edge.world.schema import Step

_GUARD, _ROVER = "192.0.2.1", "192.0.2.2"
_THERE = ("nsenter", "--net=/run/netns/rover")
_TUNSETIFF, _TUN_WITHOUT_HEADER = 0x400454CA, 0x1001
_GO = Step("rover", "go_to", {"target": "gate"})


class Wire:
    """Carries IP packets between two TUN devices, since not every kernel has netem. TCP has to cope."""

    def __init__(self) -> None:
        if [name for _, name in socket.if_nameindex() if name.startswith(("e", "w"))]:
            raise SystemExit(__doc__)
        self.delay_s = self.loss = 0.0
        self.lost = 0
        self._ends = [os.open("/dev/net/tun", os.O_RDWR) for _ in range(2)]
        for end, name in zip(self._ends, (b"near", b"far"), strict=True):
            fcntl.ioctl(end, _TUNSETIFF, struct.pack("16sH22x", name, _TUN_WITHOUT_HEADER))
        there = " ".join(_THERE)
        for command in (
            "mount -t tmpfs tmpfs /run",
            "ip netns add rover",
            "ip link set far netns rover",
            f"ip address add {_GUARD} peer {_ROVER} dev near",
            f"{there} ip address add {_ROVER} peer {_GUARD} dev far",
            "ip link set near up",
            f"{there} ip link set far up",
        ):
            subprocess.run(command.split(), check=True)
        threading.Thread(target=self._carry, daemon=True).start()

    def _carry(self) -> None:
        rng = random.Random(0)
        flying: deque[tuple[float, int, bytes]] = deque()
        while True:
            wait_s = max(flying[0][0] - time.monotonic(), 0) if flying else None
            for end in select.select(self._ends, [], [], wait_s)[0]:
                packet, other = os.read(end, 65536), sum(self._ends) - end
                if rng.random() < self.loss:
                    self.lost += 1
                else:
                    flying.append((time.monotonic() + self.delay_s, other, packet))
            while flying and flying[0][0] <= time.monotonic():
                os.write(*flying.popleft()[1:])


class Trial:
    """Each scene starts and ends with the link whole and the robot at rest, and returns what was seen."""

    def __init__(self, guard: LoneGuard, wire: Wire, key: Path) -> None:
        self._guard, self._wire, self._key = guard, wire, key
        self.rover = Rover(_GUARD, key, under=_THERE)
        guard.next(events.Connected)

    def stop(self, delay_s: float, loss: float, drive_s: float) -> dict[str, object]:
        """A stop over a poor wire."""
        self._wire.delay_s, lost = delay_s, self._wire.lost
        self._set_off()
        self._wire.loss = loss
        time.sleep(drive_s)
        sent_s, driving = time.monotonic(), self.rover.rested_s() > time.monotonic()
        self._guard.stops.send(local.Stop("bench"))
        self._guard.next(events.Stopped, lambda each: each.cause == "bench")
        self._wire.loss = 0
        return {"was_driving": driving, "packets_lost": self._wire.lost - lost, **self._rest(sent_s)}

    def partition(self, seconds: float) -> dict[str, object]:
        """The wire is cut while the robot drives."""
        order = self._set_off()
        self._wire.loss, cut_s = 1, time.monotonic()
        self.rover.wait("brake", cut_s)
        stage = self._guard.outcome(order, last=True).stage
        meanwhile = self._guard.outcome(self._guard.order(_GO)).stage
        time.sleep(max(cut_s + seconds - time.monotonic(), 0))
        self._wire.loss, mended_s = 0, time.monotonic()
        back_s = self._guard.next(events.Connected, lambda each: each.connected).at_s - mended_s
        latched = self._guard.next(events.Stopped).latched
        seen = {
            "step": stage,
            "order_meanwhile": meanwhile,
            "latched": latched,
            "back_ms": round(back_s * 1000),
        }
        self._guard.stops.send(local.Reset())
        return seen | self._rest(cut_s)

    def late_command(self) -> dict[str, object]:
        """A command is on its way when the wire is cut, and TCP delivers it once that is mended."""
        self._wire.loss, cut_s = 1, time.monotonic()
        stage = self._guard.outcome(self._guard.order(_GO), last=True).stage
        self._wire.loss = 0
        self._guard.next(events.Connected, lambda each: each.connected)
        time.sleep(0.3)
        return {"step": stage, "ran": bool(self.rover.times_s("drive", cut_s))}

    def replacement(self) -> dict[str, object]:
        """The controller is killed while the robot drives, and another comes."""
        order = self._set_off()
        self.rover.__exit__()
        self.rover = Rover(_GUARD, self._key, under=_THERE)
        stage = self._guard.outcome(order, last=True).stage
        self._guard.next(events.Connected, lambda each: each.connected)
        time.sleep(0.3)
        resumed = bool(self.rover.times_s("drive", 0))
        self._guard.stops.send(local.Reset())  # On a busy machine it may have taken 5 s to come.
        return {"step": stage, "resumed": resumed, "then": self.stop(0, 0, 0)}

    def _set_off(self) -> int:
        for _ in range(20):  # TCP may still be catching up with the last scene.
            time.sleep(0.1)
            begun_s, order = time.monotonic(), self._guard.order(_GO)
            if self._guard.outcome(order).stage == "accepted":
                self.rover.wait("drive", begun_s)
                self._guard.unread.clear()
                return order
        raise TimeoutError("The rover does not set off.")

    def _rest(self, since_s: float) -> dict[str, object]:
        braked_s = self.rover.wait("brake", since_s)
        time.sleep(0.3)
        self._guard.read(0)
        self._guard.unread.clear()
        resumed = bool(self.rover.times_s("drive", braked_s + 0.1))
        return {"brake_ms": round((braked_s - since_s) * 1000), "resumed": resumed}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="leave out the scenes that take long")
    quick = parser.parse_args().quick
    wire = Wire()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (key,) = make_keys(folder, ["rover"])
        with LoneGuard(load_world(str(WORLD)), folder, guard_network(_GUARD, folder)) as guard:
            trial = Trial(guard, wire, key)
            scenes = {
                "delay": lambda: trial.stop(0.04, 0, 0.5),
                "loss": lambda: trial.stop(0.005, 0.15, 0.7),
                "partition": lambda: trial.partition(0.6),
                "late command": trial.late_command,
                "replacement": trial.replacement,
            }
            if not quick:
                scenes["long partition"] = lambda: trial.partition(8)
                scenes["1% loss for 20 s"] = lambda: trial.stop(0.005, 0.01, 20)
                scenes["5% loss for 20 s"] = lambda: trial.stop(0.005, 0.05, 20)
            try:
                for scene, play in scenes.items():
                    print(json.dumps({"scene": scene, **play()}), flush=True)
            finally:
                trial.rover.__exit__()


if __name__ == "__main__":
    main()
