"""Reading and changing a tensor's shape, and the order of its entries."""

from collections.abc import Sequence
from functools import lru_cache
from math import prod

import numpy as np

from opmatrix.graph.values import Array, Value

from .numerics import rearranging
from .numerics.vectors import listed
from .registration import kernel


@kernel("Identity", "1+")
@kernel("MemcpyFromHost", "1+")
@kernel("MemcpyToHost", "1+")
def identity(value: Value) -> Value:
    return value


@kernel("Shape", "1+")
def shape_of(data: Array, *, start: int = 0, end: int | None = None) -> Array:
    return _vector_of(data.shape[start:end])


@lru_cache(maxsize=1024)
def _vector_of(sizes: tuple[int, ...]) -> Array:
    """Equal shapes give one array, by which the evaluator knows that what follows from it has not changed."""
    vector = np.array(sizes, np.int64)
    vector.flags.writeable = False
    return vector


@kernel("Size", "1+")
def size_of(data: Array) -> Array:
    return np.array(data.size, np.int64)


@kernel("Reshape", "1")
def reshape_1(data: Array, *, shape: Sequence[int] = ()) -> Array:
    return reshape(data, np.array(shape, np.int64))


@kernel("Reshape", "5+")
def reshape(data: Array, shape: Array, *, allowzero: int = 0) -> Array:
    """-1 takes what is left. Unless `allowzero` is set, 0 keeps the input's length on that axis."""
    lengths = listed(shape)
    if shape.ndim != 1 or min(lengths, default=0) < -1:
        raise ValueError(f"{lengths} is not a shape")
    if not allowzero and 0 in lengths:
        if 0 in lengths[data.ndim :]:
            raise ValueError(f"{lengths} copies an axis that the input lacks")
        lengths = [length or data.shape[axis] for axis, length in enumerate(lengths)]
    return data.reshape(lengths)


@kernel("Flatten", "1+")
def flatten(data: Array, *, axis: int = 1) -> Array:
    if abs(axis) > data.ndim:
        raise ValueError(f"axis {axis} is out of bounds for rank {data.ndim}")
    return data.reshape(prod(data.shape[:axis]), prod(data.shape[axis:]))


@kernel("Squeeze", "1-12")
def squeeze_1(data: Array, *, axes: Sequence[int] | None = None) -> Array:
    return data.squeeze(tuple(axes) if axes else None)


@kernel("Squeeze", "13+")
def squeeze(data: Array, axes: Array | None = None) -> Array:
    return data.squeeze(None if axes is None else tuple(axes.ravel().tolist()))


@kernel("Unsqueeze", "1-12")
def unsqueeze_1(data: Array, *, axes: Sequence[int]) -> Array:
    return np.expand_dims(data, tuple(axes))


@kernel("Unsqueeze", "13+")
def unsqueeze(data: Array, axes: Array) -> Array:
    return np.expand_dims(data, listed(axes))


@kernel("Transpose", "1+")
def transpose(data: Array, *, perm: Sequence[int] | None = None) -> Array:
    return data.transpose(perm)


@kernel("Expand", "8+")
def expand(data: Array, shape: Array) -> Array:
    """The broadcast goes both ways: a 1 in `shape` keeps the input's length."""
    return np.broadcast_to(data, np.broadcast_shapes(data.shape, tuple(shape.ravel().tolist())))


@kernel("Tile", "1")
def tile_1(data: Array, tiles: Array, axis: Array) -> Array:
    repeats = np.ones(data.ndim, np.int64)
    repeats[int(axis.item())] = tiles.item()
    return tile(data, repeats)


@kernel("Tile", "6+")
def tile(data: Array, repeats: Array) -> Array:
    if repeats.shape != (data.ndim,):
        raise ValueError(f"there must be a number of repeats for each of the {data.ndim} axes")
    return np.tile(data, listed(repeats))


@kernel("DepthToSpace", "1+")
def depth_to_space(data: Array, *, blocksize: int, mode: str = "DCR") -> Array:
    return rearranging.depth_to_space(data, blocksize, channel_major=_is_channel_major(mode))


@kernel("SpaceToDepth", "1+")
def space_to_depth(data: Array, *, blocksize: int, mode: str = "DCR") -> Array:
    return rearranging.space_to_depth(data, blocksize, channel_major=_is_channel_major(mode))


@kernel("ReverseSequence", "10+")
def reverse_sequence(data: Array, lengths: Array, *, batch_axis: int = 1, time_axis: int = 0) -> Array:
    if {batch_axis, time_axis} != {0, 1}:
        raise ValueError("batch_axis and time_axis must be 0 and 1, in either order")
    return rearranging.reverse_prefixes(data, lengths, batch_axis, time_axis)


def _is_channel_major(mode: str) -> bool:
    if mode not in ("DCR", "CRD"):
        raise ValueError(f"the mode is DCR or CRD, not '{mode}'")
    return mode == "CRD"
