"""The attention of Longformer and of BART's decoder, and the biases that T5 and WavLM add for positions."""

import numpy as np

from opmatrix.graph.values import Array

from ..numerics.activations import sigmoid
from ..numerics.attention import (
    after_past,
    attention_scores,
    attention_weights,
    grouped_matmul,
    hide,
    merge_heads,
    split_heads,
)
from ..registration import MICROSOFT, kernel
from .padding import restore_padding


@kernel("LongformerAttention", "1+", domain=MICROSOFT, wide=True)
def longformer_attention(
    x: Array,
    weights: Array,
    bias: Array,
    mask: Array,
    global_weights: Array,
    global_bias: Array,
    is_global: Array,
    *,
    num_heads: int,
    window: int,
) -> Array:
    """Weights of rank 3 are stacked. The bias then ends with those of the global keys and values."""
    if weights.ndim == 3:
        weights, global_weights = np.hstack(list(weights)), np.hstack(list(global_weights))
        bias, global_bias = bias[: weights.shape[1]], np.concatenate([global_bias, bias[weights.shape[1] :]])
    return longformer(x @ weights + bias, x @ global_weights + global_bias, mask, is_global, num_heads, window)


def longformer(local: Array, overall: Array, mask: Array, is_global: Array, heads: int, window: int) -> Array:
    """Attend, given the queries, keys and values side by side: for ordinary tokens, and for the global ones."""
    if window < 1:
        raise ValueError(f"the window must be positive, not {window}")
    result = np.zeros((*local.shape[:2], local.shape[2] // 3), local.dtype)
    places = np.arange(local.shape[1])
    for entry, flags in enumerate(is_global != 0):

        def attend(projected: Array, rows: Array, columns: Array, far: Array, entry: int = entry) -> None:
            query, key, value = (split_heads(part, heads) for part in np.split(projected[entry, None], 3, -1))
            scores = attention_scores(query[:, :, rows], key[:, :, columns]) + mask[entry, columns]
            hide(scores, far)
            result[entry, rows] = merge_heads(grouped_matmul(attention_weights(scores), value[:, :, columns]))[0]

        for rows in np.split(places, places[window::window]):  # a window at a time, so that the cost is linear
            columns = np.flatnonzero(flags | (abs(places - rows[0]) <= 2 * window))
            attend(local, rows, columns, (abs(rows[:, None] - columns) > window) & ~flags[columns])
        attend(overall, places[flags], places, np.array(False))
    result[mask < 0] = 0
    return result


@kernel("DecoderAttention", "1+", domain=MICROSOFT, wide=True)
def decoder_attention(
    query: Array,
    key: Array,
    query_weights: Array,
    key_value_weights: Array,
    bias: Array,
    is_padding: Array | None,
    past_key: Array | None,
    past_value: Array | None,
    is_cross: Array,
    uses_past: Array,
    has_state: Array,
    has_padding: Array,
    *,
    num_heads: int,
    mask_filter_value: float | None = None,
) -> tuple[Array, ...]:
    """Tokens come before the batch. Padding is hidden outright, whatever `mask_filter_value` is."""
    width, is_cached = query_weights.shape[1], has_state.item() and uses_past.item()
    if (is_cached and (past_key is None or past_value is None)) or (has_padding.item() and is_padding is None):
        raise ValueError("the flags ask for a cache or a mask that is not given")
    source = query if not is_cross.item() else key[:0] if is_cached else key
    projected = source.swapaxes(0, 1) @ key_value_weights + bias[width:]
    keys, values = (split_heads(part, num_heads) for part in np.split(projected, 2, -1))
    if is_cached:
        keys, values = after_past(past_key, keys), after_past(past_value, values)
    scores = attention_scores(split_heads(query.swapaxes(0, 1) @ query_weights + bias[:width], num_heads), keys)
    if has_padding.item() and is_padding is not None:
        hide(scores, is_padding[:, None, None])
    return merge_heads(grouped_matmul(attention_weights(scores), values)).swapaxes(0, 1), keys, values


@kernel("RelativePositionBias", "1+", domain=MICROSOFT)
def relative_position_bias(
    table: Array, query_length: Array, key_length: Array, *, max_distance: int, is_bidirectional: int = 0
) -> Array:
    """Near distances have a bucket each, and far ones share them by their logarithm. The table is stored by columns."""
    count = len(table) // 2 if is_bidirectional else len(table)
    exact = count // 2
    if not 0 < exact < max_distance:
        raise ValueError(f"{len(table)} buckets do not fit a max_distance of {max_distance}")
    ahead = np.arange(key_length.item()) - np.arange(query_length.item())[:, None]
    distance = abs(ahead) if is_bidirectional else np.maximum(-ahead, 0)
    ratios = np.maximum(distance, exact).astype(np.float32) / exact
    far = exact + (np.log(ratios) / np.log(np.float32(max_distance / exact)) * (count - exact)).astype(np.int64)
    buckets = np.where(distance < exact, distance, np.minimum(far, count - 1))
    return table.reshape(table.shape[::-1]).take(buckets + count * (ahead > 0) * bool(is_bidirectional), 1)[None]


@kernel("GatedRelativePositionBias", "1+", domain=MICROSOFT, wide=True)
def gated_relative_position_bias(
    query: Array,
    query_bias: Array,
    position_bias: Array,
    weights: Array,
    bias: Array,
    head_gain: Array,
    offsets: Array | None = None,
    *,
    num_heads: int,
) -> Array:
    query = query + query_bias if offsets is None else restore_padding(query + query_bias, offsets)
    halves = np.split(split_heads(query, num_heads) @ weights + bias, 2, -1)
    update, reset = (sigmoid(half.sum(-1, keepdims=True)) for half in halves)
    return np.asarray((update * (reset * head_gain - 1) + 2) * position_bias)
