"""Forerunners of standard tensor operators, and a few that the standard lacks."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from opmatrix.graph.values import Array

from .. import constants, indexing, slicing
from ..numerics.distances import squared_distances
from ..numerics.hashing import murmur3
from ..registration import MICROSOFT, kernel

kernel("Trilu", "1+", domain=MICROSOFT)(slicing.trilu)


@kernel("ExpandDims", "1+", domain=MICROSOFT)
def expand_dims(data: Array, axis: Array) -> Array:
    return np.expand_dims(data, axis.item())


@kernel("GatherND", "1+", domain=MICROSOFT)
def gather_nd(data: Array, indices: Array) -> Array:
    return indexing.gather_nd(data, indices)


@kernel("Pad", "1+", domain=MICROSOFT)
def pad(data: Array, pads: Array, value: Array | None = None, *, mode: str = "constant") -> Array:
    return slicing.pad(data, pads.reshape(-1), value, mode=mode)


@kernel("Range", "1+", domain=MICROSOFT)
def range_(start: Array, limit: Array, delta: Array | None = None) -> Array:
    return constants.range_(start, limit, np.ones_like(start) if delta is None else delta)


@kernel("Unique", "1+", domain=MICROSOFT)
def unique(data: Array) -> tuple[Array, Array, Array]:
    if data.ndim != 1:
        raise ValueError(f"the input must have 1 axis, not {data.ndim}")
    values, _, groups, counts = indexing.unique(data, sorted=0)
    return values, groups, counts


@kernel("Inverse", "1+", domain=MICROSOFT, wide=True)
def inverse(matrices: Array) -> Array:
    return np.linalg.inv(matrices)


@kernel("CDist", "1+", domain=MICROSOFT)
def pairwise_distances(left: Array, right: Array, *, metric: str = "sqeuclidean") -> Array:
    if left.ndim != 2 or right.ndim != 2 or left.shape[1] != right.shape[1]:
        raise ValueError("the inputs must be matrices with equally long rows")
    if metric not in ("euclidean", "sqeuclidean"):
        raise ValueError(f"the metric is euclidean or sqeuclidean, not '{metric}'")
    squares = squared_distances(left, right)
    return (np.sqrt(squares, out=squares) if metric == "euclidean" else squares).astype(left.dtype, copy=False)


@kernel("UnfoldTensor", "1+", domain=MICROSOFT)
def unfold_tensor(data: Array, *, size: int, dim: int = -1, step: int = 1) -> Array:
    """Axis `dim` counts the windows, and a new last axis runs through each."""
    if step < 1:
        raise ValueError(f"the step must be positive, not {step}")
    windows = sliding_window_view(data, size, dim)
    return windows[(slice(None),) * (dim % data.ndim) + (slice(None, None, step),)]


@kernel("SampleOp", "1+", domain=MICROSOFT)
def sample_op(data: Array) -> Array:
    return data


@kernel("MurmurHash3", "1+", domain=MICROSOFT)
def murmur_hash(data: Array, *, positive: int = 1, seed: int = 0) -> Array:
    """Hash each number's little-endian bytes, or each string's UTF-8."""
    if data.dtype == object:
        encoded = [text.encode() for text in data.flat]
        lengths = np.fromiter(map(len, encoded), np.int64, data.size)
        keys = np.array(encoded, f"S{lengths.max(initial=0) // 4 * 4 + 4}")
    else:
        keys, lengths = data.astype(data.dtype.newbyteorder("<")).ravel(), np.full(data.size, data.itemsize)
    hashes = murmur3(keys[:, None].view(np.uint8), lengths, seed).reshape(data.shape)
    return hashes if positive == 1 else hashes.view(np.int32)


@kernel("SparseToDenseMatMul", "1+", domain=MICROSOFT)
def sparse_to_dense_matmul(a: Array, b: Array, *, alpha: float = 1.0, transA: int = 0, transB: int = 0) -> Array:
    product = (a.T if transA else a) @ (b.mT if transB else b)
    return np.asarray(product if alpha == 1 else product * alpha).astype(b.dtype, copy=False)
