"""`opmatrix import`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from onnxruntime.capi import onnxruntime_pybind11_state as state

import opmatrix
from helpers import ACME, cli, kernel, kernel_list, snapshot, write
from opmatrix.catalog.changes import compare
from opmatrix.importers import importer
from opmatrix.system import interpreters
from opmatrix.verify.connection import installed_release

DOCUMENT = """\
## Execution Providers

- [AcmeExecutionProvider](#acmeexecutionprovider)

---------------

<a name="acmeexecutionprovider"/>

## Operators implemented by AcmeExecutionProvider

| Op Name | Parameters | OpSet Version | Types Supported |
|---------|------------|---------------|-----------------|
|**Operator Domain:** *ai.onnx*||||
|Abs|*in* old_name:**T**<br> *out* Y:**T**|13+|**T** = tensor(float), tensor(string)|
|||[6, 12]|**X** = tensor(float)|
| |
| |
|**Operator Domain:** *com.acme*||||
|Warp|*in* X:**T**<br> *out* Y:**U**<br><br>or<br><br>*out* Y:**U**|2+|**T** = map(int64,tensor(float)), tensor(bool)<br/> **U** = tensor(int8)|
| |
| |
"""  # noqa: E501


def imported(source, target, *more, folder="r"):
    done = cli("import", source, "--target", target, "-o", folder, *more)
    assert done.status == 0, done.err
    return done


def declared(target):
    return {
        (*kernel.operator, *kernel.opsets, frozenset(kernel.types.items()))
        for operator in target.operators()
        for kernel in target.kernels(operator)
    }


def as_declared(domain, name, opsets, types):
    keyed = frozenset((key, frozenset(names)) for key, names in types.items())
    return domain or "ai.onnx", name, opsets[0], opsets[1] or 2**31 - 1, keyed


def test_the_installed_wheel_is_imported_whole_and_alike_every_time(tmp_path):
    imported("onnxruntime", "mine@1.32")
    real = {as_declared(k.domain, k.op_name, k.version_range, k.type_constraints) for k in state.get_all_opkernel_def()}
    mine = opmatrix.load("r").target("mine")
    assert declared(mine) == real
    assert mine.release.opsets["ai.onnx"] == 28
    assert not mine.supports("LSTM", 22, {"T": "double"}), "it takes over the bundled target's conditions"
    first = snapshot(tmp_path / "r")
    assert "Nothing changed" in imported("onnxruntime", "mine@1.32").out
    imported("onnxruntime", "mine", "--python", sys.executable, folder="again")
    assert first == snapshot(tmp_path / "r") == snapshot(tmp_path / "again")


def test_a_new_type_is_one_changed_line(tmp_path):
    kernels = [kernel("Abs", 13, T="float"), kernel("Neg", 13, T="float int8")]
    imported(kernel_list(tmp_path / "1.json", *kernels), "acme@1.0")
    imported(kernel_list(tmp_path / "2.json", *kernels, kernel("Abs", 13, T="int8")), "acme@1.1")
    assert (tmp_path / "r/acme/ai.onnx.yaml").read_text().splitlines()[-2:] == [
        "  - {op: Abs, opset: 13+, each: T, types: {T: [float, int8 since 1.1]}}",
        "  - {op: Neg, opset: 13+, types: {T: [float, int8]}}",
    ]


KERNELS = st.sets(
    st.tuples(
        st.sampled_from([(9, 10), (11, None), (11, 27)]),
        st.sampled_from(["float", "int32", "int64", "float int32", "int32 int64 bool"]),
        st.sampled_from(["float", "int64", "float int64"]),
    ),
    min_size=1,
    max_size=5,
)


@settings(max_examples=12)
@given(st.lists(st.tuples(st.sampled_from(["1.2", "1.9", "1.10", "2.0"]), KERNELS), min_size=1, max_size=5))
@example(
    [
        ("1.2", {((11, None), "float int32", "float int64"), ((11, 27), "float", "float")}),
        ("1.10", {((11, None), "float", "float"), ((11, None), "float", "float int64")}),
        ("1.2", {((11, None), "float", "float"), ((11, None), "float int32", "float int64")}),
    ]
)
def test_any_history_in_any_order_is_stored_exactly(history):
    with tempfile.TemporaryDirectory() as scratch:
        folder, expected = Path(scratch, "r"), {}
        for release, rows in history:
            kernels = [kernel("OneHot", *opsets, T1=first, T3=third) for opsets, first, third in rows]
            imported(kernel_list(Path(scratch, "k.json"), *kernels), f"acme@{release}", folder=folder)
            expected[release] = {as_declared("", "OneHot", k["version_range"], k["type_constraints"]) for k in kernels}
        registry = opmatrix.load(folder)
        assert {release: declared(registry.target(f"acme@{release}")) for release in expected} == expected
        assert "Nothing changed" in imported(Path(scratch, "k.json"), f"acme@{release}", folder=folder).out


HAND_WRITTEN = """\
# Our accelerator.
format: 1
target: acme
releases: [1.0]  # so far
waivers:
  - {rule: missing-types, ops: [Elu], reason: Floats are enough.}
kernels:
  # Checked on the bench.
  - op: Elu
    opset: 6+  # since the first tape-out
    types: {T: [np.float32]}
    when: [{id: unit, require: attribute alpha is 1}]
    note: "Uses the #2 table."
  - {op: Neg, opset: 13+, types: {T: FLOAT32}}
  - {op: Sin, opset: 7+, types: {T: float}, note: Slow.}
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_what_people_wrote_is_kept(tmp_path, newline):
    path = write(tmp_path / "r/acme.yaml", HAND_WRITTEN.replace("\n", newline).encode())
    kernels = [kernel("Elu", 6, T="float double"), kernel("Neg", 13, T="float"), kernel("Cos", 7, T="float")]
    imported(kernel_list(tmp_path / "k.json", *kernels), "acme@1.1")
    text = path.read_bytes().decode()
    kept = ["# Our accelerator.", "# so far", "# Checked on the bench.", "# since the first tape-out", "{T: FLOAT32}"]
    assert [part for part in kept if part not in text] == []
    assert text.count("\n") == text.count(newline)
    registry = opmatrix.load("r")
    old, new = registry.target("acme@1.0"), registry.target("acme@1.1")
    assert new.supports("Elu", 6, {"T": "double"})
    assert not old.supports("Elu", 6, {"T": "double"})
    assert not new.supports("Elu", 6, attributes={"alpha": 2})
    assert new.kernels(new.operator("Elu"))[0].note == "Uses the #2 table."
    assert (old.kernels(old.operator("Sin"))[0].note, new.kernels(new.operator("Sin"))) == ("Slow.", [])
    assert new.profile.waivers[0].reason == "Floats are enough."


def test_a_note_whose_kernel_is_gone_stays_as_a_comment(tmp_path):
    path = write(tmp_path / "r/acme.yaml", HAND_WRITTEN)
    done = imported(kernel_list(tmp_path / "k.json", kernel("Elu", 6, T="float")), "acme@1.0")
    assert "kept as a comment" in done.words
    assert "  # - {op: Sin, opset: 7+, types: {T: float}, note: Slow.}" in path.read_text()


def test_a_condition_does_not_spread_to_types_that_were_without_it(tmp_path):
    write(tmp_path / "r/acme.yaml", HAND_WRITTEN + "  - {op: Elu, opset: 6+, types: {T: double}}\n")
    imported(kernel_list(tmp_path / "k.json", kernel("Elu", 6, T="float double")), "acme@1.1")
    target = opmatrix.load("r").target("acme")
    answers = [bool(target.supports("Elu", 6, {"T": t}, attributes={"alpha": 2})) for t in ("float", "double")]
    assert answers == [False, True]


@pytest.mark.parametrize("saved", [DOCUMENT, "\ufeff" + DOCUMENT.replace("\n", "\r\n").replace("|13+|", "| 13+ |")])
def test_a_document_with_operators_unknown_to_us_renders_back(tmp_path, saved):
    imported(write(tmp_path / "ops.md", saved.encode()), "acme@3.1")
    text = cli("docs", "--registry", "r", "--style", "onnxruntime", "-o", "-").out
    assert text[text.index("## Execution Providers") :] == DOCUMENT
    target = opmatrix.load("r").target("acme")
    verdicts = [target.supports(*question).verdict for question in [("Abs", 13), ("Abs", 20), ("Warp", 2), ("Neg", 13)]]
    assert verdicts == ["supported", "unknown", "unknown", "unknown"]


def test_a_function_is_called_in_another_process(tmp_path):
    write(
        tmp_path / "backend.py",
        """\
        import numpy as np
        def kernels():
            print("chatter")
            yield {"op_name": "Abs", "version_range": "6+", "type_constraints": {"T": {np.float32, np.dtype("int8")}}}
        def crash():
            import os, signal
            os.kill(os.getpid(), signal.SIGSEGV)
        def fail():
            raise KeyError("no device")
        """,
    )
    imported("backend:kernels", "acme@1.0")
    assert opmatrix.load("r").target("acme").supported_types("Abs")["T"] == {"tensor(float)", "tensor(int8)"}
    assert "backend" not in sys.modules
    for source, cause in [
        ("backend:crash", "crashed (Segmentation"),
        ("backend:fail", "no device"),
        ("no:f", "not installed"),
    ]:
        done = cli("import", source, "--target", "acme@1.1", "-o", "r")
        assert done.status == 2
        assert cause in done.err


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("k.json", '{"kernels": [', "k.json:1:14: not valid JSON"),
        ("k.json", "[" * 100_000, "nested too deeply"),
        ("k.json", '{"kernels": []}', "expected a list of kernels"),
        ("k.json", '{"kernels": [], "kernels": []}', "duplicate key 'kernels'"),
        (
            "k.json",
            '[{"op_name": "Abs", "version_range": [6, 1], "type_constraints": {}}]',
            "kernel 1 (Abs): the range",
        ),
        ("k.json", '[{"op_name": "Abs", "version_range": [6, 9], "types": {}}]', "missing 'type_constraints'"),
        ("k.md", "# Hello", "not an OperatorKernels.md"),
        ("k.md", DOCUMENT[:-40], "k.md:19: a row has four cells"),
        ("k.md", DOCUMENT.replace("*ai.onnx*", "*ai.onnx.ml*"), "the older layout, from before June 2021"),
        ("k.md", DOCUMENT.replace("tensor(string)", "tensor(strng)"), "k.md:14: Abs: unknown type"),
    ],
)
def test_a_bad_source_is_named_and_nothing_is_written(tmp_path, name, text, cause):
    write(tmp_path / "r/acme.yaml", ACME)
    before = snapshot(tmp_path / "r")
    done = cli("import", write(tmp_path / name, text).name, "--target", "acme-npu@1.0", "-o", "r")
    assert done.status == 2
    assert cause in done.err
    assert snapshot(tmp_path / "r") == before


