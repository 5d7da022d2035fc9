import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from window_cases import CLOSE, every_version_and_type, ints

import opmatrix
from opmatrix.graph.values import dtype_of
from opmatrix.messages.errors import RefusedError, RunError
from oracle import assert_agrees, assert_same, sample

TRANSFORMATIONS = st.sampled_from(
    ["half_pixel", "half_pixel_symmetric", "pytorch_half_pixel", "align_corners", "asymmetric"]
)
ROUNDINGS = st.sampled_from(["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"])
SCALES = st.lists(st.sampled_from([0.5, 0.6, 0.75, 1.0, 1.5, 2.0, 2.3]), min_size=2, max_size=2)
FILTERS = st.fixed_dictionaries({"mode": st.just("linear")}) | st.fixed_dictionaries(
    {"mode": st.just("cubic"), "cubic_coeff_a": st.sampled_from([-0.5, -0.75]), "exclude_outside": st.integers(0, 1)}
)
IMAGE = sample("float", (1, 2, 7, 8))


def floats(*values):
    return np.array(values, np.float32)


def widen(op, version, data, mode):
    """Double the last of four axes, as each version would have it said."""
    scales = floats(1, 1, 1, 2)
    if op == "Resize" and version > 10:
        inputs, attributes = [floats(), scales], {"coordinate_transformation_mode": "asymmetric"}
    elif version >= 9:
        inputs, attributes = [scales], {}
    else:
        inputs, attributes = [], {"scales": scales.tolist()} if version > 1 else {"height_scale": 1, "width_scale": 2}
    mode = "bilinear" if (mode, version) == ("linear", 1) else mode
    return opmatrix.call(op, data, *inputs, opset=version, attributes={"mode": mode, **attributes})


@pytest.mark.parametrize(("op", "version", "type_"), every_version_and_type(["Resize", "Upsample"]))
def test_every_version_and_type(op, version, type_):
    data = sample(type_, (1, 2, 2, 3))
    assert_same(widen(op, version, data, "nearest"), data.repeat(2, -1))
    if "string" in type_:
        with pytest.raises(RefusedError, match="no value between two strings"):
            widen(op, version, data, "linear")
    else:
        ramp = np.array([[[[0, 4, 2]]]]).astype(dtype_of(type_))
        assert_same(widen(op, version, ramp, "linear"), np.array([[[[0, 2, 4, 3, 2, 2]]]]).astype(ramp.dtype))


@given(TRANSFORMATIONS, FILTERS, SCALES)
def test_interpolating_by_scales(transformation, filter_, scales):
    attributes = {"coordinate_transformation_mode": transformation, **filter_}
    assert_agrees("Resize", IMAGE, None, floats(1, 1, *scales), opset=19, **attributes, **CLOSE)


@given(TRANSFORMATIONS, FILTERS, ints(2, 2, 12), st.integers(0, 1))
def test_interpolating_to_sizes(transformation, filter_, sizes, antialias):
    attributes = {"coordinate_transformation_mode": transformation, "antialias": antialias, **filter_}
    assert_agrees("Resize", IMAGE, None, None, np.array([1, 2, *sizes]), opset=19, **attributes, **CLOSE)


@given(TRANSFORMATIONS, ROUNDINGS, st.sampled_from([0.25, 0.5, 2, 4]))
def test_nearest(transformation, rounding, scale):
    attributes = {"coordinate_transformation_mode": transformation, "nearest_mode": rounding, "axes": [-1]}
    assert_agrees("Resize", IMAGE, None, floats(scale), opset=19, **attributes)


def test_version_11_has_a_transformation_of_its_own():
    attributes = {"coordinate_transformation_mode": "tf_half_pixel_for_nn", "nearest_mode": "floor"}
    assert_agrees("Resize", IMAGE, floats(), floats(), np.array([1, 2, 3, 5]), opset=11, **attributes)


@pytest.mark.parametrize("mode", ["nearest", "linear"])
@pytest.mark.parametrize("scales", [(2, 3), (1.5, 2), (0.6, 0.75), (0.6, 2.5)])
def test_version_10(mode, scales):
    assert_agrees("Resize", IMAGE, floats(1, 1, *scales), opset=10, mode=mode, **CLOSE)


@pytest.mark.parametrize("policy", ["not_larger", "not_smaller"])
def test_keeping_the_aspect_ratio(policy):
    attributes = {"axes": [3, 2], "keep_aspect_ratio_policy": policy, "mode": "linear"}
    assert_agrees("Resize", IMAGE, None, None, np.array([4, 11]), opset=18, **attributes, **CLOSE)


@pytest.mark.parametrize("mode", ["nearest", "linear", "cubic"])
def test_cropping(mode):
    attributes = {"coordinate_transformation_mode": "tf_crop_and_resize", "extrapolation_value": 9.0, "mode": mode}
    roi = floats(0, 0, -0.2, 0.3, 1, 1, 0.9, 1.3)
    assert_agrees("Resize", IMAGE, roi, None, np.array([1, 2, 5, 4]), opset=19, **attributes, **CLOSE)


def test_a_scale_applies_to_the_cropped_region():
    # The specification's length is floor(5 * (1 - 0.5) * 2). onnxruntime leaves the region out, and gives 10.
    attributes = {"coordinate_transformation_mode": "tf_crop_and_resize", "mode": "linear"}
    resized = opmatrix.call("Resize", floats(0, 1, 2, 3, 4), floats(0.5, 1), floats(2), attributes=attributes)
    assert_same(resized, floats(2, 2.5, 3, 3.5, 4))


def test_a_scale_counts_even_if_it_keeps_the_length():
    # The specification reads at (x + 0.5) / 1.25 - 0.5. onnxruntime returns the input when the shapes are equal.
    resized = opmatrix.call("Resize", floats(0, 1, 2), None, floats(1.25), attributes={"mode": "linear"})
    assert_same(resized, floats(0, 0.7, 1.5), **CLOSE)


@pytest.mark.parametrize("antialias", [0, 1])
def test_integers_round_as_in_onnxruntime(antialias):
    data = 9 * sample("int32", (1, 1, 4, 6))
    assert_agrees("Resize", data, None, floats(1, 1, 1, 0.7), opset=19, mode="linear", antialias=antialias)


def test_an_inexact_scale_keeps_its_ties():
    attributes = {"coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}
    assert opmatrix.call("Resize", np.arange(10), None, floats(0.6), attributes=attributes).tolist() == [
        0,
        1,
        3,
        5,
        6,
        8,
    ]


def test_integers_keep_flat_areas_and_saturate():
    step = np.array([0, 0, 0, 255, 255, 255], np.uint8)
    resized = opmatrix.call("Resize", step, None, floats(7 / 3), attributes={"mode": "cubic"})
    assert (resized[:6].tolist(), resized[8:].tolist()) == ([0] * 6, [255] * 6)


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ([], "either scales or sizes"),
        ([None, floats(2), np.array([2])], "either scales or sizes"),
        ([None, floats(0)], "should be positive"),
        ([None, None, np.array([-1])], "cannot be resized"),
    ],
)
def test_an_invalid_resize_says_why(inputs, message):
    with pytest.raises(RunError, match=message):
        opmatrix.call("Resize", floats(1, 2), *inputs)
