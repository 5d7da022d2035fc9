"""What `check` says of a registry that was imported or probed, and what `import` says of a bad list."""

import json

import pytest

import opmatrix
from helpers import cli, kernel, kernel_list, write

GAPS = "kernels: [{op: Abs, opset: 6-12, types: {T: [float]}}]\n"


@pytest.mark.parametrize("row", [kernel("Not", 1, T="bool"), kernel("Abs", 6, 12, T="float")])
def test_init_import_and_check_are_green(tmp_path, row):
    kernel_list(tmp_path / "k.json", row)
    cli("init", "acme", "--against", "k.json")
    cli("import", "k.json", "--target", "acme@1.0", "-o", "kernels")
    assert cli("check", "--strict", "--format", "json").json["findings"] == []


@pytest.mark.parametrize(("header", "severity"), [("", "error"), ("evidence: run\nprobed: [{op: Abs}]\n", "note")])
def test_lint_is_for_what_a_person_wrote(tmp_path, header, severity):
    write(tmp_path / "r.yaml", f"format: 2\ntarget: acme\n{header}{GAPS}")
    command = "check", "--registry", "r.yaml", "--strict", "--format", "json"
    assert len(cli(*command).json["findings"]) == (0 if header else 2)
    assert [finding["severity"] for finding in cli(*command, "--verbose").json["findings"]] == [severity] * 2


def test_a_list_without_types_claims_none_and_keeps_those_declared_since(tmp_path):
    kernel_list(tmp_path / "k.json", kernel("Abs", 6), kernel("Not", 1))
    command = "import", "k.json", "--target", "acme@1.0", "-o", "r"
    assert "no types for 1 operator, so those are recorded as unknown: Abs." in cli(*command).words
    write(tmp_path / "r/more.yaml", "format: 2\ntarget: acme\nkernels: [{op: Abs, opset: 6+, types: {T: [float]}}]")
    assert "Nothing changed" in cli(*command).words
    target = opmatrix.load("r").target("acme")
    asked = [("Abs", "float"), ("Abs", "int8"), ("Not", "bool"), ("Neg", "float")]
    verdicts = [target.supports(op, 13, {"T": type_}).verdict for op, type_ in asked]
    assert verdicts == ["supported", "unknown", "supported", "unsupported"]


def test_every_fault_of_a_list_is_reported_at_once(tmp_path):
    write(tmp_path / "k.json", json.dumps([*[{"name": "Abs"}] * 5, "Neg", kernel("Sin", 0, T="flaot")]))
    missing, alone, wrong = cli("import", "k.json", "--target", "acme@1.0", "-o", "r").err.splitlines()
    assert "kernels 1, 2, 3 and 2 more: missing 'op_name', 'version_range' and 'type_constraints'." in missing
    assert "kernel 6 (Neg): a name alone does not say" in alone
    assert "starts at 0" in wrong
    assert "Did you mean float?" in wrong
