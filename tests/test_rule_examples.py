"""Each rule on the manual's page of rule ids has an example, which gives that rule."""

import re
import shlex
from functools import partial
from pathlib import Path

import onnx
import pytest
from ai_edge_litert.schema_py_generated import SignatureDefT
from manual import ROOT, YAML_HEADER, blocks
from ort_files import converted
from tflite_files import edited, floats

from helpers import cli, write
from litert import Graph, Node, Tensor, constant, single, write_model
from opmatrix.importers import litert as litert_source

PAGE = (ROOT / "site/rules.md").read_text()
SECTIONS = dict(re.findall(r"^### `(\S+)`\n(.*?)(?=^##|\Z)", PAGE, re.MULTILINE | re.DOTALL))
[ONNX_HEADER] = (text for language, text in blocks(PAGE) if language == "text")
[KERNEL_LIST] = (text for language, text in blocks(PAGE) if language == "json")


def as_tflite(graph):
    """A value that is not declared is like the graph's first input."""

    def tensor(value):
        declared = value.type.tensor_type
        sizes = [size.dim_value for size in declared.shape.dim]
        return Tensor(onnx.helper.tensor_dtype_to_np_dtype(declared.elem_type).name, sizes)

    values = {name: tensor(graph.input[0]) for node in graph.node for name in node.output}
    values |= {value.name: tensor(value) for value in (*graph.input, *graph.value_info)}
    values |= {value.name: constant(onnx.numpy_helper.to_array(value)) for value in graph.initializer}
    nodes = [
        Node(n.op_type, [values[name] for name in n.input], [values[name] for name in n.output]) for n in graph.node
    ]
    return write_model(Graph(nodes, *([values[value.name] for value in side] for side in (graph.input, graph.output))))


def command_for(language, text):
    """Write an example's file, and return the command that the page gives for it."""
    options = shlex.split(text.splitlines()[0][2:]) if text.startswith("# ") else []
    body = re.sub(r"\A# .*\n", "", text)
    if language == "sh":
        return shlex.split(text)[1:]
    if language == "yaml":
        write(Path("kernels.json"), KERNEL_LIST)
        path = write(Path("acme.yaml"), body if body.startswith("format:") else YAML_HEADER + body)
        return ["check", "--registry", path, *options]
    body = body if body.startswith("<") else ONNX_HEADER + body
    if language == "tflite":
        return [*scan(as_tflite(onnx.parser.parse_model(body).graph)), *options]
    if language == "ort":
        return [*scan(converted(onnx.parser.parse_model(body))), *options]
    return ["scan", write(Path("model.onnxtxt"), body), *options]


def scan(content):
    return ["scan", write(Path("model"), content)]


def absolute(tensor):
    return single("ABS", [tensor], [floats(2)])


def with_undefined_element():
    model = onnx.parser.parse_model(ONNX_HEADER + "g (float[2] x) => (y) { a = Abs(x) y = Abs(a) }")
    model.graph.value_info.append(onnx.helper.make_tensor_value_info("a", 0, [2]))
    return scan(model.SerializeToString())


def with_unused_operator():
    x, y = floats(2), floats(2)
    return scan(write_model(Graph([Node("ABS", [x], [y])], [x], [y]), [("ABS", 99)]))


def with_keyless_signature():
    return scan(edited(absolute(floats(2)), lambda model: setattr(model, "signatureDefs", [SignatureDefT([], [])])))


def with_uneven_branches():
    def branch(copies):
        x, y = floats(2), floats(2 * copies)
        return Graph([Node("CONCATENATION", [x] * copies, [y])], [x], [y])

    inputs, y = [Tensor("bool", [1]), floats(2)], floats(2)
    branches = {"then_subgraph_index": branch(1), "else_subgraph_index": branch(2)}
    return [*scan(single("IF", inputs, [y], **branches)), "--target", "litert-nnapi"]


def as_ort(graph, style="Fixed"):
    return converted(onnx.parser.parse_model(f"{ONNX_HEADER} g {graph}"), style)


def with_deferred_rewrites():
    nodes = "a = DequantizeLinear(x, s, z) b = Sigmoid(a) y = QuantizeLinear(b, s, z)"
    return scan(as_ort(f"(uint8[2] x) => (y) <float s = {{0.5}}, uint8 z = {{3}}> {{ {nodes} }}", "Runtime"))


def with_references(functions):
    signature = "{op: com.acme::Twice, version: 1, inputs: {X: float}, outputs: {Y: float}}"
    write(Path("acme.yaml"), f"{YAML_HEADER}operators: [{signature}]\nkernels: [{{op: com.acme::Twice, opset: 1}}]\n")
    write(Path("opmatrix.toml"), 'registry = "acme.yaml"\nreferences = "acme_references"\n')
    write(Path("acme_references.py"), f"from opmatrix import kernel\n{functions}")
    return ["check"]


DESCRIBED_IN_WORDS = {
    "deferred-rewrites": with_deferred_rewrites,
    "saved-by-another-release": lambda: scan(as_ort("(float[2] x) => (y) { y = Abs(x) }").replace(b"s:13", b"s:12")),
    "no-element-type": with_undefined_element,
    "unknown-element": lambda: scan(absolute(floats(2, fields={"type": 99}))),
    "unused-operator": with_unused_operator,
    "invalid-quantization": lambda: scan(absolute(Tensor("qint8", [2], scale=[1, 2, 3]))),
    "invalid-signature": with_keyless_signature,
    "dynamic-size-not-decided": with_uneven_branches,
    "function-differs": partial(with_references, '@kernel("com.acme::Twice")\ndef twice(x, y): return x + y\n'),
    "no-reference": partial(with_references, '@kernel("Relu")\ndef relu(x): return x\n'),
}


@pytest.mark.parametrize("rule", SECTIONS)
@pytest.mark.usefixtures("own_references")
def test_the_example_gives_its_rule(rule, monkeypatch):
    monkeypatch.setattr(litert_source, "probe", partial(litert_source.probe, only=["ELU"]))  # all take a minute
    commands = [command_for(*block) for block in blocks(SECTIONS[rule])] or [DESCRIBED_IN_WORDS[rule]()]
    done = cli(*commands[-1], "--format", "json")
    assert done.out, done.err
    results = done.json.get("results", [done.json])
    assert rule in {found["rule"] for result in results for found in result.get("findings", [result])}


def test_every_rule_id_in_the_code_has_a_section():
    source = "".join(path.read_text() for path in (ROOT / "src").rglob("*.py"))
    used = set(re.findall(r'(?:Rule\(\s*|Finding\(\s*|[._]report\(\s*|\.refuse\(\s*|RULE = )"([a-z0-9-]+)"', source))
    assert len(used) > 80
    assert used <= SECTIONS.keys()
