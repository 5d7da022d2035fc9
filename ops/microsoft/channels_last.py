"""Standard operators as ONNX Runtime rewrites them for a GPU: the first input and output have their channels last."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opmatrix.graph.values import Array

from .. import convolution, normalization, pooling, sampling, shape
from ..registration import kernel
from .windows import with_activation
from .wrapping import extending

_STANDARD: dict[tuple[str, str], Callable[..., Any]] = {
    ("AveragePool", "7+"): pooling.average_pool,
    ("BatchNormalization", "7-13"): normalization.batch_normalization_7,
    ("BatchNormalization", "14+"): normalization.batch_normalization,
    ("Conv", "1+"): convolution.conv,
    ("ConvTranspose", "1+"): convolution.conv_transpose,
    ("DepthToSpace", "1+"): shape.depth_to_space,
    ("GlobalAveragePool", "1+"): pooling.global_average_pool,
    ("GlobalMaxPool", "1+"): pooling.global_max_pool,
    ("GridSample", "16"): sampling.grid_sample_16,
    ("GridSample", "20+"): sampling.grid_sample,
    ("InstanceNormalization", "6+"): normalization.instance_normalization,
    ("LRN", "1+"): normalization.lrn,
    ("MaxPool", "1+"): pooling.max_pool,
    ("SpaceToDepth", "1+"): shape.space_to_depth,
}


def _with_channels_last(standard: Callable[..., Any]) -> Callable[..., tuple[Array, ...]]:
    def transposed(
        data: Array,
        *others: Array | None,
        activation: str | None = None,
        activation_params: Sequence[float] = (),
        **attributes: object,
    ) -> tuple[Array, ...]:
        result = standard(np.moveaxis(data, -1, 1), *others, **attributes)
        first, *rest = result if isinstance(result, tuple) else (result,)
        return np.moveaxis(with_activation(first, activation, activation_params), 1, -1), *rest

    return extending(standard, transposed)


for (op, versions), function in _STANDARD.items():
    kernel(op, versions, domain="com.ms.internal.nhwc", wide=True)(_with_channels_last(function))
