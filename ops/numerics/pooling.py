"""Pooling over a tensor's last axes. A window is a box, so it is reduced along one axis after another."""

from functools import lru_cache, reduce
from math import prod

import numpy as np

from opmatrix.graph.values import Array, DType

from .windows import Window, overlaps


def _pool(data: Array, window: Window, combine: np.ufunc, identity: float) -> Array:
    if data.flags.c_contiguous and all(slide.stride == 1 and slide.steps == slide.length for slide in window):
        return _pool_by_shifts(data, window, combine, identity)
    for axis, slide in enumerate(window, data.ndim - len(window)):
        outer = (slice(None),) * axis
        found = slide.overlaps()
        whole = [tap for tap in found if tap[1] == slice(0, slide.steps)][:2]
        if len(whole) == 2:  # two taps that no padding meets spare two passes
            pooled = combine(*(data[(*outer, met)] for _, _, met in whole))
            found = [tap for tap in found if tap not in whole]
        else:
            pooled = np.full((*data.shape[:axis], slide.steps, *data.shape[axis + 1 :]), identity, data.dtype)
        for _, steps, met in found:
            part = pooled[(*outer, steps)]
            combine(part, data[(*outer, met)], out=part)
        data = pooled
    return data


def _pool_by_shifts(data: Array, window: Window, combine: np.ufunc, identity: float) -> Array:
    """Where the shape is kept, a tap is the whole tensor shifted in memory. That is one long loop, not many rows."""
    for axis, slide in enumerate(window, data.ndim - len(window)):
        outer, spacing = (slice(None),) * axis, prod(data.shape[axis + 1 :])
        pooled, term = np.full_like(data, identity), np.empty_like(data)
        for _, steps, met in slide.overlaps():
            shift = (met.start - steps.start) * spacing
            if shift:
                start, end = max(-shift, 0), data.size - max(shift, 0)
                term.ravel()[start:end] = data.ravel()[start + shift : end + shift]
                term[(*outer, slice(steps.start))] = term[(*outer, slice(steps.stop, None))] = identity
            combine(pooled, term if shift else data, out=pooled)
        data = pooled
    return data


def max_pool(data: Array, window: Window) -> Array:
    return _pool(data, window, np.maximum, np.iinfo(data.dtype).min if data.dtype.kind in "iu" else -np.inf)


def locate_maxima(data: Array, maxima: Array, window: Window, labels: Array) -> Array:
    """Return the label of each window's first entry that is its maximum, or -1 where it holds only padding."""
    found = np.full(maxima.shape, -1, labels.dtype)
    for _, steps, met in reversed(list(overlaps(window))):
        entries = data[(..., *met)]
        is_maximum = (entries == maxima[(..., *steps)]) | (entries != entries)
        np.copyto(found[(..., *steps)], labels[(..., *met)], where=is_maximum)
    return found


def sum_pool(data: Array, window: Window) -> Array:
    return _pool(data, window, np.add, 0)


def window_sizes(window: Window, *, count_padding: bool = False) -> Array:
    """Return the number of entries in the window at each step. What overhangs the padding never counts."""
    counts = []
    for slide in window:
        start, end = (-slide.before, slide.length + slide.after) if count_padding else (0, slide.length)
        counts.append(slide.taps_within(start, end))
    return np.asarray(reduce(np.multiply.outer, counts))


def average_pool(data: Array, window: Window, *, count_padding: bool = False) -> Array:
    """The data is of a float type. A window that holds only padding gives 0."""
    sums = sum_pool(data, window)
    sums /= _divisors(window, count_padding, data.dtype)
    return sums


@lru_cache(maxsize=64)
def _divisors(window: Window, count_padding: bool, dtype: DType) -> Array:
    return np.maximum(window_sizes(window, count_padding=count_padding), 1).astype(dtype)


def norm_pool(data: Array, window: Window, order: float) -> Array:
    sums = sum_pool(np.abs(data) ** order, window)
    sums **= 1 / order
    return sums
