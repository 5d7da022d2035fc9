"""Valid nodes of com.microsoft, and the nodes that differ from them in one thing."""

from collections.abc import Mapping
from itertools import combinations
from types import MappingProxyType
from typing import NamedTuple

import numpy as np
from onnx import helper, numpy_helper


def f(*shape):
    return np.full(shape, 0.5, np.float32)


def filled(dtype, value):
    return lambda *shape, of=value: np.full(shape, of, dtype)


u8, i8, i16, i32, i64 = (filled(dtype, 1) for dtype in (np.uint8, np.int8, np.int16, np.int32, np.int64))
h = filled(np.float16, 0.5)
i4 = filled(helper.tensor_dtype_to_np_dtype(22), 1)


class Node(NamedTuple):
    op: str
    inputs: tuple
    attributes: dict
    outputs: int = 1
    choices: Mapping = MappingProxyType({})  # other values of attributes, where None leaves one out
    stored: frozenset = frozenset()  # the positions of the initializers

    def __str__(self):
        inputs = ", ".join("-" if x is None else f"{x.dtype}{list(x.shape)}" for x in self.inputs)
        return f"{self.op}({inputs}) {self.attributes} -> {self.outputs}, stored {sorted(self.stored)}"

    def but(self, changes=None, outputs=None, **attributes):
        inputs = dict(enumerate(self.inputs)) | (changes or {})
        return self._replace(
            inputs=tuple(inputs.get(n) for n in range(max(inputs) + 1)),
            attributes={name: value for name, value in (self.attributes | attributes).items() if value is not None},
            outputs=outputs or self.outputs,
            choices={},
        )

    def trying(self, **choices):
        return self._replace(choices=choices)

    def feeds(self):
        given = [(n, x) for n, x in enumerate(self.inputs) if x is not None and x.dtype.name != "int4"]
        return {f"x{n}": x for n, x in given if n not in self.stored}

    def storing(self, positions):
        return self._replace(stored=frozenset(positions))

    def model(self):
        names, feeds = ["" if x is None else f"x{n}" for n, x in enumerate(self.inputs)], self.feeds()
        results = [f"y{n}" for n in range(self.outputs)]
        graph = helper.make_graph(
            [helper.make_node(self.op, names, results, domain="com.microsoft", **self.attributes)],
            "g",
            [
                helper.make_tensor_value_info(n, helper.np_dtype_to_tensor_dtype(x.dtype), x.shape)
                for n, x in feeds.items()
            ],
            [helper.make_empty_tensor_value_info(name) for name in results],
            [numpy_helper.from_array(x, n) for n, x in zip(names, self.inputs, strict=True) if n and n not in feeds],
        )
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=9)

    def neighbours(self):
        for position, x in enumerate(self.inputs):
            if x is not None:
                yield from (self.but({position: np.resize(x, shape)}) for shape in _other_shapes(x.shape))
                if position:
                    yield self.but({position: None})
        first = self.inputs[0]
        yield from (self.but({0: np.take(first, [], axis)}) for axis in range(first.ndim))
        yield self._replace(inputs=self.inputs[:-1])
        yield from (self.but(outputs=count) for count in range(1, self.outputs))
        yield from (self.but(**{name: value}) for name, values in self.choices.items() for value in values)


def _other_shapes(shape):
    resized = [
        (*shape[:n], other, *shape[n + 1 :]) for n, size in enumerate(shape) for other in (1, size + 1, size * 2)
    ]
    others = [
        *resized,
        shape[1:],
        (1, *shape),
        (*shape, 1),
        (),
        shape or (1,),
        shape or (2,),
    ]
    return [other for other in dict.fromkeys(others) if other != shape]


def node(op, *inputs, outputs=1, **attributes):
    return Node(op, inputs, attributes, outputs)


