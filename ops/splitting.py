"""Splitting a tensor, and joining tensors."""

from collections.abc import Sequence

import numpy as np

from opmatrix.graph.values import Array

from .numerics.splitting import axis_length, equal_sizes, split_by_sizes
from .numerics.vectors import listed
from .registration import kernel


@kernel("Concat", "1")
def concat_1(*inputs: Array, axis: int = 1) -> Array:
    return np.concatenate(inputs, axis)


@kernel("Concat", "4+")
def concat(*inputs: Array, axis: int) -> Array:
    return np.concatenate(inputs, axis)


@kernel("Split", "1-12")
def split_1(
    data: Array, sizes: Array | None = None, *, axis: int = 0, split: Sequence[int] = (), output_count: int
) -> tuple[Array, ...]:
    """The sizes are an attribute or, in version 1 alone, an input of the data's own type."""
    return split_13(data, np.asarray(split if sizes is None else sizes, np.int64), axis=axis, output_count=output_count)


@kernel("Split", "13")
def split_13(data: Array, sizes: Array | None = None, *, axis: int = 0, output_count: int) -> tuple[Array, ...]:
    lengths = equal_sizes(data, output_count, axis) if sizes is None or not sizes.size else listed(sizes)
    if len(lengths) != output_count:
        raise ValueError(f"there are {len(lengths)} sizes for {output_count} outputs")
    return tuple(split_by_sizes(data, lengths, axis))


@kernel("Split", "18+")
def split(
    data: Array, sizes: Array | None = None, *, axis: int = 0, num_outputs: int | None = None, output_count: int
) -> tuple[Array, ...]:
    """With `num_outputs`, the last part takes what is left, and may be the smaller."""
    if (sizes is None) == (num_outputs is None):
        raise ValueError("give either the input 'split' or the attribute 'num_outputs'")
    if num_outputs is not None:
        if num_outputs != output_count:
            raise ValueError(f"there are {num_outputs} sizes for {output_count} outputs")
        length = axis_length(data, axis)
        part = -(-length // num_outputs)
        sizes = np.array([part] * (num_outputs - 1) + [length - part * (num_outputs - 1)])
    return split_13(data, sizes, axis=axis, output_count=output_count)
