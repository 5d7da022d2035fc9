import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from window_cases import CLOSE, assert_like_float, every_version_and_type

import opmatrix
from opmatrix.messages.errors import RunError
from oracle import assert_agrees, sample

IMAGES = sample("float", (2, 3, 9, 11))
SEEDS = st.integers(0, 1000)


def regions(seed):
    """Return corners, some of them outside the images or the wrong way round, and each region's image."""
    rng = np.random.default_rng(seed)
    starts = rng.uniform(-6, 20, (6, 2))
    return np.hstack([starts, starts + rng.uniform(-1, 16, (6, 2))]).astype(np.float32), rng.integers(0, 2, 6)


@pytest.mark.parametrize(("op", "version", "type_"), every_version_and_type(["RoiAlign", "MaxRoiPool"]))
def test_every_version_and_type(op, version, type_):
    corners, numbers = regions(0)
    if op == "RoiAlign":
        assert_like_float(op, version, type_, [IMAGES, corners, numbers], output_height=2, spatial_scale=0.5)
    else:
        assert_like_float(op, version, type_, [IMAGES, np.insert(corners, 0, numbers, 1)], pooled_shape=[2, 4])


@given(SEEDS, st.sampled_from(["avg", "max"]), st.sampled_from(["half_pixel", "output_half_pixel"]), st.integers(0, 3))
def test_roi_align(seed, mode, transformation, samples):
    attributes = {"mode": mode, "coordinate_transformation_mode": transformation, "sampling_ratio": samples}
    attributes |= {"output_height": 2, "output_width": 3, "spatial_scale": 0.5}
    assert_agrees("RoiAlign", IMAGES, *regions(seed), opset=16, **attributes, **CLOSE)


@given(SEEDS)
def test_max_roi_pool(seed):
    corners, numbers = regions(seed)
    rois = np.insert(corners.round(), 0, numbers, 1)
    assert_agrees("MaxRoiPool", IMAGES, rois, opset=1, pooled_shape=[4, 2], spatial_scale=0.5)


def test_a_region_must_name_an_image():
    with pytest.raises(RunError, match="outside the batch of 2"):
        opmatrix.call("RoiAlign", IMAGES, np.ones((1, 4), np.float32), np.array([-1]))


@given(SEEDS, st.sampled_from([10, 11]), st.integers(0, 1), st.integers(0, 30), st.sampled_from([0, 0.1, 0.4, 1]))
def test_non_max_suppression(seed, version, centred, most, overlap):
    boxes, scores = np.abs(sample("float", (2, 25, 4), seed)), sample("float", (2, 3, 25), seed).round(1)
    limits = np.array([most]), np.array([overlap], np.float32), np.array([-0.55], np.float32)
    assert_agrees("NonMaxSuppression", boxes, scores, *limits, opset=version, center_point_box=centred)


def test_non_max_suppression_keeps_nothing_by_default():
    (kept,) = assert_agrees("NonMaxSuppression", sample("float", (1, 5, 4)), sample("float", (1, 1, 5)), opset=11)
    assert kept.shape == (0, 3)


def test_a_score_at_the_threshold_stays():
    # The specification removes scores less than the threshold. onnxruntime removes equal ones too.
    half = np.full((1, 1, 1), 0.5, np.float32)
    kept = opmatrix.call("NonMaxSuppression", sample("float", (1, 1, 4)), half, np.array([1]), None, half[0, 0])
    assert kept.tolist() == [[0, 0, 0]]
