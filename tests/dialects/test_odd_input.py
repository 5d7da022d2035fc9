"""Files that are valid but unusual, damaged, or small with a vast appetite."""

import io
import tracemalloc
import zipfile
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from onnx import TensorProto, helper, numpy_helper
from onnx.parser import parse_model

import opmatrix
from helpers import cli, write
from litert import Graph, Node, Tensor, interpret, single, write_model
from opmatrix import OpmatrixError, RunError
from opmatrix.graph.model import Declaration
from opmatrix.ops.numerics.windows import Slide
from opmatrix.reference.archives import read_archive, to_json

X = np.float32([1, -2, 3])
SIZES = [3, 1000]  # a large tensor is left in the file, and a small one is not
GROUP = b"\x9b\x06" + b"\x4a\x01x" + b"\x0b\x08\x01\x0c" + b"\x9c\x06"  # field 99, with a field 9 and a group inside


def model(text):
    return parse_model(f'<ir_version: 10, opset_import: ["": 21, "l": 1]> {text}')


def field(number, payload):
    size = len(payload)
    return bytes([number << 3 | 2, size & 127 | 128, size >> 7 & 127 | 128, size >> 14]) + payload


def in_graph(content, text):
    """Return a model whose graph comes in two parts."""
    return model(text).SerializeToString() + field(7, content)


def assert_runs_as_in_onnxruntime(content):
    (expected,) = onnxruntime.InferenceSession(content).run(None, {})
    np.testing.assert_array_equal(opmatrix.run(content)["y"], expected)
    assert opmatrix.scan(content).verdict == "supported"


def ramp(size):
    return numpy_helper.from_array(np.arange(size, dtype=np.float32), "w").SerializeToString()


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("tail", ["raw_data", "group", "raw_data as a number"])
def test_fields_after_a_tensors_data(size, tail):
    tails = {"raw_data": field(9, np.ones(size, "f").tobytes()), "group": GROUP, "raw_data as a number": b"\x48\x01"}
    assert_runs_as_in_onnxruntime(in_graph(field(5, ramp(size) + tails[tail]), "g () => (y) { y = Neg(w) }"))


@pytest.mark.parametrize("sizes", [(2, 1), (1000, 1), (1, 1000), (1000, 1000)])
@pytest.mark.parametrize("is_raw", [False, True])
def test_a_tensor_in_two_parts_is_merged(sizes, is_raw):
    first, second = (np.arange(size, dtype=np.float32) + size for size in sizes)
    parts = [TensorProto(raw_data=v.tobytes()) if is_raw else TensorProto(float_data=v) for v in (first, second)]
    parts[0].MergeFrom(TensorProto(data_type=TensorProto.FLOAT, dims=[sizes[1] if is_raw else sum(sizes)]))
    attribute = onnx.AttributeProto(name="value", type=onnx.AttributeProto.TENSOR).SerializeToString()
    attribute += b"".join(field(5, part.SerializeToString()) for part in parts)
    node = helper.make_node("Constant", [], ["w"]).SerializeToString() + field(5, attribute)
    assert_runs_as_in_onnxruntime(in_graph(field(1, node), "g () => (y) { y = Neg(w) }"))


@pytest.mark.parametrize("size", SIZES)
def test_an_unknown_group_is_passed_over_at_every_level(size):
    assert_runs_as_in_onnxruntime(in_graph(GROUP + field(5, GROUP + ramp(size)), "g () => (y) { y = Neg(w) }") + GROUP)


@pytest.mark.parametrize("tail", [GROUP[:-2], GROUP[2:], GROUP[:-2] + b"\x0c", b"\x0b" * 1000])
def test_a_broken_group_is_refused(tail):
    with pytest.raises(OpmatrixError, match="not an ONNX model"):
        opmatrix.scan(model("g (float x) => (y) { y = Neg(x) }").SerializeToString() + tail)


