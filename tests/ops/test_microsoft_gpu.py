"""Operators that only GPU providers have, against the same computation in standard operators."""

import ml_dtypes
import numpy as np
import pytest
from microsoft import call, close, floats, standard

import opmatrix
from oracle import assert_same, sample

FLOAT8 = ml_dtypes.float8_e4m3fn


def half(actual, expected):
    assert_same(actual, expected.astype(actual.dtype), rtol=1e-2, atol=1e-2)


def wide(*arrays):
    return [array.astype(np.float32) for array in arrays]


def attention(query, key, value, mask=None, **attributes):
    return standard("Attention", query, key, value, mask, q_num_heads=2, kv_num_heads=2, **attributes)


def test_dropouts():
    x, bias, residual = floats((5, 8), (8,), (5, 8))
    training = np.float32(0.25), np.True_
    y, mask = call("BiasDropout", x, bias, residual, *training, outputs=2, seed=1)
    assert 0 < mask.sum() < mask.size
    close(y, (x + bias) * mask / 0.75 + residual)
    close(call("BiasDropout", x, bias, residual), x + bias + residual)
    words = np.uint32([sum(1 << bit for bit in np.flatnonzero(part).tolist()) for part in np.split(mask.ravel(), [32])])
    close(call("BitmaskBiasDropout", x, bias, residual, *training, outputs=2, seed=1), [y, words])
    close(call("BitmaskDropout", x, *training, outputs=2, seed=1), [x * mask / 0.75, words])


def test_spectra():
    x, a, b = floats((3, 4, 8), (3, 4, 2), (4, 2))
    rows = standard("DFT", x[..., None], onesided=1)
    close(call("Rfft", x), rows)
    both = standard("DFT", rows, None, np.array(1))
    close(call("Rfft", x, signal_ndim=2), both)
    close(call("Irfft", both, signal_ndim=2), x)
    table = np.float32([[[1, 0], [0, 1]], [[0, 1], [-1, 0]]])  # the parts of 1 and i times 1 and i
    for op, signs in (("ComplexMul", [1, 1]), ("ComplexMulConj", [1, -1])):
        close(call(op, a, b), standard("Einsum", a, b * np.float32(signs), table, equation="xyi,yj,ijk->xyk"))


def test_padding_is_removed_and_restored():
    (x,) = floats((3, 4, 2))
    packed, offsets, bounds, longest = call("RemovePadding", x, np.int32([1, 2, 4]))
    assert offsets.ravel().tolist() == [0, 4, 5, 8, 9, 10, 11, 1, 2, 3, 6, 7]
    assert (bounds.tolist(), longest.tolist()) == ([0, 1, 3, 7], [4])
    close(packed, x.reshape(12, 2)[offsets.ravel()[:7]])
    close(call("RestorePadding", packed, offsets), x * (np.arange(4) < [[1], [2], [4]])[..., None])


def test_packed_attention():
    x, weights, bias, added = floats((2, 4, 6), (6, 24), (24,), (2, 2, 4, 4))
    packed, offsets, bounds, _ = call("RemovePadding", x, np.int32([2, 4]))
    is_real = np.arange(4) < [[2], [4]]
    mask = np.where(is_real[:, None, None], added, np.float32(-1e9))
    expected = attention(*np.split(x @ weights + bias, 3, -1), mask)[is_real]
    close(call("PackedAttention", packed, weights, bias, offsets, bounds, added, num_heads=2), expected)
    stacked = (packed @ weights).reshape(6, 3, 2, 4).swapaxes(1, 2)
    close(call("PackedMultiHeadAttention", stacked, None, None, bias, offsets, bounds, added, num_heads=2), expected)
    with pytest.raises(opmatrix.RunError, match="do not rise from 0 to 6"):
        call("PackedAttention", packed, weights, bias, offsets, np.int32([0, 7, 6]), num_heads=2)


def longformer(local, overall, mask, is_global):
    near = abs(np.arange(12)[:, None] - np.arange(12)) <= 2
    added = np.broadcast_to(mask[:, None, None], (2, 1, 12, 12)).astype(np.float32)
    ordinary = attention(*np.split(local, 3, -1), np.where(near | (is_global[:, None, None] > 0), added, -10000))
    return (
        np.where(is_global[..., None], attention(*np.split(overall, 3, -1), added), ordinary) * (mask == 0)[..., None]
    )


MASK = np.float32([[0] * 12, [0] * 9 + [-10000] * 3])
IS_GLOBAL = np.int32([[1] + [0] * 9 + [1, 0], [0] * 12])


