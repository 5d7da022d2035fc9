"""What GPU providers leave on the CPU. WebGPU's answers are from 0.5.0, and CUDA's on exported models from an H100."""

import onnx
import onnx.parser
import pytest
from one_node import one_node
from recorded_cases import read_cases

import opmatrix

INT64 = {"enableInt64": "1"}
LLAMA_ON_THE_CPU = """Add Cast Concat Div DynamicQuantizeLinear Equal Gather IsNaN LessOrEqual
    MatMulInteger Mul Range Reshape Shape Unsqueeze Where"""
FLATTEN = """
    sizes = Shape (x)
    batch = Gather (sizes, zero)
    twice = Mul (batch, two)
    shape = Concat <axis = 0> (twice, rest)
    a = Relu (x)
    y = Reshape (a, shape)"""


def model(nodes, inputs="float[N, 4] x"):
    return onnx.parser.parse_model(f"""
        <ir_version: 9, opset_import: ["": 17]>
        g ({inputs}) => (float[] y) <int64[1] zero = {{0}}, int64[1] two = {{2}}, int64[1] rest = {{-1}}>
        {{ {nodes} }}""")


def on_the_cpu(report, graph):
    held = {position for nodes in report.partitions for position in nodes}
    return [node.op_type for n, node in enumerate(graph.node) if n not in held and node.op_type != "Constant"]


@pytest.mark.parametrize("target", ["ort-cuda", "ort-cuda@1.24", "ort-dml", "ort-webgpu"])
def test_arithmetic_on_shapes_is_no_finding_and_parts_nothing(target):
    report = opmatrix.scan(model(FLATTEN), target)
    assert (report.verdict, report.findings, report.crossings) == ("supported", [], [])
    assert (report.shape_nodes, report.partitions) == ([1, 2, 3], [[0, 4, 5]])


def test_webgpu_takes_it_with_int64_and_then_copies():
    report = opmatrix.scan(model(FLATTEN), "ort-webgpu", options=INT64)
    assert (report.shape_nodes, report.partitions) == ([], [[0, 1, 2, 3, 4, 5]])
    assert [crossing[:2] for crossing in report.crossings] == [("sizes", "in"), ("shape", "out")]


def test_a_size_that_meets_the_data_is_copied():
    report = opmatrix.scan(
        model("s = Shape (x) f = Cast <to = 1> (s) a = Relu (x) y = Div (a, f)", "float[N] x"), "ort-cuda"
    )
    assert (report.shape_nodes, report.crossings) == ([1], [("f", "in", "tensor(float)", (1,), 4)])


def test_a_node_that_the_rule_leaves_behind_a_refused_one_is_a_finding():
    nodes = "s = Shape (x) a = Relu (x) b = ai.onnx.ml.ArrayFeatureExtractor (a, s) y = Relu (b)"
    mixed = model(nodes, "float[N] x")
    mixed.opset_import.add(domain="ai.onnx.ml", version=1)
    found = [(finding.op, finding.rule) for finding in opmatrix.scan(mixed, "ort-cuda").findings]
    assert found == [("ArrayFeatureExtractor", "no-kernel"), ("Relu", "follows-the-cpu")]


@pytest.mark.parametrize(
    ("name", "target", "options", "operators", "copies"),
    [
        ("vit-double-opset17.onnx", "ort-cuda", {}, "Concat Equal Gather Reshape Slice Unsqueeze Where", None),
        ("segformer-double-opset17.onnx", "ort-cuda", {}, "Concat Gather Slice Unsqueeze", None),
        ("llama-int8-dynamic.onnx", "ort-webgpu", INT64, "DynamicQuantizeLinear IsNaN MatMulInteger Shape", None),
        ("llama-int8-dynamic.onnx", "ort-webgpu", {}, LLAMA_ON_THE_CPU, 21),
    ],
)
def test_an_exported_model_is_placed_as_it_really_is(name, target, options, operators, copies):
    [content] = [case.model for case in read_cases("exported") if case.name == name]
    report = opmatrix.scan(content, target, options=options)
    assert set(on_the_cpu(report, onnx.load_from_string(content).graph)) == set(operators.split())
    assert copies in (None, len(report.crossings))


@pytest.mark.parametrize(("op", "verdict"), [("Add", "supported"), ("Max", "supported"), ("Pow", "fallback")])
def test_the_option_for_int64_serves_only_some_operators(op, verdict):
    node = one_node(f"{op} (int64[2], int64[2])")
    finding = opmatrix.scan(node, "ort-webgpu").findings[0]
    assert ({"option": "enableInt64", "value": "1"} in [remedy.details for remedy in finding.remedies]) == (
        verdict == "supported"
    )
    assert opmatrix.scan(node, "ort-webgpu", options=INT64).verdict == verdict
    answer = opmatrix.load().target("ort-webgpu").supports(op, 19, {"T": "int64"}, facts={"option enableInt64": "1"})
    assert answer.runs == (verdict == "supported")


@pytest.mark.parametrize(
    ("declined", "taken"),
    [
        (
            'Resize <mode = "cubic"> ([1, 1, 2, 2], _, float[4]{1, 1, 2, 2})',
            "Resize ([1, 1, 2, 2], _, float[4]{1, 1, 2, 2})",
        ),
        ('Einsum <equation = "...i->..."> ([2, 2])', 'Einsum <equation = "ij->i"> ([2, 2])'),
        ("LayerNormalization ([2, 2], [2]) -> 2", "LayerNormalization ([2, 2], [2])"),
        ('ScatterND-16 <reduction = "add"> ([2], int64[1, 1], [1])', "ScatterND-16 ([2], int64[1, 1], [1])"),
        ("Pad-7 <pads = [-1, 0]> ([3])", "Pad-7 <pads = [1, 0]> ([3])"),
    ],
)
def test_directml_declines_what_its_source_says(declined, taken):
    assert [opmatrix.scan(one_node(line), "ort-dml").verdict for line in (declined, taken)] == ["fallback", "supported"]