def _attention():
    packed = node("Attention", f(2, 3, 16), f(16, 48), f(48), num_heads=2)
    past = packed.but({4: f(2, 2, 2, 4, 8)}, 2)
    flags = {"unidirectional": [1], "past_present_share_buffer": [1], "do_rotary": [1], "num_heads": [0, 3, 5]}
    sizes = [[16, 16], [16, 16, 8], [8, 16, 24], [15, 15, 18], [8, 8, 32], [16, 16, 16]]
    yield packed.but(outputs=2).trying(qkv_hidden_sizes=sizes, **flags)
    yield packed.but({1: f(16, 50), 2: f(50)})
    yield packed.but({1: f(16, 40), 2: f(40)}, qkv_hidden_sizes=[16, 16, 8])
    for mask in (i32(2), i32(4), i32(8), i32(2, 3), i32(2, 3, 3), i32(2, 1, 3, 3)):
        yield packed.but({3: mask}).trying(unidirectional=[1])
    yield packed.but({5: f(2, 2, 3, 3)})
    yield past.trying(qkv_hidden_sizes=sizes, **flags)
    yield past.but({3: i32(2, 7)})
    yield past.but({5: f(2, 2, 3, 7)})
    yield past.but({6: i32()}, past_present_share_buffer=1)
    quantised = node("QAttention", u8(2, 3, 16), i8(16, 48), f(48), f(), f(), i32(2, 3), u8(), i8(), num_heads=2)
    yield quantised.trying(**flags)
    yield quantised.but({4: f(48), 7: i8(48)})
    yield quantised.but({5: None, 8: f(2, 2, 2, 4, 8)}, 2).trying(**flags)

    heads = node("MultiHeadAttention", f(2, 3, 16), f(2, 5, 16), f(2, 5, 16), num_heads=2)
    flags = {"unidirectional": [1], "num_heads": [0, 3, 4]}
    yield heads.but({3: f(48)}, 3).trying(**flags)
    yield heads.but({2: f(2, 5, 8)}, 3).trying(**flags)
    yield heads.but({1: f(2, 2, 5, 8), 2: f(2, 2, 5, 8)}).trying(**flags)
    yield heads.but({1: f(2, 2, 5, 8), 2: f(2, 2, 5, 8), 3: f(48)}, 3)
    yield from (heads.but({4: mask}) for mask in (i32(2), i32(8), i32(2, 5), i32(2, 3, 5)))
    yield heads.but({5: f(2, 2, 3, 5)})
    yield heads.but({6: f(2, 2, 4, 8), 7: f(2, 2, 4, 8)}, 3).trying(**flags)
    yield heads.but({4: i32(2, 9), 5: f(1, 2, 3, 9), 6: f(2, 2, 4, 8), 7: f(2, 2, 4, 8)}, 3)
    yield heads.but({2: f(2, 5, 8), 6: f(2, 2, 4, 8), 7: f(2, 2, 4, 4)}, 3)
    yield heads.but({1: f(2, 5, 2, 2, 8), 2: None})
    yield node("MultiHeadAttention", f(2, 3, 2, 3, 8), num_heads=2)
    step = {0: f(2, 1, 16), 1: f(2, 1, 16), 2: f(2, 1, 16)}
    yield heads.but(step | {6: f(2, 2, 4, 8), 7: f(2, 2, 4, 8), 8: i32(1), 9: i32(2, 1, 4, of=0)}, 3)
    masked = node("DecoderMaskedMultiHeadAttention", f(2, 1, 16), f(2, 2, 5, 8), f(2, 2, 5, 8), i32(2, 5), num_heads=2)
    yield masked.trying(num_heads=[0, 3])
    yield masked.but({4: f(2, 2, 1, 5)})
    masked = masked.but(step | {3: None, 5: f(2, 2, 4, 8), 6: f(2, 2, 4, 8), 7: i32(1)}, 3, past_present_share_buffer=1)
    yield masked.trying(past_present_share_buffer=[0])


def grouped(head=16, batch=2, tokens=3, past=0):
    """Return a GroupQueryAttention, in which a past is as long as the present."""
    total = tokens + past
    cache = f(batch, 2, total, head) if past else None
    inputs = f(batch, tokens, 4 * head), f(batch, tokens, 2 * head), f(batch, tokens, 2 * head), cache, cache
    lengths = i32(batch, of=total - 1), i32(of=total)
    return node("GroupQueryAttention", *inputs, *lengths, outputs=3, num_heads=4, kv_num_heads=2)


