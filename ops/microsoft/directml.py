"""What the DirectML provider makes of a standard operator and the activation after it."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from opmatrix.graph.values import Array

from .. import convolution, linear_algebra, normalization
from ..numerics.arithmetic import matrix_product
from ..registration import kernel
from .fusions import activated
from .wrapping import extending


def _batch_normalization(
    x: Array, *parameters: Array, epsilon: float = 1e-5, momentum: float = 0.9, spatial: int = 1, training_mode: int = 0
) -> tuple[Array, ...]:
    return normalization.batch_normalization_1(x, *parameters, epsilon=epsilon, is_test=1, spatial=spatial)


def _sum(*terms: Array) -> Array:
    return reduce(np.add, terms)


_STANDARD: dict[str, Callable[..., Any]] = {
    "Add": _sum,
    "BatchNormalization": _batch_normalization,
    "Conv": convolution.conv,
    "ConvTranspose": convolution.conv_transpose,
    "Gemm": linear_algebra.gemm_7,
    "InstanceNormalization": normalization.instance_normalization,
    "MatMul": matrix_product,
    "MeanVarianceNormalization": normalization.mean_variance_normalization_1,
    "Sum": _sum,
}


def _with_activation(standard: Callable[..., Any]) -> Callable[..., Array]:
    def fused(*inputs: Array | None, **attributes: Any) -> Array:
        own = {name: value for name, value in attributes.items() if not name.startswith("fused_")}
        result = standard(*inputs, **own)
        parameters = {name: attributes.get(f"fused_{name}") for name in ("alpha", "beta", "gamma")}
        return activated(
            result[0] if isinstance(result, tuple) else result, attributes["fused_activation"], **parameters
        )

    return extending(standard, fused)


for op, function in _STANDARD.items():
    kernel(f"DmlFused{op}", "1+", domain="com.microsoft.dml", wide=True)(_with_activation(function))
