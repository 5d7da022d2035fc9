"""Inferred shapes and their refusals, against LiteRT's interpreter."""

import random

import flatbuffers
import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter

import opmatrix
from litert import Graph, Node, Tensor, constant, interpret, single, write_model
from opmatrix.dialects.loading import analyse, load_model

STRIDES = {"stride_w": 1, "stride_h": 1}


def floats(*shape, **fields):
    signature = {"shapeSignature": list(shape)} if -1 in shape else {}
    return Tensor("float32", tuple(map(abs, shape)), fields=signature, **fields)


def ints(values):
    return constant(np.int32(values))


def weights(*shape):
    return constant(np.ones(shape, np.float32))


def real_shape(model):
    """Return None if the interpreter refuses the model."""
    try:
        return interpret(model, *(np.ones(v.default_shape, np.float32) for v in load_model(model).graph.inputs))[
            0
        ].shape
    except RuntimeError:
        return None


def inferred_shape(model):
    analysis = analyse(load_model(model), opmatrix.load().signature_view())
    return analysis.main.known[analysis.model.graph.outputs[0].name].shape


# An operator, its options, inputs that work, inputs that do not, and the finding.
PAIRS = [
    ("ADD", {}, [floats(2, 3), floats(3)], [floats(2, 3), floats(2)], "no-broadcast"),
    ("BATCH_MATMUL", {}, [floats(2, 3), floats(3, 4)], [floats(2, 3), floats(2, 4)], "sizes-differ"),
    ("CONCATENATION", {"axis": 1}, [floats(2, 3), floats(2, 1)], [floats(2, 3), floats(1, 3)], "sizes-differ"),
    ("CONV_2D", STRIDES, *([floats(1, 3, 3, n), weights(2, 2, 2, 2), weights(2)] for n in (4, 3)), "sizes-differ"),
    ("DEPTH_TO_SPACE", {"block_size": 2}, [floats(1, 1, 1, 8)], [floats(1, 1, 1, 6)], "sizes-differ"),
    ("BROADCAST_TO", {}, *([floats(n), ints([2, 3])] for n in (3, 2)), "no-broadcast"),
    ("FILL", {}, *([ints([n, 2]), floats()] for n in (3, -3)), "invalid-value"),
    ("GATHER", {}, *([floats(3, 2), ints([0, n])] for n in (2, 3)), "index-out-of-range"),
    ("GATHER_ND", {}, *([floats(3, 2), ints([[n]])] for n in (2, 3)), "index-out-of-range"),
    ("MAX_POOL_2D", STRIDES | {"filter_width": 1, "filter_height": 1}, [floats(1, 2, 2, 1)], [floats(2)], "wrong-rank"),
    ("MEAN", {}, *([floats(2, 3), ints([n])] for n in (-2, 2)), "axis-out-of-range"),
    ("PACK", {"values_count": 2}, [floats(2), floats(2)], [floats(2), floats(3)], "sizes-differ"),
    ("PAD", {}, *([floats(2), ints([[n, 1]])] for n in (1, -1)), "invalid-value"),
    ("RESHAPE", {}, *([floats(2, 3), ints([n, 2])] for n in (3, 4)), "reshape-count"),
    ("RESHAPE", {}, *([floats(2, 3), ints([-1, n])] for n in (2, 4)), "reshape-count"),
    ("SCATTER_ND", {}, *([ints([[1]]), floats(1, n), ints([3, 2])] for n in (2, 3)), "sizes-differ"),
    ("SEGMENT_SUM", {}, *([floats(3, 2), ints([0, 0, n])] for n in (1, 2)), "invalid-value"),
    ("SQUEEZE", {"squeeze_dims": [0]}, [floats(1, 3)], [floats(2, 3)], "sizes-differ"),
    ("TILE", {}, [floats(2, 3), ints([2, 1])], [floats(2, 3), ints([2])], "sizes-differ"),
    ("TRANSPOSE", {}, *([floats(2, 3), ints([n, 0])] for n in (1, 2)), "axis-out-of-range"),
]


@pytest.mark.parametrize(("op", "options", "good", "bad", "rule"), PAIRS, ids=[pair[0] for pair in PAIRS])
def test_what_cannot_work_is_a_no(op, options, good, bad, rule):
    control, broken = (single(op, inputs, [floats()], 1 + (op == "BROADCAST_TO"), **options) for inputs in (good, bad))
    assert inferred_shape(control) == real_shape(control)
    assert opmatrix.scan(control).runs
    assert real_shape(broken) is None
    assert (rule, "unsupported") in [(finding.rule, finding.verdict) for finding in opmatrix.scan(broken).findings]


