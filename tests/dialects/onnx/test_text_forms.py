"""ONNX models as JSON and as textproto."""

import json
from pathlib import Path

import onnx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import opmatrix
from helpers import cli, write

MODEL = onnx.parser.parse_model((Path(__file__).parents[3] / "examples/classifier.onnxtxt").read_text())
FORMS = {form: onnx.serialization.registry.get(form).serialize_proto(MODEL) for form in ("json", "textproto")}


def test_a_folder_s_models_are_read_and_its_other_files_are_not(tmp_path):
    names = ["m.json", "m.onnxjson", "m.pbtxt", "m.prototxt", "m.textproto", "m.txtpb"]
    for name in names:
        write(tmp_path / "models" / name, FORMS["json" if "json" in name else "textproto"])
    write(tmp_path / "models/sorted.json", json.dumps(json.loads(FORMS["json"]), sort_keys=True))
    write(tmp_path / "models/config.json", '{"ir_version": 8, "graph": {"optimise": true}}')
    write(tmp_path / "models/graph.pbtxt", 'node { calculator: "Inference" }')
    write(tmp_path / "models/empty.json", "")
    done = cli("scan", "models", "--target", "ort-cuda", "--format", "json")
    assert (done.status, done.json["errors"]) == (0, [])
    assert [result.pop("model") for result in done.json["results"]] == [f"models/{n}" for n in (*names, "sorted.json")]
    expected = opmatrix.scan(MODEL, "ort-cuda")
    assert all((r["verdict"], r["partitions"]) == ("fallback", expected.partitions) for r in done.json["results"])
    assert "models/config.json: not an ONNX model in JSON" in cli("scan", "models/config.json").err


@pytest.mark.parametrize("form", FORMS)
def test_every_command_takes_one_whatever_its_name(tmp_path, form):
    write(tmp_path / "m.onnx", FORMS[form])
    assert cli("run", "m.onnx", "--seed", 0, "-o", "out.npz").status == 0
    assert cli("fix", "m.onnx", "--target", "ort-cpu@1.22", "-o", "fixed.onnx").status == 0
    assert opmatrix.scan("fixed.onnx", "ort-cpu@1.22")
    assert "ends in .onnx" in cli("fix", "m.onnx", "--target", "ort-cpu@1.22", "-o", "fixed.json").err


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("m.json", '{"ir_version": 8,\n "graph": }', "m.json:2:11: not an ONNX model in JSON"),
        ("m.json", "[1]", "m.json: not an ONNX model"),
        ("m.json", '{"graph": ' + "[" * 100_000, "m.json: not an ONNX model in JSON"),
        ("m.json", '{"graph": {"node": [null]}}', "m.json: not an ONNX model in JSON: in graph.node: null is not"),
        ("m.txtpb", "ir_version: 8\ngraph { nod {} }", "m.txtpb:2:9: not an ONNX model in textproto"),
        ("m.txtpb", "graph { " + "node { attribute { g { " * 2000, "it nests too deeply"),
    ],
    ids=range(6),
)
def test_an_error_names_its_place(tmp_path, name, content, words):
    write(tmp_path / name, content)
    done = cli("scan", name)
    assert (done.status, words in done.err) == (2, True), done.err


@given(st.sampled_from(sorted(FORMS)), st.floats(0, 0.9), st.sampled_from([b"", b"}", b'"', b"\xff", b"-1", b"]"]))
def test_a_file_that_is_cut_short_gives_a_clear_error(form, share, end):
    with pytest.raises(opmatrix.OpmatrixError, match=r"^the model in memory\b.{5,300}$"):
        opmatrix.scan(FORMS[form][: int(len(FORMS[form]) * share)] + end)
