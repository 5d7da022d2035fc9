"""Normalising by batch, instance, group, layer or neighbourhood.

`stash_type` is taken as the least precision for the statistics: doubles are never narrowed to compute them.
"""

import math
from collections.abc import Sequence

import numpy as np

from opmatrix.graph.values import Array, dtype_of_code

from .numerics import reductions
from .numerics.normalization import layer_norm, local_response_norm, moments, rms_norm, scale_and_shift, standardize
from .registration import kernel


@kernel("BatchNormalization", "1-6", wide=True)
def batch_normalization_1(
    x: Array, *parameters: Array, epsilon: float = 1e-5, is_test: int = 0, momentum: float = 0.9, spatial: int = 1
) -> tuple[Array, ...]:
    return _batch_normalization(x, parameters, epsilon, momentum, training=not is_test, spatial=bool(spatial))


@kernel("BatchNormalization", "7-13", wide=True)
def batch_normalization_7(
    x: Array, *parameters: Array, epsilon: float = 1e-5, momentum: float = 0.9, spatial: int = 1, output_count: int
) -> tuple[Array, ...]:
    """Asking for the statistics is what selects training."""
    return _batch_normalization(x, parameters, epsilon, momentum, training=output_count > 1, spatial=bool(spatial))


@kernel("BatchNormalization", "14+", wide=True)
def batch_normalization(
    x: Array, *parameters: Array, epsilon: float = 1e-5, momentum: float = 0.9, training_mode: int = 0
) -> tuple[Array, ...]:
    return _batch_normalization(x, parameters, epsilon, momentum, training=bool(training_mode), spatial=True)


def _batch_normalization(
    x: Array, parameters: Sequence[Array], epsilon: float, momentum: float, *, training: bool, spatial: bool
) -> tuple[Array, ...]:
    """Return the result and, in training, the running mean and variance, then those of this batch."""
    features = math.prod(x.shape[1:2] if spatial else x.shape[1:])
    data = x.reshape(len(x), features, math.prod(x.shape[2:]) if spatial else 1)
    scale, bias, mean, variance = (_column(parameter, features) for parameter in parameters)
    if not training:
        factor = scale / np.sqrt(variance + epsilon)
        return (scale_and_shift(data * factor, None, bias - mean * factor).reshape(x.shape),)
    result, batch_mean, batch_variance = moments(data, (0, 2))
    scale_and_shift(result, scale / np.sqrt(batch_variance + epsilon), bias)
    running_mean = mean * momentum + batch_mean * (1 - momentum)
    running_variance = variance * momentum + batch_variance * (1 - momentum)
    statistics = running_mean, running_variance, batch_mean, batch_variance
    return result.reshape(x.shape), *(statistic.reshape(parameters[2].shape) for statistic in statistics)


@kernel("InstanceNormalization", "1+", wide=True)
def instance_normalization(x: Array, scale: Array, bias: Array, *, epsilon: float = 1e-5) -> Array:
    channels = _channel_count(x)
    return _normalize_groups(x, channels, _column(scale, channels), _column(bias, channels), epsilon)


@kernel("GroupNormalization", "18", wide=True)
def group_normalization_18(x: Array, scale: Array, bias: Array, *, epsilon: float = 1e-5, num_groups: int) -> Array:
    """The scale and the bias have a value for each group, where later they have one for each channel."""
    return _normalize_groups(x, num_groups, _column(scale, num_groups), _column(bias, num_groups), epsilon)


@kernel("GroupNormalization", "21+", wide=True)
def group_normalization(
    x: Array, scale: Array, bias: Array, *, epsilon: float = 1e-5, num_groups: int, stash_type: int = 1
) -> Array:
    channels = _channel_count(x)
    stashed = _stashed(x, stash_type)
    return _normalize_groups(stashed, num_groups, _column(scale, channels), _column(bias, channels), epsilon)


def _normalize_groups(x: Array, groups: int, scale: Array, bias: Array, epsilon: float) -> Array:
    if groups < 1 or _channel_count(x) % groups:
        raise ValueError(f"{_channel_count(x)} channels do not make {groups} equal groups")
    size = math.prod(x.shape[1:])
    result = standardize(x.reshape(len(x), groups, size // groups), (-1,), epsilon).values
    result = result.reshape(len(x), len(scale), size // len(scale))
    return scale_and_shift(result, scale, bias).reshape(x.shape)


@kernel("LayerNormalization", "1+", wide=True)
def layer_normalization(
    x: Array, scale: Array, bias: Array | None = None, *, axis: int = -1, epsilon: float = 1e-5, stash_type: int = 1
) -> tuple[Array, Array, Array]:
    result, mean, inverse_deviation = layer_norm(_stashed(x, stash_type), scale, bias, epsilon, axis)
    stash = dtype_of_code(stash_type)
    return result, mean.astype(stash), inverse_deviation.astype(stash)


@kernel("RMSNormalization", "23+", wide=True)
@kernel("SimplifiedLayerNormalization", "1+", wide=True)
def rms_normalization(
    x: Array, scale: Array, *, axis: int = -1, epsilon: float = 1e-5, stash_type: int = 1
) -> tuple[Array, Array]:
    result, inverse = rms_norm(_stashed(x, stash_type), scale, epsilon, axis)
    return result, inverse.astype(dtype_of_code(stash_type))


@kernel("LpNormalization", "1+", wide=True)
def lp_normalization(x: Array, *, axis: int = -1, p: int = 2) -> Array:
    if p not in (1, 2):
        raise ValueError(f"p is 1 or 2, not {p}")
    norm = (reductions.l1_norm if p == 1 else reductions.l2_norm)(x, (axis,), keepdims=True)
    return np.asarray(x / np.where(norm == 0, np.inf, norm))


@kernel("LRN", "1+", wide=True)
def lrn(x: Array, *, alpha: float = 1e-4, beta: float = 0.75, bias: float = 1.0, size: int) -> Array:
    if size < 1:
        raise ValueError(f"the size is at least 1, not {size}")
    return local_response_norm(x, 1, (size - 1) // 2, size // 2, bias, alpha / size, beta)


@kernel("MeanVarianceNormalization", "1", wide=True)
def mean_variance_normalization_1(x: Array, *, across_channels: int = 0, normalize_variance: int = 1) -> Array:
    """ONNX Runtime's own version, whose statistics span the batch."""
    axes = tuple(axis for axis in range(x.ndim) if across_channels or axis != 1)
    return mean_variance_normalization(x, axes=axes) if normalize_variance else moments(x, axes)[0]


@kernel("MeanVarianceNormalization", "9+", wide=True)
def mean_variance_normalization(x: Array, *, axes: Sequence[int] = (0, 2, 3), epsilon: float = 1e-9) -> Array:
    """Here epsilon is added to the standard deviation, not to the variance."""
    result, _, variance = moments(x, reductions.distinct_axes(axes or range(x.ndim), x.ndim))
    result /= np.sqrt(variance) + epsilon
    return result


def _channel_count(x: Array) -> int:
    if x.ndim < 2:
        raise ValueError("the input needs an axis for the batch and one for the channels")
    return int(x.shape[1])


def _column(parameter: Array, length: int) -> Array:
    if parameter.size != length:
        raise ValueError(f"each parameter needs {length} values, not {parameter.size}")
    return parameter.reshape(length, 1)


def _stashed(x: Array, stash_type: int) -> Array:
    return x.astype(np.float64, copy=False) if dtype_of_code(stash_type) == np.float64 else x
