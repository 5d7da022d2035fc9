"""Normalising float32 or float64 by its own statistics."""

from typing import NamedTuple

import numpy as np

from opmatrix.graph.values import Array

from .reductions import Axes, axes_from, count, mean, sum_of_squares


class Normalized(NamedTuple):
    """The values are a new array. The statistics keep the reduced axes, with length 1."""

    values: Array
    mean: Array
    inverse_deviation: Array


def moments(x: Array, axes: Axes) -> tuple[Array, Array, Array]:
    """Return the deviations from the mean, the mean and the variance."""
    centre = mean(x, axes, keepdims=True)
    deviations = np.asarray(x - centre)
    return deviations, centre, _mean_square(deviations, axes)


def standardize(x: Array, axes: Axes, epsilon: float) -> Normalized:
    values, centre, variance = moments(x, axes)
    inverse = 1 / np.sqrt(variance + epsilon)
    values *= inverse
    return Normalized(values, centre, inverse)


def layer_norm(x: Array, scale: Array | None, bias: Array | None, epsilon: float, axis: int = -1) -> Normalized:
    """Standardise over an axis and all that follow it, then scale and shift."""
    result = standardize(x, axes_from(axis, x.ndim), epsilon)
    scale_and_shift(result.values, scale, bias)
    return result


def rms_norm(x: Array, scale: Array | None, epsilon: float, axis: int = -1) -> tuple[Array, Array]:
    """Divide by the root mean square over an axis and all that follow it, then scale. Return its inverse too."""
    inverse = 1 / np.sqrt(_mean_square(x, axes_from(axis, x.ndim)) + epsilon)
    return scale_and_shift(x * inverse, scale, None), inverse


def scale_and_shift(values: Array, scale: Array | None, bias: Array | None) -> Array:
    """Change the values in place, and return them."""
    if scale is not None:
        values *= scale
    if bias is not None:
        values += bias
    return values


def local_response_norm(x: Array, axis: int, before: int, after: int, bias: float, alpha: float, beta: float) -> Array:
    """Divide by (bias + alpha * s) ** beta, where s is the sum of squares in a window along an axis."""
    squares = np.square(x)
    result = squares.copy()
    source, sums = np.moveaxis(squares, axis, 0), np.moveaxis(result, axis, 0)
    for offset in range(1, min(before + 1, len(sums))):
        sums[offset:] += source[:-offset]
    for offset in range(1, min(after + 1, len(sums))):
        sums[:-offset] += source[offset:]
    result *= alpha
    result += bias
    np.power(result, -beta, out=result)
    result *= x
    return result


def _mean_square(x: Array, axes: Axes) -> Array:
    return sum_of_squares(x, axes, keepdims=True) / count(x, axes)
