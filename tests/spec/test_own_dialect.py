"""A dialect that a registry declares: no format, no versions, and names like aten::add.out."""

import json
import re

import pytest

import opmatrix
from helpers import cli, problems, write
from opmatrix.website.pages import generate
from opmatrix.website.subject import families_of

OPERATORS = """\
format: 2
dialect: ATen
operators:
  - {op: aten::add.out, inputs: {self: T}, outputs: {out: T}, types: {T: numbers}, attributes: {alpha: scalar = 1}}
  - {op: sum.out, inputs: {self: T}, outputs: {out: T}, types: {T: floats}, attributes: {keepdim: bool = False}}
  - {op: quantized::neg.out, inputs: {self: T}, outputs: {out: T}, types: {T: [int8, uint8]}}
"""
TARGET = """\
format: 2
target: portable
dialect: ATen
releases: ["1.0", "1.1"]
kernels:
  - {op: add.out, types: {T: [float, int32 since 1.1]}, when: [{id: a, require: attribute alpha is at least 0}]}
  - {op: aten::sum.out, since: "1.1"}
conditions: [{id: k, ops: aten::sum.out, require: attribute keepdim is false}]
"""
MODEL = '<ir_version: 8, opset_import: ["": 14]> g (float[2] x) => (float[2] y) { y = Relu(x) }'


@pytest.fixture(autouse=True)
def project(tmp_path):
    write(tmp_path / "opmatrix.toml", 'registry = "r"')
    write(tmp_path / "r/aten.yaml", OPERATORS)
    write(tmp_path / "r/portable.yaml", TARGET)


@pytest.mark.parametrize(
    ("op", "attributes", "verdict"),
    [
        ("aten::add.out", {}, "supported"),
        ("aten.add.out", {"alpha": -0.5}, "unsupported"),
        ("sum.out", {}, "supported"),
        ("sum.out", {"keepdim": False}, "supported"),
        ("sum.out", {"keepdim": True}, "unsupported"),
        ("neg.out", {}, "unsupported"),
    ],
)
def test_answers(op, attributes, verdict):
    assert opmatrix.load("r").target("portable").supports(op, attributes=attributes).verdict == verdict


def test_no_command_shows_a_version(tmp_path):
    write(tmp_path / "k.json", '["add.out", {"op_name": "quantized::neg.out", "type_constraints": {"T": ["int8"]}}]')
    commands = ["query add.out --type int8", "query --target portable", "diff portable@1.0 portable", "docs -o -"]
    commands += ["diff portable@1.0 portable --format markdown", "check --against k.json"]
    texts = [cli(*command.split()).out for command in commands]
    registry = opmatrix.load("r")
    pages = generate(registry, families_of(registry, ()), {})
    texts += [pages[name].decode() for name in ("operators/aten/add.out.md", "targets/portable.md")]
    for text in texts:
        assert "add.out" in text
        assert not re.search(r"(?i)opset|\b1\+|out-1|version 1", text), text
    assert cli("query", "add.out", "--format", "json").json["results"][0]["opsets"][0]["opset"] is None


def test_its_document_reads_back(tmp_path):
    cli("docs")
    assert cli("diff", "portable", "OperatorKernels.md").status == 0
    write(tmp_path / "r/portable.yaml", TARGET.replace("[float, ", "[double, "))
    assert "The document has aten::add.out with T = float, and" in cli("check").words


def test_a_kernel_list_is_imported_without_versions_or_invented_types(tmp_path):
    rows = [{"op_name": "aten::add.out", "type_constraints": {"T": ["float"]}}, "sum.out", "llama::sdpa.out"]
    write(tmp_path / "k.json", json.dumps(rows))
    assert cli("import", "k.json", "--target", "fast@1.0", "-o", "r").status == 0
    assert cli("check", "--target", "fast", "--against", "k.json", "--strict").status == 0
    assert not any("opset" in path.read_text() for path in (tmp_path / "r").rglob("*.yaml"))
    verdicts = [opmatrix.load("r").target("fast").supports(op).verdict for op in ("add.out", "sum.out", "sdpa.out")]
    assert verdicts == ["supported", "unknown", "unknown"]


@pytest.mark.parametrize("command", ["scan m.onnxtxt", "run m.onnxtxt", "verify"])
def test_a_command_that_needs_a_model_says_so(tmp_path, command):
    write(tmp_path / "m.onnxtxt", MODEL)
    done = cli(*command.split(), "--target", "portable")
    assert (done.status, "ATen, which has no model format" in done.words) == (2, True)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{op: add.out,", "{op: add.out, opset: 1+,", "have no versions. Remove 'opset'."),
        ("portable\ndialect: ATen", "portable\ndialect: aten", "not 'aten'. Did you mean ATen?"),
        ("op: quantized::neg.out", "op: com.microsoft::neg.out", "com.microsoft belongs to the dialect onnx."),
        ("{op: add.out,", "{op: ai.onnx::Add,", "Add is an operator of ONNX, and portable runs ATen."),
        ("{op: add.out,", "{op: aten::add,", "Did you mean add.out?"),
        ("is false", "is flase", "is never 'flase'. Did you mean false?"),
        ("attribute keepdim is false", "version is 1", "aten::sum.out has no versions."),
        ("bool = False", "bool = 0", "'0' is not a value of type bool."),
    ],
)
def test_faults(tmp_path, old, new, message):
    assert message in " ".join(problems(tmp_path, f"{OPERATORS}---\n{TARGET}".replace(old, new)))


def test_an_onnx_operator_has_no_bool_and_may_still_use_the_domain_aten(tmp_path):
    text = "format: 1\noperators: [{op: add, domain: aten, version: 2, attributes: {keepdim: bool}}]"
    assert "only a dialect of your own has 'bool'" in problems(tmp_path, text)[0]
    opmatrix.load("r")
    registry = opmatrix.load(write(tmp_path / "acme.yaml", text.replace("bool", "int")))
    assert str(registry.signature_view().signatures(registry.operators_named("add")[0])[0]) == "aten::add-2"
