"""`scan` agrees with LiteRT's interpreter, with XNNPACK and without, on what each refuses and on controls."""

import numpy as np
import pytest
from ai_edge_litert.interpreter import Interpreter, OpResolverType

import opmatrix
from litert import Graph, Node, Tensor, constant, single, write_model

STRIDES = {"stride_w": 1, "stride_h": 1}
POOL = {"stride_w": 2, "stride_h": 2, "filter_width": 2, "filter_height": 2, "padding": "VALID"}


def floats(*shape, type_="float32"):
    return Tensor(type_, shape)


def codes(*shape, scale=0.1, zero_point=0, type_="qint8"):
    return Tensor(type_, shape, scale, zero_point)


def ints(values):
    return constant(np.int32(values))


def weights(*shape):
    return constant(np.ones(shape, np.float32))


def convolution(output_scale=0.1, scales=0.1, bias_scales=0.01, bias_zero_point=0):
    filter_ = constant(np.ones((2, 1, 1, 2), np.int8), "qint8", scale=scales)
    bias = constant(np.int32([0, 0]), "qint32", scale=bias_scales, zero_point=bias_zero_point)
    return single("CONV_2D", [codes(1, 2, 2, 2), filter_, bias], [codes(1, 2, 2, 2, scale=output_scale)], 3, **STRIDES)


def depthwise(multiplier):
    inputs = [floats(1, 2, 2, 2), weights(1, 1, 1, 4), weights(4)]
    return single("DEPTHWISE_CONV_2D", inputs, [floats(1, 2, 2, 4)], depth_multiplier=multiplier, **STRIDES)


def lstm(is_variable):
    states = [Tensor("float32", (1, 2), variable=True), Tensor("float32", (1, 2), variable=is_variable)]
    gates = [weights(2, 2) for _ in range(8)] + [None] * 3 + [weights(2) for _ in range(4)] + [None] * 2
    return single("UNIDIRECTIONAL_SEQUENCE_LSTM", [floats(1, 3, 2), *gates, *states], [floats(1, 3, 2)])


def stale_negation():
    given, negated, result = codes(4, type_="qint16"), floats(4), codes(4, type_="qint16")
    return write_model(
        Graph([Node("NEG", [given], [negated]), Node("QUANTIZE", [negated], [result])], [given], [result])
    )


def transposed(size):
    inputs = [ints([1, size, size, 1]), weights(1, 2, 2, 2), floats(1, 2, 2, 2)]
    return single("TRANSPOSE_CONV", inputs, [floats(1, size, size, 1)], stride_w=2, stride_h=2)


def int16(*shape, **others):
    return codes(*shape, type_="qint16", **others)


# Each has whether it runs by default, whether it does on the builtin kernels alone, and the model.
CASES = {
    "convolution": (True, True, convolution()),
    "large multiplier": (True, True, convolution(output_scale=0.01 / 255)),
    "multiplier of 257": (False, True, convolution(output_scale=0.01 / 257)),
    "by channel": (True, True, convolution(scales=[0.1, 0.2], bias_scales=[0.01, 0.02])),
    "bias not by channel": (False, True, convolution(scales=[0.1, 0.2])),
    "bias zero point": (False, False, convolution(bias_zero_point=1)),
    "too many scales": (False, False, convolution(scales=[0.1] * 3)),
    "depthwise": (True, True, depthwise(2)),
    "depth multiplier": (False, True, depthwise(1)),
    "transposed": (True, True, transposed(4)),
    "transposed size": (False, False, transposed(7)),
    "logistic scale": (True, False, single("LOGISTIC", [codes(4)], [codes(4, scale=0.003, zero_point=-128)])),
    "float16": (True, False, single("ABS", [floats(4, type_="float16")], [floats(4, type_="float16")])),
    "float16 of rank 7": (False, False, single("ABS", *([floats(*[1] * 7, type_="float16")] for _ in "io"))),
    "pool": (True, True, single("MAX_POOL_2D", [codes(1, 2, 2, 1)], [codes(1, 1, 1, 1)], **POOL)),
    "pool rescales": (False, True, single("MAX_POOL_2D", [codes(1, 2, 2, 1)], [codes(1, 1, 1, 1, scale=1)], **POOL)),
    "softmax of rank 6": (True, True, single("SOFTMAX", [floats(*[1] * 6)], [floats(*[1] * 6)], beta=1.0)),
    "softmax of rank 7": (False, True, single("SOFTMAX", [floats(*[1] * 7)], [floats(*[1] * 7)], beta=1.0)),
    "declined softmax": (True, True, single("SOFTMAX", [floats(*[1] * 7)], [floats(*[1] * 7)], beta=2.0)),
    "matmul of rank 6": (True, False, single("BATCH_MATMUL", [floats(*[1] * 6), floats(1, 1)], [floats(*[1] * 6)])),
    "axis named twice": (False, True, single("TRANSPOSE", [floats(2, 2), ints([0, 0])], [floats(2, 2)])),
    "slice past the end": (True, False, single("SLICE", [floats(4), ints([2]), ints([3])], [floats(3)])),
    "one addend": (False, False, single("ADD", [floats(2)], [floats(2)])),
    "three addends": (False, False, single("ADD", [floats(2), floats(2), floats(2)], [floats(2)])),
    "two outputs": (False, False, single("RELU", [floats(2)], [floats(2), floats(2)])),
    "mixed inputs": (False, False, single("ADD", [floats(2), floats(2, type_="int32")], [floats(2)])),
    "mixed output": (False, False, single("SIN", [floats(2)], [int16(2)])),
    "stale output type": (True, True, stale_negation()),
    "zeros with scale 0": (True, True, single("QUANTIZE", [Tensor("int16", (2,), 0.0)], [int16(2)], 2)),
    "lstm": (True, True, lstm(True)),
    "lstm without state": (False, False, lstm(False)),
    "int16": (True, True, single("ADD", [int16(2), int16(2)], [int16(2)])),
    "int16 zero point": (False, False, single("ADD", [int16(2), int16(2)], [int16(2, zero_point=1)])),
    "hard swish": (True, True, single("HARD_SWISH", [codes(2)], [codes(2, scale=0.001)])),
    "hard swish multiplier": (False, False, single("HARD_SWISH", [codes(2)], [codes(2, scale=0.0005)])),
    "neighbouring axes": (True, True, single("REVERSE_V2", [floats(2, 2, 2), ints([1, 2])], [floats(2, 2, 2)])),
    "distant axes": (False, False, single("REVERSE_V2", [floats(2, 2, 2), ints([0, 2])], [floats(2, 2, 2)])),
    "mirror": (True, True, single("MIRROR_PAD", [floats(3), ints([[2, 0]])], [floats(5)], mode="REFLECT")),
    "wide mirror": (False, False, single("MIRROR_PAD", [floats(3), ints([[3, 0]])], [floats(6)], mode="REFLECT")),
}
MEDIAPIPE = {
    "Convolution2DTransposeBias": ([floats(1, 2, 2, 2), weights(1, 2, 2, 2), weights(1)], [floats(1, 4, 4, 1)]),
    "MaxPoolingWithArgmax2D": ([floats(1, 4, 4, 1)], [floats(1, 2, 2, 1), floats(1, 2, 2, 1)]),
    "MaxUnpooling2D": ([floats(1, 2, 2, 1), floats(1, 2, 2, 1)], [floats(1, 4, 4, 1)]),
}


