"""Attention for decoders, over a cache in which each sequence has a length of its own."""

from typing import NamedTuple

import numpy as np

from opmatrix.graph.values import Array, DType, dtype_of, is_narrow_float

from ..numerics.attention import (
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
from ..numerics.normalization import rms_norm
from ..numerics.packing import pack_fields, unpack_fields
from ..numerics.quantization import to_codes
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
    k_scale: Array | None = None,
    v_scale: Array | None = None,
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
        query, key = _rotated(query, key, cos, sin, positions, starts, lengths, rotary_interleaved)
    if sliding_window_cache and (past_key is None or not 0 < local_window_size <= past_key.shape[2]):
        raise ValueError("a sliding cache needs a window, and a past that is at least as long")
    cached = starts if key.shape[2] else lengths  # with no new keys, the cache is another layer's and is complete
    step = _Step(cached, lengths, total, local_window_size if sliding_window_cache else 0)
    present_key, key = step.taken(past_key, key, _coding(past_key, dtype, k_quant_type, k_scale, kv_cache_bit_width))
    present_value, value = step.taken(
        past_value, value, _coding(past_value, dtype, v_quant_type, v_scale, kv_cache_bit_width)
    )

    scores = soft_capped(attention_scores(query, key, scale or None), softcap)
    if attention_bias is not None:
        scores += attention_bias[..., :total].astype(np.float32, copy=False)
    hide_padding(scores, lengths)
    hide_outside_window(scores, starts, local_window_size - 1, 0 if causal else -1)
    shown = np.where(np.isneginf(scores), 0, scores) if qk_output == 1 else scores
    sink = np.zeros((), np.float32) if smooth_softmax == 1 else None
    weights = attention_weights(scores, sink if head_sink is None else head_sink.astype(np.float32).reshape(-1, 1, 1))
    result = merge_heads(grouped_matmul(weights, value)).astype(dtype, copy=False)
    return result, present_key, present_value, *([shown.astype(dtype, copy=False)] if output_count > 3 else [])


@kernel("SparseAttention", "1+", domain=MICROSOFT, wide=True)
def sparse_attention(
    query: Array,
    key: Array | None,
    value: Array | None,
    past_key: Array,
    past_value: Array,
    row_starts: Array,
    columns: Array,
    total_sequence_length: Array,
    lengths: Array,
    cos: Array | None = None,
    sin: Array | None = None,
    *,
    num_heads: int,
    kv_num_heads: int,
    sparse_block_size: int,
    do_rotary: int | None = None,
    rotary_interleaved: int | None = None,
    scale: float | None = None,
) -> tuple[Array, Array, Array]:
    """A block of queries sees only some blocks of keys. The heads take turns among the layouts that say which."""
    query, key, value = _heads(query, key, value, num_heads, kv_num_heads)
    tokens, total, blocks = query.shape[2], total_sequence_length.item(), row_starts.shape[1] - 1
    starts = lengths - np.minimum(lengths, tokens)
    if not tokens <= total <= min(past_key.shape[2], blocks * sparse_block_size) or lengths.max(initial=0) > total:
        raise ValueError(f"a total of {total} tokens does not fit the lengths, the cache and the layouts")
    if do_rotary:
        query, key = _rotated(query, key, cos, sin, None, starts, lengths, rotary_interleaved)
    key, value = (_with_new(past.copy(), new, starts) for past, new in ((past_key, key), (past_value, value)))
    is_hidden = np.ones((len(row_starts), blocks, blocks), bool)
    for layout, bounds, seen in zip(is_hidden, row_starts, columns, strict=True):
        layout[np.arange(blocks).repeat(np.diff(bounds)), seen[: bounds[-1]]] = False
    query_blocks, key_blocks = (starts[:, None] + np.arange(tokens)) // sparse_block_size, np.arange(total)
    hidden = is_hidden[:, query_blocks].swapaxes(0, 1).take(key_blocks // sparse_block_size, -1)
    scores = attention_scores(query, key[:, :, :total], scale or None)
    hide(scores.reshape(len(scores), -1, *hidden.shape[1:]), hidden[:, None])
    hide_outside_window(scores, starts, after=0)
    return merge_heads(grouped_matmul(attention_weights(scores), value[:, :, :total])), key, value


def _heads(query: Array, key: Array | None, value: Array | None, heads: int, kv_heads: int) -> list[Array]:
    """Return float32 queries, keys and values. Where the last two are left out, they follow the queries' heads."""
    if key is None and value is None:
        parts = np.split(split_heads(query, heads + 2 * kv_heads), [heads, heads + kv_heads], 1)
    elif key is None or value is None or key.shape[1] not in (0, query.shape[1]):
        raise ValueError("key and value go together, with as many tokens as the query or with none")
    else:
        parts = [split_heads(query, heads), split_heads(key, kv_heads), split_heads(value, kv_heads)]
    return [part.astype(np.float32, copy=False) for part in parts]


def _rotated(
    query: Array,
    key: Array,
    cos: Array | None,
    sin: Array | None,
    positions: Array | None,
    starts: Array,
    lengths: Array,
    interleaved: int | None,
) -> tuple[Array, Array]:
    if cos is None or sin is None:
        raise ValueError("do_rotary needs cos_cache and sin_cache")
    if positions is None:  # padding may lie past the end of the tables
        positions = np.minimum(starts[:, None] + np.arange(query.shape[2]), np.maximum(lengths[:, None], len(cos)) - 1)
    cos, sin = angles_at(cos, positions).astype(np.float32), angles_at(sin, positions).astype(np.float32)
    query = rotate(query, cos, sin, interleaved=bool(interleaved))
    return query, rotate(key, cos, sin, interleaved=bool(interleaved)) if key.shape[2] else key


class _Coding(NamedTuple):
    """How a cache holds its values. Codes of 4 bits are two to a byte, each with 8 added."""

    dtype: DType
    scale: Array | None = None
    bits: int = 8

    def encoded(self, values: Array) -> Array:
        if self.scale is None:
            return values.astype(self.dtype, copy=False)
        steps = values / self._scales(values)
        if self.bits == 4:
            return pack_fields(np.rint(steps).clip(-8, 7) + 8, 4).view(self.dtype)
        return to_codes(steps, None, self.dtype if is_narrow_float(self.dtype) else dtype_of("int8")).view(self.dtype)

    def decoded(self, codes: Array) -> Array:
        if self.scale is None:
            return codes.astype(np.float32, copy=False)
        if self.bits == 4:
            codes = unpack_fields(codes.view(np.uint8), 4).view(np.int8) - 8
        values = (codes if is_narrow_float(codes.dtype) else codes.view(np.int8)).astype(np.float32)
        values *= self._scales(values)
        return values

    def _scales(self, values: Array) -> Array:
        scale = np.asarray(self.scale, np.float32)
        return scale.reshape(()) if scale.size == 1 else scale.reshape(values.shape[1], 1, values.shape[3])


def _coding(past: Array | None, dtype: DType, kind: str, scale: Array | None, bits: int | None) -> _Coding:
    if kind == "NONE":
        if past is not None and past.itemsize == 1:
            raise ValueError("a quantised cache needs k_quant_type and v_quant_type")
        return _Coding(dtype if past is None else past.dtype)
    if kind not in ("PER_TENSOR", "PER_CHANNEL") or scale is None or bits not in (None, 0, 4, 8):
        raise ValueError("a quantised cache is PER_TENSOR or PER_CHANNEL, with scales, and has 4 or 8 bits")
    if past is not None and past.itemsize > 1:
        raise ValueError("the past of a quantised cache holds codes")
    return _Coding(dtype_of("uint8" if bits == 4 else "int8") if past is None else past.dtype, scale, bits or 8)


class _Step(NamedTuple):
    """How many tokens each sequence has before and after. With a window, the cache drops the oldest when it is full."""

    starts: Array
    lengths: Array
    total: int
    window: int

    def taken(self, past: Array | None, new: Array, coding: _Coding) -> tuple[Array, Array]:
        """Return the present cache, with zeros after each sequence, and its first `total` tokens as floats."""
        new = coding.encoded(new)
        past = new[:, :, :0] if past is None else past
        (batch, heads, _, size), capacity = new.shape, past.shape[2]
        if not self.window and self.starts.max(initial=0) > capacity:
            raise ValueError(f"a past of {capacity} tokens does not hold the {self.starts.max()} that come before")
        whole = np.zeros((batch, heads, max(self.total, capacity), size), coding.dtype)
        for entry, start in enumerate(self.starts):
            first = self._first_kept(start, capacity)
            whole[entry, :, first:start] = past[entry, :, : start - first]
        present = _with_new(whole, new, self.starts)
        if self.window:
            present = np.zeros_like(past)
            for entry, length in enumerate(self.lengths):
                first = self._first_kept(length, capacity)
                present[entry, :, : length - first] = whole[entry, :, first:length]
        return present, coding.decoded(whole[:, :, : self.total])

    def _first_kept(self, tokens: int, capacity: int) -> int:
        at_once = capacity - self.window + 1
        return -(-(tokens - capacity) // at_once) * at_once if self.window and tokens > capacity else 0


def _with_new(cache: Array, new: Array, starts: Array) -> Array:
    """Write each sequence's new tokens at its start, but for padding that lies past the end."""
    for entry, start in enumerate(starts):
        cache[entry, :, start : start + new.shape[2]] = new[entry, :, : cache.shape[2] - start]
    return cache
