"""Resizing a tensor."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import floor
from typing import NamedTuple

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple

from opmatrix.graph.values import Array

from .numerics import interpolation
from .numerics.interpolation import Taps
from .numerics.vectors import listed
from .numerics.windows import Index
from .registration import kernel

_ROUNDINGS: dict[str, Callable[[Array], Array]] = {
    "round_prefer_floor": lambda x: np.ceil(x - 0.5),
    "round_prefer_ceil": lambda x: np.floor(x + 0.5),
    "floor": np.floor,
    "ceil": np.ceil,
}


class _Axis(NamedTuple):
    number: int
    length: int
    resized: int
    scale: float
    start: float  # of the region to crop, from 0 to 1
    end: float


@kernel("Resize", "11+", wide=True)
def resize(
    data: Array,
    roi: Array | None = None,
    scales: Array | None = None,
    sizes: Array | None = None,
    *,
    antialias: int = 0,
    axes: Sequence[int] = (),
    coordinate_transformation_mode: str = "half_pixel",
    cubic_coeff_a: float = -0.75,
    exclude_outside: int = 0,
    extrapolation_value: float = 0.0,
    keep_aspect_ratio_policy: str = "stretch",
    mode: str = "nearest",
    nearest_mode: str = "round_prefer_floor",
) -> Array:
    """Resize along one axis after another."""
    if mode not in ("nearest", "linear", "cubic") or nearest_mode not in _ROUNDINGS:
        raise ValueError(f"the mode '{mode}' or the nearest_mode '{nearest_mode}' is unknown")
    crops = coordinate_transformation_mode == "tf_crop_and_resize"
    result = data if mode == "nearest" else interpolation.as_inexact(data)
    outside: list[Index] = []
    for axis in _plan(data.shape, axes, roi if crops else None, scales, sizes, keep_aspect_ratio_policy):
        positions = _positions(axis, coordinate_transformation_mode)
        if axis.resized == axis.length and (positions == np.arange(axis.length)).all():
            continue
        if mode == "nearest":
            result = result.take(_ROUNDINGS[nearest_mode](positions).astype(np.int64), axis.number, mode="clip")
        else:
            stretch = 1 / axis.scale if antialias and 0 < axis.scale < 1 else 1
            taps = _filter(positions, axis.length, mode, cubic_coeff_a, stretch, exclude_outside)
            result = interpolation.resample(result, axis.number, taps)
        if crops:
            outside.append((*[slice(None)] * axis.number, (positions < 0) | (positions > axis.length - 1)))
    if mode != "nearest":
        rounds = antialias and data.dtype.kind in "iu"  # the specification is silent, and ONNX Runtime does this
        result = interpolation.from_inexact(np.rint(result) if rounds else result, data.dtype)
    for index in outside:
        result[index] = _as_element(extrapolation_value, data)
    return result


def _as_element(value: float, data: Array) -> object:
    return "" if data.dtype == object else interpolation.from_inexact(np.array(value), data.dtype)


def _plan(
    shape: Sequence[int], axes: Sequence[int], roi: Array | None, scales: Array | None, sizes: Array | None, policy: str
) -> list[_Axis]:
    """Return the axes in the cheapest order: those that shrink, then the innermost, whose entries move one by one."""
    numbers = normalize_axis_tuple(tuple(axes) or range(len(shape)), len(shape))
    given = [values for values in (scales, sizes) if values is not None and (values.size or not numbers)]
    if len(given) != 1 or given[0].shape != (len(numbers),):
        raise ValueError(f"give either scales or sizes, with a value for each of {len(numbers)} axes")
    if roi is not None and roi.size not in (0, 2 * len(numbers)):
        raise ValueError(f"the region should have a start and an end for each of {len(numbers)} axes")
    starts, ends = roi.reshape(2, -1) if roi is not None and roi.size else np.repeat([[0], [1]], len(numbers), 1)
    lengths = [shape[number] for number in numbers]
    if given[0] is scales:
        if not (scales > 0).all():
            raise ValueError(f"the scales {listed(scales)} should be positive")
        # In float32, as the scales are, so that 10 * 0.7 is 7.
        resized = np.floor(np.multiply(lengths * (ends - starts), scales, dtype=np.float32)).astype(int).tolist()
        factors = listed(scales)
    else:
        resized, factors = _fit_sizes(lengths, listed(given[0]), policy)
    planned = list(map(_Axis, numbers, lengths, resized, factors, listed(starts), listed(ends)))
    if any(axis.resized < 0 or (axis.resized and not axis.length) for axis in planned):
        raise ValueError(f"axes of the lengths {lengths} cannot be resized to {resized}")
    return sorted(planned, key=lambda axis: (0, axis.number) if axis.resized < axis.length else (1, -axis.number))


def _fit_sizes(lengths: list[int], sizes: list[int], policy: str) -> tuple[list[int], list[float]]:
    ratios = [Fraction(size, length or 1) for size, length in zip(sizes, lengths, strict=True)]
    if policy == "stretch":
        return sizes, list(map(float, ratios))
    if policy not in ("not_larger", "not_smaller"):
        raise ValueError(f"keep_aspect_ratio_policy is '{policy}', not stretch, not_larger or not_smaller")
    ratio = min(ratios) if policy == "not_larger" else max(ratios)
    return [floor(ratio * length + Fraction(1, 2)) for length in lengths], [float(ratio)] * len(lengths)


def _positions(axis: _Axis, transformation: str) -> Array:
    """Return where each entry of the resized axis lies in the original."""
    _, length, resized, scale, start, end = axis
    x = np.arange(resized, dtype=np.float64)
    if not resized:
        return x
    match transformation:
        case "pytorch_half_pixel" | "align_corners" if resized == 1:
            pass
        case "half_pixel" | "pytorch_half_pixel":
            x = (x + 0.5) / scale - 0.5
        case "half_pixel_symmetric":
            x = length / 2 * (1 - resized / (scale * length)) + (x + 0.5) / scale - 0.5
        case "align_corners":
            x = x * (length - 1) / (resized - 1)
        case "asymmetric":
            x = x / scale
        case "tf_half_pixel_for_nn":
            x = (x + 0.5) / scale
        case "tf_crop_and_resize":
            x = (start + (end - start) * (x / (resized - 1) if resized > 1 else x + 0.5)) * (length - 1)
        case _:
            raise ValueError(f"the coordinate_transformation_mode '{transformation}' is unknown")
    # A scale such as 0.6 is inexact. Its error must not carry a position off a centre or a tie, to another entry.
    halves = np.rint(2 * x) / 2
    return np.where(np.abs(x - halves) <= (np.abs(x) + 1) * 2.0**-23, halves, x)


def _filter(positions: Array, length: int, mode: str, slope: float, stretch: float, exclude_outside: int) -> Taps:
    if mode == "linear":
        indices, weights = interpolation.linear_taps(positions, stretch)
    else:
        indices, weights = interpolation.cubic_taps(positions, slope, stretch)
    if exclude_outside:
        weights = weights * ((indices >= 0) & (indices < length))
    return interpolation.clamped(interpolation.normalised(Taps(indices, weights)), length)


@kernel("Resize", "10", wide=True)
@kernel("Upsample", "9+", wide=True)
def resize_10(data: Array, scales: Array, *, mode: str = "nearest") -> Array:
    """The specification leaves the positions open. ONNX's tests had them round down, but up where an axis shrinks."""
    if mode not in ("nearest", "linear"):
        raise ValueError(f"the mode is '{mode}', not nearest or linear")
    if mode == "linear":
        return resize(data, None, scales, mode=mode, coordinate_transformation_mode="asymmetric")
    if data.ndim and scales.shape == (data.ndim,) and all(s >= 1 and s.is_integer() for s in listed(scales)):
        return _repeat(data, scales.astype(int).tolist())
    for part, rounding in ((np.minimum(scales, 1), "ceil"), (np.maximum(scales, 1), "floor")):
        data = resize(data, None, part, nearest_mode=rounding, coordinate_transformation_mode="asymmetric")
    return data


def _repeat(data: Array, counts: list[int]) -> Array:
    *outer, last = counts
    # Along the last axis, `repeat` would copy the entries one at a time.
    data = np.concatenate([data[..., None]] * last, -1).reshape(*data.shape[:-1], data.shape[-1] * last)
    for axis, count in enumerate(outer):
        data = data.repeat(count, axis) if count > 1 else data
    return data


@kernel("Upsample", "7", wide=True)
def upsample_7(data: Array, *, mode: str = "nearest", scales: Sequence[float]) -> Array:
    return resize_10(data, np.array(scales, np.float32), mode=mode)


@kernel("Upsample", "1", wide=True)
def upsample_1(data: Array, *, height_scale: float, mode: str = "nearest", width_scale: float) -> Array:
    return upsample_7(data, mode=mode.removeprefix("bi"), scales=(1, 1, height_scale, width_scale))