def runs(model, xnnpack):
    resolver = OpResolverType.AUTO if xnnpack == "on" else OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
    try:
        interpreter = Interpreter(model_content=model, experimental_op_resolver_type=resolver)
        interpreter.allocate_tensors()
        for details in interpreter.get_input_details():
            interpreter.set_tensor(details["index"], np.zeros(details["shape"], details["dtype"]))
        interpreter.invoke()
    except (RuntimeError, ValueError):
        return False
    return True


@pytest.mark.parametrize("name", CASES)
def test_scan_agrees_with_both_interpreters(name):
    by_default, alone, model = CASES[name]
    assert (runs(model, "on"), runs(model, "off")) == (by_default, alone)
    assert opmatrix.scan(model).runs is by_default
    assert opmatrix.scan(model, options={"xnnpack": "off"}).runs is alone


@pytest.mark.parametrize("op", MEDIAPIPE)
def test_only_xnnpack_has_mediapipes_operators(op):
    model = single(op, *MEDIAPIPE[op], **POOL)
    assert (runs(model, "on"), runs(model, "off")) == (True, False)
    assert opmatrix.scan(model).verdict == "supported"
    assert [f.rule for f in opmatrix.scan(model, options={"xnnpack": "off"}).findings] == ["custom-operator"]
    assert opmatrix.scan(single(op, *MEDIAPIPE[op])).verdict == "unknown"  # without options, XNNPACK declines it


def test_a_question_is_about_the_default_interpreter_of_its_release():
    registry, half = opmatrix.load(), {"T": "float16"}
    assert registry.target("litert").supports("ABS", 1, half).rule == "xnnpack"
    assert not registry.target("litert").supports("ABS", 1, half, facts={"option xnnpack": "off"})
    assert not registry.target("litert@1.2").supports("ABS", 1, half)


@pytest.mark.parametrize(
    ("target", "model"),
    [
        ("litert-nnapi", single("FILL", [constant(np.int64([-(2**40)])), floats()], [floats(1)])),
        ("litert-nnapi", single("BATCH_TO_SPACE_ND", [floats(4, 1, 1, 1), ints([2, 2]), ints([0, 0])], [floats(1)])),
        ("litert-coreml", single("PAD", [floats(1, 1, 1, 1), ints([[0] * 3] * 4)], [floats(1, 1, 1, 1)])),
        ("litert-coreml", single("MEAN", [floats(1, 1, 1, 1), constant(np.int64([1]))], [floats(1)], keep_dims=True)),
        ("litert-coreml", single("FULLY_CONNECTED", [floats(), weights(1, 1)], [floats(1, 1)])),
    ],
    ids=["fill", "crops", "paddings", "axes", "scalar"],
)
def test_delegates_refuse_malformed_nodes(target, model):
    assert opmatrix.scan(model, target).refused == [0]
