"""Layers that carry a state of fixed size from token to token: linear attention and causal convolutions."""

from itertools import pairwise

import numpy as np

from opmatrix.graph.values import Array

from .. import attention as standard
from ..numerics.activations import sigmoid, softplus
from ..numerics.attention import merge_heads, split_heads
from ..numerics.conversion import convert
from ..numerics.linear_attention import UPDATE_RULES, recur
from ..numerics.ragged import captured_counts, spans_of
from ..registration import MICROSOFT, kernel


@kernel("LinearAttention", "1+", domain=MICROSOFT, wide=True)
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
    chunk_size: int = 64,
    scale: float = 0.0,
    state_window: int = 0,
    update_rule: str = "gated_delta",
) -> tuple[Array, Array]:
    """Queries and keys may have fewer heads than the values. A window holds the states after the last few tokens."""
    decay, beta = _used_by(update_rule, decay, beta)
    queries = split_heads(query, q_num_heads)
    keys = split_heads(key, key.shape[-1] // queries.shape[-1])
    query, key = (merge_heads(x.repeat(max(kv_num_heads // x.shape[1], 1), 1)) for x in (queries, keys))
    state = past_state[-1] if state_window and past_state is not None else past_state
    tokens, results, states = query.shape[1], [], []
    for start, end in pairwise([0, *range(max(tokens - state_window, 0), tokens + 1)]):
        query_, key_, value_, *gates = (
            None if x is None else x[:, start:end] for x in (query, key, value, decay, beta)
        )
        result, state, _ = standard.linear_attention(
            *(query_, key_, value_, state, *gates),  # type: ignore[arg-type]
            q_num_heads=max(q_num_heads, kv_num_heads),
            kv_num_heads=kv_num_heads,
            scale=scale,
            update_rule=update_rule,
            output_count=2,
        )
        results.append(result)
        states.append(state)
    return np.concatenate(results, 1), _window(states[1:], states[0], state_window) if state_window else states[0]


@kernel("GatedDeltaNet", "1+", domain=MICROSOFT, wide=True)
def gated_delta_net(
    query: Array,
    key: Array | None = None,
    value: Array | None = None,
    offsets: Array | None = None,
    decay: Array | None = None,
    beta: Array | None = None,
    initial_state: Array | None = None,
    a_log: Array | None = None,
    dt_bias: Array | None = None,
    capture_count: Array | None = None,
    capture_is_active: Array | None = None,
    *,
    beta_activation: str = "none",
    chunk_size: int = 64,
    gate_activation: str = "none",
    gate_lower_bound: float = -5.0,
    qk_l2_norm: int = 0,
    scale: float = 0.0,
    state_update_capacity: int = 0,
    update_rule: str = "gated_delta",
) -> tuple[Array, Array, Array]:
    """Linear attention over sequences that lie end to end. Its states are from values to keys."""
    if key is None or value is None:
        query, key, value = _unpacked(query, initial_state)
    shape, heads, size = value.shape, value.shape[-2], key.shape[-1]
    if query.shape != key.shape or heads % key.shape[-2] or beta_activation not in ("none", "sigmoid"):
        raise ValueError("queries and keys have one shape and a share of the value heads, and beta may have a sigmoid")
    query, key, value = (x.reshape(-1, *x.shape[-2:]) for x in (query, key, value))
    if offsets is None:
        if len(shape) == 3 and initial_state is None:
            raise ValueError("without cu_seqlens, initial_state is needed to tell the number of sequences")
        batch = shape[0] if initial_state is None else len(initial_state)
        offsets = np.arange(batch + 1) * (len(query) // batch)
    spans = spans_of(offsets, len(query))
    decay, beta = (x if x is None else x.reshape(len(query), heads, -1) for x in _used_by(update_rule, decay, beta))
    if decay is not None and gate_activation != "none":
        decay = _activated(decay, a_log, dt_bias, gate_activation, gate_lower_bound)
    if beta is not None and beta_activation == "sigmoid":
        beta = sigmoid(beta)
    if qk_l2_norm:
        query, key = (x / np.sqrt(np.vecdot(x, x) + 1e-12)[..., None] for x in (query, key))

    states = np.zeros((len(spans), heads, shape[-1], size), np.float32)
    if initial_state is not None:
        states[...] = initial_state
    counts = captured_counts(capture_count, state_update_capacity, spans)
    retained = np.ones((len(query), heads, 1), np.float32) if decay is None else np.exp(decay)
    captures = [np.zeros((len(spans), state_update_capacity, *x.shape[1:]), np.float32) for x in (retained, key, value)]
    queries, keys = (x.repeat(heads // x.shape[1], 1) for x in (query * (scale or size**-0.5), key))
    result = np.empty_like(value)
    for entry, (span, count) in enumerate(zip(spans, counts, strict=True)):
        by_head = [None if x is None else x[None, span].swapaxes(1, 2) for x in (decay, beta)]
        query_, key_, value_ = (x[None, span].swapaxes(1, 2) for x in (queries, keys, value))
        read, written = recur(states[entry, None].mT, query_[:, :, None], key_, value_, *by_head)
        result[span] = read[0, :, 0].swapaxes(0, 1)
        if capture_is_active is None or capture_is_active.item():
            for capture, factor in zip(captures, (retained[span], key[span], written[0].swapaxes(0, 1)), strict=True):
                capture[entry, :count] = factor[:count]
    return result.reshape(shape), states, np.concatenate([x.reshape(len(spans), -1) for x in captures], 1)


@kernel("CausalConvWithState", "1+", domain=MICROSOFT, wide=True)
def causal_conv_with_state(
    x: Array,
    weight: Array,
    bias: Array | None = None,
    past_state: Array | None = None,
    *,
    activation: str = "none",
    channels_last: int = 0,
    dilation: int = 1,
    input_channel_offset: int = 0,
    input_channels: int = 0,
    ndim: int = 1,
    state_channels_last: int = -1,
    state_length: int = 0,
    state_update_capacity: int = 0,
    state_window: int = 0,
) -> tuple[Array, Array, Array]:
    """The standard operator in other layouts, with a state that may be longer than the filter needs."""
    if input_channels or input_channel_offset:
        x = x[..., input_channel_offset:][..., : input_channels or None]
    channels, needed = len(weight), (weight.shape[-1] - 1) * dilation
    length, state_is_last = state_length or needed, channels_last if state_channels_last < 0 else state_channels_last
    samples = x.reshape(*x.shape[:2], channels).mT if channels_last else x
    if past_state is None:
        past = np.zeros((len(x), channels, length), x.dtype)
    else:
        past = past_state[-1] if state_window else past_state
        past = past.reshape(*past.shape[:2], channels).mT if state_is_last else past
    if past.shape != (len(x), channels, length) or length < needed:
        raise ValueError(f"the state holds {length} samples of {channels} channels, and the filter needs {needed}")
    result, _ = standard.causal_conv_with_state(
        samples, weight, bias, past[..., length - needed :], activation=activation, dilation=dilation
    )

    def state_after(count: int) -> Array:
        state = np.concatenate([past[..., count:], samples[..., max(count - length, 0) : count]], 2)
        return (
            state.mT.reshape(len(x), length, *(x.shape[2:] if channels_last else [channels]))
            if state_is_last
            else state
        )

    tokens = samples.shape[2]
    state = state_after(tokens)
    if state_window:
        state = _window([state_after(n + 1) for n in range(tokens)[-state_window:]], state, state_window)
    capture = np.zeros((len(x), state_update_capacity, channels), x.dtype)
    capture[:, :tokens] = samples.mT[:, :state_update_capacity]
    return result.mT.reshape(x.shape) if channels_last else result, state, capture


@kernel("VarlenCausalConvWithState", "1+", domain=MICROSOFT)
def varlen_causal_conv_with_state(
    x: Array,
    weight: Array,
    offsets: Array,
    bias: Array | None,
    initial_state: Array,
    capture_count: Array | None = None,
    kernel_delta: Array | None = None,
    previous_mask: Array | None = None,
    *,
    activation: str = "none",
    delta_offset: int = 0,
    dilation: int = 1,
    group_size: int = 1,
    state_update_capacity: int = 0,
) -> tuple[Array, Array, Array]:
    """The sequences lie end to end. With deltas, each token has two taps of its own, and every step is rounded."""
    spans = spans_of(offsets, len(x))
    if len(initial_state) != len(spans) or (kernel_delta is None) != (previous_mask is None):
        raise ValueError("each sequence has a state, and kernel_delta goes with previous_mask")
    if kernel_delta is not None and (weight.shape[-1], dilation, activation, bias is None) != (2, 1, "none", True):
        raise ValueError("kernel_delta needs two taps, and no dilation, activation or bias")
    filters, offset = weight.astype(np.float32), None if bias is None else bias.astype(np.float32)
    result, states = np.empty_like(x), np.empty_like(initial_state)
    capture = np.zeros((len(spans), state_update_capacity, x.shape[1]), x.dtype)
    for entry, count in enumerate(captured_counts(capture_count, state_update_capacity, spans)):
        span, past = spans[entry], initial_state[entry]
        samples, history = (part[None].astype(np.float32, copy=False) for part in (x[span].T, past))
        filtered, state = standard.causal_conv_with_state(
            samples, filters, offset, history, activation=activation, dilation=dilation
        )
        result[span], states[entry], capture[entry, :count] = convert(filtered[0].T, x.dtype), state[0], x[span][:count]
        if kernel_delta is not None and previous_mask is not None:
            current, previous = (kernel_delta[span, delta_offset + tap].repeat(group_size, 1) for tap in (0, 1))
            before = np.concatenate([past.T, x[span]])[:-1] * (weight[:, 0, 0] + previous) * previous_mask[span]
            result[span] = x[span] * (weight[:, 0, 1] + current) + before
    return result, states, capture


def _used_by(rule: str, decay: Array | None, beta: Array | None) -> tuple[Array | None, Array | None]:
    if rule not in UPDATE_RULES:
        raise ValueError(f"the update rule is linear, gated, delta or gated_delta, not '{rule}'")
    decays, corrects = UPDATE_RULES[rule]
    if (decays and decay is None) or (corrects and beta is None):
        raise ValueError(f"the update rule '{rule}' needs {'decay' if decays and decay is None else 'beta'}")
    return decay if decays else None, beta if corrects else None


def _window(states: list[Array], like: Array, slots: int) -> Array:
    return np.stack([np.zeros_like(like)] * (slots - len(states)) + states)


def _unpacked(packed: Array, state: Array | None) -> list[Array]:
    if state is None:
        raise ValueError("packed queries, keys and values need initial_state, which tells their sizes")
    _, heads, value_size, key_size = state.shape
    width = (packed.shape[-1] - heads * value_size) // 2
    parts = zip(np.split(packed, [width, 2 * width], -1), (key_size, key_size, value_size), strict=True)
    return [part.reshape(*packed.shape[:-1], part.shape[-1] // size, size) for part, size in parts]


def _activated(decay: Array, a_log: Array | None, dt_bias: Array | None, activation: str, lower_bound: float) -> Array:
    if activation not in ("softplus", "qwen", "sigmoid", "kda") or a_log is None or dt_bias is None:
        raise ValueError("gate_activation is none or, with a_log and dt_bias, softplus or sigmoid")
    steepness, shifted = np.exp(a_log)[:, None], decay + dt_bias.reshape(len(a_log), -1)
    if activation in ("softplus", "qwen"):
        return np.asarray(-steepness * softplus(shifted))
    return lower_bound * sigmoid(steepness * shifted)
