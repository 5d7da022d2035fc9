"""Multi-head attention with its projections, and rotary embeddings."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from opmatrix.graph.values import Array

from ..numerics.arithmetic import matrix_product
from ..numerics.attention import (
    after_past,
    angles_at,
    attention_scores,
    attention_weights,
    grouped_matmul,
    hide_outside_window,
    merge_heads,
    rotate,
    split_heads,
)
from ..numerics.normalization import scale_and_shift
from ..numerics.splitting import equal_sizes, split_by_sizes
from ..registration import MICROSOFT, kernel
from .quantized_weights import matmul_integer_to_float

_MASK_FILTER_VALUE = -10000.0


@kernel("Attention", "1+", domain=MICROSOFT, wide=True)
def attention(
    x: Array,
    weights: Array,
    bias: Array | None = None,
    mask: Array | None = None,
    past: Array | None = None,
    attention_bias: Array | None = None,
    past_sequence_length: Array | None = None,
    *,
    num_heads: int,
    do_rotary: int | None = None,
    mask_filter_value: float | None = None,
    past_present_share_buffer: int | None = None,
    qkv_hidden_sizes: Sequence[int] = (),
    rotary_embedding_dim: int | None = None,
    scale: float | None = None,
    unidirectional: int = 0,
    output_count: int,
) -> tuple[Array, ...]:
    """Self-attention, where one matrix projects to the queries, keys and values."""
    query, key, value = _projected(x, weights, bias, num_heads, qkv_hidden_sizes)
    pasts = (None, None) if past is None else (past[0], past[1])
    shared = _shared(past, past_present_share_buffer, past_sequence_length)
    result, key, value, _ = _attend(
        query, key, value, pasts, mask, attention_bias, mask_filter_value, scale, unidirectional, shared=shared
    )
    return (result, np.stack([key, value])) if output_count > 1 else (result,)


@kernel("DecoderMaskedSelfAttention", "1+", domain=MICROSOFT)
def decoder_masked_self_attention(
    x: Array,
    weights: Array,
    bias: Array,
    mask: Array | None,
    past: Array,
    attention_bias: Array | None,
    past_sequence_length: Array,
    beam_width: Array | None = None,
    cache_indirection: Array | None = None,
    *,
    num_heads: int,
    do_rotary: int | None = None,
    mask_filter_value: float | None = None,
    past_present_share_buffer: int | None = None,
    scale: float | None = None,
) -> tuple[Array, Array]:
    """The cache of keys holds each 16 bytes of features for all the tokens, before the next 16."""
    (_, batch, heads, length, size), run = past.shape, 16 // past.itemsize
    x, weights, bias, wide = (part.astype(np.float32, copy=False) for part in (x, weights, bias, past))
    pasts = wide[0].reshape(batch, heads, size // run, length, run).swapaxes(2, 3).reshape(past.shape[1:]), wide[1]
    shared = _shared(past, past_present_share_buffer, past_sequence_length, cache_indirection)
    query, key, value = _projected(x, weights, bias, num_heads)
    result, key, value, _ = _attend(
        query, key, value, pasts, mask, attention_bias, mask_filter_value, scale, 0, shared=shared
    )
    key = key.reshape(batch, heads, -1, size // run, run).swapaxes(2, 3).reshape(key.shape)
    return result.astype(past.dtype, copy=False), np.stack([key, value]).astype(past.dtype, copy=False)


@kernel("QAttention", "1+", domain=MICROSOFT, wide=True)
def qattention(
    x: Array,
    weights: Array,
    bias: Array,
    x_scale: Array,
    weight_scale: Array,
    mask: Array | None = None,
    x_zero_point: Array | None = None,
    weight_zero_point: Array | None = None,
    past: Array | None = None,
    *,
    num_heads: int,
    do_rotary: int | None = None,
    mask_filter_value: float | None = None,
    past_present_share_buffer: int | None = None,
    scale: float | None = None,
    unidirectional: int = 0,
) -> tuple[Array, Array]:
    projected = matmul_integer_to_float(x, weights, x_scale, weight_scale, x_zero_point, weight_zero_point, bias)
    query, key, value = (split_heads(part, num_heads) for part in np.split(projected, 3, -1))
    pasts = (None, None) if past is None else (past[0], past[1])
    result, key, value, _ = _attend(query, key, value, pasts, mask, None, mask_filter_value, scale, unidirectional)
    return result, np.stack([key, value])


@kernel("MultiHeadAttention", "1+", domain=MICROSOFT, wide=True)
def multi_head_attention(
    query: Array,
    key: Array | None = None,
    value: Array | None = None,
    bias: Array | None = None,
    mask: Array | None = None,
    attention_bias: Array | None = None,
    past_key: Array | None = None,
    past_value: Array | None = None,
    past_sequence_length: Array | None = None,
    cache_indirection: Array | None = None,
    *,
    num_heads: int,
    mask_filter_value: float | None = None,
    scale: float | None = None,
    unidirectional: int = 0,
    output_count: int,
) -> tuple[Array | None, ...]:
    """A tensor of rank 5 packs those that are left out. Keys and values of rank 4 are a cache, and have their bias."""
    is_cached = key is not None and key.ndim == 4
    heads = [part for given in (query, key, value) if given is not None for part in _as_heads(given, num_heads)]
    if len(heads) != 3 or (past_key is None) != (past_value is None):
        raise ValueError("queries, keys and values are each given once, and past_key goes with past_value")
    if bias is not None:
        biases = split_by_sizes(bias, [num_heads * part.shape[-1] for part in heads], 0)
        for index in range(1 if is_cached else 3):
            heads[index] = heads[index] + biases[index].reshape(num_heads, 1, -1)
    query, key, value = heads
    pasts, keep_scores = (past_key, past_value), output_count > 3
    shared = _shared(past_key, past_sequence_length is not None, past_sequence_length, cache_indirection)
    return _attend(
        query, key, value, pasts, mask, attention_bias, mask_filter_value, scale, unidirectional, keep_scores, shared
    )


@kernel("DecoderMaskedMultiHeadAttention", "1+", domain=MICROSOFT, wide=True)
def decoder_masked_multi_head_attention(
    query: Array,
    key: Array | None = None,
    value: Array | None = None,
    mask: Array | None = None,
    attention_bias: Array | None = None,
    past_key: Array | None = None,
    past_value: Array | None = None,
    past_sequence_length: Array | None = None,
    beam_width: Array | None = None,
    cache_indirection: Array | None = None,
    bias: Array | None = None,
    *,
    num_heads: int,
    mask_filter_value: float | None = None,
    output_qk: int | None = None,
    past_present_share_buffer: int | None = None,
    scale: float | None = None,
    output_count: int,
) -> tuple[Array | None, ...]:
    """The cache of keys is laid out like that of values, as on the CPU."""
    if key is None and value is None:
        query, key, value = np.split(query, 3, -1)
    return multi_head_attention(
        *(query, key, value, bias, mask, attention_bias, past_key, past_value, past_sequence_length, cache_indirection),
        num_heads=num_heads,
        mask_filter_value=mask_filter_value,
        scale=scale,
        output_count=output_count,
    )


@kernel("RotaryEmbedding", "1+", domain=MICROSOFT, wide=True)
def rotary_embedding(
    x: Array,
    positions: Array,
    cos: Array,
    sin: Array,
    *,
    interleaved: int | None = None,
    is_packed_batching: int | None = None,
    num_heads: int | None = None,
    rotary_embedding_dim: int | None = None,
    scale: float | None = None,
) -> Array:
    """A single position is that of the first token. Without `num_heads`, the tables give the size of a head."""
    heads = x if x.ndim == 4 else split_heads(x, num_heads or x.shape[-1] // (2 * cos.shape[-1]))
    if positions.ndim < 2:
        positions = positions.reshape(1, 1) + np.arange(heads.shape[2])
    pairs = (rotary_embedding_dim or heads.shape[-1]) // 2
    if cos.shape[-1] not in (pairs, heads.shape[-1] // 2):
        raise ValueError(f"the tables should have {pairs} columns")
    cos, sin = angles_at(cos[:, :pairs], positions), angles_at(sin[:, :pairs], positions)
    result = rotate(heads, cos, sin, interleaved=bool(interleaved))
    return result if x.ndim == 4 else merge_heads(result)


@kernel("MRotaryEmbedding", "1+", domain=MICROSOFT, wide=True)
def multimodal_rotary_embedding(
    x: Array,
    positions: Array,
    cos: Array,
    sin: Array,
    *,
    mrope_section: Sequence[int],
    mrope_layout: int | None = None,
    scale: float | None = None,
    **attributes: Any,
) -> Array:
    """A token has a time, a row and a column, and each pair of features is turned by one of them."""
    if len(mrope_section) != 3 or min(mrope_section) < 0 or positions.ndim != 3 or len(positions) != 3:
        raise ValueError("there are three sections, and three matrices of positions")
    pairs = np.arange(sum(mrope_section))
    if mrope_layout:
        streams = np.where(pairs < 3 * np.take(mrope_section, pairs % 3), pairs % 3, 0)
    else:
        streams = np.arange(3).repeat(mrope_section)
    factor, tokens = 1.0 if scale is None else scale, np.arange(positions[0].size).reshape(positions.shape[1:])
    cos, sin = (angles_at(table, positions.reshape(3, -1))[streams, :, pairs].T * factor for table in (cos, sin))
    return rotary_embedding(x, tokens, cos, sin, **attributes)


class _Shared(NamedTuple):
    """A buffer that holds the past and has room for more. In a beam search, a token's past is in other beams' rows."""

    filled: int
    beams: Array | None

    def extended(self, buffer: Array, new: Array) -> tuple[Array, Array]:
        """Return the buffer with the new tokens, and what is attended to."""
        total = self.filled + new.shape[2]
        if self.filled < 0 or total > buffer.shape[2]:
            raise ValueError(f"a buffer of {buffer.shape[2]} tokens does not hold {self.filled} and the new ones")
        present = buffer.copy()
        present[:, :, self.filled : total] = new
        if self.beams is None:
            return present, present[:, :, :total]
        (batch, width, _), sources = self.beams.shape, self.beams[..., : self.filled]
        if batch * width != len(buffer) or sources.min(initial=0) < 0 or sources.max(initial=0) >= width:
            raise ValueError(f"cache_indirection must name one of the beams for each of {len(buffer)} sequences")
        rows = (sources + np.arange(batch)[:, None, None] * width).reshape(len(buffer), self.filled)
        return present, after_past(buffer[rows, :, np.arange(self.filled)].swapaxes(1, 2), new)


def _shared(
    past: Array | None, is_shared: int | None, filled: Array | None, beams: Array | None = None
) -> _Shared | None:
    if past is None or not is_shared:
        return None
    if filled is None:
        raise ValueError("a buffer that past and present share needs past_sequence_length")
    return _Shared(filled.item(), beams)


def _projected(x: Array, weights: Array, bias: Array | None, heads: int, sizes: Sequence[int] = ()) -> list[Array]:
    projected = scale_and_shift(matrix_product(x, weights), None, bias)
    return [split_heads(part, heads) for part in split_by_sizes(projected, sizes or equal_sizes(projected, 3, -1), -1)]


def _as_heads(tensor: Array, heads: int) -> list[Array]:
    if tensor.ndim == 5:
        return list(tensor.transpose(3, 0, 2, 1, 4))
    return [tensor if tensor.ndim == 4 else split_heads(tensor, heads)]


def _attend(
    query: Array,
    key: Array,
    value: Array,
    pasts: tuple[Array | None, Array | None],
    mask: Array | None,
    bias: Array | None,
    mask_filter_value: float | None,
    scale: float | None,
    unidirectional: int,
    keep_scores: bool = False,
    shared: _Shared | None = None,
) -> tuple[Array, Array, Array, Array | None]:
    """Return the output, the present keys and values, and the scores. Padding lowers a score and does not hide it."""
    new_keys = key.shape[2]
    if shared and pasts[0] is not None and pasts[1] is not None:
        (present_key, key), (present_value, value) = shared.extended(pasts[0], key), shared.extended(pasts[1], value)
        bias = None if bias is None else bias[..., : key.shape[2]]  # these may be as long as the buffer
        mask = mask if mask is None or mask.ndim < 2 else mask[..., : key.shape[2]]
    else:
        present_key, present_value = key, value = after_past(pasts[0], key), after_past(pasts[1], value)
    scores = attention_scores(query, key, scale or None)
    if bias is not None:
        scores += bias
    if mask is not None:
        penalty = np.float32(_MASK_FILTER_VALUE if mask_filter_value is None else mask_filter_value)
        scores += np.where(_is_padding(mask, len(query), key.shape[2]), penalty, 0)
    if unidirectional and query.shape[2] > 1:  # a lone query is the latest token, whatever the keys
        hide_outside_window(scores, key.shape[2] - new_keys, after=0)
    kept = scores.copy() if keep_scores else None
    return merge_heads(grouped_matmul(attention_weights(scores), value)), present_key, present_value, kept


def _is_padding(mask: Array, batch: int, keys: int) -> Array:
    """A mask has a flag for each key, or is a vector of each sequence's end, which its starts may follow."""
    if mask.ndim > 1:
        return (mask[:, None] if mask.ndim == 3 else mask[:, None, None]) <= 0
    if mask.size not in (batch, 2 * batch, 3 * batch + 2):
        raise ValueError(f"a mask of {mask.size} positions does not fit a batch of {batch}")
    ends, starts = mask[:batch], mask[batch:] if mask.size == 2 * batch else np.zeros(batch, mask.dtype)
    padding: Array = (np.arange(keys) >= ends[:, None]) | (np.arange(keys) < starts[:, None])
    return padding[:, None, None]
