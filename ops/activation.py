"""Activation functions, and Softmax with its relatives."""

import math
from collections.abc import Callable

import numpy as np

from opmatrix.graph.values import Array

from .elementwise import check_same_shapes
from .numerics import activations
from .numerics.reductions import as_real
from .registration import kernel

kernel("HardSwish", "14+", wide=True)(activations.hard_swish)
kernel("Relu", "1+", wide=True)(activations.relu)
kernel("Sigmoid", "1+", wide=True)(activations.sigmoid)
kernel("Softplus", "1+", wide=True)(activations.softplus)


@kernel("LeakyRelu", "1+", wide=True)
def leaky_relu(x: Array, *, alpha: float = 0.01) -> Array:
    return activations.leaky_relu(x, alpha)


@kernel("PRelu", "1-6", wide=True)
def prelu_1(x: Array, slope: Array) -> Array:
    """Before broadcasting, a vector held one slope for each channel."""
    if slope.size == 1:
        return prelu(x, slope.reshape(()))
    return prelu(x, slope.reshape(-1, *[1] * (x.ndim - 2)) if slope.shape == x.shape[1:2] else slope)


@kernel("PRelu", "7+", wide=True)
def prelu(x: Array, slope: Array) -> Array:
    slopes = np.broadcast_to(slope, x.shape)
    if x.dtype.kind == "f" and np.isfinite(slope).all():  # zero times the slope is then zero, and a mask is slow
        return np.asarray(x.clip(-np.inf, 0.0) * slopes + activations.relu(x))
    return np.where(x < 0, x * slopes, x)


@kernel("ThresholdedRelu", "1+", wide=True)
def thresholded_relu(x: Array, *, alpha: float = 1.0) -> Array:
    return np.where(x > alpha, x, 0)


@kernel("Shrink", "9+", wide=True)
def shrink(x: Array, *, bias: float = 0.0, lambd: float = 0.5) -> Array:
    real = as_real(x)
    return np.where(real < -lambd, real + bias, np.where(real > lambd, real - bias, 0)).astype(x.dtype, copy=False)


@kernel("Elu", "1+", wide=True)
def elu(x: Array, *, alpha: float = 1.0) -> Array:
    return activations.elu(x, alpha)


@kernel("Selu", "1", wide=True)
def selu_1(x: Array, *, alpha: float = 1.6732, gamma: float = 1.0507) -> Array:
    return selu(x, alpha=alpha, gamma=gamma)


@kernel("Selu", "6+", wide=True)
def selu(x: Array, *, alpha: float = 1.6732632, gamma: float = 1.050701) -> Array:
    return gamma * activations.elu(x, alpha)


@kernel("Celu", "12+", wide=True)
def celu(x: Array, *, alpha: float = 1.0) -> Array:
    return np.asarray(activations.relu(x) + alpha * np.expm1(x.clip(-np.inf, 0.0) / alpha))


@kernel("Gelu", "20+", wide=True)
def gelu(x: Array, *, approximate: str = "none") -> Array:
    if approximate not in ("none", "tanh"):
        raise ValueError(f"approximate is none or tanh, not '{approximate}'")
    return activations.gelu(x, approximate=approximate == "tanh")


@kernel("GeGLU", "29+", wide=True)
def geglu(gate: Array, value: Array, *, approximate: str = "none") -> Array:
    check_same_shapes(gate, value)
    return np.asarray(gelu(gate, approximate=approximate) * value)


@kernel("Swish", "24+", wide=True)
def swish(x: Array, *, alpha: float = 1.0) -> Array:
    return activations.swish(x, alpha)


@kernel("SwiGLU", "28+", wide=True)
def swiglu(gate: Array, value: Array, *, alpha: float = 1.0) -> Array:
    check_same_shapes(gate, value)
    return np.asarray(activations.swish(gate, alpha) * value)


@kernel("Mish", "18+", wide=True)
def mish(x: Array) -> Array:
    return np.asarray(x * np.tanh(activations.softplus(x)))


@kernel("HardSigmoid", "1+", wide=True)
def hard_sigmoid(x: Array, *, alpha: float = 0.2, beta: float = 0.5) -> Array:
    return activations.hard_sigmoid(x, alpha, beta)


@kernel("Softsign", "1+", wide=True)
def softsign(x: Array) -> Array:
    return np.asarray(x / (1 + np.abs(x)))


@kernel("ParametricSoftplus", "1+", wide=True)
def parametric_softplus(x: Array, *, alpha: float | None = None, beta: float | None = None) -> Array:
    return _scaled(activations.softplus, x, alpha, beta)


@kernel("ScaledTanh", "1+", wide=True)
def scaled_tanh(x: Array, *, alpha: float | None = None, beta: float | None = None) -> Array:
    return _scaled(np.tanh, x, alpha, beta)


def _scaled(function: Callable[[Array], Array], x: Array, alpha: float | None, beta: float | None) -> Array:
    if alpha is None or beta is None:
        raise ValueError("alpha and beta have no defaults, and both are needed")
    return alpha * function(beta * x)


def _hardmax(x: Array, axis: int) -> Array:
    result = np.zeros_like(x)
    if x.size:
        np.put_along_axis(result, x.argmax(axis, keepdims=True), 1, axis)
    return result


def _register_along_axis(op: str, function: Callable[[Array, int], Array]) -> None:
    @kernel(op, "1-12", wide=True)
    def over_trailing_axes(x: Array, *, axis: int = 1) -> Array:
        """Before version 13, the axis and all that follow it count as one."""
        if not -x.ndim <= axis < x.ndim:
            raise ValueError(f"there is no axis {axis} at rank {x.ndim}")
        return function(x.reshape(*x.shape[:axis], math.prod(x.shape[axis:])), -1).reshape(x.shape)

    @kernel(op, "13+", wide=True)
    def along_axis(x: Array, *, axis: int = -1) -> Array:
        return function(x, axis)


_register_along_axis("Hardmax", _hardmax)
_register_along_axis("LogSoftmax", activations.log_softmax)
_register_along_axis("Softmax", activations.softmax)
