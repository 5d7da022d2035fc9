"""The general gather, scatter, pad and windowed reduction of StableHLO."""

from collections.abc import Callable, Sequence

import numpy as np

from opmatrix.graph.values import Array, Subgraph

from ..numerics.borders import pad_with_value
from ..numerics.vectors import listed
from ..numerics.windows import fit_window, steps_of, unfold
from .builtin import builtin
from .slicing import dilate

Ints = Sequence[int]
_REDUCERS: dict[str, np.ufunc] = {
    "ADD": np.add,
    "MUL": np.multiply,
    "MINIMUM": np.minimum,
    "MAXIMUM": np.maximum,
    "ALL": np.logical_and,
    "ANY": np.logical_or,
}


def _corners(indices: Array, vector_axis: int, axes: Ints, rank: int) -> Array:
    """Return [*batch, rank], from index vectors that have an entry for each of `axes`."""
    vectors = indices[..., None] if vector_axis == indices.ndim else np.moveaxis(indices, vector_axis, -1)
    if vectors.shape[-1] != len(axes):
        raise ValueError(f"each index must have {len(axes)} entries")
    corners = np.zeros((*vectors.shape[:-1], rank), np.int64)
    corners[..., list(axes)] = vectors
    return corners


def _boxes(corners: Array, sizes: Ints) -> Sequence[Array]:
    """Return each axis's coordinate for every entry of a box at each corner, as [*batch, *sizes]."""
    spread = corners.reshape(*corners.shape[:-1], *[1] * len(sizes), len(sizes))
    return np.broadcast_arrays(*[spread[..., axis] + grid for axis, grid in enumerate(np.indices(sizes, sparse=True))])


@builtin("STABLEHLO_GATHER", "moved")
def gather(
    data: Array,
    indices: Array,
    *,
    offset_dims: Ints = (),
    collapsed_slice_dims: Ints = (),
    start_index_map: Ints = (),
    index_vector_dim: int = 0,
    slice_sizes: Ints = (),
    indices_are_sorted: int = 0,
) -> Array:
    """Take a box at each index, moved to lie inside. Its axes, less the collapsed ones, become `offset_dims`."""
    if len(slice_sizes) != data.ndim or np.greater(slice_sizes, data.shape).any():
        raise ValueError(f"a box of {list(slice_sizes)} does not fit the input")
    corners = _corners(indices, index_vector_dim, start_index_map, data.ndim)
    taken = data[tuple(_boxes(corners.clip(0, np.subtract(data.shape, slice_sizes)), slice_sizes))]
    taken = taken.squeeze(tuple(axis - data.ndim for axis in collapsed_slice_dims))
    return np.moveaxis(taken, range(corners.ndim - 1, taken.ndim), offset_dims)


@builtin("STABLEHLO_SCATTER", "moved")
def scatter(
    data: Array,
    indices: Array,
    updates: Array,
    *,
    update_computation_subgraph: Subgraph,
    update_window_dims: Ints = (),
    inserted_window_dims: Ints = (),
    scatter_dims_to_operand_dims: Ints = (),
    index_vector_dim: int = 0,
    indices_are_sorted: int = 0,
    unique_indices: int = 0,
) -> Array:
    """Combine a box of updates with the data at each index, in order. Entries that land outside are dropped."""
    corners = _corners(indices, index_vector_dim, scatter_dims_to_operand_dims, data.ndim)
    updates = np.moveaxis(updates, update_window_dims, range(corners.ndim - 1, updates.ndim))
    updates = np.expand_dims(updates, [axis - data.ndim for axis in inserted_window_dims])
    places = _boxes(corners, updates.shape[-data.ndim :])
    inside = np.all([(place >= 0) & (place < length) for place, length in zip(places, data.shape, strict=True)], 0)
    offsets = np.ravel_multi_index([place[inside] for place in places], data.shape)
    order = offsets.argsort(kind="stable")
    offsets, values, result = offsets[order], updates[inside][order], data.flatten()
    turns = np.arange(len(offsets)) - offsets.searchsorted(offsets)
    for turn in range(turns.max(initial=-1) + 1):  # in one turn, no two updates have the same place
        now = turns == turn
        (result[offsets[now]],) = update_computation_subgraph(result[offsets[now]], values[now])
    return result.reshape(data.shape)


@builtin("STABLEHLO_PAD", "moved")
def pad(
    data: Array, value: Array, *, edge_padding_low: Ints = (), edge_padding_high: Ints = (), interior_padding: Ints = ()
) -> Array:
    """A negative amount at an edge removes entries."""
    spread = dilate(data, np.array(interior_padding, np.int64) + 1, value)
    edges = list(zip(edge_padding_low, edge_padding_high, strict=True))
    grown = pad_with_value(spread, [(max(low, 0), max(high, 0)) for low, high in edges], value.reshape(()))
    return pad_with_value(grown, [(min(low, 0), min(high, 0)) for low, high in edges], value.reshape(()))


def _reduce_windows(
    combine: Callable[[Array, Array], Array], data: Array, start: Array, taps: Ints, strides: Ints, dilations: Ints
) -> Array:
    window = fit_window(data.shape, taps, strides, dilations)
    result = np.full(steps_of(window), start.reshape(()), data.dtype)
    if result.size:
        met = unfold(data, window)
        for tap in np.ndindex(*taps):
            result = combine(result, met[tap])
    return result.astype(data.dtype, copy=False)


@builtin("REDUCE_WINDOW", "moved")
def reduce_window(
    data: Array, start: Array, taps: Array, strides: Array, dilations: Array, *, reduce_function: str = "UNSUPPORTED"
) -> Array:
    if reduce_function not in _REDUCERS:
        raise ValueError(f"the function is one of {', '.join(_REDUCERS)}, not '{reduce_function}'")
    return _reduce_windows(_REDUCERS[reduce_function], data, start, listed(taps), listed(strides), listed(dilations))


@builtin("STABLEHLO_REDUCE_WINDOW", "codes")
def stablehlo_reduce_window(
    data: Array,
    start: Array,
    *,
    body_subgraph: Subgraph,
    window_dimensions: Ints = (),
    window_strides: Ints = (),
    base_dilations: Ints = (),
    window_dilations: Ints = (),
    padding: Ints = (),
) -> Array:
    """The data is dilated and padded with the starting value. The padding has two amounts for each axis in turn."""
    edges, gaps = padding or (0, 0) * data.ndim, [dilation - 1 for dilation in base_dilations or (1,) * data.ndim]
    data = pad(data, start, edge_padding_low=edges[::2], edge_padding_high=edges[1::2], interior_padding=gaps)

    def combine(so_far: Array, entries: Array) -> Array:
        return np.asarray(body_subgraph(so_far, entries)[0])

    return _reduce_windows(combine, data, start, window_dimensions, window_strides, window_dilations)
