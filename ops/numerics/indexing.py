"""Reading and writing the entries that indices name. A negative index counts from the back."""

from math import prod

import numpy as np
from numpy.lib.array_utils import normalize_axis_index

from opmatrix.graph.values import Array, is_narrow_float

from .conversion import convert

_REDUCTIONS: dict[str, np.ufunc] = {"add": np.add, "mul": np.multiply, "max": np.maximum, "min": np.minimum}


def gather(data: Array, indices: Array, axis: int) -> Array:
    axis = normalize_axis_index(axis, data.ndim)
    flat = indices.reshape(-1)  # a scalar index would return a bare string
    # `take` is the faster, but first copies the whole of an array that is not contiguous.
    taken = data.take(flat, axis) if data.flags.c_contiguous else data[(slice(None),) * axis + (flat,)]
    return taken.reshape(data.shape[:axis] + indices.shape + data.shape[axis + 1 :])


def element_offsets(shape: tuple[int, ...], indices: Array, axis: int) -> Array:
    """Return the flat offset of each index's own position, with the index as its coordinate on the axis."""
    axis = normalize_axis_index(axis, len(shape))
    if indices.ndim != len(shape) or any(indices.shape[n] > shape[n] for n in range(len(shape)) if n != axis):
        raise ValueError("the indices must have the data's rank, and be no longer on the other axes")
    grid = np.indices(indices.shape, sparse=True)
    offsets = np.multiply(_from_front(indices, shape[axis]), prod(shape[axis + 1 :]), dtype=np.intp)
    offsets += sum(grid[n] * prod(shape[n + 1 :]) for n in range(len(shape)) if n != axis)
    return offsets


def row_offsets(shape: tuple[int, ...], indices: Array, batch_axes: int = 0) -> tuple[Array, int]:
    """Number the slices that the tuples along the indices' last axis name. Return also how many axes that uses up."""
    if not 0 <= batch_axes < indices.ndim or indices.shape[-1] + batch_axes > len(shape):
        raise ValueError(f"the indices do not fit data of rank {len(shape)}")
    batch = shape[:batch_axes]
    if indices.shape[:batch_axes] != batch:
        raise ValueError(f"the data and the indices differ on their {batch_axes} batch axes")
    rows = np.arange(prod(batch)).reshape(batch + (1,) * (indices.ndim - 1 - batch_axes))
    for position in range(indices.shape[-1]):
        length = shape[batch_axes + position]
        rows = rows * length + _from_front(indices[..., position], length)
    return np.broadcast_to(rows, indices.shape[:-1]), batch_axes + indices.shape[-1]


def gather_slices(data: Array, indices: Array, batch_axes: int = 0) -> Array:
    rows, used = row_offsets(data.shape, indices, batch_axes)
    return gather(data.reshape(prod(data.shape[:used]), *data.shape[used:]), rows, 0)


def scatter_slices(data: Array, indices: Array, updates: Array, reduction: str) -> Array:
    rows, used = row_offsets(data.shape, indices)
    if updates.shape != (expected := rows.shape + data.shape[used:]):
        raise ValueError(f"the updates must have the shape {list(expected)}")
    width = prod(data.shape[used:])
    if reduction != "none":  # `ufunc.at` is fast only on single entries
        return scatter(data, rows[..., None] * width + np.arange(width), updates, reduction)
    result = data.copy()
    result.reshape(prod(data.shape[:used]), width)[rows.reshape(-1)] = updates.reshape(rows.size, width)
    return result


def scatter(data: Array, offsets: Array, updates: Array, reduction: str) -> Array:
    """Return a copy of the data in which the updates replace, or are combined with, the entries at flat offsets."""
    offsets, updates = offsets.reshape(-1), updates.reshape(-1)
    if reduction == "none":
        result = data.flatten()
        result[offsets] = updates
    elif reduction == "mean":
        result = _scatter_mean(data.reshape(-1), offsets, updates)
    elif reduction not in _REDUCTIONS:
        raise ValueError(f"the reduction is none, add, mul, max, min or mean, not '{reduction}'")
    elif data.dtype.kind == "c" and reduction in ("max", "min"):
        raise ValueError("complex numbers have no order")
    else:
        result = data.astype(np.float32 if is_narrow_float(data.dtype) else data.dtype, "C").reshape(-1)
        _REDUCTIONS[reduction].at(result, offsets, updates.astype(result.dtype, copy=False))
    return convert(result, data.dtype).reshape(data.shape)


def _scatter_mean(data: Array, offsets: Array, updates: Array) -> Array:
    """The entry that was there counts as one of the values. Integers round down."""
    if data.dtype.kind in "bcO":
        raise ValueError("only integers and floats have a mean")
    counts = np.bincount(offsets, minlength=data.size) + 1
    if data.dtype.kind in "iu":  # quotients and remainders are added apart, as the plain sum may overflow
        counts = counts.astype(np.uint64 if data.dtype.kind == "u" else np.int64)
        quotients, remainders = np.divmod(data, counts)
        for total, parts in zip((quotients, remainders), np.divmod(updates, counts[offsets]), strict=True):
            np.add.at(total, offsets, parts)
        return np.asarray(quotients + remainders // counts)
    data, updates = data.astype(np.float64), updates.astype(np.float64)
    sums = data.copy()
    np.add.at(sums, offsets, updates)
    if np.isfinite(sums).all():
        return np.asarray(sums / counts)
    shares = data / counts  # dividing first rounds more often, but cannot overflow
    np.add.at(shares, offsets, updates / counts[offsets])
    return np.where(np.isfinite(sums), sums / counts, shares)


def _from_front(indices: Array, length: int) -> Array:
    if not indices.size:
        return indices
    lowest, highest = int(indices.min()), int(indices.max())
    if lowest < -length or highest >= length:
        raise ValueError(f"index {lowest if lowest < -length else highest} is out of bounds for an axis of {length}")
    return indices + (indices < 0) * length if lowest < 0 else indices


def unique_rows(rows: Array, *, ascending: bool) -> tuple[Array, Array, Array]:
    """Group a matrix's equal rows. Return each group's first row, each row's group, and the groups' sizes.

    Groups are in ascending order, or in the order in which they first occur. All NaNs are equal, and come last.
    """
    if rows.dtype == object:  # sorting only the distinct strings saves most of Python's comparisons
        ranks = {text: rank for rank, text in enumerate(sorted(set(rows.flat)))}
        rows = np.fromiter(map(ranks.__getitem__, rows.flat), np.int64, rows.size).reshape(rows.shape)
    if rows.shape[1] == 1:
        order = rows[:, 0].argsort()
    else:
        order = np.lexsort(rows.T[::-1]) if rows.size else np.arange(len(rows))
    ordered = rows[order]
    differs = ordered[1:] != ordered[:-1]
    if rows.dtype.kind in "fc":
        differs &= ~(np.isnan(ordered[1:]) & np.isnan(ordered[:-1]))
    is_start = np.ones(len(rows), bool)
    is_start[1:] = differs.any(axis=1)
    starts = np.flatnonzero(is_start)
    first, counts = np.minimum.reduceat(order, starts), np.diff(starts, append=len(rows))
    sequence = np.arange(len(first)) if ascending else first.argsort()
    labels, groups = np.empty_like(sequence), np.empty_like(order)
    labels[sequence] = np.arange(len(first))
    groups[order] = labels.repeat(counts)
    return first[sequence], groups, counts[sequence]