def test_names_need_not_be_utf8():
    proto = model("""gQ (float[nQ] x) => (float[nQ] y) <float wQ = {2}>
        { [aQ] tQ = Mul(x, wQ) y = l.FQ <kQ = 0.5> (tQ) }
        <domain: "l", opset_import: ["": 21]> FQ <kQ> (iQ) => (oQ) { oQ = LeakyRelu <alpha: float = @kQ> (iQ) }""")
    path = write(Path("m.onnx"), proto.SerializeToString().replace(b"Q", b"\xe9"))
    (expected,) = onnxruntime.InferenceSession(path).run(None, {"x": X})
    np.testing.assert_array_equal(opmatrix.run(path, {"x": X})["y"], expected)
    assert opmatrix.run(path, {"x": X}, outputs=["t\\xe9"])["t\\xe9"].tolist() == [2, -4, 6]
    assert cli("scan", path).status == 0


@pytest.mark.parametrize("node", ["RandomUniform <shape = [1]>", "Constant <value_int = 1>", "SequenceEmpty"])
def test_an_input_to_an_operator_that_takes_none(node):
    with pytest.raises(RunError, match="has at most 0 inputs, not 1"):
        opmatrix.run(model(f"g (float[3] x) => (y) {{ y = {node} (x) }}"), {"x": X})
    assert opmatrix.scan(model(f"g (int16[3] x) => (int16[1] y) {{ y = {node} (x) }}")).verdict == "unsupported"


def archive(compression):
    member, whole = io.BytesIO(), io.BytesIO()
    np.save(member, np.arange(6000, dtype=np.float32) % 2)
    with zipfile.ZipFile(whole, "w") as opened:
        opened.writestr(zipfile.ZipInfo("x.npy"), member.getvalue(), compression)
    return whole.getvalue()


@settings(max_examples=400)
@given(st.sampled_from([0, 8, 12, 14]), st.integers(-90, 120), st.none() | st.integers(0, 255))
def test_a_damaged_archive_is_refused_or_reads_the_same(compression, position, byte):
    content = bytearray(archive(compression))
    position %= len(content)
    content[position : None if byte is None else position + 1] = [] if byte is None else [byte]
    try:
        values = read_archive(str(write(Path("in.npz"), bytes(content))), [])
    except OpmatrixError as error:
        values = str(error)
    if isinstance(values, str):
        assert values.startswith("in.npz: ")
    else:
        assert all(np.array_equal(value, np.arange(6000) % 2) for value in values.values())


def test_an_archives_fault_is_named():
    with zipfile.ZipFile("text.npz", "w") as opened:
        opened.writestr("x.npy", "not an array")
    write(Path("short.npz"), archive(0)[:-30])
    np.savez("map.npz", **{"m/keys": [1, 2], "m/values": [1.0]})
    for name, cause in ("text", "the array 'x' cannot be read"), ("short", "cut short"), ("map", "of one length"):
        with pytest.raises(OpmatrixError, match=cause):
            read_archive(f"{name}.npz", [Declaration("m", "map(int64,tensor(float))")])


@pytest.mark.parametrize("last", ["Identity", "Neg"])
def test_running_out_of_memory(last):
    shape = [1 << 29, 1 << 29]  # more than any machine can address
    text = f"g () => (y) <float x = {{1}}, int64[2] s = {{{str(shape)[1:-1]}}}> {{ e = Expand(x, s) y = {last}(e) }}"
    done = cli("run", write(Path("m.onnx"), model(text).SerializeToString()))
    assert (done.status, "m.onnx" in done.err, "not enough memory" in done.words) == (2, True, True)
    with pytest.raises(RunError, match="not enough memory"):
        opmatrix.call("Expand", np.float32(1), np.array(shape))


def doubling(levels, body="c = l.F{0}(a) b = l.F{0}(c)", last="b = Neg(a)", call="l.F0(x)", attributes=""):
    bodies = [*(body.format(level + 1) for level in range(levels)), last]
    head = '<domain: "l", opset_import: ["": 21, "l": 1]>'
    functions = (f"{head} F{level} {attributes} (a) => (b) {{ {text} }}" for level, text in enumerate(bodies))
    return model(f"g (float[3] x) => (float[3] y) {{ y = {call} }} {' '.join(functions)}")


def test_functions_may_expand_only_in_proportion_to_the_file():
    assert opmatrix.scan(doubling(10)).verdict == "supported"
    assert opmatrix.run(doubling(10), {"x": X})["y"].tolist() == X.tolist()
    for act in opmatrix.scan, opmatrix.Session:
        with pytest.raises(OpmatrixError, match="limit of 108,000 nodes for a model of its size"):
            act(doubling(19))


