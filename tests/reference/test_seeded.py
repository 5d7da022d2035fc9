"""Inputs that are made for a model, and the entry points of a TFLite one."""

import flatbuffers
import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter
from hypothesis import given, settings
from hypothesis import strategies as st
from onnx.parser import parse_model

import opmatrix
from helpers import cli, write
from litert import Graph, Node, Tensor, constant, single, write_model
from opmatrix.reference.seeded import seeded_inputs


def model(text):
    return parse_model(f'<ir_version: 10, opset_import: ["": 21]>\n{text}')


@settings(max_examples=15)
@given(rows=st.integers(1, 6), columns=st.integers(1, 6), axis=st.sampled_from([0, 1, -1]), seed=st.integers(0, 99))
def test_indexes_fill_the_range_of_what_they_point_into(rows, columns, axis, seed):
    source = model(f"""g (float[{rows}, {columns}] table, int32[n] ids, bool yes) => (y) {{
        wide = Cast <to = 7> (ids)
        y = If (yes) <then_branch = a () => (z) {{ z = Gather <axis = {axis}> (table, wide) }},
                      else_branch = b () => (z) {{ z = Identity(table) }}>
    }}""")
    ids = seeded_inputs(source, {"ids": [200]}, seed)["ids"]
    assert ids.dtype == np.int32
    assert set(ids.tolist()) == set(range((rows, columns)[axis]))


def test_an_index_that_is_shifted_stays_in_range():
    source = model("g (float[3] t, int64[9] i) => (y) <int64 two = {2}> { j = Add(i, two)\n y = Gather(t, j) }")
    assert opmatrix.run(source, seeded_inputs(source))["y"].shape == (9,)


def test_tflite_indexes():
    parts = [Tensor("int32", (50, 1), name="at"), Tensor("float32", (50,), name="updates"), constant(np.int32([3]))]
    made = seeded_inputs(single("SCATTER_ND", parts, [Tensor("float32", (3,))]))
    assert set(made["at"].flat) == {0, 1, 2}
    assert made["updates"].min() < 0


DECODER = """g (int64[batch, sequence] ids, int64[batch, total_sequence] mask, int64[batch, sequence] position_ids,
    float[batch, 2, past_sequence, 4] cache) => (y) { y = Identity(ids) }"""


@pytest.mark.parametrize(
    ("shapes", "batch", "past", "new"),
    [({}, 1, 0, 16), ({"ids": [2, 5]}, 2, 0, 5), ({"cache": [3, 2, 7, 4], "mask": [3, 8]}, 3, 7, 1)],
)
def test_the_lengths_of_a_decoder_add_up(shapes, batch, past, new):
    made = seeded_inputs(model(DECODER), shapes)
    assert (made["ids"].shape, made["cache"].shape) == ((batch, new), (batch, 2, past, 4))
    assert made["mask"].tolist() == [[1] * (past + new)] * batch
    assert made["position_ids"].tolist() == [list(range(past, past + new))] * batch


def test_values_suit_their_readers_and_their_types():
    source = model("""g (float16[40] a, uint8[900] b, seq(float[2]) s, string[2] t, map(int64, float) m) => (y, z) {
        y = Log(a)
        z = Div(b, b)
    }""")
    results = opmatrix.run(source, seeded_inputs(source))
    assert np.isfinite(results["y"]).all()
    assert set(results["z"].tolist()) == {1}


def test_run_makes_its_inputs(tmp_path):
    path = write(tmp_path / "m.onnx", model("g (float[n, 2] x) => (y) { y = Neg(x) }").SerializeToString())
    first, again, other = (cli("run", path, "--shape", "x=3,2", *more) for more in ([], [], ["--seed", 1]))
    assert first.out == again.out
    assert first.out.splitlines()[1] != other.out.splitlines()[1]
    assert "made from seed 0: x float[3, 2]." in first.words
    assert "does not fit" in cli("run", path, "--shape", "x=3,3").words
    assert "over the limit" in cli("run", path, "--shape", "x=99999999999,2").words
    assert "do not go with --input" in cli("run", path, "--shape", "x=3,2", "--input", "in.npz").words


def counter():
    """Return a model whose signatures add to and multiply one variable, which starts at 10."""
    name, first = {"shared_name": "total", "container": ""}, Tensor("resource")
    start = [Node("VAR_HANDLE", [], [first], name), Node("ASSIGN_VARIABLE", [first, constant(np.float32([10]))], [])]
    once = Node("CALL_ONCE", [], [], {"init_subgraph_index": Graph(start, [], [])})
    handle, (x, before, after) = Tensor("resource"), (Tensor("float32", (1,)) for _ in range(3))
    nodes = [once, Node("VAR_HANDLE", [], [handle], name), Node("READ_VARIABLE", [handle], [before])]
    nodes += [Node("ADD", [before, x], [after]), Node("ASSIGN_VARIABLE", [handle, after], [])]
    content = write_model(Graph(nodes, [x], [after]), [("MUL", 1)])
    whole, other = (schema.ModelT.InitFromPackedBuf(content, 0) for _ in range(2))
    graph = other.subgraphs[0]
    graph.operators[3].opcodeIndex = graph.operators[3].builtinOptionsType = 0
    graph.operators[3].builtinOptions = None
    whole.subgraphs.append(graph)
    sides = [schema.TensorMapT("x", graph.inputs[0])], [schema.TensorMapT("total", graph.outputs[0])]
    whole.signatureDefs = [schema.SignatureDefT(*sides, "add", 0), schema.SignatureDefT(*sides, "multiply", 2)]
    builder = flatbuffers.Builder()
    builder.Finish(whole.Pack(builder), file_identifier=b"TFL3")
    return bytes(builder.Output())


def test_signatures_share_their_variables_as_in_litert(tmp_path):
    session, real, x = opmatrix.Session(counter()), Interpreter(model_content=counter()), np.float32([2])
    assert session.signatures == ["add", "multiply"]
    for key, total in ("add", 12), ("multiply", 24), ("add", 26):
        assert session.run({"x": x}, outputs=["total"], signature=key)["total"] == total
        assert real.get_signature_runner(key)(x=x)["total"] == total
    np.savez("in.npz", x=x)
    path = write(tmp_path / "m.tflite", counter())
    assert "float[1] 20" in cli("run", path, "--signature", "multiply", "--input", "in.npz").words
    assert "It has 'add' and 'multiply'." in cli("run", path, "--signature", "train").words
