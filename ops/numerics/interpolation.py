"""Reading a tensor between its entries. Positions count entries, with the centre of the first at 0."""

from collections.abc import Sequence
from math import ceil, prod
from typing import NamedTuple

import numpy as np

from opmatrix.graph.values import Array, DType

from .reductions import as_real

_GATHERED_AT_ONCE = 1 << 17  # entries, so that they stay in the cache


class Taps(NamedTuple):
    """The entries of one axis that make up each value, and their weights. Both are [taps, *positions]."""

    indices: Array
    weights: Array


def _around(positions: Array, radius: int) -> tuple[Array, Array]:
    """Return the indices of the `radius` entries on each side of the positions, and their distances."""
    below = np.floor(positions)
    offsets = np.arange(1 - radius, 1 + radius).reshape(-1, *[1] * positions.ndim)
    return _as_indices(below) + offsets, np.abs(positions - below - offsets.astype(positions.dtype))


def _as_indices(whole: Array) -> Array:
    """What is too large for an integer, or NaN, lands far outside any tensor."""
    return np.asarray(np.fmin(np.fmax(whole, -(2.0**60)), 2.0**60)).astype(np.int64)


def nearest_taps(positions: Array) -> Taps:
    """Ties go to the even entry."""
    return Taps(_as_indices(np.rint(positions))[None], np.ones_like(positions)[None])


def linear_taps(positions: Array, stretch: float = 1) -> Taps:
    """A `stretch` above 1 widens the filter, against aliasing. The weights then need `normalised`."""
    indices, distances = _around(positions, ceil(stretch))
    return Taps(indices, np.maximum(1 - distances / stretch, 0))


def cubic_taps(positions: Array, slope: float = -0.75, stretch: float = 1) -> Taps:
    """Keys' cubic filter, which has this slope at a distance of 1."""
    indices, distances = _around(positions, ceil(2 * stretch))
    x = np.minimum(distances / stretch, 2)
    return Taps(indices, (x - 1) * np.where(x <= 1, ((slope + 2) * x - 1) * x - 1, slope * (x - 2) ** 2))


def normalised(taps: Taps) -> Taps:
    totals = taps.weights.sum(0)
    return Taps(taps.indices, taps.weights / np.where(totals == 0, 1, totals))


def clamped(taps: Taps, length: int) -> Taps:
    return Taps(taps.indices.clip(0, length - 1), taps.weights)


def reflected(taps: Taps, length: int, *, about_centres: bool) -> Taps:
    """Mirror the axis about the centres of its end entries, or else about their outer edges."""
    period = max(1, 2 * (length - about_centres))
    phase = taps.indices % period
    return Taps(np.where(phase < length, phase, period - phase - (not about_centres)), taps.weights)


def resample(data: Array, axis: int, taps: Taps, combine: np.ufunc = np.add) -> Array:
    """Interpolate a float tensor along one axis, at a row of positions whose taps all lie inside it."""
    weights = taps.weights.astype(data.real.dtype).reshape(*taps.weights.shape, *[1] * (data.ndim - axis - 1))
    result: Array = data.take(taps.indices[0], axis, mode="clip")
    result *= weights[0]
    term = np.empty_like(result)
    for indices, weight in zip(taps.indices[1:], weights[1:], strict=True):
        data.take(indices, axis, term, mode="clip")  # the default mode would copy `term`
        term *= weight
        combine(result, term, out=result)
    return result


def sample(images: Array, taps: Sequence[Taps]) -> Array:
    """Interpolate [batch, channels, *spatial] at points, with zeros outside, as [batch, channels, points].

    Each spatial axis has its own taps, of the shape [taps, batch, points].
    """
    batch, channels, *lengths = images.shape
    size, points = prod(lengths), taps[0].indices.shape[-1]
    # With the channels last, a tap reads one run of memory. Taps outside are clipped to a last row of zeros.
    rows = np.zeros((batch, size + 1, channels), images.dtype)
    rows[:, :size] = images.reshape(batch, channels, size).swapaxes(1, 2)
    places, weights = np.zeros((1, batch, points), np.int64), np.ones((1, batch, points), images.real.dtype)
    for axis, (indices, along) in enumerate(taps):
        offsets = np.where((indices >= 0) & (indices < lengths[axis]), indices * prod(lengths[axis + 1 :]), size)
        shape = (len(places) * len(indices), batch, points)
        places = (places[:, None] + offsets).reshape(shape)
        weights = (weights[:, None] * along.astype(weights.dtype, copy=False)).reshape(shape)
    result = np.empty((batch, channels, points), images.dtype)
    chunk = max(1, _GATHERED_AT_ONCE // max(1, channels * len(places)))
    for image in range(batch):
        for start in range(0, points, chunk):
            part = slice(start, start + chunk)
            gathered = rows[image].take(places[:, image, part], 0, mode="clip")
            result[image, :, part] = np.einsum("tpc,tp->pc", gathered, weights[:, image, part]).T
    return result


def as_inexact(data: Array) -> Array:
    """Return integers or booleans as floats that hold them exactly, where the platform has such."""
    return data if data.dtype.kind == "c" else as_real(data)


def from_inexact(values: Array, dtype: DType) -> Array:
    """Undo `as_inexact`. Integers are cut towards zero, once rid of rounding error, and saturate."""
    if dtype.kind in "fc":
        return values
    whole = np.rint(values)
    values = np.where(np.abs(values - whole) < 1e-5, whole, values)
    if dtype.kind in "iu":
        values = np.nan_to_num(values).clip(np.iinfo(dtype).min, np.iinfo(dtype).max)
    return values.astype(dtype)
