"""The operators of com.microsoft that only CUDA has."""

from .....trials.forms import Draw, Recipes, code_of, form, positive, small
from .quantisation import codes, scales

_ROWS = (3, 32)
_RAGGED = [[0, 3, 4], [5, 1, 2]], [0, 1, 4]  # the offsets and bounds of two sequences, of 1 and 3 tokens
_BY_ROWS = {"order_input": 1, "order_output": 1}
_STEPS = form(codes(1, 4, 32), 0.05).compared(tolerance=1)
_DECODER = form(small(3, 2, 8), small(4, 2, 8), small(8, 8), small(8, 16), small(24), num_heads=2)
_LONGFORMER = small(16, 48), small(48)
_MERGE = form([[5, 2, 9], [1, -1, -1]], [2, 1], [0, 1], max_output_entries=4)

RECIPES: Recipes = {
    "BiasDropout BitmaskBiasDropout": form(_ROWS, (32,)).varied(residual=[_ROWS]),
    "ComplexMul ComplexMulConj": [form((3, 4, 2), (3, 4, 2))],
    "Rfft": form((4, 8)).varied(signal_ndim=[2]),
    "Irfft": [form([[[4, 0], [1, -2], [-1, 0]]], signal_ndim=1)],
    "RemovePadding": [form((2, 3, 4), [1, 3])],
    "RestorePadding": [form((4, 4), _RAGGED[0])],
    "PackedAttention": [form(small(4, 16), small(16, 48), small(48), *_RAGGED, num_heads=2)],
    "PackedMultiHeadAttention": [form(*[small(4, 16)] * 3, None, *_RAGGED, num_heads=2)],
    "DecoderAttention": _DECODER.but(use_past=False, has_layer_state=False, has_key_padding_mask=False).crossed(
        static_kv=[False, True]
    ),
    "LongformerAttention": [
        form(small(1, 8, 16), *_LONGFORMER, [[0] * 7 + [-10000]], *_LONGFORMER, [[1] + [0] * 7], num_heads=2, window=2)
    ],
    "RelativePositionBias": form((8, 2), 6, 6, max_distance=11).varied(is_bidirectional=[1]),
    "GatedRelativePositionBias": [form((2, 4, 8), (8,), (1, 2, 4, 4), small(4, 8), (8,), (1, 2, 1, 1), num_heads=2)],
    "QuantizeWithOrder": _STEPS.but((1, 4, 64), **_BY_ROWS).varied(order_output=[2]),
    "DequantizeWithOrder": form(codes(1, 4, 64), 0.05, to=code_of("F"), **_BY_ROWS).varied(order_input=[2]),
    "QOrderedGelu": [_STEPS.but(scale_Y=0.04)],
    "QOrderedLayerNormalization": [_STEPS.but(scale=(32,), B=(32,), scale_Y=0.04, order_X=1, order_Y=1)],
    "QOrderedMatMul": [
        _STEPS.but(B=codes(32, 32), scale_B=0.01, scale_Y=0.5, order_A=1, order_B=0, order_Y=1).with_constants()
    ],
    "GemmFloat8": [form((16, 16), (16, 16), transB=1, dtype=code_of("TR"))],
    "MatMulBlockQuantizedFp8Weight": form(_ROWS, (4, 32), scales(4, 2), block_size=16).varied(bias=[(4,)]),
    "MatMulBlockQuantizedFp4Weight": [form(_ROWS, Draw((4, 16), 0, 255), Draw((4, 2), 40, 60), 0.5)],
    "SwiGLU": form(_ROWS).varied(up=[_ROWS], limit=[1.0], activation_alpha=[1.7], activation_beta=[1.0]),
    "RouterGateUpProj": [form(_ROWS, small(32, 24), router_size=8)],
    "HyperConnectionLowRankMix": [form(_ROWS, (32,), small(32, 8), small(8, 32), small(32, 2), num_branches=2)],
    "RMSNormRotary": [form((1, 3, 2, 8), positive(8), [1], small(4, 2), small(4, 2), rotary_embedding_dim=4)],
    "GemmaRotaryEmbedding": [form((1, 3, 8), *[(1, 2, 3, 8)] * 4)],
    "PackedSparseAttentionIndexerMerge": [
        _MERGE.but(policy_mode="append_range", range_starts=[1, 0], range_ends=[4, 2]),
        _MERGE.but(policy_mode="append_indices", additional_indices=[[2, 7], [3, 1]], additional_counts=[2, 1]),
    ],
}
