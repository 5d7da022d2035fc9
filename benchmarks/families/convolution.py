"""Convolutions, with the shapes of ResNet-50, ShuffleNet and Piper."""

import numpy as np


def cases():
    rng = np.random.default_rng(0)

    def normal(*shapes):
        return [rng.standard_normal(shape, np.float32) for shape in shapes]

    padded = {"pads": [1] * 4}
    for label, op, data, weights, attributes in [
        ("1x1", "Conv", (1, 256, 56, 56), (64, 256, 1, 1), {}),
        ("3x3", "Conv", (1, 64, 56, 56), (64, 64, 3, 3), padded),
        ("7x7 strided", "Conv", (1, 3, 224, 224), (64, 3, 7, 7), {"pads": [3] * 4, "strides": [2, 2]}),
        ("depthwise", "Conv", (1, 136, 28, 28), (136, 1, 3, 3), {"group": 136, **padded}),
        ("grouped", "Conv", (1, 272, 14, 14), (272, 68, 1, 1), {"group": 4}),
        ("dilated 1-D", "Conv", (1, 32, 29696), (32, 32, 7), {"dilations": [3], "pads": [9, 9]}),
        ("1-D", "ConvTranspose", (1, 128, 928), (128, 64, 16), {"strides": [8], "pads": [4, 4]}),
        ("2-D", "ConvTranspose", (1, 64, 32, 32), (64, 32, 4, 4), {"strides": [2, 2], **padded}),
    ]:
        yield f"{op} {label}", op, "", 22, normal(data, weights), attributes, 1
    inputs = normal((1, 64, 56, 56), (64, 64, 3, 3))
    yield "FusedConv 3x3 and Relu", "FusedConv", "com.microsoft", 1, inputs, {"activation": "Relu", **padded}, 1
    yield "Col2Im", "Col2Im", "", 18, [*normal((1, 144, 1024)), np.array([32, 32]), np.array([3, 3])], padded, 1
