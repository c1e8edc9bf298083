"""ZeroMQ sockets in a folder that only this user can enter."""

import os
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
import platformdirs
import zmq

from edge.errors import EdgeError

T = TypeVar("T")

MAX_MESSAGE_BYTES = 4_000_000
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
        self, kind: int, path: Path, receives: Any = None, bind: bool = False, queue: bool = True
    ) -> None:
        """Without `queue`, what is sent while no peer is connected is dropped and never replayed."""
        self.socket: zmq.Socket[bytes] = zmq.Context.instance().socket(kind)
        self.socket.linger, self.socket.maxmsgsize, self.socket.reconnect_ivl = 0, MAX_MESSAGE_BYTES, 20
        self.socket.immediate = not queue
        if queue and kind in (zmq.PUSH, zmq.DEALER):
            self.socket.sndhwm = 0  # Between a run's own processes, a slow reader must lose nothing.
        self.dropped = 0
        self._decoder = msgspec.msgpack.Decoder(receives)
        try:
            (self.socket.bind if bind else self.socket.connect)(f"ipc://{path}")
        except zmq.ZMQError as error:
            self.close()
            raise EdgeError(
                f"Cannot open a socket at {path}. Set EDGE_RUN_DIR to a short path of your own."
            ) from error

    def send(self, message: msgspec.Struct, to: bytes | None = None) -> bool:
        """`to` is a ROUTER's peer or a PUB's topic. False if the message could not be queued."""
        body = msgspec.msgpack.encode(message)
        try:
            self.socket.send_multipart([body] if to is None else [to, body], zmq.NOBLOCK)
        except zmq.Again:
            return False
        return True

    def receive(self) -> Iterator[tuple[bytes, T]]:
        """Waiting messages, each with its sender or topic. A malformed one is dropped and counted."""
        for _ in range(_BATCH):
            try:
                parts = self.socket.recv_multipart(zmq.NOBLOCK)
            except zmq.Again:
                return
            try:
                message = self._decoder.decode(parts[-1])
            except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
                self.dropped += 1
            else:
                yield parts[0], message

    def wait(self, timeout_s: float) -> list[T]:
        """Waiting messages, or the first that come in time."""
        return [message for _, message in self.receive()] if self.socket.poll(round(timeout_s * 1000)) else []

    def close(self) -> None:
        """Unsent messages are dropped."""
        self.socket.close()


def wait_for(ports: list[Port[Any]], timeout_s: float | None, fds: tuple[int, ...] = ()) -> None:
    """Sleeps until a port or file descriptor has something to read."""
    readable = [(each, zmq.POLLIN) for each in (*(port.socket for port in ports), *fds)]
    zmq.zmq_poll(readable, -1 if timeout_s is None else round(timeout_s * 1000))
