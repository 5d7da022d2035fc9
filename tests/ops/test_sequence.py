import numpy as np
import onnx.parser
import pytest

import opmatrix
from opmatrix.graph.values import element_of, type_of
from oracle import CPU, assert_agrees, assert_same, sample, versions_and_types


def computed(op, *inputs, opset=11, **attributes):
    """Return the reference's output, compared with onnxruntime's wherever that takes the type."""
    type_ = type_of(inputs[0])
    key = "S" if type_.startswith("seq") else "T"
    if CPU.supports(op, opset, {key: type_}) and "bfloat16" not in type_:
        return assert_agrees(op, *inputs, opset=opset, **attributes)[0]
    return opmatrix.call(op, *inputs, opset=opset, attributes=attributes)


@pytest.mark.parametrize(("version", "type_"), versions_and_types("SplitToSequence", "T"))
def test_split_to_sequence_in_every_version_and_type(version, type_):
    data = sample(type_, (4, 5))

    def split(*sizes, **attributes):
        return computed("SplitToSequence", data, *sizes, opset=version, **attributes)

    assert_same(split(), [data[row : row + 1] for row in range(4)])
    assert_same(split(axis=-1, keepdims=0), list(data.T))
    assert_same(split(np.array(2), axis=1), [data[:, :2], data[:, 2:4], data[:, 4:]])
    assert_same(split(np.int32([1, 0, 3]), keepdims=0), [data[:1], data[:0], data[1:]])


def test_keepdims_is_ignored_when_split_is_given():
    parts = opmatrix.call("SplitToSequence", sample("float", (2, 3)), np.array(1), attributes={"keepdims": 0})
    assert [part.shape for part in parts] == [(1, 3), (1, 3)]


@pytest.mark.parametrize("type_", [type_ for _, type_ in versions_and_types("SequenceConstruct", "T")])
def test_the_other_operators_in_every_type(type_):
    a, b, c = (sample(type_, (2, 3), seed) for seed in range(3))
    assert_same(computed("SequenceConstruct", a, b), [a, b])
    assert_same(computed("SequenceLength", [a, b]), np.array(2))
    assert_same(computed("SequenceAt", [a, b], np.array(-1)), b)
    assert_same(computed("SequenceInsert", [a, b], c), [a, b, c])
    assert_same(computed("SequenceInsert", [a, b], c, np.array(-1, np.int32)), [a, c, b])
    assert_same(computed("SequenceErase", [a, b, c]), [a, b])
    assert_same(computed("SequenceErase", [a, b, c], np.array(-3)), [b, c])
    assert_same(computed("ConcatFromSequence", [a, b], axis=-1), np.hstack([a, b]))
    assert_same(computed("ConcatFromSequence", [a, b], axis=-1, new_axis=1), np.dstack([a, b]))
    empty = opmatrix.call("SequenceEmpty", attributes={"dtype": element_of(a.dtype).code})
    assert (empty, type_of(empty)) == ([], f"seq({type_})")
    assert type_of(opmatrix.call("SequenceErase", [a])) == f"seq({type_})"


@pytest.mark.parametrize(
    ("op", "rest", "cause"),
    [
        ("SequenceAt", [2], "position 2 is outside a sequence of 2"),
        ("SequenceErase", [-3], "position -3 is outside"),
        ("SequenceInsert", [np.float32([1]), 3], "position 3 is outside"),
        ("SequenceInsert", [np.float64([1])], "must have the type of those in the sequence"),
    ],
)
def test_errors_name_the_cause(op, rest, cause):
    with pytest.raises(opmatrix.RunError, match=cause):
        opmatrix.call(op, [np.float32([1]), np.float32([2])], *rest)


def test_sequence_map_passes_tensors_whole_and_types_an_empty_result():
    model = onnx.parser.parse_model("""
        <ir_version: 10, opset_import: ["": 17]>
        g (seq(bool[?]) s, bool[1] t) => (seq(bool[?]) y) {
            y = SequenceMap <body = b (bool[?] a, bool[1] b) => (bool[?] c) { c = Concat <axis = 0> (a, b) }> (s, t)
        }""")
    yes, no = np.array([True]), np.array([False])
    assert_same(opmatrix.run(model, {"s": [yes, no], "t": no})["y"], [np.array([True, False]), np.zeros(2, bool)])
    assert type_of(opmatrix.run(model, {"s": [], "t": no})["y"]) == "seq(tensor(bool))"
