"""A Llama-style model with random weights, small enough to convert in a moment."""

import json
from string import ascii_letters

import numpy as np
from safetensors.numpy import save_file

CONFIG = {
    "model_type": "llama",
    "hidden_size": 64,
    "intermediate_size": 96,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "rms_norm_eps": 1e-5,
    "rope_theta": 100_000,
    "tie_word_embeddings": True,
    "vocab_size": 512,
}


def tiny_model(folder):
    """Write the model as the hub would hold it, and give the folder."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.json").write_text(json.dumps(CONFIG))
    (folder / "tokenizer.json").write_text(json.dumps(tiny_tokenizer()))
    save_file(tiny_weights(), folder / "model.safetensors")
    return folder


def tiny_weights():
    size, inner = CONFIG["hidden_size"], CONFIG["intermediate_size"]
    layer = {
        "input_layernorm": [size],
        "self_attn.q_proj": [size, size],
        "self_attn.k_proj": [size // 2, size],
        "self_attn.v_proj": [size // 2, size],
        "self_attn.o_proj": [size, size],
        "post_attention_layernorm": [size],
        "mlp.gate_proj": [inner, size],
        "mlp.up_proj": [inner, size],
        "mlp.down_proj": [size, inner],
    }
    shapes = {"embed_tokens": [CONFIG["vocab_size"], size], "norm": [size]}
    for number in range(CONFIG["num_hidden_layers"]):
        shapes |= {f"layers.{number}.{name}": shape for name, shape in layer.items()}
    chance = np.random.default_rng(0)
    return {
        f"model.{name}.weight": chance.normal(len(shape) == 1, 0.15, shape).astype(np.float32)
        for name, shape in shapes.items()
    }


def tiny_tokenizer():
    """Bytes, a space with each letter, and a space with some pairs. "Ġ" stands for a space."""
    alphabet = [chr(code) for code in (*range(33, 127), *range(161, 173), *range(174, 324))]
    merges = [("Ġ", letter) for letter in ascii_letters]
    merges += [(f"Ġ{first}", second) for second in "aeiouhrl" for first in ascii_letters[:26]]
    merges = merges[: CONFIG["vocab_size"] - len(alphabet)]
    tokens = [*alphabet, *map("".join, merges)]
    bytewise = {
        "type": "ByteLevel",
        "add_prefix_space": False,
        "trim_offsets": True,
        "use_regex": True,
    }
    return {
        "version": "1.0",
        "added_tokens": [],
        "normalizer": None,
        "pre_tokenizer": bytewise,
        "post_processor": None,
        "decoder": bytewise,
        "model": {
            "type": "BPE",
            "vocab": {token: number for number, token in enumerate(tokens)},
            "merges": [" ".join(pair) for pair in merges],
        },
    }
