"""ZeroMQ sockets in a folder that only this user can enter."""

import os
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
import platformdirs
import zmq

from edge.errors import EdgeError
from edge.wire.keys import DOMAIN, Network, admit_only, public

T = TypeVar("T")

MAX_MESSAGE_BYTES = 4_000_000
"""ZeroMQ cuts off a peer that sends more at once."""
# As plain integers, since arithmetic on flags is slow enough to show in the time of a stop.
_NOW, _MORE, _READABLE = int(zmq.NOBLOCK), int(zmq.NOBLOCK | zmq.SNDMORE), int(zmq.POLLIN)
_PING_MS = 1000
_BATCH = 64
"""Messages read from one socket before the others get their turn."""


def run_root() -> Path:
    """Holds one folder for each running guard: `EDGE_RUN_DIR`, or the user's runtime folder."""
    with warnings.catch_warnings():  # platformdirs warns when it falls back on /tmp.
        warnings.simplefilter("ignore")
        root = Path(os.environ.get("EDGE_RUN_DIR") or platformdirs.user_runtime_path("edge")).absolute()
    try:
        root.mkdir(0o700, parents=True, exist_ok=True)
        root.chmod(0o700)
    except OSError as error:
        raise EdgeError(
            f"Cannot use {root}: {error.strerror}. Set EDGE_RUN_DIR to a folder of your own."
        ) from error
    if root.stat().st_uid != os.getuid():
        raise EdgeError(f"{root} belongs to another user. Set EDGE_RUN_DIR to a folder of your own.")
    return root


def real_folder() -> Path:
    """Where real controllers find the guard. A simulated run never uses it, so it cannot move them."""
    return run_root() / "robots"


class Port(Generic[T]):
    """A socket that sends without blocking, and receives messages of one type. For one thread."""

    def __init__(
        self, kind: int, path: Path | Network, receives: Any = None, bind: bool = False, queue: bool = True
    ) -> None:
        """Without `queue`, what is sent while no peer is connected is dropped and never replayed."""
        context: Any = zmq.Context.instance()
        self.socket = context.socket(kind)
        self.socket.linger, self.socket.maxmsgsize, self.socket.reconnect_ivl = 0, MAX_MESSAGE_BYTES, 20
        self.socket.immediate = not queue
        if queue and kind in (zmq.PUSH, zmq.DEALER):
            self.socket.sndhwm = 0  # Between a run's own processes, a slow reader must lose nothing.
        self.max_bytes = MAX_MESSAGE_BYTES
        self.dropped: Counter[str] = Counter()
        self.last_fault = ""
        """What was wrong with the last malformed message."""
        self._readable = [(self.socket, _READABLE)]
        self._decoder = msgspec.msgpack.Decoder(receives)
        self._owners: dict[str, str] = {}
        if isinstance(path, Network):
            (self.socket.curve_serverkey,) = (key.encode() for key in path.trusted.values())
            self.socket.curve_publickey = public(path.secret).encode()
            self._open(self.socket.connect, path)
            return
        try:
            (self.socket.bind if bind else self.socket.connect)(f"ipc://{path}")
        except zmq.ZMQError as error:
            self.close()
            raise EdgeError(
                f"Cannot open a socket at {path}: {error}. Set EDGE_RUN_DIR to a short path of your own."
            ) from error

    def listen(self, network: Network) -> None:
        """Takes peers from other hosts too, if they hold a trusted key. Once in a process."""
        self._owners = {key: robot for robot, key in network.trusted.items()}
        admit_only(self._owners, lambda: self.dropped.update(["unknown key"]))
        self.socket.curve_server, self.socket.zap_domain = True, DOMAIN.encode()
        self.socket.setsockopt(zmq.ZAP_ENFORCE_DOMAIN, 1)  # If the check of keys dies, nobody gets in.
        self._open(self.socket.bind, network)

    def send(self, message: msgspec.Struct, to: bytes | None = None) -> bool:
        """`to` is a ROUTER's peer or a PUB's topic. False if the message could not be queued."""
        body = msgspec.msgpack.encode(message)
        try:
            if to is not None:
                self.socket.send(to, _MORE)
            self.socket.send(body, _NOW)
        except zmq.Again:
            return False
        return True

    def receive(self) -> Iterator[tuple[bytes, T]]:
        """Waiting messages, each with its sender or topic. A malformed one is dropped and counted."""
        for _ in range(_BATCH):
            if not zmq.zmq_poll(self._readable, 0):
                return
            parts = [self.socket.recv(_NOW, False)]
            while parts[-1].more:
                parts.append(self.socket.recv(_NOW, False))
            if len(parts) > 2 or len(parts[-1]) > self.max_bytes:
                self.dropped["oversized"] += 1
                continue
            try:
                message = self._decoder.decode(parts[-1])
            # Some releases of msgspec raise a `TypeError` for a map that is used as a key.
            except (msgspec.DecodeError, UnicodeDecodeError, RecursionError, TypeError) as error:
                self.dropped["malformed"] += 1
                self.last_fault = str(error)
                continue
            if self._owners and hasattr(message, "robot") and not self._speaks_for(parts[-1], message.robot):
                self.dropped["wrong key"] += 1
                continue
            yield parts[0].bytes, message

    def wait(self, timeout_s: float) -> list[T]:
        """Waiting messages, or the first that come in time."""
        return [message for _, message in self.receive()] if self.socket.poll(round(timeout_s * 1000)) else []

    def close(self) -> None:
        """Unsent messages are dropped."""
        self.socket.close()

    def _open(self, attach: Callable[[str], object], network: Network) -> None:
        self.socket.curve_secretkey = network.secret.encode()
        # A cut cable ends no TCP connection, and the next would wait on this one for minutes.
        self.socket.heartbeat_ivl, self.socket.heartbeat_timeout = _PING_MS, 3 * _PING_MS
        try:
            attach(f"tcp://{network.host}:{network.port}")
        except zmq.ZMQError as error:
            self.close()
            raise EdgeError(
                f"Cannot use {network.host}:{network.port}: {error}. Check the address."
            ) from error

    def _speaks_for(self, frame: zmq.Frame, robot: str) -> bool:
        try:
            key = frame.get("User-Id")
        except zmq.ZMQError:  # It came through the local socket.
            return True
        return self._owners.get(str(key)) == robot


def wait_for(ports: list[Port[Any]], timeout_s: float | None, fds: tuple[int, ...] = ()) -> None:
    """Sleeps until a port or file descriptor has something to read."""
    readable: list[tuple[Any, int]] = [(each, _READABLE) for each in (*(port.socket for port in ports), *fds)]
    zmq.zmq_poll(readable, -1 if timeout_s is None else round(timeout_s * 1000))
