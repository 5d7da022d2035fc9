"""Reading and writing the entries that indices name. No index counts from the back."""

import numpy as np
from numpy.lib.array_utils import normalize_axis_index

from opmatrix.graph.values import Array

from ..numerics import indexing
from ..numerics.borders import blank
from ..numerics.lookup import Lookup
from ..numerics.vectors import listed
from .builtin import builtin


def _checked(indices: Array) -> Array:
    if indices.min(initial=0) < 0:
        raise ValueError(f"the index {indices.min()} is negative")
    return indices


@builtin("GATHER", "moved")
def gather(data: Array, indices: Array, *, axis: int = 0, batch_dims: int = 0) -> Array:
    """The first `batch_dims` axes are shared by the data and the indices."""
    axis, shared = normalize_axis_index(axis, data.ndim), batch_dims + indices.ndim * (batch_dims < 0)
    if not 0 <= shared <= min(axis, indices.ndim):
        raise ValueError(f"batch_dims is {batch_dims}, which is past the axis or the indices' rank")
    if not shared:
        return indexing.gather(data, _checked(indices), axis)
    taken = indexing.gather_slices(np.moveaxis(data, axis, shared), _checked(indices)[..., None], shared)
    between = np.arange(axis - shared)
    return np.moveaxis(taken, (between + indices.ndim).tolist(), (between + shared).tolist())


@builtin("GATHER_ND", "moved")
def gather_nd(data: Array, indices: Array) -> Array:
    return indexing.gather_slices(data, _checked(indices))


@builtin("SCATTER_ND", "moved")
def scatter_nd(indices: Array, updates: Array, shape: Array) -> Array:
    """Updates of one place add up, from the code 0, and integers wrap."""
    return indexing.scatter_slices(np.zeros(listed(shape), updates.dtype), _checked(indices), updates, "add")


@builtin("SPARSE_TO_DENSE", "moved")
def sparse_to_dense(indices: Array, shape: Array, values: Array, default: Array, *, validate_indices: int = 0) -> Array:
    """Indices are always checked against the shape and, as in LiteRT, never for their order."""
    places = _checked(indices if indices.ndim == 2 else indices.reshape(-1, 1))
    if places.shape[1] > shape.size or (places >= shape.ravel()[: places.shape[1]]).any():
        raise ValueError(f"the indices do not fit the shape {listed(shape)}")
    dense = np.full(listed(shape), default.reshape(()), values.dtype)
    return indexing.scatter_slices(dense, places, np.broadcast_to(values, len(places)), "none")


@builtin("ONE_HOT", "moved")
def one_hot(indices: Array, depth: Array, on: Array, off: Array, *, axis: int = 0) -> Array:
    if depth.item() < 0:
        raise ValueError("the depth is negative")
    hot = np.moveaxis(indices[..., None] == np.arange(depth.item()), -1, axis)
    return np.where(hot, on.reshape(()), off.reshape(()))


@builtin("WHERE", "codes")
def where(condition: Array) -> Array:
    return np.argwhere(condition).astype(np.int64, copy=False)


@builtin("EMBEDDING_LOOKUP", "rescaled", hybrid=True)
def embedding_lookup(rows: Array, table: Array) -> Array:
    return indexing.gather(table, _checked(rows), 0)


@builtin("EMBEDDING_LOOKUP_SPARSE")
def embedding_lookup_sparse(
    rows: Array, places: Array, shape: Array, weights: Array, table: Array, *, combiner: str = "SUM"
) -> Array:
    """A sparse tensor holds rows of the table, with weights. They are combined along its last axis."""
    if combiner not in ("SUM", "MEAN", "SQRTN"):
        raise ValueError(f"the combiner is SUM, MEAN or SQRTN, not '{combiner}'")
    weights = weights.reshape(-1, *[1] * (table.ndim - 1))

    def summed(terms: Array) -> Array:
        zeros = np.zeros((*listed(shape[:-1]), *terms.shape[1:]), terms.dtype)
        return indexing.scatter_slices(zeros, _checked(places[:, :-1]), terms, "add")

    sums = summed(embedding_lookup(rows, table) * weights)
    if combiner == "SUM":
        return sums
    totals = summed(weights) if combiner == "MEAN" else np.sqrt(summed(np.square(weights)))
    return np.divide(sums, totals, out=sums, where=summed(np.ones_like(weights)) > 0)


@builtin("HASHTABLE_LOOKUP", "moved")
def hashtable_lookup(wanted: Array, keys: Array, values: Array) -> tuple[Array, Array]:
    """Return each key's row, or a blank one, and whether it was found."""
    if wanted.ndim != 1 or keys.shape != values.shape[:1]:
        raise ValueError("there must be a list of keys to look up, and a row of values for each key")
    rows = Lookup(keys)(wanted)
    found = np.full((len(wanted), *values.shape[1:]), blank(values), values.dtype)
    found[rows >= 0] = values[rows[rows >= 0]]
    return found, (rows >= 0).astype(np.uint8)