def test_longformer():
    x, w, b, gw, gb = floats((2, 12, 4), (4, 12), (12,), (4, 12), (12,))
    expected = longformer(x @ w + b, x @ gw + gb, MASK, IS_GLOBAL)
    close(call("LongformerAttention", x, w, b, MASK, gw, gb, IS_GLOBAL, num_heads=2, window=2), expected)
    w, gw = (np.stack(np.split(each, 3, 1)) for each in (w, gw))
    stacked = w, np.concatenate([b, gb[4:]]), MASK, gw, gb[:4]
    close(call("LongformerAttention", x, *stacked, IS_GLOBAL, num_heads=2, window=2), expected)


@pytest.mark.parametrize(("is_cross", "is_cached"), [(False, False), (False, True), (True, False), (True, True)])
def test_decoder_attention(is_cross, is_cached):
    query, key, qw, kvw, bias, *pasts = floats((3, 2, 4), (5, 2, 4), (4, 4), (4, 8), (12,), (2, 2, 4, 2), (2, 2, 4, 2))
    new = np.split((key if is_cross else query).swapaxes(0, 1) @ kvw + bias[4:], 2, -1)
    old = [past.swapaxes(1, 2).reshape(2, 4, 4) for past in pasts]
    keys, values = new if not is_cached else old if is_cross else map(np.hstack, zip(old, new, strict=True))
    is_padding = np.arange(keys.shape[1]) == [[0], [2]]
    flags = map(np.array, (is_cross, is_cached, True, True))
    y, cache, _ = call(
        "DecoderAttention", query, key, qw, kvw, bias, is_padding, *pasts, *flags, outputs=3, num_heads=2
    )
    seen = ~is_padding[:, None, None].repeat(3, 2)
    close(y.swapaxes(0, 1), attention(query.swapaxes(0, 1) @ qw + bias[:4], keys, values, seen))
    close(cache.swapaxes(1, 2).reshape(keys.shape), keys)


@pytest.mark.parametrize(
    ("both_ways", "behind", "ahead"),
    [(1, [0, 1, 2, 2, 2, 3, 3, 3], [0, 5, 6, 6, 6, 7, 7, 7]), (0, [0, 1, 2, 3, 4, 4, 5, 6], [0] * 8)],
)
def test_relative_position_bias(both_ways, behind, ahead):
    table = np.arange(16, dtype=np.float32).reshape(8, 2)
    bias = call("RelativePositionBias", table, np.array(8), np.array(8), max_distance=11, is_bidirectional=both_ways)
    assert (bias[0, 0, :, 0].tolist(), (bias[0, 1, 0] - 8).tolist()) == (behind, ahead)


def test_gated_relative_position_bias():
    query, *others = floats((2, 3, 8), (8,), (1, 2, 3, 3), (4, 6), (6,), (1, 2, 1, 1))
    query_bias, positions, weights, bias, gain = others
    logits = (query + query_bias).reshape(2, 3, 2, 4).swapaxes(1, 2) @ weights + bias
    update, reset = np.split(standard("Sigmoid", logits.reshape(2, 2, 3, 2, 3).sum(-1)), 2, -1)
    expected = (update * (reset * gain - 1) + 2) * positions
    close(call("GatedRelativePositionBias", query, *others, num_heads=2), expected)
    offsets = np.arange(6, dtype=np.int32).reshape(2, 3)
    close(call("GatedRelativePositionBias", query.reshape(6, 8), *others, offsets, num_heads=2), expected)


def codes(values, scale):
    return standard("QuantizeLinear", values, np.array(scale), np.array(0, np.int8))


def by_columns(matrix):
    return matrix.T.reshape(matrix.shape)


STEP, SMALL = np.float32(0.11), np.float32(0.013)


def test_ordered_elementwise():
    x, gamma, beta = floats((2, 3, 64), (64,), (64,))
    rows, strips = (call("QuantizeWithOrder", x, STEP, order_input=1, order_output=order) for order in (1, 2))
    assert_same(rows, codes(x, STEP))
    assert_same(strips[1].ravel(), np.concatenate([rows[1, :, :32], rows[1, :, 32:]]).ravel())
    close(call("DequantizeWithOrder", strips, STEP, order_input=2, order_output=1, to=1), rows * STEP)
    assert_same(call("QOrderedGelu", rows, STEP, SMALL), codes(standard("Gelu", rows * STEP), SMALL))
    expected = codes(standard("LayerNormalization", rows * STEP, gamma, beta), STEP)
    assert_same(call("QOrderedLayerNormalization", rows, STEP, gamma, beta, STEP), expected)
    with pytest.raises(opmatrix.RunError, match="orders 0, 1 and 2"):
        call("QuantizeWithOrder", x, STEP, order_input=1, order_output=3)


