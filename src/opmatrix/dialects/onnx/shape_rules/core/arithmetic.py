"""Operators that compute."""

from .....graph.operands import Operands, Outputs, ShapeRule


def _mat_mul(node: Operands) -> Outputs:
    node.at_load = True
    node.require_rank(0, at_least=1)
    node.require_rank(1, at_least=1)
    left, right = node.shape(0), node.shape(1)
    if left is None or right is None:
        return []
    node.require_equal(left[-1], right[-2:][0], "the inner sizes", 0, 1)
    batch = node.broadcast(0, 1, shapes=[left[:-2], right[:-2]]) or ()
    return [(*batch, *left[-2:-1], *right[1:][-1:])]


def _softmax(node: Operands) -> Outputs:
    node.at_load = node.version >= 11
    node.axis(node.attribute("axis"))
    return [node.shape()]


RULES: dict[str, ShapeRule] = {"MatMul": _mat_mul, **dict.fromkeys(["Softmax", "LogSoftmax", "Hardmax"], _softmax)}
