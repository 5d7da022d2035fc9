"""A yes says what it rests on: the sizes that are not given, and the presumed conditions that they leave open."""

import json

import onnx
import pytest

import opmatrix
from opmatrix.cli import main

REGISTRY = """
format: 2
target: small
kernels:
  - op: Relu
    opset: 14+
    types: {T: float}
    when:
      - {id: few-rows, require: entry 0 of shape of X is at most 8, presumed: true}
"""


@pytest.fixture
def registry(tmp_path):
    (tmp_path / "registry").mkdir()
    (tmp_path / "registry/small.yaml").write_text(REGISTRY)
    return tmp_path / "registry"


def model(rows):
    return onnx.parser.parse_model(
        f'<ir_version: 9, opset_import: ["": 14]> g (float[{rows}, 3] x) => (float[{rows}, 3] z)'
        "{ [first] y = Relu(x) [second] z = Relu(y) }"
    )


def test_what_is_left_open_is_listed_with_its_nodes(registry):
    report = opmatrix.scan(model("rows"), "small", registry=opmatrix.load(registry))
    assert (report.runs, report.findings) == (True, [])
    sizes, condition = report.assumptions
    assert (sizes.id, "'x'" in sizes.message) == ("open-sizes", True)
    assert (condition.id, condition.op) == ("few-rows", "Relu")
    assert [node.name for node in condition.nodes] == ["first", "second"]


@pytest.mark.parametrize(("rows", "runs"), [(8, True), (9, False)])
def test_nothing_is_assumed_once_the_sizes_are_known(registry, rows, runs):
    loaded = opmatrix.load(registry)
    declared = opmatrix.scan(model(rows), "small", registry=loaded)
    given = opmatrix.scan(model("rows"), "small", registry=loaded, shapes={"x": [rows, 3]})
    assert [(report.runs, list(report.assumptions)) for report in (declared, given)] == [(runs, [])] * 2


def test_every_report_shows_them(registry, tmp_path, capsys):
    onnx.save(model("rows"), tmp_path / "m.onnx")
    command = ["scan", str(tmp_path / "m.onnx"), "--target", "small", "--registry", str(registry), "--format"]
    for style in ("text", "html"):
        assert main([*command, style]) == 0
        assert "Relu, 2 nodes: " in capsys.readouterr().out
    assert main([*command, "json"]) == 0
    (result,) = json.loads(capsys.readouterr().out)["results"]
    assert [assumption["id"] for assumption in result["assumptions"]] == ["open-sizes", "few-rows"]
