"""Runs a converted model with ONNX Runtime."""

from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from py_model.neural.passes import CAPACITY, Pass


class Runner:
    """Runs passes, and keeps the cache of keys and values between them."""

    def __init__(self, graph: Path) -> None:
        options = onnxruntime.SessionOptions()
        # One token is too little work to share out: more threads only keep more cores busy.
        options.intra_op_num_threads = 1
        # Without this, 8-bit products overflow on processors that have AVX2 but not VNNI.
        options.add_session_config_entry("session.x64quantprecision", "1")
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        width = self._session.get_inputs()[0].shape[1]
        self._cache = np.zeros((CAPACITY, width), np.float32)

    def __call__(self, run: Pass) -> NDArray[np.float32]:
        """The probability of each token, for each of the pass's rows."""
        n = len(run.tokens)
        inputs = {
            "past": self._cache[: run.keep],
            "tokens": np.array(run.tokens, np.int32),
            "positions": np.array(run.positions, np.int32),
            "mask": np.array(run.mask, np.float32).reshape(n, n),
            "rows": np.array(run.rows, np.int32),
        }
        probabilities: NDArray[np.float32]
        present, probabilities = self._session.run(["present", "probabilities"], inputs)
        self._cache[run.keep : run.keep + n] = present
        return probabilities
