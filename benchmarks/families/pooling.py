"""Pools, with the shapes of ResNet-50 and Inception."""

import numpy as np


def cases():
    rng = np.random.default_rng(0)
    large, middle, small = (
        rng.standard_normal((1, channels, side, side), np.float32)
        for channels, side in [(64, 112), (192, 28), (2048, 7)]
    )
    window = {"kernel_shape": [3, 3], "pads": [1] * 4}
    strided = {"strides": [2, 2], **window}
    yield "MaxPool strided", "MaxPool", "", 22, [large], strided, 1
    yield "MaxPool with indices", "MaxPool", "", 22, [middle], strided, 2
    for op in ("MaxPool", "AveragePool", "LpPool"):
        yield op, op, "", 22, [middle], window, 1
    for op in ("GlobalAveragePool", "GlobalMaxPool"):
        yield op, op, "", 22, [small], {}, 1
    indices = 4 * np.arange(middle.size).reshape(middle.shape)
    yield "MaxUnpool", "MaxUnpool", "", 22, [middle, indices], {"kernel_shape": [2, 2], "strides": [2, 2]}, 1
