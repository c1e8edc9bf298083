"""Small classifiers, fitted to the language's examples at the first start and then found in the cache."""

import zlib
from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from edge.ground.embedder import Embedder, Vectors
from edge.models.kept import kept

FORMAT = 1
"""Raise it with any change to how features are made."""
_BUCKETS = 8192
_ROUNDS, _RATE, _MOMENTUM, _DECAY = 200, 10.0, 0.9, 3e-5

Examples = dict[str, tuple[Sequence[Vectors], Sequence[int]]]
"""For each classifier, its examples' features and labels."""


def bag(features: Iterable[str], length: float = 1.0) -> Vectors:
    """Features that are there or not, as a vector of some length."""
    vector = np.zeros(_BUCKETS, np.float32)
    vector[[zlib.crc32(each.encode()) % _BUCKETS for each in features]] = 1
    return np.asarray(vector * length / max(float(np.linalg.norm(vector)), 1), np.float32)


def shares(features: Vectors, weights: Vectors) -> Vectors:
    """How likely each label is."""
    scores = features @ weights
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True), np.float32)


def fitted(
    name: str, data: object, embedder: Embedder, examples: Callable[[], Examples]
) -> dict[str, Vectors]:
    """The weights of each classifier. `data` is all that the examples are made from."""

    def record() -> NDArray[np.void]:
        weights = {key: _fit(np.array(rows), labels) for key, (rows, labels) in examples().items()}
        fields = [(key, np.float32, each.shape) for key, each in weights.items()]
        return np.array([tuple(weights.values())], fields)

    fitting = FORMAT, _BUCKETS, _ROUNDS, _RATE, _MOMENTUM, _DECAY
    found = kept(name, repr((fitting, data, embedder.vector("yes").round(1).tolist())), record)()
    return {key: found[key][0] for key in found.dtype.names or ()}


def _fit(rows: Vectors, labels: Sequence[int]) -> Vectors:
    """Softmax regression. The weights are a mix of the examples, which are fewer than the features."""
    wanted = np.eye(max(labels) + 1, dtype=np.float32)[list(labels)]
    likeness, mix, speed = rows @ rows.T, np.zeros_like(wanted), np.zeros_like(wanted)
    for _ in range(_ROUNDS):
        speed = _MOMENTUM * speed - _RATE * ((shares(likeness, mix) - wanted) / len(rows) + _DECAY * mix)
        mix += speed
    return np.asarray(rows.T @ mix, np.float32)
