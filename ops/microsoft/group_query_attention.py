"""Attention for decoders, over a cache in which each sequence has a length of its own."""

import numpy as np

from opmatrix.graph.values import Array

from ..numerics.attention import (
    angles_at,
    attention_scores,
    attention_weights,
    grouped_matmul,
    hide_outside_window,
    hide_padding,
    merge_heads,
    rotate,
    soft_capped,
    split_heads,
)
from ..numerics.normalization import rms_norm
from ..numerics.vectors import listed
from ..registration import MICROSOFT, kernel


@kernel("GroupQueryAttention", "1+", domain=MICROSOFT)
def group_query_attention(
    query: Array,
    key: Array | None,
    value: Array | None,
    past_key: Array | None,
    past_value: Array | None,
    last_positions: Array,
    total_sequence_length: Array,
    cos: Array | None = None,
    sin: Array | None = None,
    positions: Array | None = None,
    attention_bias: Array | None = None,
    head_sink: Array | None = None,
    k_scale: None = None,
    v_scale: None = None,
    q_norm_weight: Array | None = None,
    k_norm_weight: Array | None = None,
    query_lengths: Array | None = None,
    *,
    num_heads: int,
    kv_num_heads: int,
    causal: int = 1,
    do_rotary: int | None = None,
    k_norm_epsilon: float | None = None,
    k_quant_type: str = "NONE",
    kv_cache_bit_width: int | None = None,
    local_window_size: int = -1,
    q_norm_epsilon: float | None = None,
    qk_norm_epsilon: float = 1e-6,
    qk_output: int = 0,
    rotary_interleaved: int | None = None,
    scale: float | None = None,
    sliding_window_cache: int = 0,
    smooth_softmax: int = -1,
    softcap: float | None = None,
    v_quant_type: str = "NONE",
    output_count: int,
) -> tuple[Array, ...]:
    """The new tokens go into the cache so that the last real one is at `last_positions`. Any after it are padding."""
    dtype, total = query.dtype, total_sequence_length.item()
    query, key, value = _heads(query, key, value, num_heads, kv_num_heads)
    tokens, lengths = query.shape[2], last_positions.reshape(len(query)).astype(np.int64) + 1
    starts = lengths - (np.minimum(lengths, tokens) if query_lengths is None else query_lengths)
    if starts.min(initial=0) < 0 or lengths.max(initial=0) > total:
        raise ValueError(f"the sequence lengths {listed(lengths)} do not fit their queries and a total of {total}")
    if (output_count > 3) != (qk_output in (1, 2)):
        raise ValueError("output_qk goes with a qk_output of 1 or 2")

    if q_norm_weight is not None or k_norm_weight is not None:
        query = rms_norm(query, q_norm_weight, q_norm_epsilon or qk_norm_epsilon)[0]
        key = rms_norm(key, k_norm_weight, k_norm_epsilon or qk_norm_epsilon)[0]
    if do_rotary:
        if cos is None or sin is None:
            raise ValueError("do_rotary needs cos_cache and sin_cache")
        if positions is None:  # padding may lie past the end of the tables
            positions = np.minimum(starts[:, None] + np.arange(tokens), np.maximum(lengths[:, None], len(cos)) - 1)
        cos, sin = angles_at(cos, positions).astype(np.float32), angles_at(sin, positions).astype(np.float32)
        query = rotate(query, cos, sin, interleaved=bool(rotary_interleaved))
        key = rotate(key, cos, sin, interleaved=bool(rotary_interleaved)) if key.shape[2] else key
    cached = starts if key.shape[2] else lengths  # with no new keys, the cache is another layer's and is complete
    key, value = _updated(past_key, key, cached, total), _updated(past_value, value, cached, total)

    scores = soft_capped(attention_scores(query, key[:, :, :total], scale or None), softcap)
    if attention_bias is not None:
        scores += attention_bias[..., :total].astype(np.float32, copy=False)
    hide_padding(scores, lengths)
    hide_outside_window(scores, starts, local_window_size - 1, 0 if causal else -1)
    shown = np.where(np.isneginf(scores), 0, scores) if qk_output == 1 else scores
    sink = np.zeros((), np.float32) if smooth_softmax == 1 else None
    weights = attention_weights(scores, sink if head_sink is None else head_sink.astype(np.float32).reshape(-1, 1, 1))
    outputs = merge_heads(grouped_matmul(weights, value[:, :, :total])), key, value, shown
    return tuple(output.astype(dtype, copy=False) for output in outputs[:output_count])


def _heads(query: Array, key: Array | None, value: Array | None, heads: int, kv_heads: int) -> list[Array]:
    """Return float32 queries, keys and values. Where the last two are left out, they follow the queries' heads."""
    if key is None and value is None:
        parts = np.split(split_heads(query, heads + 2 * kv_heads), [heads, heads + kv_heads], 1)
    elif key is None or value is None or key.shape[1] not in (0, query.shape[1]):
        raise ValueError("key and value go together, with as many tokens as the query or with none")
    else:
        parts = [split_heads(query, heads), split_heads(key, kv_heads), split_heads(value, kv_heads)]
    return [part.astype(np.float32, copy=False) for part in parts]


def _updated(past: Array | None, new: Array, starts: Array, total: int) -> Array:
    """Return a cache at least `total` long, with each sequence's past, then its new tokens, then zeros."""
    batch, heads, tokens, size = new.shape
    past = new[:, :, :0] if past is None else past
    if starts.max(initial=0) > past.shape[2]:
        raise ValueError(f"a past of {past.shape[2]} tokens does not hold the {starts.max()} that come before")
    present = np.zeros((batch, heads, max(total, past.shape[2]), size), np.float32)
    for entry, start in enumerate(starts):
        present[entry, :, :start] = past[entry, :, :start]
        present[entry, :, start : start + tokens] = new[entry]
    return present
