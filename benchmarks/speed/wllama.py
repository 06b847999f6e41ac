"""wllama, which is llama.cpp for the browser, with the default neural model's weights in 8 bits."""

import json
import shutil
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401  It teaches NumPy the bfloat16 that weights are published in.
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

from benchmarks.cache import cached
from benchmarks.processes import run
from py_model.neural.native.files import DEFAULT, DEFAULT_REVISION

PACKAGE = "@wllama/wllama@3.13.0"
EIGHT_BITS = gguf.GGMLQuantizationType.Q8_0


def add_wllama(site: Path) -> None:
    """Put wllama/ into a site: the library, and model.gguf."""
    prefix = cached(
        PACKAGE.partition("/")[2],
        lambda prefix: run("npm", "install", "--ignore-scripts", "--prefix", prefix, PACKAGE),
    )
    library, folder = prefix / "node_modules/@wllama/wllama/esm", site / "wllama"
    folder.mkdir()
    for name in ("index.js", "wasm/wllama.wasm"):
        shutil.copy(library / name, folder)
    shutil.copy(cached(f"{DEFAULT_REVISION}.gguf", write_gguf), folder / "model.gguf")


def published(name: str) -> Path:
    return Path(hf_hub_download(DEFAULT, name, revision=DEFAULT_REVISION))


def write_gguf(path: Path) -> None:
    config = json.loads(published("config.json").read_bytes())
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])

    tokenizer = json.loads(published("tokenizer.json").read_bytes())["model"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(sorted(tokenizer["vocab"], key=tokenizer["vocab"].get))
    writer.add_token_merges(tokenizer["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, stored in load_file(published("model.safetensors")).items():
        weights = stored.astype(np.float32)
        if count := heads.get(name.split(".")[-2]):  # llama.cpp rotates neighbours, not halves.
            halves = weights.reshape(count, 2, -1, weights.shape[1])
            weights = halves.swapaxes(1, 2).reshape(weights.shape)
        theirs = str(names.get_name(name, try_suffixes=[".weight"]))
        if weights.ndim == 1:
            writer.add_tensor(theirs, weights)
        else:
            writer.add_tensor(theirs, gguf.quantize(weights, EIGHT_BITS), raw_dtype=EIGHT_BITS)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
