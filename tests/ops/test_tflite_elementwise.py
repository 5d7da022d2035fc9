import numpy as np
import pytest
from litert_checks import assert_agrees, assert_graph_agrees, floats, ints, tensor, values_for, weights

import opmatrix
from litert import Graph, Node, constant
from opmatrix import Quantized

EIGHT_BITS = "float32 qint8 quint8"
UNARY = {
    "ABS": "float32 int32 qint8 qint16",
    "CEIL": "float32",
    "COS": "float32 float16",
    "ELU": "float32 qint8",
    "EXP": "float32 qint8",
    "FLOOR": "float32",
    "GELU": EIGHT_BITS,
    "HARD_SWISH": EIGHT_BITS,
    "LOGICAL_NOT": "bool",
    "NEG": "float32 int32 int64",
    "RELU": f"{EIGHT_BITS} qint16",
    "RELU6": f"{EIGHT_BITS} qint16",
    "RELU_0_TO_1": EIGHT_BITS,
    "RELU_N1_TO_1": EIGHT_BITS,
    "ROUND": "float32",
    "SIGN": "float32 float64 int32",
    "SIN": "float32 float16",
    "SQUARE": "float32",
    "ZEROS_LIKE": "float32 int32 int64",
}
BINARY = {
    "ADD": f"{EIGHT_BITS} qint16 int32 int64",
    "SUB": f"{EIGHT_BITS} qint16 int32 int64",
    "MUL": f"{EIGHT_BITS} qint16 int32 int64 uint32 complex64",
    "SQUARED_DIFFERENCE": "float32 int32 qint8",
    "MAXIMUM": f"{EIGHT_BITS} qint16 int32 int64",
    "MINIMUM": f"{EIGHT_BITS} qint16 int32 int64",
    "BITWISE_XOR": "int8 uint8 int16 uint32",
    "LOGICAL_AND": "bool",
    "LOGICAL_OR": "bool",
    "PRELU": EIGHT_BITS,
}
SAME_SHAPE = {
    "ADD_N": "float32 int32",
    "ATAN2": "float32 float64",
    "STABLEHLO_ADD": "float32 int32",
    "STABLEHLO_AND": "bool int32",
    "STABLEHLO_MAXIMUM": "float32 int8",
    "STABLEHLO_MINIMUM": "float32 int64",
    "STABLEHLO_MULTIPLY": "float32 float16",
}


def each(table):
    return [(op, type_) for op, types in table.items() for type_ in types.split()]


@pytest.mark.parametrize(("op", "type_"), each(UNARY))
def test_functions_of_one_value(op, type_):
    assert_agrees(op, [tensor(type_, 7, 40)], tensor(type_))


@pytest.mark.parametrize(("op", "type_"), each(dict.fromkeys(["LOG", "SQRT", "RSQRT"], "float32 qint8")))
def test_functions_of_positive_values(op, type_):
    assert_agrees(op, [tensor(type_, 200)], tensor(type_), low=0.2)


@pytest.mark.parametrize(("op", "type_"), each(BINARY))
def test_functions_of_two_values_broadcast(op, type_):
    assert_agrees(op, [tensor(type_, 2, 5, 4, 6), tensor(type_, 4, 1)], tensor(type_))


@pytest.mark.parametrize(("op", "type_"), each(SAME_SHAPE))
def test_functions_of_two_values_of_one_shape(op, type_):
    assert_agrees(op, [tensor(type_, 3, 4), tensor(type_, 3, 4)], tensor(type_))


@pytest.mark.parametrize("op", ["ADD", "SUB", "MUL", "DIV"])
@pytest.mark.parametrize("type_", ["float32", "int32", "quint8"])
@pytest.mark.parametrize("activation", ["RELU", "RELU6", "RELU_N1_TO_1"])
def test_fused_activations_and_scales_that_differ(op, type_, activation):
    others = {"scale": 0.05, "zero_point": 90} if type_ == "quint8" else {}
    inputs = [tensor(type_, 30, 4), tensor(type_, 30, 4, **others)]
    given = [values_for(inputs[0]), values_for(inputs[1], 1, 0.5)]
    assert_agrees(op, inputs, tensor(type_, **others), given, fused_activation_function=activation)


