"""What XNNPACK and the GPU make of a node beside others. tests/recorded has their answers on single nodes."""

import numpy as np
import pytest

import opmatrix
from helpers import cli, write
from litert import Graph, Node, Tensor, constant, single, write_model


def floats(*shape, type_="float32"):
    return Tensor(type_, shape)


def chain(first, *ops):
    """Return nodes that each read the one before, and the last value."""
    nodes = []
    for op in ops:
        nodes.append(Node(op, [first], [first := floats(*first.shape, type_=first.type)]))
    return nodes, first


@pytest.mark.parametrize(("second", "partitions", "refused"), [("MUL", [[0, 1, 2]], []), ("POW", [[1]], [0, 2])])
def test_xnnpack_unpacks_a_constant_only_if_it_takes_every_reader(second, partitions, refused):
    given, weights, results = floats(2), floats(2), [floats(2), floats(2)]
    nodes = [
        Node("DEQUANTIZE", [constant(np.float16([1, 2]))], [weights], version=3),
        Node("ADD", [given, weights], results[:1]),
        Node(second, [given, weights], results[1:]),
    ]
    report = opmatrix.scan(write_model(Graph(nodes, [given], results)), "litert-xnnpack")
    assert (report.partitions, report.refused) == (partitions, refused)


@pytest.mark.parametrize(("type_", "refused"), [("float32", []), ("int32", [0, 1])])
def test_xnnpack_names_a_variable_only_if_it_takes_a_reader(type_, refused):
    handle, value = Tensor("resource"), floats(2, type_=type_)
    nodes = [Node("VAR_HANDLE", [], [handle], {"shared_name": "v"}), Node("READ_VARIABLE", [handle], [value])]
    assert opmatrix.scan(write_model(Graph(nodes, [], [value])), "litert-xnnpack").refused == refused


@pytest.mark.parametrize(("before", "verdict"), [([], "unsupported"), (["ABS", "NEG"], "fallback")])
def test_a_node_fails_the_gpu_only_in_the_partition_that_it_keeps(before, verdict):
    given, results = floats(1, 3), [floats(1, 1), floats(1, 1, type_="int32")]
    nodes, last = chain(given, *before, "LOG_SOFTMAX")
    nodes.append(Node("TOPK_V2", [last, constant(np.int32(1))], results))
    report = opmatrix.scan(write_model(Graph(nodes, [given], results)), "litert-gpu")
    assert (report.verdict, report.partitions) == (verdict, [[0, 1]] if before else [])


def test_the_gpu_crashes_on_a_narrow_count_and_on_negative_axes():
    def top(k):
        return single("TOPK_V2", [floats(2, 4), constant(k)], [floats(2, 2), floats(2, 2, type_="int32")])

    def transposed(*axes):
        return single("TRANSPOSE", [floats(2, 3, 4), constant(np.int32(axes))], [floats(4, 2, 3)])

    models = [top(np.int32(2)), top(np.int16(2)), transposed(2, 0, 1), transposed(-1, 0, 1)]
    assert [opmatrix.scan(model, "litert-gpu").runs for model in models] == [True, False, True, False]


def test_what_only_xnnpack_runs_fails_under_the_gpu_if_it_cannot_be_prepared():
    model = single("SQUARE", [floats(2, type_="float16")], [floats(2, type_="float16")])
    assert [opmatrix.scan(model, name).runs for name in ("litert", "litert-xnnpack", "litert-gpu")] == [
        True,
        True,
        False,
    ]


def test_a_constant_matrix_gives_wrong_values_on_the_gpu():
    def wrong(*shape):
        model = single("ADD", [floats(*shape), constant(np.ones(shape, np.float32))], [floats(*shape)])
        return opmatrix.scan(model, "litert-gpu").wrong_values

    assert [wrong(2, 3), wrong(1, 3), wrong(1, 1, 2, 3)] == [True, False, False]


def test_a_built_in_delegate_falls_back_on_its_own_release():
    registry = opmatrix.load()
    for release in registry.releases("litert-xnnpack"):
        assert str(registry.target(f"litert-xnnpack@{release}").fallback()) == f"litert@{release}"


def test_the_interpreter_follows_what_is_added_to_its_delegate(tmp_path):
    rule = "{id: flat, ops: [ABS], require: rank of input is 1}"
    write(tmp_path / "policy.yaml", f"format: 2\ntarget: litert-xnnpack\nconditions: [{rule}]\n")
    model = single("ABS", [floats(2, 2, type_="float16")], [floats(2, 2, type_="float16")])
    assert (opmatrix.scan(model).runs, opmatrix.scan(model, registry=opmatrix.load(tmp_path)).runs) == (True, False)


STORED = """
format: 2
target: acme
dialect: tflite
runtime: litert
kernels: [{op: ABS, opset: 1, types: {T: [float]}}]
xnnpack:
  - {ops: ABS, if: type of T is float or float16}
  - {ops: ABS, require: rank of input is at most 2}
  - {id: narrow, ops: ABS, require: shape of input is at most 4, fails: true}
"""


def test_stored_xnnpack_rules_keep_their_meaning(tmp_path):
    registry = opmatrix.load(write(tmp_path / "acme.yaml", STORED))

    def runs(*shape, type_):
        model = single("ABS", [floats(*shape, type_=type_)], [floats(*shape, type_=type_)])
        return opmatrix.scan(model, "acme", registry=registry).runs

    assert [runs(2, type_="float16"), runs(2, 2, 2, type_="float16")] == [True, False]
    assert [runs(5, type_="float32"), runs(5, 5, 5, type_="float32")] == [False, True]


def test_verify_tells_what_xnnpack_takes():
    done = cli("verify", "--target", "litert-xnnpack", "--op", "SOFTMAX", "--jobs", "1")
    assert done.status == 0, done.words


def test_a_missing_gpu_is_an_error_and_no_refusal(monkeypatch, tmp_path):
    monkeypatch.setenv("VK_ICD_FILENAMES", str(tmp_path / "none.json"))
    monkeypatch.setenv("VK_DRIVER_FILES", str(tmp_path / "none.json"))
    done = cli("verify", "--target", "litert-gpu", "--op", "ABS")
    assert (done.status, "its GPU accelerator does not start" in done.words) == (2, True), done.words
