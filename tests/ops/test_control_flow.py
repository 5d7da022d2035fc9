import numpy as np
import onnxruntime
import pytest
from onnx import parser

import opmatrix
from oracle import assert_same, sample

X = sample("float", (3, 3))


def model(opset, graph):
    return parser.parse_model(f'<ir_version: 10, opset_import: ["": {opset}]> main {graph}')


def run(proto, **inputs):
    return list(opmatrix.run(proto, inputs).values())


def assert_runs_alike(proto, **inputs):
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    assert_same(
        run(proto, **inputs), onnxruntime.InferenceSession(proto.SerializeToString(), options).run(None, inputs)
    )


@pytest.mark.parametrize("opset", [9, 11, 13, 16, 19, 21, 23, 24, 25])
@pytest.mark.parametrize("condition", [True, [False]])
def test_if_reads_values_around_it(opset, condition):
    graph = """(bool[] c, float[3,3] x) => (float[3,3] y) {
        y = If <then_branch = a () => (float[3,3] t) { t = Neg(x) },
                else_branch = b () => (float[3,3] e) { e = Abs(x) }> (c)
    }"""
    assert_same(run(model(opset, graph), c=np.array(condition), x=X), [-X if condition is True else abs(X)])


def counting_loop(opset, arguments):
    graph = """(int64 m, bool c, float[3,3] x) => (float[3,3] y, int64[] counts, float[] all) {
        y, counts, all = Loop <body = b (int64 i, bool on, float[3,3] s)
                => (bool go, float[3,3] t, int64 j, float[3,3] u) {
            two = Constant <value = int64 {2}> ()
            go = Less(i, two)
            t = Add(s, x)
            j = Identity(i)
            u = Neg(s)
        }> (ARGUMENTS, x)
    }"""
    return model(opset, graph.replace("ARGUMENTS", arguments))


@pytest.mark.parametrize("opset", [9, 11, 16, 25])
@pytest.mark.parametrize(
    ("arguments", "trips", "condition"),
    [
        ("m, c", 2, True),
        ("m, c", 9, True),
        ("m, c", 0, True),
        ("m, c", 9, False),
        ('"", c', 0, True),
        ('m, ""', 2, False),
    ],
)
def test_loop(opset, arguments, trips, condition):
    assert_runs_alike(counting_loop(opset, arguments), m=np.array(trips), c=np.array(condition), x=X)


def test_a_loop_without_a_condition_ignores_the_body_s():
    # The specification's table says so. onnxruntime stops after three iterations.
    assert run(counting_loop(16, 'm, ""'), m=5, x=X)[1].tolist() == [0, 1, 2, 3, 4]
    with pytest.raises(opmatrix.RunError, match="never ends"):
        run(counting_loop(16, '"", ""'), x=X)


SUMS = """body = b (float[3] s, float[3] p, float[3] q) => (float[3] t, float[3] u) {
    d = Mul(p, q)
    t = Add(s, d)
    u = Neg(t)
}, num_scan_inputs = 2"""


def scan(opset, attributes):
    node = f"y, z = Scan <{SUMS}, {attributes}> (start, x, x)"
    return model(opset, f"(float[3] start, float[N,3] x) => (float[3] y, float[] z) {{ {node} }}")


@pytest.mark.parametrize("opset", [11, 16, 25])
@pytest.mark.parametrize(
    "attributes",
    [
        "scan_input_axes = [0, -1]",
        "scan_input_directions = [1, 0]",
        "scan_output_axes = [-1], scan_output_directions = [1]",
    ],
)
def test_scan(opset, attributes):
    assert_runs_alike(scan(opset, attributes), start=X[0], x=X)


def test_scanning_nothing_keeps_the_state():
    assert_same(run(scan(9, "scan_output_axes = [1]"), start=X[0], x=X[:0]), [X[0], X[:, :0]])


@pytest.mark.parametrize("lengths", [[4, 4], [1, 3]])
def test_scan_8_has_a_batch_and_lengths(lengths):
    node = f"y, z = Scan <{SUMS}, directions = [1, 0]> (n, start, x, x)"
    proto = model(8, f"(int64[2] n, float[2,3] start, float[2,4,3] x) => (float[2,3] y, float[2,4,3] z) {{ {node} }}")
    assert_runs_alike(proto, n=np.array(lengths), start=X[:2], x=sample("float", (2, 4, 3)))


@pytest.mark.parametrize("opset", [15, 18, 28])
def test_optionals(opset):
    for content in (X, [X]):
        held = opmatrix.call("Optional", content, opset=opset)
        assert opmatrix.call("OptionalHasElement", held, opset=opset)
        assert_same(opmatrix.call("OptionalGetElement", held, opset=opset), content)
    empty = opmatrix.call("Optional", opset=opset, attributes={"type": "tensor(float)"})
    assert not opmatrix.call("OptionalHasElement", empty, opset=opset)
    with pytest.raises(opmatrix.RunError, match="the optional is empty"):
        opmatrix.call("OptionalGetElement", empty, opset=opset)
