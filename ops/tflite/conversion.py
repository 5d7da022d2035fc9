"""Changing a tensor's type. The model declares the output's type, and every kernel's result is converted to that."""

import numpy as np

from opmatrix.graph.values import Array, NodeContext

from ..numerics.conversion import convert, widen
from ..numerics.quantization import code_range
from .builtin import CUSTOM, builtin, output_dtype
from .quantized import round_away


@builtin("QUANTIZE")
@builtin("DEQUANTIZE")
def same_values(x: Array, *, context: NodeContext) -> Array:
    output_dtype(context)
    return x


@builtin("DENSIFY", "codes")
def densify(x: Array) -> Array:
    """A sparse constant is already dense once it is loaded."""
    return x


@builtin("CAST", "codes")
def cast(x: Array, *, context: NodeContext) -> Array:
    """A complex number becomes its real part. A float is cut to an integer and saturates, with NaN as the highest."""
    dtype = output_dtype(context)
    x = widen(x.real if x.dtype.kind == "c" and dtype.kind != "c" else x)
    if x.dtype.kind != "f" or "int" not in dtype.name:
        return convert(x, dtype)
    (low, high), whole = code_range(dtype), np.trunc(x.astype(np.float64))
    too_high = ~(whole < high + 1)  # `high` itself may be no float
    return np.where(too_high, np.array(high, dtype), convert(np.where(too_high, 0, np.maximum(whole, low)), dtype))


@builtin("BITCAST", "codes")
def bitcast(x: Array, *, context: NodeContext) -> Array:
    """A narrower type adds a last axis, and a wider one uses it up."""
    dtype = output_dtype(context)
    if dtype.itemsize <= x.itemsize:
        parts = x.ravel().view(dtype)
        return parts.reshape(x.shape + (x.itemsize // dtype.itemsize,) * (dtype.itemsize < x.itemsize))
    if x.shape[-1:] != (dtype.itemsize // x.itemsize,):
        raise ValueError(f"the last axis must have {dtype.itemsize // x.itemsize} entries")
    return x.ravel().view(dtype).reshape(x.shape[:-1])


@builtin("FAKE_QUANT")
def fake_quant(x: Array, *, min: float = 0.0, max: float = 0.0, num_bits: int = 0, narrow_range: int = 0) -> Array:
    """Round to evenly spaced levels from about `min` to about `max`, which are moved so that zero is one of them."""
    if not min < max or num_bits < 1:
        raise ValueError(f"there are no levels of {num_bits} bits from {min} to {max}")
    steps = (1 << num_bits) - 1 - bool(narrow_range)
    scale = (np.float32(max) - np.float32(min)) / steps
    zero = round_away(np.asarray(-np.float32(min) / scale)).clip(0, steps)
    low = -zero * scale
    return np.asarray(round_away((x.clip(low, (steps - zero) * scale) - low) * (1 / scale)) * scale + low)


@builtin("NumericVerify", domain=CUSTOM)
def numeric_verify(
    x: Array, expected: Array, *, tolerance: float = 0.0, log_if_failed: int = 0, context: NodeContext
) -> Array:
    """Return the error that quantising has made. With `log_if_failed`, more than `tolerance` steps of it is a fault."""
    errors = x - expected
    quantization = context.inputs[0].quantization
    step = quantization.scales[0] if quantization else 0
    if log_if_failed and tolerance >= 0.1 and (worst := np.abs(errors).max(initial=0)) > tolerance * step:
        raise ValueError(f"a value is off by {worst:g}, which is more than {tolerance:g} steps of {step:g}")
    return np.asarray(errors)