def test_strided_slices_have_the_interpreters_shapes():
    choose = random.Random(0)
    for _ in range(150):
        count = choose.randint(1, 3)
        begin, end = (ints([choose.randint(-5, 5) for _ in range(count)]) for _ in range(2))
        strides = ints([choose.choice([1, 2, -1]) for _ in range(count)])
        masks = {f"{name}_mask": choose.getrandbits(count) for name in ("begin", "end")}
        masks[choose.choice(["ellipsis_mask", "new_axis_mask"])] = choose.choice([0, 1 << choose.randrange(count)])
        model = single("STRIDED_SLICE", [floats(4, 3, 5), begin, end, strides], [floats()], **masks)
        assert inferred_shape(model) == real_shape(model), (begin.data, end.data, strides.data, masks)


def flattening(width):
    """Reshape [batch, 2, 3] to [batch, width], reading the batch size from the input."""
    given, result = floats(-1, 2, 3, name="x"), floats(-1, width, name="y")
    shape, batch, wanted = Tensor("int32", (3,)), Tensor("int32", ()), Tensor("int32", (2,))
    nodes = [
        Node("SHAPE", [given], [shape], {"out_type": "INT32"}),
        Node("STRIDED_SLICE", [shape, ints([0]), ints([1]), ints([1])], [batch], {"shrink_axis_mask": 1}),
        Node("PACK", [batch, ints(width)], [wanted], {"values_count": 2}),
        Node("RESHAPE", [given, wanted], [result]),
    ]
    return write_model(Graph(nodes, [given], [result]))


def test_values_are_carried_from_a_shape():
    assert str(inferred_shape(flattening(6))) == "(x[0], 6)"
    assert opmatrix.scan(flattening(6), shapes={"x": (5, 2, 3)}).runs
    assert real_shape(flattening(7)) is None
    assert [f.rule for f in opmatrix.scan(flattening(7), shapes={"x": (5, 2, 3)}).findings] == ["reshape-count"]


def test_a_baked_in_batch_size_fails_once_another_is_given():
    model = single("RESHAPE", [floats(-1, 4, name="x"), ints([1, 2, 2])], [floats(1, 2, 2)])
    assert [(f.rule, f.verdict) for f in opmatrix.scan(model).findings] == [("size-baked-in", "supported")]
    assert [(f.rule, f.verdict) for f in opmatrix.scan(model, shapes={"x": (2, 4)}).findings] == [
        ("reshape-count", "unsupported")
    ]


@pytest.mark.parametrize("width", [3, 2])
def test_a_branch_is_prepared_even_if_it_is_not_taken(width):
    def branch(size):
        given, result = floats(3), floats(3)
        return Graph([Node("ADD", [given, weights(size)], [result])], [given], [result])

    inputs = [constant(np.array([True])), floats(3)]
    model = single("IF", inputs, [floats(3)], then_subgraph_index=branch(3), else_subgraph_index=branch(width))
    assert opmatrix.scan(model).runs is (real_shape(model) is not None) is (width == 3)


def signed(key):
    model = schema.ModelT.InitFromPackedBuf(flattening(6), 0)
    graph = model.subgraphs[0]
    sides = [schema.TensorMapT("rows", graph.inputs[0])], [schema.TensorMapT("flat", graph.outputs[0])]
    model.signatureDefs = [schema.SignatureDefT(*sides, key)]
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
    return bytes(builder.Output())


def test_a_signature_names_inputs_and_outputs():
    model, rows = signed("serve"), np.ones((2, 2, 3), np.float32)
    expected = Interpreter(model_content=model).get_signature_runner()(rows=rows)["flat"]
    np.testing.assert_array_equal(opmatrix.run(model, {"rows": rows}, outputs=["flat"])["flat"], expected)
    assert opmatrix.scan(model, shapes={"rows": rows.shape}).runs
    with pytest.raises(opmatrix.OpmatrixError, match="given twice"):
        opmatrix.run(model, {"rows": rows, "x": rows})
    with pytest.raises(opmatrix.OpmatrixError, match="two shapes"):
        opmatrix.scan(model, shapes={"rows": (2, 2, 3), "x": (3, 2, 3)})


def test_a_signature_needs_a_key():
    with pytest.raises(ValueError, match=r"(?i)signature"):
        Interpreter(model_content=signed(None))
    assert [finding.rule for finding in opmatrix.scan(signed(None)).findings] == ["invalid-signature"]