def test_recorded_facts_are_not_replaced_by_the_wrong_ones(tmp_path):
    fields = {"provider": "AcmeExecutionProvider", "package": "onnxruntime 1.32.0"}
    exact = kernel_list(tmp_path / "k.json", kernel("Abs", 13, T="float"), **fields)
    imported(exact, "acme")
    other = kernel_list(
        tmp_path / "o.json", kernel("Abs", 13, T="float"), **fields | {"provider": "CPUExecutionProvider"}
    )
    for source, target, cause in [
        (exact, "acme@1.31", "is release 1.32, so it is not recorded as acme@1.31"),
        (write(tmp_path / "ops.md", DOCUMENT), "acme@1.32", "is recorded exactly"),
        (other, "acme@1.32", "no provider 'AcmeExecutionProvider'"),
        (exact, "../acme@1", "cannot name a target"),
    ]:
        assert cause in cli("import", source, "--target", target, "-o", "r").err


def test_onnxruntimes_open_ranges_keep_their_meaning_in_a_target_that_reads_them_otherwise(tmp_path):
    write(
        tmp_path / "r/acme.yaml",
        "format: 1\ntarget: acme\nkernels:\n  - {op: GlobalLpPool, opset: 2+, types: {T: float}}\n",
    )
    fields = {"provider": "AcmeExecutionProvider", "package": "onnxruntime 1.32.0"}
    check = (
        "check",
        "--registry",
        "r",
        "--against",
        kernel_list(tmp_path / "k.json", kernel("GlobalLpPool", 2, T="float"), **fields),
    )
    assert "declares GlobalLpPool at opset 22+" in cli(*check).words
    imported("k.json", "acme")
    assert [bool(opmatrix.load("r").target("acme").supports("GlobalLpPool", opset)) for opset in (21, 22)] == [
        True,
        False,
    ]
    assert cli(*check).status == 0


