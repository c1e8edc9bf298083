"""What a line means as a reply: a small classifier on its embedding and its words, with checks on a yes."""

import contextlib
import hashlib
import re
import zlib
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file, save_file

from edge.ground.embedder import Embedder, Vectors
from edge.language.lexicon import entries, read
from edge.language.words import plain, words
from edge.models import store
from edge.serve.errands.mentions import OWNS, Token

_DATA = read("english_replies.yaml")
_EXAMPLES = [(label, each.strip()) for label, text in _DATA["examples"].items() for each in text.split("|")]
LABELS: list[str] = list(_DATA["examples"])
_LITERAL = {plain(text) or text: label for label, text in _EXAMPLES}
_HARMLESS, _NEGATION, _HEDGE, _FUTURE, _CONTRAST = (
    re.compile(rf"\b(?:{'|'.join(sorted(entries(_DATA[key]), key=len, reverse=True))})(?![\w'])")
    for key in ("harmless", "negations", "hedges", "future", "contrasts")
)
_POSITIVE = ("yes", "affirm", "done", "finished", "carry_on", "thanks")
REFUSALS = ("no", "deny", "lacks", "away")

_FORMAT = 1
_BUCKETS = 2048
_WORD_WEIGHT = 0.6
"""Against the embedding's 1. Embeddings put "it's in" and "it's not in" close together."""
_ROUNDS, _RATE, _MOMENTUM, _DECAY = 200, 20.0, 0.9, 2e-5
SURE = 0.7


class Meaning(dict[str, float]):
    """How likely each label is."""

    def among(self, *labels: str, sure: float = SURE) -> bool:
        """Whether it is surely one of these."""
        return sum(self.get(label, 0) for label in labels) >= sure

    def answering(self) -> "Meaning":
        """Given that it is an answer, and no request. A label at most doubles."""
        left = max(1 - self.get("request", 0) - self.get("status", 0), 0.5)
        return Meaning({k: share / left for k, share in self.items() if k not in ("request", "status")})

    def likeliest(self, *labels: str) -> str:
        """Of these."""
        return max(labels, key=lambda label: self.get(label, 0))


class Meanings:
    """The first start fits the classifier, which takes some seconds. Later ones find it in the cache."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder, self._weights = embedder, _weights(embedder)

    def of(self, text: str, tokens: Sequence[Token]) -> Meaning:
        """A line that hedges, asks, negates or takes itself back is never a yes."""
        for at, token in reversed(list(enumerate(tokens))):
            if mask := _DATA["masks"].get(token.tag):
                owned = at and tokens[at - 1].tag == OWNS
                text = text[: token.start] + (mask.split()[-1] if owned else mask) + text[token.end :]
        said = plain(text) or text
        asks = text.endswith("?")
        if said in _LITERAL and not (asks and _LITERAL[said] in _POSITIVE):
            return Meaning({_LITERAL[said]: 1.0})
        meaning = self._guess(said)
        rest = _HARMLESS.sub("", said)
        barred = _POSITIVE if asks or _NEGATION.search(rest) or _HEDGE.search(rest) else ()
        for clause in [*_CONTRAST.split(said)[1:], *re.split(r"[,.;!]", text)[1:][-2:]]:
            if words(clause) and self._guess(plain(clause)).among(*REFUSALS):
                barred = _POSITIVE
        if _FUTURE.search(rest):
            meaning["later"] += meaning.pop("done") + meaning.pop("affirm")
        return Meaning({label: share for label, share in meaning.items() if label not in barred})

    def _guess(self, said: str) -> Meaning:
        shares = _softmax(_features(said, self._embedder) @ self._weights)
        return Meaning(zip(LABELS, map(float, shares), strict=True))


def _features(said: str, embedder: Embedder) -> Vectors:
    marked = _NEGATION.sub(r"\g<0> NOT", _HARMLESS.sub("FINE", said)).split()
    grams = {*marked, *map(" ".join, pairwise(["<", *marked, ">"]))}
    bag = np.zeros(_BUCKETS, np.float32)
    bag[[zlib.crc32(gram.encode()) % _BUCKETS for gram in grams]] = _WORD_WEIGHT / len(grams) ** 0.5
    return np.concatenate([embedder.vector(said), bag])


def _softmax(scores: Vectors) -> Vectors:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True), np.float32)


@cache
def _weights(embedder: Embedder) -> Vectors:
    made_from = _FORMAT, _DATA, _BUCKETS, _WORD_WEIGHT, _DECAY, embedder.vector("yes").round(2).tolist()
    digest = hashlib.sha256(repr(made_from).encode()).hexdigest()[:16]
    path = store.folder() / f"replies-{digest}.safetensors"
    with contextlib.suppress(OSError, SafetensorError):
        return load_file(path)["weights"]
    weights = _fit(embedder)
    with contextlib.suppress(OSError, SafetensorError):  # Then the next start is slow too.
        path.parent.mkdir(parents=True, exist_ok=True)
        save_file({"weights": weights}, path)
    return weights


def _fit(embedder: Embedder) -> Vectors:
    """Softmax regression. The weights are a mix of the examples, which are fewer than the features."""
    rows = np.array([_features(plain(text) or text, embedder) for _, text in _EXAMPLES])
    wanted = np.eye(len(LABELS), dtype=np.float32)[[LABELS.index(label) for label, _ in _EXAMPLES]]
    likeness, mix, speed = rows @ rows.T, np.zeros_like(wanted), np.zeros_like(wanted)
    for _ in range(_ROUNDS):
        slope = (_softmax(likeness @ mix) - wanted) / len(rows) + _DECAY * mix
        speed = _MOMENTUM * speed - _RATE * slope
        mix += speed
    return np.asarray(rows.T @ mix, np.float32)
