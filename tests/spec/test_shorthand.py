"""Several operators in one entry, and "except" in a list of types."""

import pytest

import opmatrix
from helpers import acme, acme_yaml, cli, kernel, kernel_list, problems, write


def taken(target, op, opset=13):
    return {name.removeprefix("tensor(")[:-1] for name in target.supported_types(op, opset)["T"]}


def test_an_entry_declares_a_kernel_for_each_of_its_operators(tmp_path):
    target = acme(tmp_path, "{op: [Abs, Neg], opset: 13, types: {T: [float, int8]}}")
    assert taken(target, "Abs") == taken(target, "Neg") == {"float", "int8"}


def test_each_operator_is_checked_and_a_fault_of_the_entry_is_reported_once(tmp_path):
    found = problems(tmp_path, acme_yaml("{op: [Abs, Neg, Ngg], opset: 13, types: {T: [uint8, flaot]}}"))
    assert [problem.split()[1] for problem in found] == ["unknown-operator:", "forbidden-type:", "unknown-type:"]


@pytest.mark.parametrize(
    ("types", "expected"),
    [
        ("[all except signed, double]", {"float", "float16", "bfloat16"}),
        ("all except numbers", {"bfloat16"}),
        ("[floats, int8, except double, float16]", {"float", "int8"}),
        ("[numbers except integers]", {"float", "double", "float16"}),
    ],
)
def test_except_takes_away_all_that_follows_it(tmp_path, types, expected):
    assert taken(acme(tmp_path, f"{{op: Neg, opset: 13, types: {{T: {types}}}}}"), "Neg") == expected


def test_an_exception_may_end(tmp_path):
    acme(tmp_path, "{op: Sin, opset: 7, types: {T: [all except double until 1]}}", header="releases: [1, 2]\n")
    registry = opmatrix.load(tmp_path)
    assert taken(registry.target("acme@2"), "Sin") - taken(registry.target("acme@1"), "Sin") == {"double"}


@pytest.mark.parametrize("types", ["[all except floats]", "[except float]", "[float except all]", "[all, float]"])
def test_a_list_that_says_nothing_is_an_error(tmp_path, types):
    assert problems(tmp_path, acme_yaml(f"{{op: Sin, opset: 7, types: {{T: {types}}}}}"))


def test_a_signature_may_allow_all_but_some_types(tmp_path):
    header = "operators: [{op: Warp, version: 1, inputs: {x: T}, types: {T: [all except string, complex]}}]\n"
    types = taken(acme(tmp_path, "{op: Warp, opset: 1}", header=header), "Warp", 1)
    assert {"float", "int4", "bool"} <= types
    assert not {"string", "complex64", "qint8"} & types


@pytest.mark.parametrize(
    "entry",
    [
        "{op: [Abs, Neg, Sign], opset: 13, types: {T: [all except numbers]}, note: Mine.}",
        "op: [Abs, Neg, Sign]\n    opset: 13\n    types: {T: [all except numbers]}\n    note: Mine.",
    ],
)
def test_an_import_takes_only_the_changed_operator_out_of_an_entry(tmp_path, entry):
    path = write(tmp_path / "r/acme.yaml", acme_yaml(entry, header="releases: [1]\n"))
    rows = [kernel(op, 13, 13, T="bfloat16 float" if op == "Neg" else "bfloat16") for op in ("Abs", "Neg", "Sign")]
    assert cli("import", kernel_list(tmp_path / "k.json", *rows), "--target", "acme@2", "-o", path.parent).status == 0
    assert "op: [Abs, Sign]" in path.read_text()
    assert "all except numbers" in path.read_text()
    registry = opmatrix.load(path.parent)
    assert [taken(registry.target(f"acme@{n}"), "Neg") for n in (1, 2)] == [{"bfloat16"}, {"bfloat16", "float"}]
    assert {k.note for op in registry.target("acme").operators() for k in registry.target("acme").kernels(op)} == {
        "Mine."
    }
