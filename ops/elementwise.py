"""Arithmetic, comparison and logic, element by element."""

from collections.abc import Callable, Sequence
from functools import cache, reduce

import numpy as np

from opmatrix.graph.values import Array, DType

from .numerics.activations import erf
from .numerics.arithmetic import check_divisor, divide, power
from .numerics.conversion import largest, widen
from .numerics.reductions import limits
from .registration import kernel

_FLOAT_MAX = 3.4028235e38

_UNARY: dict[str, Callable[[Array], Array]] = {
    "Abs": np.abs,
    "Acos": np.arccos,
    "Acosh": np.arccosh,
    "Asin": np.arcsin,
    "Asinh": np.arcsinh,
    "Atan": np.arctan,
    "Atanh": np.arctanh,
    "BitwiseNot": np.invert,
    "Ceil": np.ceil,
    "Cos": np.cos,
    "Cosh": np.cosh,
    "Exp": np.exp,
    "Expm1": np.expm1,
    "Floor": np.floor,
    "IsNaN": np.isnan,
    "Log": np.log,
    "Log1p": np.log1p,
    "Neg": np.negative,
    "Not": np.logical_not,
    "Reciprocal": np.reciprocal,
    "Round": np.rint,
    "Sign": np.sign,
    "Sin": np.sin,
    "Sinh": np.sinh,
    "Sqrt": np.sqrt,
    "Tan": np.tan,
    "Tanh": np.tanh,
}

_BINARY: dict[str, Callable[[Array, Array], Array]] = {
    "Add": np.add,
    "And": np.logical_and,
    "BitwiseAnd": np.bitwise_and,
    "BitwiseOr": np.bitwise_or,
    "BitwiseXor": np.bitwise_xor,
    "Div": divide,
    "Equal": np.equal,
    "Greater": np.greater,
    "GreaterOrEqual": np.greater_equal,
    "Less": np.less,
    "LessOrEqual": np.less_equal,
    "Mul": np.multiply,
    "Or": np.logical_or,
    "Pow": power,
    "Sub": np.subtract,
    "Xor": np.logical_xor,
}
_OLDER_THAN_BROADCASTING = ("Add", "And", "Div", "Equal", "Greater", "Less", "Mul", "Or", "Pow", "Sub", "Xor")


def _register_unary(op: str, function: Callable[[Array], Array]) -> None:
    @kernel(op, "1+", wide=True)
    def unary(x: Array) -> Array:
        return function(x)


def _register_binary(op: str, function: Callable[[Array, Array], Array]) -> None:
    @kernel(op, "7+", wide=True)
    def binary(a: Array, b: Array) -> Array:
        return function(a, b)

    if op in _OLDER_THAN_BROADCASTING:

        @kernel(op, "1-6", wide=True)
        def binary_1(a: Array, b: Array, *, axis: int | None = None, broadcast: int = 0) -> Array:
            return function(a, _aligned(b, a, axis, broadcast))


for _op, _unary in _UNARY.items():
    _register_unary(_op, _unary)
for _op, _binary in _BINARY.items():
    _register_binary(_op, _binary)


def _aligned(b: Array, a: Array, axis: int | None, broadcast: int) -> Array:
    """Before opset 7 only the second input is broadcast, on request, and its first axis may be placed anywhere."""
    if not broadcast:
        check_same_shapes(a, b)
        return b
    if axis is not None and b.size != 1:
        following = a.ndim - b.ndim - (axis + a.ndim if axis < 0 else axis)
        if following < 0:
            raise ValueError(f"the second input does not fit in the first from axis {axis}")
        b = b.reshape(b.shape + (1,) * following)
    return np.broadcast_to(b, a.shape)


def check_same_shapes(*inputs: Array) -> None:
    if len({x.shape for x in inputs}) > 1:
        raise ValueError("the inputs are not broadcast, and need one shape")


def _sum(*inputs: Array) -> Array:
    return reduce(np.add, inputs)


def _register_variadic(op: str, function: Callable[..., Array]) -> None:
    kernel(op, "8+", wide=True)(function)

    @kernel(op, "1-7", wide=True)
    def variadic_1(*inputs: Array) -> Array:
        check_same_shapes(*inputs)
        return function(*inputs)


