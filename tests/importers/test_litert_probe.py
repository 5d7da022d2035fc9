"""`import litert`, `check --against litert` and `verify --target litert`, on slices of the installed wheel."""

import re
import sys
from dataclasses import replace
from functools import cache, partial

import numpy as np
import pytest

import opmatrix
from helpers import ACME, acme_yaml, cli, snapshot, write
from litert import Tensor, interpret, single
from opmatrix.catalog.versions import OpsetRange
from opmatrix.dialects.tflite.cases import RECIPES
from opmatrix.importers import litert as importer
from opmatrix.messages.errors import RunError
from opmatrix.reference import session
from opmatrix.verify import Verifier, cases, connect, sample

SLICE = ("ADD", "CONV_2D", "SPLIT", "Mfcc", "STABLEHLO_ABS")


def probed(*ops):
    return importer.probe(opmatrix.load(), None, only=ops)


@cache
def listing():
    return probed(*SLICE)


@pytest.fixture
def source(monkeypatch):
    """Make `litert` stand for the slice, or for what a test makes of it."""

    def use(found):
        monkeypatch.setattr(importer, "probe", lambda *arguments: found)

    use(listing())
    return use


def verdict(target, op, version=None, **types):
    return target.supports(op, version, types).verdict


def findings(folder):
    found = cli("check", "--registry", folder, "--target", "litert", "--against", "litert", "--format", "json")
    return {(finding["rule"], finding["op"]) for finding in found.json["findings"]}


def test_a_type_counts_only_if_it_ran_and_was_right():
    target = listing().as_target(opmatrix.load())
    assert [operator.name for operator in target.operators()] == ["ADD", "CONV_2D", "SPLIT", "Mfcc"]
    assert verdict(target, "ADD", T="qint8") == "supported"
    assert verdict(target, "ADD", T="bool") == "unsupported"  # refused
    assert verdict(target, "ADD", T="int8") == "unsupported"  # aborts
    assert verdict(target, "ADD", T="qint32") == "unsupported"  # runs, and ignores the scales
    assert verdict(target, "ADD", 7, T="float") == "unsupported"
    assert verdict(target, "CONV_2D", T="float", W="qint8") == "supported"
    assert verdict(target, "CONV_2D", T="float", W="float16") == "unsupported"
    assert verdict(target, "CONV_2D", T="double", W="double") == "unknown"  # never tried
    assert not target.supports("SPLIT", None, {"T": "float", "I": "int16"})


def test_what_the_reference_cannot_judge_is_unknown(monkeypatch):
    def fail(*arguments, **options):
        raise RunError("no such kernel")

    monkeypatch.setattr(session, "run", fail)
    monkeypatch.delitem(RECIPES, opmatrix.load().target("litert").operator("SIN"))
    target = probed("COS", "SIN").as_target(opmatrix.load())
    assert [verdict(target, "COS", T=type_) for type_ in ("float", "bool")] == ["unknown", "unsupported"]
    assert [verdict(target, "SIN", version, T="bool") for version in (1, 9)] == ["unknown", "unsupported"]


def test_a_recipe_that_never_runs_proves_nothing(monkeypatch):
    operator = opmatrix.load().target("litert").operator("PACK")
    monkeypatch.setitem(RECIPES, operator, [RECIPES[operator][0].but(axis=9)])
    assert verdict(probed("PACK").as_target(opmatrix.load()), "PACK", T="float") == "unknown"


def test_the_bundled_target_is_what_the_wheel_does():
    bundled = opmatrix.load().target("litert")
    found = listing().as_target(opmatrix.load())
    for operator in found.operators():
        declared, real = (
            {(k.opsets, k.unknown, *sorted(k.types.items())) for k in t.kernels(operator)} for t in (bundled, found)
        )
        assert declared == real
    builtins = [operator for operator in bundled.operators() if operator.domain == "tflite"]
    ranges = [opsets for operator in builtins for opsets in bundled.opsets_with_kernel(operator)]
    assert (len(builtins), sum(last - first + 1 for first, last in ranges)) == (172, 449)
    assert set(bundled.operators()) == set(RECIPES)


