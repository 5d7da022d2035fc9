import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from window_cases import CLOSE, windows

import opmatrix
from opmatrix.messages.errors import RunError
from oracle import assert_agrees, assert_same, sample

MICROSOFT = {"domain": "com.microsoft", "opset": 1}
DATA, WEIGHTS, BIAS = sample("float", (2, 4, 5, 6)), sample("float", (4, 2, 3, 2), 1), sample("float", (4,), 2)


@pytest.mark.parametrize("addend", [None, sample("float", (2, 4, 3, 5))])
@pytest.mark.parametrize(
    "attributes",
    [
        {},
        *({"activation": name} for name in ("Relu", "Tanh", "Sigmoid")),
        {"activation": "LeakyRelu", "activation_params": [0.1]},
        {"activation": "Clip", "activation_params": [-1.0, 2.0]},
        {"activation": "HardSigmoid", "activation_params": [0.3, 0.4]},
    ],
)
def test_fused_conv(addend, attributes):
    assert_agrees("FusedConv", DATA, WEIGHTS, BIAS, addend, group=2, **attributes, **MICROSOFT, **CLOSE)


@pytest.mark.parametrize(("activation", "message"), [("Clip", "the length 2 for Clip"), ("Sine", "not one of Relu")])
def test_an_invalid_activation_says_why(activation, message):
    with pytest.raises(RunError, match=message):
        opmatrix.call("FusedConv", DATA, WEIGHTS, attributes={"group": 2, "activation": activation}, **MICROSOFT)


def test_conv_transpose_with_dynamic_pads():
    inputs, attributes = (DATA, WEIGHTS, np.array([1, 0, 2, 1]), BIAS), {"strides": [2, 3], "output_padding": [1, 0]}
    assert_agrees("ConvTransposeWithDynamicPads", *inputs, group=2, **attributes, **MICROSOFT, **CLOSE)


@given(windows(), st.sampled_from(["int8", "uint8"]), st.integers(0, 1))
def test_nhwc_max_pool(window, type_, ceil_mode):
    shape, attributes = window
    assert_agrees("NhwcMaxPool", sample(type_, (2, *shape, 3)), ceil_mode=ceil_mode, **attributes, **MICROSOFT)


@pytest.mark.parametrize("mode", ["bilinear", "nearest", "bicubic"])
def test_grid_sample(mode):
    grid = sample("float", (2, 3, 3, 2))
    assert_agrees("GridSample", DATA, grid, mode=mode, padding_mode="reflection", **MICROSOFT, **CLOSE)


@pytest.mark.parametrize("type_", ["float16", "double"])
def test_grid_sample_keeps_the_type(type_):
    inputs = sample(type_, (1, 2, 3, 4)), sample(type_, (1, 3, 3, 2))
    assert_same(opmatrix.call("GridSample", *inputs, **MICROSOFT), opmatrix.call("GridSample", *inputs, opset=16))


@pytest.mark.parametrize("mode", ["bilinear", "nearest"])
@pytest.mark.parametrize("size", [(1, 1), (3, 5), (7, 2)])
def test_crop_and_resize(mode, size):
    rois = np.float32([[0, 0, 1, 1], [0.9, 0.7, 0.1, 0.25], [-0.3, 0.2, 0.6, 1.4]])
    inputs = DATA, rois, np.int32([1, 0, 1]), np.int32(size)
    assert_agrees("CropAndResize", *inputs, mode=mode, extrapolation_value=9.0, **MICROSOFT, **CLOSE)


def test_nhwc_conv_is_conv_with_the_channels_last():
    attributes = {"group": 2, "pads": [1, 0, 0, 1], "strides": [2, 1]}
    (expected,) = assert_agrees("Conv", DATA, WEIGHTS, BIAS, opset=22, **attributes, **CLOSE)
    inputs = DATA.transpose(0, 2, 3, 1), WEIGHTS.transpose(0, 2, 3, 1), BIAS
    result = opmatrix.call("NhwcConv", *inputs, attributes=attributes, **MICROSOFT)
    assert_same(result, expected.transpose(0, 2, 3, 1), **CLOSE)
