import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from window_cases import CLOSE, assert_like_float, every_version_and_type, windows

import opmatrix
from opmatrix.graph.values import dtype_of
from oracle import assert_agrees, assert_same, sample

PADDINGS = ["zeros", "border", "reflection"]


@pytest.mark.parametrize(("op", "version", "type_"), every_version_and_type(["GridSample"]))
def test_grid_sample_in_every_version_and_type(op, version, type_):
    data = sample(type_, (1, 1, 1, 3))
    grid = np.array([[[[1, 0], [-0.5, 0], [3, 0]]]], np.float16)
    nearest = opmatrix.call(op, data, grid, opset=version, attributes={"mode": "nearest", "align_corners": 1})
    assert_same(nearest[..., :2], data[..., [2, 0]])
    assert not nearest[0, 0, 0, 2]
    if "string" not in type_:
        ramp = np.array([[[[0, 4, 2]]]]).astype(dtype_of(type_))
        linear = opmatrix.call(op, ramp, grid, opset=version, attributes={"align_corners": 1})
        assert_same(linear, np.array([[[[2, 2, 0]]]]).astype(ramp.dtype))


@pytest.mark.parametrize("align_corners", [0, 1])
@pytest.mark.parametrize("padding_mode", PADDINGS)
@pytest.mark.parametrize(
    ("version", "mode", "rank"),
    [
        (16, "bilinear", 2),
        (16, "bicubic", 2),
        (20, "nearest", 2),
        (22, "cubic", 2),
        (22, "linear", 3),
        (22, "nearest", 3),
    ],
)
def test_grid_sample(version, mode, rank, padding_mode, align_corners):
    data, grid = sample("float", (2, 3, 4, 5, 3)[: 2 + rank]), 1.5 * sample("float", (2, *[6] * rank, rank))
    attributes = {"mode": mode, "padding_mode": padding_mode, "align_corners": align_corners}
    assert_agrees("GridSample", data, grid, opset=version, **attributes, **CLOSE)


def test_grid_sample_of_many_points():
    assert_agrees("GridSample", sample("float", (1, 64, 5, 5)), sample("float", (1, 30, 40, 2)), opset=22, **CLOSE)


def test_grid_sample_with_values_that_are_not_finite():
    data, grid = np.array([[[np.inf, 1, 2]]], np.float32), np.array([[[-9], [np.inf], [np.nan]]], np.float32)
    assert_same(opmatrix.call("GridSample", data, grid), np.array([[[0, 0, np.nan]]], np.float32))


@pytest.mark.parametrize(("op", "version", "type_"), every_version_and_type(["AffineGrid"]))
@pytest.mark.parametrize("size", [(2, 3, 4, 5), (2, 1, 3, 2, 4)])
@pytest.mark.parametrize("align_corners", [0, 1])
def test_affine_grid(op, version, type_, size, align_corners):
    theta = sample("float", (2, len(size) - 2, len(size) - 1))
    assert_like_float(op, version, type_, [theta, np.array(size)], align_corners=align_corners)


@pytest.mark.parametrize(("op", "version", "type_"), every_version_and_type(["DeformConv"]))
def test_deform_conv(op, version, type_):
    shapes = (2, 4, 5, 6), (6, 2, 3, 2), (2, 24, 3, 5), (6,), (2, 12, 3, 5)
    inputs = [sample("float", shape, seed) for seed, shape in enumerate(shapes)]
    attributes = {"group": 2, "offset_group": 2, "strides": [2, 1], "dilations": [1, 2], "pads": [1, 0, 1, 1]}
    assert_like_float(op, version, type_, inputs, **attributes)


@given(windows(), st.integers(0, 2))
def test_a_whole_offset_moves_the_padding(window, axis):
    shape, attributes = window
    rank, kernel, pads = len(shape), attributes["kernel_shape"], attributes["pads"]
    axis %= rank
    data, weights = sample("float", (1, 2, *shape)), sample("float", (3, 2, *kernel))
    pads[axis] += 1
    expected = opmatrix.call("Conv", data, weights, attributes=attributes)
    pads[axis] -= 1
    pads[axis + rank] += 1
    offset = np.zeros((1, weights[0, 0].size * rank, *expected.shape[2:]), np.float32)
    offset[:, axis::rank] = -1
    assert_same(opmatrix.call("DeformConv", data, weights, offset, attributes=attributes), expected, **CLOSE)
