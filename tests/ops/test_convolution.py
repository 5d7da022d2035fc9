from math import prod

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from window_cases import CLOSE, assert_like_float, every_version_and_type, windows

import opmatrix
from opmatrix.graph.values import dtype_of
from opmatrix.messages.errors import RunError
from oracle import assert_agrees, assert_same, sample, versions_and_types

COUNTS = st.integers(1, 3)
SAME = ["SAME_UPPER", "SAME_LOWER"]


@pytest.mark.parametrize(("op", "version", "type_"), every_version_and_type(["Conv", "ConvTranspose"]))
def test_every_version_and_type(op, version, type_):
    inputs = [sample("float", (2, 4, 5, 6)), sample("float", (4, 2, 3, 2), 1), sample("float", (4,), 2)]
    assert_like_float(op, version, type_, inputs, group=2, strides=[2, 1], pads=[1, 0, 2, 1])


@given(windows(), COUNTS, COUNTS, COUNTS, COUNTS)
def test_conv(window, batch, group, channels, filters):
    shape, attributes = window
    data = sample("float", (batch, group * channels, *shape))
    weights = sample("float", (group * filters, channels, *attributes["kernel_shape"]), 1)
    assert_agrees("Conv", data, weights, sample("float", (len(weights),)), opset=22, group=group, **attributes, **CLOSE)


@given(windows(), st.sampled_from([*SAME, "VALID"]))
def test_conv_pads_itself(window, auto_pad):
    shape, attributes = window
    data, weights = sample("float", (1, 2, *shape)), sample("float", (3, 2, *attributes["kernel_shape"]))
    assert_agrees("Conv", data, weights, opset=22, auto_pad=auto_pad, strides=attributes["strides"], **CLOSE)


@given(windows(ranks=(2, 3)), COUNTS)
def test_depthwise_conv_without_strides(window, group):
    shape, attributes = window
    del attributes["strides"]
    data, weights = sample("float", (2, group, *shape)), sample("float", (group, 1, *attributes["kernel_shape"]))
    assert_agrees("Conv", data, weights, sample("float", (group,)), opset=22, group=group, **attributes, **CLOSE)


@pytest.mark.parametrize("stride", [1, 2])
def test_many_channels_are_done_in_parts(stride):
    data, weights = sample("float", (2, 75, 40, 41)), sample("float", (75, 1, 3, 5))
    assert_agrees("Conv", data, weights, opset=22, group=75, pads=[1, 2, 0, 1], strides=[stride] * 2, **CLOSE)


def test_same_padding_allows_for_dilation():
    data, weights = sample("float", (1, 2, 7)), sample("float", (3, 2, 2))
    padded = opmatrix.call("Conv", data, weights, attributes={"auto_pad": "SAME_LOWER", "dilations": [3]})
    assert_same([padded], assert_agrees("Conv", data, weights, opset=22, pads=[2, 1], dilations=[3], **CLOSE))


@pytest.mark.parametrize("shape", [(2, 8, 30001), (1, 8, 121, 130)])
def test_a_large_conv_is_done_in_bands(shape):
    weights = sample("float", (4, 4, *[3] * (len(shape) - 2)))
    assert_agrees("Conv", sample("float", shape), weights, opset=22, group=2, auto_pad="SAME_UPPER", **CLOSE)


@pytest.mark.parametrize("op", ["Conv", "ConvTranspose"])
def test_an_empty_batch(op):
    result = opmatrix.call(op, sample("float", (0, 2, 4)), sample("float", (2, 2, 3)), attributes={"pads": [1, 1]})
    assert result.shape == (0, 2, 4)


def test_nan_reaches_only_the_windows_that_hold_it():
    data = np.ones((1, 1, 4, 4), np.float32)
    data[0, 0, 1, 3] = np.nan
    assert_agrees("Conv", data, np.ones((1, 1, 3, 3), np.float32), opset=22, pads=[1] * 4)


