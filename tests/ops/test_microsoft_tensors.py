import numpy as np
import pytest

import opmatrix
from oracle import assert_agrees, assert_same, sample

DOMAIN = "com.microsoft"
DATA = sample("float", (2, 5, 5))


@pytest.mark.parametrize(
    ("op", "inputs", "attributes"),
    [
        ("ExpandDims", [DATA, np.int32(-1)], {}),
        ("ExpandDims", [DATA, np.int32(1)], {}),
        ("GatherND", [DATA, [[1, 4], [0, 2]]], {}),
        ("Pad", [DATA, [[0, 1, 2, 0, -1, 0]], np.float32([3])], {}),
        ("Pad", [DATA, [0, 1, 2, 0, 1, 0]], {"mode": "reflect"}),
        ("Range", [[2], [6]], {}),
        ("Range", [2.0, -1.0, -0.5], {}),
        ("Trilu", [DATA, 1], {"upper": 0}),
        ("Unique", [np.float32([2, 1, 1, 3, 4, 3])], {"outputs": 3}),
        ("Inverse", [DATA], {"rtol": 1e-4, "atol": 1e-5}),
        ("Inverse", [np.float16([[2, 1], [0, 4]])], {}),
        ("CDist", [DATA[0], DATA[1, :3]], {"metric": "euclidean", "rtol": 1e-5}),
        ("CDist", [DATA[0], DATA[1, :3]], {"metric": "sqeuclidean", "rtol": 1e-5}),
        ("SampleOp", [DATA], {}),
        ("MurmurHash3", [DATA], {}),
        ("MurmurHash3", [sample("double", (3, 2)).T], {"seed": -7}),
        ("MurmurHash3", [np.int32(-3)], {"positive": 0, "seed": 42}),
        ("MurmurHash3", [np.array([], np.uint64)], {}),
        ("MurmurHash3", [np.array(["", "a", "ab", "abc", "abcd", "nine long", "\u00e9t\u00e9"], object)], {"seed": 1}),
        ("UnfoldTensor", [DATA], {"size": 2}),
        ("UnfoldTensor", [DATA], {"size": 2, "dim": -2, "step": 2}),
    ],
)
def test_agrees_with_onnxruntime(op, inputs, attributes):
    assert_agrees(op, *map(np.array, inputs), opset=1, domain=DOMAIN, **attributes)


def test_the_distance_between_close_points_does_not_cancel():
    points = np.array([[1e9, 0], [1e9 + 3, 4]])
    assert_same(opmatrix.call("CDist", points, points, domain=DOMAIN), np.array([[0.0, 25], [25, 0]]))


def test_other_metrics_are_refused():
    with pytest.raises(opmatrix.RefusedError, match="metric"):
        opmatrix.call("CDist", DATA[0], DATA[1], domain=DOMAIN, attributes={"metric": "yule"})
