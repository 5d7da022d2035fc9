"""Nodes of com.microsoft that ONNX Runtime refuses, with the installed runtime as the judge."""

import random

import numpy as np
import onnx.parser
import pytest
from microsoft_nodes import f, grouped, i32, i64, n_bits, nearby_nodes, node, u8, valid_nodes
from real_runtime import Runtime

import opmatrix
from opmatrix.verify.selection import cases

CPU = opmatrix.load().target("ort-cpu")
PACKED = node("Attention", f(2, 3, 16), f(16, 48), f(48), num_heads=2)
PAST = PACKED.but({4: f(2, 2, 2, 4, 8)}, 2)
ROTATED = grouped().but({7: f(8, 8), 8: f(8, 8)}, do_rotary=1)
SKIP = node("SkipLayerNormalization", f(2, 3, 8), f(3, 8), f(8))
CONV = node("FusedConv", f(1, 4, 6, 7), f(6, 4, 3, 2), activation="Relu", dilations=[2, 1])
SPREAD = node("ConvTransposeWithDynamicPads", f(1, 1, 3, 3), f(1, 1, 2, 2), i64(4, of=0), output_padding=[1, 0])
WHERE = next(each for each in valid_nodes() if each.op == "QLinearWhere")
PRODUCT = n_bits(8, 32).but(accuracy_level=4).storing({1, 2})

REFUSED = {  # a node that runs, one that does not, and the first minor release that refuses it
    "a mask of rank 4": (PACKED.but({3: i32(2, 3, 3)}), PACKED.but({3: i32(2, 1, 3, 3)}), 16),
    "a past and a bias": (PAST, PAST.but({5: f(2, 2, 3, 7)}), 16),
    "a shared buffer": (PAST, PAST.but(past_present_share_buffer=1), 16),
    "heads that leave a rest": (PACKED, PACKED.but(num_heads=3), 27),
    "a head of 12": (grouped(8), grouped(12), 18),
    "a rotated head of 24": (ROTATED, grouped(24).but({7: f(8, 8), 8: f(8, 8)}, do_rotary=1), 18),
    "a narrow rotary cache": (ROTATED, ROTATED.but({7: f(8, 4), 8: f(8, 4)}), 18),
    "a later prompt in a batch": (grouped(batch=1, past=2).storing({6}), grouped(past=2).storing({6}), 20),
    "a norm of rank 4": (SKIP, SKIP.but({0: f(1, 2, 3, 8)}), 16),
    "a skip that would broadcast": (SKIP, SKIP.but({1: f(1, 8)}), 16),
    "blocks of 24": (n_bits(block=32), n_bits(block=24), 23),
    "flat weights": (n_bits(), n_bits().but({1: u8(128)}), 23),
    "8 bits with float zero points": (PRODUCT, PRODUCT.but({3: f(4, 2)}), 22),
    "output padding without a stride": (SPREAD.but(strides=[2, 2]), SPREAD, 27),
    "SAME with a dilation": (CONV, CONV.but(auto_pad="SAME_UPPER"), 16),
    "an activation that cannot be fused": (CONV, CONV.but(activation="Elu"), 16),
    "a zero point that is not constant": (WHERE.storing({3, 6, 7, 8}), WHERE.storing({6, 7, 8}), 16),
}


@pytest.fixture(scope="module")
def runtime():
    with Runtime() as running:
        yield running


def error_of(runtime, each):
    return runtime.error_of(each.model().SerializeToString(), each.feeds())


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_and_its_control(runtime, name):
    control, refused, since = REFUSED[name]
    assert error_of(runtime, control) is None
    assert error_of(runtime, refused)
    for minor in range(16, 33):
        verdicts = [opmatrix.scan(each.model(), f"ort-cpu@1.{minor}").verdict for each in (control, refused)]
        assert verdicts == ["supported", "unsupported"] if minor >= since else verdicts[0] == verdicts[1], minor


