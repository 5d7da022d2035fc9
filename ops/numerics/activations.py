"""Activation functions. Each takes float32 or float64, and returns a new array of that type, even at rank 0."""

import math
from collections.abc import Callable
from functools import cache

import numpy as np

from opmatrix.graph.values import Array

from .reductions import Axes, maximum_to_subtract, total

# erf(x) is tanh(x * P(x * x)). P is a minimax fit on [0, 4], highest power first, and keeps growing beyond.
_ERF = (1.418523e-07, -5.668476e-06, 8.763733e-05, -0.00061978464, -0.00019183081, 0.102769054, 1.1283792)
_GELU = tuple(term * 0.5 ** (len(_ERF) - place - 0.5) for place, term in enumerate(_ERF))  # the same, for x / sqrt(2)
_GELU_TANH = (0.044715 * math.sqrt(2 / math.pi), math.sqrt(2 / math.pi))

_ERF_STEPS = 256  # table entries per unit
_ERF_LIMIT = 6  # where erf rounds to 1 in float64
_BLOCK_BYTES = 1 << 17


def relu(x: Array) -> Array:
    """Integers are taken too. For floats, NumPy clips to two bounds three times as fast as to one."""
    return np.asarray(x.clip(0.0, np.inf) if x.dtype.kind == "f" else np.maximum(x, 0))


def leaky_relu(x: Array, slope: float) -> Array:
    scaled = np.asarray(x * slope)
    if 0 < slope <= 1:  # then no mask is needed, and masks are slow
        return np.maximum(x, scaled, out=scaled)
    return np.where(x < 0, scaled, x)


def elu(x: Array, alpha: float = 1.0) -> Array:
    return np.asarray(relu(x) + alpha * np.expm1(x.clip(-np.inf, 0.0)))


def sigmoid(x: Array) -> Array:
    result = np.asarray(-x)
    np.exp(result, out=result)
    result += 1
    np.divide(1, result, out=result)
    return result


def hard_sigmoid(x: Array, slope: float, offset: float) -> Array:
    result = np.asarray(x * slope)
    result += offset
    result.clip(0.0, 1.0, out=result)
    return result


def hard_swish(x: Array) -> Array:
    result = hard_sigmoid(x, 1 / 6, 0.5)
    result *= x
    return result


def swish(x: Array, alpha: float = 1.0) -> Array:
    result = sigmoid(x if alpha == 1 else x * alpha)
    result *= x
    return result


def softplus(x: Array) -> Array:
    """Return log(1 + exp(x)), in a form that cannot overflow."""
    result = np.asarray(-np.abs(x))
    np.log1p(np.exp(result, out=result), out=result)
    result += relu(x)
    return result


def erf(x: Array) -> Array:
    """Return the error function, within 4 units in the last place for float32 and 2 for float64."""
    if x.dtype == np.float32:
        return _in_blocks(x, lambda block, out: _tanh_of_odd_polynomial(block, _ERF, out))
    return _in_blocks(x, _erf_from_table)


def gelu(x: Array, *, approximate: bool = False) -> Array:
    """Return x times the normal distribution function of x or, with `approximate`, the usual estimate by tanh."""

    def compute(block: Array, out: Array) -> None:
        if approximate or block.dtype == np.float32:
            _tanh_of_odd_polynomial(block, _GELU_TANH if approximate else _GELU, out)
        else:
            _erf_from_table(block * math.sqrt(0.5), out)
        out += 1
        out *= 0.5
        out *= block

    return _in_blocks(x, compute)


def softmax(x: Array, axis: int | Axes = -1) -> Array:
    """A slice that is all minus infinity gives NaN."""
    axes = (axis,) if isinstance(axis, int) else axis
    result = np.asarray(x - maximum_to_subtract(x, axes))
    np.exp(result, out=result)
    result /= total(result, axes, keepdims=True)
    return result


def log_softmax(x: Array, axis: int = -1) -> Array:
    """The largest element adds exactly 1 to the sum. Leaving that to log1p keeps the digits of a result near zero."""
    if not x.size:
        return x.copy()
    place = x.argmax(axis, keepdims=True)
    largest = np.take_along_axis(x, place, axis)
    result = np.asarray(x - largest)
    np.exp(result, out=result)
    np.put_along_axis(result, place, np.take_along_axis(result, place, axis) - 1, axis)
    log_sum = np.log1p(total(result, (axis,), keepdims=True))
    np.subtract(x, largest, out=result)
    result -= log_sum
    return result


def _in_blocks(x: Array, compute: Callable[[Array, Array], None]) -> Array:
    """Run a computation of many passes on pieces that stay in the processor's cache."""
    flat = x.ravel()
    result = np.empty_like(flat)
    step = _BLOCK_BYTES // flat.itemsize
    for start in range(0, flat.size, step):
        compute(flat[start : start + step], result[start : start + step])
    return result.reshape(x.shape)


def _tanh_of_odd_polynomial(x: Array, terms: tuple[float, ...], out: Array) -> None:
    square = np.square(x)
    np.multiply(square, terms[0], out=out)
    for term in terms[1:-1]:
        out += term
        out *= square
    out += terms[-1]
    out *= x
    np.tanh(out, out=out)


def _erf_from_table(x: Array, out: Array) -> None:
    """Take a Taylor step from the nearest entry."""
    step = np.abs(x).clip(0.0, _ERF_LIMIT)
    nearest = np.rint(step * _ERF_STEPS)
    step -= nearest / _ERF_STEPS
    entry = nearest.astype(np.intp)  # anything for NaN, which `step` carries to the result
    highest, *others = _erf_taylor_terms()
    highest.take(entry, mode="clip", out=out)
    for terms in others:
        out *= step
        out += terms.take(entry, mode="clip")
    np.copysign(out, x, out=out)


@cache
def _erf_taylor_terms() -> list[Array]:
    """Return the series at each entry, highest power first. It follows from erf'' = -2 x erf'."""
    x = np.arange(_ERF_LIMIT * _ERF_STEPS + 1) / _ERF_STEPS
    terms = [np.array([math.erf(point) for point in x]), 2 / math.sqrt(math.pi) * np.exp(-x * x)]
    for n in range(2, 6):
        terms.append(-2 * (x * terms[-1] + terms[-2] * (n - 2) / (n - 1)) / n)
    return terms[::-1]
