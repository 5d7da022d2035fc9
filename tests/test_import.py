"""`opmatrix import`."""

import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from onnxruntime.capi import onnxruntime_pybind11_state as state

import opmatrix
from helpers import ACME, cli, kernel, kernel_list, snapshot, write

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


@settings(max_examples=25)
@given(st.lists(st.tuples(st.sampled_from(["1.2", "1.9", "1.10", "2.0"]), KERNELS), min_size=1, max_size=5))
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
