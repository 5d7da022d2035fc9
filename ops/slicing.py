"""Cutting parts out of a tensor, and padding it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple

from opmatrix.graph.values import Array

from .numerics.borders import blank, pad_from_data, pad_with_value
from .numerics.vectors import listed
from .registration import kernel


@kernel("Slice", "1")
def slice_1(data: Array, *, starts: Sequence[int], ends: Sequence[int], axes: Sequence[int] | None = None) -> Array:
    return _slice(data, starts, ends, axes, None)


@kernel("Slice", "10+")
@kernel("DynamicSlice", "1+")
def slice_(data: Array, starts: Array, ends: Array, axes: Array | None = None, steps: Array | None = None) -> Array:
    return _slice(data, listed(starts), listed(ends), _optional(axes), _optional(steps))


@kernel("Pad", "1")
def pad_1(data: Array, *, paddings: Sequence[int], mode: str = "constant", value: float = 0.0) -> Array:
    return pad_2(data, pads=paddings, mode=mode, value=value)


@kernel("Pad", "2")
def pad_2(data: Array, *, pads: Sequence[int], mode: str = "constant", value: float = 0.0) -> Array:
    return pad(data, np.array(pads, np.int64), np.array(value, np.float32).astype(data.dtype), mode=mode)


@kernel("Pad", "11+")
def pad(
    data: Array, pads: Array, value: Array | None = None, axes: Array | None = None, *, mode: str = "constant"
) -> Array:
    """`pads` has the widths before each axis, then those after."""
    chosen = _axes(data, _optional(axes))
    if pads.shape != (2 * len(chosen),):
        raise ValueError(f"there must be {2 * len(chosen)} pads, two for each axis")
    by_axis = dict(zip(chosen, zip(*pads.reshape(2, -1).tolist(), strict=True), strict=True))
    widths = [by_axis.get(axis, (0, 0)) for axis in range(data.ndim)]
    match mode:
        case "constant":
            return pad_with_value(data, widths, blank(data) if value is None or not value.size else value.reshape(()))
        case "edge" | "reflect" | "wrap":
            return pad_from_data(data, widths, mode)
    raise ValueError(f"the mode is constant, edge, reflect or wrap, not '{mode}'")


@kernel("CenterCropPad", "18+")
def center_crop_pad(data: Array, shape: Array, *, axes: Sequence[int] | None = None) -> Array:
    """Of an odd difference, the larger half is added or removed at the end."""
    chosen = _axes(data, axes)
    if shape.shape != (len(chosen),):
        raise ValueError(f"there must be {len(chosen)} lengths, one for each axis")
    widths = [(0, 0)] * data.ndim
    for axis, length in zip(chosen, listed(shape), strict=True):
        change = length - data.shape[axis]
        before = int(change / 2)
        widths[axis] = before, change - before
    return pad_with_value(data, widths, blank(data))


@kernel("Crop", "1+")
def crop(data: Array, *, border: Sequence[int] = (), scale: Sequence[int] = ()) -> Array:
    """`border` is left, top, right and bottom. `scale`, a height and a width, takes the place of the last two."""
    if data.ndim != 4 or len(border) != 4 or len(scale) not in (0, 2):
        raise ValueError("the input must have 4 axes, border 4 entries and scale 2")
    left, top, right, bottom = border
    height, width = data.shape[2:]
    end_row, end_column = (top + scale[0], left + scale[1]) if scale else (height - bottom, width - right)
    if not (0 <= top <= end_row <= height and 0 <= left <= end_column <= width):
        raise ValueError(f"the crop does not fit an image of {height} by {width}")
    return data[:, :, top:end_row, left:end_column]


@kernel("Trilu", "14+")
def trilu(data: Array, k: Array | None = None, *, upper: int = 1) -> Array:
    if data.ndim < 2:
        raise ValueError(f"the input must have at least 2 axes, not {data.ndim}")
    rows, columns = data.shape[-2:]
    diagonal = 0 if k is None else max(-rows, min(k.item(), columns))
    kept = ~np.tri(rows, columns, diagonal - 1, bool) if upper else np.tri(rows, columns, diagonal, bool)
    result = np.full(data.shape, blank(data))
    np.copyto(result, data, where=kept)
    return result


def _slice(
    data: Array, starts: Sequence[int], ends: Sequence[int], axes: Sequence[int] | None, steps: Sequence[int] | None
) -> Array:
    axes = _axes(data, range(len(starts)) if axes is None else axes)
    steps = [1] * len(starts) if steps is None else steps
    if not len(starts) == len(ends) == len(axes) == len(steps):
        raise ValueError("starts, ends, axes and steps must be equally long")
    index: list[Any] = [slice(None)] * data.ndim
    for axis, start, end, step in zip(axes, starts, ends, steps, strict=True):
        # Going backwards from before the first entry takes that entry, where Python would take none.
        index[axis] = slice(max(start, -data.shape[axis]), end, step)
    return data[(*index, ...)]


def _axes(data: Array, axes: Sequence[int] | None) -> Sequence[int]:
    return range(data.ndim) if axes is None else normalize_axis_tuple(tuple(axes), data.ndim)


def _optional(values: Array | None) -> Any:
    return None if values is None else listed(values)
