import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from microsoft import agrees, call, floats
from quantized import BYTES, codes, scales

from opmatrix.graph.values import dtype_of
from opmatrix.messages.errors import RefusedError
from oracle import assert_same, run_onnxruntime, sample

each_type = pytest.mark.parametrize("type_", BYTES)


def parameters(type_, seed):
    return scales((), seed), codes(type_, (), seed)


def quantized(type_, shape, seed=0):
    return codes(type_, shape, seed), *parameters(type_, seed + 10)


@pytest.mark.parametrize("type_", ["uint8", "int8", "uint16", "int16", "int4", "uint4"])
@pytest.mark.parametrize(("shape", "attributes"), [((), {}), ((3,), {}), ((4,), {"axis": -1})])
def test_quantize_and_dequantize_agree(type_, shape, attributes):
    given = scales(shape), sample(type_, shape)
    (result,) = agrees("QuantizeLinear", sample("float", (2, 3, 4)), *given, **attributes)
    agrees("DequantizeLinear", result, *given, **attributes)


@each_type
@pytest.mark.parametrize(("op", "scale"), [("QLinearAdd", 0.11), ("QLinearMul", 0.7)])
def test_binary_operators_agree(type_, op, scale):
    a, b, scale = quantized(type_, (2, 1, 9)), quantized(type_, (5, 9), 1), np.array(scale, np.float32)
    agrees(op, *a, *b, scale, codes(type_, ()))
    zero = np.zeros((), type_)  # onnxruntime's type inference fails if the optional zero points are left out
    expected = agrees(op, *a[:2], zero, *b[:2], zero, scale, zero)
    assert_same(call(op, *a[:2], None, *b[:2], None, scale, outputs=1), expected)


@each_type
@pytest.mark.parametrize(
    ("op", "attributes"),
    [
        ("QLinearLeakyRelu", {"alpha": 0.2}),
        ("QLinearSigmoid", {}),
        ("QLinearGlobalAveragePool", {}),
        ("QLinearGlobalAveragePool", {"channels_last": 1}),
        ("QLinearAveragePool", {"kernel_shape": [2, 3], "pads": [1, 0, 1, 1]}),
        ("QLinearAveragePool", {"kernel_shape": [2, 2], "pads": [1, 1, 1, 1], "count_include_pad": 1}),
        ("QLinearAveragePool", {"kernel_shape": [2, 2], "strides": [2, 2], "ceil_mode": 1, "channels_last": 1}),
        ("QLinearAveragePool", {"kernel_shape": [2, 2], "auto_pad": "SAME_LOWER"}),
    ],
)
def test_unary_operators_agree(type_, op, attributes):
    agrees(op, *quantized(type_, (2, 5, 5, 7)), *parameters(type_, 3), **attributes)


@each_type
@pytest.mark.parametrize("opset", [11, 13])
def test_qlinear_softmax_agrees(type_, opset):
    y = np.array(1 / 256, np.float32), np.array(np.iinfo(type_).min, type_)
    inputs, attributes = [*quantized(type_, (2, 6, 7)), *y], {"opset": opset, "axis": 1}
    ours = call("QLinearSoftmax", *inputs, outputs=1, **attributes)
    assert_same(ours, run_onnxruntime("QLinearSoftmax", inputs, 1, attributes, ours, "com.microsoft"))


def test_qlinear_softmax_takes_any_output_scale():
    # onnxruntime rounds 1 / y_scale down to a whole number, and gives 1.
    result = call("QLinearSoftmax", np.uint8([7]), np.float32(1), None, np.float32(0.6), np.uint8(0), opset=13)
    assert result.tolist() == [2]


@each_type
def test_joining_operators_agree(type_):
    x, y, z = quantized(type_, (2, 30)), quantized(type_, (1, 30), 1), parameters(type_, 2)
    agrees("QLinearConcat", *z, *x, *y, axis=0)
    agrees("QLinearWhere", sample("bool", (2, 30)), *x, *y, *z)


