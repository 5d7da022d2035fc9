from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from quantized import BYTES, codes, scales

import opmatrix
from opmatrix.graph.values import dtype_of, element_of
from opmatrix.messages.errors import RunError
from oracle import CPU, NUMPY, assert_agrees, assert_same, sample

QUANTIZED = [
    (version, type_)
    for version, key in [(10, "T2"), (13, "T2"), (19, "T2"), (21, "T2"), (23, "T3"), (24, "T3"), (25, "T3"), (28, "T3")]
    for type_ in sorted(NUMPY.supported_types("QuantizeLinear", version)[key])
]


@pytest.mark.parametrize(("version", "type_"), QUANTIZED)
def test_every_type_of_code_round_trips_and_saturates(version, type_):
    import ml_dtypes

    dtype = dtype_of(type_)
    limits = (ml_dtypes.finfo if "float" in type_ else ml_dtypes.iinfo)(dtype)
    x, scale, zero_point = np.float32([0, -0.5, -1e9, 1e9]), np.float32(0.5), np.ones((), dtype)
    quantized = opmatrix.call("QuantizeLinear", x, scale, zero_point, opset=version)
    assert_same(quantized, np.float32([1, 0, limits.min, limits.max]).astype(dtype))
    assert_same(opmatrix.call("DequantizeLinear", quantized[:2], scale, zero_point, opset=version), x[:2])


@pytest.mark.parametrize(
    ("version", "type_"),
    [
        (v, t)
        for v, t in QUANTIZED
        if 13 <= v <= 25 and CPU.supports("QuantizeLinear", v, {"T3" if v > 21 else "T2": t})
    ],
)
def test_per_axis_agrees(version, type_):
    zero_point = np.zeros(3, dtype_of(type_)) if "float" in type_ else sample(type_, (3,))
    parameters = scales(3), zero_point
    (quantized,) = assert_agrees("QuantizeLinear", sample("float", (2, 3, 4)), *parameters, opset=version, axis=-2)
    assert_agrees("DequantizeLinear", quantized, *parameters, opset=version, axis=-2)


