"""Quantising, integer products, packed weights, and ONNX Runtime's quantised operators."""

import numpy as np

MICROSOFT = "com.microsoft"


def cases():
    rng = np.random.default_rng(0)

    def codes(*shape):
        return rng.integers(0, 256, shape, np.uint8)

    def case(label, opset, *inputs, domain="", outputs=1, **attributes):
        return label, label.split()[0], domain, opset, list(inputs), attributes, outputs

    scale, middle, zero = np.array(0.05, np.float32), np.array(128, np.uint8), np.array(0, np.int8)
    hidden, image = rng.standard_normal((1, 128, 1536), np.float32), (codes(1, 64, 56, 56), scale, middle)
    weights, filters = (codes(1536, 384).view(np.int8), scale, zero), (codes(64, 64, 3, 3).view(np.int8), scale, zero)
    tokens, result = (codes(1, 128, 1536), scale, middle), (np.array(9, np.float32), middle)
    block_scales = rng.uniform(0.01, 0.1, (1024, 32)).astype(np.float32)

    yield case("QuantizeLinear", 21, hidden, scale, middle)
    yield case("DequantizeLinear", 21, *image)
    yield case("DequantizeLinear blocks", 21, codes(1024, 1024), block_scales, block_size=32)
    yield case("DynamicQuantizeLinear", 11, hidden, outputs=3)
    yield case("MatMulInteger", 10, tokens[0], weights[0], middle, zero)
    yield case("QLinearMatMul", 21, *tokens, *weights, *result)
    yield case("ConvInteger", 10, image[0], filters[0], middle, pads=[1] * 4)
    yield case("QLinearConv", 10, *image, *filters, *result, pads=[1] * 4)
    for bits in 3, 4:
        yield case(f"Pack {bits} bits", 29, codes(256, 1024) >> 8 - bits, bits=bits)
        yield case(f"Unpack {bits} bits", 29, codes(256, 128 * bits), np.array(1024), bits=bits)
    yield case("Pack ternary", 29, codes(256, 1025) % 3, radix=3, group_size=5)
    yield case("Unpack ternary", 29, codes(256, 205) % 243, np.array(1025), radix=3, group_size=5)
    for name, size in ("q4_0", 576), ("q4_k", 576), ("q8_0", 1088):
        yield case(f"DequantizePacked {name}", 29, codes(1024 * size) & 63, format=f"gguf:{name}", shape=[1024, 1024])

    yield case("QLinearAdd", 1, *image, *image, *result, domain=MICROSOFT)
    yield case("QLinearSigmoid", 1, *image, scale, middle, domain=MICROSOFT)
    yield case("DynamicQuantizeMatMul", 1, hidden, *weights, domain=MICROSOFT)
    nbits = rng.standard_normal((32, 1024), np.float32), codes(1024, 32, 16), block_scales
    yield case("MatMulNBits", 1, *nbits, domain=MICROSOFT, K=1024, N=1024, block_size=32)
