"""Cutting a tensor along one axis."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from numpy.lib.array_utils import normalize_axis_index

from opmatrix.graph.values import Array


def split_by_sizes(data: Array, sizes: Sequence[int], axis: int) -> list[Array]:
    """Return views of consecutive parts with these lengths."""
    axis = normalize_axis_index(axis, data.ndim)
    if min(sizes, default=0) < 0 or sum(sizes) != data.shape[axis]:
        raise ValueError(f"the sizes {list(sizes)} do not divide up the {data.shape[axis]} entries of axis {axis}")
    before = (slice(None),) * axis
    return [data[(*before, slice(start, end))] for start, end in pairwise(accumulate(sizes, initial=0))]


def equal_sizes(data: Array, count: int, axis: int) -> list[int]:
    length = axis_length(data, axis)
    if length % count:
        raise ValueError(f"the {length} entries of axis {axis} do not split into {count} equal parts")
    return [length // count] * count


def axis_length(data: Array, axis: int) -> int:
    return int(data.shape[normalize_axis_index(axis, data.ndim)])
