"""Attention, and the operators that models put beside it or in its place."""

import numpy as np

from opmatrix.graph.values import Array, Subgraph, dtype_of_code

from .numerics.attention import (
    after_past,
    angles_at,
    attention_scores,
    attention_weights,
    grouped_matmul,
    hide,
    hide_outside_window,
    hide_padding,
    merge_heads,
    rotate,
    soft_capped,
    split_heads,
)
from .numerics.conversion import convert
from .numerics.linear_attention import UPDATE_RULES, recur
from .registration import kernel


@kernel("Attention", "23", wide=True)
def attention_23(
    query: Array,
    key: Array,
    value: Array,
    mask: Array | None = None,
    past_key: Array | None = None,
    past_value: Array | None = None,
    *,
    is_causal: int = 0,
    kv_num_heads: int | None = None,
    q_num_heads: int | None = None,
    qk_matmul_output_mode: int = 0,
    scale: float | None = None,
    softcap: float = 0.0,
    softmax_precision: int | None = None,
    output_count: int,
) -> tuple[Array | None, ...]:
    """The mask's last axis broadcasts, where later versions pad it."""
    if mask is not None:
        keys = key.shape[-2] + (0 if past_key is None else past_key.shape[-2])
        mask = np.broadcast_to(mask, (*mask.shape[:-1], keys))
    return attention(
        *(query, key, value, mask, past_key, past_value),
        is_causal=is_causal,
        kv_num_heads=kv_num_heads,
        q_num_heads=q_num_heads,
        qk_matmul_output_mode=qk_matmul_output_mode,
        scale=scale,
        softcap=softcap,
        softmax_precision=softmax_precision,
        output_count=output_count,
    )


@kernel("Attention", "24+", wide=True)
def attention(
    query: Array,
    key: Array,
    value: Array,
    mask: Array | None = None,
    past_key: Array | None = None,
    past_value: Array | None = None,
    key_counts: Array | None = None,
    *,
    is_causal: int = 0,
    kv_num_heads: int | None = None,
    q_num_heads: int | None = None,
    left_window_size: int = -1,
    right_window_size: int = -1,
    qk_matmul_output_mode: int = 0,
    scale: float | None = None,
    softcap: float = 0.0,
    softmax_precision: int | None = None,
    output_count: int,
) -> tuple[Array | None, ...]:
    if (past_key is None) != (past_value is None) or (past_key is not None and key_counts is not None):
        raise ValueError("past_key and past_value go together, and without nonpad_kv_seqlen")
    if qk_matmul_output_mode not in range(4):
        raise ValueError(f"qk_matmul_output_mode is from 0 to 3, not {qk_matmul_output_mode}")
    if packed := query.ndim == 3:
        query = split_heads(query, q_num_heads)
        key, value = split_heads(key, kv_num_heads), split_heads(value, kv_num_heads)
    key, value = after_past(past_key, key), after_past(past_value, value)
    shown_stage = qk_matmul_output_mode if output_count > 3 else None

    scores = attention_scores(query, key, scale)
    shown = scores.copy() if shown_stage == 0 else None
    scores = soft_capped(scores, softcap)
    shown = scores.copy() if shown_stage == 1 else shown
    if mask is not None:
        _apply_mask(scores, mask)
    offset: Array | int = 0 if past_key is None else past_key.shape[2]
    if key_counts is not None:
        offset = key_counts - query.shape[2]
        hide_padding(scores, key_counts)
    hide_outside_window(scores, offset, left_window_size, 0 if is_causal else right_window_size)
    shown = scores.copy() if shown_stage == 2 else shown
    weights = _weights_in(scores, softmax_precision).astype(scores.dtype, copy=False)
    result = grouped_matmul(weights, value)
    return merge_heads(result) if packed else result, key, value, weights if shown_stage == 3 else shown


@kernel("FlexAttention", "1+", domain="ai.onnx.preview", wide=True)
def flex_attention(
    query: Array,
    key: Array,
    value: Array,
    *,
    prob_mod: Subgraph | None = None,
    scale: float | None = None,
    score_mod: Subgraph | None = None,
    softmax_precision: int | None = None,
) -> Array:
    precision = dtype_of_code(softmax_precision) if softmax_precision else query.dtype
    scores = attention_scores(query, key, scale)
    if score_mod:
        scores = _modified(score_mod, convert(scores, precision)).astype(scores.dtype)
    weights = _weights_in(scores, softmax_precision)
    if prob_mod:
        weights = _modified(prob_mod, weights)
    return grouped_matmul(weights.astype(value.dtype, copy=False), value)


@kernel("RotaryEmbedding", "23+", wide=True)
def rotary_embedding(
    x: Array,
    cos: Array,
    sin: Array,
    positions: Array | None = None,
    *,
    interleaved: int = 0,
    num_heads: int | None = None,
    rotary_embedding_dim: int = 0,
) -> Array:
    heads = x if x.ndim == 4 else split_heads(x, num_heads)
    if 2 * cos.shape[-1] != (turning := rotary_embedding_dim or heads.shape[-1]):
        raise ValueError(f"{turning} features do not make {cos.shape[-1]} pairs")
    if positions is not None:
        cos, sin = angles_at(cos, positions), angles_at(sin, positions)
    result = rotate(heads, cos, sin, interleaved=bool(interleaved))
    return result if x.ndim == 4 else merge_heads(result)


