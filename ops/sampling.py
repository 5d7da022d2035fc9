"""Sampling images at points that another tensor gives."""

from collections.abc import Callable
from math import prod

import numpy as np

from opmatrix.graph.values import Array

from .convolution import Ints, taps_of, window_of
from .numerics import interpolation
from .numerics.convolution import apply_filters
from .numerics.interpolation import Taps
from .numerics.vectors import listed
from .numerics.windows import steps_of
from .registration import kernel

_FILTERS: dict[str, Callable[[Array], Taps]] = {
    "nearest": interpolation.nearest_taps,
    "linear": interpolation.linear_taps,
    "cubic": interpolation.cubic_taps,
}


@kernel("GridSample", "20+", wide=True)
def grid_sample(
    data: Array, grid: Array, *, align_corners: int = 0, mode: str = "linear", padding_mode: str = "zeros"
) -> Array:
    """A point's coordinates run from -1 to 1 across the image, and name the innermost axis first."""
    if data.ndim < 3 or grid.ndim != data.ndim or (len(grid), grid.shape[-1]) != (len(data), data.ndim - 2):
        raise ValueError("the grid should be [batch, *points, coordinates], with a coordinate for each spatial axis")
    if mode not in _FILTERS or padding_mode not in ("zeros", "border", "reflection"):
        raise ValueError(f"the mode '{mode}' or the padding_mode '{padding_mode}' is unknown")
    points = grid.reshape(len(grid), prod(grid.shape[1:-1]), grid.shape[-1])
    if data.dtype not in (np.float32, np.complex64):
        points = points.astype(np.float64)
    taps = [
        _taps(points[..., -1 - axis], length, mode, padding_mode, bool(align_corners))
        for axis, length in enumerate(data.shape[2:])
    ]
    if mode == "nearest" and data.dtype.kind not in "fc":  # choose by number, so that any type stays exact
        numbers = interpolation.sample(np.arange(1.0, data.size + 1).reshape(data.shape), taps).astype(np.int64)
        result = np.insert(data.ravel(), 0, "" if data.dtype == object else 0)[numbers]
    else:
        result = interpolation.from_inexact(interpolation.sample(interpolation.as_inexact(data), taps), data.dtype)
    return result.reshape(*data.shape[:2], *grid.shape[1:-1])


def _taps(coordinates: Array, length: int, mode: str, padding_mode: str, align_corners: bool) -> Taps:
    positions = (coordinates + 1) / 2 * (length - 1) if align_corners else ((coordinates + 1) * length - 1) / 2
    if padding_mode != "reflection":  # every tap is outside by then, so an infinite position has a value too
        positions = positions.clip(-3, length + 2)
    taps = _FILTERS[mode](positions)
    if padding_mode == "reflection":
        return interpolation.reflected(taps, length, about_centres=align_corners)
    return interpolation.clamped(taps, length) if padding_mode == "border" else taps


@kernel("GridSample", "16", wide=True)
def grid_sample_16(
    data: Array, grid: Array, *, align_corners: int = 0, mode: str = "bilinear", padding_mode: str = "zeros"
) -> Array:
    return grid_sample(data, grid, align_corners=align_corners, mode=mode.removeprefix("bi"), padding_mode=padding_mode)


@kernel("AffineGrid", "20+", wide=True)
def affine_grid(theta: Array, size: Array, *, align_corners: int = 0) -> Array:
    batch, _, *lengths = listed(size)
    rank = len(lengths)
    if theta.shape != (batch, rank, rank + 1):
        raise ValueError(f"theta should have the shape {[batch, rank, rank + 1]} for the size {listed(size)}")
    points = np.ones((*lengths, rank + 1), theta.dtype)
    for axis, length in enumerate(lengths):
        centres = np.linspace(-1, 1, length) if align_corners else (2 * np.arange(length) + 1) / length - 1
        points[..., rank - 1 - axis] = centres.reshape(-1, *[1] * (rank - 1 - axis))
    grid: Array = points.reshape(-1, rank + 1) @ theta.swapaxes(1, 2)
    return grid.reshape(batch, *lengths, rank)


@kernel("DeformConv", "19+", wide=True)
def deform_conv(
    data: Array,
    weights: Array,
    offset: Array,
    bias: Array | None = None,
    mask: Array | None = None,
    *,
    dilations: Ints = (),
    group: int = 1,
    kernel_shape: Ints = (),
    offset_group: int = 1,
    pads: Ints = (),
    strides: Ints = (),
) -> Array:
    """A convolution in which each tap, at each step, is moved by an offset and scaled by a mask."""
    block = taps_of(weights, kernel_shape)
    window = window_of(data, block, strides, dilations, pads, "NOTSET")
    (batch, channels), rank, steps = data.shape[:2], len(window), steps_of(window)
    if offset_group < 1 or channels % offset_group:
        raise ValueError(f"{channels} channels do not divide into {offset_group} offset groups")
    for name, values, each in (("offset", offset, rank), ("mask", mask, 1)):
        if values is not None and values.shape != (expected := (batch, offset_group * prod(block) * each, *steps)):
            raise ValueError(f"the {name} should have the shape {list(expected)}")
    images, points = batch * offset_group, prod(block) * prod(steps)
    offsets = np.moveaxis(offset.reshape(images, *block, rank, *steps), 1 + rank, 0)
    taps = []
    for axis, slide in enumerate(window):
        others = [other for other in range(2 * rank) if other % rank != axis]
        positions = offsets[axis] + np.expand_dims(slide.positions(), others).astype(data.dtype)
        taps.append(interpolation.linear_taps(positions.reshape(images, points)))
    columns = interpolation.sample(data.reshape(images, channels // offset_group, *data.shape[2:]), taps)
    if mask is not None:
        columns *= mask.reshape(images, 1, points)
    return apply_filters(columns.reshape(batch, channels, *block, *steps), weights, bias, group)
