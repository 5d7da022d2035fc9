"""Convolution of [batch, *spatial, channels] tensors.

NumPy pays for each pass of its inner loop, and channels are few. So a row of pixels is treated as one long axis
wherever it can be, with what is given per channel repeated along it.
"""

from math import prod

import numpy as np

from opmatrix.graph.values import Array

from .windows import Slide, Window, steps_of

_BAND_BYTES = 1 << 18
_LEAST_BAND = 256  # steps, below which BLAS spends its time on rearranging the weights
_WORTH_REPEATING = 1 << 12  # entries


def convolve(data: Array, weights: Array, window: Window) -> Array:
    """Weights are [filters, *taps, channels / groups]. The result is a new array, which the caller may change."""
    channels, filters, share = data.shape[-1], len(weights), weights.shape[-1]
    if share != channels:
        if not share or channels % share or filters % (channels // share):
            raise ValueError(f"weights of shape {list(weights.shape)} do not fit {channels} channels")
        pairs = zip(np.split(data, channels // share, -1), np.split(weights, channels // share), strict=True)
        return np.concatenate([convolve(*pair, window) for pair in pairs], -1)
    matrix, steps = weights.reshape(filters, prod(weights.shape[1:])).T, steps_of(window)
    result = np.empty((len(data), *steps, filters), np.result_type(data, weights))
    if not result.size:
        return result
    if len(matrix) == channels and steps == data.shape[1:-1]:
        np.matmul(data.reshape(-1, channels), matrix, out=result.reshape(-1, filters))
        return result
    # Windows overlap, so their copy is many times the data. A band at a time, it stays in the cache.
    patches = _runs(_patches(data, window), 2 if window[-1].dilation == 1 else 1)
    rows = -(-max(_BAND_BYTES // (len(matrix) * data.itemsize), _LEAST_BAND) // prod(steps[1:]))
    for image in range(len(data)):
        for start in range(0, steps[0], rows):
            band = patches[image, start : start + rows].copy().view(data.dtype).reshape(-1, len(matrix))
            np.matmul(band, matrix, out=result[image, start : start + rows].reshape(-1, filters))
    return result


def convolve_depthwise(data: Array, weights: Array, window: Window) -> Array:
    """Filter each channel of images alone. Weights are [*taps, channels * multiplier], with a channel's together."""
    filters = weights.shape[-1]
    if filters != data.shape[-1]:
        if filters % data.shape[-1]:
            raise ValueError(f"{filters} filters are not a multiple of {data.shape[-1]} channels")
        data = data.repeat(filters // data.shape[-1], -1)
    down, across = window
    shape = (len(data), down.steps, across.steps, filters)
    if 0 in shape:
        return np.empty(shape, data.dtype)
    source, spacing = _padded(data, window), across.dilation
    if across.stride > 1:  # what each column of taps meets is gathered into whole rows
        columns = _patches(source, (each(source.shape[1]), across._replace(length=source.shape[2], before=0)))
        source, spacing = _runs(columns[:, :, :, 0].swapaxes(2, 3), 1).copy().view(data.dtype), across.steps
    image, row, entry = source.strides[0], source.strides[1], source.itemsize
    strides = (down.dilation * row, spacing * filters * entry, image, down.stride * row, entry)
    met = np.ndarray((down.taps, across.taps, *shape[:2], across.steps * filters), data.dtype, source, 0, strides)
    repeated = weights[:, :, None].repeat(across.steps, 2).reshape(down.taps, across.taps, -1)
    result: Array = np.einsum("ijnhk,ijk->nhk", met, repeated)
    return result.reshape(shape)


def by_channel(operation: np.ufunc, data: Array, values: Array, *, in_place: bool = False) -> Array:
    """Combine the data with values that broadcast to it, quickly if there is one for each channel."""
    by_rows = data.ndim > 2 and data.size >= _WORTH_REPEATING and data.flags.c_contiguous
    if not by_rows or values.size != data.shape[-1] or values.shape[-1:] != (values.size,) or values.ndim > data.ndim:
        return np.asarray(operation(data, values, out=data if in_place else None))
    rows = data.reshape(-1, data.shape[-2] * values.size)
    repeated = values.reshape(1, -1).repeat(data.shape[-2], 0).reshape(-1)
    result: Array = operation(rows, repeated, out=rows if in_place else None)
    return result.reshape(data.shape)


def each(length: int) -> Slide:
    """Return the slide that meets every entry alone."""
    return Slide(length, 1, 1, 1, 0, 0, length)


def _padded(data: Array, window: Window) -> Array:
    """Return contiguous data, with zeros wherever a window reaches past it."""
    if not any(slide.before or slide.reach > slide.length for slide in window):
        return np.ascontiguousarray(data)
    lengths = [max(slide.reach, slide.before + slide.length) for slide in window]
    padded = np.zeros((len(data), *lengths, data.shape[-1]), data.dtype)
    padded[(slice(None), *[slice(slide.before, slide.before + slide.length) for slide in window])] = data
    return padded


def _patches(data: Array, window: Window) -> Array:
    """Return what the windows meet, as a view [batch, *steps, *taps, channels]."""
    padded = _padded(data, window)
    image, *spatial, entry = padded.strides
    moves = list(zip(window, spatial, strict=True))
    shape = (len(data), *steps_of(window), *[slide.taps for slide in window], data.shape[-1])
    strides = (image, *[s.stride * n for s, n in moves], *[s.dilation * n for s, n in moves], entry)
    return np.ndarray(shape, data.dtype, padded, 0, strides)


def _runs(view: Array, axes: int) -> Array:
    """View the last axes, which are contiguous, as one opaque entry. NumPy copies those many times as fast."""
    merged = view.reshape(*view.shape[:-axes], -1)
    return merged.view(f"V{merged.shape[-1] * view.itemsize}")
