"""After an edit only part of a registry is compiled again, and the result is that of compiling it all."""

import json
import os
import random

import pytest

import opmatrix
from helpers import write
from opmatrix.spec import cache, compiler
from opmatrix.spec.records import Memo

# For each file, the lines that it may have. The first of each choice is sound, and some others are not.
CHOICES = {
    "sets.yaml": [["type_sets: {small: [int8]}", "type_sets: {small: [int8, int16]}", "type_sets: {big: [int64]}"]],
    "ops.yaml": [[f"operators: [{{op: Warp, version: {n}, inputs: {{x: T}}, types: {{T: [small]}}}}]" for n in (1, 2)]],
    "a.yaml": [
        ["target: a"],
        ["releases: [1, 2]", "releases: [1, 2, 3]", "releases: [2]"],
        ["runtime: onnxruntime", "runtime: generic", "dialect: tflite", "title: A\ntype_sets: {own: [bool]}"],
    ],
    "a-kernels.yaml": [
        ["target: a", "target: b", "target: ort-cpu"],
        [
            "kernels: [{op: Abs, opset: 13, types: {T: [small]}}, {op: Warp, opset: 1}]",
            "kernels: [{op: Abs, opset: 13, types: {T: [float]}, until: 1}]",
            "kernels: [{op: Odd, opset: 1, imported: true}]",
            "conditions: [{id: x, ops: Abs, require: rank of X is 1}]",
        ],
    ],
    "b.yaml": [
        ["target: b", "target: c"],
        ["fallback: a", "fallback: a@1", "based_on: ort-cuda"],
        ["habits: [{id: leaves-shapes}]", "", "---\nformat: 1\ntarget: a\nloader: {folds_constants: true}", "[}"],
    ],
}


def outcome(contents, memo):
    try:
        return list(compiler.compile_registry("r", contents, opmatrix.load().layers, memo).items())
    except opmatrix.RegistryError as error:
        return list(map(str, error.problems))


@pytest.mark.parametrize("seed", range(5))
def test_random_edits_give_what_a_cold_compile_gives(seed):
    rng, memo, kinds = random.Random(seed), Memo(), set()
    lines = {name: [choice[0] for choice in choices] for name, choices in CHOICES.items()}
    for _ in range(60):
        name = rng.choice(list(CHOICES))
        position = rng.randrange(len(lines[name]))
        before, lines[name][position] = lines[name][position], rng.choice(CHOICES[name][position])
        contents = {name: "\n".join(["format: 2", *own]).encode() for name, own in lines.items() if rng.random() < 0.95}
        result = outcome(contents, memo)
        assert result == outcome(contents, Memo())
        kinds.add(type(result[0]))
        memo = Memo(json.loads(json.dumps(memo.used))) if isinstance(result[0], tuple) else memo
        if isinstance(result[0], str) and rng.random() < 0.8:
            lines[name][position] = before
    assert kinds == {str, tuple}


def test_the_files_of_other_targets_are_not_read_again(tmp_path, monkeypatch):
    for name in "ab":
        write(tmp_path / f"r/{name}.yaml", f"format: 2\ntarget: {name}\nkernels: [{{op: Abs, opset: 13}}]\n")
    opmatrix.load(tmp_path / "r")
    write(tmp_path / "r/b.yaml", "format: 2\ntarget: b\nkernels: [{op: Neg, opset: 13}]\n")
    read, original = [], compiler.read_documents
    monkeypatch.setattr(compiler, "read_documents", lambda *given: read.append(given[1]) or original(*given))
    registry = opmatrix.load(tmp_path / "r")
    assert read == ["b.yaml"]
    assert [bool(registry.target(name).supports("Neg")) for name in "ab"] == [False, True]


def test_an_index_that_is_in_use_outlasts_newer_ones(tmp_path, monkeypatch):
    monkeypatch.setenv("OPMATRIX_CACHE_DIR", str(tmp_path))
    for age, digest in enumerate(["used", "idle", *map(str, range(62))]):
        cache.write(digest, b"index")
        os.utime(tmp_path / f"{digest}.opmatrix", (age, age))
    cache.read("used")
    cache.write("new", b"index")
    assert (cache.read("used"), cache.read("idle")) == (b"index", None)