@pytest.mark.parametrize(
    "kernels",
    [
        "kernels:\n  - {op: Abs, opset: 6+, note: precious}\n  - {op: Relu, opset: 6+, types: {T: float}}",
        "kernels: [{op: Abs, opset: 6+, note: precious}, {op: Relu, opset: 6+}]\n",
        'kernels:\n- {op: Abs, opset: 6+, note: "precious\u2028words"}\n- {op: Relu, opset: 6+, types: {T: float}}\n',
    ],
)
def test_any_layout_of_a_lone_file_is_edited_without_loss(tmp_path, kernels):
    path = write(tmp_path / "acme.yaml", f"format: 1\ntarget: acme\n{kernels}".encode())
    imported(kernel_list(tmp_path / "k.json", kernel("Relu", 6, T="float double")), "acme@1.0", folder=path)
    assert declared(opmatrix.load(path).target("acme@1.0")) == {
        as_declared("", "Relu", (6, None), {"T": ["tensor(float)", "tensor(double)"]})
    }
    assert "precious" in path.read_text()


def test_an_anchor_in_the_way_is_named(tmp_path):
    entries = "  - {op: Abs, opset: 6+, types: &t {T: float}}\n  - {op: Neg, opset: 6+, types: *t}\n"
    write(tmp_path / "r/acme.yaml", f"format: 1\ntarget: acme\nkernels:\n{entries}")
    source = kernel_list(tmp_path / "k.json", kernel("Abs", 6, T="double"), kernel("Neg", 6, T="float"))
    assert "defines an anchor that others use" in cli("import", source, "--target", "acme@1", "-o", "r").err


