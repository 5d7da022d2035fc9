"""Adding and removing entries at the ends of a tensor's axes."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from opmatrix.graph.values import Array

Widths = Sequence[tuple[int, int]]  # before and after, for every axis; a negative width removes entries


def blank(like: Array) -> Array:
    """Return the scalar that stands for nothing in this type: zero, false or the empty string."""
    return np.array("", object) if like.dtype == object else np.zeros((), like.dtype)


def pad_with_value(data: Array, widths: Widths, value: Array) -> Array:
    shape = _padded_shape(data, widths)
    kept = _crop(data, widths)
    if kept.shape == shape:
        return kept
    result = np.empty(shape, data.dtype)
    inside: list[slice] = []
    for (before, after), length in zip(widths, kept.shape, strict=True):
        start = max(before, 0)
        if before > 0 or after > 0:
            result[(*inside, slice(start))] = result[(*inside, slice(start + length, None))] = value
        inside.append(slice(start, start + length))
    result[tuple(inside)] = kept
    return result


def pad_from_data(data: Array, widths: Widths, mode: Literal["edge", "reflect", "symmetric", "wrap"]) -> Array:
    """Remove entries first, and continue what is left."""
    shape = _padded_shape(data, widths)
    kept = _crop(data, widths)
    if kept.shape == shape:
        return kept
    if 0 in shape:
        return np.empty(shape, data.dtype)
    if not kept.size:
        raise ValueError(f"mode {mode} has no entries to continue")
    return np.pad(kept, [(max(before, 0), max(after, 0)) for before, after in widths], mode)


def _padded_shape(data: Array, widths: Widths) -> tuple[int, ...]:
    shape = tuple(length + before + after for length, (before, after) in zip(data.shape, widths, strict=True))
    if min(shape, default=0) < 0:
        raise ValueError("more entries are removed than there are")
    return shape


def _crop(data: Array, widths: Widths) -> Array:
    return data[(*(slice(max(-before, 0), after if after < 0 else None) for before, after in widths), ...)]
