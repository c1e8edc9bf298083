"""A publisher's ELECTRA that classifies pairs of texts, to what llama.cpp runs. Needs no PyTorch.

The word embeddings are a fifth of the weights and a question needs a hundred rows of them, so they are kept
in a file of their own, and never loaded whole.
"""

import json
import shutil
from pathlib import Path

import gguf
import numpy as np
from safetensors import safe_open

from edge.models.transformer import writing

ENCODER, WORDS, HEAD, TOKENIZER = "encoder.gguf", "words.npy", "head.npz", "tokenizer.json"


def convert(source: Path, target: Path) -> None:
    """Writes the model in the folder `source` as four files in the new folder `target`."""
    config = json.loads((source / "config.json").read_bytes())
    target.mkdir()
    shutil.copyfile(source / TOKENIZER, target / TOKENIZER)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.BERT, config["num_hidden_layers"])
    with (
        writing(target / ENCODER, "bert", config) as writer,
        safe_open(source / "model.safetensors", "numpy") as weights,
    ):
        _describe(writer, config)
        inner, outer = (
            np.column_stack([weights.get_tensor(f"classifier.{layer}.{part}") for part in ("weight", "bias")])
            for layer in ("dense", "out_proj")
        )
        # llama.cpp marks every token as the first text's, so the reader adds the difference for the second.
        first, second = weights.get_tensor("electra.embeddings.token_type_embeddings.weight")
        np.savez(target / HEAD, inner=inner, outer=outer[0], second=second - first)
        for name in weights.keys():  # noqa: SIM118
            renamed = names.get_name(name.removeprefix("electra."), (".weight", ".bias"))
            if not renamed or name.startswith("classifier."):
                continue
            weight = weights.get_tensor(name)
            if "word_embeddings" in name:
                np.save(target / WORDS, weight.astype(np.float16))
                weight = weight[:1]
            kind = gguf.GGMLQuantizationType["Q4_0" if weight.ndim == 2 and ".layer." in name else "F32"]
            writer.add_tensor(renamed, gguf.quantize(weight, kind), raw_dtype=kind)


def _describe(writer: gguf.GGUFWriter, config: dict[str, int]) -> None:
    writer.add_layer_norm_eps(config["layer_norm_eps"])
    writer.add_causal_attention(False)
    writer.add_tokenizer_model("none")
    writer.add_vocab_size(1)
    writer.add_token_type_count(config["type_vocab_size"])
