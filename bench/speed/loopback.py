"""OpenAI's three endpoints on this machine, to try the cloud row with: faster-whisper, Piper, and a relay.

Chat goes on to a real server, such as llama.cpp's.
"""

import argparse
import contextlib
import email
import io
import json
import threading
from collections.abc import Callable, Iterator
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import soxr
from faster_whisper import WhisperModel

from edge.audio import RATE_HZ, to_pcm
from edge.converse.setup import THREADS
from edge.models.store import locate
from edge.speak.voice import Voice

_SPEECH_RATE_HZ = 24_000
"""What the API means by `pcm`."""

Amend = Callable[[dict[str, Any]], dict[str, Any]]


@contextlib.contextmanager
def serving(chat: str, port: int = 0, amend: Amend = lambda body: body) -> Iterator[str]:
    """Gives its base URL. `chat` is that of the chat server, and `amend` may change what is sent there."""
    whisper = WhisperModel(str(locate("hearing")), "cpu", compute_type="int8", cpu_threads=THREADS)
    voice = Voice(locate("voice"))

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            routes = {
                "/v1/audio/transcriptions": self._transcribe,
                "/v1/chat/completions": self._relay,
                "/v1/audio/speech": self._speak,
            }
            body = self.rfile.read(int(self.headers["Content-Length"]))
            with contextlib.suppress(ConnectionError):  # The client leaves at the first sound.
                routes.get(self.path, lambda _: self.send_error(404))(body)

        def log_message(self, *_: object) -> None:
            pass

        def _transcribe(self, body: bytes) -> None:
            form = email.message_from_bytes(
                f"Content-Type: {self.headers['Content-Type']}\n\n".encode() + body
            )
            fields: dict[Any, Any] = {
                part.get_param("name", header="content-disposition"): part.get_payload(decode=True)
                for part in form.walk()
            }
            segments, _ = whisper.transcribe(io.BytesIO(fields["file"]), fields["language"].decode())
            self._begin("application/json")
            self.wfile.write(json.dumps({"text": "".join(each.text for each in segments)}).encode())

        def _relay(self, body: bytes) -> None:
            sent = json.dumps(amend(json.loads(body))).encode()
            request = Request(f"{chat}/chat/completions", sent, {"Content-Type": "application/json"})
            try:
                with urlopen(request) as answer:
                    self._begin(answer.headers["Content-Type"])
                    self.wfile.writelines(answer)
            except HTTPError as error:
                with error:
                    self.send_error(error.code)

        def _speak(self, body: bytes) -> None:
            self._begin("audio/pcm")
            for sound in voice.say(json.loads(body)["input"]):
                self.wfile.write(to_pcm(soxr.resample(sound, RATE_HZ, _SPEECH_RATE_HZ)))

        def _begin(self, kind: str) -> None:
            self.send_response(200)
            self.send_header("Content-Type", kind)
            self.end_headers()

    with HTTPServer(("127.0.0.1", port), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chat", help="the chat server's base URL, such as http://127.0.0.1:8080/v1")
    parser.add_argument("--port", type=int, default=8081)
    args = parser.parse_args()
    with serving(args.chat, args.port) as address, contextlib.suppress(KeyboardInterrupt):
        print(address, flush=True)
        threading.Event().wait()