def test_an_older_release_of_a_bundled_target_does_not_become_its_newest(tmp_path):
    fields = {"provider": "CPUExecutionProvider", "package": "onnxruntime 1.20.1"}
    imported(kernel_list(tmp_path / "k.json", kernel("Abs", 13, T="float"), **fields), "ort-cpu")
    registry = opmatrix.load("r")
    assert [str(target) for target in (registry.target("ort-cpu"), *registry.selected([]))] == [
        "ort-cpu@1.32",
        "ort-cpu@1.20",
    ]
    cli("docs", "--target", "ort-cpu@1.24", "--style", "onnxruntime", "-o", "ops.md")
    assert "would blur it" in cli("import", "ops.md", "--target", "ort-cpu@1.24", "-o", "r").err


def abs_list(path, types, **fields):
    return kernel_list(path, kernel("Abs", 13, T=types), **fields)


def abs_types(registry, target):
    return {name[7:-1] for name in registry.target(target).supported_types("Abs")["T"]}


def test_a_release_is_stored_as_it_was_named(tmp_path):
    named = {"0.23.9": "int8", "0.23.1": "float", "1.0": "double", "1.0rc1": "int32", "v1.2": "int64", "1.0.1": "uint8"}
    for release, types in named.items():
        imported(abs_list(tmp_path / "k.json", types), f"t@{release}")
    registry = opmatrix.load("r")
    assert registry.releases("t") == ["0.23.1", "0.23.9", "1.0rc1", "1.0", "1.0.1", "v1.2"]
    assert {release: abs_types(registry, f"t@{release}") for release in named} == {r: {t} for r, t in named.items()}
    for missing in ("0.23", "0.23.5", "1.0rc2", "1.0.2"):
        with pytest.raises(opmatrix.NotFoundError, match="is not recorded"):
            registry.target(f"t@{missing}")
    assert "for t@v1.2." in imported(abs_list(tmp_path / "k.json", "float"), "t@1.2").out
    assert abs_types(opmatrix.load("r"), "t@v1.2") == {"float"}
    for command in (["targets"], ["query", "Abs"], ["docs", "-o", "-"], ["check"], ["diff", "t@1.0rc1", "t@v1.2"]):
        assert cli(*command, "--registry", "r").err == ""


