"""ONNX Runtime's variants of convolution, pooling and sampling."""

from collections.abc import Callable, Sequence

import numpy as np

from opmatrix.graph.values import Array

from ..convolution import Ints, conv_transpose, taps_of, window_of
from ..numerics import activations
from ..numerics.convolution import convolve
from ..numerics.interpolation import clamped, linear_taps, nearest_taps, resample
from ..numerics.pooling import max_pool
from ..numerics.vectors import listed
from ..regions import channels_last
from ..registration import MICROSOFT, kernel
from ..sampling import grid_sample_16

# Each function, with the number of its parameters.
_ACTIVATIONS: dict[str, tuple[Callable[..., Array], int]] = {
    "Relu": (activations.relu, 0),
    "Tanh": (np.tanh, 0),
    "Sigmoid": (activations.sigmoid, 0),
    "LeakyRelu": (activations.leaky_relu, 1),
    "Clip": (np.clip, 2),
    "HardSigmoid": (activations.hard_sigmoid, 2),
    "HardSwish": (activations.hard_swish, 0),
}


@kernel("MaxpoolWithMask", "1+", domain=MICROSOFT)
def max_pool_with_mask(
    data: Array,
    mask: Array,
    *,
    auto_pad: str = "NOTSET",
    kernel_shape: Ints = (),
    pads: Ints = (),
    storage_order: int = 0,
    strides: Ints = (),
) -> Array:
    """One mask marks the padding at the end of each row. The first position counts whatever it says."""
    is_real = mask != 0
    is_real.flat[:1] = True
    if (is_real[..., 1:] > is_real[..., :-1]).any():
        raise ValueError("the mask may only hide the ends of rows")
    window = window_of(data, kernel_shape, strides, (), pads, auto_pad)
    return max_pool(np.where(is_real, data, np.finfo(data.dtype).min), window)


@kernel("FusedConv", "1+", domain=MICROSOFT, wide=True)
def fused_conv(
    data: Array,
    weights: Array,
    bias: Array | None = None,
    addend: Array | None = None,
    *,
    activation: str | None = None,
    activation_params: Sequence[float] = (),
    auto_pad: str = "NOTSET",
    dilations: Ints = (),
    group: int = 1,
    kernel_shape: Ints = (),
    pads: Ints = (),
    strides: Ints = (),
) -> Array:
    """Return activation(Conv(data, weights, bias) + addend)."""
    window = window_of(data, taps_of(weights, kernel_shape), strides, dilations, pads, auto_pad)
    result = convolve(data, weights, bias, window, group)
    if addend is not None:
        result += addend
    return with_activation(result, activation, activation_params)


def with_activation(result: Array, activation: str | None, activation_params: Sequence[float]) -> Array:
    if not activation:
        return result
    if activation not in _ACTIVATIONS:
        raise ValueError(f"the activation is '{activation}', not one of {', '.join(_ACTIVATIONS)}")
    function, count = _ACTIVATIONS[activation]
    if count and len(activation_params) != count:
        raise ValueError(f"activation_params should have the length {count} for {activation}")
    return function(result, *activation_params[:count])


@kernel("ConvTransposeWithDynamicPads", "1+", domain=MICROSOFT, wide=True)
def conv_transpose_with_dynamic_pads(
    data: Array,
    weights: Array,
    pads: Array | None = None,
    bias: Array | None = None,
    *,
    auto_pad: str = "NOTSET",
    dilations: Ints = (),
    group: int = 1,
    kernel_shape: Ints = (),
    output_padding: Ints = (),
    strides: Ints = (),
) -> Array:
    return conv_transpose(
        data,
        weights,
        bias,
        auto_pad=auto_pad,
        dilations=dilations,
        group=group,
        kernel_shape=kernel_shape,
        output_padding=output_padding,
        pads=() if pads is None else listed(pads),
        strides=strides,
    )


@kernel("NhwcConv", "1+", domain=MICROSOFT, wide=True)
def nhwc_conv(
    data: Array,
    weights: Array,
    bias: Array | None = None,
    *,
    auto_pad: str = "NOTSET",
    dilations: Ints = (),
    group: int = 1,
    kernel_shape: Ints = (),
    pads: Ints = (),
    strides: Ints = (),
) -> Array:
    """Conv with the channels last, in the weights too."""
    data, weights = np.moveaxis(data, -1, 1), np.moveaxis(weights, -1, 1)
    window = window_of(data, taps_of(weights, kernel_shape), strides, dilations, pads, auto_pad)
    return np.moveaxis(convolve(data, weights, bias, window, group), 1, -1)


@kernel("NhwcMaxPool", "1+", domain=MICROSOFT)
def nhwc_max_pool(
    data: Array,
    *,
    auto_pad: str = "NOTSET",
    ceil_mode: int = 0,
    dilations: Ints = (),
    kernel_shape: Ints,
    pads: Ints = (),
    strides: Ints = (),
) -> Array:
    """MaxPool with the channels last."""
    data = np.moveaxis(data, -1, 1)
    window = window_of(data, kernel_shape, strides, dilations, pads, auto_pad, ceil_mode)
    return np.moveaxis(max_pool(data, window), 1, -1)


@kernel("GridSample", "1+", domain=MICROSOFT)
def grid_sample(
    data: Array, grid: Array, *, align_corners: int = 0, mode: str = "bilinear", padding_mode: str = "zeros"
) -> Array:
    """The signature leaves the output's type free, but ONNX Runtime infers that of the input."""
    wide = data.astype(np.promote_types(data.dtype, np.float32), copy=False)
    sampled = grid_sample_16(
        wide, grid.astype(wide.dtype), align_corners=align_corners, mode=mode, padding_mode=padding_mode
    )
    return sampled.astype(data.dtype, copy=False)


@kernel("CropAndResize", "1+", domain=MICROSOFT, wide=True)
def crop_and_resize(
    data: Array,
    rois: Array,
    batch_indices: Array,
    crop_size: Array,
    *,
    extrapolation_value: float = 0.0,
    mode: str = "bilinear",
) -> Array:
    """A region is y1, x1, y2, x2, where 0 and 1 are the centres of the first pixel and the last."""
    if mode not in ("bilinear", "nearest"):
        raise ValueError(f"the mode is bilinear or nearest, not '{mode}'")
    if rois.shape != (batch_indices.size, 4) or crop_size.shape != (2,) or crop_size.min() < 1:
        raise ValueError("each batch index needs a region of 4 numbers, and crop_size 2 positive lengths")
    images = channels_last(data, batch_indices)
    result = np.empty((len(rois), *crop_size, data.shape[1]), data.dtype)
    for position, (number, roi) in enumerate(zip(batch_indices.flat, rois, strict=True)):
        crop, outside = images[number], []
        for axis, (length, count) in enumerate(zip(data.shape[2:], listed(crop_size), strict=True)):
            ends = roi[axis::2] * (length - 1)
            places = np.linspace(ends[0], ends[1], count) if count > 1 else ends.mean(keepdims=True)
            taps = linear_taps(places) if mode == "bilinear" else nearest_taps(np.floor(places + 0.5))
            crop = resample(crop, axis, clamped(taps, length))
            outside.append((places < 0) | (places > length - 1))
        result[position] = crop
        result[position, np.logical_or.outer(*outside)] = extrapolation_value
    return np.moveaxis(result, -1, 1)
