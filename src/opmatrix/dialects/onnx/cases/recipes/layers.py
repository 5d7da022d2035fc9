"""The operators of com.microsoft that are layers of particular language models."""

from collections.abc import Callable

import numpy as np

from .....graph.values import Array
from .....trials.forms import Draw, Form, Recipes, alike, code_of, form, holds, positive, small

_ROWS, _BRANCHES = (2, 3, 8), (2, 3, 2, 4)
_SWIGLU = {"activation_type": "swiglu", "swiglu_fusion": 1}
_RULES = {"linear": (), "gated": ("decay",), "delta": ("beta",), "gated_delta": ("decay", "beta")}


def _keys(*shape: int) -> Draw:
    """Keys longer than 1 would make the delta rule diverge."""
    return Draw(shape, -0.4, 0.4)


def _by_rule(plain: Form, *heads: int) -> list[Form]:
    gates = {"decay": Draw(heads, -1, 0), "beta": Draw(heads, 0, 1)}
    return [plain.but(update_rule=rule, **{name: gates[name] for name in names}) for rule, names in _RULES.items()]


_HEADS = form(_ROWS, _keys(*_ROWS), (2, 3, 12), q_num_heads=2, kv_num_heads=2)
_LINEAR = _by_rule(_HEADS.when(alike("T", "S")), 2, 3, 2)
_DELTA = [
    each.giving(2)
    for each in _by_rule(form((6, 2, 4), _keys(6, 2, 4), (6, 4, 3), initial_state=small(2, 4, 3, 4)), 6, 4)
]
_GATED_DELTA = _DELTA[-1].when(lambda context: holds("TG", "float")(context) or alike("T", "TG")(context))
_CAUSAL = form((2, 4, 5), (4, 1, 3))
_RAGGED_CAUSAL = form((6, 4), (4, 1, 3), [0, 1, 6], initial_state=(2, 4, 2))
_NGRAMS = form(None, [2147483647, -7, 40503], [11, 13, 17, 19], max_ngram_size=3, n_head_per_ngram=2, pad_id=9)
_HASHES = _NGRAMS.but(Draw((2, 6), 0, 3)).giving(2)
_RAGGED_HASHES = _NGRAMS.but(Draw((7,), 0, 3), cumulative_sequence_length=[0, 1, 7]).giving(2)
_ROTARY = form((2, 3, 24), Draw((3, 2, 3), 0, 5), small(6, 6), small(6, 6), mrope_section=[3, 2, 1], num_heads=2)
_ROUTER = form((5, 8), small(8), top_k=2)


def _hashes(plain: Form, segments: list[object]) -> list[Form]:
    return [
        *plain.varied(past_ids=[Draw((2, 2), 0, 3)], head_offsets=[[0, 11, 24, 41]], segment_ids=[segments]),
        *plain.but(eos_token_id=2).varied(reset_on_eos=[1], segment_ids=[segments]),
    ]


def _experts(plain: Form, fused: Form) -> list[Form]:
    return [
        *plain.varied(activation_type=["gelu", "silu", "identity"], k=[1], normalize_routing_weights=[0]),
        plain.but(fc1_experts_bias=(4, 64), fc2_experts_bias=(4, 32)),
        *fused.but(**_SWIGLU).varied(swiglu_limit=[0.5], swiglu_fusion=[2]),
        fused.but(activation_alpha=1.7, activation_beta=1, **_SWIGLU),
    ]


_TOKENS = form(small(2, 3, 32), (6, 4), k=2, normalize_routing_weights=1)
_MOE = _TOKENS.but(fc1_experts_weights=small(4, 64, 32), fc2_experts_weights=small(4, 32, 64))


def _bytes(*shape: int) -> Draw:
    return Draw(shape, 0, 255)


