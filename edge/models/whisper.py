"""Publishers' Whisper safetensors to a CTranslate2 folder in int8. Needs no PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

_EMBEDDINGS = "model.decoder.embed_tokens.weight"

Weights = dict[str, NDArray[np.float32]]


def convert(source: Path, target: Path, drafting: bool) -> None:
    """Writes the model in the folder `source` as the folder `target`, perhaps with a `drafting` decoder."""
    config = json.loads((source / "config.json").read_bytes())
    generation = json.loads((source / "generation_config.json").read_bytes())
    weights = load_file(source / "model.safetensors")
    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    vocabulary = [str(tokenizer.id_to_token(i)) for i in range(config["vocab_size"])]
    spec = _spec(config, weights, vocabulary)
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    _save(spec, source, target)
    if drafting:
        from edge.models import decoder

        # CTranslate2 loads no encoder without a decoder, so this one has a token decoder of one layer.
        marks = vocabulary.index("<|endoftext|>")
        small = weights | {_EMBEDDINGS: weights[_EMBEDDINGS][marks:]}
        _save(_spec(config | {"decoder_layers": 1}, small, vocabulary[marks:]), source, target / "drafting")
        shape = config["decoder_layers"], config["decoder_attention_heads"]
        no_speech = generation["no_timestamps_token_id"] - 1
        decoder.convert(weights, *shape, generation["suppress_tokens"], no_speech, target / "drafting")


def _spec(config: dict[str, int], weights: Weights, vocabulary: list[str]) -> Any:
    sizes = (
        config[f"{side}_{size}"] for side in ("encoder", "decoder") for size in ("layers", "attention_heads")
    )
    spec = WhisperSpec(*sizes)
    for conv in ("conv1", "conv2"):
        _linear(getattr(spec.encoder, conv), weights, f"model.encoder.{conv}")
    # A copy, since quantizing changes it in place.
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights[_EMBEDDINGS].copy()
    _stack(spec.encoder, weights, "model.encoder")
    _stack(spec.decoder, weights, "model.decoder")
    spec.register_vocabulary(vocabulary)
    return spec


def _save(spec: Any, source: Path, target: Path) -> None:
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir()
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _stack(spec: Any, weights: Weights, name: str) -> None:
    spec.position_encodings.encodings = weights[f"{name}.embed_positions.weight"]
    _norm(spec.layer_norm, weights, f"{name}.layer_norm")
    for index, layer in enumerate(spec.layer):
        at = f"{name}.layers.{index}"
        _attention(layer.self_attention, weights, f"{at}.self_attn", ["qkv"])
        if f"{at}.encoder_attn.q_proj.weight" in weights:
            _attention(layer.attention, weights, f"{at}.encoder_attn", ["q", "kv"])
        _norm(layer.ffn.layer_norm, weights, f"{at}.final_layer_norm")
        _linear(layer.ffn.linear_0, weights, f"{at}.fc1")
        _linear(layer.ffn.linear_1, weights, f"{at}.fc2")


def _attention(spec: Any, weights: Weights, name: str, groups: list[str]) -> None:
    _norm(spec.layer_norm, weights, f"{name}_layer_norm")
    for linear, group in zip(spec.linear, groups, strict=False):
        _linear(linear, weights, *(f"{name}.{letter}_proj" for letter in group))
    _linear(spec.linear[-1], weights, f"{name}.out_proj")


def _linear(spec: Any, weights: Weights, *names: str) -> None:
    """Several matrices fused into one. Whisper's keys have no bias."""
    spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
    zeros = np.zeros(len(spec.weight) // len(names), spec.weight.dtype)
    spec.bias = np.concatenate([weights.get(f"{name}.bias", zeros) for name in names])


def _norm(spec: Any, weights: Weights, name: str) -> None:
    spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]
