"""Attention over a cache in pages, and over the entries of a cache that an indexer has selected."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np

from opmatrix.graph.values import Array, dtype_of

from ..numerics.attention import (
    angles_at,
    attention_scores,
    attention_weights,
    grouped_matmul,
    hide,
    merge_heads,
    rotate,
    soft_capped,
)
from ..numerics.conversion import convert
from ..numerics.normalization import rms_norm
from ..numerics.packing import pack_fields, unpack_fields
from ..numerics.quantization import quantize
from ..registration import MICROSOFT, kernel
from .padding import sequences

_INT4_BIAS = 8


class _Memory(NamedTuple):
    """What one sequence attends to. Keys and values are (entries, heads, head size)."""

    keys: Array
    values: Array
    visible: Array  # how many times each query sees each entry


@dataclass(frozen=True, kw_only=True)
class _Layer:
    """The attributes that the three operators share."""

    num_heads: int
    kv_num_heads: int
    do_rotary: int = 0
    is_causal: int = 1
    local_window_size: int = -1
    qk_norm_epsilon: float = 1e-6
    rotary_interleaved: int = 0
    rotary_offset: int = 0
    scale: float = 0.0
    softcap: float = 0.0

    def heads(self, query: Array, key: Array | None, value: Array | None) -> list[Array]:
        """Return float32 (tokens, heads, head size) for each. Without a key, the query packs all three."""
        counts = [self.num_heads, self.kv_num_heads, self.kv_num_heads]
        if key is None and value is None:
            return np.split(_split(query, sum(counts)), np.cumsum(counts[:2]), 1)
        if key is None or value is None:
            raise ValueError("key and value go together")
        return list(map(_split, (query, key, value), counts))

    def placed(
        self, heads: Array, weight: Array | None, cos: Array | None, sin: Array | None, positions: Array
    ) -> Array:
        """Normalise queries or keys, and turn them to their positions."""
        if weight is not None:
            heads = rms_norm(heads, weight.astype(np.float32), self.qk_norm_epsilon)[0]
        if not self.do_rotary:
            return heads
        if cos is None or sin is None:
            raise ValueError("do_rotary needs cos_cache and sin_cache")
        cos, sin = (angles_at(table, positions.reshape(-1, 1)).astype(np.float32) for table in (cos, sin))
        turned = rotate(heads[:, :, None, self.rotary_offset :], cos, sin, interleaved=bool(self.rotary_interleaved))
        return np.concatenate([heads[..., : self.rotary_offset], turned[:, :, 0]], -1)

    def reach(self, positions: Array, entries: int, *, is_local: bool = True) -> Array:
        behind = positions[:, None] - np.arange(entries)
        window = self.local_window_size if is_local and self.local_window_size > 0 else np.inf
        return np.asarray((behind < window) & ((behind >= 0) | (not self.is_causal)))

    def attend(self, queries: Array, memories: list[_Memory], sink: Array | None) -> Array:
        """Take one softmax over all the memories, and return (tokens, heads * head size)."""
        scores = []
        for keys, _, visible in memories:
            part = attention_scores(queries.swapaxes(0, 1)[None], keys.swapaxes(0, 1)[None], self.scale or None)
            scores.append(soft_capped(part, self.softcap) + np.log(np.maximum(visible, 1), dtype=np.float32))
            hide(scores[-1], visible == 0)
        sink = None if sink is None else sink.astype(np.float32).reshape(-1, 1, 1)
        weights = np.split(attention_weights(np.concatenate(scores, -1), sink), [len(memories[0].keys)], -1)
        parts = [
            grouped_matmul(w, memory.values.swapaxes(0, 1)[None]) for w, memory in zip(weights, memories, strict=False)
        ]
        return np.asarray(merge_heads(np.sum(parts, 0))[0])


class _Cache:
    """A copy of a cache, whose last two axes are the heads and their features, to write and read as float32."""

    def __init__(self, stored: Array, scale: Array | None, element: str = "") -> None:
        self.stored, self._element = stored.copy(), element if stored.dtype == np.uint8 else ""
        if (scale is None) == (stored.itemsize == 1):
            raise ValueError("a quantised cache needs a scale, and no other has one")
        if stored.dtype == np.uint8 and element not in ("int4", "float4e2m1"):
            raise ValueError("a cache of uint8 holds int4 or float4e2m1, and its attribute must say which")
        self._scale = None if scale is None else scale.reshape(stored.shape[-2] if scale.size > 1 else 1, -1)

    def write(self, where: Any, heads: Array) -> None:
        if self._scale is None:
            self.stored[where] = convert(heads, self.stored.dtype)
        elif self._element:
            codes = quantize(heads, self._scale, None, dtype_of(self._element))
            nibbles = codes.astype(np.int8) + _INT4_BIAS if self._element == "int4" else codes.view(np.uint8)
            self.stored[where] = pack_fields(nibbles, 4)
        else:
            self.stored[where] = quantize(heads, self._scale, None, self.stored.dtype)

    def read(self, where: Any, size: int) -> Array:
        codes = self.stored[where]
        if self._element:
            nibbles = unpack_fields(codes, 4, size)
            codes = (
                nibbles.view(np.int8) - _INT4_BIAS if self._element == "int4" else nibbles.view(ml_dtypes.float4_e2m1fn)
            )
        values: Array = codes.astype(np.float32)
        return values if self._scale is None else values * self._scale


class _Pages:
    """Where the tokens of a ragged batch lie in a cache of (pages, page size, heads, head size)."""

    def __init__(self, tokens: int, bounds: Array, past_lengths: Array, table: Array, cache: Array) -> None:
        self.rows, self._table, (self._count, self._size) = sequences(bounds, tokens), table, cache.shape[:2]
        self._lengths = past_lengths + np.diff(bounds)
        if past_lengths.min(initial=0) < 0 or self._lengths.max(initial=0) > table.shape[1] * self._size:
            raise ValueError("the lengths of the sequences do not fit their rows of block_table")
        self._owners = np.arange(len(self.rows)).repeat(np.diff(bounds))
        self.positions = np.arange(tokens) + (past_lengths - bounds[:-1])[self._owners]

    def write(self, cache: _Cache, heads: Array, slots: Array | None) -> None:
        pages, offsets = self._find(self._owners, self.positions) if slots is None else divmod(slots, self._size)
        mapped = (pages >= 0) & (pages < self._count)
        cache.write((pages[mapped], offsets[mapped]), heads[mapped])

    def read(self, entry: int, keys: _Cache, values: _Cache, size: int) -> _Memory:
        pages, offsets = self._find(entry, np.arange(self._lengths[entry]))
        mapped = (pages >= 0) & (pages < self._count)
        found = (np.where(mapped[:, None, None], c.read((pages * mapped, offsets), size), 0) for c in (keys, values))
        return _Memory(next(found), next(found), mapped)

    def _find(self, owners: Array | int, positions: Array) -> tuple[Array, Array]:
        return self._table[owners, positions // self._size], positions % self._size


@kernel("PagedAttention", "1+", domain=MICROSOFT)
def paged_attention(
    query: Array,
    key: Array | None,
    value: Array | None,
    key_cache: Array,
    value_cache: Array | None,
    bounds: Array,
    past_lengths: Array,
    block_table: Array,
    cos: Array | None = None,
    sin: Array | None = None,
    slots: Array | None = None,
    head_sink: Array | None = None,
    query_norm: Array | None = None,
    key_norm: Array | None = None,
    key_scale: Array | None = None,
    value_scale: Array | None = None,
    hints: Array | None = None,
    *,
    k_cache_dtype: str = "",
    k_quant_type: str = "NONE",
    kv_cache_layout: str = "SEPARATE",
    v_cache_dtype: str = "",
    v_head_size: int = 0,
    v_quant_type: str = "NONE",
    **attributes: Any,
) -> tuple[Array, ...]:
    """A latent cache has no values of its own: they are the first `v_head_size` features of its keys."""
    if kv_cache_layout != ("LATENT" if value_cache is None else "SEPARATE"):
        raise ValueError("kv_cache_layout is SEPARATE with a value_cache, and LATENT without one")
    layer, pages = _Layer(**attributes), _Pages(len(query), bounds, past_lengths, block_table, key_cache)
    queries, keys, values = layer.heads(query, key, key if value_cache is None else value)
    queries = layer.placed(queries, query_norm, cos, sin, pages.positions)
    caches = [_Cache(key_cache, key_scale, k_cache_dtype)]
    pages.write(caches[0], layer.placed(keys, key_norm, cos, sin, pages.positions), slots)
    if value_cache is not None:
        caches.append(_Cache(value_cache, value_scale, v_cache_dtype))
        pages.write(caches[1], values, slots)
    size = v_head_size or queries.shape[2]
    result = np.empty((len(query), layer.num_heads * size), np.float32)
    for entry, rows in enumerate(pages.rows):
        keys, values, mapped = pages.read(entry, caches[0], caches[-1], queries.shape[2])
        memory = _Memory(keys, values[..., :size], mapped & layer.reach(pages.positions[rows], len(keys)))
        result[rows] = layer.attend(queries[rows], [memory], head_sink)
    return convert(result, query.dtype), *(cache.stored for cache in caches)


@kernel("SparsePagedAttention", "1+", domain=MICROSOFT)
def sparse_paged_attention(
    query: Array,
    key: Array | None,
    value: Array | None,
    key_cache: Array,
    value_cache: Array,
    bounds: Array,
    past_lengths: Array,
    block_table: Array,
    slots: Array | None,
    selected: Array,
    counts: Array,
    auxiliary_key: Array | None = None,
    auxiliary_value: Array | None = None,
    auxiliary_lengths: Array | None = None,
    cos: Array | None = None,
    sin: Array | None = None,
    head_sink: Array | None = None,
    query_norm: Array | None = None,
    key_norm: Array | None = None,
    key_scale: Array | None = None,
    value_scale: Array | None = None,
    hints: Array | None = None,
    *,
    attention_mode: str = "selected_only",
    auxiliary_cache_layout: str = "contiguous",
    auxiliary_kv_shared: int = 0,
    k_quant_type: str = "NONE",
    selected_kv_source: str = "main",
    v_quant_type: str = "NONE",
    **attributes: Any,
) -> tuple[Array, ...]:
    if auxiliary_cache_layout != "contiguous":
        raise ValueError(f"the auxiliary cache is contiguous, not '{auxiliary_cache_layout}'")
    layer, pages = _Layer(**attributes), _Pages(len(query), bounds, past_lengths, block_table, key_cache)
    auxiliary = _auxiliary(selected_kv_source, auxiliary_key, auxiliary_value, auxiliary_kv_shared)
    queries, keys, values = layer.heads(query, key, value)
    queries = layer.placed(queries, query_norm, cos, sin, pages.positions)
    cached_keys, cached_values = _Cache(key_cache, key_scale), _Cache(value_cache, value_scale)
    pages.write(cached_keys, layer.placed(keys, key_norm, cos, sin, pages.positions), slots)
    pages.write(cached_values, values, slots)
    result = np.empty((len(query), layer.num_heads * queries.shape[2]), np.float32)
    for entry, rows in enumerate(pages.rows):
        main = pages.read(entry, cached_keys, cached_values, queries.shape[2])
        others = [part[entry, : None if auxiliary_lengths is None else auxiliary_lengths[entry]] for part in auxiliary]
        memories = _selection(layer, attention_mode, main, others, pages.positions[rows], selected[rows], counts[rows])
        result[rows] = layer.attend(queries[rows], memories, head_sink)
    return convert(result, query.dtype), cached_keys.stored, cached_values.stored


@kernel("DynamicSparseAttention", "1+", domain=MICROSOFT)
def dynamic_sparse_attention(
    query: Array,
    key: Array | None,
    value: Array | None,
    past_key: Array | None,
    past_value: Array | None,
    auxiliary_key: Array | None,
    auxiliary_value: Array | None,
    selected: Array,
    counts: Array,
    last_positions: Array,
    total_length: Array,
    cos: Array | None = None,
    sin: Array | None = None,
    rotary_positions: Array | None = None,
    query_norm: Array | None = None,
    key_norm: Array | None = None,
    head_sink: Array | None = None,
    committed_length: None = None,
    key_scale: Array | None = None,
    value_scale: Array | None = None,
    *,
    attention_mode: str = "selected_only",
    auxiliary_kv_shared: int = 0,
    output_bf16: int = 0,
    selected_kv_source: str = "main",
    smooth_softmax: int = 0,
    **attributes: Any,
) -> tuple[Array, ...]:
    """The caches are (batch, heads, capacity, head size), and the new tokens go in so as to end at `last_positions`."""
    layer, (batch, tokens, _) = _Layer(**attributes), query.shape
    auxiliary = _auxiliary(selected_kv_source, auxiliary_key, auxiliary_value, auxiliary_kv_shared)
    queries, keys, values = layer.heads(query, key, value)
    size = queries.shape[2]
    empty = np.zeros((batch, layer.kv_num_heads, total_length.item(), size), query.dtype)
    positions = last_positions.reshape(batch, 1) + np.arange(1 - tokens, 1)
    angles = positions if rotary_positions is None else rotary_positions
    queries, keys = layer.placed(queries, query_norm, cos, sin, angles), layer.placed(keys, key_norm, cos, sin, angles)
    caches = []
    for past, scale, new in ((past_key, key_scale, keys), (past_value, value_scale, values)):
        cache = _Cache((empty if past is None else past).swapaxes(1, 2), scale)
        if positions.min(initial=0) < 0 or positions.max(initial=-1) >= cache.stored.shape[1]:
            raise ValueError(f"seqlens_k does not place {tokens} tokens in a cache of {cache.stored.shape[1]}")
        cache.write((np.arange(batch).repeat(tokens), positions.ravel()), new)
        caches.append(cache)
    sink = np.zeros(1, np.float32) if head_sink is None and smooth_softmax else head_sink
    result = np.empty((batch, tokens, layer.num_heads * size), np.float32)
    for entry, last in enumerate(last_positions.flat):
        rows, held = slice(entry * tokens, (entry + 1) * tokens), np.s_[entry, : last + 1]
        main = _Memory(caches[0].read(held, size), caches[1].read(held, size), np.array(True))
        others = [part[entry].swapaxes(0, 1) for part in auxiliary]
        memories = _selection(layer, attention_mode, main, others, positions[entry], selected[rows], counts[rows])
        result[entry] = layer.attend(queries[rows], memories, sink)
    dtype = dtype_of("bfloat16") if output_bf16 else query.dtype
    return convert(result, dtype), *(cache.stored.swapaxes(1, 2) for cache in caches)


def _split(packed: Array, heads: int) -> Array:
    if heads < 1 or packed.shape[-1] % heads:
        raise ValueError(f"the shape {list(packed.shape)} does not split into {heads} heads")
    return packed.astype(np.float32, copy=False).reshape(-1, heads, packed.shape[-1] // heads)


def _auxiliary(source: str, keys: Array | None, values: Array | None, is_shared: int) -> list[Array]:
    """Return the keys and values that are selected from, or nothing if they are the main cache's."""
    if source == "main":
        return []
    values = keys if is_shared and values is None else values
    if source != "auxiliary" or keys is None or values is None:
        raise ValueError("selected_kv_source is main, or else auxiliary with keys and values of its own")
    return [keys.astype(np.float32), values.astype(np.float32)]


def _selection(
    layer: _Layer, mode: str, main: _Memory, auxiliary: list[Array], positions: Array, selected: Array, counts: Array
) -> list[_Memory]:
    """An index counts as often as it is given, unless it is out of range, in the window or ahead of its query."""
    if mode not in ("selected_only", "local_plus_selected"):
        raise ValueError(f"attention_mode is selected_only or local_plus_selected, not '{mode}'")
    entries = len(auxiliary[0] if auxiliary else main.keys)
    is_used = (np.arange(selected.shape[1]) < counts[:, None]) & (selected >= 0) & (selected < entries)
    chosen = np.zeros((len(positions), entries), np.int32)
    np.add.at(chosen, (is_used.nonzero()[0], selected[is_used]), 1)
    visible = layer.reach(positions, len(main.keys)) & (mode == "local_plus_selected")
    if auxiliary:
        return [main._replace(visible=main.visible & visible), _Memory(auxiliary[0], auxiliary[1], chosen)]
    visible = np.where(visible, 1, chosen * layer.reach(positions, entries, is_local=False))
    return [main._replace(visible=main.visible * visible)]
