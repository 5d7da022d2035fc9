"""Convolution of [batch, channels, *spatial] tensors, as matrix products in the data's own type."""

from collections.abc import Sequence
from itertools import pairwise, product
from math import prod

import numpy as np
from numpy.lib.stride_tricks import as_strided

from opmatrix.graph.values import Array

from .windows import Padding, Slide, Window, fold, per_axis, split_padding, steps_of, unfold

_BAND_BYTES = 1 << 20
_LEAST_BAND = 1024  # steps, below which BLAS spends its time on rearranging the weights


def convolve(data: Array, weights: Array, bias: Array | None, window: Window, groups: int = 1) -> Array:
    """Weights are [filters, channels / groups, *taps]. The result is a new array, which the caller may change."""
    if len(weights) != groups or len(window) < 2 or any(slide.stride > 1 for slide in window[-2:]):
        return apply_filters(unfold(data, window), weights, bias, groups)
    # With one filter a group, copying short rows is most of the work. Windows that run on from each row into the next
    # make one long copy, and those that straddle are dropped. A spare row keeps the last of them inside the array.
    *outer, rows, across = window
    columns = unfold(data, (*outer, rows._replace(steps=rows.steps + 1), across))
    shape = (*columns.shape[:-2], rows.steps, max(across.reach, across.before + across.length))
    result = apply_filters(as_strided(columns, shape, columns.strides), weights, bias, groups)
    return np.ascontiguousarray(result[..., : across.steps])


def apply_filters(columns: Array, weights: Array, bias: Array | None, groups: int) -> Array:
    """Weigh and sum what the taps met, given as [batch, channels, *taps, *steps]."""
    (batch, channels), filters = columns.shape[:2], len(weights)
    if groups < 1 or filters % groups or channels != weights.shape[1] * groups:
        raise ValueError(f"weights of shape {list(weights.shape)} do not fit {channels} channels in {groups} groups")
    steps, depth = columns.shape[weights.ndim :], prod(weights.shape[1:])
    matrices = weights.reshape(groups, filters // groups, depth)
    result = np.empty((batch, groups, filters // groups, prod(steps)), np.result_type(columns, weights))
    # Windows overlap, so their copy is many times the data. A band at a time, it stays in the cache.
    row = prod(steps[1:])
    worthwhile = min(columns[:1].nbytes // _BAND_BYTES, prod(steps) // _LEAST_BAND, steps[0])
    bands = 1 if columns.flags.c_contiguous else max(1, worthwhile)
    edges = [steps[0] * number // bands for number in range(bands + 1)]
    for image, (start, end) in product(range(batch), pairwise(edges)):
        band = np.ascontiguousarray(columns[(image, *[slice(None)] * (weights.ndim - 1), slice(start, end))])
        out = result[image, :, :, start * row : end * row]
        np.matmul(matrices, band.reshape(groups, depth, (end - start) * row), out=out)
    return add_bias(result.reshape(batch, filters, *steps), bias)


def add_bias(result: Array, bias: Array | None) -> Array:
    """Add a value to each channel, in place."""
    if bias is not None:
        if bias.shape != result.shape[1:2]:
            raise ValueError(f"a bias of shape {list(bias.shape)} does not fit {result.shape[1]} channels")
        result += bias.reshape(-1, *[1] * (result.ndim - 2))
    return result


def fit_transposed_window(
    shape: Sequence[int],
    kernel: Sequence[int],
    strides: Sequence[int] = (),
    dilations: Sequence[int] = (),
    padding: Padding = (),
    extra: Sequence[int] = (),
    output_shape: Sequence[int] = (),
) -> Window:
    """Return the window that takes `shape` steps over a transposed convolution's output.

    `extra` lengthens each axis at its end. Padding given by name leaves `output_shape`, or else shape * strides.
    """
    if any(values and len(values) != len(shape) for values in (extra, output_shape)):
        raise ValueError(f"the output's shape and padding should have a number for each of {len(shape)} spatial axes")
    slides = []
    for axis, (steps, taps, stride, dilation) in enumerate(per_axis(shape, kernel, strides, dilations)):
        full = (steps - 1) * stride + (taps - 1) * dilation + 1 + (extra[axis] if extra else 0)
        if isinstance(padding, str):
            length = output_shape[axis] if output_shape else steps * stride
            before, after = split_padding(max(0, full - length), padding)
        else:
            before, after = padding[axis] if padding else (0, 0)
            length = full - before - after
        if min(length, before, after) < 0:
            raise ValueError(f"an output axis of {full} cannot lose the padding {[before, after]}")
        slides.append(Slide(length, taps, stride, dilation, before, after, steps))
    return tuple(slides)


def convolve_transposed(data: Array, weights: Array, bias: Array | None, window: Window, groups: int = 1) -> Array:
    """Each entry adds its multiple of the weights, [channels, filters / groups, *taps], to its window of the output."""
    batch, channels = data.shape[:2]
    if groups < 1 or channels % groups or channels != len(weights):
        raise ValueError(f"weights of shape {list(weights.shape)} do not fit {channels} channels in {groups} groups")
    steps, share = steps_of(window), channels // groups
    spread = weights.reshape(groups, share, prod(weights.shape[1:])).swapaxes(1, 2)
    columns = spread @ data.reshape(batch, groups, share, prod(steps))
    return add_bias(fold(columns.reshape(batch, groups * weights.shape[1], *weights.shape[2:], *steps), window), bias)
