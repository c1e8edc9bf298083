"""The papers' design: upload the recording, transcribe it, call functions, and synthesise the reply."""

import contextlib
import io
import ipaddress
import json
import os
import socket
from collections import deque
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import soundfile
from msgspec import Struct

from bench.speed.calls import described, parameters, step_from
from bench.speed.chain import Response
from edge.audio import RATE_HZ, Samples
from edge.errors import EdgeError
from edge.world.load import load_world

KEY_VARIABLE = "EDGE_CLOUD_KEY"
"""Not OpenAI's own, whose key must never go to some other server."""
_TIMEOUT_S, _MAX_TOKENS, _HISTORY_TURNS = 60, 2048, 8
_MAX_SPOKEN_CHARACTERS = 4096
"""The speech endpoint's limit."""
_INSTRUCTIONS = (
    "You command robots for a person who speaks to them. Call one function for each thing that a robot "
    "must do, and ask if you cannot tell. Your words are spoken aloud, so keep to one short sentence."
)

Message = dict[str, Any]


class Service(Struct, frozen=True):
    """The user's own choice of server and models. It holds no key, since it is written to the results."""

    address: str
    hearing: str
    chat: str
    speech: str
    voice: str

    def check(self) -> None:
        """Raises unless it can be used without leaking the key."""
        parts = urlsplit(self.address)
        if parts.scheme not in ("http", "https") or not parts.hostname or set(self.address) & set("@?#"):
            raise EdgeError("Give --address as https://HOST/v1, with no name, password or query in it.")
        if not os.environ.get(KEY_VARIABLE, "").strip():
            raise EdgeError(f"Set {KEY_VARIABLE} to the server's key, or to any word if it needs none.")
        if not self.is_local() and parts.scheme == "http":
            raise EdgeError("Use https:// for --address, or the key would cross the internet unencrypted.")

    def is_local(self) -> bool:
        """Whether it is on this machine or its network, and so says nothing about the cloud."""
        host = urlsplit(self.address).hostname
        try:
            found = socket.getaddrinfo(host, None)
        except OSError as error:
            raise EdgeError(f"Cannot find {host}: {error.strerror}. Check --address.") from error
        return not any(ipaddress.ip_address(each[4][0]).is_global for each in found)


class CloudChain:
    """Both the calls and the sound are streamed, so each clock stops as early as the API allows."""

    def __init__(self, world: str | Path, service: Service) -> None:
        from openai import OpenAI

        loaded, key = load_world(str(world)), os.environ[KEY_VARIABLE].strip()
        self._service = service
        self.client = OpenAI(base_url=service.address, api_key=key, timeout=_TIMEOUT_S, max_retries=0)
        self._tools: Any = [
            {
                "type": "function",
                "function": {"name": name, "description": each.about, "parameters": parameters(loaded, each)},
            }
            for name, each in loaded.offered.items()
        ]
        places = ", ".join(f"{name} is at {each.at}" for name, each in loaded.entities.items() if each.at)
        self._system = {"role": "system", "content": f"{_INSTRUCTIONS}\n{described(loaded)}\n{places}"}
        self._history: deque[list[Message]] = deque(maxlen=_HISTORY_TURNS)

    def prepare(self) -> None:
        """The history is part of the design, so it stays."""

    def respond(self, sound: Samples, response: Response) -> None:
        """A failure is told by its kind alone, since a server's message may quote the key."""
        from openai import APIStatusError

        try:
            self._respond(sound, response)
        except APIStatusError as error:
            response.failure = f"HTTP {error.status_code} from {error.request.url.path}"
        except Exception as error:  # A stream that breaks raises the transport's own errors.
            response.failure = type(error).__name__

    def _respond(self, sound: Samples, response: Response) -> None:
        service, recording = self._service, io.BytesIO()
        soundfile.write(recording, sound, RATE_HZ, format="WAV", subtype="PCM_16")
        response.heard = self.client.audio.transcriptions.create(
            model=service.hearing, file=("order.wav", recording.getvalue(), "audio/wav"), language="en"
        ).text.strip()
        response.lap("hear")
        turn: list[Message] = [{"role": "user", "content": response.heard}]
        reply = self._chat(turn, response)
        if response.steps and not reply:
            reply = self._chat(turn, None)
        response.lap("later calls" if response.steps else "interpret")
        response.outcome = "act" if response.steps else "ask" if reply.endswith("?") else "answer"
        self._history.append(turn)
        if reply:
            with self.client.audio.speech.with_streaming_response.create(
                model=service.speech,
                voice=service.voice,
                input=reply[:_MAX_SPOKEN_CHARACTERS],
                response_format="pcm",
            ) as speech:
                next(speech.iter_bytes())
                response.lap("speak")

    def _chat(self, turn: list[Message], response: Response | None) -> str:
        """Adds one round to the turn, and returns its words. With no `response`, it asks for words alone."""
        messages: Any = [self._system, *(each for earlier in self._history for each in earlier), *turn]
        reply, calls, complete = "", dict[int, Message](), dict[int, Message]()
        with self.client.chat.completions.create(
            model=self._service.chat,
            messages=messages,
            tools=self._tools,
            tool_choice="auto" if response else "none",
            max_completion_tokens=_MAX_TOKENS,
            stream=True,
        ) as chunks:
            for delta in (choice.delta for chunk in chunks for choice in chunk.choices):
                reply += delta.content or ""
                for part in delta.tool_calls or ():
                    call = calls.setdefault(part.index, {"id": part.id, "name": "", "arguments": ""})
                    if part.function:
                        call["name"] = part.function.name or call["name"]
                        call["arguments"] += part.function.arguments or ""
                    if response and part.index not in complete and (fields := _object(call)) is not None:
                        response.call(step_from(call["name"], fields), "interpret")
                        complete[part.index] = call
        turn += _remembered(reply, list(complete.values()))
        return reply.strip()


def _object(call: Message) -> Message | None:
    """A call's arguments, once they are whole."""
    with contextlib.suppress(ValueError):
        if isinstance(fields := json.loads(call["arguments"]), dict):
            return fields
    return None


def _remembered(reply: str, calls: list[Message]) -> list[Message]:
    """The API refuses a history in which a call has no result, or a list of calls is empty."""
    made = [
        {"id": call["id"], "type": "function", "function": {key: call[key] for key in ("name", "arguments")}}
        for call in calls
    ]
    results = [{"role": "tool", "tool_call_id": call["id"], "content": "Started."} for call in calls]
    return [{"role": "assistant", "content": reply, **({"tool_calls": made} if made else {})}, *results]
