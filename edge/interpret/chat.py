"""Any chat model as the interpreter: a GGUF file, or a server that speaks OpenAI's protocol."""

import json
import os
from collections.abc import Callable, Mapping
from http.client import HTTPException
from pathlib import Path
from typing import Any, NamedTuple
from urllib.request import Request, urlopen

import msgspec

from edge.errors import Abandoned, EdgeError, Wanted
from edge.interpret.calls import INTENTS, Call, Reading
from edge.interpret.model import open_gguf
from edge.language.lexicon import read
from edge.language.words import plain
from edge.world.schema import Arg, Skill

KEY_VARIABLE = "EDGE_INTERPRETER_KEY"
"""Not OpenAI's own, whose key must never go to some other server."""
_MAX_REPLY_TOKENS, _MAX_REPLY_BYTES = 400, 1_000_000
_TIMEOUT_S = 30
_CONTEXT = 8192
_PROMPT = read("english_chat.yaml")

Json = dict[str, Any]


class Backend(NamedTuple):
    """A chat model, and where it runs."""

    complete: Callable[[list[Json], Json], str]
    """From messages and a JSON Schema to the reply's text."""
    device: str


class _Answer(msgspec.Struct):
    calls: list[dict[str, str]]


class Chat:
    """Asks for JSON under a schema, and checks it, since a server may ignore the schema."""

    slow = True

    def __init__(self, backend: Backend, skills: Mapping[str, Skill]) -> None:
        (self._complete, self.device), self._skills = backend, skills
        self._args = {f"?{name}": dict.fromkeys(args, Arg()) for name, args in INTENTS.items()}
        self._args |= {name: skill.args for name, skill in skills.items()}
        calls = {"anyOf": [_call_schema(name, args) for name, args in self._args.items()]}
        self._schema = _object({"calls": {"type": "array", "items": calls}})
        cards = "\n".join(_card(name, skill) for name, skill in skills.items())
        self._system = {"role": "system", "content": _PROMPT["instructions"].replace("{cards}", cards)}

    def translate(self, said: list[str], wanted: Wanted) -> Reading:
        """Words that a call holds but that were never said make it unsure."""
        if not wanted():
            raise Abandoned
        text = " ".join(said)
        try:
            reply = self._complete([self._system, {"role": "user", "content": text}], self._schema)
            calls = tuple(map(self._call, msgspec.json.decode(reply, type=_Answer).calls))
        except (OSError, HTTPException) as error:
            return Reading("", failure=str(error))
        except (ValueError, LookupError, TypeError, msgspec.DecodeError):
            return Reading("", failure=_PROMPT["unreadable"])
        copied = [call.who for call in calls]
        for call in calls:
            specs = self._args[call.name if call.order else f"?{call.name}"]
            copied += [value for arg, value in call.args.items() if not specs[arg].choices]
        invented = {word for value in copied for word in value.split()} - {*said, "me", "the"}
        return Reading("", calls, confidence=0 if invented else 1)

    def _call(self, fields: dict[str, str]) -> Call:
        name = fields["@skill"]
        args = {arg: plain(fields.get(arg, "")) for arg in self._args[name]}
        return Call(
            name.removeprefix("?"),
            args,
            plain(fields.get("@robot", "")),
            name in self._skills,
            bool(fields.get("@after")),
        )


def local(path: Path, threads: int) -> Backend:
    """A GGUF file, through its own chat template."""
    # Flash attention spares the memory that so long a context would take.
    placed = open_gguf(path, n_ctx=_CONTEXT, flash_attn=True, n_threads=threads, n_threads_batch=threads)

    def complete(messages: Any, schema: Json) -> str:
        form: Any = {"type": "json_object", "schema": schema}
        return _text(
            placed.model.create_chat_completion(
                messages, response_format=form, temperature=0, max_tokens=_MAX_REPLY_TOKENS
            )
        )

    return Backend(complete, placed.device)


def remote(address: str) -> Backend:
    """`address` is the server's base URL, then `#` and the model's name."""
    url, _, model = address.partition("#")
    if "@" in url:
        raise EdgeError(f"Leave the name and password out of the server's address, and set {KEY_VARIABLE}.")
    if not model:
        raise EdgeError(f"Name the server's model too, as in `{url}#MODEL`.")

    def complete(messages: list[Json], schema: Json) -> str:
        form = {"type": "json_schema", "json_schema": {"name": "calls", "strict": True, "schema": schema}}
        body = {"model": model, "messages": messages, "response_format": form}
        body |= {"temperature": 0, "max_tokens": _MAX_REPLY_TOKENS}  # type: ignore[dict-item]
        request = Request(
            f"{url.rstrip('/')}/chat/completions",
            json.dumps(body).encode(),
            {"Content-Type": "application/json"},
        )
        if key := os.environ.get(KEY_VARIABLE):
            request.add_unredirected_header("Authorization", f"Bearer {key.strip()}")
        with urlopen(request, timeout=_TIMEOUT_S) as response:
            return _text(json.loads(response.read(_MAX_REPLY_BYTES)))

    return Backend(complete, "a server")


def _text(completion: Any) -> str:
    return str(completion["choices"][0]["message"]["content"])


def _object(properties: Json) -> Json:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def _call_schema(name: str, args: Mapping[str, Arg]) -> Json:
    """`@` keeps these keys apart from any argument's name."""
    text = {"type": "string"}
    fields = {
        arg: {**text, "enum": ["", *spec.choices]} if spec.choices else text for arg, spec in args.items()
    }
    return _object(
        {
            "@robot": text,
            "@skill": {**text, "enum": [name]},
            **fields,
            "@after": {**text, "enum": ["", "yes"]},
        }
    )


def _card(name: str, skill: Skill) -> str:
    args = ", ".join(f"{arg}: {' | '.join(spec.choices) or spec.type}" for arg, spec in skill.args.items())
    return f"- {name}({args}): {skill.about}. {json.dumps(skill.examples)}"
