"""Matrix products, biases and activations, fused."""

import math
from collections.abc import Callable

import numpy as np
from numpy.lib.array_utils import normalize_axis_index

from opmatrix.graph.values import Array

from .. import activation as standard
from ..linear_algebra import gemm_7
from ..numerics import activations
from ..numerics.arithmetic import matrix_product
from ..numerics.conversion import convert
from ..numerics.reductions import as_real, axes_from
from ..registration import MICROSOFT, kernel

_ACTIVATIONS: dict[str, tuple[Callable[..., Array], tuple[str, ...]]] = {
    "Elu": (standard.elu, ("alpha",)),
    "HardSigmoid": (standard.hard_sigmoid, ("alpha", "beta")),
    "LeakyRelu": (standard.leaky_relu, ("alpha",)),
    "ParametricSoftplus": (standard.parametric_softplus, ("alpha", "beta")),
    "Relu": (activations.relu, ()),
    "ScaledTanh": (standard.scaled_tanh, ("alpha", "beta")),
    "Selu": (standard.selu, ("alpha", "gamma")),
    "Sigmoid": (activations.sigmoid, ()),
    "Softmax": (activations.softmax, ("axis",)),
    "Softplus": (activations.softplus, ()),
    "Softsign": (standard.softsign, ()),
    "Tanh": (np.tanh, ()),
    "ThresholdedRelu": (standard.thresholded_relu, ("alpha",)),
}


@kernel("FusedGemm", "1+", domain=MICROSOFT, wide=True)
def fused_gemm(
    a: Array,
    b: Array,
    c: Array | None = None,
    *,
    activation: str | None = None,
    activation_alpha: float | None = None,
    activation_beta: float | None = None,
    activation_gamma: float | None = None,
    alpha: float = 1.0,
    beta: float = 1.0,
    transA: int = 0,
    transB: int = 0,
) -> Array:
    result = gemm_7(a, b, c, alpha=alpha, beta=beta, transA=transA, transB=transB)
    return activated(result, activation, alpha=activation_alpha, beta=activation_beta, gamma=activation_gamma)


@kernel("FusedMatMul", "1+", domain=MICROSOFT, wide=True)
def fused_matmul(
    a: Array,
    b: Array,
    *,
    alpha: float = 1.0,
    transA: int = 0,
    transB: int = 0,
    transBatchA: int = 0,
    transBatchB: int = 0,
) -> Array:
    result = matrix_product(_transposed(a, transA, transBatchA), _transposed(b, transB, transBatchB))
    if alpha != 1:
        result *= alpha
    return result


@kernel("TransposeMatMul", "1+", domain=MICROSOFT, wide=True)
def transpose_matmul(a: Array, b: Array, *, alpha: float = 1.0, transA: int = 0, transB: int = 0) -> Array:
    return fused_matmul(a, b, alpha=alpha, transA=transA, transB=transB)


@kernel("FusedMatMulActivation", "1+", domain=MICROSOFT, wide=True)
def fused_matmul_activation(
    a: Array,
    b: Array,
    *,
    activation: str,
    activation_alpha: float | None = None,
    activation_axis: int | None = None,
    activation_beta: float | None = None,
    activation_gamma: float | None = None,
    alpha: float = 1.0,
    transA: int = 0,
    transB: int = 0,
    transBatchA: int = 0,
    transBatchB: int = 0,
) -> Array:
    y = fused_matmul(a, b, alpha=alpha, transA=transA, transB=transB, transBatchA=transBatchA, transBatchB=transBatchB)
    parameters = {"alpha": activation_alpha, "axis": activation_axis, "beta": activation_beta}
    return activated(y, activation, gamma=activation_gamma, **parameters)


@kernel("Gelu", "1+", domain=MICROSOFT, wide=True)
def gelu(x: Array) -> Array:
    return activations.gelu(x)


@kernel("BiasGelu", "1+", domain=MICROSOFT, wide=True)
def bias_gelu(x: Array, bias: Array) -> Array:
    return activations.gelu(x + bias)


@kernel("FastGelu", "1+", domain=MICROSOFT, wide=True)
def fast_gelu(x: Array, bias: Array | None = None) -> Array:
    return activations.gelu(x if bias is None else x + bias, approximate=True)


@kernel("GemmFastGelu", "1+", domain=MICROSOFT, wide=True)
def gemm_fast_gelu(x: Array, weights: Array, bias: Array | None = None) -> Array:
    return fast_gelu(matrix_product(x, weights), bias)


@kernel("QuickGelu", "1+", domain=MICROSOFT, wide=True)
def quick_gelu(x: Array, *, alpha: float = 1.702) -> Array:
    return activations.swish(x, alpha)


@kernel("BiasSplitGelu", "1+", domain=MICROSOFT, wide=True)
def bias_split_gelu(x: Array, bias: Array) -> Array:
    value, gate = np.split(x + bias, 2, -1)
    result = activations.gelu(gate)
    result *= value
    return result


@kernel("BiasAdd", "1+", domain=MICROSOFT, wide=True)
def bias_add(x: Array, bias: Array, skip: Array) -> Array:
    result: Array = x + bias
    result += skip
    return result


@kernel("BiasSoftmax", "1+", domain=MICROSOFT, wide=True)
def bias_softmax(x: Array, bias: Array, *, axis: int = 1, is_inner_broadcast: int) -> Array:
    """The axes from `axis` on make a row. Each row of the bias serves a run of rows, or else they take turns."""
    row = x.shape[normalize_axis_index(axis, x.ndim) :]
    if not x.size:
        return x
    rows = bias.reshape(-1, math.prod(row))
    if is_inner_broadcast:
        scores = x.reshape(len(rows), -1, rows.shape[1]) + rows[:, None]
    else:
        scores = x.reshape(-1, *rows.shape) + rows
    return activations.softmax(scores.reshape(x.shape), axes_from(axis, x.ndim))


def _transposed(x: Array, last_two: int, batch: int) -> Array:
    """With `batch`, the rows are the first axis, ahead of the batch axes. A vector has no transpose."""
    if batch:
        x = np.moveaxis(x, 0, -2)
    return x.mT if last_two and x.ndim > 1 else x


def activated(x: Array, name: str | None, **parameters: float | None) -> Array:
    """Apply the standard operator of that name, with its own defaults."""
    if not name:
        return x
    if name not in _ACTIVATIONS:
        raise ValueError(f"the activation is one of {', '.join(_ACTIVATIONS)}, not '{name}'")
    function, names = _ACTIVATIONS[name]
    given = {key: parameters[key] for key in names if parameters.get(key) is not None}
    return convert(np.asarray(function(x if name == "Relu" else as_real(x), **given)), x.dtype)
