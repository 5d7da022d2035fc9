import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from microsoft import CLOSE, agrees, call, floats
from quantized import BYTES, codes, scales

import opmatrix
from opmatrix.messages.errors import RunError
from oracle import assert_same, sample


@pytest.mark.parametrize(
    ("activation", "parameters"),
    [
        *[(name, []) for name in ["Relu", "Sigmoid", "Softplus", "Softsign", "Tanh"]],
        *[(name, ["alpha"]) for name in ["Elu", "LeakyRelu", "ThresholdedRelu"]],
        *[(name, ["alpha", "beta"]) for name in ["HardSigmoid", "ParametricSoftplus", "ScaledTanh"]],
        ("Selu", ["alpha", "gamma"]),
    ],
)
def test_fused_gemm_agrees(activation, parameters):
    given = {f"activation_{name}": value for name, value in zip(parameters, [0.3, 0.6], strict=False)}
    inputs = floats((4, 3), (5, 4), (5,))
    agrees("FusedGemm", *inputs, activation=activation, alpha=0.5, beta=2.0, transA=1, transB=1, **given)


def test_fused_gemm_keeps_integers_exact():
    result = call("FusedGemm", np.int64([[2**60 + 1], [-1]]), np.int64([[3]]), activation="Relu")
    assert_same(result, np.int64([[3 * 2**60 + 3], [0]]))


@given(st.fixed_dictionaries(dict.fromkeys(["transA", "transB", "transBatchA", "transBatchB"], st.integers(0, 1))))
def test_fused_matmul_agrees(flags):
    agrees("FusedMatMul", *floats((3, 3, 3, 3), (3, 3, 3, 3)), alpha=0.5, **flags)


@pytest.mark.parametrize(
    ("op", "shapes", "attributes"),
    [
        ("TransposeMatMul", [(2, 4, 3), (5, 4)], {"transA": 1, "transB": 1, "alpha": 2.0}),
        ("FusedMatMul", [(4,), (4, 3)], {"transA": 1}),
        ("Gelu", [(2, 3, 8)], {}),
        ("BiasGelu", [(2, 3, 8), (8,)], {}),
        ("FastGelu", [(2, 3, 8)], {}),
        ("FastGelu", [(2, 3, 8), (8,)], {}),
        ("QuickGelu", [(2, 8)], {}),
        ("QuickGelu", [(2, 8)], {"alpha": -1.0}),
    ],
)
def test_fusions_agree_and_round_narrow_floats_once(op, shapes, attributes):
    agrees(op, *floats(*shapes), **attributes)
    narrow = floats(*shapes, type_="bfloat16")
    wide = call(op, *(x.astype(np.float32) for x in narrow), **attributes)
    assert_same(call(op, *narrow, **attributes), wide.astype(narrow[0].dtype))


def test_fusions_that_onnxruntime_lacks_on_the_cpu_equal_their_parts():
    x, weights, bias, skip = floats((2, 3, 4), (4, 4), (4,), (2, 3, 4))
    assert_same(call("GemmFastGelu", x, weights, bias), call("FastGelu", x @ weights, bias), **CLOSE)
    assert_same(call("BiasAdd", x, bias, skip), x + bias + skip)
    assert_same(call("BiasSplitGelu", x, bias), (x + bias)[..., :2] * call("Gelu", (x + bias)[..., 2:]))
    fused = call("FusedMatMulActivation", x, weights, activation="Softmax", activation_axis=1, transB=1)
    assert_same(fused, opmatrix.call("Softmax", x @ weights.T, attributes={"axis": 1}), **CLOSE)


@pytest.mark.parametrize(("shape", "inner"), [((2, 1, 4, 5), 1), ((1, 3, 4, 5), 0), ((4, 5), 0)])
def test_bias_softmax_spans_the_axes_from_its_own(shape, inner):
    x, bias = floats((2, 3, 4, 5), shape)
    expected = opmatrix.call("Softmax", x + bias, opset=11, attributes={"axis": 2})
    assert_same(call("BiasSoftmax", x, bias, axis=2, is_inner_broadcast=inner), expected, **CLOSE)


@pytest.mark.parametrize("skip", [(2, 3, 8), (1, 3, 8), (3, 8)])
@pytest.mark.parametrize("bias", [None, (8,)])
def test_skip_normalizations_agree(skip, bias):
    agrees("SkipLayerNormalization", *floats((2, 3, 8), skip, (8,), bias, bias), epsilon=0.1, outputs=4)
    agrees("SkipSimplifiedLayerNormalization", *floats((2, 3, 8), skip, (8,), bias), outputs=4)


IDS, SEGMENTS, MASK = np.int32([[1, 6, 2], [0, 3, 3]]), np.int32([[0, 0, 1], [0, 1, 1]]), np.int32([[1, 1, 0], [1] * 3])


@pytest.mark.parametrize("segmented", [False, True])
@pytest.mark.parametrize("rest", [[], [MASK], [MASK, np.int32([[3, 0, 1]])]])
def test_embed_layer_normalization_agrees(segmented, rest):
    tables = floats((7, 8), (4, 8), (2, 8) if segmented else None, (8,), (8,))
    agrees("EmbedLayerNormalization", IDS, SEGMENTS if segmented else None, *tables, *rest, outputs=3)


@pytest.mark.parametrize("type_", BYTES)
def test_quantized_embed_layer_normalization_agrees(type_):
    tables = [codes(type_, shape, seed) for seed, shape in enumerate([(7, 8), (4, 8), (2, 8), 8, 8])]
    parameters = [scales((), seed) for seed in range(5)] + [sample(type_, (), seed) for seed in range(5)]
    agrees("QEmbedLayerNormalization", IDS, SEGMENTS, *tables, MASK, *parameters, outputs=2)


@pytest.mark.parametrize("channels_last", [0, 1])
@pytest.mark.parametrize("activation", [0, 1])
def test_group_norms_equal_the_standard_operator(channels_last, activation):
    x, gamma, beta, skip, bias = floats((2, 6, 3, 4), (6,), (6,), (2, 6), (6,))
    total = x + skip[..., None, None] + bias[:, None, None]
    expected = opmatrix.call("GroupNormalization", total, gamma, beta, attributes={"num_groups": 2})
    expected = opmatrix.call("Swish", expected) if activation else expected
    x, total, expected = (np.moveaxis(tensor, 1, -1) if channels_last else tensor for tensor in (x, total, expected))
    attributes = {"groups": 2, "activation": activation, "channels_last": channels_last}
    assert_same(call("GroupNorm", total, gamma, beta, **attributes), expected, **CLOSE)
    fused = call("SkipGroupNorm", x, gamma, beta, skip, bias, outputs=2, **attributes)
    assert_same(fused, [expected, total], **CLOSE)


def test_invalid_input_names_its_cause():
    with pytest.raises(RunError, match="not 'Cos'"):
        call("FusedGemm", *floats((2, 2), (2, 2)), activation="Cos")
    with pytest.raises(RunError, match="outside the 7 rows"):
        call("EmbedLayerNormalization", -IDS, None, *floats((7, 8), (4, 8), None, (8,), (8,)))
