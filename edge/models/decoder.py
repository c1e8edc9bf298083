"""Whisper's decoder as two ONNX graphs. Unlike CTranslate2's, they can check many tokens in one pass."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Weights = dict[str, NDArray[np.float32]]

RIVALS = 8
"""The likeliest tokens that are told for each position."""
_BLOCK = 128
"""Weights that share a scale. Each row of activations has its own, so a batch reads as its rows would."""
_CONTRIB = "com.microsoft"


def convert(
    weights: Weights, layers: int, heads: int, suppressed: list[int], no_speech: int, target: Path
) -> None:
    """Writes `memory.onnx`, which reads the encoder's output once, `decoder.onnx` and the embeddings."""
    names = [f"model.decoder.layers.{index}" for index in range(layers)]
    embeddings = weights["model.decoder.embed_tokens.weight"]
    np.save(target / "tokens.npy", embeddings.astype(np.float16))
    np.save(target / "positions.npy", weights["model.decoder.embed_positions.weight"])

    graph = _Graph(weights)
    sound, shape = (
        graph.input("sound"),
        graph.constant(np.array([1, -1, heads, embeddings.shape[1] // heads])),
    )
    memory = [
        graph.node(
            "Transpose",
            graph.node("Reshape", graph.linear(sound, f"{name}.encoder_attn.{part}"), shape),
            perm=[0, 2, 1, 3],
        )
        for name in names
        for part in ("k_proj", "v_proj")
    ]
    graph.save(memory, target / "memory.onnx")

    graph = _Graph(weights)
    state, wanted, cache = graph.input("state"), graph.input("wanted", TensorProto.INT64), []
    for index, name in enumerate(names):
        own, cross = f"{name}.self_attn", f"{name}.encoder_attn"
        normal = graph.norm(state, f"{own}_layer_norm")
        given = [graph.linear(normal, f"{own}.{part}_proj") for part in "qkv"]
        past = [graph.input(f"past{2 * index + part}") for part in range(2)]
        mixed, *present = graph.nodes(
            "MultiHeadAttention",
            3,
            *given,
            "",
            "",
            "",
            *past,
            domain=_CONTRIB,
            num_heads=heads,
            unidirectional=1,
        )
        cache += present
        state = graph.node("Add", state, graph.linear(mixed, f"{own}.out_proj"))
        query = graph.linear(graph.norm(state, f"{cross}_layer_norm"), f"{cross}.q_proj")
        heard = [graph.input(f"memory{2 * index + part}") for part in range(2)]
        mixed = graph.node("MultiHeadAttention", query, *heard, domain=_CONTRIB, num_heads=heads)
        state = graph.node("Add", state, graph.linear(mixed, f"{cross}.out_proj"))
        wide = graph.linear(graph.norm(state, f"{name}.final_layer_norm"), f"{name}.fc1")
        state = graph.node(
            "Add", state, graph.linear(graph.node("Gelu", wide, domain=_CONTRIB), f"{name}.fc2")
        )
    last = graph.norm(graph.node("Gather", state, wanted, axis=1), "model.decoder.layer_norm")
    banned = np.zeros(len(embeddings), np.float32)
    banned[[token for token in suppressed if token != no_speech]] = -1e4
    odds = graph.node("LogSoftmax", graph.product(last, embeddings, banned))
    best = graph.nodes("TopK", 2, odds, graph.constant(np.array([RIVALS])))
    silent = graph.node("Gather", odds, graph.constant(np.array(no_speech)), axis=2)
    graph.save([*best, silent, *cache], target / "decoder.onnx")


class _Graph:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._inputs: list[Any] = []
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def input(self, name: str, kind: int = TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def constant(self, value: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(value, f"c{len(self._constants)}"))
        return str(self._constants[-1].name)

    def nodes(self, kind: str, count: int, *inputs: str, **options: Any) -> list[str]:
        outputs = [f"n{len(self._nodes)}_{index}" for index in range(count)]
        self._nodes.append(helper.make_node(kind, inputs, outputs, **options))
        return outputs

    def node(self, kind: str, *inputs: str, **options: Any) -> str:
        return self.nodes(kind, 1, *inputs, **options)[0]

    def norm(self, given: str, name: str) -> str:
        return self.node(
            "LayerNormalization",
            given,
            *(self.constant(self._weights[f"{name}.{part}"]) for part in ("weight", "bias")),
        )

    def linear(self, given: str, name: str) -> str:
        weight = self._weights[f"{name}.weight"]
        return self.product(
            given, weight, self._weights.get(f"{name}.bias", np.zeros(len(weight), np.float32))
        )

    def product(self, given: str, weight: NDArray[np.float32], bias: NDArray[np.float32]) -> str:
        blocks = weight.reshape(len(weight), -1, _BLOCK)
        scales = np.maximum(np.abs(blocks).max(axis=2, keepdims=True), np.float32(1e-8)) / 127
        stored = (
            self.constant((np.rint(blocks / scales) + 128).astype(np.uint8)),
            self.constant(scales.ravel()),
        )
        shape = {"N": weight.shape[0], "K": weight.shape[1], "bits": 8, "block_size": _BLOCK}
        return self.node(
            "MatMulNBits",
            given,
            *stored,
            "",
            "",
            self.constant(bias),
            domain=_CONTRIB,
            accuracy_level=4,
            **shape,
        )

    def save(self, outputs: list[str], path: Path) -> None:
        told = [helper.make_empty_tensor_value_info(name) for name in outputs]
        graph = helper.make_graph(self._nodes, path.stem, self._inputs, told, self._constants)
        sets = [helper.make_opsetid("", 17), helper.make_opsetid(_CONTRIB, 1)]
        model = helper.make_model(graph, opset_imports=sets, ir_version=8)
        onnx.save(model, path, save_as_external_data=True, location=f"{path.stem}.data")
