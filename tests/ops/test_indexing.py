import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import opmatrix
from opmatrix.graph.values import dtype_of
from oracle import assert_agrees, assert_same, sample, versions_and_types

SEEDS = st.integers(0, 1000)
REDUCTIONS = st.sampled_from(["add", "mul", "max", "min"])
DATA = sample("float", (3, 4, 5))


def indices(shape, lengths, seed):
    return np.asarray(np.random.default_rng(seed).integers(np.negative(lengths), lengths, shape))


@given(st.integers(-3, 2), st.sampled_from([(), (0,), (2, 3)]), SEEDS)
def test_gather(axis, shape, seed):
    assert_agrees("Gather", DATA.T, indices(shape, 3, seed).astype(np.int32), opset=13, axis=axis)


def test_gathering_strings():
    # onnxruntime copies only the first string of each slice.
    assert opmatrix.call("Gather", np.array([["a", "b"]]), [0]).tolist() == [["a", "b"]]
    for op, index in (("Gather", 1), ("GatherND", [1])):
        assert_same(opmatrix.call(op, np.array(["a", "b"]), index), np.array("b", object))


@given(st.integers(-3, 2), REDUCTIONS, SEEDS)
def test_elements(axis, reduction, seed):
    shape = [2, 3, 2]
    shape[axis] = 7
    chosen = indices(shape, DATA.shape[axis], seed)
    assert_agrees("GatherElements", DATA, chosen, opset=13, axis=axis)
    assert_agrees("ScatterElements", DATA, chosen, sample("float", shape), opset=18, axis=axis, reduction=reduction)


@given(st.integers(0, 2), st.integers(1, 3), SEEDS)
def test_gather_nd(batch, depth, seed):
    lengths = DATA.shape[batch : batch + depth]
    chosen = indices((*DATA.shape[:batch], 2, len(lengths)), lengths, seed)
    assert_agrees("GatherND", DATA, chosen, opset=13, batch_dims=batch)


@given(st.integers(1, 3), REDUCTIONS, SEEDS)
def test_scatter_nd(depth, reduction, seed):
    chosen, updates = indices((2, 3, depth), DATA.shape[:depth], seed), sample("float", (2, 3, *DATA.shape[depth:]))
    assert_agrees("ScatterND", DATA, chosen, updates, opset=18, reduction=reduction)


@pytest.mark.parametrize(
    ("op", "chosen"), [("Scatter", [2, 0]), ("ScatterElements", [-1, 0]), ("ScatterND", [[2], [0]])]
)
def test_scatter_in_every_version_and_type(op, chosen):
    for version, type_ in versions_and_types(op, "T"):
        values = sample(type_, (5,))
        assert_same(opmatrix.call(op, values[:3], chosen, values[3:], opset=version), values[[4, 1, 3]])


def scattered(data, updates, reduction):
    """Send all the updates to the one entry, by both operators."""
    attributes, zeros = {"reduction": reduction}, np.zeros(len(updates), np.int32)
    result = opmatrix.call("ScatterElements", data, zeros, updates, attributes=attributes)
    assert_same(opmatrix.call("ScatterND", data, zeros[:, None], updates, attributes=attributes), result)
    return result.item()


@given(st.sampled_from([np.int8, np.int64, np.uint64]), st.data())
def test_an_integer_mean_is_exact_and_rounds_down(dtype, data):
    values = data.draw(st.lists(st.integers(np.iinfo(dtype).min, np.iinfo(dtype).max), min_size=1, max_size=6))
    assert scattered(np.array(values[:1], dtype), np.array(values[1:], dtype), "mean") == sum(values) // len(values)


def test_reductions_keep_their_precision():
    ones = np.ones(1024, dtype_of("bfloat16"))
    assert scattered(ones[:1], ones[1:], "add") == 1024
    assert scattered(np.array([1e308]), np.array([1e308]), "mean") == 1e308
    assert scattered(np.array([1e308]), np.array([1e308, -np.inf]), "mean") == -np.inf
    assert scattered(np.array([True]), np.array([True, False]), "mul") is False
    assert scattered(np.array(["a"]), np.array(["b"]), "add") == "ab"


