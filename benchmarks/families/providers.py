"""What ONNX Runtime's optimiser and its GPU providers have. Few of these have a CPU kernel to stand beside."""

import numpy as np

MS = "com.microsoft"


def cases():
    rng = np.random.default_rng(0)

    def floats(*shape, dtype=np.float32):
        return rng.standard_normal(shape).astype(dtype)

    def halves(*shapes):
        return [floats(*shape, dtype=np.float16) for shape in shapes]

    image, filters, rows, step = (
        floats(1, 64, 56, 56),
        floats(64, 64, 3, 3),
        floats(512, 768),
        np.array(0.1, np.float32),
    )
    relu = {"fused_activation": "Relu", "fused_activation_domain": "", "fused_activation_since_version": 14}
    yield "Conv in blocks, 3x3", "Conv", f"{MS}.nchwc", 1, [image, filters], {}, 1
    yield "Conv with channels last, 3x3", "Conv", "com.ms.internal.nhwc", 11, [floats(1, 56, 56, 64), filters], {}, 1
    yield "DmlFusedAdd, 512x768", "DmlFusedAdd", f"{MS}.dml", 1, [rows, rows], relu, 1
    yield "BiasDropout, 512x768", "BiasDropout", MS, 1, [rows, rows[0], rows], {}, 1
    yield "Rfft, 512x768", "Rfft", MS, 1, [rows], {}, 1
    yield "SwiGLU, 512x768", "SwiGLU", MS, 1, [rows, rows], {}, 1

    codes, orders = rng.integers(-127, 128, (768, 768), np.int8), {"order_A": 1, "order_B": 0, "order_Y": 1}
    yield "QOrderedMatMul, 768x768", "QOrderedMatMul", MS, 1, [codes, step, codes, step, step], orders, 1
    weights = [rng.integers(0, 256, (2048, 1024), np.uint8), rng.integers(40, 60, (2048, 128), np.uint8), step]
    yield (
        "4-bit floats, one token by 2048x2048",
        "MatMulBlockQuantizedFp4Weight",
        MS,
        1,
        [*halves((1, 2048)), *weights],
        {},
        1,
    )
    blocks = floats(2048, 64, 1, dtype=np.float16).view(np.uint8), rng.integers(0, 256, (2048, 64, 16), np.uint8)
    inputs = [*halves((1, 2048)), np.concatenate(blocks, -1).reshape(2048, -1)]
    yield "Q4_0, one token by 2048x2048", "MatMulPacked", MS, 1, inputs, {"K": 2048, "N": 2048, "packed_type": 2}, 1

    ragged = [rows, floats(768, 2304), floats(2304), np.zeros((4, 256), np.int32), np.int32([0, 64, 192, 256, 512])]
    yield "PackedAttention, 512 tokens", "PackedAttention", MS, 1, ragged, {"num_heads": 12}, 1
    layer, is_global = [floats(256, 768), floats(768)], np.int32([np.arange(2048) == 0])
    inputs = [floats(1, 2048, 256), *layer, np.zeros((1, 2048), np.float32), *layer, is_global]
    yield "LongformerAttention, 2,048 tokens", "LongformerAttention", MS, 1, inputs, {"num_heads": 4, "window": 128}, 1
    inputs = halves((1, 4096), (1, 1024), (1, 1024), *[(128, 16, 8, 128)] * 2)
    inputs += [np.int32([0, 1]), np.int32([2000]), np.int32([range(128)])]
    yield (
        "PagedAttention, one token after 2,000",
        "PagedAttention",
        MS,
        1,
        inputs,
        {"num_heads": 32, "kv_num_heads": 8},
        3,
    )
    inputs = [floats(1, 512, 512), floats(1, 512, 128), *floats(2, 128), *floats(2, 512, 64)]
    inputs += [np.ones((1, 512), np.int64), floats(1, 0, 128)]
    policy = {"policy_mode": "qsa", "compress_ratio": 4, "token_budget": 64}
    yield "SparseAttentionIndexer, 512 tokens", "SparseAttentionIndexer", MS, 1, inputs, policy, 2
