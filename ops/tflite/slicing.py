"""Taking and replacing boxes of a tensor, padding it and reversing it."""

from typing import Any

import numpy as np

from opmatrix.graph.values import Array, NodeContext

from ..numerics.borders import Widths, pad_from_data, pad_with_value
from ..numerics.rearranging import reverse_prefixes
from ..numerics.vectors import listed
from .builtin import builtin
from .quantized import zero_among


@builtin("SLICE", "moved")
def slice_(x: Array, begin: Array, size: Array) -> Array:
    """A size of -1 takes the rest of its axis."""
    if not begin.shape == size.shape == (x.ndim,):
        raise ValueError(f"there must be a start and a size for each of {x.ndim} axes")
    ends = np.where(size == -1, x.shape, begin.astype(np.int64) + size)
    if ((begin < 0) | (ends < begin) | (ends > x.shape)).any():
        raise ValueError(f"a box of {listed(size)} at {listed(begin)} is not inside the input")
    box: Any = (*map(slice, listed(begin), listed(ends)), ...)
    return np.asarray(x[box])


@builtin("STRIDED_SLICE", "moved")
def strided_slice(
    x: Array,
    begin: Array,
    end: Array,
    strides: Array,
    *,
    begin_mask: int = 0,
    end_mask: int = 0,
    ellipsis_mask: int = 0,
    new_axis_mask: int = 0,
    shrink_axis_mask: int = 0,
    offset: int = 0,
) -> Array:
    """This is Python's indexing, where bit n of a mask is about item n. With `offset`, an end counts from its start."""
    index: list[Any] = []
    for item, (start, stop, step) in enumerate(zip(listed(begin), listed(end), listed(strides), strict=True)):
        if ellipsis_mask >> item & 1:
            index.append(...)
        elif new_axis_mask >> item & 1:
            index.append(None)
        elif shrink_axis_mask >> item & 1:
            index.append(0 if begin_mask >> item & 1 else start)
        else:
            start = None if begin_mask >> item & 1 else start
            if offset:
                is_from_back = ellipsis_mask & (1 << item) - 1
                later = len(begin) - item - (new_axis_mask % (1 << len(begin)) >> item).bit_count()
                length = x.shape[-later if is_from_back else item - index.count(None)]
                stop += slice(start, None, step).indices(length)[0]
            index.append(slice(start, None if end_mask >> item & 1 else stop, step))
    return x[tuple(index if ... in index else [*index, ...])]


@builtin("DYNAMIC_UPDATE_SLICE", "moved")
def dynamic_update_slice(x: Array, update: Array, start: Array) -> Array:
    """The update is moved as far as is needed for it to lie inside."""
    if start.shape != (x.ndim,) or update.ndim != x.ndim or np.greater(update.shape, x.shape).any():
        raise ValueError("the update and its start do not fit the input")
    corner = start.clip(0, np.subtract(x.shape, update.shape, dtype=np.int64)) if x.ndim else start
    result = x.copy()
    result[tuple(map(slice, corner, corner + update.shape))] = update
    return result


def widths_of(paddings: Array, rank: int) -> Widths:
    if paddings.shape != (rank, 2) or (paddings < 0).any():
        raise ValueError(f"there must be two amounts, and none negative, for each of {rank} axes")
    return [(before, after) for before, after in paddings.tolist()]


@builtin("PAD", "moved")
@builtin("PADV2", "moved")
def pad(x: Array, paddings: Array, value: Array | None = None, *, context: NodeContext) -> Array:
    return pad_with_value(
        x, widths_of(paddings, x.ndim), zero_among(context, x) if value is None else value.reshape(())
    )


@builtin("MIRROR_PAD", "moved")
def mirror_pad(x: Array, paddings: Array, *, mode: str = "REFLECT") -> Array:
    if mode not in ("REFLECT", "SYMMETRIC"):
        raise ValueError(f"the mode is REFLECT or SYMMETRIC, not '{mode}'")
    widths = widths_of(paddings, x.ndim)
    if any(max(pair) > max(length - (mode == "REFLECT"), 0) for pair, length in zip(widths, x.shape, strict=True)):
        raise ValueError("the padding is wider than what there is to mirror")
    return pad_from_data(x, widths, "reflect" if mode == "REFLECT" else "symmetric")


@builtin("DILATE", "moved")
def dilate(x: Array, dilations: Array, value: Array) -> Array:
    """Spread the entries this far apart along each axis, with the value in between."""
    if dilations.shape != (x.ndim,) or (dilations < 1).any():
        raise ValueError(f"there must be a positive dilation for each of {x.ndim} axes")
    steps = listed(dilations)
    shape = [max((length - 1) * step + 1, 0) for length, step in zip(x.shape, steps, strict=True)]
    result = np.full(shape, value.reshape(()), x.dtype)
    result[tuple(slice(None, None, step) for step in steps)] = x
    return result


@builtin("REVERSE_V2", "moved")
def reverse_v2(x: Array, axes: Array) -> Array:
    return np.flip(x, tuple(axes.ravel().tolist()))


@builtin("REVERSE_SEQUENCE", "moved")
def reverse_sequence(x: Array, lengths: Array, *, seq_dim: int = 0, batch_dim: int = 0) -> Array:
    if min(seq_dim, batch_dim) < 0:
        raise ValueError("an axis is negative")
    return reverse_prefixes(x, lengths, batch_dim, seq_dim)
