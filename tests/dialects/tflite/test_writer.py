import ml_dtypes
import numpy as np
import pytest

from litert import Graph, Node, Tensor, constant, interpret, single, write_model


def test_options_and_constants():
    x, y = Tensor("float32", [3]), Tensor("float32", [3])
    model = single("ADD", [x, constant(np.float32([1, 2, 9]))], [y], fused_activation_function="RELU6")
    assert interpret(model, np.float32([-5, 1, 1]))[0].tolist() == [0, 3, 6]
    with pytest.raises(ValueError, match="ADD has no option axis"):
        single("ADD", [x, x], [y], axis=0)


def test_packed_values_with_a_scale_for_each_channel():
    values = np.array([[-8, 7, 1], [2, -1, 0]], ml_dtypes.int4)
    y = Tensor("float32", [2, 3])
    expected = [[-4, 3.5, 0.5], [4, -2, 0]]
    assert interpret(single("DEQUANTIZE", [constant(values, "qint4", scale=[0.5, 2])], [y]))[0].tolist() == expected
    assert interpret(single("DEQUANTIZE", [Tensor("qint4", [2, 3], [0.5, 2])], [y]), values)[0].tolist() == expected


def test_strings():
    model = single("GATHER", [constant(["a", "", "né"]), Tensor("int32", [2])], [Tensor("string", [2])])
    assert interpret(model, np.int32([2, 0]))[0].tolist() == ["né", "a"]


def test_subgraphs():
    def branch(op):
        x, y = Tensor("float32", [1]), Tensor("float32", [1])
        return Graph([Node(op, [x], [y])], [x], [y])

    inputs, outputs = [Tensor("bool", [1]), Tensor("float32", [1])], [Tensor("float32", [1])]
    model = single("IF", inputs, outputs, then_subgraph_index=branch("NEG"), else_subgraph_index=branch("SQUARE"))
    assert [interpret(model, [which], np.float32([3]))[0].item() for which in (True, False)] == [-3, 9]


def test_an_opcode_alone_asks_for_a_version():
    with pytest.raises((ValueError, RuntimeError)):
        interpret(write_model(Graph([], [], []), [("ADD", 99)]))