@given(st.integers(1, 9), st.integers(2, 5), st.integers(-3, 2), st.sampled_from(["int8", "uint16"]))
def test_blocks_agree(length, block_size, axis, type_):
    shape, blocked = [2, 3, 2], [2, 3, 2]
    shape[axis], blocked[axis] = length, -(-length // block_size)
    parameters, attributes = (scales(blocked), sample(type_, blocked)), {"axis": axis, "block_size": block_size}
    (quantized,) = assert_agrees("QuantizeLinear", sample("float", shape), *parameters, opset=21, **attributes)
    assert_agrees("DequantizeLinear", quantized, *parameters, opset=21, **attributes)


@pytest.mark.parametrize("x_type", ["float", "float16", "bfloat16", "int32"])
@pytest.mark.parametrize("scale_type", ["float", "float16", "bfloat16", "int32", "float8e8m0"])
def test_every_type_of_value_and_scale_rounds_ties_to_even(x_type, scale_type):
    x, scale = np.array([1, 3, 5, 8]).astype(dtype_of(x_type)), np.float32(2).astype(dtype_of(scale_type))
    assert_same(opmatrix.call("QuantizeLinear", x, scale, opset=25), np.uint8([0, 2, 2, 4]))


def test_the_scale_sets_the_precision_of_the_division_from_version_23():
    inputs = np.float16([1000]), np.array(0.3, np.float16), np.array(0, np.uint16)
    assert assert_agrees("QuantizeLinear", *inputs, opset=23)[0].tolist() == [3332]
    assert assert_agrees("QuantizeLinear", *inputs, opset=23, precision=1)[0].tolist() == [3333]
    assert assert_agrees("QuantizeLinear", *inputs, opset=21)[0].tolist() == [3333]


@pytest.mark.parametrize("type_", ["float", "float16", "bfloat16"])
def test_dequantize_to_a_chosen_type(type_):
    dtype, scale = dtype_of(type_), np.float32(4).astype(dtype_of("float8e8m0"))
    result = opmatrix.call("DequantizeLinear", np.int32(-3), scale, attributes={"output_dtype": element_of(dtype).code})
    assert_same(result, np.array(-12, dtype))


@pytest.mark.parametrize("x", [sample("float", (3, 50)), np.float32([2, 7]), np.float32(-3), np.zeros(4, np.float32)])
def test_dynamic_quantization_agrees(x):
    assert_agrees("DynamicQuantizeLinear", np.asarray(x), opset=11, outputs=3)


@pytest.mark.parametrize(("a_type", "b_type"), list(product(BYTES, BYTES)))
@pytest.mark.parametrize(("a_shape", "b_shape"), [((3, 900), (900, 4)), ((2, 1, 3, 5), (4, 5, 2)), ((2, 0), (0, 3))])
def test_integer_products_are_exact_with_a_zero_point_for_each_row_and_column(a_type, b_type, a_shape, b_shape):
    a, b = codes(a_type, a_shape), codes(b_type, b_shape, 1)
    rows, columns = codes(a_type, a_shape[-2], 2), codes(b_type, b_shape[-1], 3)
    expected = (a.astype(np.int32) - rows[:, None]) @ (b.astype(np.int32) - columns)
    assert_same(opmatrix.call("MatMulInteger", a, b, rows, columns), expected)


@pytest.mark.parametrize("depth", [259, 40001])
def test_sums_beyond_float32_are_exact_and_wrap_in_32_bits(depth):
    full = np.full(depth, 255, np.uint8)
    expected = np.array(depth * 255 * 255).astype(np.int32)
    assert_same(opmatrix.call("MatMulInteger", full, full), expected)
    assert_same(opmatrix.call("ConvInteger", full[None, :, None], full[None, :, None]), expected.reshape(1, 1, 1))


@pytest.mark.parametrize(("version", "type_"), list(product([10, 21], BYTES)))
@pytest.mark.parametrize(
    ("a_shape", "b_shape", "columns"), [((2, 3, 8), (8, 5), 5), ((8,), (8, 5), ()), ((3, 8), (8,), ())]
)
def test_qlinear_matmul_agrees(version, type_, a_shape, b_shape, columns):
    a, b = (codes(type_, a_shape), scales(()), codes(type_, ())), (sample("int8", b_shape), scales(columns))
    y = scales((), 2), sample(type_, ())
    assert_agrees("QLinearMatMul", *a, *b, np.zeros(columns, np.int8), *y, opset=version)


def test_qlinear_matmul_takes_float8_and_a_scale_for_each_row():
    float8, half = dtype_of("float8e4m3fn"), np.float16
    a, b, zero = np.array([[1, 2], [3, 4]], float8), np.array([[1], [0.5]], float8), np.zeros((), float8)
    result = opmatrix.call("QLinearMatMul", a, half([1, 2]), np.zeros(2, float8), b, half(3), zero, half(2), zero)
    assert_same(result, np.array([[3], [15]], float8))


@given(
    st.integers(1, 3),
    st.sampled_from([1, 2, 4]),
    st.integers(1, 2),
    st.sampled_from([{"auto_pad": "SAME_LOWER"}, {"pads": [1, 2]}, {"dilations": [2]}]),
    st.sampled_from(BYTES),
)
def test_convolutions_agree(rank, group, stride, window, type_):
    window = {name: value if name == "auto_pad" else np.repeat(value, rank).tolist() for name, value in window.items()}
    attributes = {"opset": 10, "group": group, "strides": [stride] * rank, **window}
    x, w = codes(type_, (2, 4, *[5] * rank)), sample("int8", (4, 4 // group, *[2] * rank))
    assert_agrees("ConvInteger", x, w, codes(type_, ()), np.array(1, np.int8), **attributes)
    parameters = scales(4), np.zeros(4, np.int8), scales((), 1), codes(type_, (), 1), sample("int32", (4,)) * 30
    assert_agrees("QLinearConv", x, scales(()), codes(type_, ()), w, *parameters, **attributes)


def test_conv_integer_takes_a_zero_point_for_each_filter():
    x, w = np.uint8([[[1, 2, 3]]]), np.uint8([[[5, 6]], [[5, 6]]])
    result = opmatrix.call("ConvInteger", x, w, np.uint8(1), np.uint8([5, 7]), attributes={"pads": [1, 0]})
    assert result.tolist() == [[[0, 1, 2], [0, -1, -4]]]


@pytest.mark.parametrize(
    ("op", "inputs", "attributes", "cause"),
    [
        ("QuantizeLinear", [sample("float", (2, 3)), scales(2)], {}, r"shape \[2\], not \[3\]"),
        ("QuantizeLinear", [sample("float", (2, 5)), scales((2, 2))], {"block_size": 2}, r"not \[2, 3\]"),
        ("QuantizeLinear", [scales(2), scales(()), np.int8(0)], {"output_dtype": 2}, "differs"),
        ("MatMulInteger", [codes("uint8", (2, 258)), codes("uint8", (259, 2))], {}, "do not multiply"),
    ],
)
def test_invalid_input_names_its_cause(op, inputs, attributes, cause):
    with pytest.raises(RunError, match=cause):
        opmatrix.call(op, *inputs, attributes=attributes)
