"""The door: serves the page's files, and lets in the sockets of those who hold a token."""

import contextlib
import hashlib
import logging
import socket
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from http import HTTPStatus
from pathlib import Path
from urllib.parse import parse_qs

import msgspec
from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from edge.console.address import Address
from edge.console.messages import MAX_BYTES
from edge.errors import EdgeError

Handler = Callable[[ServerConnection], Awaitable[None]]
Routes = Mapping[str, Handler]
"""What serves each socket, by path."""

OPERATOR_SOCKETS, SEAT_SOCKETS = 96, 16
"""At once, for one token. A page holds three, and a seat's two."""
_PAGE = Path(__file__).with_name("page")
_TYPES = {".css": "text/css", ".js": "text/javascript", ".json": "application/json", ".svg": "image/svg+xml"}
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Connection": "close",
}
_PING_S = 5
_SILENT = logging.Logger("handshakes", logging.CRITICAL)
"""A browser's spare connections and a stranger's bad requests are no news for the terminal."""


class Site:
    """A token decides which page and which sockets its holder gets."""

    def __init__(self, address: Address, operator: Routes, seats: Mapping[str, Routes]) -> None:
        """`seats` are by token."""
        self._address = address
        self._visitors = {
            **{_digest(token): ("seat.html", routes, SEAT_SOCKETS) for token, routes in seats.items()},
            _digest(address.token): ("index.html", operator, OPERATOR_SOCKETS),
        }
        self._files = {f"/{p.relative_to(_PAGE)}": p for p in _PAGE.rglob("*") if p.suffix in _TYPES}
        self._open: Counter[bytes] = Counter()

    async def start(self, listener: socket.socket) -> Server:
        """Serves until the result is closed."""
        return await serve(
            self._handle,
            sock=listener,
            process_request=self._admit,
            compression=None,
            server_header=None,
            max_size=MAX_BYTES,
            ping_interval=_PING_S,
            ping_timeout=_PING_S,
            close_timeout=1,
            logger=_SILENT,
        )

    def _admit(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets the socket open."""
        hosts, origins = request.headers.get_all("Host"), request.headers.get_all("Origin")
        if len(hosts) != 1 or not self._address.is_called(hosts[0], connection.local_address[0]):
            return _refusal(HTTPStatus.FORBIDDEN, "This is not the console's address.")
        if not {*origins} <= {f"http://{hosts[0]}", f"https://{hosts[0]}"}:
            return _refusal(HTTPStatus.FORBIDDEN, "Only the console's own page may ask for this.")
        path, key = _target(request)
        if file := self._files.get(path):  # The code is no secret, and says nothing of the run.
            return _response(HTTPStatus.OK, _TYPES[file.suffix], file.read_bytes())
        if key not in self._visitors:
            return _refusal(
                HTTPStatus.FORBIDDEN, "Open the whole address that you were given, with its token."
            )
        page, routes, most = self._visitors[key]
        if path == "/":
            return _response(HTTPStatus.OK, "text/html", (_PAGE / page).read_bytes())
        if path not in routes:
            return _refusal(HTTPStatus.NOT_FOUND, "There is nothing here.")
        if self._open[key] >= most:
            return _refusal(HTTPStatus.TOO_MANY_REQUESTS, "Too many pages are open. Close some.")
        return None

    async def _handle(self, connection: ServerConnection) -> None:
        assert connection.request
        path, key = _target(connection.request)
        self._open[key] += 1
        try:
            with contextlib.suppress(ConnectionClosed):
                await self._visitors[key][1][path](connection)
        except (EdgeError, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            await connection.close(1008, ascii(str(error))[1:-1][:120])
        except Exception:
            logging.exception("The console closed a page's socket after a fault of its own.")
            raise
        finally:
            self._open[key] -= 1


def _target(request: Request) -> tuple[str, bytes]:
    path, _, query = request.path.partition("?")
    return path, _digest(parse_qs(query).get("token", [""])[0])


def _digest(token: str) -> bytes:
    """Looked up in place of the token, so that the time taken tells nothing of it."""
    return hashlib.sha256(token.encode(errors="replace")).digest()


def _refusal(status: HTTPStatus, text: str) -> Response:
    return _response(status, "text/plain", f"{text}\n".encode())


def _response(status: HTTPStatus, kind: str, body: bytes) -> Response:
    headers = {**_HEADERS, "Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(body))}
    return Response(status.value, status.phrase, Headers(headers), body)
