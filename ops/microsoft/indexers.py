"""Indexers, which choose for each query the tokens or the compressed entries that sparse attention reads.

Under the policy `qsa` an entry is the mean of a block of keys, and the choice is of tokens. Under `csa` it is a gated
mean of two windows, and the choice is of entries.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from opmatrix.graph.values import Array

from ..numerics.activations import relu, softmax
from ..numerics.attention import angles_at, rotate
from ..numerics.normalization import rms_norm
from ..registration import MICROSOFT, kernel
from .padding import sequences


@dataclass(frozen=True)
class _Indexer:
    """The steps for one sequence, whose tables of angles may be its own."""

    query_norm: Array
    key_norm: Array
    cos: Array
    sin: Array
    policy_mode: str
    compress_ratio: int
    epsilon: float = 1e-6
    head_weight_scale: float = 1.0  # neither scale changes an order by its size
    scale: float = 1.0
    index_topk: int = 0
    token_budget: int = 0

    def __post_init__(self) -> None:
        wanted = {"qsa": self.token_budget, "csa": self.index_topk}.get(self.policy_mode, 0)
        if min(wanted, self.compress_ratio) < 1 or self.token_budget % self.compress_ratio:
            raise ValueError("policy_mode is qsa with a token_budget of whole blocks, or csa with an index_topk")

    @property
    def is_by_tokens(self) -> bool:
        return self.policy_mode == "qsa"

    @property
    def width(self) -> int:
        return self.token_budget + self.compress_ratio - 1 if self.is_by_tokens else self.index_topk

    def unpacked(self, query: Array, key: Array | None) -> tuple[Array, Array]:
        size = len(self.key_norm)
        return (query[..., :-size], query[..., -size:]) if key is None else (query, key)

    def queries(self, query: Array, positions: Array, entry: int) -> Array:
        size = len(self.query_norm)
        return self._placed(query.reshape(len(query), query.shape[1] // size, size), self.query_norm, positions, entry)

    def block_means(self, keys: Array, positions: Array, entry: int) -> Array:
        """Return an entry for each whole block of keys, which stand at these positions."""
        ratio, count = self.compress_ratio, len(keys) // self.compress_ratio
        means = keys[: count * ratio].reshape(count, ratio, keys.shape[1]).mean(1, keepdims=True)
        return self._placed(means, self.key_norm, positions[: count * ratio : ratio], entry)[:, 0]

    def gated_means(self, pending: Array, buffered: int, bias: Array, first: int, entry: int) -> tuple[Array, Array]:
        """Compress keys and gates, (2, tokens, 2 * head size). Return the new entries, and the tokens still needed.

        A window's second halves are pooled with the first halves of the window before, which a full buffer starts with.
        """
        ratio, size, whole = self.compress_ratio, len(self.key_norm), pending.shape[1] // self.compress_ratio
        keys, gates = pending[:, : whole * ratio].reshape(2, whole, ratio, 2 * size)
        keys = np.concatenate([np.zeros((1, ratio, 2 * size), keys.dtype), keys])
        gates = np.concatenate([np.full((1, ratio, 2 * size), -np.inf, keys.dtype), gates + bias])
        keys, gates = (np.hstack([x[:-1, :, :size], x[1:, :, size:]])[buffered // ratio :] for x in (keys, gates))
        means = (keys * np.nan_to_num(softmax(gates, 1))).sum(1, keepdims=True)
        entries = self._placed(means, self.key_norm, (first + np.arange(len(means))) * ratio, entry)[:, 0]
        return entries, pending[:, max(whole - 1, 0) * ratio :]

    def chosen_tokens(self, query: Array, entries: Array, tokens: Array) -> Array:
        """Return the tokens of the best blocks, and then those that do not fill one."""
        ratio, count = self.compress_ratio, len(tokens) // self.compress_ratio
        best = self._ranked(query, entries[:count], 1.0)[: self.token_budget // ratio]
        return np.concatenate([tokens[: count * ratio].reshape(count, ratio)[best].ravel(), tokens[count * ratio :]])

    def chosen_entries(self, query: Array, entries: Array, position: int, head_weights: Array) -> Array:
        visible = entries[: (position + 1) // self.compress_ratio]
        return self._ranked(query, visible, head_weights * self.head_weight_scale)[: self.index_topk]

    def _ranked(self, query: Array, entries: Array, weights: Array | float) -> Array:
        return np.argsort(-(relu(entries @ query.T) * self.scale * weights).sum(1), kind="stable")

    def _placed(self, heads: Array, weight: Array, positions: Array, entry: int) -> Array:
        """Normalise (tokens, heads, head size), and turn its first features by halves or its last by neighbours."""
        heads = rms_norm(heads, weight, self.epsilon)[0]
        cos, sin = (angles_at(x[entry] if x.ndim == 3 else x, positions[:, None]) for x in (self.cos, self.sin))
        if self.is_by_tokens:
            turning = heads[..., : cos.shape[2]]
            first, second = np.split(turning, 2, -1)
            turning[:] = turning * cos + np.concatenate([-second, first], -1) * sin
        else:
            turning = heads[:, :, None, -2 * cos.shape[2] :]
            turning[:] = rotate(turning, cos, sin, interleaved=True)
        return heads


@kernel("SparseAttentionIndexer", "1+", domain=MICROSOFT, wide=True)
def sparse_attention_indexer(
    query: Array,
    key: Array | None,
    query_norm: Array,
    key_norm: Array,
    cos: Array,
    sin: Array,
    mask: Array | None,
    past_key: Array,
    gate: Array | None = None,
    position_bias: Array | None = None,
    head_weights: Array | None = None,
    positions: Array | None = None,
    past_length: Array | None = None,
    past_buffer: Array | None = None,
    **attributes: Any,
) -> tuple[Array, ...]:
    """The cache holds raw keys under `qsa`, and entries under `csa`."""
    indexer = _Indexer(query_norm, key_norm, cos, sin, **attributes)
    query, key = indexer.unpacked(query, key)
    (batch, tokens, _), start = query.shape, past_key.shape[1] if past_length is None else past_length.item()
    selected = np.full((batch, tokens, indexer.width), -1, np.int32)
    if indexer.is_by_tokens:
        present = _appended(past_key, key, start, grows=past_length is None)
        for entry in range(batch):
            visible = np.arange(start + tokens) if mask is None else np.flatnonzero(mask[entry])
            entries = indexer.block_means(present[entry, visible], visible, entry)
            for token, heads in enumerate(indexer.queries(query[entry], start + np.arange(tokens), entry)):
                _fill(selected[entry, token], indexer.chosen_tokens(heads, entries, visible[visible <= start + token]))
        return selected, present
    if gate is None or position_bias is None or head_weights is None or positions is None or past_buffer is None:
        raise ValueError("csa needs gate, position_bias, head_weights, position_ids and past_proj_buffer")
    pending, buffered = np.concatenate([past_buffer, np.stack([key, gate])], 2), past_buffer.shape[2]
    steps = [indexer.gated_means(pending[:, entry], buffered, position_bias, start, entry) for entry in range(batch)]
    new, buffer = np.stack([step[0] for step in steps]), np.stack([step[1] for step in steps], 1)
    present = _appended(past_key, new, start, grows=past_length is None)
    for entry, entries in enumerate(present[:, : start + new.shape[1]]):
        for token, heads in enumerate(indexer.queries(query[entry], positions[entry], entry)):
            chosen = indexer.chosen_entries(heads, entries, positions[entry, token], head_weights[entry, token])
            _fill(selected[entry, token], chosen)
    return selected, present, buffer


@kernel("PackedSparseAttentionIndexer", "1+", domain=MICROSOFT, wide=True)
def packed_sparse_attention_indexer(
    query: Array,
    key: Array | None,
    query_norm: Array,
    key_norm: Array,
    cos: Array,
    sin: Array,
    bounds: Array,
    past_lengths: Array,
    gate: Array | None,
    position_bias: Array | None,
    head_weights: Array | None,
    positions: Array | None,
    past_entries: Array,
    past_keys: Array,
    past_gates: Array | None,
    past_counts: Array,
    capture_counts: Array | None = None,
    is_capturing: Array | None = None,
    *shared_selection: None,
    state_capacity: int,
    indexshare_state_policy: str = "default",
    max_output_entries: int = 0,
    state_update_capacity: int = 0,
    **attributes: Any,
) -> tuple[Array | None, ...]:
    """A sequence whose entries would not fit keeps its state, selects nothing, and has the status 2."""
    indexer = _Indexer(query_norm, key_norm, cos, sin, **attributes)
    query, key = indexer.unpacked(query, key)
    ratio, selected = indexer.compress_ratio, np.full((len(query), indexer.width), -1, np.int32)
    present, counts, status = past_entries.copy(), past_counts.copy(), np.zeros(len(past_counts), np.int32)
    buffers = np.stack([past_keys] if past_gates is None else [past_keys, past_gates], 1)
    fresh = np.stack([key] if gate is None else [key, gate])
    captured = np.zeros((len(counts), state_update_capacity, len(key_norm)), key.dtype)
    if past_entries.shape[1] != state_capacity or past_counts.min(initial=0) < 0:
        raise ValueError(f"past_key_state should have {state_capacity} entries, and no length is negative")
    for entry, rows in enumerate(sequences(bounds, len(query))):
        start, buffered = past_counts[entry]
        pending = np.concatenate([buffers[entry, :, :buffered], fresh[:, rows]], 1)
        if indexer.is_by_tokens:
            if divmod(past_lengths[entry], ratio) != (start, buffered):
                raise ValueError(f"the state of sequence {entry} is not that after {past_lengths[entry]} tokens")
            places = past_lengths[entry] + np.arange(rows.stop - rows.start)
            new = indexer.block_means(pending[0], start * ratio + np.arange(pending.shape[1]), entry)
            kept = pending[:, len(new) * ratio :]
        elif gate is None or position_bias is None or head_weights is None or positions is None:
            raise ValueError("csa needs gate, position_bias, head_weights and position_ids")
        else:
            places = positions[rows]
            new, kept = indexer.gated_means(pending, buffered, position_bias, start, entry)
        if start + len(new) > state_capacity:
            status[entry] = 2
            continue
        counts[entry] = start + len(new), kept.shape[1]
        present[entry, start : start + len(new)], buffers[entry, :, : kept.shape[1]] = new, kept
        entries = present[entry, : start + len(new)]
        for row, (heads, place) in enumerate(
            zip(indexer.queries(query[rows], places, entry), places, strict=True), rows.start
        ):
            if head_weights is None:
                _fill(selected[row], indexer.chosen_tokens(heads, entries, np.arange(place + 1)))
            else:
                _fill(selected[row], indexer.chosen_entries(heads, entries, place, head_weights[row]))
        if capture_counts is not None and (is_capturing is None or is_capturing.item()):
            for token, place in enumerate(places[: np.clip(capture_counts[entry], 0, state_update_capacity)]):
                captured[entry, token] = key[rows][token] if (place + 1) % ratio else entries[place // ratio]
    gates, used = None if past_gates is None else buffers[:, 1], (selected >= 0).sum(1, np.int32)
    return selected, used, present, buffers[:, 0], gates, counts, captured, np.zeros_like(used), status


@kernel("PackedSparseAttentionIndexerMerge", "1+", domain=MICROSOFT)
def packed_sparse_attention_indexer_merge(
    base: Array,
    base_counts: Array,
    base_rows: Array,
    starts: Array | None = None,
    ends: Array | None = None,
    more: Array | None = None,
    more_counts: Array | None = None,
    *,
    max_output_entries: int,
    policy_mode: str,
) -> tuple[Array, Array, Array]:
    """A row's status is 1 if what describes it is invalid, and 2 if its union does not fit."""
    additions: list[Array | None]
    if policy_mode == "append_range" and starts is not None and ends is not None:
        # One more than fits is enough to show an overflow.
        ranges = zip(starts.tolist(), ends.tolist(), strict=True)
        additions = [np.arange(a, min(b, a + max_output_entries + 1)) if 0 <= a <= b else None for a, b in ranges]
    elif policy_mode == "append_indices" and more is not None and more_counts is not None:
        additions = list(map(_prefix, more, more_counts))
    else:
        raise ValueError("policy_mode is append_range with starts and ends, or append_indices with indices and counts")
    selected, status = np.full((len(base_rows), max_output_entries), -1, np.int32), np.zeros(len(base_rows), np.int32)
    for number, (row, addition) in enumerate(zip(base_rows, additions, strict=True)):
        first = _prefix(base[row], base_counts[row]) if 0 <= row < len(base) else None
        if first is None or addition is None:
            status[number] = 1
        elif len(union := list(dict.fromkeys([*first.tolist(), *addition.tolist()]))) > max_output_entries:
            status[number] = 2
        else:
            selected[number, : len(union)] = union
    return selected, (selected >= 0).sum(1, np.int32), status


def _prefix(indices: Array, count: int) -> Array | None:
    return indices[:count] if 0 <= count <= len(indices) and indices[:count].min(initial=0) >= 0 else None


def _fill(row: Array, chosen: Array) -> None:
    row[: len(chosen)] = chosen


def _appended(past: Array, new: Array, start: int, *, grows: bool) -> Array:
    end = start + new.shape[1]
    if not grows and not 0 <= start <= end <= past.shape[1]:
        raise ValueError(f"a cache of {past.shape[1]} has no room for {new.shape[1]} after {start}")
    return np.concatenate([past[:, :start], new, past[:, end:]], 1)