_register_variadic("Max", lambda *inputs: reduce(np.maximum, inputs))
_register_variadic("Mean", lambda *inputs: _sum(*inputs) / len(inputs))
_register_variadic("Min", lambda *inputs: reduce(np.minimum, inputs))
_register_variadic("Sum", _sum)


@kernel("Mod", "10-27", wide=True)
def mod_10(a: Array, b: Array, *, fmod: int = 0) -> Array:
    if a.dtype.kind == "f" and not fmod:
        raise ValueError("before version 28, floats need fmod=1")
    return mod(a, b, fmod=fmod)


@kernel("Mod", "28+", wide=True)
def mod(a: Array, b: Array, *, fmod: int = 0) -> Array:
    """The result has the sign of the divisor or, with `fmod`, of the dividend."""
    if fmod not in (0, 1):
        raise ValueError(f"fmod is 0 or 1, not {fmod}")
    check_divisor(b)
    return np.asarray(np.fmod(a, b) if fmod else np.mod(a, b))


@kernel("BitShift", "11+")
def bit_shift(x: Array, amount: Array, *, direction: str) -> Array:
    """An amount that is negative or too large shifts every bit out, in NumPy as in ONNX."""
    if direction not in ("LEFT", "RIGHT"):
        raise ValueError(f"the direction is LEFT or RIGHT, not '{direction}'")
    return np.asarray(x << amount if direction == "LEFT" else x >> amount)


@kernel("Erf", "9+", wide=True)
def error_function(x: Array) -> Array:
    return erf(x) if x.dtype.kind == "f" else erf(x.astype(np.float64)).astype(x.dtype)


@kernel("Clip", "1", wide=True)
def clip_1(x: Array, *, min: float | None = None, max: float | None = None) -> Array:
    return clip_6(x, min=-np.inf if min is None else min, max=np.inf if max is None else max)


@kernel("Clip", "6", wide=True)
def clip_6(x: Array, *, min: float = -_FLOAT_MAX, max: float = _FLOAT_MAX) -> Array:
    return clip(x, np.array(min, x.dtype), np.array(max, x.dtype))


@kernel("Clip", "11+")
def clip(x: Array, low: Array | None = None, high: Array | None = None) -> Array:
    """A bound left out is the type's last finite value, so it clips infinity. If the bounds cross, the upper wins."""
    lowest, highest = _finite_limits(x.dtype)
    bounds = lowest if low is None else low.item(), highest if high is None else high.item()
    return np.asarray(widen(x).clip(*bounds), x.dtype)


@cache
def _finite_limits(dtype: DType) -> tuple[float, float]:
    if dtype.kind in "iu":
        return limits(dtype)
    highest = float(np.finfo(dtype).max) if dtype.kind == "f" else largest(dtype)
    return -highest, highest


@kernel("IsInf", "10+", wide=True)
def is_inf(x: Array, *, detect_negative: int = 1, detect_positive: int = 1) -> Array:
    if detect_negative and detect_positive:
        return np.asarray(np.isinf(x))
    if detect_negative or detect_positive:
        return np.asarray(x == (np.inf if detect_positive else -np.inf))
    return np.zeros(x.shape, bool)


@kernel("Where", "9+")
def where(condition: Array, x: Array, y: Array) -> Array:
    return np.where(condition, x, y)


@kernel("Affine", "1+", wide=True)
def affine(x: Array, *, alpha: float = 1.0, beta: float = 0.0) -> Array:
    return x * alpha + beta


@kernel("Scale", "1+", wide=True)
def scaled(x: Array, *, scale: float = 1.0) -> Array:
    return x * scale


@kernel("ImageScaler", "1+", wide=True)
def image_scaler(images: Array, *, bias: Sequence[float] | None = None, scale: float = 1.0) -> Array:
    if images.ndim != 4 or (bias and len(bias) != images.shape[1]):
        raise ValueError("the input is [N, C, H, W], with one bias for each channel")
    return np.asarray(images * scale + np.array(bias or 0, images.dtype).reshape(-1, 1, 1))
