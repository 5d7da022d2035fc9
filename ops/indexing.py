"""Gathering, scattering and selecting entries."""

from math import prod

import numpy as np
from numpy.lib.array_utils import normalize_axis_index

from opmatrix.graph.values import Array

from .numerics import indexing
from .numerics.borders import blank
from .numerics.conversion import widen
from .registration import kernel


@kernel("Gather", "1+")
def gather(data: Array, indices: Array, *, axis: int = 0) -> Array:
    return indexing.gather(data, indices, axis)


@kernel("GatherElements", "11+")
def gather_elements(data: Array, indices: Array, *, axis: int = 0) -> Array:
    return data.take(indexing.element_offsets(data.shape, indices, axis))


@kernel("GatherND", "11+")
def gather_nd(data: Array, indices: Array, *, batch_dims: int = 0) -> Array:
    return indexing.gather_slices(data, indices, batch_dims)


@kernel("Scatter", "9+")
@kernel("ScatterElements", "11+")
def scatter_elements(data: Array, indices: Array, updates: Array, *, axis: int = 0, reduction: str = "none") -> Array:
    if updates.shape != indices.shape:
        raise ValueError("the indices and the updates must have one shape")
    return indexing.scatter(data, indexing.element_offsets(data.shape, indices, axis), updates, reduction)


@kernel("ScatterND", "11+")
def scatter_nd(data: Array, indices: Array, updates: Array, *, reduction: str = "none") -> Array:
    return indexing.scatter_slices(data, indices, updates, reduction)


@kernel("TensorScatter", "24+")
def tensor_scatter(
    cache: Array, update: Array, starts: Array | None = None, *, axis: int = -2, mode: str = "linear"
) -> Array:
    """Write each sample's update into the cache, from that sample's own start along the axis."""
    axis = normalize_axis_index(axis, cache.ndim)
    if axis == 0:
        raise ValueError("the axis must not be the batch axis")
    result = cache.copy()
    target, source = np.moveaxis(result, axis, 1), np.moveaxis(update, axis, 1)
    batch, capacity = target.shape[:2]
    starts = np.zeros(batch, np.int64) if starts is None else starts
    if source.shape != (batch, min(source.shape[1], capacity), *target.shape[2:]) or starts.shape != (batch,):
        raise ValueError("the update must fit the cache, with a write index for each sample")
    positions = starts[:, None] + np.arange(source.shape[1])
    if mode == "circular":
        positions %= capacity
    elif mode != "linear":
        raise ValueError(f"the mode is linear or circular, not '{mode}'")
    elif ((positions < 0) | (positions >= capacity)).any():
        raise ValueError(f"the update runs outside the cache's {capacity} positions")
    target[np.arange(batch)[:, None], positions] = source
    return result


@kernel("Compress", "9+")
def compress(data: Array, condition: Array, *, axis: int | None = None) -> Array:
    return data.compress(condition, axis)


@kernel("NonZero", "9+")
def non_zero(data: Array) -> Array:
    """Return a row of coordinates for each axis, and so no row for a scalar."""
    offsets = np.flatnonzero(data if data.dtype == bool else data != blank(data))
    coordinates = np.empty((data.ndim, len(offsets)), np.int64)
    for axis in reversed(range(data.ndim)):
        outer = offsets // data.shape[axis]
        np.subtract(offsets, outer * data.shape[axis], out=coordinates[axis])
        offsets = outer
    return coordinates


@kernel("Unique", "11+")
def unique(data: Array, *, axis: int | None = None, sorted: int = 1) -> tuple[Array, Array, Array, Array]:
    """Return the distinct slices, where each first occurs, which of them each slice is, and how often each occurs."""
    if axis is None:
        data, axis = data.reshape(-1), 0
    slices = np.moveaxis(widen(data), axis, 0)
    rows = slices.reshape(len(slices), prod(slices.shape[1:]))
    first, groups, counts = indexing.unique_rows(rows, ascending=bool(sorted))
    return data.take(first, axis), first, groups, counts
