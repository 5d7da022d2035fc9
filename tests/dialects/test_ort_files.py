"""ONNX Runtime's .ort files. The installed release writes them, and is the judge of what it does with them."""

from random import Random

import numpy as np
import onnx.parser
import onnxruntime
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ort_files import converted, session

import opmatrix
from helpers import cli, write
from opmatrix.dialects.loading import load_model

INSTALLED = f"ort-cpu@{onnxruntime.__version__}"
CONV = """(float[N, 2, 3, 3] x) => (y) <float[1, 2, 1, 1] w = {1, -2}> {
    [conv] c = Conv<strides = [1, 1]>(x, w) r = Relu(c) y = Softmax(r) }"""
BRANCHES = """(bool c, float[2] x, string[1] s) => (y, t, many) {
    y = If<then_branch = a () => (float[2] p) { p = Abs(x) }, else_branch = b () => (float[2] q) { q = Neg(x) }>(c)
    t = ai.onnx.ml.LabelEncoder<keys_strings = ["a", "b"], values_int64s = [4, 5]>(s)
    many = SequenceConstruct(x, x) }"""
QUANTISED = """(uint8[2] a, uint8[2] b) => (uint8[2] y) <float s = {0.5}, uint8 z = {3}> {
    p = DequantizeLinear(a, s, z) q = DequantizeLinear(b, s, z) r = Add(p, q) y = QuantizeLinear(r, s, z) }"""


def source(graph, opset=17, ir_version=8):
    header = f'<ir_version: {ir_version}, opset_import: ["": {opset}, "ai.onnx.ml": 3, "com.microsoft": 1]>'
    return onnx.parser.parse_model(f"{header} g {graph}")


def saved(graph, style="Fixed", **versions):
    return converted(source(graph, **versions), style)


def runs(content):
    try:
        return bool(session(content))
    except Exception:
        return False


def rules(model, target=INSTALLED):
    report = opmatrix.scan(model, target)
    return report.verdict, [finding.rule for finding in report.findings]


def test_the_optimised_graph_is_read_and_runs_with_the_runtime_s_values():
    content = saved(CONV)
    graph = load_model("m.ort").graph
    assert {str(node.operator) for node in graph.nodes} == {"com.microsoft::FusedConv", "Softmax"}
    assert (graph.inputs[0].shape, graph.inputs[0].symbols[0]) == ((None, 2, 3, 3), "N")
    assert rules("m.ort") == rules(content, "ort-cpu@1.16") == ("supported", [])
    x = np.random.default_rng(0).random((2, 2, 3, 3), np.float32)
    np.savez("in.npz", x=x)
    assert cli("run", "m.ort", "--input", "in.npz", "-o", "out.npz").status == 0
    np.testing.assert_allclose(np.load("out.npz")["y"], session(content).run(None, {"x": x})[0], rtol=1e-5)


def test_subgraphs_strings_and_sequences_are_read():
    graph = load_model(content := saved(BRANCHES)).graph
    nodes = {node.operator.name: node for node in graph.nodes}
    assert nodes["If"].attributes["else_branch"].nodes[0].inputs == ("x",)
    assert nodes["LabelEncoder"].attributes["keys_strings"] == ("a", "b")
    assert [value.type for value in graph.outputs] == ["tensor(float)", "tensor(int64)", "seq(tensor(float))"]
    assert rules(content) == ("supported", [])


@pytest.mark.parametrize(
    ("graph", "old", "new"),
    [
        ("(float[2] x) => (y) { y = Softplus(x) }", "Softplus:1", "Softplus:2"),
        ("(float[2] x, float[2] z) => (y) { y = SequenceConstruct(x, z) }", "Construct:11", "Construct:12"),
    ],
)
def test_a_changed_file_fails_as_it_does_on_the_runtime(graph, old, new):
    content = saved(graph)
    changed = content.replace(old.encode(), new.encode())
    assert (runs(content), runs(changed)) == (opmatrix.scan(content, INSTALLED).runs, False) == (True, False)
    assert opmatrix.scan(changed, INSTALLED).runs is False


