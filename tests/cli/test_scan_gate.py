"""What makes `scan` pass, and what it tells GitHub."""

import json
import os

import onnx.parser
import pytest
from hypothesis import given
from hypothesis import strategies as st

import opmatrix
from helpers import cli, write
from opmatrix.cli.terminal import Annotation, print_annotations, print_json, wrap
from opmatrix.scanning.gate import Gate

BODIES = {
    "supported": "y = Relu(x)",
    "fallback": "y = MaxPool <kernel_shape = [1]> (x)",
    "unknown": "y = acme.Mine(x)",
    "unsupported": "y = NoSuchOperator(x)",
}
FORGERY = "a\n::error::forged\r::error::forged ##[error]forged " + " ::error::forged" * 12


def model(verdict, name=""):
    header = '<ir_version: 10, opset_import: ["": 22, "acme": 1]>'
    proto = onnx.parser.parse_model(f"{header} g (float[1, 1, 2] x) => (float[1, 1, 2] y) {{ {BODIES[verdict]} }}")
    proto.graph.node[0].name = name
    return proto.SerializeToString()


@pytest.mark.parametrize(
    ("verdict", "runs"), [("supported", True), ("fallback", True), ("unknown", None), ("unsupported", False)]
)
def test_only_a_model_that_is_known_to_run_passes(tmp_path, verdict, runs):
    scan = ["scan", write(tmp_path / "m.onnx", model(verdict)).name, "--target", "ort-cuda"]
    done = cli(*scan, "--format", "json")
    assert {"verdict": verdict, "runs": runs}.items() <= done.json["results"][0].items()
    assert done.status == int(not runs) == int("::error" in cli(*scan, "--format", "github").out)
    assert cli(*scan, "--fail-on", "unsupported").status == int(runs is False)
    write(tmp_path / "opmatrix.toml", 'fail-on = "fallback"')
    assert cli(*scan).status == int(verdict != "supported")
    report = opmatrix.scan("m.onnx", "ort-cuda")
    assert (report.runs, bool(report)) == (runs, runs is True)
    assert str(report).startswith(f"m.onnx on {report.target}: {verdict}. ")
    assert len(str(report)) < len(repr(report)) < 400


def test_a_model_that_runs_in_an_unknown_place_passes():
    report = opmatrix.scan(model("unknown"))._replace(runs=True)
    assert report
    assert "It runs, but where is not known." in str(report)
    assert [Gate(fail_on).stops(report, report.verdict) for fail_on in (None, "unknown")] == [False, True]


def test_linked_folders_are_scanned_once(tmp_path):
    write(tmp_path / "models/good.onnx", model("supported"))
    write(tmp_path / "elsewhere/bad.onnx", model("unsupported"))
    for name, destination in (("linked", "../elsewhere"), ("loop", "."), ("dangling", "nowhere")):
        os.symlink(destination, f"models/{name}")
    done = cli("scan", "models", "--format", "json")
    assert done.status == 1
    assert [result["model"] for result in done.json["results"]] == ["models/good.onnx", "models/linked/bad.onnx"]


def test_what_a_folder_holds_that_cannot_be_scanned_is_named(tmp_path, monkeypatch):
    write(tmp_path / "models/good.onnx", model("supported"))
    write(tmp_path / "models/m.ort", b"\x14\0\0\0ORTM")
    write(tmp_path / "models/m.task", b"\0\0PK\x03\x04")
    write(tmp_path / "models/locked/m.onnx", model("supported"))
    os.symlink("nowhere", "models/gone.onnx")
    listdir = os.listdir

    def as_a_user(path):  # root reads every folder
        if str(path).endswith("locked"):
            raise PermissionError(13, "Permission denied", path)
        return listdir(path)

    monkeypatch.setattr(os, "listdir", as_a_user)
    done = cli("scan", "models", "--format", "json")
    assert (done.status, len(done.json["results"])) == (2, 1)
    named = sorted(error["model"].removeprefix("models/") for error in done.json["errors"])
    assert named == ["gone.onnx", "locked", "m.ort", "m.task"]


def test_a_named_target_must_fit_a_model(tmp_path):
    write(tmp_path / "models/good.onnx", model("supported"))
    done = cli("scan", "models", "--target", "ort-cpu", "--target", "litert", "--format", "json")
    [error] = done.json["errors"]
    assert (done.status, len(done.json["results"]), error["model"]) == (2, 1, None)
    assert error["message"].startswith("litert@")


def commands_in(text):
    """Return the lines that GitHub's runner would obey."""
    return [line for line in text.splitlines() if line.lstrip().startswith("::") or "##[" in line]


@pytest.mark.parametrize("form", ["text", "json", "html", "github"])
def test_no_name_forges_an_annotation(tmp_path, form):
    files = [write(tmp_path / f"{FORGERY[:99]}.onnx", model("unsupported", FORGERY)).name, FORGERY]
    write(tmp_path / "::error::forged", model("supported"))
    done = cli("scan", *files, "::error::forged", "--format", form)
    assert "forged" in done.out and "forged" in done.err
    starts = [line[:13] for line in commands_in(done.out + done.err)]
    assert starts == ["::error file="] * 2 * (form == "github")
    assert commands_in(cli("scan", "m.onnx", f"--{FORGERY.replace(' ', '')}").err) == []


@given(st.lists(st.sampled_from([":", "::", "#", "##[", "[", "\n", "\r", " ", "\xa0", "\u2028", "error"])).map("".join))
def test_no_text_becomes_a_command_however_it_is_wrapped(text):
    assert commands_in("\n".join(wrap(text, 5))) == []


def test_json_keeps_the_text(capsys):
    print_json(name=FORGERY)
    assert json.loads(capsys.readouterr().out)["name"] == FORGERY


def test_annotations_are_capped_with_errors_first(capsys):
    print_annotations(Annotation(level, "m") for level in ["notice"] + ["warning"] * 11 + ["error"] * 13)
    starts = [line.partition(" left out")[0] for line in capsys.readouterr().out.splitlines()]
    assert starts == [*["::error ::m"] * 10, "3 more errors", *["::warning ::m"] * 10, "1 more warning", "::notice ::m"]