def test_an_empty_index_names_the_whole_tensor():
    whole = np.zeros((2, 0), np.int64)
    assert opmatrix.call("GatherND", [1, 2], whole).tolist() == [[1, 2], [1, 2]]
    summed = opmatrix.call("ScatterND", [1, 2], whole, [[10, 20], [100, 200]], attributes={"reduction": "add"})
    assert summed.tolist() == [111, 222]


@given(st.sampled_from([1, -1]), st.sampled_from(["linear", "circular"]), st.integers(0, 2))
def test_tensor_scatter(axis, mode, start):
    starts = np.array([start, 0, 1]) * (5 if mode == "circular" else 1)
    assert_agrees("TensorScatter", DATA, -DATA.take([0, 1], axis), starts, opset=24, axis=axis, mode=mode)


def test_non_zero():
    for version, type_ in versions_and_types("NonZero", "T"):
        data = np.array([["", "0"], ["a", ""]] if "string" in type_ else [[0, 1], [1, 0]], dtype_of(type_))
        assert_same(opmatrix.call("NonZero", data, opset=version), np.array([[0, 1], [1, 0]]))
    for data in (sample("int32", (3, 4, 5)) // 5, np.float32([np.nan, -0.0]), np.zeros((2, 0), bool)):
        assert_agrees("NonZero", data, opset=13)
    # A scalar has no axes, so the shape is [0, N]. onnxruntime gives [1, N].
    assert opmatrix.call("NonZero", 1).shape == (0, 1)


@given(st.sampled_from([{}, {"axis": 0}, {"axis": -1}]), st.integers(0, 1), st.sampled_from(["float32", "str"]), SEEDS)
def test_unique(axis, ascending, dtype, seed):
    data = indices((5, 1, 3), 1, seed).astype(dtype)
    assert_agrees(
        "Unique", data.astype(object) if dtype == "str" else data, opset=11, outputs=4, sorted=ascending, **axis
    )


def test_unique_in_every_version_and_type():
    for version, type_ in versions_and_types("Unique", "T"):
        data = np.array(list("101") if "string" in type_ else [1, 0, 1], dtype_of(type_))
        expected = [data[[1, 0]], *map(np.array, ([1, 0], [1, 0, 1], [1, 2]))]
        assert_same(opmatrix.call("Unique", data, opset=version, outputs=4), expected)
    assert [part.shape for part in opmatrix.call("Unique", np.float32([]), outputs=4)] == [(0,)] * 4
    # A NaN is unlike any number. onnxruntime loses the 1.
    assert_same(opmatrix.call("Unique", [np.nan, 1, np.nan]), np.array([1, np.nan]))


@pytest.mark.parametrize(
    ("op", "inputs", "attributes", "cause"),
    [
        ("Gather", [[1, 2], 2], {}, "index 2 is out of bounds"),
        ("GatherElements", [[[1, 2], [3, 4]], [[2]]], {"axis": 1}, "index 2 is out of bounds"),
        ("GatherElements", [[[1, 2]], [[0], [0]]], {"axis": 1}, "no longer on the other axes"),
        ("GatherND", [[[1, 2], [3, 4]], [1, -3]], {}, "index -3 is out of bounds"),
        ("GatherND", [[1], [0, 0]], {}, "do not fit data of rank 1"),
        ("ScatterND", [[1], [[0]], [1, 2]], {}, r"must have the shape \[1\]"),
        ("ScatterElements", [[True], [0], [True]], {"reduction": "mean"}, "only integers and floats"),
        ("ScatterElements", [[1], [0], [1]], {"reduction": "sub"}, "not 'sub'"),
        ("TensorScatter", [[[1, 2]], [[3]], [2]], {"axis": 1}, "runs outside the cache"),
    ],
)
def test_invalid_input_is_an_error(op, inputs, attributes, cause):
    with pytest.raises(opmatrix.RunError, match=cause):
        opmatrix.call(op, *inputs, attributes=attributes)
