import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from window_cases import CLOSE, assert_like_float, every_version_and_type, windows

import opmatrix
from opmatrix.messages.errors import RunError
from oracle import assert_agrees, assert_same, sample

FLAGS = st.integers(0, 1)
POOLS = ["MaxPool", "AveragePool", "LpPool"]
ROW = np.arange(1, 6, dtype=np.float32).reshape(1, 1, 5)


@pytest.mark.parametrize(("op", "version", "type_"), every_version_and_type(POOLS + [f"Global{op}" for op in POOLS]))
def test_every_version_and_type(op, version, type_):
    attributes = {} if "Global" in op else {"kernel_shape": [3, 2], "strides": [2, 1], "pads": [1, 0, 2, 1]}
    if "int8" in type_:
        assert_agrees(op, sample(type_, (2, 3, 5, 6)), opset=version, outputs=2, **attributes)
    else:
        assert_like_float(op, version, type_, [sample("float", (2, 3, 5, 6))], **attributes)


@given(windows(), FLAGS, FLAGS)
def test_max_pool_and_its_indices(window, ceil_mode, storage_order):
    shape, attributes = window
    data = sample("int8", (2, 2, *shape)).astype(np.float32)  # with ties
    assert_agrees("MaxPool", data, opset=22, outputs=2, ceil_mode=ceil_mode, storage_order=storage_order, **attributes)


@given(windows(), FLAGS, FLAGS)
def test_average_pool(window, ceil_mode, count_include_pad):
    shape, attributes = window
    attributes |= {"ceil_mode": ceil_mode, "count_include_pad": count_include_pad}
    assert_agrees("AveragePool", sample("float", (2, 2, *shape)), opset=22, **attributes, **CLOSE)


@given(windows(), FLAGS, st.integers(1, 3))
def test_lp_pool(window, ceil_mode, p):
    shape, attributes = window
    assert_agrees("LpPool", sample("float", (2, 2, *shape)), opset=22, ceil_mode=ceil_mode, p=p, **attributes, **CLOSE)


@pytest.mark.parametrize("op", POOLS)
@pytest.mark.parametrize("auto_pad", ["SAME_UPPER", "SAME_LOWER", "VALID"])
def test_pools_pad_themselves(op, auto_pad):
    data = sample("float", (1, 2, 7, 8))
    assert_agrees(op, data, opset=22, auto_pad=auto_pad, kernel_shape=[2, 3], strides=[2, 2], **CLOSE)


@given(windows(), st.sampled_from(POOLS))
def test_pools_that_keep_the_shape(window, op):
    shape, attributes = window
    data = sample("float", (2, 2, *shape))
    assert_agrees(op, data, opset=22, auto_pad="SAME_LOWER", kernel_shape=attributes["kernel_shape"], **CLOSE)


def test_same_padding_allows_for_dilation():
    # The specification gives ceil(length / stride) outputs. onnxruntime pads as if there were no dilation.
    attributes = {"auto_pad": "SAME_UPPER", "kernel_shape": [2], "dilations": [2]}
    assert opmatrix.call("MaxPool", ROW, attributes=attributes).ravel().tolist() == [2, 3, 4, 5, 4]


def test_valid_padding_never_overhangs():
    # The specification's formula is ceil((5 - 2 + 1) / 2). onnxruntime adds a third window.
    attributes = {"auto_pad": "VALID", "ceil_mode": 1, "kernel_shape": [2], "strides": [2]}
    assert opmatrix.call("MaxPool", ROW, attributes=attributes).ravel().tolist() == [2, 4]


def test_an_overhang_is_not_padding():
    attributes = {"ceil_mode": 1, "count_include_pad": 1, "kernel_shape": [2], "strides": [2]}
    assert assert_agrees("AveragePool", ROW, opset=22, **attributes)[0].ravel().tolist() == [1.5, 3.5, 5]


def test_max_pool_finds_nan_and_never_points_at_padding():
    data = np.array([[[-np.inf, -np.inf, 1, np.nan, 2]]], np.float32)
    maxima, indices = opmatrix.call("MaxPool", data, attributes={"kernel_shape": [2], "pads": [1, 0]}, outputs=2)
    assert_same(maxima, np.array([[[-np.inf, -np.inf, 1, np.nan, np.nan]]], np.float32))
    assert indices.ravel().tolist() == [0, 0, 2, 3, 3]


def test_the_first_lp_pools_take_a_fractional_order():
    expected = np.full((1, 1, 1), np.sqrt(ROW).sum() ** 2)
    assert_same(opmatrix.call("GlobalLpPool", ROW, opset=1, attributes={"p": 0.5}), expected, **CLOSE)
    assert_same(opmatrix.call("LpPool", ROW, opset=1, attributes={"p": 0.5, "kernel_shape": [5]}), expected, **CLOSE)


@pytest.mark.parametrize(("op", "version", "type_"), every_version_and_type(["MaxUnpool"]))
def test_max_unpool(op, version, type_):
    attributes = {"kernel_shape": [2, 3], "strides": [2, 3], "pads": [0, 1, 0, 1]}
    pooled = opmatrix.call("MaxPool", sample("float", (2, 2, 4, 7)), attributes=attributes, outputs=2)
    assert_like_float(op, version, type_, pooled, **attributes)


def test_max_unpool_restores_the_places_in_an_odd_shape():
    data, attributes = np.abs(sample("float", (2, 2, 5, 5))), {"kernel_shape": [2, 2], "strides": [2, 2]}
    pooled = opmatrix.call("MaxPool", data, attributes=attributes, outputs=2)
    (image,) = assert_agrees("MaxUnpool", *pooled, np.array(data.shape), opset=22, **attributes)
    assert_same(image[image != 0], data.ravel()[np.sort(pooled[1], None)])


def test_max_unpool_refuses_an_index_outside():
    with pytest.raises(RunError, match="outside the 6 entries"):
        opmatrix.call("MaxUnpool", ROW, np.array([[[0, 1, 2, 3, -1]]]), attributes={"kernel_shape": [2]})