def _integer_experts(columns: int = 64, bits: int = 4, block_size: int | None = None) -> Form:
    blocks = [(depth // block_size,) if block_size else () for depth in (32, 64)]
    return _TOKENS.but(
        fc1_experts_weights=_bytes(4, columns, 4 * bits),
        fc1_scales=Draw((4, columns, *blocks[0]), 2.0**-bits, 2.0 ** (1 - bits)),
        fc2_experts_weights=_bytes(4, 32, 8 * bits),
        fc2_scales=Draw((4, 32, *blocks[1]), 2.0**-bits, 2.0 ** (1 - bits)),
        expert_weight_bits=bits,
        block_size=block_size,
    ).when(alike("T", "T2"))


def _float_experts(kind: str, block_size: int, scale_type: str) -> list[Form]:
    plain = _TOKENS.but(
        fc1_experts_weights=_bytes(4, 32, 64),
        fc1_scales=positive(4, 128, 32 // block_size),
        fc2_experts_weights=_bytes(4, 64, 16),
        fc2_scales=positive(4, 32, 64 // block_size),
        fc1_global_scale=Draw((4,), 0.02, 0.04),
        fc2_global_scale=Draw((4,), 0.02, 0.04),
        quant_type=kind,
        block_size=block_size,
        **_SWIGLU,
    )
    # A kernel for 4-bit floats may round the activations to bfloat16.
    return plain.when(holds("T2", scale_type)).compared(tolerance=0.02).varied(weights_prepacked=[1])


def _packed_rows(size: int) -> Array:
    """No byte is high enough to make a scale infinite, or a product of scales too large for float16."""
    return np.random.default_rng(size).integers(0, 56, (4, size), np.uint8)


def _q4_columns(header: int) -> Callable[[object], Array]:
    def blob(_: object) -> Array:
        generator = np.random.default_rng(header)
        blocks = generator.integers(0, 256, (6, header + 16), np.uint8)
        blocks[:, :4] = generator.random((6, 1), np.float32).view(np.uint8)
        blocks[:, 4:header] %= 16
        return blocks.ravel()

    return blob


_PACKED_SIZES = {0: 1024, 1: 512, 2: 144, 6: 176, 8: 272, 13: 176, 14: 210, 20: 144, 23: 136, 30: 512, 42: 72}
_ATTENDING = form(
    (3, 2, 4),
    small(1, 20, 10),
    small(1, 20, 5),
    QW=small(1, 5, 3),
    MW=small(1, 6, 3),
    V=(1, 3),
    M=(2, 4, 6),
    hidden_size=5,
).giving(3)
_SPARSE = form(
    *(small(1, 2, 32), small(1, 2, 16), small(1, 2, 16), small(1, 1, 48, 16), small(1, 1, 48, 16)),
    *([[0, 1, 3, 5], [0, 1, 2, 4]], [[0, 0, 1, 1, 2], [0, 1, 0, 2, -1]], 33, [33]),
    num_heads=2,
    kv_num_heads=1,
    sparse_block_size=16,
)
_WORDS = form([[1, 2, 3, 4], [3, 0, 0, 0], [4, 1, 2, 0]], small(3, 1, 2, 4), (3,), (5, 4))
_TEXTS = form(["größe  und;mehr ab", "", "a b;abc"], mark=0, mincharnum=1, pad_value="#")

RECIPES: Recipes = {
    "SparseAttention": [
        *_SPARSE.varied(scale=[0.5]),
        _SPARSE.but(do_rotary=1, cos_cache=small(48, 8), sin_cache=small(48, 8)),
    ],
    "GatedAdd": [form(_ROWS, _ROWS, (2, 3, 1))],
    "ScaledSiLU": form(_ROWS).varied(alpha=[0.375], scale=[0.75]),
    "GatedRMSNorm": form(_ROWS, (4,), _ROWS).varied(activation=["sigmoid"], epsilon=[0.5]),
    "LinearAttentionGate": [form(_ROWS, (8,), (8,)), form(_ROWS, (8,), (8,), _ROWS).giving(2)],
    "EngramGate": [
        *form(_BRANCHES, _BRANCHES, (2, 3, 4), (2, 4), (2, 4)).varied(epsilon=[0.5]),
        form(_BRANCHES, _BRANCHES, (2, 3, 4), (2, 4), (2, 4), (2, 4)).giving(2),
    ],
    "BranchwiseRMSNorm": [
        *form(_BRANCHES).varied(scale=[(2, 4), (4,)], epsilon=[0.5]),
        form(_ROWS, (8,), num_branches=2),
    ],
    "HyperConnectionPreMix": [
        *form(_BRANCHES, (2, 3, 2)).varied(reduction_scale=[0.5], pre_mix=[_BRANCHES]),
        form(_ROWS, _ROWS, num_branches=2),
    ],
    "HyperConnectionPostMix": [
        *form(_BRANCHES, (2, 3, 4), (2, 3, 2)).varied(stream_mix=[(2, 3, 2, 2)], post_mix=[_BRANCHES]),
        form(_ROWS, (2, 3, 4), (2, 3, 2, 1), num_branches=2),
    ],
    "MRotaryEmbedding": [
        *_ROTARY.varied(mrope_layout=[1], interleaved=[1], scale=[0.5]),
        _ROTARY.but((2, 2, 3, 16), rotary_embedding_dim=12),
    ],
    "LinearAttention": [
        *_LINEAR,
        _HEADS.but(past_state=(2, 2, 4, 6), update_rule="linear"),
        *_LINEAR[-1].varied(past_state=[(2, 2, 4, 6)], scale=[0.25], decay=[Draw(_ROWS, -1, 0)], state_window=[2])[1:],
        _LINEAR[-1].but((2, 3, 16), q_num_heads=4),
        _LINEAR[-1].but((2, 3, 4), _keys(2, 3, 4), q_num_heads=1),
    ],
    "GatedDeltaNet": [
        *(each.when(_GATED_DELTA.fits) for each in _DELTA),
        *_GATED_DELTA.varied(cu_seqlens=[[0, 1, 6]], qk_l2_norm=[1], beta_activation=["sigmoid"], scale=[0.25])[1:],
        *_GATED_DELTA.but(a_log=small(4), dt_bias=(4,)).crossed(gate_activation=["softplus", "sigmoid"]),
        _GATED_DELTA.but(decay=Draw((6, 4, 4), -1, 0)).called("decay for each feature"),
        _GATED_DELTA.but(_keys(6, 28), None, None).called("packed"),
        _GATED_DELTA.but(capture_count=[2, 3], state_update_capacity=2).giving(3),
    ],
    "CausalConvWithState": [
        *_CAUSAL.varied(bias=[(4,)], past_state=[(2, 4, 2)], activation=["silu"], dilation=[2], state_window=[2]),
        _CAUSAL.but((2, 5, 4), past_state=(2, 2, 4), channels_last=1),
    ],
    "VarlenCausalConvWithState": [
        *_RAGGED_CAUSAL.varied(bias=[(4,)], activation=["silu"]),
        _RAGGED_CAUSAL.but(initial_state=(2, 4, 4), dilation=2),
        _RAGGED_CAUSAL.but(capture_count=[2, 2], state_update_capacity=3).giving(3),
    ],
    "NGramHashMapping": _hashes(_HASHES, [[0, 0, 1, 1, 1, 2]] * 2),
    "VarlenNGramHashMapping": [
        *_hashes(_RAGGED_HASHES, [0, 0, 0, 1, 1, 1, 2]),
        _RAGGED_HASHES.but(
            segment_ids=[1, 1, 1, 1, 2, 2, 2], past_segment_ids=[[0, 1]] * 2, past_ids=[[1, 2]] * 2
        ).giving(3),
        _RAGGED_HASHES.but(segment_ids=[1] * 7, capture_count=[2, 2], state_update_capacity=3).giving(4),
    ],
    "MoE": [
        *_experts(_MOE, _MOE.but(fc1_experts_weights=small(4, 128, 32))),
        _MOE.but(fc3_experts_weights=small(4, 64, 32), activation_type="silu"),
    ],
    "QMoE": [
        *_experts(_integer_experts(), _integer_experts(128)),
        *(
            each.but(**_SWIGLU)
            for each in (
                *(
                    _integer_experts(128, bits, block_size)
                    for bits, block_size in [(2, None), (8, None), (2, 16), (4, 16)]
                ),
                _integer_experts(128, 4, 16).but(fc1_zero_points=_bytes(4, 128, 1), fc2_zero_points=_bytes(4, 32, 2)),
                _integer_experts(128).but(fc1_zero_points=_bytes(4, 64), fc2_zero_points=_bytes(4, 16)),
                *_integer_experts(128).but(router_weights=positive(6, 4)).varied(normalize_routing_weights=[0]),
                _integer_experts(128).but(normalize_routing_weights=0),
            )
        ),
        _integer_experts(128, 3, 32).but(weights_prepacked=0, **_SWIGLU).when(holds("T", "float16", "bfloat16")),
        *_float_experts("fp4", 32, "float8e8m0"),
        _integer_experts(128).but(fc2_experts_weights=_bytes(4, 32, 64), fc2_expert_weight_bits=8, **_SWIGLU),
        *_float_experts("nvfp4", 16, "float8e4m3fn"),
    ],
    "MoEGroupRouter": [
        *_ROUTER.varied(router_sentinel=[-9]),
        *_ROUTER.but(n_group=4, topk_group=2, router_sentinel=-9).varied(group_topk=[1]),
    ],
    "GatherPacked": [
        form(_packed_rows(size), [[2, -1], [4, 3]], K=256, packed_type=number, output_dtype=code_of("T2"))
        for number, size in _PACKED_SIZES.items()
    ],
    "MatMulFpQ4": [form((2, 40), _q4_columns(4 + kind), [40, 3], blk_quant_type=kind) for kind in (0, 1)],
    "MaxpoolWithMask": form((2, 2, 3, 5), [[[[1, 1, 1, 1, 0], [1, 1, 0, 0, 0], [1] * 5]]], kernel_shape=[2, 2]).varied(
        strides=[[1, 2]], pads=[[1, 0, 0, 1]]
    ),
    "AttnLSTM": [
        *_ATTENDING.varied(
            B=[(1, 40)],
            sequence_lens=[[3, 2]],
            initial_h=[(1, 2, 5)],
            initial_c=[(1, 2, 5)],
            P=[small(1, 15)],
            memory_seq_lens=[[4, 2]],
            AW=[small(1, 11, 6)],
            direction=["reverse"],
            clip=[0.5],
            input_forget=[1],
        )
    ],
    "Tokenizer": [
        *_TEXTS.but(separators=[" ", ";"]).varied(mark=[1], mincharnum=[2], separators=[[""], ["a|ab"]]),
        *_TEXTS.but(tokenexp=r"a|\pL+").varied(mark=[1], mincharnum=[3], tokenexp=["."]),
    ],
    "WordConvEmbedding": [_WORDS, _WORDS.but([[1, 2, 0, 0], [0] * 4]).called("empty word")],
    "DynamicTimeWarping": [form(positive(4, 7)), form(Draw((1, 5, 3))).called("batch of one")],
}
