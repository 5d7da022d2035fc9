"""Normalisations, fused with the sums and look-ups that come before them."""

import numpy as np

from opmatrix.graph.values import Array

from ..numerics.activations import swish
from ..numerics.normalization import layer_norm, rms_norm, scale_and_shift, standardize
from ..numerics.quantization import dequantize
from ..registration import MICROSOFT, kernel


@kernel("SkipLayerNormalization", "1+", domain=MICROSOFT, wide=True)
def skip_layer_normalization(
    x: Array, skip: Array, gamma: Array, beta: Array | None = None, bias: Array | None = None, *, epsilon: float = 1e-12
) -> tuple[Array, ...]:
    total = _sum(x, skip, bias)
    return *layer_norm(total, gamma, beta, epsilon), total


@kernel("SkipSimplifiedLayerNormalization", "1+", domain=MICROSOFT, wide=True)
def skip_simplified_layer_normalization(
    x: Array, skip: Array, gamma: Array, bias: Array | None = None, *, epsilon: float = 1e-12
) -> tuple[Array, ...]:
    """The mean that it gives is the one that it subtracts: zero."""
    total = _sum(x, skip, bias)
    result, inverse = rms_norm(total, gamma, epsilon)
    return result, np.zeros_like(inverse), inverse, total


@kernel("EmbedLayerNormalization", "1+", domain=MICROSOFT, wide=True)
def embed_layer_normalization(
    word_ids: Array,
    segment_ids: Array | None,
    words: Array,
    positions: Array,
    segments: Array | None,
    gamma: Array,
    beta: Array,
    mask: Array | None = None,
    position_ids: Array | None = None,
    *,
    epsilon: float = 1e-12,
    mask_index_type: int | None = None,
) -> tuple[Array, ...]:
    """`mask_index_type` only tells shape inference whether the second output is there."""
    if (segment_ids is None) != (segments is None):
        raise ValueError("segment_ids and segment_embedding go together")
    position_ids = np.arange(word_ids.shape[1]) if position_ids is None else position_ids
    segment_rows = None if segments is None or segment_ids is None else _rows(segments, segment_ids)
    total = _sum(_rows(words, word_ids), _rows(positions, position_ids), segment_rows)
    return layer_norm(total, gamma, beta, epsilon).values, _word_counts(word_ids, mask), total


@kernel("QEmbedLayerNormalization", "1+", domain=MICROSOFT)
def qembed_layer_normalization(
    word_ids: Array,
    segment_ids: Array | None,
    words: Array,
    positions: Array,
    segments: Array | None,
    gamma: Array,
    beta: Array,
    mask: Array | None,
    word_scale: Array,
    position_scale: Array,
    segment_scale: Array | None,
    gamma_scale: Array,
    beta_scale: Array,
    word_zero_point: Array,
    position_zero_point: Array,
    segment_zero_point: Array | None,
    gamma_zero_point: Array,
    beta_zero_point: Array,
    *,
    epsilon: float = 1e-12,
) -> tuple[Array, Array]:
    total = dequantize(_rows(words, word_ids), word_scale, word_zero_point)
    total += dequantize(_rows(positions, np.arange(word_ids.shape[1])), position_scale, position_zero_point)
    if segments is not None and segment_ids is not None and segment_scale is not None:
        total += dequantize(_rows(segments, segment_ids), segment_scale, segment_zero_point)
    elif any(given is not None for given in (segments, segment_ids, segment_scale, segment_zero_point)):
        raise ValueError("the four segment inputs go together")
    gamma, beta = dequantize(gamma, gamma_scale, gamma_zero_point), dequantize(beta, beta_scale, beta_zero_point)
    return layer_norm(total, gamma, beta, epsilon).values, _word_counts(word_ids, mask)


@kernel("GroupNorm", "1+", domain=MICROSOFT, wide=True)
def group_norm(
    x: Array, gamma: Array, beta: Array, *, activation: int, groups: int, channels_last: int = 1, epsilon: float = 1e-5
) -> Array:
    if activation not in (0, 1):
        raise ValueError(f"the activation is 0 for none or 1 for SiLU, not {activation}")
    images = np.moveaxis(x, -1, 1) if channels_last else x
    if groups < 1 or images.shape[1] % groups:
        raise ValueError(f"{images.shape[1]} channels do not make {groups} equal groups")
    if not x.size:
        return x
    result = standardize(images.reshape(len(x), groups, -1), (2,), epsilon).values.reshape(images.shape)
    scale_and_shift(np.moveaxis(result, 1, -1), gamma, beta)
    result = swish(result) if activation else result
    return np.moveaxis(result, 1, -1) if channels_last else result


@kernel("SkipGroupNorm", "1+", domain=MICROSOFT, wide=True)
def skip_group_norm(
    x: Array,
    gamma: Array,
    beta: Array,
    skip: Array,
    bias: Array | None = None,
    *,
    activation: int,
    groups: int,
    channels_last: int = 1,
    epsilon: float = 1e-5,
) -> tuple[Array, Array]:
    if skip.ndim == 2:
        skip = skip[:, None, None] if channels_last else skip[..., None, None]
    total = _sum(x, skip, bias if bias is None or channels_last else bias[:, None, None])
    y = group_norm(
        total, gamma, beta, activation=activation, groups=groups, channels_last=channels_last, epsilon=epsilon
    )
    return y, total


def _sum(x: Array, skip: Array, bias: Array | None) -> Array:
    return scale_and_shift(np.add(x, skip, out=np.empty_like(x)), None, bias)


def _rows(table: Array, ids: Array) -> Array:
    if ids.min(initial=0) < 0 or ids.max(initial=-1) >= len(table):
        raise ValueError(f"an id lies outside the {len(table)} rows of its embedding")
    return table.take(ids, 0)


def _word_counts(word_ids: Array, mask: Array | None) -> Array:
    return np.zeros(len(word_ids), np.int32) if mask is None else np.asarray((mask == 1).sum(1), np.int32)
