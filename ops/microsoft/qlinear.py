"""Operators from codes to codes: each dequantises, applies the standard operator and quantises."""

from collections.abc import Callable

import numpy as np

from opmatrix.graph.values import Array

from .. import quantization as standard
from ..convolution import Ints, window_of
from ..numerics import activations
from ..numerics.pooling import average_pool
from ..numerics.quantization import dequantize, quantize
from ..numerics.reductions import axes_from
from ..pooling import global_average_pool
from ..quantization import per_tensor
from ..registration import MICROSOFT, kernel


@kernel("QuantizeLinear", "1+", domain=MICROSOFT)
def quantize_linear(x: Array, scale: Array, zero_point: Array | None = None, *, axis: int | None = None) -> Array:
    """ONNX Runtime takes a vector of scales without an axis to run along axis 1."""
    return standard.quantize_linear_13(x, scale, zero_point, axis=1 if axis is None else axis)


@kernel("DequantizeLinear", "1+", domain=MICROSOFT)
def dequantize_linear(x: Array, scale: Array, zero_point: Array | None = None, *, axis: int | None = None) -> Array:
    return standard.dequantize_linear(x, scale, zero_point, axis=1 if axis is None else axis)


def _binary(operation: Callable[[Array, Array], Array]) -> Callable[..., Array]:
    def apply(
        a: Array,
        a_scale: Array,
        a_zero_point: Array | None,
        b: Array,
        b_scale: Array,
        b_zero_point: Array | None,
        c_scale: Array,
        c_zero_point: Array | None = None,
    ) -> Array:
        result = operation(_values(a, a_scale, a_zero_point), _values(b, b_scale, b_zero_point))
        return _codes(result, c_scale, c_zero_point, a)

    return apply


kernel("QLinearAdd", "1+", domain=MICROSOFT)(_binary(np.add))
kernel("QLinearMul", "1+", domain=MICROSOFT)(_binary(np.multiply))


@kernel("QLinearLeakyRelu", "1+", domain=MICROSOFT)
def qlinear_leaky_relu(
    x: Array,
    x_scale: Array,
    x_zero_point: Array | None,
    y_scale: Array,
    y_zero_point: Array | None = None,
    *,
    alpha: float = 0.01,
) -> Array:
    return _looked_up(lambda v: activations.leaky_relu(v, alpha), x, x_scale, x_zero_point, y_scale, y_zero_point)


@kernel("QLinearSigmoid", "1+", domain=MICROSOFT)
def qlinear_sigmoid(
    x: Array, x_scale: Array, x_zero_point: Array | None, y_scale: Array, y_zero_point: Array | None = None
) -> Array:
    return _looked_up(activations.sigmoid, x, x_scale, x_zero_point, y_scale, y_zero_point)


@kernel("QLinearSoftmax", "1+", domain=MICROSOFT)
def qlinear_softmax(
    x: Array,
    x_scale: Array,
    x_zero_point: Array | None,
    y_scale: Array,
    y_zero_point: Array,
    *,
    axis: int = -1,
    opset: int,
) -> Array:
    """`opset` is that of the Softmax that it replaces, which before 13 spans all the axes from `axis` on."""
    result = activations.softmax(_values(x, x_scale, x_zero_point), axes_from(axis, x.ndim) if opset < 13 else axis)
    return _codes(result, y_scale, y_zero_point, x)


@kernel("QLinearConcat", "1+", domain=MICROSOFT)
def qlinear_concat(y_scale: Array, y_zero_point: Array, *inputs: Array, axis: int) -> Array:
    if len(inputs) % 3 or any(x.dtype != y_zero_point.dtype for x in inputs[::3]):
        raise ValueError("each tensor has the type of the output, and is followed by its scale and zero point")
    triples = zip(inputs[::3], inputs[1::3], inputs[2::3], strict=True)
    return np.concatenate([_looked_up(np.asarray, *triple, y_scale, y_zero_point) for triple in triples], axis)