def test_ordered_products():
    x, c = sample("int8", (2, 12, 4)), sample("int8", (1, 12, 12), 1)
    weights, (bias,) = sample("int8", (4, 12), 2), floats((12,))
    product = standard("MatMulInteger", x, weights).astype(np.float32) * STEP * STEP + bias
    found = call(
        "QOrderedMatMul", x, STEP, by_columns(weights), STEP, STEP, bias, c, SMALL, order_A=1, order_B=0, order_Y=1
    )
    assert_same(found, codes(product + c * SMALL, STEP))

    projected, orders = codes(product, STEP) * STEP, {"order_input": 1, "order_weight": 0, "order_output": 1}
    query, key, value = (part.reshape(2, 12, 2, 2).swapaxes(1, 2) for part in np.split(projected, 3, -1))
    scores = codes(query @ key.mT, STEP) * STEP / np.float32(2**0.5) + MASK[:, None, None]
    mixed = (codes(standard("Softmax", scores), SMALL) * SMALL @ value).swapaxes(1, 2).reshape(x.shape)
    inputs = *[STEP] * 4, *map(by_columns, np.split(weights, 3, 1)), *[STEP] * 3, *np.split(bias, 3), STEP, SMALL, STEP
    assert_same(call("QOrderedAttention", x, *inputs, np.int32(MASK == 0), num_heads=2, **orders), codes(mixed, STEP))

    layer = by_columns(weights), STEP, bias / STEP, STEP
    inputs = x, STEP, *layer, STEP, MASK.astype(np.float16), *layer, IS_GLOBAL, STEP
    found = call("QOrderedLongformerAttention", *inputs, num_heads=2, window=2, order_global_weight=0, **orders)
    assert_same(found, codes(longformer(projected, projected, MASK, IS_GLOBAL), STEP))


def test_swiglu_and_its_projection():
    x, weights = floats((3, 4), (4, 10), type_="float16")
    router, gate, up = np.split(standard("MatMul", *wide(x, weights)), [2, 6], -1)
    clipped, options = np.minimum(gate, 1), {"limit": 1.0, "activation_alpha": 1.7, "activation_beta": 0.5}
    expected = clipped * standard("Sigmoid", clipped * 1.7) * (up.clip(-1, 1) + 0.5)
    close(call("SwiGLU", gate, up, **options), expected)
    close(call("SwiGLU", np.hstack([gate, up])), gate * standard("Sigmoid", gate) * up)
    for found, wanted in zip(
        call("RouterGateUpProj", x, weights, router_size=2, **options), (router, expected), strict=True
    ):
        half(found, wanted)


def test_fused_four_bit_projections():
    x, skip, gamma, scales, bias = floats((2, 32), (2, 32), (32,), (3, 1), (3,))
    packed = [sample("uint8", (3, 1, 16), seed) * np.uint8(23) for seed in range(3)]
    normed = standard("RMSNormalization", x + skip, gamma)
    a, b, c = (normed @ ((np.stack([p & 15, p >> 4], -1).reshape(3, 32) - np.float32(8)) * scales).T for p in packed)
    inputs = x, skip, gamma, packed[0], scales, bias, packed[1], scales
    options = {"K": 32, "block_size": 32, "epsilon": 1e-5}
    found = call("MatMulNBitsMlp", *inputs, outputs=2, N=3, activation="silu", **options)
    close(found, [(a + bias) * standard("Sigmoid", a + bias) * b, x + skip])
    close(call("MatMulNBitsQkv", *inputs, None, packed[2], scales, Nq=3, Nkv=3, **options), [a + bias, b, c])


def test_hyper_connection():
    inputs = streams, scale, down, up, inject, output, gate = floats(
        (3, 8), (8,), (8, 5), (5, 8), (8, 2), (3, 4), (3, 2)
    )
    total = streams.reshape(3, 2, 4) + gate[..., None] * output[:, None]
    normed = standard("RMSNormalization", total, np.ones(4, np.float32)).reshape(3, 8) * scale
    low = normed @ down / 2
    mixed = (normed * standard("Sigmoid", low * standard("Sigmoid", low) @ up)).reshape(3, 2, 4).sum(1) / 4
    options = {"silu_alpha": 0.5, "reduction_scale": 0.25, "gate_div": 3.0, "gate_mul": 2.0}
    found = call("HyperConnectionLowRankMix", *inputs, outputs=3, num_branches=2, **options)
    close(found, [mixed, standard("Sigmoid", normed @ inject / 3) * 2, total.reshape(3, 8)])


