import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import opmatrix
from opmatrix.graph.values import dtype_of, element_of
from oracle import CPU, assert_agrees, assert_same, sample, versions_and_types

SHAPE = (1, 4, 2, 2)
# For each operator: its other inputs and attributes in a version, and where the output's entries come from.
MOVES = {
    "Reshape": (lambda v: ([], {"shape": [0, -1]}) if v < 5 else ([[0, -1]], {}), [range(16)]),
    "Flatten": (lambda v: ([], {"axis": 2}), np.arange(16).reshape(4, 4)),
    "Squeeze": (lambda v: ([], {"axes": [0]}) if v < 13 else ([[0]], {}), np.arange(16).reshape(4, 2, 2)),
    "Unsqueeze": (lambda v: ([], {"axes": [4]}) if v < 13 else ([[-1]], {}), np.arange(16).reshape(*SHAPE, 1)),
    "Transpose": (
        lambda v: ([], {"perm": [0, 1, 3, 2]}),
        [[[[n, n + 2], [n + 1, n + 3]] for n in range(0, 16, 4)]],
    ),
    "Expand": (lambda v: ([[2, 1, 1, 1]], {}), [np.arange(16).reshape(4, 2, 2)] * 2),
    "DepthToSpace": (
        lambda v: ([], {"blocksize": 2}),
        [[[[0, 4, 1, 5], [8, 12, 9, 13], [2, 6, 3, 7], [10, 14, 11, 15]]]],
    ),
    "SpaceToDepth": (lambda v: ([], {"blocksize": 2}), np.arange(16).reshape(4, 4).T.reshape(1, 16, 1, 1)),
    "ReverseSequence": (
        lambda v: ([[2]], {"batch_axis": 0, "time_axis": 1}),
        np.r_[4:8, 0:4, 8:16].reshape(SHAPE),
    ),
    "Slice": (
        lambda v: ([], {"starts": [0, -1], "ends": [1, 9]}) if v < 10 else ([[0, -1], [1, 9]], {}),
        [[[[12, 13], [14, 15]]]],
    ),
    "CenterCropPad": (lambda v: ([[1]], {"axes": [1]}), [[[[4, 5], [6, 7]]]]),
    "Gather": (lambda v: ([2], {"axis": 1}), [[[8, 9], [10, 11]]]),
    "GatherElements": (lambda v: ([[[[[3, -2]]]]], {"axis": 1}), [[[[12, 9]]]]),
    "GatherND": (lambda v: ([[[0, 3, 1], [0, -3, 0]]], {}), [[14, 15], [4, 5]]),
    "Compress": (lambda v: ([[False, True, True]], {}), [1, 2]),
}


@pytest.mark.parametrize("op", MOVES)
def test_moving_entries_in_every_version_and_type(op):
    arguments, sources = MOVES[op]
    for version, type_ in versions_and_types(op, "T"):
        data = sample(type_, SHAPE)
        inputs, attributes = arguments(version)
        inputs = [data, *map(np.array, inputs)]
        assert_same(opmatrix.call(op, *inputs, opset=version, attributes=attributes), data.take(np.array(sources)))
        if type_ == "tensor(float)" and CPU.supports(op, version, {"T": type_}):
            assert_agrees(op, *inputs, opset=version, **attributes)


def test_shape_and_size_in_every_version_and_type():
    for op, expected in (("Shape", [2, 3]), ("Size", 6)):
        for version, type_ in versions_and_types(op, "T"):
            assert_same(opmatrix.call(op, sample(type_, (2, 3)), opset=version), np.array(expected))


@given(st.integers(-5, 5), st.integers(-5, 5))
def test_shape_clamps_its_range(start, end):
    assert_agrees("Shape", sample("float", (2, 3, 4)), opset=15, start=start, end=end)


@pytest.mark.parametrize("op", ["Identity", "MemcpyFromHost", "MemcpyToHost"])
def test_copies_pass_tensors_and_sequences(op):
    data = sample("float", (2,))
    assert_same([opmatrix.call(op, data), opmatrix.call(op, [data, data])], [data, [data, data]])


@pytest.mark.parametrize(
    ("op", "shape", "inputs", "attributes"),
    [
        ("Reshape", (0, 3), [[3, 0]], {"allowzero": 1}),
        ("Reshape", (1, 1), [[]], {}),
        ("Flatten", (), [], {"axis": 0}),
        ("Flatten", (2, 0, 3), [], {"axis": -1}),
        ("Flatten", (2, 3), [], {"axis": 2}),
        ("Squeeze", (1, 2, 1), [], {}),
        ("Unsqueeze", (), [[1, 0]], {}),
        ("Transpose", (), [], {}),
        ("Expand", (), [[2, 0]], {}),
        ("Expand", (3, 1), [[2]], {}),
        ("Tile", (2, 3), [[0, 2]], {}),
        ("Tile", (2, 3), [[3, 2]], {}),
        ("Tile", (), [[]], {}),
        ("DepthToSpace", (2, 18, 2, 3), [], {"blocksize": 3, "mode": "CRD"}),
        ("ReverseSequence", (4, 3, 2), [[1, 4, 3]], {}),
    ],
)
def test_edge_shapes(op, shape, inputs, attributes):
    assert_agrees(op, sample("float", shape), *(np.array(x, np.int64) for x in inputs), opset=21, **attributes)


