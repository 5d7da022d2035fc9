"""Convolution and pooling. Images are [batch, height, width, channels], and volumes have a depth before the height."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from opmatrix.graph.values import Array, NodeContext

from ..numerics import channels_last, pooling
from ..numerics.convolution import convolve_transposed
from ..numerics.vectors import listed
from ..numerics.windows import Padding, Window, fit_window
from .activation import fused
from .builtin import builtin
from .quantized import hybrid_weights, round_away, rounded_rows

Ints = tuple[int, ...]
_PADDINGS: dict[str, Padding] = {"SAME": "same_end", "VALID": ()}


@lru_cache(maxsize=1024)
def _window(shape: Ints, taps: Ints, strides: Ints, dilations: Ints, padding: str) -> Window:
    if len(shape) != len(strides) + 2 or len(taps) != len(strides):
        raise ValueError(f"the input and any weights must have {len(strides) + 2} axes")
    if padding not in _PADDINGS:
        raise ValueError(f"the padding is SAME or VALID, not '{padding}'")
    return fit_window(shape[1:-1], taps, strides, dilations, _PADDINGS[padding])


def finished(result: Array, bias: Array | None, activation: str) -> Array:
    """Add a value to each channel and activate, in place."""
    if bias is not None:
        if bias.size != result.shape[-1]:
            raise ValueError(f"a bias of shape {list(bias.shape)} does not fit {result.shape[-1]} channels")
        result = channels_last.by_channel(np.add, result, bias.reshape(-1), in_place=True)
    return fused(result, activation)


@builtin("CONV_2D", product=(0, 1, 2))
def conv_2d(
    data: Array,
    weights: Array,
    bias: Array | None = None,
    *,
    padding: str = "SAME",
    stride_w: int = 1,
    stride_h: int = 1,
    dilation_w_factor: int = 1,
    dilation_h_factor: int = 1,
    fused_activation_function: str = "NONE",
    context: NodeContext,
) -> Array:
    """Weights are [filters, height, width, channels / groups]."""
    strides, dilations = (stride_h, stride_w), (dilation_h_factor, dilation_w_factor)
    window = _window(data.shape, weights.shape[1:-1], strides, dilations, padding)
    if hybrid := hybrid_weights(context):
        data = rounded_rows(data, asymmetric=len(set(hybrid.scales)) > 1 or weights.shape[-1] != data.shape[-1])
    return finished(channels_last.convolve(data, weights, window), bias, fused_activation_function)


@builtin("DEPTHWISE_CONV_2D", product=(0, 1, 2))
def depthwise_conv_2d(
    data: Array,
    weights: Array,
    bias: Array | None = None,
    *,
    padding: str = "SAME",
    stride_w: int = 1,
    stride_h: int = 1,
    dilation_w_factor: int = 1,
    dilation_h_factor: int = 1,
    depth_multiplier: int = 1,
    fused_activation_function: str = "NONE",
    context: NodeContext,
) -> Array:
    """Weights are [1, height, width, channels * multiplier]. They alone decide the multiplier, as in LiteRT."""
    strides, dilations = (stride_h, stride_w), (dilation_h_factor, dilation_w_factor)
    window = _window(data.shape, weights.shape[1:-1], strides, dilations, padding)
    if len(weights) != 1:
        raise ValueError("the first axis of the weights must have one entry")
    if hybrid_weights(context):
        data = rounded_rows(data, asymmetric=True)
    return finished(channels_last.convolve_depthwise(data, weights[0], window), bias, fused_activation_function)


@builtin("CONV_3D", product=(0, 1, 2))
def conv_3d(
    data: Array,
    weights: Array,
    bias: Array | None = None,
    *,
    padding: str = "SAME",
    stride_d: int = 1,
    stride_w: int = 1,
    stride_h: int = 1,
    dilation_d_factor: int = 1,
    dilation_w_factor: int = 1,
    dilation_h_factor: int = 1,
    fused_activation_function: str = "NONE",
) -> Array:
    """Weights are [depth, height, width, channels, filters]."""
    strides, dilations = (stride_d, stride_h, stride_w), (dilation_d_factor, dilation_h_factor, dilation_w_factor)
    window = _window(data.shape, weights.shape[:-2], strides, dilations, padding)
    return finished(channels_last.convolve(data, np.moveaxis(weights, -1, 0), window), bias, fused_activation_function)


def _transposed(shape: Array, data: Array, weights: Array, strides: Ints, dilations: Ints, padding: str) -> Array:
    """Run backwards the convolution that would make the data from `shape`. Weights are [channels, filters, *taps]."""
    lengths = tuple(listed(shape))
    window = _window(lengths, weights.shape[2:], strides, dilations, padding)
    if (lengths[0], lengths[-1]) != (len(data), weights.shape[1]) or data.ndim != len(lengths):
        raise ValueError(f"the output's shape {list(lengths)} does not fit the input and the weights")
    window = tuple(slide._replace(steps=steps) for slide, steps in zip(window, data.shape[1:-1], strict=True))
    return np.moveaxis(convolve_transposed(np.moveaxis(data, -1, 1), weights, None, window), 1, -1).copy()


@builtin("TRANSPOSE_CONV", product=(2, 1, 3))
def transpose_conv(
    output_shape: Array,
    weights: Array,
    data: Array,
    bias: Array | None = None,
    *,
    padding: str = "SAME",
    stride_w: int = 1,
    stride_h: int = 1,
    fused_activation_function: str = "NONE",
    context: NodeContext,
) -> Array:
    """Weights are [filters, height, width, channels]."""
    if hybrid_weights(context, data=2):
        data = rounded_rows(data, asymmetric=True)
    result = _transposed(output_shape, data, np.moveaxis(weights, -1, 0), (stride_h, stride_w), (), padding)
    return finished(result, bias, fused_activation_function)


@builtin("CONV_3D_TRANSPOSE", product=(2, 1, 3))
def conv_3d_transpose(
    output_shape: Array,
    weights: Array,
    data: Array,
    bias: Array | None = None,
    *,
    padding: str = "SAME",
    stride_d: int = 1,
    stride_w: int = 1,
    stride_h: int = 1,
    dilation_d_factor: int = 1,
    dilation_w_factor: int = 1,
    dilation_h_factor: int = 1,
    fused_activation_function: str = "NONE",
) -> Array:
    """Weights are [depth, height, width, filters, channels]."""
    strides, dilations = (stride_d, stride_h, stride_w), (dilation_d_factor, dilation_h_factor, dilation_w_factor)
    result = _transposed(output_shape, data, np.moveaxis(weights, (-1, -2), (0, 1)), strides, dilations, padding)
    return finished(result, bias, fused_activation_function)


def _average(data: Array, window: Window) -> Array:
    """The average of integers is rounded, with halves away from zero."""
    if data.dtype.kind == "f":
        return pooling.average_pool(data, window)
    return round_away(pooling.average_pool(data.astype(np.float64), window)).astype(data.dtype)


def _root_mean_square(data: Array, window: Window) -> Array:
    return np.asarray(np.sqrt(pooling.average_pool(np.square(data), window)))


def _pool_with(reduce: Callable[[Array, Window], Array]) -> Callable[..., Array]:
    def pool(
        data: Array,
        *,
        padding: str = "SAME",
        stride_w: int = 1,
        stride_h: int = 1,
        filter_width: int = 1,
        filter_height: int = 1,
        fused_activation_function: str = "NONE",
    ) -> Array:
        window = _window(data.shape, (filter_height, filter_width), (stride_h, stride_w), (), padding)
        return fused(reduce(data, (*window, channels_last.each(data.shape[-1]))), fused_activation_function)

    return pool


builtin("AVERAGE_POOL_2D")(_pool_with(_average))
builtin("MAX_POOL_2D")(_pool_with(pooling.max_pool))
builtin("L2_POOL_2D")(_pool_with(_root_mean_square))