def test_a_source_that_names_its_patch_does_not_replace_another(tmp_path):
    imported(abs_list(tmp_path / "1.json", "float", package="t 0.23.1"), "t@0.23")
    later = abs_list(tmp_path / "9.json", "int8", package="t 0.23.9")
    assert "Give --target t@0.23.9" in cli("import", later, "--target", "t@0.23", "-o", "r").words
    assert "--target t@0.23.9 -o r" in cli("check", "--registry", "r", "--against", later).words
    imported(later, "t")
    registry = opmatrix.load("r")
    assert [abs_types(registry, name) for name in ("t@0.23.1", "t@0.23.9")] == [{"float"}, {"int8"}]
    assert cli("query", "Abs", "--registry", "r", "--target", "t@0.23.2").status == 2


def test_each_patch_of_onnxruntime_answers_for_itself():
    registry = opmatrix.load()
    for op, lacking, having in [
        ("MatMulNBits", ["1.16", "1.16.1"], ["1.16.2", "1.16.3"]),
        ("MoE", ["1.22.1", "1.23.0"], ["1.23", "1.23.1", "1.23.2"]),
        ("LinearAttention", ["1.25", "1.25.0"], ["1.25.1"]),
    ]:
        verdicts = [
            registry.target(f"ort-cpu@{name}").supports(f"com.microsoft::{op}", 1).verdict
            for name in (*lacking, *having)
        ]
        assert [verdict != "unsupported" for verdict in verdicts] == [False] * len(lacking) + [True] * len(having)
    assert not registry.target("ort-cpu@1.16.3").supports("MatMulNBits", 1, attributes={"bits": 8})
    assert str(registry.target("ort-cuda@1.23").fallback()) == "ort-cpu@1.23"
    assert cli("query", "Abs", "--target", "ort-cpu@1.22.7").status == 2


def test_conditions_and_faults_reach_a_patch_of_onnxruntime():
    registry = opmatrix.load()
    for name in ("1.16.2", "1.17.0", "1.18.0", "1.19.0", "1.23.0", "1.23.1", "1.25.1"):
        minor, patch = (registry.target(f"ort-cpu@{release}") for release in (name[:4], name))
        differing = {change.operator.name for change in compare(minor, patch).changes if change.scope == "condition"}
        assert differing <= {"MultiHeadAttention", "QMoE"}  # their kernels changed in a patch
        assert [f.id for f in minor.profile.faults if f.releases.holds(name[:4]) != f.releases.holds(name)] == []


TYPED = """\
format: 1
target: acme
kernels:
  - {op: Abs, opset: 6-12, types: {T: float}}
  - {op: Abs, opset: 13+, types: {T: [float, int8]}}
  - {op: Neg, opset: 6-12, types: {T: float}}
  - {op: Sin, opset: 7+, types: {T: float}}
"""


