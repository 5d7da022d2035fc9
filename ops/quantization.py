"""Quantising, dequantising, and products of quantised tensors."""

from functools import partial

import numpy as np

from opmatrix.graph.values import Array, DType, dtype_of_code, element_of, is_narrow_float

from .convolution import Ints, taps_of, window_of
from .numerics.conversion import convert
from .numerics.convolution import add_bias, convolve
from .numerics.quantization import (
    centered,
    dequantize,
    integer_filter,
    integer_matmul,
    quantize_dynamically,
    rescaled,
    spread,
    to_codes,
)
from .registration import kernel

_FLOAT, _DOUBLE = 1, 11


@kernel("QuantizeLinear", "10")
def quantize_linear_10(x: Array, scale: Array, zero_point: Array | None = None) -> Array:
    return quantize_linear_13(x, per_tensor(scale), zero_point)


@kernel("QuantizeLinear", "13-22")
def quantize_linear_13(
    x: Array,
    scale: Array,
    zero_point: Array | None = None,
    *,
    axis: int = 1,
    block_size: int = 0,
    output_dtype: int = 0,
    saturate: int = 1,
) -> Array:
    """These versions leave the precision of the division open, so narrow floats divide wide."""
    precision = _DOUBLE if scale.dtype == np.int32 else _FLOAT
    options = {"axis": axis, "block_size": block_size, "output_dtype": output_dtype, "saturate": saturate}
    return quantize_linear(x, scale, zero_point, precision=precision, **options)


@kernel("QuantizeLinear", "23+")
def quantize_linear(
    x: Array,
    scale: Array,
    zero_point: Array | None = None,
    *,
    axis: int = 1,
    block_size: int = 0,
    output_dtype: int = 0,
    precision: int = 0,
    saturate: int = 1,
) -> Array:
    dtype = dtype_of_code(output_dtype) if output_dtype else np.dtype(np.uint8)
    if zero_point is not None:
        if output_dtype and zero_point.dtype != dtype:
            raise ValueError("output_dtype differs from the type of the zero point")
        dtype, zero_point = zero_point.dtype, spread(zero_point, x.shape, axis, block_size)
    scale = spread(scale, x.shape, axis, block_size)
    steps = _divide(x, scale, dtype_of_code(precision) if precision else scale.dtype)
    return to_codes(steps, zero_point, dtype, saturate=bool(saturate) or element_of(dtype).bits < 8)


@kernel("DequantizeLinear", "10")
def dequantize_linear_10(x: Array, scale: Array, zero_point: Array | None = None) -> Array:
    return dequantize_linear(x, per_tensor(scale), zero_point)


@kernel("DequantizeLinear", "13+")
def dequantize_linear(
    x: Array,
    scale: Array,
    zero_point: Array | None = None,
    *,
    axis: int = 1,
    block_size: int = 0,
    output_dtype: int = 0,
) -> Array:
    if zero_point is not None:
        zero_point = spread(zero_point, x.shape, axis, block_size)
    values = dequantize(x, spread(scale.astype(np.float32, copy=False), x.shape, axis, block_size), zero_point)
    return convert(values, dtype_of_code(output_dtype) if output_dtype else scale.dtype)


@kernel("DynamicQuantizeLinear", "11+")
def dynamic_quantize_linear(x: Array) -> tuple[Array, Array, Array]:
    return quantize_dynamically(x)


@kernel("MatMulInteger", "10+")
def matmul_integer(a: Array, b: Array, a_zero_point: Array | None = None, b_zero_point: Array | None = None) -> Array:
    """A zero point is one number, or one for each row of A or each column of B."""
    return integer_matmul(a, b, None if a_zero_point is None else _per_row(a_zero_point), b_zero_point)