@kernel("LinearAttention", "27+")
def linear_attention(
    query: Array,
    key: Array,
    value: Array,
    past_state: Array | None = None,
    decay: Array | None = None,
    beta: Array | None = None,
    *,
    q_num_heads: int,
    kv_num_heads: int,
    v_num_heads: int = 0,
    chunk_size: int = 64,
    scale: float = 0.0,
    update_rule: str = "gated_delta",
    output_count: int,
) -> tuple[Array, ...]:
    """Each head keeps a matrix from keys to values, which every token updates. `chunk_size` is only a hint."""
    if UPDATE_RULES.get(update_rule) != (decay is not None, beta is not None):
        raise ValueError(f"'{update_rule}' is not the update rule for the decay and beta that are given")
    heads = v_num_heads or kv_num_heads
    if min(heads, kv_num_heads) < 1 or max(heads, q_num_heads) % kv_num_heads or kv_num_heads < min(heads, q_num_heads):
        raise ValueError("either the query heads or the value heads may be a multiple of the key heads")

    def by_head(packed: Array, count: int, repeats: int = 1) -> Array:
        return split_heads(packed.astype(np.float32, copy=False), count).repeat(repeats, 1)

    keys, values = by_head(key, kv_num_heads, heads // kv_num_heads), by_head(value, heads)
    (batch, _, tokens, key_size), value_size, readers = keys.shape, values.shape[-1], q_num_heads // kv_num_heads
    queries = by_head(query, q_num_heads, heads // kv_num_heads).reshape(batch, heads, readers, tokens, key_size)
    decay = None if decay is None else by_head(decay, heads)
    rates = None if beta is None else by_head(beta, beta.shape[-1])
    state = np.zeros((batch, heads, key_size, value_size), np.float32)
    if past_state is not None:
        state[...] = past_state
    state_type = (query if past_state is None else past_state).dtype
    states = np.empty((batch, tokens if output_count > 2 else 0, *state.shape[1:]), state_type)
    result = np.empty((batch, heads, readers, tokens, value_size), np.float32)
    step = 1 if output_count > 2 else max(tokens, 1)
    for start in range(0, tokens, step):
        part = np.s_[..., start : start + step, :]
        gates = (None if gate is None else gate[part] for gate in (decay, rates))
        result[part], _ = recur(state, queries[part], keys[part], values[part], *gates)
        states[:, start : start + 1] = state[:, None]
    result *= scale or key_size**-0.5
    packed = merge_heads(result.reshape(batch, heads * readers, tokens, value_size))
    return packed.astype(query.dtype, copy=False), state.astype(state_type, copy=False), states


@kernel("CausalConvWithState", "27+", wide=True)
def causal_conv_with_state(
    x: Array,
    weight: Array,
    bias: Array | None = None,
    past_state: Array | None = None,
    *,
    activation: str = "none",
    dilation: int = 1,
) -> tuple[Array, Array]:
    """A depthwise convolution over the past samples and the new ones, of which the last are the next state."""
    if activation not in ("none", "silu", "swish"):
        raise ValueError(f"the activation is none, silu or swish, not '{activation}'")
    (batch, channels, length), taps = x.shape, weight.shape[-1]
    if weight.shape != (channels, 1, taps) or min(taps, dilation) < 1:
        raise ValueError(f"the weight's shape is [{channels}, 1, k], with k and the dilation at least 1")
    state_shape = (batch, channels, (taps - 1) * dilation)
    if past_state is not None and past_state.shape != state_shape:
        raise ValueError(f"the past state has the shape {list(state_shape)}")
    samples = np.concatenate([np.zeros(state_shape, x.dtype) if past_state is None else past_state, x], 2)
    result = samples[..., :length] * weight[..., 0]
    for tap in range(1, taps):
        result += samples[..., tap * dilation :][..., :length] * weight[..., tap]
    if bias is not None:
        result += bias[:, None]
    if activation != "none":
        result /= 1 + np.exp(-result)
    return result, samples[..., length:]


def _apply_mask(scores: Array, mask: Array) -> None:
    """Booleans say which keys are seen, and numbers are added. Keys past the end of a short mask are hidden."""
    covered = mask.shape[-1] if mask.ndim else scores.shape[-1]
    scores[..., covered:] = -np.inf
    if mask.dtype == bool:
        hide(scores[..., :covered], ~mask)
    else:
        scores[..., :covered] += mask.astype(scores.dtype, copy=False)


def _weights_in(scores: Array, precision: int | None) -> Array:
    dtype = dtype_of_code(precision) if precision else scores.dtype
    wide = convert(scores, dtype).astype(np.float64 if dtype == np.float64 else np.float32, copy=False)
    return convert(attention_weights(wide), dtype)


def _modified(modifier: Subgraph, tensor: Array) -> Array:
    result: Array = modifier(tensor)[0]
    if (result.shape, result.dtype) != (tensor.shape, tensor.dtype):
        raise ValueError("score_mod and prob_mod must keep the shape and the type of their input")
    return result