@given(windows(), COUNTS, COUNTS, st.data())
def test_conv_transpose(window, group, channels, data):
    shape, attributes = window
    extra = [data.draw(st.integers(0, stride - 1)) for stride in attributes["strides"]]
    x, weights = sample("float", (2, group * channels, *[n + 2 for n in shape])), attributes["kernel_shape"]
    inputs = x, sample("float", (group * channels, 2, *weights), 1), sample("float", (2 * group,))
    assert_agrees("ConvTranspose", *inputs, opset=22, group=group, output_padding=extra, **attributes, **CLOSE)


@pytest.mark.parametrize("version", [1, 11])
@pytest.mark.parametrize("auto_pad", [*SAME, "NOTSET"])
@pytest.mark.parametrize("more", [{}, {"output_shape": [8, 7]}, {"output_shape": [9, 10]}, {"output_padding": [1, 0]}])
def test_conv_transpose_pads_itself(version, auto_pad, more):
    inputs = sample("float", (1, 2, 4, 4)), sample("float", (2, 3, 3, 3))
    assert_agrees("ConvTranspose", *inputs, opset=version, auto_pad=auto_pad, strides=[2, 2], **more, **CLOSE)


@given(windows(ranks=(2, 3)))
def test_col2im(window):
    shape, attributes = window
    if len(shape) == 3:
        del attributes["dilations"]
    steps = opmatrix.call("MaxPool", sample("float", (1, 1, *shape)), attributes=attributes).size
    block = attributes.pop("kernel_shape")
    columns = sample("float", (2, 3 * prod(block), steps))
    assert_agrees("Col2Im", columns, np.array(shape), np.array(block), opset=18, **attributes, **CLOSE)


def test_col2im_dilates_in_three_dimensions():
    # onnxruntime miscounts the channels here, and puts 4 and 5 in the second.
    columns = np.arange(1, 7, dtype=np.float32).reshape(1, 6, 1)
    image = opmatrix.call(
        "Col2Im", columns, np.array([1, 1, 3]), np.array([1, 1, 2]), attributes={"dilations": [1, 1, 2]}
    )
    assert image.reshape(3, 3).tolist() == [[1, 0, 2], [3, 0, 4], [5, 0, 6]]


def test_same_padding_is_never_negative():
    # Padding only adds. onnxruntime crops the Conv's input, and leaves the ConvTranspose short of length * stride.
    data, one = np.arange(1, 6, dtype=np.float32).reshape(1, 1, 5), np.ones((1, 1, 1), np.float32)
    attributes = {"auto_pad": "SAME_UPPER", "strides": [5]}
    assert opmatrix.call("Conv", data, one, attributes=attributes).ravel().tolist() == [1]
    assert opmatrix.call("ConvTranspose", one, one, attributes=attributes).ravel().tolist() == [1, 0, 0, 0, 0]


@pytest.mark.parametrize(("version", "type_"), versions_and_types("Col2Im", "T"))
def test_col2im_in_every_type(version, type_):
    columns = sample(type_, (1, 2, 2))
    (a, b), (c, d) = columns[0]
    image = opmatrix.call("Col2Im", columns, np.array([1, 3]), np.array([1, 2]), opset=version)
    assert_same(image, np.array([[[[a, b + c, d]]]], dtype_of(type_)))


@pytest.mark.parametrize(
    ("weights", "attributes", "message"),
    [
        ((2, 3, 2), {}, "do not fit 2 channels in 1 groups"),
        ((2, 2, 9), {}, "a window of 9 does not fit"),
        ((2, 2, 2), {"kernel_shape": [3]}, "the weights have"),
        ((2, 2, 2), {"strides": [0]}, "1 positive numbers"),
        ((2, 2, 2), {"pads": [1]}, "a start and an end"),
        ((2, 2, 2), {"pads": [-1, 0]}, "is negative"),
        ((2, 2, 2), {"auto_pad": "SAME"}, "auto_pad is 'SAME'"),
    ],
)
def test_an_invalid_conv_says_why(weights, attributes, message):
    with pytest.raises(RunError, match=message):
        opmatrix.call("Conv", sample("float", (1, 2, 5)), sample("float", weights), attributes=attributes)
