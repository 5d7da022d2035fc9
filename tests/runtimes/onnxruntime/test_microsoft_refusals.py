"""Nodes of com.microsoft that ONNX Runtime refuses, with the installed runtime as the judge."""

import random

import onnx.parser
import pytest
from microsoft_nodes import f, grouped, i32, n_bits, nearby_nodes, node, u8, valid_nodes
from real_runtime import Runtime

import opmatrix

CPU = opmatrix.load().target("ort-cpu")
PACKED = node("Attention", f(2, 3, 16), f(16, 48), f(48), num_heads=2)
PAST = PACKED.but({4: f(2, 2, 2, 4, 8)}, 2)
ROTATED = grouped().but({7: f(8, 8), 8: f(8, 8)}, do_rotary=1)
SKIP = node("SkipLayerNormalization", f(2, 3, 8), f(3, 8), f(8))
CONV = node("FusedConv", f(1, 4, 6, 7), f(6, 4, 3, 2), activation="Relu", dilations=[2, 1])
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
