"""External data, which `scan` and `run` must find where the real runtimes do."""

import os
import shutil
from pathlib import Path

import numpy as np
import onnxruntime
import pytest
from ai_edge_litert import schema_py_generated as schema
from onnx import TensorProto, helper
from onnx.parser import parse_model
from tflite_files import adds_constant, edited

import opmatrix
from helpers import cli, write
from litert import interpret
from opmatrix.dialects.loading import load_model
from opmatrix.graph.external import data_files

W = np.float32([4, 5, 6])
FEEDS = {"x": np.float32([1, 2, 3]), "c": np.array(True)}
MODEL, DATA = Path("snapshot/m.onnx"), Path("snapshot/w.bin")
TARGET = "ort-cpu@" + onnxruntime.__version__.rpartition(".")[0]
POINTER = b"version https://git-lfs.github.com/spec/v1\noid sha256:" + b"0" * 64 + b"\nsize 12\n"
CONSTANT = "w = Constant<value = float {0}>()"


def branch(then):
    return f"y = If(c) <then_branch = a () => (float[3] p) {{ {then} }}, else_branch = b () => (q) {{ q = Neg(x) }}>"


def initializer(model, tensor):
    model.graph.initializer.append(tensor)


def in_branch(model, tensor):
    model.graph.node[0].attribute[0].g.initializer.append(tensor)


def in_attribute(model, tensor):
    graphs = [model.graph, *model.functions, *(a.g for node in model.graph.node for a in node.attribute)]
    next(a for g in graphs for node in g.node for a in node.attribute if a.name == "value").t.CopyFrom(tensor)


def as_fill(model, tensor):
    tensor.dims[0] = 1
    in_attribute(model, tensor)


def sparse(model, tensor):
    indices = helper.make_tensor("i", TensorProto.INT64, [3], [0, 1, 2])
    model.graph.sparse_initializer.append(helper.make_sparse_tensor(tensor, indices, [3]))


PLACES = {  # the main graph, the body of F, and what puts the tensor in
    "initializer": ("y = Add(x, w)", "", initializer),
    "sparse": ("y = Add(x, w)", "", sparse),
    "constant": (f"{CONSTANT} y = Add(x, w)", "", in_attribute),
    "attribute": ("s = Shape(x) y = ConstantOfShape<value = float {0}>(s)", "", as_fill),
    "subgraph": (branch("p = Add(x, w)"), "", in_branch),
    "constant in a subgraph": (branch(f"{CONSTANT} p = Add(x, w)"), "", in_attribute),
    "read from a subgraph": (branch("p = Add(x, w)"), "", initializer),
    "function": ("y = l.F(x, x)", f"{CONSTANT} r = Add(a, w)", in_attribute),
    "argument": ("y = l.F(x, w)", "r = Add(a, b)", initializer),
    "unused": ("y = Neg(x)", "", initializer),
    "unused constant": (f"{CONSTANT} y = Neg(x)", "", in_attribute),
    "unused in a subgraph": (branch("p = Abs(x)"), "", in_branch),
    "unused argument": ("y = l.F(x, w)", "r = Neg(a)", initializer),
    "unused function": ("y = Neg(x)", f"{CONSTANT} r = Add(a, w)", in_attribute),
    "unused result": ("y = Neg(x) z = Add(x, w)", "", initializer),
}


def link(*paths):
    Path("blobs").mkdir()
    for path in paths:
        shutil.move(path, f"blobs/{path.suffix[1:]}")
        path.symlink_to(f"../blobs/{path.suffix[1:]}")


FILES = {  # entries besides the location, and what then happens to the files
    "whole": ({}, None),
    "in a Hugging Face cache": ({}, lambda: link(MODEL, DATA)),
    "only the model is a link": ({}, lambda: link(MODEL)),
    "only the data is a link": ({}, lambda: link(DATA)),
    "a hard link": ({}, lambda: os.link(DATA, "other")),
    "missing": ({}, DATA.unlink),
    "truncated": ({}, lambda: write(DATA, b"12")),
    "outside": ({"location": "../w.bin"}, lambda: shutil.copy(DATA, ".")),
    "no location": ({"location": ""}, None),
    "past the end": ({"offset": "17"}, None),
    "unaligned": ({"offset": "1"}, None),
    "offset is no number": ({"offset": " 4"}, None),
    "negative offset": ({"offset": "-4"}, None),
    "another length": ({"length": "8"}, None),
    "length of zero": ({"length": "0"}, None),
    "wrong checksum": ({"checksum": "00"}, None),
    "unknown key": ({"basepath": "."}, None),
}


