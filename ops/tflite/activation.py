"""Activation functions, alone and fused into another operator, and normalisation."""

from collections.abc import Callable

import numpy as np

from opmatrix.graph.values import Array

from ..numerics import activations
from ..numerics.channels_last import by_channel
from ..numerics.normalization import local_response_norm
from ..numerics.reductions import limits, sum_of_squares
from .builtin import builtin

_BOUNDS = {"RELU": (0, np.inf), "RELU_N1_TO_1": (-1, 1), "RELU6": (0, 6), "RELU_0_TO_1": (0, 1)}
_CURVES: dict[str, Callable[[Array], Array]] = {"TANH": np.tanh, "SIGN_BIT": lambda x: np.signbit(x).astype(x.dtype)}
_LEAST_NORM = 1e-6


def fused(result: Array, activation: str) -> Array:
    """Clamp a result that the kernel has made, in place. LiteRT would skip an activation that is not a clamp."""
    if activation == "NONE":
        return result
    if activation not in _BOUNDS:
        raise ValueError(f"the activation {activation} cannot be fused into this operator")
    result = np.asarray(result)
    return _clamped(result, activation, result)


def activated(x: Array, activation: str) -> Array:
    """Apply any activation, as the recurrent operators do."""
    return _CURVES[activation](x) if activation in _CURVES else fused(x.copy(), activation)


def _clamped(x: Array, activation: str, out: Array | None = None) -> Array:
    low, high = _BOUNDS[activation]
    if x.dtype.kind != "f":
        low, high = max(low, int(limits(x.dtype)[0])), min(high, limits(x.dtype)[1])
    return x.clip(low, high, out)


@builtin("RELU")
def relu(x: Array) -> Array:
    return activations.relu(x)


@builtin("RELU6")
def relu6(x: Array) -> Array:
    return _clamped(x, "RELU6")


@builtin("RELU_N1_TO_1")
def relu_n1_to_1(x: Array) -> Array:
    return _clamped(x, "RELU_N1_TO_1")


@builtin("RELU_0_TO_1")
def relu_0_to_1(x: Array) -> Array:
    return _clamped(x, "RELU_0_TO_1")


@builtin("LEAKY_RELU")
def leaky_relu(x: Array, *, alpha: float = 0.0) -> Array:
    return activations.leaky_relu(x, alpha)


@builtin("PRELU")
def prelu(x: Array, alpha: Array) -> Array:
    """Masks are slow, so the two sides of zero are worked out apart and added."""
    keeps_shape = np.broadcast(x, alpha).shape == x.shape
    result = by_channel(np.multiply, np.asarray(x.clip(-np.inf, 0.0)), alpha, in_place=keeps_shape)
    result += activations.relu(x)
    return result


@builtin("ELU")
def elu(x: Array) -> Array:
    return activations.elu(x)


@builtin("GELU")
def gelu(x: Array, *, approximate: int = 0) -> Array:
    return activations.gelu(x, approximate=bool(approximate))


@builtin("HARD_SWISH")
def hard_swish(x: Array) -> Array:
    return activations.hard_swish(x)


@builtin("LOGISTIC")
def logistic(x: Array) -> Array:
    return activations.sigmoid(x)


@builtin("TANH")
def tanh(x: Array) -> Array:
    return np.asarray(np.tanh(x))


@builtin("SOFTMAX")
def softmax(x: Array, *, beta: float = 1.0) -> Array:
    return activations.softmax(x if beta == 1 else x * beta)


@builtin("LOG_SOFTMAX")
def log_softmax(x: Array) -> Array:
    return activations.log_softmax(x)


@builtin("L2_NORMALIZATION")
def l2_normalization(x: Array, *, fused_activation_function: str = "NONE") -> Array:
    norms = np.sqrt(sum_of_squares(x, (-1,), keepdims=True))
    return fused(x / np.maximum(norms, _LEAST_NORM), fused_activation_function)


@builtin("LOCAL_RESPONSE_NORMALIZATION")
def local_response_normalization(
    x: Array, *, radius: int = 0, bias: float = 0.0, alpha: float = 0.0, beta: float = 0.0
) -> Array:
    return local_response_norm(x, -1, radius, radius, bias, alpha, beta)