def test_rotations():
    x, (scale, cos, sin, angles) = sample("float16", (2, 3, 2, 10)), floats((8,), (9, 2), (9, 2), (2, 2, 10))
    normed = standard("RMSNormalization", x[..., 2:].astype(np.float32), scale, epsilon=1e-6)
    positions = np.arange(1, 7)[None]
    expected = standard(
        "RotaryEmbedding", normed.reshape(1, 6, 16), cos, sin, positions, num_heads=2, rotary_embedding_dim=4
    )
    options = {"rotary_embedding_dim": 4, "input_start": 2, "input_width": 8, "flatten_batch": 1}
    for start in (positions, np.array([1])):
        y, before = call("RMSNormRotary", x, scale, start, cos, sin, outputs=2, **options)
        assert y.dtype == ml_dtypes.bfloat16
        half(y, expected)
        close(before, normed)
    query, key = call("GemmaRotaryEmbedding", angles, x, -x, x * 2, x)
    cos, sin = standard("Cos", angles)[:, None], standard("Sin", angles)[:, None]
    half(query, x * (cos - sin))
    half(key, x * (2 * cos + sin))


def test_narrow_floats():
    a, b = floats((3, 8), (4, 8), type_="float8e4m3fn")
    c, scales, x, bias = *floats((3, 4), (4, 2)), *floats((3, 8), (4,), type_="float16")
    product = standard("Gemm", *wide(a, b), c, transB=1, alpha=float(STEP * 2), beta=0.5)
    inputs, options = (a, b, c, STEP, np.float32(2)), {"transB": 1, "beta": 0.5}
    close(call("GemmFloat8", *inputs, activation="GELU", **options), standard("Gelu", product, approximate="tanh"))
    assert_same(
        call("GemmFloat8", *inputs, np.float32(999), dtype=17, **options),
        (product * 999).clip(-448, 448).astype(FLOAT8),
    )

    weights = standard("DequantizeLinear", b, scales, block_size=4)
    half(call("MatMulBlockQuantizedFp8Weight", x, b, scales, None, bias, block_size=4), x @ weights.T + bias)
    rounded = (x / STEP).astype(FLOAT8).astype(np.float32) * STEP
    half(call("MatMulBlockQuantizedFp8Weight", x, b, scales, STEP, block_size=4), rounded @ weights.T)

    packed, raw = np.uint8([[0x21, 0x43, 0x65, 0xF7]]), np.float32([[2, 0.5]]).astype(FLOAT8).view(np.uint8)
    weights = np.float32([[1, 2, 3, 4, 1.5, 2, 3, -3]]) * STEP
    half(call("MatMulBlockQuantizedFp4Weight", x, packed, raw, STEP, block_size=4), x @ weights.T)


def q8_0(*shape):
    """Return rows of one block each, and the weights that they stand for."""
    codes, scales = sample("int8", (*shape, 32)), sample("float16", (*shape, 1)) / np.float16(32)
    return np.concatenate([scales.view(np.uint8), codes.view(np.uint8)], -1), codes * scales.astype(np.float32)


def test_products_with_packed_weights():
    x, (scores, mixing) = sample("float16", (5, 32)), floats((5, 3), (5, 3))
    packed, weights = q8_0(3, 3, 32)
    product = standard("MatMul", *wide(x), weights[0, 0].T)
    found = call("MatMulPacked", x, packed[0, 0], K=32, N=32, packed_type=8, activation_type="relu_squared")
    half(found, standard("Relu", product) ** 2)

    gate, up = (standard("MatMul", *wide(x), each.mT) for each in weights[:2])
    by_expert = (gate * standard("Sigmoid", gate) * up) @ weights[2].mT
    is_chosen = scores >= standard("TopK", scores, np.array([2]), outputs=2)[0][:, 1:]
    options = {"k": 2, "gate_type": 8, "up_type": 8, "down_type": 8}
    shares = standard("Softmax", np.where(is_chosen, scores, -np.inf))
    half(call("MoEPacked", x, scores, *packed, **options), np.einsum("te,etk->tk", shares, by_expert))
    found = call(
        "MoEPacked", x, scores, *packed, mixing, normalize_routing_weights=0, routed_scaling_factor=2.0, **options
    )
    half(found, np.einsum("te,etk->tk", 2 * mixing * is_chosen, by_expert))