def _grouped():
    flags = {"num_heads": [0, 2, 3, 8], "kv_num_heads": [0, 1, 3], "do_rotary": [1], "qk_output": [1, 3]}
    flags |= {"local_window_size": [0, 2, -2], "causal": [0, 2], "sliding_window_cache": [1], "smooth_softmax": [1]}
    flags |= {"k_quant_type": ["PER_TENSOR", "x"], "kv_cache_bit_width": [4, 8], "softcap": [1.0]}
    yield grouped().trying(**flags)
    yield grouped(tokens=1, past=4).trying(**flags)
    yield grouped().but({0: f(2, 3, 128), 1: None, 2: None}).trying(**flags)
    yield grouped().but({7: f(8, 8), 8: f(8, 8)}, do_rotary=1).trying(do_rotary=[0], rotary_interleaved=[1])
    yield grouped().but({7: f(8, 8), 8: f(8, 8), 9: i64(2, 3), 10: f(2, 4, 3, 3), 11: f(4)}, do_rotary=1)
    yield grouped().but({14: f(16), 15: f(16)})
    yield grouped(tokens=1, past=4).but(outputs=4, qk_output=1).trying(qk_output=[2])


def n_bits(bits=4, block=16, k=64, n=4, kind=f):
    blocks = -(-k // block)
    weights = u8(n, blocks, block * bits // 8)
    return node("MatMulNBits", kind(3, k), weights, kind(n, blocks), K=k, N=n, bits=bits, block_size=block)


def _products():
    flags = {"K": [32, 0], "N": [3, 0], "block_size": [0, 32], "bits": [8, None], "accuracy_level": [4, 5, -1]}
    yield n_bits().trying(**flags, weight_prepacked=[1, 2, 3])
    yield n_bits().but({2: f(16), 3: u8(8), 5: f(4)})
    yield n_bits().but({3: u8(4, 2), 4: i32(64)})
    yield n_bits().but({3: f(4, 4)})
    yield n_bits(8, k=40).but({3: u8(4, 3)}, accuracy_level=4)
    bnb = node("MatMulBnb4", f(3, 32), u8(64), f(8), K=32, N=4, block_size=16, quant_type=1)
    yield bnb.trying(quant_type=[0, 2], block_size=[0, 8, 24, 32, 256, 512], transB=[0], K=[16, 0], N=[2, 8, 0])
    yield bnb.but({0: f(3, 4)}, transB=0)
    flags = {"gather_axis": [1, -1, -2, 2, -3], "quantize_axis": [0, -1, 2], "block_size": [0, 8, 24, 32, -1, None]}
    blocks = node("GatherBlockQuantized", i4(4, 32), i64(3), f(4, 2), i4(4, 2), block_size=16)
    yield blocks.trying(**flags, bits=[8, 2])
    yield blocks.but({0: u8(4, 16), 3: u8(4, 1)}).trying(**flags, bits=[8, 2, 3, 0])
    yield blocks.but({0: u8(4, 32), 3: u8(4, 2)}, bits=8).trying(**flags)
    yield blocks.but({0: u8(4, 8), 3: u8(4, 1)}, bits=2)
    yield blocks.but({0: u8(4, 16, 2), 2: f(4, 2, 2), 3: None}).trying(**flags)
    flags = {"transA": [1], "transB": [1], "transBatchA": [1], "transBatchB": [1]}
    for op in ("FusedMatMul", "TransposeMatMul"):
        yield node(op, f(2, 3, 4), f(2, 4, 5)).trying(**flags)
    yield node("FusedMatMul", f(4, 3), f(5, 4), transA=1, transB=1).trying(**flags)
    yield node("FusedMatMul", f(4), f(4), transA=1, transB=1).trying(**flags)
    yield node("FusedMatMul", f(3, 2, 4), f(4, 2, 5), transBatchA=1, transBatchB=1).trying(**flags)
    yield node("FusedMatMul", f(3, 3, 3), f(3, 3), transBatchA=1)
    names = ["Elu", "HardSigmoid", "LeakyRelu", "Softplus", "Sigmoid", "Softsign", "Tanh", "ThresholdedRelu", "Selu"]
    names += ["ScaledTanh", "ParametricSoftplus", "Clip", "Gelu", "Celu", "HardSwish", "relu", "", None]
    gemm = node("FusedGemm", f(3, 4), f(4, 5), f(5), activation="Relu")
    yield gemm.trying(activation=names, transA=[1], transB=[1])
    yield gemm.but(activation_alpha=1.0).trying(activation=names)
    yield gemm.but(activation_alpha=1.0, activation_beta=1.0, activation_gamma=1.0).trying(activation=names)
    yield node("MatMulInteger16", i16(2, 3, 4), i16(4, 5))
    yield node("DynamicQuantizeMatMul", f(2, 3, 4), i8(4, 5), f(), i8(), f(5))
    yield node("DynamicQuantizeMatMul", f(2, 3, 4), i8(2, 4, 5), f(2, 1, 5), i8(2, 1, 5))
    yield node("MatMulIntegerToFloat", u8(2, 3, 4), i8(4, 5), f(), f(5), u8(), i8(5), f(5))
    gemm = node("QGemm", u8(3, 4), f(), u8(), i8(4, 5), f(), i8(), i32(5), f(), u8())
    yield gemm.trying(transA=[1], transB=[1])
    yield node("QGemm", u8(3, 4), f(), u8(), i8(5, 4), f(5), i8(5), transB=1)
    yield node("CDist", f(3, 4), f(5, 4)).trying(metric=["euclidean", "cosine"])
    flags = {"k": [0, 2, 4], "use_sparse_mixer": [1], "swiglu_fusion": [1, 2]}
    flags["activation_type"] = ["gelu", "silu", "identity", "swiglu", "tanh"]
    experts = node("MoE", f(2, 16), f(2, 3), f(3, 32, 16), f(3, 32), f(3, 16, 32), f(3, 16))
    yield experts.trying(**flags)
    yield experts.but({2: f(3, 64, 16), 3: None}, activation_type="swiglu", swiglu_fusion=1).trying(**flags)
    yield experts.but({6: f(3, 32, 16)}).trying(**flags)
    experts = node("QMoE", f(2, 16), f(2, 3), u8(3, 64, 8), f(3, 64), f(3, 64), u8(3, 16, 16), f(3, 16), f(3, 16))
    experts = experts.but(activation_type="swiglu", swiglu_fusion=1)
    yield experts.trying(**flags, expert_weight_bits=[2, 3, 8], block_size=[8, 16, 24], quant_type=["x", "fp4"])
    yield experts.but({2: u8(3, 32, 8), 3: f(3, 32), 4: None}, activation_type="relu", swiglu_fusion=0).trying(**flags)
    yield experts.but({8: u8(3, 32, 8), 9: f(3, 32)})


def _layers():
    hidden = f(2, 3, 8)
    yield node("SkipLayerNormalization", hidden, hidden, f(8), f(8), f(8), outputs=4).trying(epsilon=[-1.0, 0.0])
    yield node("SkipLayerNormalization", f(3, 8), f(3, 8), f(8))
    yield node("SkipLayerNormalization", f(2, 2, 3, 8), f(2, 2, 3, 8), f(8))
    yield node("SkipLayerNormalization", h(2, 3, 8), h(2, 3, 8), h(8), h(8), h(8))
    yield node("SkipSimplifiedLayerNormalization", hidden, hidden, f(8), f(8), outputs=4).trying(epsilon=[-1.0])
    ids = i32(2, 3)
    embedding = node("EmbedLayerNormalization", ids, ids, f(5, 8), f(4, 8), f(2, 8), f(8), f(8), ids, outputs=3)
    yield embedding.trying(epsilon=[-1.0], mask_index_type=[0, 2])
    yield embedding.but({1: None, 4: None, 8: ids}, 2).trying(mask_index_type=[0])
    tables = u8(5, 8), u8(4, 8), u8(2, 8), u8(8), u8(8)
    yield node("QEmbedLayerNormalization", ids, ids, *tables, ids, *[f()] * 5, *[u8()] * 5, outputs=2)
    yield from (node(op, hidden, f(8)) for op in ("BiasGelu", "FastGelu"))
    yield from (node(op, hidden) for op in ("Gelu", "QuickGelu", "SampleOp", "MurmurHash3"))
    flags = {"num_heads": [0, 1, 2, 3, 4], "rotary_embedding_dim": [0, 3, 4, 8, 16], "is_packed_batching": [1]}
    for op, extra, positions in (
        ("RotaryEmbedding", {}, i64(2, 3)),
        ("MRotaryEmbedding", {"mrope_section": [2, 1, 1], "num_heads": 2}, i64(3, 2, 3)),
    ):
        rotary = node(op, f(2, 3, 16), positions, f(6, 4), f(6, 4), **extra)
        yield rotary.trying(**flags)
        yield rotary.but({0: f(2, 2, 3, 8)}).trying(**flags)
    rotary = node("RotaryEmbedding", f(2, 3, 16), i64(1), f(6, 2), f(6, 2), num_heads=2, rotary_embedding_dim=4)
    yield rotary.trying(**flags)
    recurrent = f(3, 2, 4), i8(1, 4, 20), i8(1, 5, 20), f(1, 40), i32(2), f(1, 2, 5), f(1, 2, 5), f(1, 15)
    lstm = node(
        "DynamicQuantizeLSTM",
        *recurrent,
        f(1, 20),
        i8(1, 20, of=0),
        f(1, 20),
        i8(1, 20, of=0),
        outputs=3,
        hidden_size=5,
    )
    flags = {"hidden_size": [None, 0, 4], "direction": ["reverse", "bidirectional", "up"], "clip": [0.0, 1.0]}
    yield lstm.trying(**flags, activations=[["Tanh"], ["Tanh"] * 3])


def _quantised():
    one, data = (f(), u8()), u8(2, 3, 4)
    yield node("QuantizeLinear", f(2, 3, 4), *one).trying(axis=[0, 3])
    yield node("QuantizeLinear", f(2, 3, 4), f(3), u8(3), axis=1).trying(axis=[0, -2, 3, None])
    yield node("DequantizeLinear", data, f(3), u8(3), axis=1).trying(axis=[0, -2, 3, None])
    yield node("DequantizeLinear", i32(2, 3), f(), i32(of=0))
    yield node("DequantizeLinear", i32(2, 3), f(), i32())
    yield from (node(op, data, *one, u8(3, 4), *one, *one) for op in ("QLinearAdd", "QLinearMul"))
    yield from (node(op, data, *one, *one) for op in ("QLinearSigmoid", "QLinearLeakyRelu"))
    yield node("QLinearSoftmax", data, *one, *one, opset=13).trying(axis=[0, 3, -4], opset=[11])
    yield node("QLinearConcat", *one, data, *one, data, *one, axis=1).trying(axis=[-1, 3, -4])
    yield node("QLinearWhere", np.ones((2, 3, 4), bool), data, *one, data, *one, *one)
    image = u8(2, 4, 6, 7)
    yield node("QLinearGlobalAveragePool", image, *one, *one).trying(channels_last=[1])
    yield node("QLinearGlobalAveragePool", data, *one, *one, channels_last=1)
    window = {
        "kernel_shape": [[3], [3, 3], [9, 9], [0, 2], None],
        "strides": [[2], [2, 3], [0, 1]],
        "pads": [[1, 1], [1, 0, 1, 1], [3, 0, 0, 0], [-1, 0, 0, 0]],
        "auto_pad": ["SAME_UPPER", "VALID", "SAME"],
    }
    pool, dilated = window | {"ceil_mode": [1]}, window | {"dilations": [[2], [2, 2], [0, 1]]}
    average = node("QLinearAveragePool", image, *one, *one, kernel_shape=[3, 2])
    yield average.trying(**pool)
    yield average.but(channels_last=1, strides=[2, 3]).trying(**pool)
    yield average.but({0: u8(1, 2, 2, 2, 2, 2)}, kernel_shape=[1] * 4)
    yield node("NhwcMaxPool", image, kernel_shape=[3, 2]).trying(**pool | dilated)
    yield node("NhwcMaxPool", u8(1, 2, 2, 2, 2, 2), kernel_shape=[1] * 4)
    yield node("MaxpoolWithMask", f(2, 4, 6, 7), i32(2, 4, 6, 7), kernel_shape=[3, 2]).trying(**window)
    dilated["group"] = [0, 2, 3]
    conv = node("QLinearConv", image, *one, u8(6, 4, 3, 2), *one, *one, i32(6))
    yield conv.trying(**dilated)
    yield conv.but({0: u8(2, 6, 7, 4), 4: f(6), 5: u8(6)}, channels_last=1, dilations=[2, 1]).trying(**dilated)
    names = ["Tanh", "Sigmoid", "LeakyRelu", "Clip", "HardSigmoid", "HardSwish", "Gelu", "Elu", "", None]
    fused = node("FusedConv", f(2, 4, 6, 7), f(6, 4, 3, 2), f(6), activation="Relu")
    yield fused.trying(**dilated, activation=names)
    yield fused.but({3: f(2, 6, 4, 6)}, activation_params=[0.5]).trying(activation=names)
    yield fused.but(dilations=[2, 1], activation_params=[0.5, 1.0]).trying(activation=names, **window)
    yield node("ConvTransposeWithDynamicPads", f(1, 4, 3, 4), f(4, 3, 3, 2), i64(4), f(3)).trying(group=[0, 2, 3])


def _tensors():
    image = f(2, 4, 6, 7)
    yield node("Inverse", np.float32([np.eye(3)] * 2))
    yield node("Trilu", f(2, 3, 4), i64())
    yield node("Unique", f(5), outputs=3)
    yield node("ExpandDims", f(2, 3), i32())
    yield node("ExpandDims", f(2, 3), i32(of=3))
    yield node("GatherND", f(2, 3, 4), i64(5, 2))
    yield node("Pad", f(3, 4), i64(4), f(1)).trying(mode=["edge", "reflect", "wrap", "x"])
    yield node("Range", f(), f() + 2, f())
    yield node("Range", f(), f() + 2, f() * 0)
    yield node("UnfoldTensor", f(2, 7), size=3).trying(size=[0, 8], step=[0, 2], dim=[0, 1, 2, -3])
    yield node("DynamicTimeWarping", f(3, 4))
    modes = {"mode": ["nearest", "bicubic", "linear", "cubic"]}
    yield node("GridSample", image, f(2, 3, 5, 2)).trying(**modes, padding_mode=["border", "reflection", "x"])
    yield node("CropAndResize", image, f(3, 4), i32(3), i32(2)).trying(**modes)
    yield node("NGramRepeatBlock", i64(2, 3), f(2, 5), ngram_size=2).trying(ngram_size=[0])
    yield node("BifurcationDetector", i64(4), i64(2), i64(of=0), outputs=2).trying(
        min_ngram_size=[0, 4], max_ngram_size=[0]
    )
    yield node("WordConvEmbedding", i32(2, 5), f(4, 1, 2, 3), f(4), f(6, 3)).trying(
        embedding_size=[4, 5], conv_window_size=[2, 3], char_embedding_size=[3, 4]
    )
    tokens = node("Tokenizer", np.array(["a b", "c"], object), mark=0, mincharnum=1, pad_value="#", separators=[" "])
    yield tokens.trying(mincharnum=[0, 2], separators=[None, [""]], tokenexp=["a"])
    yield tokens.but(separators=[""], mincharnum=2)


def _states():
    conv = node("CausalConvWithState", f(2, 4, 5), f(4, 1, 3), f(4), f(2, 4, 2), outputs=2)
    yield conv.trying(activation=["silu", "swish", "relu"], ndim=[0, 2], state_window=[2], dilation=[0, 2])
    inputs = f(2, 3, 16), f(2, 3, 8), f(2, 3, 12), f(2, 2, 4, 6), f(2, 3, 2), f(2, 3, 2)
    linear = node("LinearAttention", *inputs, outputs=2, q_num_heads=4, kv_num_heads=2)
    yield linear.trying(update_rule=["linear", "gated", "delta", "x"], q_num_heads=[0, 1, 3], kv_num_heads=[0, 3])
    yield linear.but({3: None}).trying(state_window=[2], q_num_heads=[2], kv_num_heads=[1, 4])
    hidden, streams = f(2, 3, 8), f(2, 3, 2, 4)
    yield node("LinearAttentionGate", hidden, f(8), f(8), hidden, outputs=2)
    yield node("GatedRMSNorm", hidden, f(4), hidden)
    yield node("GatedAdd", hidden, hidden, f(2, 3, 1))
    yield node("EngramGate", streams, streams, f(2, 3, 4), f(2, 4), f(2, 4), f(2, 4), outputs=2)
    yield node("BranchwiseRMSNorm", streams)
    yield node("ScaledSiLU", hidden)
    yield node("HyperConnectionPostMix", streams, f(2, 3, 4), f(2, 3, 2))


def _combinations():
    """Nodes that are far from the others, of which the neighbours would add nothing."""
    for bits, kind, level in ((b, k, a) for b in (2, 3, 4, 8) for k in (f, h) for a in (0, 4)):
        plain = n_bits(bits, 32, kind=kind).but(accuracy_level=level)
        for points in (None, u8(4, -(-bits // 4)), kind(4, 2)):
            yield from (plain.but({3: points, 4: order}) for order in (None, i32(64)))
        if bits != 3:
            yield from (
                n_bits(bits, block, 512, kind=kind).but(accuracy_level=level) for block in (8, 16, 24, 256, 512)
            )
    for head in (4, 8, 12, 16, 24, 32, 40, 48):
        yield grouped(head)
        yield grouped(head).but({0: f(2, 3, 8 * head), 1: None, 2: None})
        for width in {4, 8, 16, head // 2}:
            yield grouped(head).but({7: f(8, width), 8: f(8, width)}, do_rotary=1)
    recurrent = f(3, 2, 4), i8(1, 4, 20), i8(1, 5, 20), *[None] * 5
    for first, second in ((0, 1), (1, 0)):
        points = f(1, 20), i8(1, 20, of=first), f(1, 20), i8(1, 20, of=second)
        yield node("DynamicQuantizeLSTM", *recurrent, *points, hidden_size=5)
    tokens, past = f(2, 3, 16), f(2, 2, 4, 8)
    for mask in (i32(2, 3), i32(2, 7)):
        yield node("MultiHeadAttention", *[tokens] * 3, None, mask, None, past, past, outputs=3, num_heads=2)
    yield node("GatherBlockQuantized", u8(4, 32), i64(3), f(4, 4), block_size=16)
    yield grouped().but({7: f(2, 8), 8: f(2, 8)}, do_rotary=1)
    yield grouped().but({1: f(2, 5, 32), 2: f(2, 5, 32)})
    yield grouped().but({1: f(2, 3, 64), 2: f(2, 3, 64)})
    yield grouped(tokens=1, past=4).but({1: f(2, 0, 32), 2: f(2, 0, 32)})
    yield from (grouped(batch=batch, past=2) for batch in (1, 2))
    for shape in ((2, 3, 16), (2, 3, 18), (2, 2, 3, 8), (2, 2, 3, 9)):
        for rows, width in ((2, 4), (6, 2), (6, 3), (6, 4), (6, 8), (6, 16)):
            for heads, part in ((0, 0), (2, 0), (2, 4), (2, 8), (2, 6), (4, 4)):
                inputs = f(*shape), i64(2, 3), f(rows, width), f(rows, width)
                yield node("RotaryEmbedding", *inputs, num_heads=heads, rotary_embedding_dim=part)


def valid_nodes():
    """Most run on the newest release. The rest follow their operators' documents."""
    families = _attention, _grouped, _products, _layers, _quantised, _states, _tensors
    return [each for family in families for each in family()]


def nearby_nodes():
    nodes = [*(each for valid in valid_nodes() for each in (valid, *valid.neighbours())), *_combinations()]
    nodes += [each.storing(range(1, len(each.inputs))) for each in nodes]
    for valid in valid_nodes():
        later = set(range(1, len(valid.inputs)))
        nodes += [valid.storing(positions) for n in sorted(later) for positions in ({n}, later - {n})]
        if valid.op == "QLinearWhere":
            nodes += [valid.storing(each) for count in (2, 3, 4) for each in combinations((2, 3, 5, 6, 7, 8), count)]
    return nodes