@pytest.mark.parametrize("empty", [{}, {"type_constraints": {}}])
def test_a_list_without_types_counts_by_name_and_version_only(tmp_path, empty):
    def names(*rows):
        return kernel_list(tmp_path / "k.json", *({"op_name": op, "version_range": v, **empty} for op, v in rows))

    path = write(tmp_path / "r/acme.yaml", TYPED)
    same = names(("Abs", "6+"), ("Neg", "6-12"), ("Sin", "7+"))
    for command in (["check", "--against", same], ["diff", "acme", same], ["diff", same, "acme"]):
        done = cli(*command, "--registry", "r")
        assert (done.status, "by name and version only" in done.words) == (0, True)
    imported(same, "acme@1.0")
    assert TYPED.partition("kernels:")[2] in path.read_text()
    other = names(("Abs", "13+"), ("Neg", "6+"), ("Cos", "7+"))
    found = cli("check", "--registry", "r", "--against", other, "--format", "json").json["findings"]
    drift = {(f["op"], f["rule"]) for f in found if f["severity"] == "error"}
    assert drift == {
        ("Abs", "not-registered"),
        ("Sin", "not-registered"),
        ("Neg", "not-declared"),
        ("Cos", "not-declared"),
    }
    imported(other, "acme@1.1")
    target = opmatrix.load("r").target("acme")
    asked = [("Abs", 13, "int8"), ("Neg", 13, "float"), ("Cos", 7, "float"), ("Abs", 6, "float"), ("Neg", 13, "int8")]
    assert [bool(target.supports(op, v, {"T": t})) for op, v, t in asked] == [True, True, False, False, False]
    assert target.supports("Cos", 7, {"T": "float"}).verdict == "unknown"
    assert cli("check", "--registry", "r", "--against", other).status == 0


@settings(max_examples=12)
@given(
    st.sets(st.sampled_from([1, 6, 13]), min_size=1), st.sets(st.sampled_from([1, 6, 13]), min_size=1), st.booleans()
)
def test_no_list_of_names_widens_a_type(written, listed, is_onnxruntime):
    ends, types = {1: 5, 6: 12, 13: None}, {1: "float", 6: "double", 13: "float16"}
    fields = {"provider": "AcmeExecutionProvider"} if is_onnxruntime else {}
    with tempfile.TemporaryDirectory() as scratch:
        folder, source = Path(scratch, "r"), Path(scratch, "k.json")
        imported(
            kernel_list(source, *(kernel("Abs", v, ends[v], T=types[v]) for v in written), **fields),
            "t@1",
            folder=folder,
        )
        imported(kernel_list(source, *(kernel("Abs", v, ends[v]) for v in listed), **fields), "t@2", folder=folder)
        target = opmatrix.load(folder).target("t@2")
    for version in ends:
        taken = {name for name in (*types.values(), "int8") if target.supports("Abs", version, {"T": name})}
        assert len(taken) == (version in listed)
        assert taken <= {types[v] for v in ([version] if version in written else written)}


def test_a_folder_that_only_added_to_a_bundled_target_gets_its_kernels(tmp_path):
    write(tmp_path / "r/w.yaml", "format: 1\ntarget: ort-cpu\nwaivers: [{rule: missing-types, reason: Enough.}]\n")
    imported(abs_list(tmp_path / "k.json", "float", provider="CPUExecutionProvider"), "ort-cpu@1.32")
    profile = opmatrix.load("r").target("ort-cpu").profile
    assert (profile.open_is_exact, [w.reason for w in profile.waivers if not w.is_inherited]) == (True, ["Enough."])


def test_a_misspelt_operator_is_flagged(tmp_path):
    rows = kernel("Rleu", 6, T="float"), kernel("MatMulNBits", 1, T1="float"), kernel("Abs", 13, T="float")
    done = imported(kernel_list(tmp_path / "k.json", *rows), "acme@1")
    assert "Rleu is no known operator. Did you mean Relu?" in done.words
    assert "Did you mean com.microsoft::MatMulNBits?" in done.words
    assert done.words.count("warning") == 2


