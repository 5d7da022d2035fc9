"""The share of a model's arithmetic that stays on a target, and the values that cross its boundary."""

import numpy as np
import onnx.parser
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tflite_files import floats

import opmatrix
from helpers import cli, write
from litert import Graph, Node, constant, single, write_model
from opmatrix.dialects.loading import analyse, load_model
from opmatrix.messages.wording import in_bytes, percent
from opmatrix.scanning.summary import share
from opmatrix.scanning.work import Workload

VIEW = opmatrix.load().signature_view()


def model(inputs, nodes, opset=22):
    header = f'<ir_version: 10, opset_import: ["": {opset}, "com.microsoft": 1]>'
    return onnx.parser.parse_model(f"{header} g ({inputs}) => (float[] y) {{ {nodes} }}")


def total(source):
    return sum(Workload(analyse(load_model(source), VIEW)).costs.values())


@pytest.mark.parametrize(
    ("inputs", "nodes", "expected"),
    [
        ("float[1, 6, 8, 8] x, float[4, 3, 3, 3] w", "y = Conv <group = 2> (x, w)", 4 * 6 * 6 * 27),
        ("float[1, 6, 8, 8] x, float[6, 2, 3, 3] w", "y = ConvTranspose (x, w)", 6 * 8 * 8 * 18),
        ("float[2, 3, 5] x, float[5, 7] w", "y = MatMul (x, w)", 2 * 3 * 5 * 7),
        ("float[5, 3] x, float[5, 7] w", "y = Gemm <transA = 1> (x, w)", 3 * 5 * 7),
        ("float[2, 3, 5] x, float[2, 5, 7] w", 'y = Einsum <equation = "...ij,...jk->...ik"> (x, w)', 2 * 3 * 5 * 7),
        ("float[1, 2, 4, 4] x", "y = MaxPool <kernel_shape = [2, 2]> (x)", 2 * 3 * 3 * 4),
        ("float[1, 2, 3, 4] q, float[1, 2, 5, 4] k", "y = Attention (q, k, k)", 2 * 2 * 3 * 5 * 4),
        ("float[4, 5] x", "y = ReduceSum (x)", 20),
        ("float[N, 5] x, float[5, 7] w", "y = MatMul (x, w)", 35),
        ("float[4, 5] x", "a = Constant <value_floats = [1.0]> () b = Exp (a) c = Flatten (x) y = Add (c, b)", 20),
    ],
)
def test_an_onnx_node_counts_its_multiply_adds(inputs, nodes, expected):
    assert total(model(inputs, nodes, 23)) == expected


def test_a_tflite_node_counts_its_multiply_adds():
    def convolution(op, weights, channels, **options):
        inputs = [floats(1, 8, 8, 4), constant(np.ones(weights, "f")), constant(np.ones(channels, "f"))]
        steps = {"stride_w": 1, "stride_h": 1, "dilation_w_factor": 1, "dilation_h_factor": 1}
        return single(op, inputs, [floats(1, 8, 8, channels)], **steps, **options)

    assert total(convolution("CONV_2D", (6, 3, 3, 4), 6)) == 8 * 8 * 6 * 36
    assert total(convolution("DEPTHWISE_CONV_2D", (1, 3, 3, 4), 4, depth_multiplier=1)) == 8 * 8 * 4 * 9


def test_a_share_is_rough_where_the_data_decides_a_size(tmp_path):
    nodes = "i = NonZero (x) f = Cast <to = 1> (i) u = Unsqueeze (f, axes) y = MaxPool <kernel_shape = [1]> (u)"
    proto = model("float[4] x", f"axes = Constant <value_ints = [0]> () {nodes}")
    path = write(tmp_path / "m.onnx", proto.SerializeToString())
    done = cli("scan", path, "--target", "ort-cuda", "--target", "ort-cpu")
    assert "The estimate is rough: it lacks the sizes of 4 nodes." in done.words
    assert "% (rough) 1 MaxPool" in done.words


def test_the_terminal_gives_the_share_and_what_crosses(tmp_path):
    nodes = "a = Conv (x, w) b = MaxPool <kernel_shape = [2, 2]> (a) y = Relu (b)"
    path = write(tmp_path / "m.onnx", model("float[1, 3, 9, 9] x, float[4, 3, 3, 3] w", nodes).SerializeToString())
    result = cli("scan", path, "--target", "ort-cuda", "--format", "json").json["results"][0]
    assert (result["work"]["on_target"], result["work"]["elsewhere"]) == (196 * 27 + 144, {"MaxPool": 144 * 4})
    assert result["crossings"] == [
        {"value": "a", "direction": "out", "type": "tensor(float)", "shape": [1, 4, 7, 7], "bytes": 784},
        {"value": "b", "direction": "in", "type": "tensor(float)", "shape": [1, 4, 6, 6], "bytes": 576},
    ]
    text = cli("scan", path, "--target", "ort-cuda").words
    assert "runs 2 of 3 nodes, in 2 partitions: 90% of the estimated arithmetic. The rest is in MaxPool (10%)." in text
    assert "2 values cross its boundary in each run, 1.4 kB in all. out 'a', float[1, 4, 7, 7], 784 bytes" in text


def test_constants_and_removed_nodes_are_no_work_and_do_not_cross():
    nodes = "c = Constant <value_float = 2.0> () a = Mul (x, c) b = Identity (a) y = Add (b, c)"
    report = opmatrix.scan(model("float[N, 4] x", nodes, 17), "ort-qnn")
    assert (report.work.nodes, report.work.nodes_on_target, report.work.share) == (2, 0, 0)
    assert (report.work.is_dynamic, report.crossings) == (True, [])


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 9)), min_size=1, max_size=8))
def test_a_value_crosses_just_where_its_maker_and_a_reader_are_on_two_sides(steps):
    values, nodes = [floats(1, 4, 4, 2, name="v0")], []
    for number, (is_taken, source) in enumerate(steps, start=1):
        values.append(floats(1, 4, 4, 2, name=f"v{number}"))
        nodes.append(Node("RELU" if is_taken else "COS", [values[source % number]], [values[number]]))
    report = opmatrix.scan(write_model(Graph(nodes, values[:1], values[1:])), "litert-nnapi@29")
    held = {position + 1 for partition in report.partitions for position in partition}
    edges = [(source % number, number) for number, (_, source) in enumerate(steps, start=1) if source % number]
    expected = {(f"v{a}", "out" if a in held else "in") for a, b in edges if (a in held) != (b in held)}
    assert {crossing[:2] for crossing in report.crossings} == expected
    assert (report.work.share if report.work else 1) == pytest.approx(len(held) / len(steps))


def test_a_share_is_a_least_where_some_work_has_no_known_place():
    report = opmatrix.scan(model("float[1, 1, 4] x", "a = Relu (x) y = MaxPool <kernel_shape = [1]> (a)"), "ort-cuda")
    in_doubt = report._replace(work=report.work._replace(elsewhere={}, undecided=4))
    assert (share(report), share(in_doubt)) == ("50%", "50% or more")


def test_a_part_is_never_rounded_to_all_or_nothing():
    assert [percent(share) for share in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "under 1%", "50%", "over 99%", "100%"]
    assert [in_bytes(size) for size in (1, 1234, 10**400)] == ["1 byte", "1.2 kB", "over 1,000,000 TB"]
