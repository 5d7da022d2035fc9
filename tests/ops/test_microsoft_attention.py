import ml_dtypes
import numpy as np
import onnx
import onnxruntime
import pytest
from hypothesis import given
from hypothesis import strategies as st
from microsoft import CLOSE, agrees, call, floats
from quantized import BYTES, codes, scales

from opmatrix.messages.errors import RefusedError, RunError
from oracle import assert_same, run_onnxruntime, sample

OPTIONS = st.fixed_dictionaries(
    {}, optional={"unidirectional": st.just(1), "scale": st.just(0.2), "mask_filter_value": st.just(-2.0)}
)
MASKS = ["none", "ends", "keys", "pairs"]


def mask_of(kind, keys):
    flags = sample("bool", (2, 3, keys)).astype(np.int32) | (np.arange(keys) == 0)
    vectors = {"ends": np.int32([keys, 2]), "ends and starts": np.int32([keys, 2, 0, 0]) + np.int32([0, 1, 1, 0])}
    return {"none": None, "keys": flags[:, 0].copy(), "pairs": flags, **vectors}[kind]


@given(st.sampled_from([*MASKS, "ends and starts"]), st.sampled_from([0, 2]), st.booleans(), OPTIONS)
def test_attention_agrees(mask, past, biased, options):
    biased = biased and not past
    x, weights, bias, state, added = floats(
        (2, 3, 5), (5, 24), (24,), (2, 2, 2, past, 4) if past else None, (1, 2, 3, 3) if biased else None
    )
    mask = mask_of(mask, 3 + past)
    if "unidirectional" in options:  # a row may be all padding, and a sum with -10000 keeps few digits
        options = {**options, "mask_filter_value": -2.0}
    agrees("Attention", x, weights, bias, mask, state, added, num_heads=2, outputs=2, **options)


def test_attention_with_wider_values_agrees():
    agrees("Attention", *floats((2, 3, 5), (5, 28), (28,)), num_heads=2, qkv_hidden_sizes=[8, 8, 12])


@given(st.sampled_from(BYTES), st.sampled_from([(), (24,)]), st.sampled_from(MASKS), OPTIONS)
def test_quantized_attention_agrees(type_, columns, mask, options):
    bias, past = floats((24,), (2, 2, 2, 2, 4))
    inputs = codes("uint8", (2, 3, 5)), sample(type_, (5, 24)), bias, scales(()), scales(columns), mask_of(mask, 5)
    zero_points = np.array(120, np.uint8), sample(type_, columns)
    agrees("QAttention", *inputs, *zero_points, past, num_heads=2, outputs=2, **options)


@given(st.sampled_from(MASKS), st.sampled_from([0, 2]), st.sampled_from([None, (24,)]), st.booleans(), OPTIONS)
def test_multi_head_attention_agrees(mask, past, bias, biased, options):
    inputs = floats((2, 3, 8), (2, 3, 8), (2, 3, 8), bias)
    rest = floats((2, 1, 3, 3 + past) if biased else None, *[(2, 2, past, 4) if past else None] * 2)
    agrees("MultiHeadAttention", *inputs, mask_of(mask, 3 + past), *rest, num_heads=2, outputs=3, **options)


@pytest.mark.parametrize("shapes", [[(2, 5, 8), (2, 5, 12), (28,)], [(2, 2, 5, 4), (2, 2, 5, 4), (24,)]])
def test_cross_attention_agrees(shapes):
    agrees("MultiHeadAttention", *floats((2, 3, 8), *shapes), num_heads=2)


def test_the_scores_come_before_the_softmax():
    query, key, value, bias = floats((1, 3, 4), (1, 5, 4), (1, 5, 4), (1, 1, 3, 5))
    scores = call("MultiHeadAttention", query, key, value, None, None, bias, num_heads=1, outputs=4)[3]
    assert_same(scores, query @ key.mT / 2 + bias, **CLOSE)


def test_packed_inputs_equal_separate_ones():
    packed = sample("float", (2, 3, 2, 3, 4))
    query, key, value = (packed[:, :, :, part].reshape(2, 3, 8) for part in range(3))
    expected = call("MultiHeadAttention", query, key, value, num_heads=2)
    assert_same(call("MultiHeadAttention", packed, num_heads=2), expected, **CLOSE)
    assert_same(call("MultiHeadAttention", query, packed[:, :, :, 1:], num_heads=2), expected, **CLOSE)


