"""A Llama-style model as its paper describes it: slow, in floating point, and with no cache."""

import numpy as np


def next_token_probabilities(weights, config, tokens):
    """One row for each token: the probabilities of the token after it."""
    n, heads = len(tokens), config["num_attention_heads"]
    size = config["hidden_size"] // heads
    angles = np.outer(np.arange(n), config["rope_theta"] ** -(np.arange(0, size, 2) / size))

    def weight(name):
        return weights[f"model.{name}.weight"].astype(np.float32)

    def norm(x, name):
        return weight(name) * x / np.sqrt((x**2).mean(1, keepdims=True) + config["rms_norm_eps"])

    def by_head(x):
        x = x.reshape(n, -1, size).swapaxes(0, 1)
        return x.repeat(heads // len(x), axis=0)

    def turn(x):
        a, b = np.split(x, 2, axis=-1)
        cos, sin = np.cos(angles), np.sin(angles)
        return np.concatenate([a * cos - b * sin, b * cos + a * sin], axis=-1)

    x = weight("embed_tokens")[list(tokens)]
    for layer in (f"layers.{number}" for number in range(config["num_hidden_layers"])):
        h = norm(x, f"{layer}.input_layernorm")
        q, k, v = (by_head(h @ weight(f"{layer}.self_attn.{part}_proj").T) for part in "qkv")
        scores = turn(q) @ turn(k).swapaxes(1, 2) / np.sqrt(size)
        read = softmax(np.where(np.tri(n), scores, -np.inf)) @ v
        x = x + read.swapaxes(0, 1).reshape(n, -1) @ weight(f"{layer}.self_attn.o_proj").T
        h = norm(x, f"{layer}.post_attention_layernorm")
        gate, up = (h @ weight(f"{layer}.mlp.{part}_proj").T for part in ("gate", "up"))
        x = x + (gate / (1 + np.exp(-gate)) * up) @ weight(f"{layer}.mlp.down_proj").T
    return softmax(norm(x, "norm") @ weight("embed_tokens").T)


def softmax(x):
    e = np.exp(x - x.max(-1, keepdims=True))
    return e / e.sum(-1, keepdims=True)
