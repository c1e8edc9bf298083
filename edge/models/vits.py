"""A Piper voice of medium quality, rewritten to sound the same in less memory. It stays a Piper voice."""

from pathlib import Path

import numpy as np
import onnx
from onnx import numpy_helper, parser

_LARGE_BYTES = 100_000
_VOCODER = "/dec/"

# The vocoder takes 30 MB for each second that it makes at once. So it makes 96 frames (1.1 s) at a time,
# of 256 samples each, and is shown the 11 frames on either side that can bear on them.
_LOOP = """
pieces () => () {
    axis = Constant <value_ints = [2]> ()
    zero = Constant <value_ints = [0]> ()
    step = Constant <value_ints = [96]> ()
    margin = Constant <value_ints = [11]> ()
    hop = Constant <value_ints = [256]> ()
    nothing = Constant <value = float[1, 1, 0] {}> ()
    frames = Shape <start = 2> (latent)
    going = Less (zero, frames)
    sound = Loop ("", going, nothing) <body = piece (int64 index, bool[1] begun, float[1, 1, N] before)
            => (bool[1] more, float[1, 1, M] after) {
        first = Mul (index, step)
        last = Add (first, step)
        early = Sub (first, margin)
        start = Max (early, zero)
        end = Add (last, margin)
        shown = Slice (latent, start, end, axis)
        lead = Sub (first, start)
        tail = Sub (last, start)
        from = Mul (lead, hop)
        to = Mul (tail, hop)
        new = Slice (made, from, to, axis)
        after = Concat <axis = 2> (before, new)
        more = Less (last, frames)
    }>
}
"""


def convert(source: Path, target: Path) -> None:
    """From one `.onnx` file to another."""
    model = onnx.load(source)
    graph = model.graph
    inside = [at for at, node in enumerate(graph.node) if node.name.startswith(_VOCODER)]
    before, vocoder, after = (
        graph.node[: inside[0]],
        graph.node[inside[0] : inside[-1] + 1],
        graph.node[inside[-1] + 1 :],
    )
    before[-1].output[0], vocoder[0].input[0] = "latent", "shown"
    vocoder[-1].output[0], after[-1].input[0] = "made", "sound"
    loop = parser.parse_graph(_LOOP).node
    body = loop[-1].attribute[0].g
    at = next(at for at, node in enumerate(body.node) if "made" in node.input)
    for node in reversed(vocoder):
        body.node.insert(at, node)
    halved = [each for each in graph.initializer if _large(each) and not each.name.startswith("dec.")]
    nodes = [*map(_halve, halved), *before, *loop, *after]
    graph.CopyFrom(onnx.helper.make_graph(nodes, graph.name, graph.input, graph.output, graph.initializer))
    onnx.save(model, target)


def _large(weight: onnx.TensorProto) -> bool:
    return len(weight.raw_data) > _LARGE_BYTES


def _halve(weight: onnx.TensorProto) -> onnx.NodeProto:
    """Stores a weight in 16 bits, and returns the node that widens it for as long as it is used."""
    name = weight.name
    weight.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(weight).astype(np.float16), f"{name}.half"))
    return onnx.helper.make_node("Cast", [weight.name], [name], to=onnx.TensorProto.FLOAT)