def test_qlinear_reduce_mean():
    inputs = np.int8([[1, 3], [5, 11]]), np.float32(2), np.int8(1), np.float32(0.5), np.int8(-10)
    assert_same(call("QLinearReduceMean", *inputs, axes=[-1], keepdims=1), np.int8([[-6], [18]]))
    assert_same(call("QLinearReduceMean", *inputs, axes=[0, 1], keepdims=0), np.array(6, np.int8))


@each_type
@pytest.mark.parametrize("channels_last", [0, 1])
def test_qlinear_conv_agrees(type_, channels_last):
    w = sample("int8", (6, 2, 3, 2)), scales(6), np.zeros(6, np.int8)
    inputs = *quantized(type_, (2, 4, 5, 4)), *w, *parameters(type_, 2), sample("int32", (6,))
    agrees("QLinearConv", *inputs, group=2, pads=[1, 0, 1, 1], channels_last=channels_last)


@given(st.sampled_from(BYTES), st.integers(0, 1), st.integers(0, 1), st.sampled_from([(), (4,)]), st.booleans())
def test_qgemm_agrees(type_, trans_a, trans_b, columns, requantized):
    b = sample("int8", (4, 4)), scales(columns), sample("int8", columns)
    inputs = *quantized(type_, (4, 4)), *b, sample("int32", (4,)) * 50, *parameters(type_, 2) * requantized
    agrees("QGemm", *inputs, alpha=0.5, transA=trans_a, transB=trans_b)


@each_type
@pytest.mark.parametrize("columns", [(), (5,)])
def test_products_to_float_agree(type_, columns):
    (x, bias), (a, a_scale, a_zero_point) = floats((2, 3, 8), (5,)), quantized("uint8", (2, 3, 8))
    b, b_scale, b_zero_point = sample(type_, (8, 5)), scales(columns), sample(type_, columns)
    agrees("DynamicQuantizeMatMul", x, b, b_scale, b_zero_point, bias)
    agrees("DynamicQuantizeMatMul", x, b, b_scale)
    agrees("MatMulIntegerToFloat", a, b, a_scale, b_scale, a_zero_point, b_zero_point, bias)


@pytest.mark.parametrize("a_type", ["int16", "uint16"])
@pytest.mark.parametrize("b_type", ["int16", "uint16"])
def test_products_of_16_bits_wrap_in_32(a_type, b_type):
    a, b = codes(a_type, (3, 50)), codes(b_type, (50, 4))
    expected = (a.astype(np.int64) @ b).astype(np.uint32 if a_type == b_type == "uint16" else np.int32)
    assert_same(call("MatMulInteger16", a, b), expected)


