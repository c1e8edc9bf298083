"""Publishers' Llama safetensors, with an adapter merged in, to GGUF. Needs no PyTorch."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401  Teaches NumPy the bfloat16 that the weights are stored in.
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from edge.errors import EdgeError
from edge.models.learned import MARK
from edge.models.rows import VOCABULARY, WORDS
from edge.models.transformer import writing

ADAPTER_FORMAT = "edge-adapter-1"
FUSED = {
    "qkv": ("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"),
    "out": ("self_attn.o_proj",),
    "widen": ("mlp.gate_proj", "mlp.up_proj"),
    "narrow": ("mlp.down_proj",),
}
"""An adapter has one low-rank pair for each group of matrices that share an input."""


def convert(source: Path, target: Path, adapter: Path | None = None, quant: str = "Q8_0") -> None:
    """Writes the model in the folder `source` as one GGUF file.

    With an adapter, that file holds the layers alone, and the vocabulary and its embeddings lie beside it.
    llama.cpp would keep all of those in memory, and score every word in each pass.
    """
    config = json.loads((source / "config.json").read_bytes())
    for old in (target, target.with_suffix(WORDS)):  # Old layers must never meet new words, even in a run.
        old.unlink(missing_ok=True)
    with _writing(target, config) as writer:
        if adapter:
            writer.add_string(MARK, ADAPTER_FORMAT)
            writer.add_tokenizer_model("none")
            writer.add_vocab_size(1)
            with _writing(target.with_suffix(VOCABULARY), config) as apart:
                _add_vocabulary(apart, source, config)
        else:
            _add_vocabulary(writer, source, config)
        names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
        for name, weight in _weights(source, adapter, config):
            if adapter and "embed" in name:
                np.save(target.with_suffix(WORDS), weight.astype(np.float16))
                weight = weight[:1]
            kind = gguf.GGMLQuantizationType[
                "F32" if weight.ndim == 1 else "Q8_0" if "embed" in name else quant
            ]
            renamed = str(names.get_name(name, try_suffixes=(".weight",)))
            writer.add_tensor(renamed, gguf.quantize(weight, kind), raw_dtype=kind)


def _weights(
    source: Path, adapter: Path | None, config: dict[str, int]
) -> Iterator[tuple[str, NDArray[np.float32]]]:
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    with safe_open(source / "model.safetensors", "numpy") as weights:
        rows = {name: weights.get_slice(name).get_shape()[0] for name in weights.keys()}  # noqa: SIM118
        changes = _changes(adapter, rows, config["num_hidden_layers"]) if adapter else {}
        for name in rows:
            weight = weights.get_tensor(name).astype(np.float32)
            if name in changes:
                weight += np.matmul(*changes[name])
            if count := heads.get(name.split(".")[-2]):  # llama.cpp rotates adjacent pairs.
                weight = weight.reshape(count, 2, -1, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)
            yield name, weight


def _changes(
    adapter: Path, rows: dict[str, int], layers: int
) -> dict[str, tuple[NDArray[np.float32], NDArray[np.float32]]]:
    """For each adapted matrix, the two factors of what is added to it."""
    changes = {}
    with safe_open(adapter, "numpy") as file:
        if (file.metadata() or {}).get("format") != ADAPTER_FORMAT:
            raise EdgeError(f"{adapter} is not an adapter made by `edge train interpreter`.")
        for layer in range(layers):
            for fused, parts in FUSED.items():
                up = file.get_tensor(f"layers.{layer}.{fused}.up").astype(np.float32)
                down = file.get_tensor(f"layers.{layer}.{fused}.down").astype(np.float32)
                for name in (f"model.layers.{layer}.{part}.weight" for part in parts):
                    changes[name], up = (up[: rows[name]], down), up[rows[name] :]
    return changes


@contextmanager
def _writing(path: Path, config: dict[str, int]) -> Iterator[gguf.GGUFWriter]:
    with writing(path, "llama", config) as writer:
        writer.add_head_count_kv(config["num_key_value_heads"])
        writer.add_rope_freq_base(config["rope_theta"])
        writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
        yield writer


def _add_vocabulary(writer: gguf.GGUFWriter, source: Path, config: dict[str, int]) -> None:
    if (settings := source / "tokenizer_config.json").exists():
        writer.add_chat_template(json.loads(settings.read_bytes()).get("chat_template"))
    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    vocabulary = tokenizer["model"]["vocab"]
    special = {token["id"] for token in tokenizer["added_tokens"]}
    kinds = [
        gguf.TokenType.CONTROL if i in special else gguf.TokenType.NORMAL for i in range(len(vocabulary))
    ]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(sorted(vocabulary, key=vocabulary.get))
    writer.add_token_types(kinds)
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
