"""How `verify` challenges conditions, narrows its cases, groups its findings and accepts them."""

import planted
import pytest

import opmatrix
from helpers import cli, write
from opmatrix.verify import cases
from opmatrix.verify.waivers import waiver_for

LIMITS = {
    "Relu": [["types", "float32"]],
    "Sigmoid": [["types", "float32"]],
    "Reshape": [],
    "Pad": [["never", "mode", "edge"]],
}


def verify(folder, body, *flags):
    write(folder / "mock.py", planted.module_text(LIMITS))
    write(folder / "acme.yaml", f"format: 2\ntarget: acme\n{body}")
    return cli(
        "verify", "--target", "acme", "--registry", folder / "acme.yaml", "--backend", "mock", "--jobs=1", *flags
    )


def test_a_false_condition_of_any_kind_is_found_out(tmp_path):
    false = {
        "Reshape": [
            "shape is constant",
            "shape of data is static",
            "rank of data is at most 5",
            "size of data is above 0",
        ],
        "Pad": ["entry 0 of shape of data is at most 40", "values of pads is at most 2", "axes is not present"],
    }
    rows = [f"  - {{id: c{op}{n}, ops: [{op}], require: {text}}}\n" for op in false for n, text in enumerate(false[op])]
    true = "  - {id: sound, ops: [Pad], require: attribute mode is not edge}\n"
    kernels = "kernels: [{op: [Reshape, Pad], opset: 21-22, types: {T: [float]}}]\n"
    done = verify(tmp_path, f"{kernels}conditions:\n{true}{''.join(rows)}", "--format", "json")
    disproved = {name for result in done.json["results"] if result["finding"] for name in result["conditions"]}
    assert disproved == {f"c{op}{n}" for op in false for n in range(len(false[op]))}


TOO_MUCH = """kernels:
  - {op: [Relu, Sigmoid], opset: 13+, types: {T: [float, float16]}}
  - {op: Pad, opset: 21-22, types: {T: [float]}}
"""


def test_failures_with_one_message_are_grouped_by_what_they_share(tmp_path):
    words = verify(tmp_path, TOO_MUCH).words
    assert "refuses: Relu-13, 14; Sigmoid-13 (3 cases) T = float16 In each, type of T is float16." in words
    assert "refuses: Pad-21 (1 case) T = float [mode=edge] In each, attribute mode is edge." in words


def test_a_baseline_accepts_only_what_it_lists(tmp_path):
    path = tmp_path / "accepted.txt"
    assert verify(tmp_path, TOO_MUCH, "--write-baseline", path, "--op", "Relu").status == 0
    verify(tmp_path, TOO_MUCH, "--write-baseline", path, "--op", "Sigmoid")
    write(path, b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"Relu-14 T=float: refuses")
    done = verify(tmp_path, TOO_MUCH, "--baseline", path, "--format", "json")
    assert {result["op"] for result in done.json["results"] if result["finding"]} == {"Pad"}
    assert (done.status, done.json["mended"]) == (1, ["Relu-14 T=float: refuses"])


@pytest.mark.parametrize("flag", ["--baseline", "--write-baseline"])
def test_another_file_is_no_baseline(tmp_path, flag):
    notes = write(tmp_path / "notes.txt", "mine")
    assert "this is not a baseline" in verify(tmp_path, TOO_MUCH, flag, notes).words
    assert notes.read_text() == "mine"


def test_cases_are_narrowed_by_type_and_opset():
    found = cases(opmatrix.load().target("ort-cpu"), ["Relu", "SequenceAt"], types=["fp64"], opset=15)
    assert {(str(case.signature), case.opset, case.types["T"]) for case in found} == {
        ("Relu-14", 15, "tensor(double)"),
        ("SequenceAt-11", 15, "tensor(double)"),
    }


def test_waivers_come_with_based_on(tmp_path):
    header = "format: 2\ntarget: acme\nbased_on: ort-cpu\nreleases: [{release: '7', signatures: onnxruntime@1.32}]\n"
    write(tmp_path / "acme.yaml", header + "kernels: [{op: MemcpyToHost, opset: 1+, types: {T: [seq(float)]}}]")
    target = opmatrix.load(tmp_path / "acme.yaml").target("acme")
    case = cases(target)[0]
    assert waiver_for(target, case, case.build(), "refuses").is_inherited
