"""The chain that the same libraries give when used as their manuals show, with its prompt prefix cached."""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from faster_whisper import WhisperModel
from outlines_core import Guide, Index, Vocabulary
from outlines_core.json_schema import build_regex_from_schema
from piper import PiperVoice
from tokenizers import Tokenizer

from bench.speed.calls import described, parameters, step_from
from bench.speed.chain import Response
from edge.audio import Samples
from edge.converse.setup import THREADS
from edge.interpret.model import LanguageModel
from edge.language.phrases import sentence
from edge.models import store
from edge.world.load import load_world
from edge.world.schema import ROBOT, Arg, World, spoken

_MAX_TOKENS = 200
_ROOM_TOKENS = 1024
"""Beside the prefix, whose tokens are three characters long or more."""


class StockChain:
    """Its clock stops at the first complete call, and it pays for no validation and no transport."""

    def __init__(self, world: str | Path) -> None:
        loaded, models = load_world(str(world)), store.read_models(Path(__file__).with_name("stock.yaml"))
        sources = {role: store.download(model) for role, model in models.items()}
        paths = {role: store.prepare(model, sources[role]) for role, model in models.items()}
        self._whisper = WhisperModel(str(paths["hearing"]), "cpu", compute_type="int8", cpu_threads=THREADS)
        prompt = _prompt(loaded)
        self._model = LanguageModel(paths["interpreter"], THREADS, len(prompt) // 3 + _ROOM_TOKENS)
        self._prefix = self._model.encode(prompt, special=True)
        self._model.join([self._model.state_of([], self._prefix)])
        self._index = _index(loaded, Tokenizer.from_file(str(sources["interpreter"] / "tokenizer.json")))
        self._voice = PiperVoice.load(store.locate("voice"))

    def prepare(self) -> None:
        """Only the prefix is carried from one order to the next."""
        self._model.logits(self._prefix, [len(self._prefix) - 1])

    def respond(self, sound: Samples, response: Response) -> None:
        """The reply names the first call, and is made once the last has been written."""
        segments, _ = self._whisper.transcribe(sound, language="en")
        response.heard = "".join(segment.text for segment in segments).strip()
        response.lap("hear")
        for call in self._calls(response.heard):
            response.call(step_from(call.pop("skill"), call), "interpret")
        response.lap("later calls")
        for step in response.steps[:1]:
            reply = sentence(spoken(" ".join(map(str, (step.skill, *step.args.values())))))
            next(iter(self._voice.synthesize(reply)))
            response.lap("speak")

    def _calls(self, text: str) -> Iterator[dict[str, Any]]:
        """Each as soon as its closing brace is written."""
        turn = f"<|im_start|>user\n{text}<|im_end|>\n<|im_start|>assistant\n"
        tokens, guide = self._prefix + self._model.encode(turn, special=True), Guide(self._index)
        start, read = len(tokens), 0
        while not guide.is_finished() and len(tokens) < start + _MAX_TOKENS:
            (logits,) = self._model.logits(tokens, [len(tokens) - 1])
            allowed = guide.get_tokens()
            tokens.append(allowed[logits[allowed].argmax()])
            guide.advance(tokens[-1], return_tokens=False)
            with contextlib.suppress(ValueError):  # The call, or a character in it, is not complete yet.
                reply = self._model.decode(tokens[start:])
                call, read = json.JSONDecoder().raw_decode(reply, reply.index("{", read))
                yield call


def _prompt(world: World) -> str:
    skills = "\n".join(
        f"{name}({', '.join(_card(*arg) for arg in each.args.items())}): {each.about}"
        for name, each in world.offered.items()
    )
    order, call = _example(world)
    return (
        "<|im_start|>system\nTurn each order into a JSON list of calls, one for each robot that must act.\n"
        f"{described(world)}\nSkills:\n{skills}<|im_end|>\n<|im_start|>user\n{order}<|im_end|>\n"
        f"<|im_start|>assistant\n{json.dumps([call], separators=(',', ':'))}<|im_end|>\n"
    )


def _card(name: str, arg: Arg) -> str:
    kind = "|".join(arg.choices) or arg.unit or arg.type
    return f"{name}{'?' * arg.optional}{'' if arg.type == 'thing' else f': {kind}'}"


def _example(world: World) -> tuple[str, dict[str, str | float]]:
    """An order for the first skill, and its call."""
    robot, (name, skill) = next(iter(world.robots)), next(iter(world.offered.items()))
    usual: dict[str, str | float] = {"thing": list(world.things)[-1], "number": 2, "text": "hello"}
    args = {
        key: arg.choices[0] if arg.choices else usual[arg.type]
        for key, arg in skill.args.items()
        if not arg.optional
    }
    order = spoken(" ".join(map(str, (name, *args.values()))))
    return f"{robot}, {order}.", {ROBOT: robot, "skill": name, **args}


def _index(world: World, tokenizer: Tokenizer) -> Index:
    """Compact JSON with things as ids, which is the fewest tokens that a JSON grammar allows."""
    calls = []
    for name, skill in world.offered.items():
        call = parameters(world, skill)
        fields = {ROBOT: {}, "skill": {"enum": [name]}} | call["properties"]
        calls.append(call | {"properties": fields, "required": [*call["required"], "skill"]})
    schema = {"type": "array", "items": {"anyOf": calls}, "minItems": 1}
    texts = {tokenizer.decode([token]): [token] for token in range(tokenizer.get_vocab_size())}
    vocabulary = Vocabulary(tokenizer.token_to_id("<|im_end|>"), {k: v for k, v in texts.items() if k})
    return Index(build_regex_from_schema(json.dumps(schema), ""), vocabulary)
