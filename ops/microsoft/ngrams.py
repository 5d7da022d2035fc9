"""Operators on runs of token ids."""

from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from opmatrix.graph.values import Array

from ..numerics.ragged import captured_counts, spans_of
from ..numerics.searches import ban_repeated_ngrams
from ..registration import MICROSOFT, kernel


@kernel("NGramRepeatBlock", "1+", domain=MICROSOFT)
def ngram_repeat_block(tokens: Array, scores: Array, *, ngram_size: int) -> Array:
    if ngram_size < 1 or tokens.ndim != 2 or scores.ndim != 2 or len(tokens) != len(scores):
        raise ValueError("ngram_size is positive, and the ids and the scores each have a row for every sequence")
    result = scores.copy()
    ban_repeated_ngrams(result, tokens, ngram_size, -np.inf)
    return result


@kernel("BifurcationDetector", "1+", domain=MICROSOFT)
def bifurcation_detector(
    source: Array,
    tokens: Array,
    previous_match: Array,
    predicted: Array | None = None,
    *,
    max_ngram_size: int = 3,
    min_ngram_size: int = 1,
) -> tuple[Array, Array]:
    """Accept predictions up to the first that leaves the source. Then find where the source goes on from, or -1."""
    if not 0 < min_ngram_size <= max_ngram_size:
        raise ValueError("min_ngram_size is from 1 to max_ngram_size")
    if predicted is not None:
        start = previous_match.item()
        if not 0 <= start <= len(source) or len(predicted) != len(source) - start + 1:
            raise ValueError(f"there must be a prediction for each source token from {start} on, and one more")
        agreed = np.logical_and.accumulate(predicted[:-1] == source[start:]).sum()
        tokens = np.concatenate([tokens, predicted[: agreed + 1]])
    match = -1
    for size in range(min_ngram_size, min(max_ngram_size, len(tokens), len(source)) + 1):
        ends = np.flatnonzero((sliding_window_view(source, size) == tokens[-size:]).all(1)) + size
        if not ends.size:
            break
        match = ends[0] if ends.size == 1 else -1
        if match == len(source):
            break
    return tokens, np.full_like(previous_match, match)


@kernel("NGramHashMapping", "1+", domain=MICROSOFT)
def ngram_hash_mapping(
    ids: Array,
    multipliers: Array,
    vocab_sizes: Array,
    past_ids: Array | None = None,
    head_offsets: Array | None = None,
    eos: Array | None = None,
    segments: Array | None = None,
    **attributes: Any,
) -> tuple[Array, Array]:
    batch, tokens = ids.shape
    offsets, segments = np.arange(batch + 1) * tokens, None if segments is None else segments.ravel()
    hashes, present, *_ = varlen_ngram_hash_mapping(
        ids.ravel(), multipliers, vocab_sizes, offsets, past_ids, head_offsets, eos, segments, **attributes
    )
    return hashes.reshape(batch, tokens, len(vocab_sizes)), present


@kernel("VarlenNGramHashMapping", "1+", domain=MICROSOFT)
def varlen_ngram_hash_mapping(
    ids: Array,
    multipliers: Array,
    vocab_sizes: Array,
    offsets: Array,
    past_ids: Array | None = None,
    head_offsets: Array | None = None,
    eos: Array | None = None,
    segments: Array | None = None,
    past_segments: Array | None = None,
    capture_count: Array | None = None,
    *,
    max_ngram_size: int,
    n_head_per_ngram: int,
    pad_id: int,
    reset_on_eos: int = 0,
    state_update_capacity: int = 0,
) -> tuple[Array, Array, Array, Array]:
    """Hash the n-grams that end at each token. What lies before an end of text or in another segment is padding."""
    reach, spans, filler = max_ngram_size - 1, spans_of(offsets, len(ids)), pad_id if eos is None else eos.item()
    if reach < 1 or len(multipliers) <= reach or vocab_sizes.shape != (reach * n_head_per_ngram,):
        raise ValueError("max_ngram_size is at least 2, with a multiplier for each token and a size for each head")
    if vocab_sizes.min() < 1 or any(
        x is not None and x.shape != (len(spans), reach) for x in (past_ids, past_segments)
    ):
        raise ValueError(f"the vocabulary sizes are positive, and each sequence's past has {reach} tokens")
    present = np.full((len(spans), reach), filler, ids.dtype) if past_ids is None else past_ids.copy()
    segments = np.zeros(len(ids), np.int32) if segments is None else segments
    present_segments = np.zeros((len(spans), reach), np.int32)
    capture = np.full((len(spans), state_update_capacity, reach), pad_id, ids.dtype)
    grams = np.empty((len(ids), max_ngram_size), ids.dtype)
    for entry, count in enumerate(captured_counts(capture_count, state_update_capacity, spans)):
        span = spans[entry]
        if span.start == span.stop:
            continue
        before = np.full(reach, segments[span.start]) if past_segments is None else past_segments[entry]
        windows = sliding_window_view(np.concatenate([present[entry], ids[span]]), max_ngram_size)
        labels = sliding_window_view(np.concatenate([before, segments[span]]), max_ngram_size)
        is_cut = labels != labels[:, -1:]
        if reset_on_eos and eos is not None:
            is_cut[:, :-1] |= windows[:, :-1] == filler
        grams[span] = np.where(np.logical_or.accumulate(is_cut[:, ::-1], 1), filler, windows[:, ::-1])
        present[entry], present_segments[entry] = windows[-1, 1:], labels[-1, 1:]
        capture[entry, :count] = windows[:count, 1:]
    mixed = np.bitwise_xor.accumulate(grams * multipliers[:max_ngram_size], 1, ids.dtype)[:, 1:]
    hashes = mixed.repeat(n_head_per_ngram, 1) % vocab_sizes
    return hashes if head_offsets is None else hashes + head_offsets, present, present_segments, capture
