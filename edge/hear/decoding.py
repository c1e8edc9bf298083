"""From Whisper's encoded sound to tokens, greedily."""

import math
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from edge.errors import Abandoned, Wanted
from edge.models.rows import Rows

_RIVAL = math.log(0.02)
"""How far below the chosen token another is still one that was nearly written."""
_SHIFT = 4
"""How far from its place a token is looked for in the draft."""


class Decoded(NamedTuple):
    """What the decoder wrote."""

    tokens: list[int]
    score: float
    """Their mean log probability."""
    no_speech: float
    rivals: list[dict[int, float]]
    """For each token, those that were nearly written in its place, with their odds against it."""


class Decoder(Protocol):
    """Writes what follows a prompt, which ends with Whisper's own opening tokens."""

    def decode(self, encoded: Any, prompt: list[int], limit: int, wanted: Wanted) -> Decoded:
        """At most `limit` tokens. May raise `Abandoned` once they are no longer `wanted`."""


class Stepwise:
    """CTranslate2's own decoder, a token at a time. It runs any Whisper model, and on a GPU."""

    def __init__(self, model: Any) -> None:
        self._model = model

    def decode(self, encoded: Any, prompt: list[int], limit: int, wanted: Wanted) -> Decoded:
        import ctranslate2

        # CTranslate2 writes at most half of `max_length`, and at most what the prompt leaves of it.
        length = max(2 * limit, len(prompt) + limit)
        told = dict.fromkeys(("return_scores", "return_no_speech_prob", "return_logits_vocab"), True)
        (result,) = self._model.generate(encoded, [prompt], beam_size=1, max_length=length, **told)
        exact = (row.to(ctranslate2.DataType.float32) for row in result.logits[0])
        rows = (np.asarray(row.to_device(ctranslate2.Device.cpu)).ravel() for row in exact)
        rivals = [_rivals(np.arange(len(row)), row) for row in rows]
        return Decoded(result.sequences_ids[0], result.scores[0], result.no_speech_prob, rivals)


class Drafting:
    """The same decoder on ONNX Runtime, which checks the last partial transcript in one pass.

    That draft never changes the result.
    """

    def __init__(self, folder: Path, start: int, end: int, threads: int) -> None:
        """`start` and `end` are the tokens that open and close a transcript."""
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.enable_cpu_mem_arena = threads, False
        options.add_session_config_entry("session.force_spinning_stop", "1")  # The interpreter is next.
        self._memory, self._decoder = (
            onnxruntime.InferenceSession(folder / name, options, ["CPUExecutionProvider"])
            for name in ("memory.onnx", "decoder.onnx")
        )
        self._tokens, self._positions = Rows(folder / "tokens.npy"), np.load(folder / "positions.npy")
        self._start, self._end = start, end
        self._draft: list[int] = []

    def decode(self, encoded: Any, prompt: list[int], limit: int, wanted: Wanted) -> Decoded:
        memory = self._memory.run(None, {"sound": np.asarray(encoded)})
        limit = min(limit, len(self._positions) - len(prompt))
        tokens: list[int] = []
        scores, rivals, no_speech, draft = [], [], 0.0, self._draft
        cache, unread, guess = [each[:, :, :0] for each in memory], prompt, draft[:limit]
        first = prompt.index(self._start)
        while len(tokens) < limit and tokens[-1:] != [self._end]:
            if not wanted():
                raise Abandoned
            odds, ids, silent, *cache = self._run([*unread, *guess], first, memory, cache)
            no_speech = no_speech if tokens else math.exp(silent[0, 0])
            for at, guessed in enumerate([*guess, None], len(unread) - 1 - first):
                # Whisper's own marks are no words, and a transcript may not end before it begins.
                allowed = ids[0, at] < self._end + bool(tokens)
                near, chances = ids[0, at][allowed], odds[0, at][allowed]
                tokens.append(int(near[0]) if len(near) else self._end)
                scores.append(float(chances[0] if len(near) else odds[0, at, -1]))
                rivals.append(_rivals(near, chances))
                if tokens[-1] != guessed or len(tokens) == limit:
                    break
            cache = [np.ascontiguousarray(each[:, :, : len(prompt) + len(tokens) - 1]) for each in cache]
            unread, first, guess = tokens[-1:], 0, _continued(tokens, draft)[: limit - len(tokens)]
            self._draft = [token for token in (*tokens, *guess) if token != self._end]
        written = [token for token in tokens if token != self._end]
        return Decoded(written, sum(scores) / max(len(written), 1), no_speech, rivals)

    def _run(self, tokens: list[int], first: int, memory: list[Any], cache: list[Any]) -> list[Any]:
        """What may follow each of the tokens from the `first` on, and then the longer cache."""
        read = cache[0].shape[2]
        state = (self._tokens[tokens] + self._positions[read : read + len(tokens)])[None]
        given = {"state": state.astype(np.float32), "wanted": np.arange(first, len(tokens))}
        for index, (heard, past) in enumerate(zip(memory, cache, strict=True)):
            given[f"memory{index}"], given[f"past{index}"] = heard, past
        return list(self._decoder.run(None, given))


def _rivals(tokens: NDArray[np.int64], logits: NDArray[np.float32]) -> dict[int, float]:
    behind = logits - logits.max(initial=-np.inf)
    return {int(tokens[at]): math.exp(behind[at]) for at in np.flatnonzero(behind > _RIVAL)}


def _continued(tokens: list[int], draft: list[int]) -> list[int]:
    """What followed the last token in the draft, near the same place, so a changed comma loses no more.

    Failing that, a transcript that says its opening again is taken to go on doing so.
    """
    for at in range(max(len(tokens) - _SHIFT, 0), min(len(tokens) + _SHIFT, len(draft))):
        if draft[at] == tokens[-1]:
            return draft[at + 1 :]
    return tokens[2:-2] if len(tokens) > _SHIFT and tokens[-2:] == tokens[:2] else []
