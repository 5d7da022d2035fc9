"""Paged and sparse attention against standard Attention, and the indexers against one another."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from microsoft import call, close, floats, standard

import opmatrix
from oracle import assert_same

HEADS = {"num_heads": 4, "kv_num_heads": 2}
QUERY, KEY, VALUE, KEYS, VALUES = floats((5, 32), (5, 16), (5, 16), (4, 4, 2, 8), (4, 4, 2, 8), type_="float16")
# Two sequences, with 3 and 2 new tokens after 4 and 1.
LAYOUT = np.int32([0, 3, 5]), np.int32([4, 1]), np.int32([[2, 0], [1, -1]])
BEHIND = np.arange(4, 7)[:, None] - np.arange(7)


def first_sequence(past, new):
    return np.concatenate([past[2], new[:3].reshape(3, -1, 8)])


def assert_attends(found, mask, keys=None, values=None, **attributes):
    """Check the output of the first sequence."""
    keys = first_sequence(KEYS, KEY) if keys is None else keys
    values = first_sequence(VALUES, VALUE) if values is None else values
    heads = [part.astype(np.float32).swapaxes(0, 1)[None] for part in (QUERY[:3].reshape(3, 4, 8), keys, values)]
    expected = standard("Attention", *heads, mask, **attributes)[0].swapaxes(0, 1).reshape(3, -1)
    assert_same(found[:3], expected.astype(np.float16), rtol=4e-3, atol=4e-3)


def paged(*optional, caches=(KEYS, VALUES), **attributes):
    return call("PagedAttention", QUERY, KEY, VALUE, *caches, *LAYOUT, *optional, outputs=3, **HEADS, **attributes)


def test_pages_hold_each_sequence():
    y, keys, _ = paged(softcap=2.0, local_window_size=3)
    assert_attends(y, (BEHIND >= 0) & (BEHIND < 3), softcap=2.0)
    expected = KEYS.copy()
    expected[0, :3], expected[1, 1:3] = np.split(KEY.reshape(5, 2, 8), [3])
    assert_same(keys, expected)


def test_slots_say_where_to_write():
    expected = VALUES.copy()
    expected[3, 1] = VALUE[1].reshape(2, 8)
    assert_same(paged(None, None, np.int32([-1, 13, -1, -1, -1]))[2], expected)


def test_keys_are_normalised_and_turned_before_they_are_cached():
    cos, sin, weight = floats((8, 2), (8, 2), (8,), type_="float16")
    keys = paged(cos, sin, None, None, weight, weight, do_rotary=1, rotary_offset=4)[1]
    expected = standard("RMSNormalization", KEY[:3].reshape(1, 3, 2, 8), weight, epsilon=1e-6).swapaxes(1, 2)
    expected[..., 4:] = standard("RotaryEmbedding", expected[..., 4:].copy(), cos, sin, np.array([[4, 5, 6]]))
    assert_same(keys[0, :3], expected[0].swapaxes(0, 1), rtol=4e-3, atol=4e-3)


@pytest.mark.parametrize("bits", [8, 4])
def test_quantised_pages(bits):
    scale = np.linspace(0.1, 0.5, 16, dtype=np.float32).reshape(2, 1, 8)

    def codes(values):
        return np.rint(values / scale[:, 0]).clip(-(2 ** (bits - 1)), 2 ** (bits - 1) - 1).astype(np.int8)

    caches, attributes = [codes(KEYS), codes(VALUES)], {"k_quant_type": "PER_CHANNEL", "v_quant_type": "PER_CHANNEL"}
    if bits == 4:
        caches = [(cache + 8).view(np.uint8) @ np.kron(np.eye(4), [[1], [16]]).astype(np.uint8) for cache in caches]
        attributes |= {"k_cache_dtype": "int4", "v_cache_dtype": "int4"}
    y, *_ = paged(*[None] * 6, scale, scale, caches=caches, **attributes)
    assert_attends(y, BEHIND >= 0, *(codes(first_sequence(*p)) * scale[:, 0] for p in ((KEYS, KEY), (VALUES, VALUE))))


def test_latent_values_are_the_start_of_the_keys():
    key, keys = KEY[:, :8], KEYS[:, :, :1]
    options = {"num_heads": 4, "kv_num_heads": 1, "kv_cache_layout": "LATENT", "v_head_size": 6, "scale": 0.5}
    y = call("PagedAttention", QUERY, key, None, keys, None, *LAYOUT, **options)
    assert_attends(y, BEHIND >= 0, first_sequence(keys, key), first_sequence(keys, key)[..., :6], scale=0.5)


def test_a_sequence_longer_than_its_pages_is_an_error():
    with pytest.raises(opmatrix.RunError, match="do not fit their rows of block_table"):
        call("PagedAttention", QUERY, KEY, VALUE, KEYS, VALUES, LAYOUT[0], np.int32([6, 1]), LAYOUT[2], **HEADS)


@pytest.mark.parametrize("source", ["main", "auxiliary"])
def test_sparse_attention(source):
    selected, counts = np.int32([[0, 2, 6], [1, 0, -1], [2, 1, 0], [0, -1, -1], [0, 1, -1]]), np.int32([3, 2, 1, 1, 2])
    chosen = np.array([np.isin(np.arange(7), row[:count]) for row, count in zip(selected[:3], counts, strict=False)])
    mask, keys, values = chosen & (BEHIND >= 0), first_sequence(KEYS, KEY), first_sequence(VALUES, VALUE)
    options, other = HEADS, None
    if source == "auxiliary":
        (other,) = floats((2, 3, 2, 8), type_="float16")
        options = HEADS | {"attention_mode": "local_plus_selected", "local_window_size": 2, "auxiliary_kv_shared": 1}
        mask = np.hstack([(BEHIND >= 0) & (BEHIND < 2), chosen[:, :3]])
        keys, values = (np.concatenate([part, other[0]]) for part in (keys, values))
    inputs = QUERY, KEY, VALUE, KEYS, VALUES, *LAYOUT, None, selected, counts, other
    assert_attends(call("SparsePagedAttention", *inputs, selected_kv_source=source, **options), mask, keys, values)
    pasts = [np.concatenate(cache[[2, 0]]).swapaxes(0, 1)[None] for cache in (KEYS, VALUES)]
    other = None if other is None else other[:1].swapaxes(1, 2)
    inputs = QUERY[None, :3], KEY[None, :3], VALUE[None, :3], *pasts, other, None, selected[:3], counts[:3]
    y = call("DynamicSparseAttention", *inputs, np.int32([6]), np.int32([7]), selected_kv_source=source, **options)
    assert_attends(y[0], mask, keys, values)


def test_the_best_blocks_come_before_the_unfinished_one():
    keys = np.float32([[[0, 1], [0, 1], [1, 0], [1, 0], [1, 1], [1, 1], [0, 0]]])
    ones, still = np.ones(2, np.float32), (np.ones((7, 2), np.float32), np.zeros((7, 2), np.float32))
    inputs = keys[:, 2:3], keys[:, 6:], ones, ones, *still, None, keys[:, :6]
    selected, present = call("SparseAttentionIndexer", *inputs, policy_mode="qsa", compress_ratio=2, token_budget=4)
    assert selected.tolist() == [[[2, 3, 4, 5, 6]]]
    close(present, keys)


@settings(max_examples=12)
@given(st.sampled_from(["qsa", "csa"]), st.integers(1, 3), st.integers(0, 9))
def test_a_packed_indexer_in_two_steps_chooses_as_the_dense_one_does_at_once(policy, ratio, cut):
    is_gated, empty = policy == "csa", np.zeros((1, 0, 8), np.float32)
    width = 16 if is_gated else 8
    query, key, gate, bias, weights, *fixed = floats(
        (9, 32), (9, width), (9, 16), (ratio, 16), (9, 4), 8, 8, (9, 4), (9, 4)
    )
    options = {"policy_mode": policy, "compress_ratio": ratio, "index_topk" if is_gated else "token_budget": 2 * ratio}
    gated = gate[None], bias, weights[None], np.arange(9)[None], None, np.zeros((2, 1, 0, 16), np.float32)
    expected = call("SparseAttentionIndexer", query[None], key[None], *fixed, None, empty, *gated * is_gated, **options)
    buffer = np.zeros((1, 2 * ratio - 1, width), np.float32)
    state = np.zeros((1, 9, 8), np.float32), buffer, buffer if is_gated else None, np.int32([[0, 0]])
    for start, rows in zip((0, cut), np.split(np.arange(9), [cut]), strict=True):
        lengths = np.int32([0, len(rows)]), np.int32([start])
        gated = (gate[rows], bias, weights[rows], rows) if is_gated else [None] * 4
        inputs = query[rows], key[rows], *fixed, *lengths, *gated, *state
        selected, counts, *state = call("PackedSparseAttentionIndexer", *inputs, outputs=6, state_capacity=9, **options)
        assert_same(selected, expected[0][0, rows])
        assert counts.tolist() == (selected >= 0).sum(1).tolist()
    if is_gated:
        close(state[0][:, : 9 // ratio], expected[1])


def test_selections_merge_in_order():
    base = np.int32([[5, 2, 9], [1, -1, -1]]), np.int32([2, 1]), np.int32([0, 1, 2, 0])
    ranges = np.int32([1, 0, 0, 0]), np.int32([4, 0, 1, 2**31 - 1])
    found = call("PackedSparseAttentionIndexerMerge", *base, *ranges, policy_mode="append_range", max_output_entries=4)
    assert [part.tolist() for part in found] == [
        [[5, 2, 1, 3], [1, -1, -1, -1], *[[-1] * 4] * 2],
        [4, 1, 0, 0],
        [0, 0, 1, 2],
    ]
    more = None, None, np.int32([[2, 7]] * 4), np.int32([2, 1, 0, 3])
    found = call("PackedSparseAttentionIndexerMerge", *base, *more, policy_mode="append_indices", max_output_entries=3)
    assert (found[0][:2].tolist(), found[2].tolist()) == ([[5, 2, 7], [1, 2, -1]], [0, 0, 1, 1])
