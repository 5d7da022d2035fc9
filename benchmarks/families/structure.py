"""Casts, joining and splitting, sequences and control flow."""

import numpy as np
from onnx import TensorProto
from onnx.parser import parse_graph

COUNTING = parse_graph("""
    step (int64 i, bool going, float[256] sum) => (bool still, float[256] next, float[256] seen) {
        still = Identity(going)
        next = Add(sum, x2)
        seen = Neg(next)
    }""")
SUMMING = parse_graph("""
    step (float[256] sum, float[256] row) => (float[256] next, float[256] seen) {
        next = Add(sum, row)
        seen = Neg(next)
    }""")
NEGATING = parse_graph("each (float[1, 64, 28, 28] x) => (float[1, 64, 28, 28] y) { y = Neg(x) }")


def cases():
    rng = np.random.default_rng(0)

    def case(label, *inputs, outputs=1, **attributes):
        return label, label.split()[0], "", 24, list(inputs), attributes, outputs

    hidden, rows = rng.standard_normal((1, 128, 1536), np.float32), rng.standard_normal((200, 256), np.float32)
    images = [rng.standard_normal((1, 64, 28, 28), np.float32) for _ in range(4)]

    for name in "FLOAT16", "BFLOAT16", "FLOAT8E4M3FN", "INT32":
        yield case(f"Cast to {name.lower()}", hidden, to=getattr(TensorProto, name))
    yield case("Concat channels", *images, axis=1)
    yield case("Split in three", hidden, axis=2, num_outputs=3, outputs=3)
    yield case("SplitToSequence rows", hidden, axis=1)
    yield case("ConcatFromSequence channels", images, axis=1)
    yield case("SequenceMap of four", images, body=NEGATING)
    yield case("Loop 200 times", np.array(200), np.array(True), rows[0], body=COUNTING, outputs=2)
    yield case("Scan 200 rows", rows[0], rows, body=SUMMING, num_scan_inputs=1, outputs=2)
