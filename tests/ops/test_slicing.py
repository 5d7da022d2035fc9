import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import opmatrix
from oracle import assert_agrees, assert_same, sample, versions_and_types

BOUNDS = st.integers(-7, 7) | st.just(-(2**63))


@given(BOUNDS, BOUNDS, st.sampled_from([-3, -1, 1, 2]), st.integers(-2, 1))
def test_slice(start, end, step, axis):
    assert_agrees("Slice", sample("float", (4, 5)), *np.int64([[start], [end], [axis], [step]]), opset=13)


def test_a_backward_slice_clamps_its_bounds():
    assert opmatrix.call("Slice", [1, 2, 3], [-9], [-9], [0], [-1]).tolist() == [1]
    # The end is clamped to the last entry. onnxruntime takes the largest integer to mean "before the first".
    assert opmatrix.call("Slice", [1, 2, 3], [2], [2**63 - 1], [0], [-1]).tolist() == []


def test_onnxruntime_s_own_slices():
    data = sample("float", (1, 2, 5, 6))
    assert_agrees("DynamicSlice", data, *np.int32([[1, -3], [9, -1], [2, 3]]), opset=9)
    assert_agrees("Crop", data, opset=9, border=[1, 2, 3, 1])
    assert_agrees("Crop", data, opset=9, border=[1, 2, 0, 0], scale=[2, 4])
    assert_same(opmatrix.call("Crop", data, opset=10, attributes={"border": [1, 0, 0, 2]}), data[..., :3, 1:])


def test_pad_in_every_version_and_type():
    for version, type_ in versions_and_types("Pad", "T"):
        data = sample(type_, (3,), seed=2)
        inputs, widths = ([[2, 1]], {}) if version > 2 else ([], {"pads" if version == 2 else "paddings": [2, 1]})
        for mode, sources in (("edge", [0, 0, 0, 1, 2, 2]), ("reflect", [2, 1, 0, 1, 2, 1])):
            padded = opmatrix.call("Pad", data, *inputs, opset=version, attributes={"mode": mode, **widths})
            assert_same(padded, data[sources])
        if version > 2:
            assert_same(opmatrix.call("Pad", data, [1, -1], data[2:], opset=version), data[[2, 0, 1]])


@given(st.sampled_from(["constant", "edge", "reflect", "wrap"]), st.lists(st.integers(-1, 2), min_size=4, max_size=4))
def test_pad(mode, pads):
    assert_agrees(
        "Pad", sample("float", (5, 2, 6)), np.array(pads), np.float32(7)[...], np.array([-1, 0]), opset=19, mode=mode
    )


def test_pad_at_the_extremes():
    assert_agrees("Pad", sample("float", (2, 2)), opset=2, pads=[1, 0, -1, 2], value=0.1)
    assert_agrees("Pad", sample("float", (0, 2)), np.array([1, 0, 0, 1]), opset=13)
    assert opmatrix.call("Pad", np.array(["a"]), [1, 0]).tolist() == ["", "a"]
    assert opmatrix.call("Pad", [1, 2], [-3, 4], 9).tolist() == [9, 9, 9]
    assert opmatrix.call("Pad", [1, 2], [3, 0], attributes={"mode": "wrap"}).tolist() == [2, 1, 2, 1, 2]
    assert opmatrix.call("Pad", [1, 2], [3, 0], attributes={"mode": "reflect"}).tolist() == [2, 1, 2, 1, 2]


@given(st.integers(1, 8), st.integers(1, 8))
def test_center_crop_pad(height, width):
    assert_agrees("CenterCropPad", sample("float", (4, 2, 5)), np.array([width, height]), opset=18, axes=[-1, 0])


@given(st.integers(-5, 5), st.integers(0, 1), st.sampled_from([(3, 4), (2, 4, 2), (0, 2)]))
def test_trilu(k, upper, shape):
    assert_agrees("Trilu", sample("float", shape), np.array(k), opset=14, upper=upper)


def test_trilu_blanks_every_type():
    for version, type_ in versions_and_types("Trilu", "T"):
        data = sample(type_, (2, 1), seed=1)
        assert opmatrix.call("Trilu", data, opset=version).tolist() == [[data[0, 0]], ["" if "string" in type_ else 0]]


@pytest.mark.parametrize(
    ("op", "inputs", "attributes", "cause"),
    [
        ("Slice", [[1], [0], [1], [0], [0]], {}, "step cannot be zero"),
        ("Slice", [[1], [0], [1, 1]], {}, "equally long"),
        ("Slice", [[1], [0, 0], [1, 1], [0, -1]], {}, "repeated axis"),
        ("Pad", [[1], [1]], {}, "must be 2 pads"),
        ("Pad", [[1], [-1, -1]], {}, "more entries are removed"),
        ("Pad", [[1], [-1, 1]], {"mode": "edge"}, "no entries to continue"),
        ("Pad", [[1], [1, 1]], {"mode": "mean"}, "not 'mean'"),
        ("Crop", [[[[[1.0]]]]], {"border": [1, 0, 1, 0]}, "does not fit"),
        ("Trilu", [[1]], {}, "at least 2 axes"),
    ],
)
def test_invalid_input_is_an_error(op, inputs, attributes, cause):
    with pytest.raises(opmatrix.RunError, match=cause):
        opmatrix.call(op, *inputs, attributes=attributes)
