"""Optimisers, on a layer of a transformer."""

import numpy as np


def cases():
    tensors = list(np.random.default_rng(0).random((4, 384, 1536), np.float32))
    schedule = np.array(0.01, np.float32), np.array(10)
    momentum = {"alpha": 0.9, "beta": 1.0, "mode": "standard", "norm_coefficient": 0.001}
    for op, count, attributes in ("Adagrad", 3, {}), ("Adam", 4, {}), ("Momentum", 3, momentum):
        yield op, op, "ai.onnx.preview.training", 1, [*schedule, *tensors[:count]], attributes, count - 1
