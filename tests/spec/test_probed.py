"""What was not probed is unknown, and an answer says how it is known."""

import pytest

import opmatrix
from helpers import acme, cli, write
from opmatrix.catalog.kernel import NOT_PROBED
from opmatrix.importers import importer
from opmatrix.importers.listing import Listing
from opmatrix.website.export import export

PROBED = """\
releases: [1, 2]
probed:
  - {op: [Abs, Sign], opset: 13+, types: {T: [floats]}, since: 2}
  - {op: Abs, opset: 13+, types: {T: [float16]}, inconclusive: It hung., since: 2}
"""


@pytest.mark.parametrize("ranges", ["and-later", "one-version"])
@pytest.mark.parametrize(
    ("op", "opset", "type_", "verdict"),
    [
        ("Abs", 13, "float", "supported"),
        ("Abs", 13, "double", "unsupported"),
        ("Abs", 13, "float16", "unknown"),
        ("Abs", 13, "int8", "unknown"),
        ("Abs", 12, "float", "unknown"),
        ("Sign", 13, "float", "unsupported"),
        ("Sign", 13, "int8", "unknown"),
        ("Neg", 13, "float", "unknown"),
        ("Neg", 6, "float", "unknown"),
    ],
)
def test_only_what_was_tried_is_refused(tmp_path, ranges, op, opset, type_, verdict):
    target = acme(tmp_path, "{op: Abs, opset: 13+, types: {T: [float]}}", header=f"open_ranges: {ranges}\n{PROBED}")
    assert target.supports(op, opset, {"T": type_}).verdict == verdict
    assert opmatrix.load(tmp_path).target("acme@1").supports(op, opset, {"T": type_}).verdict != "unknown"


def test_litert_refuses_a_version_without_a_kernel_even_for_types_that_were_not_tried():
    litert = opmatrix.load().target("litert")
    assert [litert.supports("CONV_2D", n, {"T": "double"}).verdict for n in (1, 99)] == ["unknown", "unsupported"]


def test_probes_are_imported_into_a_folder_that_has_the_old_marks(tmp_path, monkeypatch):
    old = "format: 1\ntarget: lite\ndialect: tflite\nreleases: [1]\nkernels:\n  - {op: ABS, opset: 1}\n"
    write(tmp_path / "r/lite.yaml", old + "  - {op: ADD, opset: 1, types: {T: [int8]}, unknown: Who knows?}\n")
    bundled = opmatrix.load().target("litert")
    kernels = [k._replace(conditions=()) for op in bundled.operators() for k in bundled.kernels(op)]
    listing = Listing("probes", kernels, bundled.release._replace(name=None), "lite", is_probed=True)
    monkeypatch.setattr(importer, "read_one", lambda *_: listing)
    assert cli("import", "litert", "--target", "lite@2", "-o", tmp_path / "r").status == 0
    registry = opmatrix.load(tmp_path / "r")
    assert "Who knows?" in registry.target("lite@1").supports("ADD", 1, {"T": "int8"}).reason
    new = registry.target("lite@2")
    for operator in bundled.operators():
        ours, theirs = (
            {(k.opsets, k.unknown, *sorted(k.types.items())) for k in t.kernels(operator)} for t in (new, bundled)
        )
        assert ours == theirs
    assert new.release.evidence == "run"
    assert not any(NOT_PROBED in path.read_text() for path in (tmp_path / "r").rglob("*.yaml"))


@pytest.mark.parametrize(
    ("target", "op", "question", "evidence"),
    [
        ("ort-cpu", "Abs", {"types": {"T": "float"}}, "listed"),
        ("ort-cpu", "Mod", {"types": {"T": "float"}, "attributes": {"fmod": 0}}, "run"),
        ("ort-cpu@1.30", "com.microsoft::QuickGelu", {"types": {"T": "double"}}, "run"),
        ("ort-cpu", "Abs", {"types": {"T": "string"}}, None),
        ("ort-cuda@1.23", "Abs", {"types": {"T": "float"}}, "read"),
        ("ort-cuda@1.32", "Abs", {"types": {"T": "float"}}, "listed"),
        ("litert", "ABS", {"types": {"T": "float"}}, "run"),
        ("litert", "CONV_2D", {"types": {"T": "double"}}, None),
        ("litert-coreml", "TANH", {"types": {"T": "float"}}, "read"),
    ],
)
def test_an_answer_has_the_evidence_of_its_facts(target, op, question, evidence):
    assert (
        opmatrix.load()
        .target(target)
        .supports(op, 1 if "::" in op else 13 if "ort" in target else 1, **question)
        .evidence
        == evidence
    )


def test_the_weakest_fact_counts_and_query_shows_it(tmp_path):
    condition = "when: [{id: flat, require: rank of X is 1, evidence: read}]"
    acme(tmp_path, "{op: Abs, opset: 13}", f"{{op: Neg, opset: 13, {condition}}}", header="evidence: run\n")
    asked = ["--registry", tmp_path, "--target", "acme", "--opset", 13]
    found = [cli("query", op, *asked, "--format", "json").json["results"][0]["evidence"] for op in ("Abs", "Neg")]
    assert found == ["run", "read"]
    assert cli("query", "Abs", *asked).out.endswith("Evidence: run on the runtime.\n")


def test_an_operator_that_was_not_probed_is_neither_lost_nor_exported_as_refused(tmp_path):
    acme(tmp_path, "{op: [Neg, Sign], opset: 13+, types: {T: [float]}, until: 1}", header=PROBED)
    changes = cli("diff", "acme@1", "acme@2", "--registry", tmp_path).out.partition("Not compared")[0]
    assert ("Sign" in changes, "Neg" in changes) == (True, False)
    registry = opmatrix.load(tmp_path)
    exported = export(registry, [registry.target("acme")]).targets[0].kernels
    assert [(kernel.unknown, kernel.releases) for kernel in exported if kernel.op == "Relu"] == [(NOT_PROBED, ["2"])]