@given(st.sampled_from([2, 4, 8]), st.sampled_from([16, 40, 96]), st.sampled_from([16, 32]), st.booleans())
def test_matmul_nbits_agrees(bits, depth, block_size, has_zero_points):
    blocks, (a, bias) = -(-depth // block_size), floats((2, 5, depth), (5,))  # few rows only for the larger blocks
    zero_points = codes("uint8", (5, -(-blocks * bits // 8))) if has_zero_points else None
    inputs = a, codes("uint8", (5, blocks, block_size * bits // 8)), scales((5, blocks)), zero_points, None, bias
    agrees("MatMulNBits", *inputs, K=depth, N=5, bits=bits, block_size=block_size, atol=1e-3)


@pytest.mark.parametrize("rest", [[sample("float", (5, 2))], [None, np.arange(32, dtype=np.int32) % 2]])
def test_matmul_nbits_takes_float_zero_points_and_block_indices(rest):
    inputs = sample("float", (3, 32)), codes("uint8", (5, 2, 8)), scales((5, 2))
    agrees("MatMulNBits", *inputs, *rest, K=32, N=5, block_size=16)


def test_matmul_nbits_in_several_parts_agrees():
    inputs = sample("float", (1, 1024)), codes("uint8", (300, 8, 64)), scales((300, 8))
    agrees("MatMulNBits", *inputs, K=1024, N=300, block_size=128, atol=1e-3)


def test_matmul_nbits_without_weights_gives_the_bias_and_refuses_prepacked_ones():
    a, bias = floats((1, 16), (5,))
    inputs, attributes = (
        (a, codes("uint8", (0, 1, 8)), scales(0), None, None, bias),
        {"K": 16, "N": 5, "block_size": 16},
    )
    assert_same(call("MatMulNBits", *inputs, **attributes), bias[None])
    with pytest.raises(RefusedError, match="prepacked"):
        call("MatMulNBits", *inputs, weight_prepacked=1, **attributes)


@pytest.mark.parametrize("bits", [2, 4, 8])
@pytest.mark.parametrize("has_zero_points", [False, True])
def test_gathering_packed_bytes_agrees(bits, has_zero_points):
    zero_points = [codes("uint8", (5, -(-3 * bits // 8)))] * has_zero_points
    inputs = codes("uint8", (5, 6 * bits)), np.array([[4, -1], [0, 2]]), scales((5, 3)), *zero_points
    agrees("GatherBlockQuantized", *inputs, bits=bits, block_size=16)


@given(st.sampled_from(["int4", "uint4"]), st.integers(-1, 1), st.integers(-1, 1))
def test_gathering_nibbles_agrees(type_, gather_axis, quantize_axis):
    blocked = [20, 20, 20]
    blocked[quantize_axis] = 2
    inputs = sample(type_, (20, 20, 20)), np.int32([17, -20, 3]), scales(blocked), sample(type_, blocked, 1)
    agrees("GatherBlockQuantized", *inputs, block_size=16, gather_axis=gather_axis, quantize_axis=quantize_axis)


def test_gathering_float8_shares_a_scale_and_gives_zeros_out_of_range():
    data = np.array([[1, 2], [3, 4]], dtype_of("float8e4m3fn"))
    result = call("GatherBlockQuantized", data, np.array([1, 2, -3]), np.float16([[0.5]]), block_size=0)
    assert_same(result, np.float16([[1.5, 2], [0, 0], [0, 0]]))


@each_type
@pytest.mark.parametrize("direction", ["forward", "reverse", "bidirectional"])
@pytest.mark.parametrize("columns", [(), (12,)])
@pytest.mark.parametrize("lengths", [None, np.int32([2, 3])])
def test_quantized_lstm_agrees(type_, direction, columns, lengths):
    ways = 1 + (direction == "bidirectional")
    x, bias, *states = floats((4, 2, 5), (ways, 24), (ways, 2, 3), (ways, 2, 3), (ways, 9))
    weights = sample(type_, (ways, 5, 12)), sample(type_, (ways, 3, 12), 1)
    zero_point = np.full((ways, *columns), 5 * (type_ == "uint8"), type_)
    given = scales((ways, *columns)), zero_point, scales((ways, *columns), 1), zero_point
    inputs = x, *weights, bias, lengths, *states, *given
    # Nothing says whether what lies past a sequence's end counts towards the range that is quantised.
    rounding = {} if lengths is None else {"atol": 0.02}
    agrees("DynamicQuantizeLSTM", *inputs, hidden_size=3, direction=direction, outputs=3, **rounding)


@pytest.mark.parametrize("quant_type", [0, 1])
def test_matmul_bnb4(quant_type):
    a, backwards, absmax = floats((2, 3, 21), (3, 5), (7,))
    packed = np.arange(0, 53 * 37, 37).astype(np.uint8)
    attributes = {"K": 21, "N": 5, "block_size": 16, "quant_type": quant_type}
    agrees("MatMulBnb4", a, packed, absmax, **attributes)
    # With transB=0, onnxruntime's CPU kernel does not give the documented A @ B.
    (weights,) = agrees("MatMulBnb4", np.eye(21, dtype=np.float32), packed, absmax, **attributes)
    assert_same(
        call("MatMulBnb4", backwards, packed, absmax, transB=0, **attributes), backwards @ weights.T, 1e-5, 1e-6
    )