@pytest.mark.parametrize(("op", "type_"), each(dict.fromkeys(["DIV", "FLOOR_DIV", "FLOOR_MOD"], "float32 int32")))
def test_division_with_every_pair_of_signs(op, type_):
    assert_agrees(op, [tensor(type_, 20, 1), constant(np.array([-4, -3, 2, 5], type_))], tensor(type_))


@pytest.mark.parametrize("op", ["EQUAL", "NOT_EQUAL", "LESS", "LESS_EQUAL", "GREATER", "GREATER_EQUAL"])
@pytest.mark.parametrize("type_", ["float32", "int64", "qint8"])
def test_comparisons_are_of_what_the_codes_mean(op, type_):
    other = tensor(type_, 30, scale=1 / 16, zero_point=3) if type_ == "qint8" else tensor(type_, 30)
    assert_agrees(op, [tensor(type_, 30, 1), other], tensor("bool"))


def test_strings_are_compared():
    assert_agrees("EQUAL", [tensor("string", 12), tensor("string", 12)], tensor("bool"))


@pytest.mark.parametrize("type_", ["float32", "int32"])
def test_powers(type_):
    assert_agrees("POW", [tensor(type_, 9), tensor(type_, 9)], tensor(type_), low=0.4, high=2)


def test_shifts():
    assert_agrees("RIGHT_SHIFT", [tensor("int32", 9, 1), ints(0, 1, 3, 31)], tensor("int32"))
    assert_agrees("STABLEHLO_SHIFT_LEFT", [tensor("int32", 4), ints(0, 1, 3, 20)], tensor("int32"))


@pytest.mark.parametrize("op", ["REAL", "IMAG", "COMPLEX_ABS"])
def test_parts_of_complex_numbers(op):
    assert_agrees(op, [tensor("complex64", 5)], floats())


@pytest.mark.parametrize(
    ("op", "scale", "zero_point", "options"),
    [
        ("LOGISTIC", 1 / 256, -128, {}),
        ("TANH", 1 / 128, 0, {}),
        ("SOFTMAX", 1 / 256, -128, {"beta": 0.7}),
        ("LOG_SOFTMAX", 1 / 16, 127, {}),
        ("L2_NORMALIZATION", 1 / 128, 0, {}),
        ("LEAKY_RELU", 1 / 20, 9, {"alpha": 0.3}),
        ("GELU", 1 / 20, 9, {"approximate": True}),
    ],
)
def test_functions_with_their_own_output_scale(op, scale, zero_point, options):
    assert_agrees(op, [floats(9, 11)], floats(), **options)
    assert_agrees(op, [tensor("qint8", 9, 11)], tensor("qint8", scale=scale, zero_point=zero_point), **options)
    assert_agrees(op, [tensor("quint8", 9, 11)], tensor("quint8", scale=scale, zero_point=zero_point + 128), **options)


@pytest.mark.parametrize("op", ["EXP", "LOG", "RSQRT", "GELU", "TANH", "LOGISTIC", "SOFTMAX"])
@pytest.mark.parametrize("reach", [1.1, 4.2, 13])
def test_tables_of_16_bits_are_followed(op, reach):
    x, options = tensor("qint16", 200, 20, scale=reach / 32768), {"beta": 0.9} if op == "SOFTMAX" else {}
    output = tensor("qint16", scale=2.0**-15 if op in ("TANH", "LOGISTIC", "SOFTMAX") else 1 / 7000)
    assert_agrees(op, [x], output, low=0.001 if op in ("LOG", "RSQRT") else -reach, high=reach, **options)


def test_prelu_of_16_bits_has_slopes_of_8():
    assert_agrees("PRELU", [tensor("qint16", 40, 6), weights("qint8", 6)], tensor("qint16"))


def test_prelu_by_channel_on_a_large_image():
    assert_agrees("PRELU", [floats(1, 24, 24, 8), weights("float32", 1, 1, 8, span=2)], floats())


def test_local_response_normalization():
    assert_agrees("LOCAL_RESPONSE_NORMALIZATION", [floats(1, 2, 3, 9)], floats(), radius=2, bias=2, alpha=0.4, beta=0.6)


