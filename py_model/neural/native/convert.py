"""Turns a model as it is published into the files that ONNX Runtime runs. It needs no PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  It teaches NumPy the bfloat16 that weights are published in.
import onnx
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from py_model.errors import NeuralError
from py_model.neural.native.graph import Shape, Transformer
from py_model.neural.passes import CAPACITY

PUBLISHED = ("config.json", "model.safetensors", "tokenizer.json")
GRAPH, WEIGHTS, TOKENIZER = "model.onnx", "weights.bin", "tokenizer.json"


def convert(source: Path, output: Path, name: str, tiled: bool) -> int:
    """Write the model in folder `source` to folder `output`, and give the width of its cache."""
    for file in PUBLISHED:
        if not (source / file).is_file():
            raise NeuralError(f"{name} has no {file}. A neural model has {', '.join(PUBLISHED)}.")
    try:
        shape = _shape(json.loads((source / "config.json").read_bytes()), name)
        model = Transformer(load_file(source / "model.safetensors"), shape, tiled).model()
        Tokenizer.from_file(str(source / TOKENIZER))
    except (NeuralError, MemoryError):
        raise
    except Exception as error:  # `tokenizers` raises no narrower class
        raise NeuralError(f"{name} is damaged ({error}). Copy or download it again.") from None
    onnx.save(model, output / GRAPH, save_as_external_data=True, location=WEIGHTS)
    shutil.copyfile(source / TOKENIZER, output / TOKENIZER)
    return shape.width


def _shape(config: dict[str, Any], name: str) -> Shape:
    rope = config.get("rope_parameters") or config
    unusual = ("attention_bias", "mlp_bias", "rope_scaling")
    plain = rope.get("rope_type", "default") == "default" and not any(map(config.get, unusual))
    if config["model_type"] != "llama" or not plain:
        raise NeuralError(
            f"{name} is not a kind of model that Foreword can run. "
            "Choose one with the plain Llama architecture, such as SmolLM2."
        )
    heads = config["num_attention_heads"]
    return Shape(
        layers=config["num_hidden_layers"],
        heads=heads,
        shared_heads=config.get("num_key_value_heads", heads),
        head_size=config.get("head_dim") or config["hidden_size"] // heads,
        rope_base=float(rope.get("rope_theta", 10_000)),
        epsilon=config["rms_norm_eps"],
        positions=CAPACITY,
    )
