"""Where a console listens, who may reach it there, and how `edge quest` finds it."""

import fcntl
import ipaddress
import os
import secrets
import socket
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, Literal
from urllib.parse import urlsplit

import msgspec

from edge.errors import EdgeError

_FILE = "console.json"
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_EVERYWHERE = ("0.0.0.0", "::")


class Address(msgspec.Struct, frozen=True):
    """Of a console that listens."""

    host: str
    port: int
    token: str
    """The operator's."""
    format: Literal[1] = 1

    @property
    def on_loopback(self) -> bool:
        """Whether `localhost` leads to it."""
        return self.host in (*_LOOPBACK, *_EVERYWHERE)

    def url(self, token: str = "", host: str = "") -> str:
        """The operator's, unless another token is given."""
        host = host or (socket.gethostname() if self.host in _EVERYWHERE else self.host)
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}/?token={token or self.token}"

    def is_called(self, header: str, reached: str) -> bool:
        """Whether a `Host` header names this machine, and not a site that has pointed its own name here."""
        own = socket.gethostname().lower()
        names = {*_LOOPBACK, self.host.lower(), reached}
        if self.host in _EVERYWHERE:
            names |= {own, f"{own}.local"}
        with suppress(ValueError):
            return "@" not in header and urlsplit(f"//{header}").hostname in names
        return False


def listen(text: str) -> tuple[socket.socket, Address]:
    """Opens `HOST:PORT`, with a new token. Port 0 is any free one."""
    host, _, port = text.rpartition(":")
    host = host.strip("[]")
    if not (host and port.isascii() and port.isdigit() and len(port) < 6 and int(port) < 65536):
        raise EdgeError(f"`{text}` is no address for the console. Give HOST:PORT, such as 127.0.0.1:8700.")
    try:
        family = socket.AF_INET6 if ":" in host and ipaddress.IPv6Address(host) else socket.AF_INET
        listener = socket.create_server((host, int(port)), family=family)
    except (OSError, ValueError, TypeError) as error:
        raise EdgeError(
            f"The console cannot listen at {text}: {error}. Give an address of this machine, "
            "with a free port or port 0."
        ) from error
    return listener, Address(host, listener.getsockname()[1], secrets.token_urlsafe(24))


def publish(folder: Path, address: Address) -> BinaryIO:
    """The address counts while the returned file is open, so a killed console leaves none behind."""
    file = os.fdopen(os.open(folder / _FILE, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb", 0)
    file.write(msgspec.json.encode(address))
    fcntl.flock(file, fcntl.LOCK_EX)
    return file


def published(folder: Path) -> Address | None:
    """That of the console which serves a run's folder, if one does."""
    with suppress(FileNotFoundError), (folder / _FILE).open("rb") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return msgspec.json.decode(file.read(), type=Address)
    return None