@pytest.mark.parametrize(
    ("op", "condition"), [("SELECT", (3, 4)), ("SELECT", (3,)), ("SELECT", ()), ("SELECT_V2", (2, 1, 4))]
)
@pytest.mark.parametrize("type_", ["float32", "qint8"])
def test_select(op, condition, type_):
    assert_agrees(op, [tensor("bool", *condition), tensor(type_, 3, 4), tensor(type_, 3, 4)], tensor(type_), steps=0)


def test_bucketize_puts_a_boundary_in_the_bucket_above():
    assert_agrees("BUCKETIZE", [tensor("int32", 40)], tensor("int32"), boundaries=[-4.0, 0.0, 2.5])


@pytest.mark.parametrize("source", ["float32", "float16", "int64", "uint8", "bool", "complex64"])
@pytest.mark.parametrize("result", ["float32", "float16", "int32", "bool", "complex64"])
def test_cast(source, result):
    if {source, result} != {"float16", "complex64"}:
        assert_agrees("CAST", [tensor(source, 12)], tensor(result))
    else:
        assert opmatrix.call("CAST", np.array([1.5], source), output_types=[result]) == np.array([1.5], result)


@pytest.mark.parametrize("result", ["uint8", "int32", "int64", "int4"])
def test_cast_cuts_and_saturates(result):
    given = [np.float32([2.6, -2.6, 300, -300, 1e30, -np.inf, np.nan])]
    x, narrow, wide = floats(len(given[0])), tensor(result), floats()
    assert_graph_agrees(Graph([Node("CAST", [x], [narrow]), Node("CAST", [narrow], [wide])], [x], [wide]), given)


@pytest.mark.parametrize(("source", "result"), [("float32", "int32"), ("uint32", "uint8"), ("int16", "int64")])
def test_bitcast(source, result):
    assert_agrees("BITCAST", [tensor(source, 3, 4)], tensor(result))


@pytest.mark.parametrize("type_", ["qint8", "quint8", "qint16"])
def test_quantize_and_dequantize(type_):
    assert_agrees("QUANTIZE", [floats(300)], tensor(type_), low=-5, high=5)
    assert_agrees("QUANTIZE", [tensor(type_, 300)], tensor("qint8", scale=0.021, zero_point=7))
    assert_agrees("DEQUANTIZE", [tensor(type_, 300)], floats())


def test_quantization_by_channel_and_narrow_constants():
    channels = {"scale": [0.02, 0.05, 0.1], "zero_point": [0, 4, -9], "axis": 1}
    assert_agrees("QUANTIZE", [floats(2, 3, 4)], tensor("qint8", 2, 3, 4, **channels), steps=0)
    assert_agrees("DEQUANTIZE", [tensor("qint8", 2, 3, 4, **channels)], floats())
    assert_agrees("DEQUANTIZE", [weights("qint4", 3, 6)], floats())
    assert_agrees("DEQUANTIZE", [weights("float16", 3, 5)], floats())


def test_fake_quant():
    assert_agrees("FAKE_QUANT", [floats(200)], floats(), min=-1.1, max=2.0, num_bits=4)


def test_numeric_verify_returns_the_error_or_fails():
    inputs = [tensor("qint8", 6), floats(6)]
    assert_agrees("NumericVerify", inputs, floats(), tolerance=5.0, log_if_failed=False)
    types = {"input_types": [Quantized("int8", 0.5)], "output_types": ["float"]}
    with pytest.raises(opmatrix.RunError, match="off by 3, which is more than 2 steps"):
        attributes = {"tolerance": 2.0, "log_if_failed": 1}
        opmatrix.call("NumericVerify", np.int8([8]), np.float32([1]), attributes=attributes, **types)


def test_an_activation_that_litert_would_skip_is_refused():
    with pytest.raises(opmatrix.RunError, match="TANH cannot be fused"):
        opmatrix.call("ADD", np.float32(1), np.float32(2), attributes={"fused_activation_function": "TANH"})


def test_quantising_takes_halves_away_from_zero_and_saturates():
    reals = np.float32([0.5, -0.5, 1.5, -2.5, np.nextafter(np.float32(0.5), 0), 124.5, 1e38, -np.inf])
    codes = opmatrix.call("QUANTIZE", reals, output_types=[opmatrix.Quantized("int8", scale=1.0, zero_point=3)])
    assert codes.tolist() == [4, 2, 5, 0, 3, 127, 127, -128]
