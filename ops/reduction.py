"""Reductions, running results, and finding the extremes."""

from collections.abc import Callable, Sequence

import numpy as np

from opmatrix.graph.values import Array

from .numerics import reductions
from .registration import kernel


def _register_reduction(
    op: str, function: Callable[[Array, reductions.Axes, bool], Array], axes_input_since: int = 18
) -> None:
    @kernel(op, f"1-{axes_input_since - 1}", wide=True)
    def by_attribute(data: Array, *, axes: Sequence[int] | None = None, keepdims: int = 1) -> Array:
        return function(data, reductions.distinct_axes(axes or range(data.ndim), data.ndim), bool(keepdims))

    @kernel(op, f"{axes_input_since}+", wide=True)
    def by_input(data: Array, axes: Array | None = None, *, keepdims: int = 1, noop_with_empty_axes: int = 0) -> Array:
        """Reducing over no axes still takes the other steps, so that ReduceSumSquare squares."""
        listed = [] if axes is None else axes.ravel().tolist()
        if noop_with_empty_axes and not listed:
            return function(data, (), bool(keepdims))
        return by_attribute(data, axes=listed, keepdims=keepdims)


_register_reduction("ReduceL1", reductions.l1_norm)
_register_reduction("ReduceL2", reductions.l2_norm)
_register_reduction("ReduceLogSum", reductions.log_sum)
_register_reduction("ReduceLogSumExp", reductions.log_sum_exp)
_register_reduction("ReduceMax", reductions.maximum)
_register_reduction("ReduceMean", reductions.mean)
_register_reduction("ReduceMin", reductions.minimum)
_register_reduction("ReduceProd", reductions.product)
_register_reduction("ReduceSum", reductions.total, axes_input_since=13)
_register_reduction("ReduceSumSquare", reductions.sum_of_squares)


@kernel("ArgMax", "1+", wide=True)
def arg_max(data: Array, *, axis: int = 0, keepdims: int = 1, select_last_index: int = 0) -> Array:
    return reductions.index_of_extreme(data, axis, largest=True, last=bool(select_last_index), keepdims=bool(keepdims))


@kernel("ArgMin", "1+", wide=True)
def arg_min(data: Array, *, axis: int = 0, keepdims: int = 1, select_last_index: int = 0) -> Array:
    return reductions.index_of_extreme(data, axis, largest=False, last=bool(select_last_index), keepdims=bool(keepdims))


@kernel("CumSum", "11+", wide=True)
def cumulative_sum(x: Array, axis: Array, *, exclusive: int = 0, reverse: int = 0) -> Array:
    return reductions.accumulate(np.add, x, axis.item(), exclusive=bool(exclusive), reverse=bool(reverse))


@kernel("CumProd", "26+", wide=True)
def cumulative_product(x: Array, axis: Array, *, exclusive: int = 0, reverse: int = 0) -> Array:
    return reductions.accumulate(np.multiply, x, axis.item(), exclusive=bool(exclusive), reverse=bool(reverse))


@kernel("LogCumSumExp", "29+", wide=True)
def log_cumulative_sum_exp(x: Array, *, axis: int = 0) -> Array:
    return reductions.accumulate(np.logaddexp, x, axis)


@kernel("TopK", "1", wide=True)
def top_k_1(x: Array, *, axis: int = -1, k: int) -> tuple[Array, Array]:
    return reductions.top_k(x, k, axis)


@kernel("TopK", "10+", wide=True)
def top_k(x: Array, k: Array, *, axis: int = -1, largest: int = 1, sorted: int = 1) -> tuple[Array, Array]:
    """Without `sorted` any order is right, so the sorted one serves."""
    return reductions.top_k(x, k.item(), axis, largest=bool(largest))
