"""The operators of com.microsoft that its transformer tools put into models."""

from .....trials.forms import Draw, Form, Recipes, alike, form, holds, small
from .quantisation import codes, scales

_HIDDEN = (2, 3, 16)
_SKIP = form(_HIDDEN, _HIDDEN, (16,))
_PADDING = [[1, 1, 1], [1, 1, 0]]
_PACKED = form(small(*_HIDDEN), small(16, 48), small(48), num_heads=2)
_HEADS = form(small(*_HIDDEN), small(*_HIDDEN), small(*_HIDDEN), num_heads=2)
_PAST = small(2, 2, 4, 8)
_GROUPED = (
    form(
        small(2, 3, 64),
        small(2, 3, 32),
        small(2, 3, 32),
        seqlens_k=[2, 2],
        total_sequence_length=3,
        num_heads=4,
        kv_num_heads=2,
    )
    .giving(3)
    .when(alike("query", "present_key"))
)
_DECODING = form(
    *(small(2, 1, width) for width in (64, 32, 32)),
    seqlens_k=[4, 4],
    total_sequence_length=5,
    num_heads=4,
    kv_num_heads=2,
).giving(3)


def _quantised_caches(cache: Draw, type_: str, bits: int) -> list[Form]:
    plain = _DECODING.but(past_key=cache, past_value=cache, kv_cache_bit_width=bits).when(holds("T_CACHE", type_))
    return [
        plain.but(k_quant_type=kind, v_quant_type=kind, k_scale=scale, v_scale=scale)
        for kind, scale in (("PER_TENSOR", [0.125]), ("PER_CHANNEL", scales(1, 2, 1, 16)))
    ]


_ROTARY = form(_HIDDEN, Draw((2, 3), 0, 5), small(6, 4), small(6, 4))
_TOKENS = Draw((2, 3), 0, 4)
_EMBEDDING = form(_TOKENS, None, (5, 8), (4, 8), None, (8,), (8,)).giving(2)

RECIPES: Recipes = {
    "SkipLayerNormalization SkipSimplifiedLayerNormalization": [
        *_SKIP.varied(beta=[(16,)], bias=[(16,)], epsilon=[0.1]),
        _SKIP.giving(4).compared(random=True).called("statistics"),  # which runtimes fill only in training
    ],
    "EmbedLayerNormalization": [
        *_EMBEDDING.but(mask=_PADDING).varied(position_ids=[Draw((2, 3), 0, 3)]),
        _EMBEDDING.but(mask=_PADDING, segment_ids=Draw((2, 3), 0, 1), segment_embedding=(2, 8)).giving(3),
    ],
    "QEmbedLayerNormalization": [
        form(
            _TOKENS,
            None,
            codes(5, 8),
            codes(4, 8),
            None,
            codes(8),
            codes(8),
            _PADDING,
            0.05,
            0.02,
            None,
            0.04,
            0.03,
            3,
            2,
            None,
            1,
            4,
        )
    ],
    "Attention": [
        *_PACKED.varied(mask_index=[[3, 2], _PADDING], unidirectional=[1], scale=[0.5], attention_bias=[(2, 2, 3, 3)]),
        _PACKED.but(past=small(2, 2, 2, 4, 8), unidirectional=1).giving(2),
    ],
    "QAttention": form(codes(*_HIDDEN), codes(16, 48), small(48), 0.02, 0.01, num_heads=2).varied(
        mask_index=[[3, 2]], input_zero_point=[3], weight_zero_point=[2], unidirectional=[1]
    ),
    "MultiHeadAttention": [
        *_HEADS.varied(
            bias=[small(48)], key_padding_mask=[_PADDING], attention_bias=[(2, 2, 3, 3)], unidirectional=[1]
        ),
        _HEADS.but(past_key=_PAST, past_value=_PAST).giving(3),
        _HEADS.but(past_key=_PAST, past_value=_PAST).giving(4).when(alike("T", "QK")),
        _HEADS.but(small(2, 1, 16), small(2, 2, 3, 8), small(2, 2, 3, 8), key_padding_mask=_PADDING).called("cached"),
        *_HEADS.but(*[small(2, 1, 16)] * 3, past_key=_PAST, past_value=_PAST, past_sequence_length=[2])
        .giving(3)
        .varied(cache_indirection=[Draw((1, 2, 4), 0, 1)]),
    ],
    "GroupQueryAttention": [
        *_GROUPED.varied(scale=[0.5], softcap=[0.5], local_window_size=[2]),
        _GROUPED.but(do_rotary=1, cos_cache=small(6, 8), sin_cache=small(6, 8)),
        _DECODING.but(past_key=small(2, 2, 4, 16), past_value=small(2, 2, 4, 16)).when(alike("query", "present_key")),
        _DECODING.but(
            past_key=small(2, 2, 3, 16), past_value=small(2, 2, 3, 16), local_window_size=3, sliding_window_cache=1
        ).when(alike("query", "present_key")),
        *_quantised_caches(Draw((2, 2, 4, 16), -20, 20), "int8", 8),
        *_quantised_caches(Draw((2, 2, 4, 8), 0, 255), "uint8", 4),
    ],
    "RotaryEmbedding": [*_ROTARY.varied(interleaved=[1]), _ROTARY.but((2, 2, 3, 8)), _ROTARY.but(_HIDDEN, [1])],
}
