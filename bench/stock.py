"""The chain that the same libraries give when used as their manuals show, with its prompt prefix cached."""

import json
import queue
import threading
import time
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel
from outlines_core import Guide, Index, Vocabulary
from outlines_core.json_schema import build_regex_from_schema
from tokenizers import Tokenizer

from edge.audio import FRAME, FRAME_S, Samples, from_pcm
from edge.converse.setup import THREADS
from edge.ear.sources import blocks
from edge.ear.vad import Vad
from edge.interpret.model import LanguageModel
from edge.models import store
from edge.world.schema import World

_SILENCE_FRAMES = round(0.5 / FRAME_S)
_LEAD_FRAMES = 10
_MAX_TOKENS = 200


class StockChain:
    """Its clock stops at the first complete call, and it pays for no validation and no transport."""

    def __init__(self, world: World) -> None:
        models = store.read_models(Path(__file__).with_name("stock.yaml"))
        sources = {role: store.download(model) for role, model in models.items()}
        paths = {role: store.prepare(model, sources[role]) for role, model in models.items()}
        self._whisper = WhisperModel(str(paths["hearing"]), "cpu", compute_type="int8", cpu_threads=THREADS)
        self._model = LanguageModel(paths["interpreter"], THREADS, 2048)
        self._prefix = self._model.encode(_prompt(world), special=True)
        tokenizer = Tokenizer.from_file(str(sources["interpreter"] / "tokenizer.json"))
        self._index = _index(world, tokenizer)
        self._vad, self._pending = Vad(), bytearray()
        self._frames: list[Samples] = []
        self._silent: int | None = None
        self.first_calls: queue.SimpleQueue[tuple[float, dict[str, str]]] = queue.SimpleQueue()
        self._understand(np.zeros(FRAME, np.float32))
        self.first_calls.get()

    def hear(self, pcm: bytes) -> None:
        """Takes live sound."""
        self._pending += pcm
        for frame in map(from_pcm, blocks(self._pending, 2 * FRAME)):
            self._frames.append(frame)
            if self._vad.is_speech(frame):
                self._silent = 0
            elif self._silent is None:
                del self._frames[:-_LEAD_FRAMES]
            elif (silent := self._silent + 1) < _SILENCE_FRAMES:
                self._silent = silent
            else:
                threading.Thread(target=self._understand, args=(np.concatenate(self._frames),)).start()
                self._frames, self._silent = [], None

    def _understand(self, sound: Samples) -> None:
        segments, _ = self._whisper.transcribe(sound, language="en")
        text = "".join(segment.text for segment in segments).strip()
        turn = f"<|im_start|>user\n{text}<|im_end|>\n<|im_start|>assistant\n"
        tokens, guide, reply = self._prefix + self._model.encode(turn, special=True), Guide(self._index), ""
        for _ in range(_MAX_TOKENS):
            (logits,) = self._model.logits(tokens, [len(tokens) - 1])
            allowed = guide.get_tokens()
            tokens.append(allowed[logits[allowed].argmax()])
            guide.advance(tokens[-1], return_tokens=False)
            if "}" in (reply := reply + self._model.decode(tokens[-1:])):
                break
        self.first_calls.put((time.monotonic(), json.loads(reply[1 : reply.index("}") + 1])))


def _prompt(world: World) -> str:
    skills = "\n".join(
        f"{name}({', '.join(each.args)}): {each.about}" for name, each in world.offered.items()
    )
    robot, thing = next(iter(world.robots)), list(world.things)[-1]
    example = json.dumps([{"robot": robot, "skill": "go_to", "target": thing}], separators=(",", ":"))
    return (
        "<|im_start|>system\nTurn each order into a JSON list of calls, one for each robot that must act.\n"
        f"Robots: {', '.join(world.robots)}\nThings: {', '.join(world.things)}\nSkills:\n{skills}<|im_end|>\n"
        f"<|im_start|>user\n{robot}, drive to the {thing}.<|im_end|>\n"
        f"<|im_start|>assistant\n{example}<|im_end|>\n"
    )


def _index(world: World, tokenizer: Tokenizer) -> Index:
    """Compact JSON with things as ids, which is the fewest tokens that a JSON grammar allows."""
    calls = []
    for name, skill in world.offered.items():
        fields = {"robot": {"enum": [*world.robots]}, "skill": {"enum": [name]}}
        fields |= {arg: {"enum": [*world.things]} for arg in skill.args}
        calls.append({"type": "object", "properties": fields, "required": [*fields]})
    schema = {"type": "array", "items": {"anyOf": calls}, "minItems": 1}
    texts = {tokenizer.decode([token]): [token] for token in range(tokenizer.get_vocab_size())}
    vocabulary = Vocabulary(tokenizer.token_to_id("<|im_end|>"), {k: v for k, v in texts.items() if k})
    return Index(build_regex_from_schema(json.dumps(schema), ""), vocabulary)
