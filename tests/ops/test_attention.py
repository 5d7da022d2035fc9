import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from microsoft import CLOSE, floats

import opmatrix
from opmatrix.graph.values import dtype_of
from opmatrix.messages.errors import RunError
from oracle import assert_agrees, assert_same, sample, versions_and_types


@given(
    version=st.sampled_from([23, 24]),
    kv_heads=st.sampled_from([1, 2, 4]),
    past=st.integers(1, 3),
    mask_type=st.sampled_from(["bool", "float"]),
    mask_axes=st.sampled_from([(), (2, 1), (2, 4)]),
    packed=st.booleans(),
    attributes=st.fixed_dictionaries(
        {}, optional={"is_causal": st.just(1), "scale": st.just(0.3), "softcap": st.just(1.5)}
    ),
)
def test_attention_agrees(version, kv_heads, past, mask_type, mask_axes, packed, attributes):
    inputs = floats((2, 4, 3, 8), (2, kv_heads, 5, 8), (2, kv_heads, 5, 6))
    if packed:
        inputs = [x.swapaxes(1, 2).reshape(2, x.shape[2], -1) for x in inputs]
        attributes = {**attributes, "q_num_heads": 4, "kv_num_heads": kv_heads}
    inputs += [sample(mask_type, (*mask_axes, 3, 5 + past)), *floats((2, kv_heads, past, 8), (2, kv_heads, past, 6))]
    assert_agrees("Attention", *inputs, opset=version, outputs=4, qk_matmul_output_mode=3, **CLOSE, **attributes)


@pytest.mark.parametrize(("version", "type_"), versions_and_types("Attention", "T1"))
def test_equal_scores_average_the_values_that_are_seen(version, type_):
    zeros, values = np.zeros((1, 1, 3, 2), dtype_of(type_)), np.float64([2, 4, 9]).reshape(1, 1, 3, 1)
    result = opmatrix.call("Attention", zeros, zeros, values, opset=version, attributes={"is_causal": 1})
    assert_same(result, np.reshape([2, 3, 5], (1, 1, 3, 1)).astype(zeros.dtype), rtol=1e-6)


def test_a_mask_of_one_column_broadcasts_in_version_23_and_is_padded_after():
    zeros, values = np.zeros((1, 1, 2, 1), np.float32), np.float32([2, 4]).reshape(1, 1, 2, 1)
    mask = np.array([[True], [False]])
    assert opmatrix.call("Attention", zeros, zeros, values, mask, opset=23).ravel().tolist() == [3, 0]
    assert opmatrix.call("Attention", zeros, zeros, values, mask, opset=24).ravel().tolist() == [2, 0]


def test_an_integer_mask_is_added():
    inputs, mask = floats(*[(1, 2, 3, 4)] * 3), sample("int8", (3, 3))
    assert_same(opmatrix.call("Attention", *inputs, mask), opmatrix.call("Attention", *inputs, mask.astype(np.float32)))


def test_no_keys_give_zeros():
    result = opmatrix.call("Attention", *floats((1, 2, 3, 4), (1, 2, 0, 4), (1, 2, 0, 5)))
    assert_same(result, np.zeros((1, 2, 3, 5), np.float32))


@pytest.mark.parametrize("type_", ["float", "double", "float16", "bfloat16"])
def test_flex_attention_without_modifiers_is_attention(type_):
    inputs = floats((2, 4, 3, 8), (2, 2, 5, 8), (2, 2, 5, 6), type_=type_)
    assert_same(opmatrix.call("FlexAttention", *inputs, domain="ai.onnx.preview"), opmatrix.call("Attention", *inputs))


@given(st.sampled_from([(2, 3, 24), (2, 3, 3, 8)]), st.integers(0, 1), st.sampled_from([0, 4]), st.booleans())
def test_rotary_embedding_agrees(shape, interleaved, turning, looked_up):
    table = (*((5,) if looked_up else (2, 3)), (turning or 8) // 2)
    inputs = floats(shape, table, table) + [np.array([[4, 0, 1], [2, 2, 3]])] * looked_up
    attributes = {"interleaved": interleaved, "rotary_embedding_dim": turning, "num_heads": 3}
    assert_agrees("RotaryEmbedding", *inputs, opset=23, **CLOSE, **attributes)


@pytest.mark.parametrize(("version", "type_"), versions_and_types("LinearAttention", "T"))
def test_the_linear_rule_is_causal_attention_without_softmax(version, type_):
    inputs = floats((1, 5, 4), (1, 5, 4), (1, 5, 3), type_=type_)
    attributes = {"q_num_heads": 1, "kv_num_heads": 1, "update_rule": "linear"}
    result, state = opmatrix.call("LinearAttention", *inputs, opset=version, attributes=attributes, outputs=2)
    query, key, value = (x.astype(np.float64) for x in inputs)
    assert_same(result, (np.tril(query @ key.mT) @ value / 2).astype(result.dtype), rtol=1e-2)
    assert_same(state, (key.mT @ value)[None].astype(result.dtype), rtol=1e-2)


@pytest.mark.parametrize("cut", [0, 2, 5])
def test_the_state_carries_linear_attention_across_calls(cut):
    def run(part, state):
        query, key, value, decay, beta = (x[:, part] for x in floats(*[(2, 5, n) for n in (4, 4, 12, 8, 1)]))
        attributes = {"q_num_heads": 2, "kv_num_heads": 2, "v_num_heads": 4}
        return opmatrix.call("LinearAttention", query, key, value, state, decay, beta, attributes=attributes, outputs=3)

    whole, first = run(slice(None), None), run(slice(cut), None)
    second = run(slice(cut, None), first[1])
    assert_same([np.hstack([first[0], second[0]]), second[1], np.hstack([first[2], second[2]])], whole, **CLOSE)


@given(st.integers(1, 4), st.integers(1, 3), st.integers(1, 6))
def test_causal_convolution_is_a_padded_depthwise_one(taps, dilation, length):
    x, weight, bias = floats((2, 3, length), (3, 1, taps), (3,))
    result, state = opmatrix.call("CausalConvWithState", x, weight, bias, attributes={"dilation": dilation}, outputs=2)
    history = (taps - 1) * dilation
    (expected,) = assert_agrees(
        "Conv", x, weight, bias, opset=22, group=3, dilations=[dilation], pads=[history, 0], **CLOSE
    )
    assert_same([result, state], [expected, np.pad(x, [(0, 0), (0, 0), (history, 0)])[..., length:]], **CLOSE)


@pytest.mark.parametrize(
    ("op", "inputs", "attributes", "cause"),
    [
        ("Attention", floats(*[(1, 2, 4)] * 3), {}, "unstated number of heads"),
        ("Attention", floats((1, 3, 2, 4), (1, 2, 2, 4), (1, 2, 2, 4)), {}, "cannot share"),
        ("RotaryEmbedding", [*floats((1, 1, 1, 4), (2, 2), (2, 2)), np.array([[-1]])], {}, "positions"),
        ("LinearAttention", floats(*[(1, 2, 4)] * 3), {"q_num_heads": 1, "kv_num_heads": 1}, "update rule"),
        ("CausalConvWithState", floats((1, 2, 4), (2, 1, 3), (2,), (1, 2, 1)), {}, "past state"),
    ],
)
def test_invalid_input_names_its_cause(op, inputs, attributes, cause):
    with pytest.raises(RunError, match=cause):
        opmatrix.call(op, *inputs, attributes=attributes)
