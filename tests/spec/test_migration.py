"""Registries in format 1 open whole, and say what they said."""

import shutil
from pathlib import Path

import pytest

import opmatrix
from helpers import cli, kernel, kernel_list, problems, write

STORED = Path(__file__).parent / "stored/format1.yaml"
OLD = opmatrix.load(STORED)


def test_each_target_keeps_the_runtime_that_it_had():
    runtimes = {name: OLD.target(name).profile.runtime for name in OLD.names(own=True)}
    assert runtimes == {
        **dict.fromkeys(["old-cpu", "old-gpu"], "onnxruntime"),
        **dict.fromkeys(["old-lite", "old-delegate"], "litert"),
        "old-reference": "generic",
    }


def test_keys_with_one_use_become_dated_habits():
    always = {"runs-deprecated": (), "folds-constants": (), "ignores-unknown-attributes": ("Relu",)}
    early = ["inlines-late", "keeps-both-branches", "reads-data-anywhere", "refuses-external-fill-value"]
    assert OLD.target("old-cpu@1.17").habits == always | dict.fromkeys(early, ())
    assert OLD.target("old-cpu@1.30").habits == always | {"refuses-nested-links": (), "refuses-two-locations": ()}
    assert OLD.target("old-lite").habits == {"reads-only-shapes": ("SHAPE",), "keeps-order": ("IF",)}
    profile = OLD.target("old-cpu").profile
    assert list(profile.refused_types) == ["complex64"]
    assert [(list(causes), list(added)) for causes, added in profile.introduces] == [(["MatMul", "Add"], ["Gemm"])]


def test_a_loader_of_its_own_still_replaces_all_of_the_one_that_it_is_based_on():
    target = OLD.target("old-gpu")
    assert {"leaves-shapes", "folds-constants", "inlines-late"} & target.habits.keys() == {
        "leaves-shapes",
        "inlines-late",
    }
    assert not target.profile.refused_types


def test_faults_name_their_checks_and_their_outcome():
    assert [(f.id, sorted(f.checks), f.outcome) for f in OLD.target("old-cpu").profile.faults] == [
        ("pad-into-pool", ["adds-pads"], "may-fail"),
        ("certain", ["adds-pads", "rejoins"], "fails"),
        ("mended", [], "may-run"),
    ]


def test_the_facts_that_became_arithmetic_give_the_same_answers():
    lite = OLD.target("old-lite")
    for width, verdict in (16, "supported"), (17, "unsupported"):
        assert lite.supports("MAX_POOL_2D", attributes={"filter_width": width, "filter_height": 16}).verdict == verdict
    assert "modulo attribute num_splits" in lite.supports("SPLIT").reason
    for pad, verdict in (1, "supported"), (2, "unsupported"):
        node = {"attributes": {"kernel_shape": [2, 2], "pads": [0, 0, 0, pad]}, "facts": {"rank of X": 4}}
        assert OLD.target("old-cpu@1.17").supports("MaxPool", 12, {"T": "float"}, **node).verdict == verdict


def test_only_what_was_marked_unknown_is_unknown():
    lite = OLD.target("old-lite")
    verdicts = [lite.supports("ABS", 1, {"T": type_}).verdict for type_ in ("float", "int8", "int16")]
    assert verdicts == ["supported", "unknown", "unsupported"]
    assert [lite.supports("ABS", 3, {"T": "int8"}).verdict, lite.supports("ADD").verdict] == ["unsupported"] * 2


def test_a_fault_keeps_its_place(tmp_path):
    text = "format: 1\ntarget: acme\nloader:\n  folds_constants: maybe\n  refused_types: [flaot]\n  fold: true\n"
    assert [found.partition(":")[0] for found in problems(tmp_path, text)] == ["4", "5", "6"]


def test_both_formats_share_a_folder_and_an_import_loses_nothing(tmp_path):
    folder = tmp_path / "r"
    write(folder / "new.yaml", "format: 2\ntarget: old-cpu\nconditions: [{id: x, ops: Abs, require: size of X is 1}]\n")
    shutil.copy(STORED, folder)
    before = opmatrix.load(folder).target("old-cpu@1.17")
    listed = kernel_list(tmp_path / "k.json", kernel("Abs", 13, T="double"), kernel("MaxPool", 12, 12, T="float"))
    assert cli("import", listed, "--target", "old-cpu@1.31", "-o", folder).status == 0
    registry = opmatrix.load(folder)
    after = registry.target("old-cpu@1.17")
    assert (after.habits, after.profile.faults) == (before.habits, before.profile.faults)
    for operator in before.operators():
        assert {str(k[1:5]) for k in after.kernels(operator)} == {str(k[1:5]) for k in before.kernels(operator)}
    assert [c.id for c in registry.target("old-cpu@1.31").supports("MaxPool", 12).conditions] == ["overlap"]


def test_an_old_document_is_read_with_the_facts_of_its_day(tmp_path):
    text = cli("docs", "--registry", STORED, "--target", "old-lite", "-o", "-").out
    start, end = text.index("`area`: "), text.index(" must be at most 256")
    old = write(tmp_path / "old.md", f"{text[:start]}`area`: The window area{text[end:]}")
    assert cli("import", old, "--target", "again@1", "-o", tmp_path / "r").status == 0
    pool = opmatrix.load(tmp_path / "r").target("again")
    assert pool.supports("MAX_POOL_2D", attributes={"filter_width": 17, "filter_height": 16}).verdict == "unsupported"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("without_kernel: {folded: [Abs]}", "only the runtime onnxruntime reads the key 'without_kernel'"),
        ("runtime: onnxruntime\nhabits: [{id: keeps-order}]", "only the runtime litert reads the habit 'keeps-order'"),
        ("runtime: onnxruntime\nhabits: [{id: inline-late}]", "Did you mean inlines-late?"),
        ("based_on: ort-cpu\noptimiser_faults: [{id: a, chain: [Abs], checks: rejoin}]", "Did you mean rejoins?"),
        ("runtime: generic\nfallback: ort-cpu", "ort-cpu loads this target's models, and its runtime is onnxruntime"),
        ("loader: {folds_constants: true}", "unknown key 'loader'"),
    ],
)
def test_format_2_refuses_what_the_runtime_would_not_read(tmp_path, text, expected):
    assert expected in "\n".join(problems(tmp_path, f"format: 2\ntarget: acme\n{text}\n"))
