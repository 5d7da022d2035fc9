"""Reducing along axes or over segments, and ranking."""

from collections.abc import Callable

import numpy as np

from opmatrix.graph.values import Array, dtype_of

from ..numerics import reductions
from ..numerics.indexing import unique_rows
from ..numerics.reductions import Axes
from .builtin import builtin


def _reduce_with(reduce: Callable[[Array, Axes, bool], Array]) -> Callable[..., Array]:
    def reduction(x: Array, axes: Array, *, keep_dims: int = 0) -> Array:
        """An axis may be named twice, and a scalar is its own result whatever the axes."""
        return reduce(x, reductions.distinct_axes(axes.ravel().tolist(), x.ndim), bool(keep_dims)) if x.ndim else x

    return reduction


builtin("SUM")(_reduce_with(reductions.total))
builtin("MEAN")(_reduce_with(reductions.mean))
builtin("REDUCE_PROD")(_reduce_with(reductions.product))
builtin("REDUCE_MAX")(_reduce_with(reductions.maximum))
builtin("REDUCE_MIN")(_reduce_with(reductions.minimum))
builtin("REDUCE_ANY")(_reduce_with(lambda x, axes, keep: np.asarray(x.any(axes, keepdims=keep), x.dtype)))
builtin("REDUCE_ALL")(_reduce_with(lambda x, axes, keep: np.asarray(x.all(axes, keepdims=keep), x.dtype)))


@builtin("ARG_MAX", "codes")
def arg_max(x: Array, axis: Array, *, output_type: str = "INT64") -> Array:
    return reductions.index_of_extreme(x, axis.item(), largest=True).astype(dtype_of(output_type.lower()))


@builtin("ARG_MIN", "codes")
def arg_min(x: Array, axis: Array, *, output_type: str = "INT64") -> Array:
    return reductions.index_of_extreme(x, axis.item(), largest=False).astype(dtype_of(output_type.lower()))


@builtin("CUMSUM")
def cumsum(x: Array, axis: Array, *, exclusive: int = 0, reverse: int = 0) -> Array:
    return reductions.accumulate(np.add, x, axis.item(), exclusive=bool(exclusive), reverse=bool(reverse))


@builtin("TOPK_V2", "moved")
def topk_v2(x: Array, k: Array) -> tuple[Array, Array]:
    values, indices = reductions.top_k(x, k.item())
    return values, indices.astype(np.int32)


@builtin("UNIQUE", "moved")
def unique(x: Array, *, idx_out_type: str = "INT32") -> tuple[Array, Array]:
    """Return the distinct values in the order in which they first occur, and each entry's place among them."""
    if x.ndim != 1:
        raise ValueError("the input must have one axis")
    first, groups, _ = unique_rows(x[:, None], ascending=False)
    return x[first], groups.astype(dtype_of(idx_out_type.lower()))


def _by_segment(combine: np.ufunc, empty: float, data: Array, segments: Array, count: int) -> Array:
    """Entries of a negative segment are dropped."""
    if segments.shape != data.shape[: segments.ndim] or segments.max(initial=-1) >= count:
        raise ValueError(f"the segments must have the shape of the data's first axes, and be below {count}")
    result = np.full((count, *data.shape[segments.ndim :]), empty, data.dtype)
    combine.at(result, segments[segments >= 0], data[segments >= 0])
    return result


def _finite_limits(data: Array) -> tuple[float, float]:
    limits = np.finfo(data.dtype) if data.dtype.kind == "f" else np.iinfo(data.dtype)
    return limits.min, limits.max


@builtin("SEGMENT_SUM")
def segment_sum(data: Array, segments: Array) -> Array:
    if segments.ndim != 1 or (np.diff(segments, prepend=0) < 0).any():
        raise ValueError("the segments must be a list that rises from zero")
    return _by_segment(np.add, 0, data, segments, int(segments.max(initial=-1)) + 1)


@builtin("UNSORTED_SEGMENT_SUM")
def unsorted_segment_sum(data: Array, segments: Array, count: Array) -> Array:
    return _by_segment(np.add, 0, data, segments, count.item())


@builtin("UNSORTED_SEGMENT_PROD")
def unsorted_segment_prod(data: Array, segments: Array, count: Array) -> Array:
    return _by_segment(np.multiply, 1, data, segments, count.item())


@builtin("UNSORTED_SEGMENT_MAX")
def unsorted_segment_max(data: Array, segments: Array, count: Array) -> Array:
    return _by_segment(np.maximum, _finite_limits(data)[0], data, segments, count.item())


@builtin("UNSORTED_SEGMENT_MIN")
def unsorted_segment_min(data: Array, segments: Array, count: Array) -> Array:
    return _by_segment(np.minimum, _finite_limits(data)[1], data, segments, count.item())
