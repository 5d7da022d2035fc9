"""The paged and sparse attention of com.microsoft, its indexers, and the projections that WebGPU fuses."""

from .....trials.forms import Draw, Form, Recipes, alike, form, positive, small
from .quantisation import scales

# Two sequences, with 3 and 2 new tokens after 17 and 4.
_PAGES = small(4, 16, 2, 32)
_PAGED = (
    form(small(5, 128), small(5, 64), small(5, 64), _PAGES, _PAGES, [0, 3, 5], [17, 4], [[2, 0], [1, 3]])
    .but(num_heads=4, kv_num_heads=2)
    .giving(3)
    .when(alike("query", "key_cache"))
)
_SELECTION: dict[str, list[object]] = {
    "selected_indices": [[0, 3, 4], [2, 1, -1], [4, -1, -1], [-1, -1, -1], [1, 4, 2], [3, 0, -1]],
    "selected_counts": [3, 2, 1, 0, 3, 2],
}
_SPARSE = _PAGED.but(**{name: rows[:5] for name, rows in _SELECTION.items()})
_CACHE = small(2, 2, 8, 32)
_DYNAMIC = (
    form(small(2, 3, 128), small(2, 3, 64), small(2, 3, 64), _CACHE, _CACHE, **_SELECTION)
    .but(seqlens_k=[6, 7], total_sequence_length=8, num_heads=4, kv_num_heads=2)
    .giving(3)
    .when(alike("query", "value", "past_key", "output"))
)
_LOCAL = {"attention_mode": "local_plus_selected", "selected_kv_source": "auxiliary", "local_window_size": 2}
_AUXILIARY = _SPARSE.but(**_LOCAL, auxiliary_lengths=[5, 3])

_NORMS_AND_ANGLES = positive(8), positive(8), small(16, 4), small(16, 4)
_BY_TOKENS = {"policy_mode": "qsa", "compress_ratio": 2, "token_budget": 4}
_BY_ENTRIES = {"policy_mode": "csa", "compress_ratio": 2, "index_topk": 3, "position_bias": (2, 16)}
_TOKEN_INDEXER = form((2, 3, 32), (2, 3, 8), *_NORMS_AND_ANGLES, None, (2, 6, 8), **_BY_TOKENS)
_ENTRY_INDEXER = (
    form((2, 3, 32), (2, 3, 16), *_NORMS_AND_ANGLES, None, (2, 3, 8), (2, 3, 16), **_BY_ENTRIES)
    .but(head_weights=(2, 3, 4), position_ids=[[7, 8, 9]] * 2)
    .giving(3)
)
_PACKED_INDEXER = (
    form((5, 32), (5, 16), *_NORMS_AND_ANGLES, [0, 3, 5], [7, 1], (5, 16), **_BY_ENTRIES)
    .but(head_weights=(5, 4), position_ids=[7, 8, 9, 1, 2], past_state_lengths=[[3, 3], [0, 1]], state_capacity=6)
    .but(past_key_state=(2, 6, 8), past_kv_buffer=(2, 3, 16), past_gate_buffer=(2, 3, 16))
    .giving(6)
    .when(alike("query", "past_key_state"))
)

_X, _WEIGHTS = small(1, 2, 64), (Draw((8, 2, 16), 0, 255), scales(8, 2))
_MLP = form(_X, None, None, *_WEIGHTS, None, *_WEIGHTS, K=64, N=8, block_size=32, activation="silu")
_QKV = form(_X, None, (64,), *_WEIGHTS, None, *_WEIGHTS, None, *_WEIGHTS, K=64, Nq=8, Nkv=8, block_size=32)


def _attentions(plain: Form) -> list[Form]:
    turned = plain.but(do_rotary=1, cos_cache=small(32, 8), sin_cache=small(32, 8))
    return [
        *plain.varied(scale=[0.5], softcap=[0.5], head_sink=[(4,)], smooth_softmax=[1]),
        *turned.varied(rotary_interleaved=[1], rotary_offset=[8]),
        plain.but(q_norm_weight=small(32), k_norm_weight=small(32)),
    ]


RECIPES: Recipes = {
    "PagedAttention": [
        *_attentions(_PAGED),
        *_PAGED.varied(local_window_size=[2], is_causal=[0], slot_mapping=[[1, -1, 3, 20, 21]])[1:],
        _PAGED.but(small(5, 256), None, None).called("packed"),
    ],
    "SparsePagedAttention": [
        *_attentions(_SPARSE),
        _SPARSE.but(attention_mode="local_plus_selected", local_window_size=2),
        _AUXILIARY.but(auxiliary_key=small(2, 5, 1, 32), auxiliary_kv_shared=1),
        _AUXILIARY.but(auxiliary_key=small(2, 5, 2, 32), auxiliary_value=small(2, 5, 2, 32)),
    ],
    "DynamicSparseAttention": [
        *_attentions(_DYNAMIC),
        _DYNAMIC.but(**_LOCAL, auxiliary_key=small(2, 2, 5, 32), auxiliary_kv_shared=1),
        _DYNAMIC.but(**_LOCAL, auxiliary_key=small(2, 2, 5, 32), auxiliary_value=small(2, 2, 5, 32)),
    ],
    "SparseAttentionIndexer": [
        *_TOKEN_INDEXER.varied(mask=[[[1] * 9, [0, 0, 1, 1, 0, 1, 1, 1, 1]]], past_sequence_length=[[2]]),
        _ENTRY_INDEXER.but(past_proj_buffer=(2, 2, 3, 16)),
        _ENTRY_INDEXER.but(past_proj_buffer=(2, 2, 1, 16)).called("first window"),
    ],
    "PackedSparseAttentionIndexer": [_PACKED_INDEXER],
    "MatMulNBitsMlp": [
        *_MLP.varied(norm_scale=[(64,)], gate_bias=[(8,)], up_bias=[(8,)]),
        _MLP.but(skip=_X, norm_scale=(64,)).giving(2),
    ],
    "MatMulNBitsQkv": [*_QKV.varied(q_bias=[(8,)], v_bias=[(8,)]), _QKV.but(skip=_X).giving(4)],
}
