"""What verify's recipes leave out: long sequences, ties, and what only a GPU runs."""

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from microsoft import CLOSE, agrees, call, floats

import opmatrix
from opmatrix.messages.errors import RunError
from oracle import assert_same, sample

SEEDS = st.integers(0, 99).map(np.random.default_rng)
SWIGLU = {"k": 2, "normalize_routing_weights": 1, "activation_type": "swiglu", "swiglu_fusion": 1}


def uniform(*shapes, low=-0.4, high=0.4):
    generator = np.random.default_rng(0)
    return [generator.uniform(low, high, shape).astype(np.float32) for shape in shapes]


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


@pytest.mark.parametrize("rule", ["linear", "gated", "delta", "gated_delta"])
def test_linear_attention_agrees_over_several_chunks(rule):
    query, key, value, state, decay, beta = uniform(
        (2, 65, 16), (2, 65, 8), (2, 65, 6), (2, 2, 4, 3), *[(2, 65, 2)] * 2
    )
    decay = np.where(decay > 0.39, -np.inf, -np.abs(decay))
    gates = decay if "gated" in rule else None, beta + 0.5 if "delta" in rule else None
    agrees(
        "LinearAttention", query, key, value, state, *gates, q_num_heads=4, kv_num_heads=2, update_rule=rule, outputs=2
    )


def test_gated_delta_net_agrees_on_a_batch_with_an_axis():
    query, key, value, decay, beta = uniform((2, 40, 2, 4), (2, 40, 2, 4), (2, 40, 4, 3), (2, 40, 4), (2, 40, 4))
    agrees("GatedDeltaNet", query, key, value, None, decay - 0.4, beta + 0.5, qk_l2_norm=1, outputs=2)


@pytest.mark.parametrize("tokens", [2, 5])
def test_a_window_holds_the_states_after_the_last_tokens(tokens):
    x, weight = uniform((1, tokens, 4), (4, 1, 3))
    layers = [
        lambda x, **window: call(
            "LinearAttention", x, x, x, q_num_heads=1, kv_num_heads=1, update_rule="linear", **window
        ),
        lambda x, **window: call("CausalConvWithState", x, weight, channels_last=1, **window),
    ]
    for layer in layers:
        result, state = layer(x)
        expected = [layer(x[:, :end])[1] if end > 0 else 0 * state for end in range(tokens - 2, tokens + 1)]
        assert_same(layer(x, state_window=3), [result, np.stack(expected)], **CLOSE)


def test_a_convolution_takes_some_channels_and_keeps_a_longer_state():
    x, weight, past = uniform((1, 3, 6), (4, 1, 2), (1, 4, 5))
    options = {"input_channel_offset": 1, "input_channels": 4, "state_length": 5, "state_channels_last": 0}
    found = call(
        "CausalConvWithState", x, weight, None, past, channels_last=1, state_update_capacity=2, outputs=3, **options
    )
    plain, _ = call("CausalConvWithState", x[..., 1:5].mT, weight, None, past[..., 4:])
    assert_same(found, [plain.mT, np.concatenate([past[..., 3:], x[..., 1:5].mT], 2), x[:, :2, 1:5]])


def test_each_token_may_have_taps_of_its_own():
    x, weight, past, deltas = np.float32([[1], [2]]), np.float32([[[10, 100]]]), np.float32([[[3]]]), [[[1], [2]]] * 2
    inputs = x, weight, np.int32([0, 2]), None, past, None, np.float32(deltas), np.float32([[1], [0.5]])
    assert call("VarlenCausalConvWithState", *inputs)[0].tolist() == [[101 + 3 * 12], [202 + 12 / 2]]


def test_a_gate_may_be_projected():
    x, y, gate, weight = uniform((2, 4), (2, 4), (2, 3), (3, 1))
    assert_same(call("GatedAdd", x, y, gate, weight), x + y * sigmoid(gate @ weight), **CLOSE)


def test_equal_experts_are_chosen_as_the_runtime_does():
    x, first, second = uniform((3, 8), (4, 6, 8), (4, 8, 6))
    agrees("MoE", x, np.zeros((3, 4), np.float32), first, None, second, k=2)
    agrees("MoEGroupRouter", np.zeros((3, 4), np.float32), np.zeros(4, np.float32), top_k=1, n_group=2)


def test_gate_and_up_give_one_result_in_each_layout():
    x, logits, gate, up, down = uniform((3, 8), (3, 4), (4, 6, 8), (4, 6, 8), (4, 8, 6))
    (expected,) = agrees("MoE", x, logits, np.stack([gate, up], 2).reshape(4, 12, 8), None, down, **SWIGLU)
    halves = call("MoE", x, logits, np.concatenate([gate, up], 1), None, down, **SWIGLU | {"swiglu_fusion": 2})
    apart = call("MoE", x, logits, gate, None, down, None, up, k=2, normalize_routing_weights=1, activation_type="silu")
    assert_same([halves, apart], [expected] * 2, **CLOSE)


def test_quantised_experts_are_not_normalised_unless_asked():
    (x, logits), codes, scales = uniform((3, 8), (3, 4)), sample("uint8", (4, 8, 8)), np.full((4, 8), 0.01, np.float32)
    weights = (codes - np.float32(128)) * scales[..., None]
    quantised = call("QMoE", x, logits, codes, scales, None, codes, scales, k=2, expert_weight_bits=8)
    assert_same(quantised, agrees("MoE", x, logits, weights, None, weights, k=2)[0], **CLOSE)


