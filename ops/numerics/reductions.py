"""Reductions. Each takes the axes as a tuple, where an empty one reduces nothing, and keeps the type of its input."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.lib.array_utils import normalize_axis_index, normalize_axis_tuple

from opmatrix.graph.values import Array, DType

Axes = tuple[int, ...]

# BLAS sums short rows several times as fast as NumPy does, but on long ones it loses digits that NumPy keeps.
_LONGEST_BLAS_ROW = 4096
_ONES = {np.dtype(type_): np.ones(_LONGEST_BLAS_ROW, type_) for type_ in (np.float32, np.float64)}
_SMALLEST_STEPPED_SLICE = 256


def distinct_axes(axes: Iterable[int], rank: int) -> Axes:
    """Return the axes counted from the front, in order, and each once."""
    return tuple(sorted({normalize_axis_index(axis, rank) for axis in axes}))


def axes_from(axis: int, rank: int) -> Axes:
    """Return an axis and all that follow it."""
    return tuple(range(normalize_axis_index(axis, rank), rank))


def count(x: Array, axes: Axes) -> int:
    """Return how many elements go into each result."""
    return math.prod([x.shape[axis] for axis in axes])


def total(x: Array, axes: Axes, keepdims: bool = False) -> Array:
    if (rows := _short_rows(x, axes)) is None:
        return np.asarray(x.sum(axes, x.dtype, keepdims=keepdims))
    return _from_rows(rows @ _ONES[x.dtype][: rows.shape[1]], x, axes, keepdims)


def sum_of_squares(x: Array, axes: Axes, keepdims: bool = False) -> Array:
    if (rows := _short_rows(x, axes)) is None:
        return total(np.square(x), axes, keepdims)
    return _from_rows(np.vecdot(rows, rows), x, axes, keepdims)


def product(x: Array, axes: Axes, keepdims: bool = False) -> Array:
    return np.asarray(x.prod(axes, x.dtype, keepdims=keepdims))


def mean(x: Array, axes: Axes, keepdims: bool = False) -> Array:
    """The mean of integers is rounded towards zero, and is exact even where their sum would overflow."""
    if x.dtype.kind == "f":
        result = total(x, axes, keepdims)
        result /= count(x, axes)
        return result
    size = max(count(x, distinct_axes(axes, x.ndim)), 1)
    if x.itemsize < 8:
        floor, left = np.divmod(x.sum(axes, np.int64, keepdims=keepdims), size)
    else:
        shares = x // size
        carry, left = np.divmod(total(x - shares * size, axes, keepdims), size)
        floor = total(shares, axes, keepdims) + carry
    return np.asarray(floor + ((floor < 0) & (left != 0))).astype(x.dtype)


def maximum(x: Array, axes: Axes, keepdims: bool = False) -> Array:
    """The maximum of nothing is the type's lowest value."""
    return np.asarray(x.max(axes, keepdims=keepdims, initial=limits(x.dtype)[0]))


def minimum(x: Array, axes: Axes, keepdims: bool = False) -> Array:
    return np.asarray(x.min(axes, keepdims=keepdims, initial=limits(x.dtype)[1]))


def maximum_to_subtract(x: Array, axes: Axes) -> Array:
    """Return the maximum, with its axes kept. On short rows it is quicker to find its place and fetch it."""
    if (rows := _short_rows(x, axes)) is None:
        return maximum(x, axes, keepdims=True)
    return _from_rows(rows[np.arange(len(rows)), rows.argmax(1)], x, axes, keepdims=True)


def l1_norm(x: Array, axes: Axes, keepdims: bool = False) -> Array:
    return total(np.abs(x), axes, keepdims)


def l2_norm(x: Array, axes: Axes, keepdims: bool = False) -> Array:
    return np.asarray(np.sqrt(sum_of_squares(as_real(x), axes, keepdims)), x.dtype)


def log_sum(x: Array, axes: Axes, keepdims: bool = False) -> Array:
    return np.asarray(np.log(total(as_real(x), axes, keepdims)), x.dtype)


def log_sum_exp(x: Array, axes: Axes, keepdims: bool = False) -> Array:
    real = as_real(x)
    shift = maximum_to_subtract(real, axes)
    shift = np.where(np.isfinite(shift), shift, 0)
    result = log_sum(np.exp(real - shift), axes, keepdims)
    return np.asarray(result + shift.reshape(result.shape), x.dtype)


