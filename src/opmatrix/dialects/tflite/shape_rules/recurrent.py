"""Recurrent layers, whose weights and states must fit the input."""

from ....graph.dimensions import Dim
from ....graph.operands import Operands, ShapeRule
from .operands import positive


def _batch(node: Operands) -> Dim:
    is_sequence = "SEQUENCE" in node.op
    node.require_rank(0, at_least=3 if is_sequence else 2)
    return node.dim(0, 1 if is_sequence and node.attribute("time_major") else 0)


def _rnn(node: Operands) -> None:
    batch, features = _batch(node), node.dim(0, 2 if "SEQUENCE" in node.op else 1)
    for first in (1, 5) if node.op.startswith("BI") else (1,):
        weights, _, bias, state = range(first, first + 4)
        if first == 1 or not node.has(9):  # the backward half may read an auxiliary input
            node.require_equal(features, node.dim(weights, 1), "the input's features and the weights'", 0, weights)
        units = node.require_equal(node.dim(weights, 0), node.dim(bias, 0), "the numbers of units", weights, bias)
        node.require_shape(state, [batch, units], 0, weights)


def _svdf(node: Operands) -> None:
    batch, filters, rank = _batch(node), node.dim(1, 0), positive(node, "rank")
    node.require_multiple(filters, rank, "the number of filters", 1)
    node.require_equal(node.dim(0, 1), node.dim(1, 1), "the input's features and the weights'", 0, 1)
    node.require_equal(filters, node.dim(2, 0), "the numbers of filters", 1, 2)
    node.require_equal(filters // rank, node.dim(3, 0), "the units and the size of the bias", 1, 3)
    node.require_shape(4, [batch, node.dim(2, 1) * filters], 0, 2)


def _lstm(node: Operands) -> None:
    """The weights of the four gates, for the input and then for the state, come after the input."""
    if node.op == "LSTM" and len(node.inputs) < 20:  # the basic kernel has other inputs
        return
    batch, features = _batch(node), node.dim(0, 1 if node.op == "LSTM" else 2)
    for first, state in ((1, 18),) if node.op == "LSTM" else ((1, 35), (18, 37)):
        cells, outputs = node.dim(first + 3, 0), node.dim(first + 7, 1)
        node.require_equal(node.size(state), batch * outputs, "the sizes of the state and of a step's output", state, 0)
        node.require_equal(node.size(state + 1), batch * cells, "the numbers of cells held and needed", state + 1, 0)
        for gate in range(first + (not node.has(first)), first + 4):  # the input gate may be left out
            node.require_shape(gate, [cells, features if first == 1 else node.dim(first + 3, 1)], 0, first + 3)
            node.require_shape(gate + 4, [cells, outputs], first + 7)
            node.require_shape(gate + 11, [cells], first + 3)


RULES: dict[str, ShapeRule] = {
    "BIDIRECTIONAL_SEQUENCE_LSTM LSTM": _lstm,
    "BIDIRECTIONAL_SEQUENCE_RNN RNN UNIDIRECTIONAL_SEQUENCE_RNN": _rnn,
    "SVDF": _svdf,
}