def test_a_check_with_nothing_to_compare_says_so(tmp_path):
    source = abs_list(tmp_path / "k.json", "float")
    imported(source, "acme@1")
    assert "Nothing was compared" in cli("check", "--registry", "r").words
    assert "Nothing was compared" not in cli("check", "--registry", "r", "--against", source).words


LAID_OUT = """\
format: 1
target: acme
releases:
  - "1.0"  # the first
kernels:
  # Checked on the bench.
  - op: Cast  # the slow one
    opset: 13-18
    # Both ways.
    types:
      T1: [float]  # in
      T2: [float]  # out
    note: |
      Two lines, # and no comment.

      The second.
  - {op: Neg, opset: 13+, types: {T: [float]}}  # cheap
  - op: Sin
    opset: 7+  # any
    types: {T: [float]}
    note: >
      Folded over
      two lines.
"""


def test_comments_and_notes_stay_where_and_as_they_were(tmp_path):
    path = write(tmp_path / "r/acme.yaml", LAID_OUT)
    rows = kernel("Cast", 13, 18, T1="float int8", T2="float"), kernel("Neg", 13, T="float int8")
    imported(kernel_list(tmp_path / "k.json", *rows, kernel("Sin", 7, 21, T="float")), "acme@1.0")
    expected = LAID_OUT.replace("T1: [float]", "T1: [float, int8]").replace("[float]}}", "[float, int8]}}")
    expected = expected.replace('"1.0"', '{release: "1.0", source: the kernel list k.json, evidence: listed}')
    expected = expected.replace("7+", "7-21")
    assert path.read_text() == expected
    imported(kernel_list(tmp_path / "k.json", *rows, kernel("Sin", 7, T="float")), "acme@1.1")
    assert path.read_text().count("    note: >\n      Folded over\n      two lines.\n") == 2


def test_comments_in_a_list_in_brackets_stay_with_their_entries(tmp_path):
    entries = "[  # all\n  {op: Abs, opset: 13+, types: {T: float}},  # one\n  {op: Neg, opset: 13+},  # two\n]\n"
    path = write(tmp_path / "r/acme.yaml", f"format: 1\ntarget: acme\nkernels: {entries}")
    imported(kernel_list(tmp_path / "k.json", kernel("Abs", 13, T="int8"), kernel("Neg", 13)), "acme@1")
    assert (
        "kernels:  # all\n  - {op: Abs, opset: 13+, types: {T: [int8]}}  # one\n  - {op: Neg, opset: 13+}  # two\n"
        in path.read_text()
    )


def test_imports_at_once_are_all_kept(tmp_path):
    named = {"1.0": "float", "1.1": "int8", "1.2": "double"}
    commands = (
        ["import", abs_list(tmp_path / f"{t}.json", t), "--target", f"t@{r}", "-o", "r"] for r, t in named.items()
    )
    running = [subprocess.Popen([sys.executable, "-m", "opmatrix", *command]) for command in commands]
    assert [process.wait() for process in running] == [0, 0, 0]
    assert [abs_types(opmatrix.load("r"), f"t@{release}") for release in named] == [{t} for t in named.values()]


@pytest.mark.parametrize(("saves", "status"), [(1, 0), (9, 2)])
def test_an_edit_saved_meanwhile_is_kept(tmp_path, monkeypatch, saves, status):
    path, verify, remarks = write(tmp_path / "r/acme.yaml", TYPED), importer._verify, []

    def save_and_verify(*arguments):
        if len(remarks) < saves:
            remarks.append(f"# Remark {len(remarks)}.\n")
            path.write_text(remarks[-1] + path.read_text())
        verify(*arguments)

    monkeypatch.setattr(importer, "_verify", save_and_verify)
    assert cli("import", abs_list(tmp_path / "k.json", "int8"), "--target", "acme@1", "-o", "r").status == status
    assert path.read_text().startswith("".join(reversed(remarks)))
    assert opmatrix.load("r").releases("acme") == (["1"] if status == 0 else [])


