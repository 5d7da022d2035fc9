"""Convolution of [batch, channels, *spatial] tensors, as matrix products in the data's own type."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise, product
from math import prod

import numpy as np

from opmatrix.graph.values import Array

from .windows import Index, Padding, Slide, Window, fold, per_axis, split_padding, steps_of, unfold

_BAND_BYTES, _GROUPS_BYTES = 1 << 20, 1 << 18
_LEAST_BAND = 1024  # steps, below which BLAS spends its time on rearranging the weights


def convolve(data: Array, weights: Array, bias: Array | None, window: Window, groups: int = 1) -> Array:
    """Weights are [filters, channels / groups, *taps]. The result is a new array, which the caller may change."""
    if all(slide.taps == 1 and slide.steps == slide.length and slide.stride == 1 for slide in window):
        return apply_filters(data.reshape(*data.shape[:2], *weights.shape[2:], *data.shape[2:]), weights, bias, groups)
    is_depthwise = len(window) == 2 and weights.shape[:2] == (groups, 1) and data.shape[1] == groups
    if is_depthwise and data.size and all(slide.stride == 1 and slide.steps for slide in window):
        return add_bias(_by_rows_of_taps(data, weights[:, 0], window), bias)
    return apply_filters(unfold(data, window), weights, bias, groups)


def _by_rows_of_taps(data: Array, weights: Array, window: Window) -> Array:
    """With one filter a channel, copying windows is most of the work, so only one row of taps is laid out.

    A padded image is one long line, along which each row of the filter runs. Their sums are shifted and added, and the
    windows that straddle two rows of the image are dropped. A spare row keeps the last of them inside the array.
    """
    (rows, across), (batch, channels) = window, data.shape[:2]
    width = across.reach
    padded = np.zeros((batch, channels, rows.reach + 1, width), data.dtype)
    padded[..., rows.before : rows.before + rows.length, across.before : across.before + across.length] = data
    strides = (*padded.strides[:2], across.dilation * data.itemsize, data.itemsize)
    lines = np.ndarray((batch, channels, across.taps, rows.reach * width), data.dtype, padded, 0, strides)
    result = np.empty((batch, channels, rows.steps, across.steps), np.result_type(data, weights))
    for image, (first, last) in product(range(batch), _spans(channels, lines[0].nbytes // _GROUPS_BYTES)):
        sums = weights[first:last] @ np.ascontiguousarray(lines[image, first:last])
        shifted = (sums[:, tap, tap * rows.dilation * width :][:, : rows.steps * width] for tap in range(rows.taps))
        result[image, first:last] = reduce(np.add, shifted).reshape(-1, rows.steps, width)[..., : across.steps]
    return result


def apply_filters(columns: Array, weights: Array, bias: Array | None, groups: int) -> Array:
    """Weigh and sum what the taps met, given as [batch, channels, *taps, *steps]."""
    (batch, channels), filters = columns.shape[:2], len(weights)
    if groups < 1 or filters % groups or channels != weights.shape[1] * groups:
        raise ValueError(f"weights of shape {list(weights.shape)} do not fit {channels} channels in {groups} groups")
    steps, depth = columns.shape[weights.ndim :], prod(weights.shape[1:])
    matrices = weights.reshape(groups, filters // groups, depth)
    if columns.flags.c_contiguous or columns.nbytes <= _BAND_BYTES // 2:
        result = matrices @ np.ascontiguousarray(columns).reshape(batch, groups, depth, prod(steps))
    else:  # Windows overlap, so their copy is many times the data. A part at a time, it stays in the cache.
        result = np.empty((batch, groups, filters // groups, prod(steps)), np.result_type(columns, weights))
        share, row, taps = channels // groups, prod(steps[1:]), [slice(None)] * (weights.ndim - 2)
        parts = _spans(groups, columns[0].nbytes // _GROUPS_BYTES)
        bands = _spans(steps[0], min(columns[0].nbytes // len(parts) // _BAND_BYTES, prod(steps) // _LEAST_BAND))
        for image, (first, last), (start, end) in product(range(batch), parts, bands):
            part: Index = (image, slice(first * share, last * share), *taps, slice(start, end))
            band = np.ascontiguousarray(columns[part])
            out = result[image, first:last, :, start * row : end * row]
            np.matmul(matrices[first:last], band.reshape(last - first, depth, (end - start) * row), out=out)
    return add_bias(result.reshape(batch, filters, *steps), bias)


def _spans(length: int, count: int) -> list[tuple[int, int]]:
    """Divide a length into about that many equal parts."""
    count = max(1, min(count, length))
    return list(pairwise(length * number // count for number in range(count + 1)))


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