def test_nodes_near_valid_ones(runtime):
    """What is missed hangs on the data, or is nonsense for a rare operator."""
    nodes = random.Random(0).sample(nearby_nodes(), 800)
    outcomes = [(each, opmatrix.scan(each.model(), CPU).verdict, error_of(runtime, each)) for each in nodes]
    assert [str(each) for each, verdict, error in outcomes if verdict != "supported" and not error] == []
    caught = [verdict == "unsupported" for _, verdict, error in outcomes if error]
    assert sum(caught) > 0.97 * len(caught) > 300


def test_a_fused_convolution_takes_negative_pads_in_the_releases_where_conv_does():
    model = onnx.parser.parse_model(
        '<ir_version: 9, opset_import: ["": 19, "com.microsoft": 1]> g (float[1,1,6,6] x, float[1,1,2,2] w) => (y)'
        '{ y = com.microsoft.FusedConv <activation = "Relu", pads = [-1, 0, 0, 0]> (x, w) }'
    )
    assert [opmatrix.scan(model, f"ort-cpu@{release}").runs for release in ("1.27", "1.28")] == [True, False]


DELTA = node("GatedDeltaNet", f(6, 2, 4), f(6, 2, 4), f(6, 4, 3), None, f(6, 4), f(6, 4), f(2, 4, 3, 4), outputs=2)
HASHES = node("NGramHashMapping", i64(2, 6), i64(3), i64(4), max_ngram_size=3, n_head_per_ngram=2, pad_id=9)
CAUSAL = node("CausalConvWithState", f(2, 5, 4), f(4, 1, 3), None, f(2, 2, 4), outputs=2, channels_last=1)
RAGGED = node("VarlenCausalConvWithState", f(6, 4), f(4, 1, 3), np.int32([0, 1, 6]), None, f(2, 4, 2), outputs=2)
ATTENDED = f(1, 5, 3), f(1, 6, 3), f(1, 3), f(2, 4, 6)
LSTM = node("AttnLSTM", f(3, 2, 4), f(1, 20, 10), f(1, 20, 5), *[None] * 5, *ATTENDED, outputs=3, hidden_size=5)


@pytest.mark.parametrize(
    ("control", "changes"),
    [
        (DELTA, [{4: None}, {1: f(6, 1, 4)}, {2: f(5, 4, 3)}, {5: f(6, 1)}, {6: f(4, 4, 3, 4)}]),
        (HASHES, [{0: i64(6)}, {1: i64(2)}, {2: i64(5)}, {3: i64(2, 3)}]),
        (CAUSAL, [{1: f(3, 1, 3)}, {3: f(2, 4, 2)}]),
        (RAGGED, [{1: f(4, 2, 3)}, {3: f(8)}, {4: f(1, 4, 2)}, {5: i32(2)}]),
        (LSTM, [{1: f(1, 20, 4)}, {8: f(1, 5, 2)}, {11: f(3, 4, 6)}, {13: f(1, 11, 5)}]),
        (node("ScaledSiLU", f(3, 8), f()), [{1: f(1)}]),
    ],
    ids=lambda each: getattr(each, "op", ""),
)
def test_the_shapes_of_layers_with_a_state(runtime, control, changes):
    nodes, runs = [control, *map(control.but, changes)], [True] + [False] * len(changes)
    assert [error_of(runtime, each) is None for each in nodes] == runs
    assert [opmatrix.scan(each.model(), CPU).runs for each in nodes] == runs


def test_a_prompt_must_be_shorter_than_the_result(runtime):
    trial = cases(CPU, ["GreedySearch"])[0].build()
    for longest in (3, 4):
        model = onnx.ModelProto.FromString(trial.model)
        model.graph.input.pop(1)
        model.graph.initializer.append(onnx.numpy_helper.from_array(np.int32([longest]), "x1"))
        error = runtime.error_of(model.SerializeToString(), {"x0": trial.inputs["x0"]})
        assert opmatrix.scan(model, CPU).runs == (error is None) == (longest == 4)