@given(st.sampled_from([(2, 3, 16), (2, 2, 3, 8)]), st.integers(0, 1), st.sampled_from([0, 4]), st.booleans())
def test_rotary_embedding_agrees(shape, interleaved, turning, consecutive):
    x, cos, sin = floats(shape, *[(6, (turning or 8) // 2)] * 2)
    positions = np.array([2] if consecutive else [[4, 0, 1], [2, 2, 5]])
    partial = {"rotary_embedding_dim": turning, "num_heads": 2} if turning else {}
    agrees("RotaryEmbedding", x, positions, cos, sin, interleaved=interleaved, **partial)


def grouped_inputs(tokens, past, lengths, packed=False):
    batch = len(lengths)
    new = [(batch, tokens, 128), None, None] if packed else [(batch, tokens, width) for width in (64, 32, 32)]
    tensors = floats(*new, *[(batch, 2, past, 16) if past else None] * 2)
    return [*tensors, np.int32(lengths) - 1, np.array(max(lengths), np.int32)]


@given(
    step=st.sampled_from([(4, 0, [4, 4]), (1, 4, [5, 3]), (3, 2, [5]), (1, 8, [5, 2])]),
    packed=st.booleans(),
    extra=st.sampled_from(["nothing", "rotary", "positions", "bias", "sink"]),
    options=st.fixed_dictionaries(
        {},
        optional={
            "local_window_size": st.integers(1, 3),
            "rotary_interleaved": st.just(1),
            "scale": st.just(0.2),
            "smooth_softmax": st.just(1),
            "softcap": st.just(1.5),
        },
    ),
)
def test_group_query_attention_agrees(step, packed, extra, options):
    (tokens, _, lengths), tables = step, floats((9, 8), (9, 8))
    rest = {
        "nothing": [],
        "rotary": tables,
        "positions": [*tables, np.tile(np.arange(tokens) + 2 * (lengths[0] > tokens), (len(lengths), 1))],
        "bias": floats(None, None, None, (1, 4, tokens, max(lengths))),
        "sink": floats(None, None, None, None, (4,)),
    }[extra]
    options = {**options, "num_heads": 4, "kv_num_heads": 2, "do_rotary": int(extra in ("rotary", "positions"))}
    agrees("GroupQueryAttention", *grouped_inputs(*step, packed), *rest, outputs=3, **options)


@pytest.mark.parametrize("options", [{"qk_output": 1}, {"qk_output": 2}, {"qk_output": 2, "causal": 0}])
def test_group_query_scores_agree(options):
    agrees("GroupQueryAttention", *grouped_inputs(3, 2, [5]), num_heads=4, kv_num_heads=2, outputs=4, **options)


def test_a_padded_prompt_agrees():
    agrees("GroupQueryAttention", *grouped_inputs(4, 0, [4, 2]), num_heads=4, kv_num_heads=2, outputs=3)


def test_a_padded_chunk_equals_the_unpadded_one():
    inputs, heads = grouped_inputs(4, 8, [5]), {"num_heads": 4, "kv_num_heads": 2}
    padded = call("GroupQueryAttention", *inputs, *[None] * 9, np.int32([2]), outputs=3, **heads)
    unpadded = agrees("GroupQueryAttention", *(x[:, :2] for x in inputs[:3]), *inputs[3:], outputs=3, **heads)
    assert_same([padded[0][:, :2], padded[1][:, :, :5]], [unpadded[0], unpadded[1][:, :, :5]], **CLOSE)


def test_queries_and_keys_are_normalized_head_by_head():
    def normalized(x, weight, epsilon):
        heads = x.reshape(1, 3, -1, 16)
        return (heads / np.sqrt(np.mean(heads**2, -1, keepdims=True) + epsilon) * weight).reshape(x.shape)

    (query, key, *rest), weights, heads = grouped_inputs(3, 2, [5]), floats(16, 16), {"num_heads": 4, "kv_num_heads": 2}
    fused = call(
        "GroupQueryAttention", query, key, *rest, *[None] * 7, *weights, k_norm_epsilon=0.5, outputs=3, **heads
    )
    apart = normalized(query, weights[0], 1e-6), normalized(key, weights[1], 0.5)
    assert_same(fused, call("GroupQueryAttention", *apart, *rest, outputs=3, **heads), **CLOSE)


def test_the_cache_takes_the_type_of_the_queries():
    inputs = [x.astype(np.float16) for x in grouped_inputs(2, 0, [2])[:3]] + grouped_inputs(2, 0, [2])[3:]
    agrees("GroupQueryAttention", *inputs, num_heads=4, kv_num_heads=2, outputs=3, atol=5e-3)


@given(st.sampled_from([(4, 0, [4, 4]), (1, 4, [5, 3]), (3, 2, [5]), (1, 8, [5, 2])]), st.sampled_from([4, 8]))
def test_a_quantised_cache_agrees(step, bits):
    inputs, (_, past, lengths) = grouped_inputs(*step), step
    inputs[3:5] = [sample("int8" if bits == 8 else "uint8", (len(lengths), 2, past, 2 * bits))] * 2
    options = {"k_quant_type": "PER_CHANNEL", "v_quant_type": "PER_CHANNEL", "kv_cache_bit_width": bits}
    steps = [scales((1, 2, 1, 16))] * 2
    agrees("GroupQueryAttention", *inputs, *[None] * 5, *steps, num_heads=4, kv_num_heads=2, outputs=3, **options)


def test_a_float8_cache_is_rounded_and_saturates():
    inputs, step = grouped_inputs(1, 0, [1]), np.float32([1 / 256])
    inputs[3:5] = [np.zeros((1, 2, 0, 16), ml_dtypes.float8_e4m3fn)] * 2
    options = {"k_quant_type": "PER_TENSOR", "v_quant_type": "PER_TENSOR", "num_heads": 4, "kv_num_heads": 2}
    result, _, values = call("GroupQueryAttention", *inputs, *[None] * 5, step, step, outputs=3, **options)
    assert_same(values.ravel(), (inputs[2] / step).clip(-448, 448).astype(values.dtype).ravel())
    assert_same(result.ravel(), (values.astype(np.float32) * step).repeat(2, 1).ravel())


@given(st.integers(1, 7), st.integers(1, 12), st.integers(3, 5))
def test_a_sliding_cache_agrees(tokens, before, capacity):
    inputs, total = grouped_inputs(tokens, capacity, [before + tokens]), before + tokens
    options = {"num_heads": 4, "kv_num_heads": 2, "local_window_size": 3, "sliding_window_cache": 1}
    ours = call("GroupQueryAttention", *inputs, outputs=3, **options)
    theirs = run_onnxruntime("GroupQueryAttention", inputs, 1, options, ours, "com.microsoft")
    kept = total if total <= capacity else total - (capacity - 2) * -((capacity - total) // (capacity - 2))
    assert_same(*([result, key[:, :, :kept], value[:, :, :kept]] for result, key, value in (ours, theirs)), **CLOSE)


@pytest.mark.parametrize(("tokens", "lengths"), [(40, [40, 40]), (1, [33, 33]), (1, [20]), (3, [34])])
def test_sparse_attention_agrees(tokens, lengths):
    """The runtime needs each past and its present bound to one buffer."""
    layouts = np.int32([[0, 1, 3, 5], [0, 1, 2, 4]]), np.int32([[0, 0, 1, 1, 2], [0, 1, 0, 2, -1]])
    inputs = [*grouped_inputs(tokens, 48, lengths)[:5], *layouts, np.int32([max(lengths)]), np.int32(lengths)]
    inputs += floats((48, 8), (48, 8))
    options = {"num_heads": 4, "kv_num_heads": 2, "sparse_block_size": 16, "do_rotary": 1}
    values = {f"x{place}": onnxruntime.OrtValue.ortvalue_from_numpy(x.copy()) for place, x in enumerate(inputs)}
    node = onnx.helper.make_node("SparseAttention", list(values), list("ykv"), domain="com.microsoft", **options)
    declared = [onnx.helper.make_tensor_value_info(name, x.element_type(), None) for name, x in values.items()]
    graph = onnx.helper.make_graph([node], "g", declared, list(map(onnx.helper.make_empty_tensor_value_info, "ykv")))
    model = onnx.helper.make_model(graph, opset_imports=[onnx.helper.make_opsetid("com.microsoft", 1)], ir_version=10)
    session = onnxruntime.InferenceSession(model.SerializeToString())
    binding = session.io_binding()
    for name, value in values.items():
        binding.bind_ortvalue_input(name, value)
    binding.bind_output("y")
    binding.bind_ortvalue_output("k", values["x3"])
    binding.bind_ortvalue_output("v", values["x4"])
    session.run_with_iobinding(binding)
    assert_same(call("SparseAttention", *inputs, **options), binding.copy_outputs_to_cpu(), **CLOSE)


def test_a_shared_buffer_gives_what_a_growing_cache_does():
    x, weights, bias, buffer = floats((2, 1, 5), (5, 48), (48,), (2, 2, 2, 6, 8))
    inputs, shared = (
        [x, weights, bias, None, buffer, None, np.int32([3])],
        {"num_heads": 2, "past_present_share_buffer": 1},
    )
    result, grown = agrees("Attention", *inputs[:4], buffer[:, :, :, :3].copy(), num_heads=2, outputs=2)
    present = np.concatenate([grown, buffer[:, :, :, 4:]], 3)
    assert_same(call("Attention", *inputs, outputs=2, **shared), [result, present], **CLOSE)

    def reordered(cache):
        return np.stack([cache[0].reshape(2, 2, 6, 2, 4).swapaxes(2, 3).reshape(2, 2, 6, 8), cache[1]])

    inputs[4] = reordered(buffer)
    assert_same(call("DecoderMaskedSelfAttention", *inputs, **shared), [result, reordered(present)], **CLOSE)


@pytest.mark.parametrize(
    ("op", "inputs", "attributes"),
    [
        ("Attention", floats((1, 2, 4), (4, 12)), {"do_rotary": 1}),
        ("Attention", [*floats((1, 2, 4), (4, 12), None), np.ones((1, 1, 2, 2), np.int32)], {}),
        ("RotaryEmbedding", [sample("float", (1, 2, 8)), np.array([0]), *floats((2, 1), (2, 1))], {"scale": 2.0}),
    ],
)
def test_what_is_not_implemented_is_refused(op, inputs, attributes):
    with pytest.raises(RefusedError):
        call(op, *inputs, num_heads=4, **attributes)


def test_a_past_shorter_than_the_lengths_say_is_an_error():
    with pytest.raises(RunError, match="does not hold"):
        call("GroupQueryAttention", *grouped_inputs(1, 2, [5]), num_heads=4, kv_num_heads=2)