def test_an_empty_list_of_axes_squeezes_nothing():
    # Only leaving the axes out means all of them. onnxruntime takes an empty list to mean that too.
    assert opmatrix.call("Squeeze", sample("float", (1, 2)), np.int64([])).shape == (1, 2)


def test_tile_1_repeats_along_one_axis():
    result = opmatrix.call("Tile", np.float32([[1], [2]]), np.float32(3), np.float32(1), opset=1)
    assert result.tolist() == [[1, 1, 1], [2, 2, 2]]


@pytest.mark.parametrize("mode", ["DCR", "CRD"])
def test_space_to_depth_undoes_depth_to_space(mode):
    data, attributes = sample("int32", (2, 18, 2, 3)), {"blocksize": 3, "mode": mode}
    spread = opmatrix.call("DepthToSpace", data, attributes=attributes)
    assert_same(opmatrix.call("SpaceToDepth", spread, attributes=attributes), data)


@pytest.mark.parametrize(
    ("name", "value"),
    {"int": 3, "ints": [1, 2], "float": 0.1, "floats": [0.5], "string": "é", "strings": ["a", ""]}.items(),
)
def test_constant_from_plain_attributes(name, value):
    assert_agrees("Constant", opset=12, **{f"value_{name}": value})


def test_constants_in_every_version_and_type():
    for version, type_ in versions_and_types("Constant", "T"):
        value = sample(type_, (2,))
        assert_same(opmatrix.call("Constant", opset=version, attributes={"value": value}), value)
    for version, type_ in versions_and_types("ConstantOfShape", "T2"):
        value = sample(type_, (1,))
        assert_same(opmatrix.call("ConstantOfShape", [3], opset=version, attributes={"value": value}), value.repeat(3))
    for version, type_ in versions_and_types("EyeLike", "T2"):
        attributes = {"k": 1, "dtype": element_of(dtype_of(type_)).code}
        eye = opmatrix.call("EyeLike", sample("float", (2, 3)), opset=version, attributes=attributes)
        assert_same(eye, np.array([[0, 1, 0], [0, 0, 1]], dtype_of(type_)))
    assert_agrees("ConstantOfShape", np.int64([]), opset=9)


@given(st.sampled_from("hiqfd"), st.integers(-9, 9), st.integers(-9, 9), st.sampled_from([-3, -1.5, 1, 2.25]))
def test_range(code, start, limit, delta):
    assert_agrees("Range", *(np.array(value).astype(code) for value in (start, limit, delta)), opset=11)


def test_range_is_exact_at_the_ends_of_its_type():
    assert opmatrix.call("Range", 2**62 + 1, 2**62 + 4, 2).tolist() == [2**62 + 1, 2**62 + 3]
    assert opmatrix.call("Range", *np.int16([-30000, 30001, 30000])).tolist() == [-30000, 0, 30000]
    for type_, limit in (("float16", 4096), ("bfloat16", 512)):
        bounds = np.array([0, limit, 1], dtype_of(type_))
        assert_same(opmatrix.call("Range", *bounds), np.arange(limit).astype(bounds.dtype))


def test_one_hot_in_every_version_and_type():
    for version, type_ in versions_and_types("OneHot", "T3"):
        values = sample(type_, (2,), seed=1)
        # Version 9 gives no class to a negative index. onnxruntime counts it from the back there too.
        expected = values[[[0, 1], [0, int(version > 9)], [0, 0]],]
        assert_same(opmatrix.call("OneHot", [1, -1, 2], 2, values, opset=version), expected)
    for axis in range(-3, 3):
        assert_agrees("OneHot", np.float32([[1.5, -3, 7]]), np.float32([3.5]), np.float32([2, 5]), opset=11, axis=axis)
    assert opmatrix.call("OneHot", np.uint64(2**64 - 1), 2, [0, 1]).tolist() == [0, 0]


@pytest.mark.parametrize(
    ("op", "inputs", "attributes", "cause"),
    [
        ("Constant", [], {"value_int": 1, "value_float": 1.0}, "exactly one attribute"),
        ("Range", [1, 2, 0], {}, "delta must not be 0"),
        ("EyeLike", [[1]], {}, "must have 2 axes"),
        ("Reshape", [[1, 2], [-2]], {}, "is not a shape"),
        ("Reshape", [[1, 2], [2, 0]], {}, "an axis that the input lacks"),
        ("Flatten", [[1, 2]], {"axis": 2}, "out of bounds"),
        ("Tile", [[1, 2], [1, 2]], {}, "for each of the 1 axes"),
        ("DepthToSpace", [[[[[1]]]]], {"blocksize": 2}, "fill blocks of 2 by 2"),
        ("SpaceToDepth", [[[[[1]]]]], {"blocksize": 1, "mode": "RCD"}, "DCR or CRD"),
        ("ReverseSequence", [[[1]], [2]], {}, "each from 0 to 1"),
    ],
)
def test_invalid_input_is_an_error(op, inputs, attributes, cause):
    with pytest.raises(opmatrix.RunError, match=cause):
        opmatrix.call(op, *inputs, attributes=attributes)
