"""Linear quantisation, where a code stands for (code - zero point) * scale, and exact products of codes."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.lib.array_utils import normalize_axis_index

from opmatrix.graph.values import Array, DType, element_of, is_narrow_float

from .conversion import convert, widen

_WHOLE_IN_FLOAT32 = 2**24  # every whole number up to this one is a float32
_WHOLE_IN_FLOAT64 = 2**53


def code_range(dtype: DType) -> tuple[int, int]:
    element = element_of(dtype)
    lowest = 0 if element.name.startswith("u") else -(1 << element.bits - 1)
    return lowest, lowest + (1 << element.bits) - 1


def quantize(values: Array, scale: Array, zero_point: Array | None, dtype: DType) -> Array:
    return to_codes(values / scale, zero_point, dtype)


def to_codes(steps: Array, zero_point: Array | None, dtype: DType, *, saturate: bool = True) -> Array:
    """Round values that are already divided by their scale, with ties to even. This overwrites `steps`."""
    steps = np.asarray(steps)
    is_float = is_narrow_float(dtype)
    if not is_float:
        np.rint(steps, out=steps)
    if zero_point is not None and (offset := widen(zero_point)).any():
        steps += offset.astype(steps.dtype)
    if is_float:
        return convert(steps, dtype, saturate=saturate)
    return np.clip(steps, *code_range(dtype), out=steps).astype(dtype)


def dequantize(codes: Array, scale: Array, zero_point: Array | None) -> Array:
    values = centered(codes, zero_point)
    values *= scale
    return values


def centered(codes: Array, zero_point: Array | None) -> Array:
    """Return a new float32 array of the codes less their zero point."""
    if zero_point is not None and codes.dtype.itemsize > 2:  # too many digits to subtract as float32
        return np.asarray(codes.astype(np.int64) - zero_point, np.float32)
    values = codes.astype(np.float32)
    if zero_point is not None and (offset := zero_point.astype(np.float32)).any():
        values -= offset
    return values


def quantize_dynamically(values: Array) -> tuple[Array, Array, Array]:
    """Return uint8 codes, with the scale and zero point that make them span the values and zero."""
    lowest, highest = values.min(initial=0), values.max(initial=0)
    scale = np.asarray(1 if highest == lowest else (highest - lowest) / 255, values.dtype)
    zero_point = quantize(-lowest, scale, None, np.dtype(np.uint8))
    return quantize(values, scale, zero_point, zero_point.dtype), scale, zero_point


def spread(parameter: Array, shape: Sequence[int], axis: int, block_size: int = 0) -> Array:
    """Shape a scale or zero point, given per tensor, per slice along the axis or per block, to broadcast to `shape`."""
    if parameter.size == 1 and (parameter.ndim <= 1 or not block_size):
        return parameter.reshape(())
    axis = normalize_axis_index(axis, len(shape))
    length = shape[axis]
    expected = (*shape[:axis], -(-length // block_size), *shape[axis + 1 :]) if block_size > 0 else (length,)
    if parameter.shape != expected:
        raise ValueError(f"a scale or zero point has the shape {list(parameter.shape)}, not {list(expected)}")
    if block_size > 0:
        return parameter.repeat(np.minimum(block_size, length - np.arange(0, length, block_size)), axis)
    return parameter.reshape(length, *[1] * (len(shape) - axis - 1))


def integer_matmul(a: Array, b: Array, a_zero_point: Array | None = None, b_zero_point: Array | None = None) -> Array:
    """Multiply matrices of 8-bit or 16-bit codes exactly, into int32 that wraps.

    BLAS takes only floats, so the inner axis goes in pieces whose sums are too small to be rounded.
    """
    if not a.ndim or not b.ndim or a.shape[-1] != b.shape[-2:][0]:
        raise ValueError(f"the shapes {list(a.shape)} and {list(b.shape)} do not multiply")
    if b.ndim == 1:
        return integer_matmul(a, b[:, None], a_zero_point, b_zero_point)[..., 0]
    largest = _largest_step(a.dtype, a_zero_point) * _largest_step(b.dtype, b_zero_point)
    left, right, depth = centered(a, a_zero_point), centered(b, b_zero_point), _WHOLE_IN_FLOAT32 // largest
    if a.itemsize > 1 or b.itemsize > 1:
        left, right, depth = left.astype(np.float64), right.astype(np.float64), _WHOLE_IN_FLOAT64 // largest
    total = _wrapped(left[..., :depth] @ right[..., :depth, :])
    for start in range(depth, a.shape[-1], depth):
        total += _wrapped(left[..., start : start + depth] @ right[..., start : start + depth, :])
    return total


def integer_filter(
    apply: Callable[[Array, Array], Array],
    data: Array,
    filters: Array,
    data_zero_point: Array | None,
    filter_zero_point: Array | None,
) -> Array:
    """Run a float convolution on codes, in the narrowest type that keeps it exact. The first axis counts filters."""
    values, weights = centered(data, data_zero_point), centered(filters, filter_zero_point)
    heaviest = np.abs(weights).sum(tuple(range(1, weights.ndim))).max(initial=0)
    if float(heaviest) * _largest_step(data.dtype, data_zero_point) >= _WHOLE_IN_FLOAT32:
        values, weights = values.astype(np.float64), weights.astype(np.float64)
    return _wrapped(apply(values, weights))


def rescaled(sums: Array, multiplier: Array) -> Array:
    """Return a new float32 array of integer sums times the scale that they stand in."""
    values = sums.astype(np.float32)
    values *= multiplier
    return values


def _largest_step(dtype: DType, zero_point: Array | None) -> int:
    """Return how far from its zero point a code can be."""
    lowest, highest = code_range(dtype)
    if zero_point is None or not zero_point.size:
        return max(highest, -lowest)
    return max(highest - int(zero_point.min()), int(zero_point.max()) - lowest)


def _wrapped(sums: Array) -> Array:
    return np.asarray(sums.astype(np.int64) if sums.dtype == np.float64 else sums).astype(np.int32)
