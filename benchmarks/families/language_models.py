"""The layers of current language models at their real sizes, and the loops that generate text."""

import numpy as np
from onnx import TensorProto, helper, numpy_helper

MS = "com.microsoft"
rng = np.random.default_rng(0)


def floats(*shape, scale=1.0):
    return rng.standard_normal(shape, np.float32) * np.float32(scale)


def codes(*shape):
    return rng.integers(0, 256, shape, np.uint8)


def decoder(words=16384, width=256, heads=4):
    """One layer of attention between an embedding and the logits."""
    shapes = {"table": (words, width), "qkv": (width, 3 * width), "bias": (3 * width,), "head": (width, words)}
    attended = ["embedded", "qkv", "bias", "attention_mask", "past_0"]
    nodes = [
        helper.make_node("Gather", ["table", "input_ids"], ["embedded"]),
        helper.make_node("Attention", attended, ["hidden", "present_0"], domain=MS, num_heads=heads, unidirectional=1),
        helper.make_node("MatMul", ["hidden", "head"], ["logits"]),
    ]
    declare, cache = helper.make_tensor_value_info, [2, None, heads, None, width // heads]
    inputs = [
        declare(name, TensorProto.INT32, [None, None]) for name in ("input_ids", "position_ids", "attention_mask")
    ]
    outputs = [
        declare("logits", TensorProto.FLOAT, [None, None, words]),
        declare("present_0", TensorProto.FLOAT, cache),
    ]
    weights = [numpy_helper.from_array(floats(*shape, scale=0.3), name) for name, shape in shapes.items()]
    return helper.make_graph(nodes, "decoder", [*inputs, declare("past_0", TensorProto.FLOAT, cache)], outputs, weights)


def layers(tokens):
    x, logits, routing = floats(tokens, 1024), floats(tokens, 16), {"k": 4, "normalize_routing_weights": 1}
    routing |= {"activation_type": "swiglu", "swiglu_fusion": 1}
    yield "MoE", [x, logits, floats(16, 1024, 1024, scale=0.03), None, floats(16, 1024, 512, scale=0.03)], routing, 1
    weights = [codes(16, 1024, 512), floats(16, 1024, 32, scale=0.01), None, codes(16, 1024, 256), floats(16, 1024, 16)]
    yield "QMoE", [x, logits, *weights], routing | {"block_size": 32}, 1

    heads, state = [floats(tokens, 16, 128, scale=0.08) for _ in range(3)], floats(1, 16, 128, 128)
    gates = [-np.abs(floats(tokens, 16, scale=0.1)), np.abs(floats(tokens, 16, scale=0.3))]
    yield "GatedDeltaNet", [*heads, None, *gates, state], {}, 2
    packed = [*(each.reshape(1, tokens, -1) for each in heads), state, *(gate[None] for gate in gates)]
    yield "LinearAttention", packed, {"q_num_heads": 16, "kv_num_heads": 16}, 2
    taps, past, silu = floats(4096, 1, 4), floats(1, 4096, 3), {"activation": "silu"}
    yield "CausalConvWithState", [floats(1, 4096, tokens), taps, None, past], silu, 2
    yield "VarlenCausalConvWithState", [floats(tokens, 4096), taps, np.int32([0, tokens]), None, past], silu, 2

    new, lengths = [floats(1, tokens, width) for width in (2048, 512, 512)], np.int32([1023 + tokens])
    cache, step = codes(1, 4, 1024, 128).view(np.int8), np.float32([0.02])
    quantised = {"k_quant_type": "PER_TENSOR", "v_quant_type": "PER_TENSOR", "kv_cache_bit_width": 8}
    inputs = [*new, cache, cache, lengths, lengths + 1, *[None] * 5, step, step]
    yield "GroupQueryAttention", inputs, {"num_heads": 16, "kv_num_heads": 4, **quantised}, 3


def others():
    rows, streams = floats(256, 2048), floats(256, 4, 1024)
    yield "GatedRMSNorm", [rows, floats(128), rows], {}, 1
    yield "GatedAdd", [rows, rows, floats(256, 1)], {}, 1
    yield "HyperConnectionPostMix", [streams, floats(256, 1024), floats(256, 4), floats(256, 4, 4)], {}, 1
    yield "MoEGroupRouter", [floats(256, 256), floats(256)], {"top_k": 8, "n_group": 8, "topk_group": 4}, 1
    angles = [rng.integers(0, 512, (3, 1, 256)), floats(512, 64), floats(512, 64)]
    yield "MRotaryEmbedding", [rows[None], *angles], {"mrope_section": [16, 24, 24], "num_heads": 16}, 1
    ids, grams = rng.integers(0, 50000, (4, 1024)), {"max_ngram_size": 3, "n_head_per_ngram": 8, "pad_id": 0}
    yield "NGramHashMapping", [ids, ids[0, :3], ids[1, :16] + 1], grams, 2
    yield "GatherPacked", [codes(4096, 1152) % 56, ids[0] % 4096], {"K": 2048, "packed_type": 2, "output_dtype": 1}, 1
    texts = np.array(["the quick brown fox jumps over the lazy dog"] * 500, object)
    yield "Tokenizer", [texts], {"mark": 0, "mincharnum": 1, "pad_value": "", "separators": [" "]}, 1
    yield "DynamicTimeWarping", [floats(100, 1500)], {}, 1
    lstm = [floats(32, 8, 128), floats(1, 1024, 384, scale=0.05), floats(1, 1024, 256, scale=0.05), *[None] * 5]
    memory = [floats(1, 256, 128, scale=0.05), floats(1, 256, 128, scale=0.05), floats(1, 128), floats(8, 64, 256)]
    yield "AttnLSTM", [*lstm, *memory], {"hidden_size": 256}, 3

    loop = {"decoder": decoder(), "eos_token_id": 0, "pad_token_id": 0}
    prompt = [np.int32([[5, 6, 7, 8]]), np.int32([36]), np.int32([35])]
    yield "GreedySearch", prompt, loop, 1
    yield "Sampling", prompt, loop | {"top_p": 0.9}, 1
    yield "BeamSearch", [*prompt, np.int32([4]), np.int32([1]), np.float32([1])], loop, 1


def cases():
    for tokens in (1, 256):
        for op, *node in layers(tokens):
            yield f"{op}, {tokens} token{'s' * (tokens > 1)}", op, MS, 1, *node
    for op, *node in others():
        yield op, op, MS, 1, *node
