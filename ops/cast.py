"""Changing a tensor's element type."""

import numpy as np

from opmatrix.catalog.types import parse_type
from opmatrix.graph.values import Array, DType, dtype_of, dtype_of_code, element_of

from .numerics.conversion import convert, to_power_of_two, widen
from .registration import kernel


@kernel("Cast", "1")
def cast_1(data: Array, *, to: str) -> Array:
    return convert(data, dtype_of(parse_type(to)))


@kernel("Cast", "6-23")
def cast_6(data: Array, *, to: int, saturate: int = 1) -> Array:
    """Before version 24, saturating an infinity to a type that has no negative zero gives NaN."""
    result = cast(data, to=to, saturate=saturate)
    if element_of(result.dtype).name.endswith("fnuz") and data.dtype != result.dtype:
        return np.where(np.isinf(_numbers(data, result.dtype)), np.array(np.nan, result.dtype), result)
    return result


@kernel("Cast", "24+")
def cast(data: Array, *, to: int, saturate: int = 1, round_mode: str = "up") -> Array:
    dtype = dtype_of_code(to)
    name = element_of(dtype).name
    if data.dtype == dtype:
        return data
    if name == "string":
        return _to_text(widen(data))
    if name == "float8e8m0":
        return to_power_of_two(_numbers(data, dtype), dtype, saturate=bool(saturate), rounding=round_mode)
    return convert(_numbers(data, dtype), dtype, saturate=bool(saturate) and name.startswith("float8"))


@kernel("CastLike", "15-23")
def cast_like_15(data: Array, like: Array, *, saturate: int = 1) -> Array:
    return cast_6(data, to=element_of(like.dtype).code, saturate=saturate)


@kernel("CastLike", "24+")
def cast_like(data: Array, like: Array, *, saturate: int = 1, round_mode: str = "up") -> Array:
    return cast(data, to=element_of(like.dtype).code, saturate=saturate, round_mode=round_mode)


@kernel("BitCast", "26+")
def bit_cast(data: Array, *, to: int) -> Array:
    dtype = dtype_of_code(to)
    if element_of(dtype).bits != element_of(data.dtype).bits:
        raise ValueError(f"{element_of(data.dtype).name} and {element_of(dtype).name} differ in width")
    return data.view(dtype)


def _to_text(data: Array) -> Array:
    """The specification asks only for a plain form. Eight digits, as in its example, are what ONNX Runtime writes."""
    if data.dtype.kind != "f":
        return (data.view(np.uint8) if data.dtype == bool else data).astype(str).astype(object)
    special = [np.isnan(data), np.isposinf(data), np.isneginf(data)]
    return np.select(special, ["NaN", "INF", "-INF"], np.char.mod("%.8g", data)).astype(object)


def _numbers(data: Array, dtype: DType) -> Array:
    """Return the data with any text parsed, exactly enough for the type that it is going to."""
    if data.dtype != object:
        return widen(data)
    if "int" in element_of(dtype).name:  # a float64 would lose digits of a 64-bit integer
        return np.array([_whole_number(text) % 2**64 for text in data.flat], np.uint64).reshape(data.shape)
    return data.astype(np.float64)


def _whole_number(text: str) -> int:
    return int(text) if text.strip().lstrip("+-").isdigit() else int(float(text))
