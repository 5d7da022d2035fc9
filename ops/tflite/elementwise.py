"""Arithmetic, comparisons and logic, entry by entry and with broadcasting."""

from collections.abc import Callable
from functools import reduce

import numpy as np

from opmatrix.graph.values import Array

from ..numerics.arithmetic import check_divisor, divide, power
from .activation import fused
from .builtin import builtin

_UNARY: dict[str, Callable[[Array], Array]] = {
    "ABS": np.abs,
    "CEIL": np.ceil,
    "COMPLEX_ABS": np.abs,
    "COS": np.cos,
    "EXP": np.exp,
    "FLOOR": np.floor,
    "IMAG": np.imag,
    "LOG": np.log,
    "LOGICAL_NOT": lambda x: np.logical_not(x).astype(x.dtype),  # an integer may carry the booleans
    "NEG": np.negative,
    "REAL": np.real,
    "ROUND": np.round,  # ties go to the even number
    "SIGN": np.sign,
    "SIN": np.sin,
    "SQRT": np.sqrt,
    "SQUARE": np.square,
}
_BINARY: dict[str, Callable[[Array, Array], Array]] = {
    "ATAN2": np.arctan2,
    "BITWISE_XOR": np.bitwise_xor,
    "EQUAL": np.equal,
    "GREATER": np.greater,
    "GREATER_EQUAL": np.greater_equal,
    "LESS": np.less,
    "LESS_EQUAL": np.less_equal,
    "LOGICAL_AND": lambda a, b: np.logical_and(a, b).astype(a.dtype),
    "LOGICAL_OR": lambda a, b: np.logical_or(a, b).astype(a.dtype),
    "MAXIMUM": np.maximum,
    "MINIMUM": np.minimum,
    "NOT_EQUAL": np.not_equal,
    "STABLEHLO_ADD": np.add,
    "STABLEHLO_AND": np.bitwise_and,
    "STABLEHLO_MAXIMUM": np.maximum,
    "STABLEHLO_MINIMUM": np.minimum,
    "STABLEHLO_MULTIPLY": np.multiply,
    "STABLEHLO_SHIFT_LEFT": np.left_shift,
}


def _unary(function: Callable[[Array], Array]) -> Callable[[Array], Array]:
    return lambda x: function(x)


def _binary(function: Callable[[Array, Array], Array]) -> Callable[[Array, Array], Array]:
    return lambda a, b: function(a, b)


for _op, _of_one in _UNARY.items():
    builtin(_op, "moved" if _op == "NEG" else "reals")(_unary(_of_one))
for _op, _of_two in _BINARY.items():
    builtin(_op)(_binary(_of_two))


@builtin("ADD")
def add(a: Array, b: Array, *, fused_activation_function: str = "NONE") -> Array:
    return fused(a + b, fused_activation_function)


@builtin("SUB")
def sub(a: Array, b: Array, *, fused_activation_function: str = "NONE") -> Array:
    return fused(a - b, fused_activation_function)


@builtin("MUL")
def mul(a: Array, b: Array, *, fused_activation_function: str = "NONE") -> Array:
    return fused(a * b, fused_activation_function)


@builtin("DIV")
def div(a: Array, b: Array, *, fused_activation_function: str = "NONE") -> Array:
    return fused(divide(a, b), fused_activation_function)


@builtin("ADD_N")
def add_n(*inputs: Array) -> Array:
    if len({x.shape for x in inputs}) > 1:
        raise ValueError("the inputs must have one shape")
    return reduce(np.add, inputs)


@builtin("FLOOR_DIV")
def floor_div(a: Array, b: Array) -> Array:
    check_divisor(b)
    return np.asarray(np.floor(a.astype(np.float64) / b).astype(a.dtype) if a.dtype.kind == "f" else a // b)


@builtin("FLOOR_MOD")
def floor_mod(a: Array, b: Array) -> Array:
    check_divisor(b)
    return np.asarray(a % b)


@builtin("POW")
def pow_(base: Array, exponent: Array) -> Array:
    return power(base, exponent)


@builtin("RSQRT")
def rsqrt(x: Array) -> Array:
    return np.asarray(1 / np.sqrt(x))


@builtin("SQUARED_DIFFERENCE")
def squared_difference(a: Array, b: Array) -> Array:
    return np.asarray(np.square(a - b))


@builtin("RIGHT_SHIFT")
def right_shift(x: Array, bits: Array) -> Array:
    """A shift is at least none, and at most one less than the width."""
    return np.asarray(x >> bits.clip(0, 8 * x.itemsize - 1))


@builtin("SELECT", "moved")
def select(condition: Array, a: Array, b: Array) -> Array:
    """A condition of one axis chooses whole rows."""
    if a.shape != b.shape or condition.shape not in (a.shape, a.shape[:1], ()):
        if not condition.size == a.size == b.size == 1:
            raise ValueError("the values must have one shape, and the condition that shape, their first axis or none")
        return np.where(condition, a, b)
    return np.where(condition.reshape(condition.shape + (1,) * (a.ndim - condition.ndim)), a, b)


@builtin("SELECT_V2", "moved")
def select_v2(condition: Array, a: Array, b: Array) -> Array:
    return np.where(condition, a, b)


@builtin("BUCKETIZE")
def bucketize(x: Array, *, boundaries: tuple[float, ...] = ()) -> Array:
    edges = np.array(boundaries, np.float32)
    if (edges[1:] < edges[:-1]).any():
        raise ValueError("the boundaries are not sorted")
    return np.asarray(edges.searchsorted(x, "right"), np.int32)
