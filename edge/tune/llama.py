"""A frozen Llama with a LoRA, cut down to what training on two cores needs."""

from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from edge.models.llama import FUSED

Adapter = dict[str, Tensor]
"""For each group of matrices, `up` and `down`, whose product is added to it."""

_RANK = 16
_BFLOAT16 = bool(torch.ops.mkldnn._is_mkldnn_bf16_supported())
"""Products in bfloat16 are three times as fast on a CPU that has it, and far slower on one that does not."""
_TYPE = torch.bfloat16 if _BFLOAT16 else torch.float32


class _FrozenProduct(torch.autograd.Function):
    """`x @ weight.T` through NumPy, whose BLAS is half again as fast as PyTorch's on AMD cores."""

    @staticmethod
    def forward(context: Any, x: Tensor, weight: Tensor) -> Tensor:
        context.weight = weight.numpy()
        return torch.from_numpy(x.detach().numpy() @ context.weight.T)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return torch.from_numpy(gradients[0].contiguous().numpy() @ context.weight), None


class Llama:
    """Reads one prompt and many sentences at once; each sentence sees the prompt and itself."""

    def __init__(self, weights: Path, config: dict[str, Any]) -> None:
        self._config = config
        self._frozen = {name: each.float() for name, each in load_file(weights).items()}
        self._fused = {
            f"layers.{layer}.{fused}": torch.cat([self._take(layer, part) for part in parts]).to(_TYPE)
            for layer in range(config["num_hidden_layers"])
            for fused, parts in FUSED.items()
        }

    def new_adapter(self) -> Adapter:
        """An adapter that changes nothing yet."""
        adapter = {}
        for name, weight in self._fused.items():
            adapter[f"{name}.down"] = torch.randn(_RANK, weight.shape[1]) * weight.shape[1] ** -0.5
            adapter[f"{name}.up"] = torch.zeros(len(weight), _RANK)
        return adapter

    def loss(self, adapter: Adapter, prompt: list[int], samples: list[tuple[list[int], list[int]]]) -> Tensor:
        """Cross-entropy of each (sentence, reply) pair's reply, summed.

        The softmax spans only the tokens present: the grammar allows no others.
        """
        tokens, positions, owners = list(prompt), list(range(len(prompt))), [-1] * len(prompt)
        asked: list[int] = []
        wanted: list[int] = []
        for owner, (sentence, reply) in enumerate(samples):
            fed = sentence + reply[:-1]
            asked += range(len(tokens) + len(sentence) - 1, len(tokens) + len(fed))
            wanted += reply
            tokens += fed
            positions += range(len(prompt), len(prompt) + len(fed))
            owners += [owner] * len(fed)
        embedding = self._frozen["model.embed_tokens.weight"]
        hidden = self._run(adapter, embedding[tokens], torch.tensor(positions), torch.tensor(owners))
        present, index = torch.tensor(wanted + tokens).unique(return_inverse=True)
        logits = self._norm(hidden[asked], "model.norm") @ embedding[present].T
        return functional.cross_entropy(logits, index[: len(wanted)], reduction="sum")

    def _take(self, layer: int, part: str) -> Tensor:
        return self._frozen.pop(f"model.layers.{layer}.{part}.weight")

    def _norm(self, x: Tensor, name: str) -> Tensor:
        weight = self._frozen[f"{name}.weight"]
        return functional.rms_norm(x, weight.shape, weight, self._config["rms_norm_eps"])

    def _run(self, adapter: Adapter, x: Tensor, positions: Tensor, owners: Tensor) -> Tensor:
        heads, kv_heads = self._config["num_attention_heads"], self._config["num_key_value_heads"]
        width = x.shape[1] // heads
        angles = positions[:, None] * self._config["rope_theta"] ** -(torch.arange(0, width, 2) / width)
        cos, sin = angles.cos().repeat(1, 2).to(_TYPE), torch.cat([-angles.sin(), angles.sin()], 1).to(_TYPE)
        blocks = _blocks(owners)

        def project(name: str, x: Tensor) -> Tensor:
            x, down, up = (each.to(_TYPE) for each in (x, adapter[f"{name}.down"], adapter[f"{name}.up"]))
            base = (functional.linear if _BFLOAT16 else _FrozenProduct.apply)(x, self._fused[name])
            return torch.addmm(base, x @ down.T, up.T)

        for index in range(self._config["num_hidden_layers"]):
            mixed = project(f"layers.{index}.qkv", self._norm(x, f"model.layers.{index}.input_layernorm"))
            qk, v = mixed.view(len(x), -1, width).transpose(0, 1).split([heads + kv_heads, kv_heads])
            q, k = (qk * cos + qk.roll(width // 2, -1) * sin).split([heads, kv_heads])
            parts = [
                _attend(queries, k[:, keys], v[:, keys], mask)
                for queries, (keys, mask) in zip(q.split([len(m) for _, m in blocks], 1), blocks, strict=True)
            ]
            x = x + project(f"layers.{index}.out", torch.cat(parts).flatten(1))
            normed = self._norm(x, f"model.layers.{index}.post_attention_layernorm")
            gate, up = project(f"layers.{index}.widen", normed).chunk(2, 1)
            x = x + project(f"layers.{index}.narrow", functional.silu(gate) * up)
        return x


def _attend(q: Tensor, k: Tensor, v: Tensor, mask: Tensor) -> Tensor:
    """From (heads, tokens, width) to (tokens, heads, width). PyTorch's fused kernel is slower on a CPU."""
    scores = (q * q.shape[2] ** -0.5).reshape(len(k), -1, q.shape[2]) @ k.transpose(1, 2)
    weights = (scores.view(len(q), *mask.shape) + mask).softmax(2)
    return (weights.view_as(scores) @ v).view(q.shape).transpose(0, 1)


def _blocks(owners: Tensor, sentences: int = 6) -> list[tuple[Tensor, Tensor]]:
    """Keys and mask for the prompt, then for a few sentences at a time, to keep attention small."""
    order = torch.arange(len(owners))
    groups = owners.div(sentences, rounding_mode="floor")
    blocks = []
    for group in range(-1, int(groups.max()) + 1):
        queries, keys = order[groups == group], order[(groups == group) | (owners < 0)]
        related = (owners[keys] < 0) | (owners[keys] == owners[queries, None])
        blocks.append((keys, (related & (keys <= queries[:, None])).log().to(_TYPE)))
    return blocks