def test_graphs_passed_to_functions_count_wherever_they_are_used():
    twice = "If <then_branch: graph = @g, else_branch: graph = @g> (a)"
    body = f"b = l.F{{0}} <g = h () => (r) {{{{ r = {twice} }}}}> (a)"
    with pytest.raises(OpmatrixError, match="expand to more than the limit"):
        opmatrix.scan(doubling(25, body, f"b = {twice}", "l.F0 <g = h () => (r) { r = Neg(x) }> (x)", "<g>"))


def test_tflite_subgraphs_may_expand_only_in_proportion_to_the_file():
    graph = Graph([], [], [])
    for _ in range(18):
        condition = Tensor("bool", ())
        branches = {"then_subgraph_index": graph, "else_subgraph_index": graph}
        graph = Graph([Node("IF", [condition], [], branches)], [condition], [])
    with pytest.raises(OpmatrixError, match="expand to over the limit of 1"):
        opmatrix.scan(write_model(graph))


def test_a_shared_function_body_keeps_each_calls_attributes_and_types():
    proto = model("""g (float[3] x) => (a, b, c) { a = l.F(x) b = l.F <k = 2.0> (x) d = Cast <to = 11> (x) c = l.F(d) }
        <domain: "l", opset_import: ["": 21]> F <k: float = 0.5> (i) => (o)
        { o = LeakyRelu <alpha: float = @k> (i) }""")
    results = [(y.dtype.name, y[1]) for y in opmatrix.run(proto, {"x": X}).values()]
    assert results == [("float32", -1), ("float32", -4), ("float64", -1)]


HOLLOW = np.empty((1 << 11, 1 << 10, 0), np.int64)


@pytest.mark.parametrize(
    ("op", "inputs", "attributes"),
    [
        *((op, [X, HOLLOW], {}) for op in ("MIRROR_PAD", "PAD", "TRANSPOSE", "BROADCAST_TO", "Reshape", "Unsqueeze")),
        ("ConstantOfShape", [HOLLOW], {}),
        ("Slice", [X, HOLLOW, HOLLOW], {}),
        ("Split", [X], {"num_outputs": 1 << 23}),
        ("SPARSE_TO_DENSE", [np.int32([1 << 24]), np.int32([1 << 24]), X[:1], X[0]], {}),
    ],
)
def test_an_invalid_node_is_refused_before_memory_is_spent(op, inputs, attributes):
    def refuse():
        with pytest.raises(RunError, match="cannot compute"):
            opmatrix.call(op, *inputs, attributes=attributes, outputs=1)

    refuse()  # which loads the registry
    tracemalloc.start()
    try:
        refuse()
        assert tracemalloc.get_traced_memory()[1] < 4 << 20
    finally:
        tracemalloc.stop()


def test_a_vast_empty_output_is_an_empty_list():
    assert (to_json(HOLLOW), to_json(np.empty((2, 0)))) == ([], [[], []])


@pytest.mark.parametrize("op", ["MAX_POOL_2D", "AVERAGE_POOL_2D", "L2_POOL_2D"])
def test_a_pool_costs_nothing_for_taps_in_the_padding(op):
    x = np.arange(24, dtype=np.float32).reshape(1, 3, 4, 2)
    options = {"padding": "SAME", "stride_w": 1, "stride_h": 1, "filter_width": 3}
    wide = single(op, [Tensor("float32", x.shape)], [Tensor("float32", x.shape)], filter_height=7, **options)
    vast = opmatrix.call(op, x, attributes={**options, "filter_height": 2**31 - 1})
    np.testing.assert_allclose(vast, interpret(wide, x)[0], rtol=1e-6)


@given(st.builds(Slide, st.integers(0, 6), *[st.integers(1, 5)] * 3, *[st.integers(0, 9)] * 3))
def test_taps_are_found_and_counted_without_visiting_each(slide):
    inside = (slide.positions() >= 0) & (slide.positions() < slide.length)
    assert [tap for tap, _, _ in slide.overlaps()] == np.flatnonzero(inside.any(1)).tolist()
    assert slide.taps_within(0, slide.length).tolist() == inside.sum(0).tolist()
