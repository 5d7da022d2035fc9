"""Resizing, sampling and regions. The sizes are modest, because onnx.reference takes seconds on them."""

import numpy as np


def cases():
    rng = np.random.default_rng(0)

    def normal(*shape):
        return rng.standard_normal(shape, np.float32)

    image, double = normal(1, 16, 32, 32), np.array([1, 1, 2, 2], np.float32)
    for mode in ("nearest", "linear", "cubic"):
        yield f"Resize {mode}", "Resize", "", 19, [image, None, double], {"mode": mode}, 1
    yield "Resize antialiased", "Resize", "", 19, [image, None, 1 / double], {"mode": "linear", "antialias": 1}, 1
    yield "Upsample", "Upsample", "", 9, [image, double], {}, 1
    yield "GridSample", "GridSample", "", 22, [image, normal(1, 16, 16, 2) / 2], {}, 1
    yield "AffineGrid", "AffineGrid", "", 20, [normal(4, 2, 3), np.array([4, 3, 128, 128])], {}, 1
    inputs = [normal(1, 4, 12, 12), normal(4, 4, 3, 3), normal(1, 18, 10, 10)]
    yield "DeformConv", "DeformConv", "", 22, inputs, {}, 1

    corners = rng.random((1000, 2), np.float32) * 24
    boxes = np.hstack([corners, corners + 8])
    bins = {"output_height": 7, "output_width": 7, "sampling_ratio": 2}
    yield "RoiAlign", "RoiAlign", "", 16, [image, boxes[:20], np.zeros(20, np.int64)], bins, 1
    inputs = [boxes[None], normal(1, 3, 1000), np.array([50]), *np.array([[0.5], [0]], np.float32)]
    yield "NonMaxSuppression", "NonMaxSuppression", "", 11, inputs, {}, 1
