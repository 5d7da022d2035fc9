"""Converting between element types, with a single rounding."""

import numpy as np

from opmatrix.graph.values import Array, DType, element_of, is_narrow_float

_SMALLEST_EXPONENT = -127  # of float8e8m0, whose byte is the exponent plus 127, with 255 for NaN


def convert(values: Array, dtype: DType, *, saturate: bool = False) -> Array:
    """Convert numbers or booleans. With `saturate`, a float too large for a narrow type becomes its largest value."""
    if values.dtype == dtype and not saturate:
        return values
    values = widen(values)
    element = element_of(dtype)
    if element.bits < 8 and "int" in element.name:
        return np.asarray(np.rint(values) if values.dtype.kind == "f" else values.astype(np.int64)).astype(dtype)
    if dtype.kind == "u" and values.dtype.kind == "f":
        # Out of range is undefined, and NumPy's result differs between processors. Going by int64 wraps on all.
        return np.where(values < 0, values.astype(np.int64).astype(dtype), values.astype(dtype))
    if not is_narrow_float(dtype) or dtype == np.float16:
        return values.astype(dtype, copy=False)
    single = to_float32_for_rounding(values)
    if saturate:
        single = np.clip(single, -largest(dtype), largest(dtype))
    return np.asarray(single.astype(dtype))


def widen(values: Array) -> Array:
    """Return the values in a type of NumPy's own that holds them exactly, if they are in one of ml_dtypes'."""
    if values.dtype.type.__module__ == "numpy":
        return values
    return values.astype(np.float32 if is_narrow_float(values.dtype) else np.int8)


def largest(dtype: DType) -> float:
    import ml_dtypes

    return float(ml_dtypes.finfo(dtype).max)


def to_float32_for_rounding(values: Array) -> Array:
    """Round to odd, so that rounding the result again to a narrower float is the same as rounding once."""
    if np.can_cast(values.dtype, np.float32):
        return values.astype(np.float32, copy=False)
    exact = values.astype(np.longdouble if values.dtype in (np.int64, np.uint64) else np.float64, copy=False)
    single = exact.astype(np.float32)
    bits = single.view(np.uint32) - (np.abs(single) > np.abs(exact))  # towards zero
    return np.asarray(bits | ((single != exact) & ~np.isnan(exact)), np.uint32).view(np.float32)


def to_power_of_two(values: Array, dtype: DType, *, saturate: bool, rounding: str) -> Array:
    """Convert to float8e8m0, rounding the magnitude "up", "down" or to the "nearest", with ties up."""
    magnitude = np.abs(widen(values).astype(np.float64))
    fraction, exponent = np.frexp(magnitude)  # the fraction is from 0.5 up to 1
    rounds_up = {"up": fraction > 0.5, "down": False, "nearest": fraction >= 0.75}
    if rounding not in rounds_up:
        raise ValueError(f"the rounding is up, down or nearest, not '{rounding}'")
    code = exponent - 1 + rounds_up[rounding] - _SMALLEST_EXPONENT
    code = np.where(magnitude < 2.0**_SMALLEST_EXPONENT, 0 if saturate else 255, code)
    code = np.where(magnitude > 2.0**-_SMALLEST_EXPONENT, 254 if saturate else 255, code)
    return np.where(np.isnan(magnitude), 255, code).astype(np.uint8).view(dtype)