@kernel("QLinearWhere", "1+", domain=MICROSOFT)
def qlinear_where(
    condition: Array,
    x: Array,
    x_scale: Array,
    x_zero_point: Array,
    y: Array,
    y_scale: Array,
    y_zero_point: Array,
    z_scale: Array,
    z_zero_point: Array,
) -> Array:
    x = _looked_up(np.asarray, x, x_scale, x_zero_point, z_scale, z_zero_point)
    return np.where(condition, x, _looked_up(np.asarray, y, y_scale, y_zero_point, z_scale, z_zero_point))


@kernel("QLinearReduceMean", "1+", domain=MICROSOFT)
def qlinear_reduce_mean(
    x: Array,
    x_scale: Array,
    x_zero_point: Array | None,
    y_scale: Array,
    y_zero_point: Array | None = None,
    *,
    axes: Ints,
    keepdims: int,
) -> Array:
    result = _values(x, x_scale, x_zero_point).mean(tuple(axes) or None, keepdims=bool(keepdims))
    return _codes(np.asarray(result), y_scale, y_zero_point, x)


@kernel("QLinearAveragePool", "1+", domain=MICROSOFT)
def qlinear_average_pool(
    x: Array,
    x_scale: Array,
    x_zero_point: Array | None,
    y_scale: Array,
    y_zero_point: Array | None = None,
    *,
    auto_pad: str = "NOTSET",
    ceil_mode: int = 0,
    channels_last: int = 0,
    count_include_pad: int = 0,
    kernel_shape: Ints,
    pads: Ints = (),
    strides: Ints = (),
) -> Array:
    def pool(images: Array) -> Array:
        window = window_of(images, kernel_shape, strides, (), pads, auto_pad, ceil_mode)
        return average_pool(images, window, count_padding=bool(count_include_pad))

    return _codes(_on_images(pool, _values(x, x_scale, x_zero_point), channels_last), y_scale, y_zero_point, x)


@kernel("QLinearGlobalAveragePool", "1+", domain=MICROSOFT)
def qlinear_global_average_pool(
    x: Array, x_scale: Array, x_zero_point: Array, y_scale: Array, y_zero_point: Array, *, channels_last: int = 0
) -> Array:
    result = _on_images(global_average_pool, _values(x, x_scale, x_zero_point), channels_last)
    return _codes(result, y_scale, y_zero_point, x)


@kernel("QLinearConv", "1+", domain=MICROSOFT)
def qlinear_conv(
    x: Array,
    *others: Array,
    auto_pad: str = "NOTSET",
    channels_last: int = 0,
    dilations: Ints = (),
    group: int = 1,
    kernel_shape: Ints = (),
    pads: Ints = (),
    strides: Ints = (),
) -> Array:
    """The other inputs are those of the standard operator. The weights keep their layout with `channels_last`."""

    def convolve(images: Array) -> Array:
        return standard.qlinear_conv(
            images,
            *others,
            auto_pad=auto_pad,
            dilations=dilations,
            group=group,
            kernel_shape=kernel_shape,
            pads=pads,
            strides=strides,
        )

    return _on_images(convolve, x, channels_last)


def _values(codes: Array, scale: Array, zero_point: Array | None) -> Array:
    return dequantize(codes, per_tensor(scale), None if zero_point is None else per_tensor(zero_point))


def _codes(values: Array, scale: Array, zero_point: Array | None, like: Array) -> Array:
    return quantize(values, per_tensor(scale), None if zero_point is None else per_tensor(zero_point), like.dtype)


def _looked_up(
    function: Callable[[Array], Array],
    x: Array,
    x_scale: Array,
    x_zero_point: Array | None,
    y_scale: Array,
    y_zero_point: Array | None,
) -> Array:
    """Apply an elementwise function once to each of the 256 codes."""
    every_code = np.arange(256, dtype=np.uint8).view(x.dtype)
    table = _codes(function(_values(every_code, x_scale, x_zero_point)), y_scale, y_zero_point, x)
    return np.asarray(table.take(x.view(np.uint8)))


def _on_images(function: Callable[[Array], Array], x: Array, channels_last: int) -> Array:
    return np.moveaxis(function(np.moveaxis(x, -1, 1)), 1, -1) if channels_last else function(x)