def test_three_bit_experts_agree():
    generator = np.random.default_rng(0)
    x, logits, first, second = (x.astype(np.float16) for x in uniform((3, 32), (3, 4), (4, 64, 1), (4, 32, 1), low=0))
    codes = [generator.integers(0, 256, (4, rows, 12), np.uint8) for rows in (64, 32)]
    options = {"expert_weight_bits": 3, "block_size": 32, "weights_prepacked": 0, **SWIGLU}
    agrees("QMoE", x, logits, codes[0], first, None, codes[1], second, rtol=4e-3, atol=4e-3, **options)


def test_float8_experts_have_square_blocks():
    x, logits, weights, scales = uniform((3, 20), (3, 2), (2, 20, 20), (2, 2, 2))
    codes = weights.astype(ml_dtypes.float8_e4m3fn)
    weights = codes.astype(np.float32) * np.kron(scales, np.ones((16, 16), np.float32))[:, :20, :20]
    found = call("QMoE", x, logits, codes, scales, None, codes, scales, quant_type="fp8", block_size=16)
    assert_same(found, call("MoE", x, logits, weights, None, weights), **CLOSE)


def test_a_router_gives_its_full_scores():
    x, bias, projection = uniform((3, 8), (4,), (4, 8))
    weights = sigmoid(x @ projection.T)
    assert_same(call("MoEGroupRouter", x, bias, projection, top_k=2, outputs=3)[1:], [weights + bias, weights], **CLOSE)


@given(SEEDS, st.sampled_from(["int32", "int64"]), st.integers(0, 1))
def test_ngram_hashes_agree(generator, type_, resets):
    ids, past, segments = (generator.integers(0, 3, (2, length)).astype(type_) for length in (5, 2, 5))
    multipliers = generator.integers(np.iinfo(type_).min, np.iinfo(type_).max, 3, type_)
    inputs = (
        ids,
        multipliers,
        np.array([101, 103], type_),
        past,
        None,
        np.array(2, type_),
        segments.astype(np.int32) // 2,
    )
    agrees("NGramHashMapping", *inputs, max_ngram_size=3, n_head_per_ngram=1, pad_id=7, reset_on_eos=resets, outputs=2)


@given(
    st.lists(st.text("abé ;", max_size=6), min_size=1, max_size=3),
    st.sampled_from(
        [{"separators": [" ", ";+"]}, {"separators": ["a|ab"]}, {"tokenexp": "a|aé?|b*"}, {"tokenexp": "^."}]
    ),
    st.integers(0, 1),
    st.integers(1, 2),
)
def test_tokenizer_agrees(texts, mode, mark, shortest):
    agrees("Tokenizer", np.array(texts, object), mark=mark, mincharnum=shortest, pad_value="#", **mode)


@given(SEEDS, st.integers(1, 6), st.integers(1, 6))
def test_time_warping_breaks_ties_as_the_runtime_does(generator, rows, columns):
    agrees("DynamicTimeWarping", generator.integers(-1, 2, (rows, columns)).astype(np.float32))


def test_an_attending_lstm_agrees_in_both_directions():
    x, w, r, query, keys, v, memory, layer = uniform(
        (4, 2, 3), (2, 20, 5), (2, 20, 5), (2, 5, 3), (2, 6, 3), (2, 3), (2, 4, 6), (2, 11, 2)
    )
    inputs = x, w, r, None, np.int32([4, 2]), None, None, None, query, keys, v, memory, np.int32([1, 4]), layer
    agrees("AttnLSTM", *inputs, hidden_size=5, direction="bidirectional", outputs=3)


@pytest.mark.parametrize("shape", [(6,), (2, 2, 6)])
def test_masked_pooling_agrees(shape):
    mask = np.broadcast_to(np.int32([1, 1, 1, 0, 0, 0]), (1, 1, *shape)).copy()
    agrees("MaxpoolWithMask", *floats((2, 2, *shape)), mask, kernel_shape=[2] * len(shape))


def test_an_empty_word_embeds_as_zeros():
    assert not call("WordConvEmbedding", np.int32([[0, 0]]), *uniform((3, 1, 2, 4), (3,), (5, 4))).any()


def test_a_sparse_matrix_is_held_dense():
    a, b = np.float32([[0, 2], [0, 0], [1, 0]]), np.float32([[1, 2, 3]])
    assert call("SparseToDenseMatMul", a, b, transA=1, transB=1, alpha=0.5).tolist() == [[1.5], [1]]


@pytest.mark.parametrize(
    ("op", "inputs", "attributes", "message"),
    [
        (
            "VarlenCausalConvWithState",
            [*floats((3, 2), (2, 1, 2)), np.int32([0, 2]), *floats(None, (1, 2, 1))],
            {},
            "0 to 3",
        ),
        ("MoE", floats((3, 4), (3, 2), (2, 4, 4), None, (2, 4, 4)), {"k": 3}, "at least k = 3"),
        ("GatherPacked", [np.zeros((2, 17), np.uint8), np.int32([0])], {"K": 32, "packed_type": 2}, "17 bytes"),
        ("HyperConnectionPreMix", floats((3, 2, 4), (3, 4)), {}, "do not fit"),
        ("Tokenizer", [np.array(["a"])], {"mark": 0, "mincharnum": 1, "pad_value": "", "tokenexp": "("}, "not an RE2"),
    ],
)
def test_bad_inputs_are_errors(op, inputs, attributes, message):
    with pytest.raises(RunError, match=message):
        opmatrix.call(op, *inputs, domain="com.microsoft", attributes=attributes)
