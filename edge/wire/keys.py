"""CURVE keys, for controllers on other hosts. Each robot has its own, which speaks for that robot alone."""

import logging
import os
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec
import zmq
from msgspec import Meta, Struct

from edge.errors import EdgeError

T = TypeVar("T")
Key = Annotated[str, Meta(pattern=r"^[0-9a-zA-Z.\-:+=^!/*?&<>()\[\]{}@%$#]{40}$")]

GUARD_FILE = "guard.json"
DOMAIN = "edge"
DEFAULT_PORT = 7450
"""Commands use this port, and speech the next."""


class GuardKeys(Struct, frozen=True):
    """The guard's secret, and the public key that each robot must prove."""

    format: Literal[1]
    secret: Key
    allowed: dict[str, Key]


class RobotKey(Struct, frozen=True):
    """A robot's secret, and the public key that its guard must prove."""

    format: Literal[1]
    robot: str
    secret: Key
    guard: Key


class Network(Struct, frozen=True):
    """One end of a link between hosts."""

    host: str
    port: int
    secret: str
    trusted: dict[str, str]
    """Public keys by owner: the robots' at the guard's end, and the guard's alone at a robot's."""

    @classmethod
    def at(cls, address: str, secret: str, trusted: dict[str, str]) -> "Network":
        """`address` is `HOST` or `HOST:PORT`."""
        host, colon, port = address.removeprefix("tcp://").partition(":")
        if not host or (colon and not (port.isdecimal() and 0 < int(port) < 65535)):
            raise EdgeError(f"`{address}` is not an address. Give HOST or HOST:PORT.")
        return cls(host, int(port or DEFAULT_PORT), secret, trusted)

    @property
    def speech(self) -> "Network":
        """The same, for the socket that carries replies."""
        return msgspec.structs.replace(self, port=self.port + 1)


def make_keys(folder: Path, robots: Collection[str]) -> Iterator[Path]:
    """Writes a key for each robot that lacks one, which revokes any that it had, and yields the files."""
    path = folder / GUARD_FILE
    guard = read_keys(path, GuardKeys) if path.exists() else GuardKeys(1, _secret(), {})
    for robot in robots:
        if robot not in guard.allowed or not (folder / f"{robot}.key").exists():
            key = RobotKey(1, robot, _secret(), public(guard.secret))
            guard.allowed[robot] = public(key.secret)
            _write(path, guard)
            yield _write(folder / f"{robot}.key", key)


def read_keys(path: Path, kind: type[T]) -> T:
    """One of the files that `make_keys` writes."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except OSError as error:
        raise EdgeError(f"Cannot read {path}: {error.strerror}. `edge keys` makes it.") from error
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise EdgeError(f"{path} is not the file that `edge keys` made: {error}.") from error


def guard_network(listen: str, folder: Path) -> Network:
    """The guard's end, from `--listen` and `--keys`."""
    own = read_keys(folder / GUARD_FILE, GuardKeys)
    return Network.at(listen, own.secret, own.allowed)


def public(secret: str) -> str:
    """The other half of a key."""
    return zmq.curve_public(secret.encode()).decode()


def admit_only(keys: Collection[str], refused: Callable[[], None]) -> None:
    """Without this, CURVE would admit any key. `refused` is called, on another thread, for each other."""
    from zmq.auth.thread import ThreadAuthenticator

    class Doorkeeper:
        @staticmethod
        def callback(_domain: str, key: bytes) -> bool:
            if not (allowed := key.decode() in keys):
                refused()
            return allowed

    authenticator = ThreadAuthenticator(zmq.Context.instance(), log=logging.Logger("quiet", logging.ERROR))
    authenticator.start()
    authenticator.configure_curve_callback(DOMAIN, Doorkeeper)
    _AUTHENTICATORS.append(authenticator)


_AUTHENTICATORS: list[object] = []
"""One that was collected would stop, and let every key in."""


def _secret() -> str:
    return zmq.curve_keypair()[1].decode()


def _write(path: Path, keys: Struct) -> Path:
    """Whole or not at all, and for this user's eyes only."""
    draft = path.with_suffix(".part")
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(msgspec.json.format(msgspec.json.encode(keys)) + b"\n")
        return draft.replace(path)
    except OSError as error:
        raise EdgeError(f"Cannot write {path}: {error.strerror}. Choose another folder.") from error