def as_real(x: Array) -> Array:
    """Return floats as they are, and integers in a float that holds them all, where the platform has one."""
    return x if x.dtype.kind == "f" else x.astype(np.longdouble if x.itemsize == 8 else np.float64)


def index_of_extreme(x: Array, axis: int, *, largest: bool, last: bool = False, keepdims: bool = False) -> Array:
    """Return the place of the first, or the `last`, of the largest or smallest elements."""
    find = np.argmax if largest else np.argmin
    index = find(np.flip(x, axis) if last else x, axis, keepdims=keepdims)
    return np.asarray(x.shape[axis] - 1 - index if last else index, np.int64)


def accumulate(operation: np.ufunc, x: Array, axis: int, *, exclusive: bool = False, reverse: bool = False) -> Array:
    """Return running results. An `exclusive` one leaves out the element at its own place."""
    result = np.empty_like(x)
    source, target = (np.moveaxis(array, axis, 0)[:: -1 if reverse else 1] for array in (x, result))
    if exclusive:
        target[:1] = operation.identity
        source, target = source[:-1], target[1:]
    if source[:1].size < _SMALLEST_STEPPED_SLICE or source.strides[0] == x.itemsize:
        operation.accumulate(source, 0, x.dtype, target)
        return result
    target[0] = source[0]
    for step in range(1, len(source)):  # NumPy's own loop would go across memory, one element at a time
        operation(target[step - 1], source[step], out=target[step])
    return result


def top_k(x: Array, k: int, axis: int = -1, *, largest: bool = True) -> tuple[Array, Array]:
    """Return the values in order, and their indices. Of equal values the earlier comes first. NaN ranks highest."""
    data = np.moveaxis(x, axis, -1)
    length = data.shape[-1]
    if not 0 <= k <= length:
        raise ValueError(f"k is {k}, and the axis has {length} elements")
    rows = data.reshape(math.prod(data.shape[:-1]), length)
    if 0 < 2 * k <= length and rows.size and not np.isnan(rows.max()):
        candidates = _places_of_extremes(rows, k, largest)
        indices = np.take_along_axis(candidates, _stable_order(np.take_along_axis(rows, candidates, 1), largest), 1)
    else:
        indices = _stable_order(rows, largest)[:, :k]
    indices = np.moveaxis(indices.reshape(*data.shape[:-1], k), -1, axis)
    return np.take_along_axis(x, indices, axis), indices.astype(np.int64, copy=False)


def _stable_order(rows: Array, descending: bool) -> Array:
    if descending:
        return np.asarray(rows.shape[1] - 1 - np.argsort(rows[:, ::-1], kind="stable")[:, ::-1])
    return np.argsort(rows, kind="stable")


def _places_of_extremes(rows: Array, k: int, largest: bool) -> Array:
    """Return the places of each row's k largest or smallest, from left to right, without sorting."""
    place = rows.shape[1] - k if largest else k - 1
    threshold = np.partition(rows, place)[:, place, None]
    chosen = rows >= threshold if largest else rows <= threshold
    if np.count_nonzero(chosen) > k * len(rows):
        tied = rows == threshold
        chosen ^= tied
        chosen |= tied & (tied.cumsum(1) <= k - chosen.sum(1, keepdims=True))
    return np.asarray(np.flatnonzero(chosen).reshape(-1, k) % rows.shape[1])


def limits(dtype: DType) -> tuple[float, float]:
    """Return the lowest and the highest value of a type."""
    if dtype.kind in "iu":
        return np.iinfo(dtype).min, np.iinfo(dtype).max
    return (False, True) if dtype.kind == "b" else (-np.inf, np.inf)


def _short_rows(x: Array, axes: Axes) -> Array | None:
    """Return a view with a row for each result, if the axes are the last ones and the rows suit BLAS."""
    if x.dtype not in _ONES or not axes or not x.flags.c_contiguous:
        return None
    if axes != (-1,) and normalize_axis_tuple(axes, x.ndim) != tuple(range(x.ndim - len(axes), x.ndim)):
        return None
    length = math.prod(x.shape[-len(axes) :])
    return x.reshape(-1, length) if x.ndim and 0 < length <= _LONGEST_BLAS_ROW else None


def _from_rows(results: Array, x: Array, axes: Axes, keepdims: bool) -> Array:
    return results.reshape(x.shape[: -len(axes)] + (1,) * (len(axes) * keepdims))
