"""A Llama-style transformer as an ONNX graph, with 8-bit weights.

The graph keeps no state. One run, a pass, takes `n` new tokens and gives `m` predictions:

    past           [keep, width]   the keys and values of earlier tokens, one row for each
    tokens         [n]
    positions      [n]             each token's place in its text
    mask           [n, n]          0 where one new token may see another, else very negative
    rows           [m]             the new tokens after which a prediction is wanted
    present        [n, width]      out: the rows of `past` for the new tokens
    probabilities  [m, tokens]     out

The mask lets one pass hold several branches of a text, which costs little more than one.
"""

from collections.abc import Mapping
from itertools import count
from math import gcd
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper

Floats = NDArray[np.float32]

BLOCK = 64  # numbers that are rotated together
TILE = 16  # columns of a matrix
LEVELS = 127  # on each side of zero
CONTRIB = "com.microsoft"  # the domain of ONNX Runtime's own operators


class Shape(NamedTuple):
    """The sizes of a model."""

    layers: int
    heads: int
    shared_heads: int  # of keys and values
    head_size: int
    rope_base: float
    epsilon: float
    positions: int

    @property
    def width(self) -> int:
        """How many numbers are cached for each token."""
        return 2 * self.layers * self.shared_heads * self.head_size


class Matrix(NamedTuple):
    """The names of an 8-bit matrix [inputs, outputs] and of each output's scale."""

    levels: str
    scales: str
    inputs: int
    outputs: int


class Graph:
    """Collects nodes. A string is a tensor's name, and any other input becomes a constant."""

    def __init__(self) -> None:
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []
        self._names = (f"t{number}" for number in count())

    def constant(self, value: Any) -> str:
        array = np.asarray(value, np.float32 if isinstance(value, float) else None)
        self.constants.append(numpy_helper.from_array(array, next(self._names)))
        return self.constants[-1].name

    def op(self, kind: str, *inputs: Any, output: str = "", **attributes: Any) -> str:
        return self._node(kind, inputs, [output or next(self._names)], attributes)[0]

    def split(self, x: str, sizes: list[int], axis: int) -> list[str]:
        return self._node("Split", (x, sizes), [next(self._names) for _ in sizes], {"axis": axis})

    def _node(
        self, kind: str, inputs: tuple[Any, ...], outputs: list[str], attributes: dict[str, Any]
    ) -> list[str]:
        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        self.nodes.append(helper.make_node(kind, names, outputs, **attributes))
        return outputs


