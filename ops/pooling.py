"""Pooling over sliding windows and over whole images."""

import numpy as np

from opmatrix.graph.values import Array

from .convolution import Ints, padding_of, window_of
from .numerics import pooling, reductions
from .numerics.convolution import fit_transposed_window
from .numerics.vectors import listed
from .registration import kernel


@kernel("MaxPool", "1+", wide=True)
def max_pool(
    data: Array,
    *,
    auto_pad: str = "NOTSET",
    ceil_mode: int = 0,
    dilations: Ints = (),
    kernel_shape: Ints,
    pads: Ints = (),
    storage_order: int = 0,
    strides: Ints = (),
    output_count: int,
) -> tuple[Array, ...]:
    """The indices count through the whole tensor. `storage_order` 1 makes the spatial axes alone column-major."""
    window = window_of(data, kernel_shape, strides, dilations, pads, auto_pad, ceil_mode)
    maxima = pooling.max_pool(data, window)
    if output_count == 1:
        return (maxima,)
    axes = (0, 1, *range(data.ndim - 1, 1, -1)) if storage_order else range(data.ndim)
    indices = np.arange(data.size, dtype=np.int64).reshape(data.transpose(axes).shape).transpose(axes)
    return maxima, pooling.locate_maxima(data, maxima, window, indices)


@kernel("AveragePool", "1+", wide=True)
def average_pool(
    data: Array,
    *,
    auto_pad: str = "NOTSET",
    ceil_mode: int = 0,
    count_include_pad: int = 0,
    dilations: Ints = (),
    kernel_shape: Ints,
    pads: Ints = (),
    strides: Ints = (),
) -> Array:
    window = window_of(data, kernel_shape, strides, dilations, pads, auto_pad, ceil_mode)
    return pooling.average_pool(data, window, count_padding=bool(count_include_pad))


@kernel("LpPool", "1", wide=True)
def lp_pool_1(
    data: Array,
    *,
    auto_pad: str = "NOTSET",
    kernel_shape: Ints = (),
    p: float = 2.0,
    pads: Ints = (),
    strides: Ints = (),
) -> Array:
    """This version's signature leaves `kernel_shape` optional, but gives its absence no meaning."""
    return lp_pool(data, auto_pad=auto_pad, kernel_shape=kernel_shape, p=p, pads=pads, strides=strides)


@kernel("LpPool", "2+", wide=True)
def lp_pool(
    data: Array,
    *,
    auto_pad: str = "NOTSET",
    ceil_mode: int = 0,
    dilations: Ints = (),
    kernel_shape: Ints,
    p: float = 2,
    pads: Ints = (),
    strides: Ints = (),
) -> Array:
    return pooling.norm_pool(data, window_of(data, kernel_shape, strides, dilations, pads, auto_pad, ceil_mode), p)


def _spatial_axes(data: Array) -> tuple[int, ...]:
    if data.ndim < 2:
        raise ValueError("the input should have the shape [batch, channels, ...]")
    return tuple(range(2, data.ndim))


@kernel("GlobalAveragePool", "1+", wide=True)
def global_average_pool(data: Array) -> Array:
    return reductions.mean(data, _spatial_axes(data), keepdims=True)


@kernel("GlobalMaxPool", "1+", wide=True)
def global_max_pool(data: Array) -> Array:
    axes = _spatial_axes(data)
    if not data.size:
        return reductions.maximum(data, axes, keepdims=True)
    starts = np.arange(0, data.size, reductions.count(data, axes))  # on small images, twice as fast as `max`
    return np.maximum.reduceat(data.ravel(), starts).reshape(*data.shape[:2], *[1] * len(axes))


@kernel("GlobalLpPool", "1+", wide=True)
def global_lp_pool(data: Array, *, p: float = 2) -> Array:
    return reductions.total(np.abs(data) ** p, _spatial_axes(data), keepdims=True) ** (1 / p)


@kernel("MaxUnpool", "9+")
def max_unpool(
    data: Array,
    indices: Array,
    output_shape: Array | None = None,
    *,
    kernel_shape: Ints,
    pads: Ints = (),
    strides: Ints = (),
) -> Array:
    if indices.shape != data.shape:
        raise ValueError("the indices should have the shape of the data")
    padding = padding_of("NOTSET", pads, data.ndim - 2) if output_shape is None else ()
    window = fit_transposed_window(data.shape[2:], kernel_shape, strides, (), padding)
    shape = [*data.shape[:2], *(slide.length for slide in window)]
    image = np.zeros(shape if output_shape is None else listed(output_shape), data.dtype)
    if indices.size and not 0 <= indices.min() <= indices.max() < image.size:
        raise ValueError(f"an index lies outside the {image.size} entries of the output")
    image.reshape(-1)[indices] = data
    return image