def test_no_function_is_inlined_and_no_cast_is_added():
    with_body = saved("(float[2] x) => (y) { y = Reciprocal(x) }", opset=17).replace(b"Reciprocal", b"HardSwish\0")
    with_body = with_body.replace(b"\x0a\0\0\0HardSwish\0", b"\x09\0\0\0HardSwish\0")
    assert rules(source("(float[2] x) => (y) { y = HardSwish(x) }")) == ("supported", [])
    assert (runs(with_body), rules(with_body)) == (False, ("unsupported", ["no-kernel"]))
    half = "(float16[2] x) => (y) { y = Cosh(x) }"
    assert [node.operator.name for node in load_model(saved(half)).graph.nodes].count("Cast") == 2
    assert rules("m.ort") == ("supported", [])


def test_an_opset_has_a_limit_and_the_ir_version_has_none():
    """As seen on 1.16.3, 1.20.1, 1.27.0 and 1.28.0."""
    relu = "(float[2] x) => (y) { y = Relu(x) }"
    assert rules(saved(relu, ir_version=11), "ort-cpu@1.16") == ("supported", [])
    [finding] = opmatrix.scan(saved(relu, opset=22, ir_version=10), "ort-cpu@1.20").findings
    assert (finding.rule, finding.remedies[0].details) == ("opset-too-new", {"release": "1.21"})
    assert [(remedy.kind, remedy.command) for remedy in finding.remedies] == [("release", None), ("edit", None)]
    unreleased = saved(relu, opset=27, ir_version=13)
    assert [rules(unreleased, f"ort-cpu@1.{minor}")[0] for minor in (27, 28)] == ["unsupported", "unknown"]


def test_4_bit_weights_load_only_on_older_releases():
    graph = "(float s) => (y) <int4[2] w = {33}> { y = DequantizeLinear(w, s) }"
    content = saved(graph, opset=21, ir_version=10)
    [finding] = opmatrix.scan(content, INSTALLED).findings
    assert (runs(content), finding.rule, rules(content, "ort-cpu@1.27")[0]) == (False, "type-refused", "supported")


def test_what_is_not_known_is_unknown():
    assert rules(saved(QUANTISED)) == ("supported", [])
    assert rules(saved(QUANTISED, style="Runtime")) == ("unknown", ["deferred-rewrites"])
    content = saved(CONV, style="Runtime")
    assert rules(content) == ("supported", [])
    assert opmatrix.scan(content).required_operators["com.microsoft", 1] == {"FusedConv"}  # it is made at load
    assert rules(content, "ort-cuda") == ("unknown", ["format-not-recorded"])
    assert rules(saved(CONV), "ort-qnn")[0] == "unknown"
    later = content.replace(b"\x01\0\0\x006\0", b"\x01\0\0\x007\0")
    assert (runs(later), rules(later)) == (False, ("unknown", ["format-not-recorded"]))
    blocked = source("(float[1, 8, 2, 2] x) => (y) { y = com.microsoft.nchwc.ReorderInput(x) }")
    blocked.opset_import.add(domain="com.microsoft.nchwc", version=1)
    model = load_model(blocked)._replace(saved=load_model(content).saved)
    assert rules(model) == ("unknown", ["saved-for-a-processor"])


def test_other_runtimes_fix_and_compare_refuse_it():
    saved(CONV)
    for target in ("openvino", "tensorrt-rtx"):
        [finding, *_] = opmatrix.scan("m.ort", target).findings
        assert (finding.verdict, finding.rule) == ("unsupported", "format-not-read")
        assert "the .onnx model" in finding.remedies[0].message
    for command in (["fix", "m.ort", "-o", "fixed.onnx"], ["compare", "m.ort"]):
        done = cli(*command)
        assert (done.status, "m.ort: an .ort file cannot be" in done.err) == (2, True)


def test_a_damaged_file_gives_a_report_or_a_clear_error(tmp_path):
    contents = [saved(CONV), saved(BRANCHES)]
    write(tmp_path / "m.ort", contents[0][:-200])
    assert "m.ort: the .ort model is truncated or corrupt" in cli("scan", "m.ort").err
    assert "bytes 4 to 7 are not 'ORTM'" in cli("scan", write(tmp_path / "m.ort", "text")).err

    @settings(max_examples=100)
    @given(st.sampled_from(contents), st.integers(0, 10**9).map(Random))
    def damaged(content, random):
        data = bytearray(content)
        for _ in range(3):
            data[random.randrange(8, len(data))] = random.choice([0, 1, 4, 255, random.randrange(256)])
        try:
            assert opmatrix.scan(bytes(data)).target
        except opmatrix.OpmatrixError as error:
            assert str(error).startswith("the model in memory: ")

    damaged()