def save(place, files="whole"):
    (main, body, put), (entries, change) = PLACES[place], FILES[files]
    model = parse_model(f"""<ir_version: 10, opset_import: ["": 21, "l": 1]>
        g (float[3] x, bool c) => (float[3] y) {{ {main} }}
        <domain: "l", opset_import: ["": 21]> F (a, b) => (r) {{ {body or "r = Neg(a)"} }}""")
    tensor = TensorProto(name="w", data_type=TensorProto.FLOAT, dims=[3], data_location=TensorProto.EXTERNAL)
    for key, value in {"location": DATA.name, **entries}.items():
        tensor.external_data.add(key=key, value=value)
    put(model, tensor)
    write(MODEL, model.SerializeToString())
    write(DATA, W.tobytes() + b"rest")
    if change:
        change()


def real_output():
    try:
        return onnxruntime.InferenceSession(MODEL).run(None, FEEDS)[0]
    except Exception:
        return None


@pytest.mark.parametrize("files", FILES)
@pytest.mark.parametrize("place", PLACES)
def test_scan_and_run_agree_with_onnxruntime(place, files):
    save(place, files)
    expected, report = real_output(), opmatrix.scan(MODEL, TARGET)
    answer = report.verdict, [finding.rule for finding in report.findings]
    assert answer == (("unsupported", ["external-data"]) if expected is None else ("supported", []))
    if place == "unused argument":  # the reference reads whatever a call is passed
        return
    if expected is not None:
        np.testing.assert_array_equal(opmatrix.run(MODEL, FEEDS)["y"], expected)
    elif not place.startswith("unused") and files not in ("in a Hugging Face cache", "a hard link"):
        with pytest.raises(opmatrix.OpmatrixError, match="the tensor 'w' cannot be read"):
            opmatrix.run(MODEL, FEEDS)


@pytest.mark.parametrize(
    ("place", "files", "last_before", "verdict_before"),
    [
        ("initializer", "only the data is a link", 23, "supported"),
        ("subgraph", "in a Hugging Face cache", 24, "supported"),
        ("attribute", "whole", 27, "unsupported"),
    ],
)
def test_rules_that_changed_are_dated(place, files, last_before, verdict_before):
    save(place, files)
    before, after = (opmatrix.scan(MODEL, f"ort-cpu@1.{minor}").verdict for minor in (last_before, last_before + 1))
    assert before == verdict_before
    assert {before, after} == {"supported", "unsupported"}


@pytest.mark.parametrize(("content", "cause"), [(POINTER, "git lfs pull"), (b"12", "too short: it has 2 bytes")])
def test_the_commands_name_what_is_in_the_place_of_the_weights(content, cause):
    save("initializer")
    write(DATA, content)
    np.savez("in.npz", **FEEDS)
    scanned, ran = cli("scan", MODEL), cli("run", MODEL, "--input", "in.npz")
    assert (scanned.status, ran.status) == (1, 2)
    assert cause in scanned.words
    assert cause in ran.words


def test_a_model_in_memory_is_unknown():
    save("initializer")
    assert opmatrix.scan(MODEL.read_bytes()).verdict == "unknown"


@pytest.mark.parametrize("place", PLACES)
def test_every_data_file_is_listed(place):
    save(place)
    assert data_files(load_model(MODEL)) == [str(DATA)]


def test_tflite_external_buffers():
    def move(model):
        tensor = model.subgraphs[0].tensors[1]
        tensor.buffer, tensor.externalBuffer = 0, 7
        model.externalBufferGroups = [schema.ExternalBufferGroupT(DATA.name)]
        model.externalBuffers = [schema.ExternalBufferT(7, 0, 0, 12)]

    path = write(Path("snapshot/m.tflite"), edited(adds_constant(), move))
    write(DATA, W.tobytes())
    link(path, DATA)
    session = opmatrix.Session(path)
    assert [y.tolist() for y in session.run({session.input_names[0]: W}).values()] == [[8, 10, 12]]
    assert data_files(session.model) == [str(DATA)]
    assert opmatrix.scan(path, "numpy-tflite").verdict == "supported"
    with pytest.raises(RuntimeError, match="lacks data"):
        interpret(path.read_bytes(), W)
    report = opmatrix.scan(path, "litert")
    assert (report.verdict, "CompiledModel" in report.findings[0].message) == ("unsupported", True)
    for content, cause in (POINTER, "Git LFS pointer"), (b"12", "too short"):
        write(DATA, content)
        assert cause in opmatrix.scan(path).findings[0].message
        with pytest.raises(opmatrix.OpmatrixError, match=cause):
            opmatrix.run(path, {session.input_names[0]: W})
