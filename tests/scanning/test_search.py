"""The differential search, and a quick run of it against the installed runtimes."""

import os
import random
from collections import Counter

import numpy as np
import onnx.parser
import pytest
from converted_networks import network
from differential import MIX, compare, shrunk, specimens
from real_runtime import Runtime, _in_a_child
from specimens import Specimen

import opmatrix

CPU = opmatrix.load().target("ort-cpu")


@pytest.fixture(scope="module")
def runtime():
    with Runtime() as started:
        yield started


def specimen(graph, **feeds):
    return Specimen(onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 17]> g {graph}'), feeds)


def always_yes(content, target):
    return opmatrix.scan(specimen("(float[1] x) => (y) { y = Abs(x) }").model, target)


def test_a_seeded_search_finds_few_disagreements(runtime):
    results = [compare(each, CPU, runtime) for _, each in specimens(CPU, seed=7, count=400)]
    tally = Counter(result.outcome for result in results)
    assert tally["scan crashed"] == 0
    assert tally["wrong no"] == 0
    assert tally["wrong yes"] + tally["unknown"] <= 6
    assert tally["caught"] >= 100
    assert tally["runs"] >= 200


def test_a_seeded_search_of_tflite_nodes_finds_few_disagreements():
    target = opmatrix.load().target("litert")
    with Runtime("litert") as litert:
        tally = Counter(compare(each, target, litert).outcome for _, each in specimens(target, 7, 150, ["tflite"]))
    assert tally["scan crashed"] == 0
    assert tally["wrong no"] <= 2
    assert tally["wrong yes"] <= 10
    assert tally["caught"] >= 30


def test_a_seed_gives_the_same_models_again():
    first, again, other = ([each.content() for _, each in specimens(CPU, seed, 4, MIX[:4])] for seed in (1, 1, 2))
    assert first == again != other


def test_networks_are_valid_before_a_tool_converts_them(runtime):
    networks = [network(random.Random(seed), CPU) for seed in range(30)]
    assert {runtime.error_of(each.content(), each.feeds) for each in networks} == {None}


def test_a_disagreement_shrinks_to_the_node_and_attribute_that_cause_it(runtime):
    large = specimen(
        """(float[3, 4, 9] x, float[4, 4, 3] w, float[4] b) => (y) { a = Abs(x) t = Tanh(a)
        c = Conv <auto_pad = "SAME_UPPER", dilations = [2], strides = [1], group = 1> (t, w, b) y = Neg(c) }""",
        **{name: np.ones(shape, "f") for name, shape in {"x": (3, 4, 9), "w": (4, 4, 3), "b": 4}.items()},
    )
    result = compare(large, CPU, runtime, always_yes)
    assert result.outcome == "wrong yes"
    small = shrunk(large, result, CPU, runtime, always_yes)
    [node] = small.graph.node
    assert (node.op_type, len(node.input)) == ("Conv", 2)
    assert [each.name for each in node.attribute] == ["auto_pad", "dilations"]
    assert small.sizes() == [1]


def test_only_a_failure_that_other_inputs_avoid_is_put_down_to_them(runtime):
    data = np.ones(2, "f")
    fed = specimen("(float[2] x, int64 i) => (y) { y = Gather(x, i) }", x=data, i=np.array(5))
    stored = specimen("(float[2] x) => (y) <int64 i = {5}> { y = Gather(x, i) }", x=data)
    assert [compare(each, CPU, runtime, always_yes).outcome for each in (fed, stored)] == ["fed values", "wrong yes"]


def test_a_hang_is_an_answer_and_the_next_model_is_still_tried():
    endless = specimen("""() => (y) <bool go = {1}, float a = {1}> { y = Loop("", go, a) <
        body = b (int64 i, bool c, float s) => (bool d, float t) { d = Identity(c) t = Neg(s) }> }""")
    plain = specimen("(float[1] x) => (y) { y = Abs(x) }", x=np.ones(1, "f"))
    with Runtime(seconds=0.5) as hasty:
        assert [hasty.error_of(each.content(), each.feeds) for each in (endless, plain)] == ["hung", None]


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_crash_is_an_answer():
    assert _in_a_child(lambda *_: os._exit(1), (b"", None, None), 5) == '"crashed"'