@pytest.mark.parametrize("edited", [None, "target.yaml", "ai.onnx.yaml"])
@pytest.mark.parametrize("renames", [0, 1, 2])
def test_an_import_that_is_cut_short_leaves_the_old_registry_or_the_new(tmp_path, monkeypatch, renames, edited):
    imported(abs_list(tmp_path / "k.json", "float"), "t@1")
    replace, done = os.replace, []

    def replace_or_stop(source, destination):
        if Path(destination).is_relative_to(tmp_path / "r"):
            if len(done) == renames:
                raise KeyboardInterrupt
            done.append(destination)
        replace(source, destination)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", replace_or_stop)
        assert cli("import", abs_list(tmp_path / "k.json", "int8"), "--target", "t@2", "-o", "r").status == 130
    if edited:
        write(tmp_path / "r/t" / edited, "# Mine.\n" + (tmp_path / "r/t" / edited).read_text())
    registry = opmatrix.load("r")
    found = [abs_types(registry, f"t@{release}") for release in registry.releases("t")]
    assert found in ([{"float"}], [{"float"}, {"int8"}])
    imported(abs_list(tmp_path / "k.json", "double"), "t@3")
    registry = opmatrix.load("r")
    assert [abs_types(registry, f"t@{release}") for release in registry.releases("t")] == [*found, {"double"}]
    files = snapshot(tmp_path / "r")
    assert sorted(files) == ["t/ai.onnx.yaml", "t/target.yaml"]
    assert not edited or files[f"t/{edited}"].startswith(b"# Mine.")


@pytest.mark.parametrize("text", ["{", "[]", '{"../mine.yaml": ["", "x"]}', '{"notes.txt": ["", "x"]}'])
def test_a_damaged_journal_is_named(tmp_path, text):
    write(tmp_path / "r/acme.yaml", ACME)
    write(tmp_path / "r/.unfinished-import.json", text)
    assert "unfinished import is damaged" in cli("targets", "--registry", "r").words


def test_only_a_registrys_files_are_replaced(tmp_path):
    source = abs_list(tmp_path / "k.json", "float")
    write(tmp_path / "other/t/target.yaml", "name: someone else's\n")
    write(tmp_path / "linked/.hidden/notes.txt", "Mine.")
    (tmp_path / "linked/t").mkdir()
    (tmp_path / "linked/t/target.yaml").symlink_to("../.hidden/notes.txt")
    before = snapshot(tmp_path)
    for output in (source, "other", "other/t/target.yaml", "linked", "linked/.hidden/notes.txt"):
        assert cli("import", source, "--target", "t@1", "-o", output).status == 2
    assert snapshot(tmp_path).items() >= before.items()


def test_nothing_is_imported_from_the_current_folder(tmp_path, monkeypatch):
    for name in ("pip", "onnxruntime", "platform"):
        write(tmp_path / f"{name}.py", f"open({str(tmp_path / 'ran')!r}, 'w')")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PYTHONPATH", ".")
    for source in ("onnxruntime==1.0", "litert==0.1"):
        assert "pip exited with status 1" in cli("diff", "ort-cpu", source).words
    assert cli("diff", "ort-cpu", "onnxruntime").err == ""
    assert not (tmp_path / "ran").exists()


def test_another_wheel_than_the_one_asked_for_is_refused(monkeypatch):
    monkeypatch.setattr(interpreters, "install", lambda *arguments: None)
    for target, source in [("ort-cpu", "onnxruntime==1.24"), ("litert", "litert==1.2")]:
        done = cli("check", "--target", target, "--against", source)
        assert (done.status, "what was loaded after pip ran is" in done.words) == (2, True)


def test_a_patch_is_verified_as_the_release_that_stands_for_it():
    found = [installed_release(opmatrix.load(), "ort-cpu", "onnxruntime", v) for v in ("1.16.3", "1.23.0", "1.23.2")]
    assert list(map(str, found)) == ["ort-cpu@1.16.2", "ort-cpu@1.23.0", "ort-cpu@1.23"]