@kernel("QLinearMatMul", "10+")
def qlinear_matmul(
    a: Array,
    a_scale: Array,
    a_zero_point: Array,
    b: Array,
    b_scale: Array,
    b_zero_point: Array,
    y_scale: Array,
    y_zero_point: Array,
) -> Array:
    if is_narrow_float(a.dtype) or is_narrow_float(b.dtype):
        sums = centered(a, _per_row(a_zero_point)) @ centered(b, b_zero_point)
    else:
        sums = matmul_integer(a, b, a_zero_point, b_zero_point)
    multiplier = product_scale(a_scale, b_scale, a, b) / per_tensor(y_scale).astype(np.float32)
    return to_codes(rescaled(sums, multiplier), per_tensor(y_zero_point), y_zero_point.dtype)


@kernel("ConvInteger", "10+")
def conv_integer(
    x: Array,
    w: Array,
    x_zero_point: Array | None = None,
    w_zero_point: Array | None = None,
    *,
    auto_pad: str = "NOTSET",
    dilations: Ints = (),
    group: int = 1,
    kernel_shape: Ints = (),
    pads: Ints = (),
    strides: Ints = (),
) -> Array:
    """The padding stands for zero, so it counts as the zero point."""
    window = window_of(x, taps_of(w, kernel_shape), strides, dilations, pads, auto_pad)
    x_zero_point = None if x_zero_point is None else per_tensor(x_zero_point)
    w_zero_point = None if w_zero_point is None else spread(w_zero_point, w.shape, 0)
    return integer_filter(partial(convolve, bias=None, window=window, groups=group), x, w, x_zero_point, w_zero_point)


@kernel("QLinearConv", "10+")
def qlinear_conv(
    x: Array,
    x_scale: Array,
    x_zero_point: Array,
    w: Array,
    w_scale: Array,
    w_zero_point: Array,
    y_scale: Array,
    y_zero_point: Array,
    bias: Array | None = None,
    *,
    auto_pad: str = "NOTSET",
    dilations: Ints = (),
    group: int = 1,
    kernel_shape: Ints = (),
    pads: Ints = (),
    strides: Ints = (),
) -> Array:
    sums = conv_integer(
        *(x, w, x_zero_point, w_zero_point),
        auto_pad=auto_pad,
        dilations=dilations,
        group=group,
        kernel_shape=kernel_shape,
        pads=pads,
        strides=strides,
    )
    multiplier = per_tensor(x_scale) * spread(w_scale, sums.shape, 1) / per_tensor(y_scale)
    return to_codes(rescaled(add_bias(sums, bias), multiplier), per_tensor(y_zero_point), y_zero_point.dtype)


def product_scale(a_scale: Array, b_scale: Array, a: Array, b: Array) -> Array:
    """Return the scale of each entry of a matrix product, from those of A's rows and B's columns."""
    scale = np.asarray(_per_row(a_scale).astype(np.float32) * b_scale.astype(np.float32))
    if scale.size == 1:
        return scale.reshape(())
    if b.ndim == 1:
        return scale[..., 0]
    return scale.squeeze(-2) if a.ndim == 1 and scale.ndim > 1 else scale


def per_tensor(parameter: Array) -> Array:
    if parameter.size != 1:
        raise ValueError(f"a scale or zero point for a whole tensor is one number, not {parameter.size}")
    return parameter.reshape(())


def _per_row(parameter: Array) -> Array:
    if parameter.size == 1:
        return parameter.reshape(())
    return parameter[:, None] if parameter.ndim == 1 else parameter


def _divide(x: Array, scale: Array, precision: DType) -> Array:
    """Return a new array of float32 or wider. Integers and bare powers of two have no division of their own."""
    if element_of(precision).name not in ("float16", "bfloat16"):
        wide = np.float64 if precision in (np.int32, np.float64) else np.float32
        return np.asarray(x.astype(wide, copy=False) / scale.astype(wide, copy=False))
    quotient = convert(x, precision).astype(np.float32) / convert(scale, precision).astype(np.float32)
    return np.asarray(quotient).astype(precision).astype(np.float32)
