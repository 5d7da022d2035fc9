"""Pooling over regions of interest, and choosing among them."""

from collections.abc import Sequence
from math import ceil

import numpy as np

from opmatrix.graph.values import Array

from .numerics.boxes import suppress_overlaps
from .numerics.interpolation import Taps, clamped, linear_taps, resample
from .registration import kernel


def channels_last(data: Array, image_numbers: Array) -> Array:
    """Return the images as [batch, height, width, channels], in which a region's pixels are runs of memory."""
    if data.ndim != 4:
        raise ValueError("the input should have the shape [batch, channels, height, width]")
    if not ((image_numbers >= 0) & (image_numbers < len(data))).all():
        raise ValueError(f"a region names an image outside the batch of {len(data)}")
    return np.ascontiguousarray(data.transpose(0, 2, 3, 1))


@kernel("RoiAlign", "16+", wide=True)
def roi_align(
    data: Array,
    rois: Array,
    batch_indices: Array,
    *,
    coordinate_transformation_mode: str = "half_pixel",
    mode: str = "avg",
    output_height: int = 1,
    output_width: int = 1,
    sampling_ratio: int = 0,
    spatial_scale: float = 1.0,
) -> Array:
    """As ONNX's tests have it, "max" takes the largest weighted term of the interpolations, not the largest sample."""
    if mode not in ("avg", "max") or coordinate_transformation_mode not in ("half_pixel", "output_half_pixel"):
        raise ValueError(f"the mode '{mode}' or the transformation '{coordinate_transformation_mode}' is unknown")
    if rois.shape != (*batch_indices.shape, 4) or rois.ndim != 2:
        raise ValueError("the regions should have the shape [regions, 4], with a batch index for each")
    images = channels_last(data, batch_indices)
    shifted = coordinate_transformation_mode == "half_pixel"
    corners = rois * spatial_scale - (0.5 if shifted else 0)
    extents = np.maximum(corners[:, 2:] - corners[:, :2], -np.inf if shifted else 1)
    combine = np.add if mode == "avg" else np.maximum
    result = np.empty((len(rois), data.shape[1], output_height, output_width), data.dtype)
    for pooled, number, (x, y), (width, height) in zip(result, batch_indices, corners[:, :2], extents, strict=True):
        rows = _bin_taps(y, height, output_height, sampling_ratio, data.shape[2], mode)
        columns = _bin_taps(x, width, output_width, sampling_ratio, data.shape[3], mode)
        top, left = rows.indices.min(), columns.indices.min()
        region = np.ascontiguousarray(images[number, top : rows.indices.max() + 1, left : columns.indices.max() + 1])
        region = resample(region, 0, Taps(rows.indices - top, rows.weights), combine)
        pooled[...] = resample(region, 1, Taps(columns.indices - left, columns.weights), combine).transpose(2, 0, 1)
    return result


def _bin_taps(start: float, extent: float, bins: int, samples: int, length: int, mode: str) -> Taps:
    """Return the taps of all the samples in each bin of one axis. A sample over a pixel outside the image is 0."""
    samples = samples or ceil(extent / bins)
    if samples < 1:
        return Taps(np.zeros((1, bins), np.int64), np.zeros((1, bins)))
    positions = start + (np.arange(bins) + (np.arange(samples)[:, None] + 0.5) / samples) * extent / bins
    indices, weights = clamped(linear_taps(positions.clip(0, length - 1)), length)
    weights *= ((positions >= -1) & (positions <= length)) / (samples if mode == "avg" else 1)
    return Taps(indices.reshape(-1, bins), weights.reshape(-1, bins))


@kernel("RoiAlign", "10", wide=True)
def roi_align_10(
    data: Array,
    rois: Array,
    batch_indices: Array,
    *,
    mode: str = "avg",
    output_height: int = 1,
    output_width: int = 1,
    sampling_ratio: int = 0,
    spatial_scale: float = 1.0,
) -> Array:
    return roi_align(
        data,
        rois,
        batch_indices,
        coordinate_transformation_mode="output_half_pixel",
        mode=mode,
        output_height=output_height,
        output_width=output_width,
        sampling_ratio=sampling_ratio,
        spatial_scale=spatial_scale,
    )


@kernel("MaxRoiPool", "1+", wide=True)
def max_roi_pool(data: Array, rois: Array, *, pooled_shape: Sequence[int], spatial_scale: float = 1.0) -> Array:
    """Corners round to whole pixels, halves away from zero, and are inclusive. A bin outside the image is 0."""
    if rois.ndim != 2 or rois.shape[1] != 5 or len(pooled_shape) != 2:
        raise ValueError("the regions should have the shape [regions, 5], and pooled_shape a height and a width")
    images = channels_last(data, rois[:, 0])
    scaled = rois[:, 1:] * spatial_scale
    corners = np.trunc(scaled + np.copysign(0.5, scaled, dtype=np.float64)).astype(np.int64).tolist()
    result = np.zeros((len(rois), *pooled_shape, data.shape[1]), data.dtype)
    for pooled, number, (left, top, right, bottom) in zip(result, rois[:, 0].astype(int), corners, strict=True):
        region = images[number, :, max(left, 0) : max(left, right, 0) + 1]
        bands = np.zeros((pooled_shape[0], *region.shape[1:]), data.dtype)
        _pool_bins(region, top, bottom, bands)
        _pool_bins(bands.swapaxes(0, 1), min(left, 0), right - max(left, 0), pooled.swapaxes(0, 1))
    return np.ascontiguousarray(result.transpose(0, 3, 1, 2))


def _pool_bins(data: Array, first: int, last: int, bins: Array) -> None:
    """Give each bin the maximum of all the rows that its share of `first` to `last` touches."""
    extent, count = max(last - first + 1, 1), len(bins)
    for number, pooled in enumerate(bins):
        start, end = first + number * extent // count, first + ceil((number + 1) * extent / count)
        if len(rows := data[max(start, 0) : max(end, 0)]):
            rows.max(0, out=pooled)


@kernel("NonMaxSuppression", "10+")
def non_max_suppression(
    boxes: Array,
    scores: Array,
    max_output_boxes_per_class: Array | None = None,
    iou_threshold: Array | None = None,
    score_threshold: Array | None = None,
    *,
    center_point_box: int = 0,
) -> Array:
    """Return [image, class, box] for each box kept. Of boxes with equal scores, the first ranks higher."""
    if scores.ndim != 3 or boxes.shape != (len(scores), scores.shape[2], 4):
        raise ValueError("the boxes should be [batch, boxes, 4], and the scores [batch, classes, boxes]")
    most = 0 if max_output_boxes_per_class is None else max_output_boxes_per_class.item()
    overlap_limit = 0 if iou_threshold is None else iou_threshold.item()
    least_score = -np.inf if score_threshold is None else score_threshold.item()
    if not 0 <= overlap_limit <= 1:
        raise ValueError(f"iou_threshold is {overlap_limit}, not from 0 to 1")
    one, other = boxes[..., :2], boxes[..., 2:]
    if center_point_box:
        one, other = one - other / 2, one + other / 2
    corners = np.concatenate([np.minimum(one, other), np.maximum(one, other)], 2).swapaxes(1, 2).copy()
    selected = []
    for image, class_ in np.ndindex(scores.shape[:2]):
        candidates = np.flatnonzero(scores[image, class_] >= least_score)
        ranked = candidates[np.argsort(-scores[image, class_, candidates], kind="stable")]
        selected += [(image, class_, box) for box in suppress_overlaps(corners[image], ranked, most, overlap_limit)]
    return np.array(selected, np.int64).reshape(-1, 3)
