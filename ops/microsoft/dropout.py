"""Dropout with a bias before it and a residual after it, or with its mask in bits."""

import numpy as np

from opmatrix.graph.values import Array

from ..numerics.packing import pack_fields
from ..randomness import dropout
from ..registration import MICROSOFT, kernel


@kernel("BiasDropout", "1+", domain=MICROSOFT, wide=True, random=True)
def bias_dropout(
    data: Array,
    bias: Array,
    residual: Array | None = None,
    ratio: Array | None = None,
    training_mode: Array | None = None,
    *,
    seed: int | None = None,
) -> tuple[Array, Array]:
    result, mask = dropout(data + bias, ratio, training_mode, seed=seed, output_count=2)
    return result if residual is None else result + residual, mask


@kernel("BitmaskBiasDropout", "1+", domain=MICROSOFT, wide=True, random=True)
def bitmask_bias_dropout(
    data: Array, bias: Array, *others: Array | None, seed: int | None = None
) -> tuple[Array, Array]:
    result, mask = bias_dropout(data, bias, *others, seed=seed)
    return result, _as_bits(mask)


@kernel("BitmaskDropout", "1+", domain=MICROSOFT, wide=True, random=True)
def bitmask_dropout(
    data: Array, ratio: Array | None = None, training_mode: Array | None = None, *, seed: int | None = None
) -> tuple[Array, Array]:
    result, mask = dropout(data, ratio, training_mode, seed=seed, output_count=2)
    return result, _as_bits(mask)


def _as_bits(mask: Array) -> Array:
    return pack_fields(mask.ravel(), 1, word_bytes=4).view("<u4").astype(np.uint32, copy=False)