def test_import_keeps_notes_and_changes_nothing_the_second_time(source, tmp_path):
    folder = tmp_path / "kernels"
    assert "for litert@2.4" in cli("import", "litert", "-o", folder).words
    file = folder / "litert" / "tflite.yaml"
    write(file, file.read_text().replace("{op: ADD,", "{op: ADD, note: Saturates.,") + "# The end.\n")
    before = snapshot(folder)
    assert "Nothing changed" in cli("import", "litert", "-o", folder).words
    assert snapshot(folder) == before
    assert findings(folder) == set()

    older = [
        kernel._replace(opsets=OpsetRange(1, 2)) for kernel in listing().kernels if kernel.operator.name != "SPLIT"
    ]
    source(replace(listing(), kernels=older, release=listing().release._replace(name="1.2")))
    assert cli("import", "litert", "-o", folder).status == 0
    old, new = (opmatrix.load(folder).target(f"litert@{release}") for release in ("1.2", "2.4"))
    assert [verdict(target, "ADD", 3, T="float") for target in (old, new)] == ["unsupported", "supported"]
    assert verdict(old, "CONV_2D", T="double") == "unknown"
    assert old.kernels(old.operator("ADD"))[0].note == "Saturates."
    assert "# The end." in file.read_text()


def test_a_patch_release_is_recorded_apart_if_it_is_named(source, tmp_path):
    cli("import", "litert", "-o", tmp_path)
    source(replace(listing(), kernels=listing().kernels[:1], release=listing().release._replace(name="2.4.7")))
    assert ("not-registered", "SPLIT") in findings(tmp_path)
    assert "for litert@2.4.7" in cli("import", "litert", "--target", "litert@2.4.7", "-o", tmp_path).words
    assert "litert@2.4.7. Nothing changed" in cli("import", "litert", "-o", tmp_path).words
    assert findings(tmp_path) == set()
    assert [len(opmatrix.load(tmp_path).target(f"litert@{n}").operators()) for n in ("2.4.1", "2.4.7")] == [4, 1]


@pytest.mark.parametrize(
    ("pattern", "replacement", "expected"),
    [
        (r"(op: ADD.*?T: \[)", r"\1bool, ", ("not-registered", "ADD")),
        (r"(op: ADD, opset: 1)-6", r"\1-5", ("not-declared", "ADD")),
        (r"(op: ADD.*)}\n", r"\1, inconclusive: Who knows.}\n", ("not-declared", "ADD")),
        (
            r"kernels:\n",
            "kernels:\n  - {op: SPLIT, opset: 1, inconclusive: Who knows.}\n",
            ("unknown-differs", "SPLIT"),
        ),
        (r"(  T: \[float, )(float16, qint8)", r"\1double, \2", ("unknown-differs", "CONV_2D")),
    ],
)
def test_check_finds_drift(source, tmp_path, pattern, replacement, expected):
    cli("import", "litert", "-o", tmp_path)
    file = tmp_path / "litert" / ("probed.yaml" if "CONV_2D" in expected else "tflite.yaml")
    write(file, re.sub(pattern, replacement, file.read_text(), count=1))
    assert findings(tmp_path) == {expected}


def test_a_source_must_fit_its_target(source, tmp_path):
    folder = write(tmp_path / "kernels" / "acme.yaml", ACME).parent
    cli("import", "litert", "-o", folder)
    for arguments, message in [
        (["import", "litert", "--target", "acme-npu@1", "-o", folder], "has TFLite operators, and acme-npu runs ONNX"),
        (["check", "--target", "ort-cpu", "--against", "litert"], "has TFLite operators, and ort-cpu runs ONNX"),
        (["import", "litert", "--target", "litert@2.3", "-o", folder], "is release 2.4, so it is not recorded as"),
        (["import", "litert", "--provider", "cpu", "-o", folder], "are for onnxruntime"),
        (["verify", "--target", "litert-coreml"], "has only litert, litert-xnnpack and litert-gpu"),
    ]:
        done = cli(*arguments)
        assert (done.status, message in done.words) == (2, True), done.words


