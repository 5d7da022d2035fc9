"""Attention, and what ONNX Runtime's tools fuse in a transformer."""

import numpy as np

MICROSOFT = "com.microsoft"


def cases():
    rng = np.random.default_rng(0)

    def normal(*shape):
        return rng.standard_normal(shape, np.float32)

    def case(label, domain, opset, *inputs, outputs=1, **attributes):
        return label, label.split()[0], domain, opset, list(inputs), attributes, outputs

    heads, tokens = [normal(1, 12, 128, 64) for _ in range(3)], [normal(1, 128, 768) / 8 for _ in range(3)]
    tables, positions = (normal(512, 32), normal(512, 32)), np.arange(128)[None]
    step, past = (normal(1, 12, 1, 64), normal(1, 4, 1, 64), normal(1, 4, 1, 64)), [normal(1, 4, 511, 64)] * 2
    gates = -np.abs(normal(1, 128, 12)), np.full((1, 128, 12), 0.5, np.float32)

    yield case("Attention", "", 24, *heads)
    yield case("Attention causal", "", 24, *heads, is_causal=1)
    yield case("Attention one step", "", 24, *step, None, *past, outputs=3)
    yield case("FlexAttention", "ai.onnx.preview", 1, *heads)
    yield case("RotaryEmbedding", "", 23, heads[0], *tables, positions)
    yield case("LinearAttention", "", 27, *tokens, None, *gates, outputs=2, q_num_heads=12, kv_num_heads=12)
    yield case("CausalConvWithState", "", 27, normal(1, 1536, 128), normal(1536, 1, 4), outputs=2, activation="silu")

    yield case("Attention projected", MICROSOFT, 1, tokens[0], normal(768, 2304) / 4, normal(2304), num_heads=12)
    yield case("MultiHeadAttention", MICROSOFT, 1, *tokens, num_heads=12)
    prompt = *tokens, None, None, np.int32([127]), np.array(128, np.int32), *tables
    yield case("GroupQueryAttention", MICROSOFT, 1, *prompt, outputs=3, num_heads=12, kv_num_heads=12, do_rotary=1)
    yield case("SkipLayerNormalization", MICROSOFT, 1, *tokens[:2], normal(768), normal(768))
    yield case("BiasGelu", MICROSOFT, 1, normal(1, 128, 3072), normal(3072))
    yield case("FusedMatMul", MICROSOFT, 1, *heads[:2], transB=1, alpha=0.125)