class Transformer:
    """Writes the graph of the model whose tensors are `weights`, by their published names.

    In WebAssembly, ONNX Runtime rearranges every matrix in every pass. That takes half as long if
    the matrix is `tiled`: stored as a stack of narrow ones, which are read in the order of memory.
    Natively it rearranges a plain matrix only once. The results are the same.
    """

    def __init__(self, weights: Mapping[str, NDArray[Any]], shape: Shape, tiled: bool) -> None:
        self._weights, self._shape, self._tiled = weights, shape, tiled
        self._graph = graph = Graph()
        self._op = graph.op
        speeds = shape.rope_base ** -np.arange(0, 1, 2 / shape.head_size)
        angles = np.outer(np.arange(shape.positions), speeds).astype(np.float32)
        self._turns = graph.constant(np.cos(angles)), graph.constant(np.sin(angles))
        self._positions = self._op(
            "Unsqueeze", self._op("Cast", "positions", to=TensorProto.INT64), [0]
        )
        keep = self._op("Shape", "past", end=1)
        self._mask = self._op("Pad", "mask", self._op("Concat", [0], keep, [0, 0], axis=0))
        self._past = self._op(
            "Reshape", "past", [0, 2 * shape.layers, shape.width // (2 * shape.layers)]
        )
        self._present: list[str] = []

    def model(self) -> ModelProto:
        op, width = self._op, self._shape.width
        table = self._weight("model.embed_tokens")
        # What all tokens share makes no difference to a softmax, and would use up the 8 bits.
        mean = table.mean(axis=0)
        embedding = self._matrix(table - mean)
        x = op("Add", self._embed(embedding), mean)
        for layer in range(self._shape.layers):
            name = f"model.layers.{layer}"
            x = op("Add", x, self._attention(self._norm(x, f"{name}.input_layernorm"), layer))
            x = op("Add", x, self._mlp(self._norm(x, f"{name}.post_attention_layernorm"), name))
        x = self._norm(op("Gather", x, "rows"), "model.norm")
        tied = "lm_head.weight" not in self._weights
        head = embedding if tied else self._matrix(self._weight("lm_head"))
        op("Softmax", self._times(x, head), output="probabilities")
        op("Concat", *self._present, axis=1, output="present")

        info, whole, real = helper.make_tensor_value_info, TensorProto.INT32, TensorProto.FLOAT
        inputs = [
            info("past", real, ["keep", width]),
            info("tokens", whole, ["n"]),
            info("positions", whole, ["n"]),
            info("mask", real, ["n", "n"]),
            info("rows", whole, ["m"]),
        ]
        outputs = [
            info("present", real, ["n", width]),
            info("probabilities", real, ["m", len(table)]),
        ]
        graph = helper.make_graph(
            self._graph.nodes, "llama", inputs, outputs, self._graph.constants
        )
        operators = [helper.make_opsetid("", 21), helper.make_opsetid(CONTRIB, 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=10)

    def _attention(self, x: str, layer: int) -> str:
        op, shape, name = self._op, self._shape, f"model.layers.{layer}.self_attn"
        heads, shared, size = shape.heads, shape.shared_heads, shape.head_size
        if len(self._weight(f"{name}.k_proj")) != shared * size:
            raise ValueError("its weights do not have the sizes that it states")
        projected = self._linear(x, f"{name}.q_proj", f"{name}.k_proj", f"{name}.v_proj")
        turned, values = self._graph.split(projected, [(heads + shared) * size, shared * size], 1)
        turned = op("Reshape", turned, [1, -1, (heads + shared) * size])
        turned = op("RotaryEmbedding", turned, self._positions, *self._turns, domain=CONTRIB)
        queries, keys = self._graph.split(
            op("Squeeze", turned, [0]), [heads * size, shared * size], 1
        )
        self._present += [keys, values]

        def by_head(rows: str, group: int) -> str:
            """[tokens, all heads' numbers] as [shared heads, group, tokens, head size]."""
            return op(
                "Transpose", op("Reshape", rows, [-1, shared, group, size]), perm=[1, 2, 0, 3]
            )

        def after_past(rows: str, part: int) -> str:
            earlier = op("Gather", self._past, 2 * layer + part, axis=1)
            return by_head(op("Concat", earlier, rows, axis=0), 1)

        scores = op(
            "FusedMatMul",
            by_head(queries, heads // shared),
            after_past(keys, 0),
            transB=1,
            alpha=size**-0.5,
            domain=CONTRIB,
        )
        read = op("MatMul", op("Softmax", op("Add", scores, self._mask)), after_past(values, 1))
        joined = op("Reshape", op("Transpose", read, perm=[2, 0, 1, 3]), [-1, heads * size])
        return self._linear(joined, f"{name}.o_proj")

    def _mlp(self, x: str, name: str) -> str:
        op, size = self._op, len(self._weights[f"{name}.mlp.up_proj.weight"])
        both = self._linear(x, f"{name}.mlp.gate_proj", f"{name}.mlp.up_proj")
        gate, up = self._graph.split(both, [size, size], 1)
        silu = op("QuickGelu", gate, alpha=1.0, domain=CONTRIB)
        return self._linear(op("Mul", silu, up), f"{name}.mlp.down_proj")

    def _norm(self, x: str, name: str) -> str:
        epsilon = self._shape.epsilon
        return self._op("SimplifiedLayerNormalization", x, self._weight(name), epsilon=epsilon)

    def _linear(self, x: str, *names: str) -> str:
        """Several projections of `x`, side by side."""
        return self._times(x, self._matrix(np.concatenate([self._weight(name) for name in names])))

    def _weight(self, name: str) -> Floats:
        return self._weights[f"{name}.weight"].astype(np.float32)

    # A few numbers in a transformer are far larger than the rest, and would leave those only a few
    # of the 8 bits. Rotating both sides of a product spreads them out, and leaves it the same.

    def _matrix(self, rows: Floats) -> Matrix:
        """Rotate and round a weight [outputs, inputs]."""
        outputs, inputs = rows.shape
        rotation = _rotation(inputs)
        rotated = (rows.reshape(-1, len(rotation)) @ rotation).reshape(rows.shape).T
        scales = np.maximum(np.abs(rotated).max(axis=0, keepdims=True) / LEVELS, np.float32(1e-12))
        levels = np.rint(rotated / scales).astype(np.int8)
        if self._tiled:
            levels = levels.reshape(len(levels), -1, TILE).swapaxes(0, 1)
            scales = scales.reshape(-1, 1, TILE)
        return Matrix(self._graph.constant(levels), self._graph.constant(scales), inputs, outputs)

    def _times(self, x: str, matrix: Matrix) -> str:
        """Each row of `x` is rounded on its own scale, so that the others do not affect it."""
        op, zero = self._op, np.uint8(LEVELS + 1)
        x = self._rotate(x, matrix.inputs)
        largest = op("Max", op("ReduceMax", op("Abs", x), [1]), 1e-12)
        levels = op("QuantizeLinear", op("Div", x, largest), 1 / LEVELS, zero)
        inputs = levels, matrix.levels, 1 / LEVELS, matrix.scales, zero
        product = op("MatMulIntegerToFloat", *inputs, domain=CONTRIB)
        if self._tiled:
            product = op("Reshape", op("Transpose", product, perm=[1, 0, 2]), [-1, matrix.outputs])
        return op("Mul", product, largest)

    def _embed(self, matrix: Matrix) -> str:
        """Each new token's row of the weight that `matrix` was made from."""
        op = self._op
        tokens = op("Cast", "tokens", to=TensorProto.INT64)

        def columns(x: str) -> str:
            if not self._tiled:
                return op("Transpose", op("Gather", x, tokens, axis=1))
            tiles = op("Transpose", op("Gather", x, op("Div", tokens, TILE)), perm=[0, 2, 1])
            return op(
                "GatherND", tiles, op("Unsqueeze", op("Mod", tokens, TILE), [1]), batch_dims=1
            )

        levels = op("Cast", columns(matrix.levels), to=TensorProto.FLOAT)
        return self._rotate(op("Mul", levels, columns(matrix.scales)), matrix.inputs)

    def _rotate(self, x: str, size: int) -> str:
        op, rotation = self._op, _rotation(size)
        blocks = op("Reshape", x, [-1, len(rotation)])
        return op("Reshape", op("MatMul", blocks, rotation), [-1, size])


def _rotation(size: int) -> Floats:
    """A Hadamard matrix for blocks of a row of `size` numbers. It is its own inverse."""
    rotation = np.ones((1, 1))
    while len(rotation) < gcd(size, BLOCK):
        rotation = np.kron(rotation, [[1, 1], [1, -1]]) / np.sqrt(2)
    return rotation.astype(np.float32)