@pytest.mark.skipif(sys.platform == "win32", reason="the interpreter is a shell script")
def test_an_interpreter_without_litert(tmp_path):
    write(tmp_path / "ai_edge_litert" / "__init__.py", "raise ModuleNotFoundError('no ai_edge_litert')")
    python = write(tmp_path / "python", f'#!/bin/sh\nPYTHONPATH={tmp_path} exec {sys.executable} "$@"\n')
    python.chmod(0o755)
    done = cli("import", "litert", "--python", python, "-o", tmp_path / "kernels")
    assert (done.status, "pip install ai-edge-litert" in done.words) == (2, True)
    assert not (tmp_path / "kernels").exists()


def test_a_sample_of_every_operator_agrees():
    backend = connect(opmatrix.load(), "litert")
    with Verifier(backend, jobs=1) as verifier:
        results = list(verifier.check_all(sample(cases(backend.target), 600)))
    assert [f"{result.case}: {result.detail}" for result in results if result.is_finding] == []
    assert {result.case.signature.operator for result in results} == set(RECIPES)


def test_verify_reports_a_false_claim_with_a_model_that_shows_it(tmp_path):
    claims = acme_yaml("{op: ADD, opset: 1, types: {T: [float, int8, bool, qint32]}}", header="dialect: tflite\n")
    registry = write(tmp_path / "acme.yaml", claims)
    done = cli("verify", "--registry", registry, "--target", "acme", "-o", tmp_path / "out", "--format", "json")
    plain = {result["types"]["T"][7:-1]: result for result in done.json["results"] if not result["variant"]}
    kinds = {"float": "agrees", "int8": "crashes", "bool": "refuses", "qint32": "wrong value"}
    assert (done.status, {name: result["kind"] for name, result in plain.items()}) == (1, kinds)
    assert cli("run", plain["qint32"]["model"], "--input", plain["qint32"]["inputs"]).status == 0


def test_a_version_that_is_too_new_needs_a_release(tmp_path):
    tensor = partial(Tensor, "float32", [1, 1])
    model = single("FULLY_CONNECTED", [tensor(), tensor()], [tensor()], version=14)
    assert interpret(model, np.float32([[2]]), np.float32([[3]]))[0].item() == 6
    (finding,) = opmatrix.scan(model, "litert@1.0").findings
    (release,) = [remedy.details["release"] for remedy in finding.remedies if remedy.kind == "release"]
    releases = opmatrix.load().releases("litert")
    before = releases[releases.index(release) - 1]
    assert [opmatrix.scan(model, f"litert@{name}").verdict for name in (before, release)] == [
        "unsupported",
        "supported",
    ]


def test_the_lint_takes_versions_literally(tmp_path):
    kernels = ["{op: ADD, opset: 1-2, types: {T: float}}", "{op: ADD, opset: 5, types: {T: float}}"]
    registry = write(tmp_path / "acme.yaml", acme_yaml(*kernels, header="dialect: tflite\n"))
    found = cli("check", "--registry", registry, "--format", "json").json["findings"]
    assert [finding["message"] for finding in found] == ["ADD has a kernel at version 2, and none at version 3-4."]


def test_the_reference_is_held_to_its_functions_and_to_the_targets(monkeypatch):
    from opmatrix.reference.implementations import implementations

    def rules():
        found = cli("check", "--target", "numpy-tflite", "--format", "json").json["findings"]
        return {(finding["rule"], finding["op"]) for finding in found}

    assert rules() == set()
    functions = implementations("tflite")
    add = opmatrix.load().target("litert").operator("ADD")
    monkeypatch.setitem(functions, add._replace(name="ADD_ONE"), functions[add])
    monkeypatch.delitem(functions, add)
    assert rules() == {("not-registered", "ADD"), ("not-declared", "ADD_ONE")}
