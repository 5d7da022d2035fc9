"""Where LiteRT's integer kernels stray from the real function by more than a step, this follows them.

In 16 bits they interpolate in small tables, and a product is rounded after each factor.
"""

from collections.abc import Callable
from functools import cache, partial
from math import frexp

import numpy as np

from opmatrix.graph.model import Declaration
from opmatrix.graph.values import Array, NodeContext

from ..numerics.activations import sigmoid
from ..numerics.quantization import to_codes
from ..numerics.reductions import count, distinct_axes
from .builtin import in_fixed_point
from .quantized import round_away

_LOW, _HIGH = -(1 << 15), (1 << 15) - 1
_SPAN = _HIGH - _LOW
_INTERVALS = 512
_SOFTMAX_REACH = 10  # a logit this far below the largest counts as only this far


def _meaning(declared: Declaration) -> tuple[float, int]:
    if declared.quantization is None or len(declared.quantization.scales) != 1:
        raise ValueError(f"'{declared.name}' must have one scale")
    return declared.quantization.scales[0], declared.quantization.zero_points[0]


def _table(function: Callable[[Array], Array], scale: float, zero_point: int, output_scale: float) -> Array:
    """Sample a function across all the codes. Each entry takes up half of the error at the middle of its interval."""
    reals = function(((np.linspace(_LOW, _HIGH, 2 * _INTERVALS + 1) - zero_point) * scale).astype(np.float32))
    reals = np.where(np.isnan(reals), function(np.zeros(1, np.float32)), reals)
    steps = np.nan_to_num(reals / output_scale, posinf=_HIGH, neginf=_LOW) * np.float64((_SPAN + 1) / _SPAN)
    entries = round_away(steps[::2])
    entries[:-1] -= round_away((round_away((steps[2::2] + entries[:-1]) / 2) - round_away(steps[1::2])) / 2)
    return np.asarray(entries.clip(_LOW, _HIGH), np.int64)


def _looked_up(table: Array, codes: Array) -> Array:
    interval, part = np.divmod(codes.astype(np.int64).clip(_LOW, _HIGH) - _LOW, 128)
    return np.asarray(table[interval] + ((table[interval + 1] - table[interval]) * part + 64 >> 7))


@in_fixed_point("EXP", "LOG", "RSQRT", "GELU", types=["qint16"])
def by_table(kernel: Callable[..., Array], context: NodeContext, codes: Array, **attributes: object) -> Array:
    scale, zero_point = _meaning(context.outputs[0])
    return _looked_up(_table(partial(kernel, **attributes), *_meaning(context.inputs[0]), scale), codes) + zero_point


@cache
def _softmax_tables() -> tuple[Array, Array]:
    exponentials = _table(np.exp, _SOFTMAX_REACH / _SPAN, _HIGH, 2 / _SPAN)
    return exponentials, _table(lambda x: 1 / (1 + x), 1 / _SPAN, _LOW, 2 / _SPAN)


@in_fixed_point("SOFTMAX", types=["qint16"])
def softmax(_: object, context: NodeContext, codes: Array, *, beta: float = 1.0) -> Array:
    """The sum is scaled by a power of two to lie from 1 to 2, where a second table has its reciprocal."""
    exponentials, reciprocals = _softmax_tables()
    drops = (codes.astype(np.int64) - codes.max(-1, keepdims=True)) * _meaning(context.inputs[0])[0] * beta
    terms = _looked_up(exponentials, np.floor(drops * _SPAN / _SOFTMAX_REACH + 0.5) + _HIGH)
    fractions, exponents = np.frexp(terms.sum(-1, keepdims=True))
    shares = terms * _looked_up(reciprocals, np.floor(fractions * (1 << 17) + 0.5) + 3 * _LOW)
    return _requantized(np.ldexp(shares, 1 - exponents) / -_LOW, context)


def _requantized(reals: Array, context: NodeContext) -> Array:
    scale, zero_point = _meaning(context.outputs[0])
    return to_codes(np.floor(reals / scale + 0.5), np.array(zero_point), np.dtype(np.int16))


def _sigmoid_by_table(codes: Array, context: NodeContext, stretch: int) -> Array:
    """Return sigmoid(stretch * x) - 1/2. The table has 24 entries to a unit, and x is in steps of 1/12288."""
    scale, zero_point = _meaning(context.inputs[0])
    fraction, exponent = frexp(scale * 12288)
    places = np.floor((codes - np.float64(zero_point)) * np.ldexp(int(fraction * -_LOW), exponent - 15) + 0.5)
    grid = np.arange(256) / 24
    entries = sigmoid(grid)
    entries += (sigmoid(grid + 1 / 48) - (entries + sigmoid(grid + 1 / 24)) / 2) / 2
    return np.asarray(np.sign(places) * (np.interp(np.abs(places) * stretch / 12288, grid, entries) - 0.5))


@in_fixed_point("LOGISTIC", types=["qint16"])
def logistic(_: object, context: NodeContext, codes: Array) -> Array:
    return _requantized(_sigmoid_by_table(codes, context, 1) + 0.5, context)


@in_fixed_point("TANH", types=["qint16"])
def tanh(_: object, context: NodeContext, codes: Array) -> Array:
    return _requantized(2 * _sigmoid_by_table(codes, context, 2), context)


@in_fixed_point("REDUCE_PROD", types=["qint8", "qint16"])
def reduce_prod(_: object, context: NodeContext, codes: Array, axes: Array, *, keep_dims: int = 0) -> Array:
    """Each factor brings an equal share of the change of scale, in a multiplier of 15 bits."""
    (scale, zero_point), (output_scale, offset) = _meaning(context.inputs[0]), _meaning(context.outputs[0])
    reduced = distinct_axes(axes.ravel().tolist(), codes.ndim) if codes.ndim else ()
    factors = np.moveaxis(codes - np.float64(zero_point), reduced, range(len(reduced)))
    factors = factors.reshape(count(codes, reduced), *factors.shape[len(reduced) :])
    fraction, exponent = frexp(scale / output_scale ** (1 / max(len(factors), 1)))
    share = np.ldexp(min(round(fraction * -_LOW), _HIGH), exponent - 15)
    product = factors[0] if len(factors) else np.ones(factors.shape[1:]) / scale
    for factor in (*factors[1:], 1):
        product = np.floor(product * factor * share + 0.5)
    result = to_codes(product, np.array(offset), codes.dtype)
    return np.expand_dims(result, reduced) if keep_dims else result
