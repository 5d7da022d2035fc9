"""Tensors made from attributes, shapes and bounds."""

import math
from collections.abc import Sequence

import numpy as np

from opmatrix.graph.values import Array, dtype_of_code, is_narrow_float

from .numerics.conversion import convert
from .numerics.vectors import listed
from .registration import kernel


@kernel("Constant", "1+")
def constant(
    *,
    value: Array | None = None,
    sparse_value: Array | None = None,
    value_float: float | None = None,
    value_floats: Sequence[float] | None = None,
    value_int: int | None = None,
    value_ints: Sequence[int] | None = None,
    value_string: str | None = None,
    value_strings: Sequence[str] | None = None,
) -> Array:
    forms = {
        None: (value, sparse_value),
        "float32": (value_float, value_floats),
        "int64": (value_int, value_ints),
        "object": (value_string, value_strings),
    }
    given = [np.asarray(content, dtype) for dtype, pair in forms.items() for content in pair if content is not None]
    if len(given) != 1:
        raise ValueError(f"exactly one attribute must give the value, not {len(given)}")
    return given[0]


@kernel("ConstantOfShape", "9+")
def constant_of_shape(shape: Array, *, value: Array | None = None) -> Array:
    fill = np.zeros((), np.float32) if value is None else value.reshape(())
    return np.full(listed(shape), fill, fill.dtype)


@kernel("EyeLike", "9+")
def eye_like(like: Array, *, dtype: int | None = None, k: int = 0) -> Array:
    if like.ndim != 2:
        raise ValueError(f"the input must have 2 axes, not {like.ndim}")
    return np.eye(like.shape[0], like.shape[1], k, like.dtype if dtype is None else dtype_of_code(dtype))


@kernel("Range", "11+")
def range_(start: Array, limit: Array, delta: Array, *, stash_type: int = 1) -> Array:
    """Entry i is start + i * delta, so that rounding errors do not add up."""
    first, end, step = start.item(), limit.item(), delta.item()
    if step == 0:
        raise ValueError("delta must not be 0")
    if start.dtype.kind == "i":
        return np.asarray(np.arange(len(range(first, end, step)), dtype=start.dtype) * step + first)
    dtype = dtype_of_code(stash_type) if is_narrow_float(start.dtype) else start.dtype
    if "float" not in dtype.name:
        raise ValueError(f"stash_type must be a floating-point type, not {dtype.name}")
    first, end, step = np.array([first, end, step], dtype)
    values = np.arange(max(math.ceil((end - first) / step), 0), dtype=dtype if dtype.itemsize > 2 else np.float32)
    values = values.astype(dtype, copy=False)
    values *= step
    values += first
    return convert(values, start.dtype)


@kernel("OneHot", "9")
def one_hot_9(indices: Array, depth: Array, values: Array, *, axis: int = -1) -> Array:
    """Before version 11, a negative index selects nothing."""
    classes = _classes(indices)
    return one_hot(np.where(classes < 0, np.iinfo(np.int64).max, classes), depth, values, axis=axis)


@kernel("OneHot", "11+")
def one_hot(indices: Array, depth: Array, values: Array, *, axis: int = -1) -> Array:
    count, classes = int(depth.item()), _classes(indices)
    if count < 0 or values.shape != (2,):
        raise ValueError("depth must not be negative, and values must be [off, on]")
    rows = np.flatnonzero((-count <= classes) & (classes < count))
    result = np.full((classes.size, count), values[0], values.dtype)
    result[rows, classes.reshape(-1)[rows]] = values[1]
    return np.moveaxis(result.reshape(*indices.shape, count), -1, axis)


def _classes(indices: Array) -> Array:
    if indices.dtype == np.uint64:  # the largest must not wrap round to count from the back
        indices = np.asarray(np.minimum(indices, np.iinfo(np.int64).max))
    return indices.astype(np.int64, copy=False)
