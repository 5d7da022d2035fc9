"""Batches whose sequences lie end to end, without their padding, and attention within each of them."""

from collections.abc import Sequence

import numpy as np

from opmatrix.graph.values import Array

from ..numerics.attention import attention_scores, attention_weights, grouped_matmul, merge_heads, split_heads
from ..numerics.splitting import equal_sizes, split_by_sizes
from ..numerics.vectors import listed
from ..registration import MICROSOFT, kernel


@kernel("RemovePadding", "1+", domain=MICROSOFT)
def remove_padding(padded: Array, lengths: Array) -> tuple[Array, ...]:
    batch, tokens, _ = padded.shape
    if lengths.shape != (batch,) or lengths.min(initial=0) < 0 or lengths.max(initial=0) > tokens:
        raise ValueError(f"the lengths {listed(lengths)} do not fit {batch} sequences of {tokens} tokens")
    is_real = np.arange(tokens) < lengths[:, None]
    offsets = np.argsort(~is_real, axis=None, kind="stable").reshape(batch, tokens).astype(np.int32)
    return padded[is_real], offsets, np.array([0, *lengths.cumsum()], np.int32), lengths.max(initial=0, keepdims=True)


@kernel("RestorePadding", "1+", domain=MICROSOFT)
def restore_padding(packed: Array, offsets: Array) -> Array:
    places = offsets.ravel()[: len(packed)]
    if len(places) < len(packed) or places.min(initial=0) < 0:
        raise ValueError(f"token_offset does not place {len(packed)} tokens")
    padded = np.zeros((offsets.size, packed.shape[1]), packed.dtype)
    padded[places] = packed
    return padded.reshape(*offsets.shape, packed.shape[1])


@kernel("PackedAttention", "1+", domain=MICROSOFT, wide=True)
def packed_attention(
    x: Array,
    weights: Array,
    bias: Array,
    offsets: Array,
    bounds: Array,
    attention_bias: Array | None = None,
    *,
    num_heads: int,
    qkv_hidden_sizes: Sequence[int] = (),
    scale: float | None = None,
) -> Array:
    query, key, value = split_by_sizes(x @ weights, qkv_hidden_sizes or equal_sizes(weights, 3, -1), -1)
    return packed_multi_head_attention(
        query, key, value, bias, offsets, bounds, attention_bias, num_heads=num_heads, scale=scale
    )


@kernel("PackedMultiHeadAttention", "1+", domain=MICROSOFT, wide=True)
def packed_multi_head_attention(
    query: Array,
    key: Array | None,
    value: Array | None,
    bias: Array | None,
    offsets: Array,
    bounds: Array,
    attention_bias: Array | None = None,
    *,
    num_heads: int,
    mask_filter_value: float | None = None,
    scale: float | None = None,
) -> Array:
    """No padding is attended to, so neither the offsets nor `mask_filter_value` changes a value."""
    if key is None and value is None and query.ndim == 4:
        query, key, value = query.transpose(2, 0, 1, 3).reshape(3, len(query), query.shape[1] * query.shape[3])
    if key is None or value is None:
        raise ValueError("key and value go together, unless a query of rank 4 packs all three")
    parts = [query, key, value]
    if bias is not None:
        parts = list(map(np.add, parts, split_by_sizes(bias, [part.shape[1] for part in parts], 0)))
    heads = [split_heads(part[None], num_heads) for part in parts]
    result = np.empty_like(value)
    for entry, rows in enumerate(sequences(bounds, len(query))):
        queries, keys, values = (part[:, :, rows] for part in heads)
        scores = attention_scores(queries, keys, scale or None)
        if attention_bias is not None:
            scores += attention_bias[entry % len(attention_bias), :, : scores.shape[2], : scores.shape[3]]
        result[rows] = merge_heads(grouped_matmul(attention_weights(scores), values))[0]
    return result


def sequences(bounds: Array, tokens: int) -> list[slice]:
    """Return the rows of each sequence, from cumulative lengths."""
    ends = listed(bounds)
    if ends[:1] != [0] or ends[-1] != tokens or ends != sorted(ends):
        raise ValueError(f"the cumulative lengths do not rise from 0 to {tokens}")
    return list(map(slice, ends, ends[1:]))
