"""Recurrent layers, on 100 time steps of one sequence and of a batch."""

import numpy as np


def cases():
    rng = np.random.default_rng(0)
    for op, gates in (("RNN", 1), ("GRU", 3), ("LSTM", 4)):
        for batch in (1, 16):
            shapes = (100, batch, 128), (1, gates * 256, 128), (1, gates * 256, 256), (1, gates * 512)
            inputs = [rng.standard_normal(shape, np.float32) / 16 for shape in shapes]
            yield f"{op}, a batch of {batch}", op, "", 22, inputs, {"hidden_size": 256}, 2

    x, unit, zero = rng.standard_normal((100, 1, 128), np.float32), np.float32([0.001]), np.int8([0])
    weights = [rng.integers(-128, 128, (1, width, 1024), np.int8) for width in (128, 256)]
    inputs = [x, *weights, *[None] * 5, unit, zero, unit, zero]
    yield "DynamicQuantizeLSTM", "DynamicQuantizeLSTM", "com.microsoft", 1, inputs, {"hidden_size": 256}, 2
