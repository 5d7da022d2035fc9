"""Operators that compute along axes."""

from .....graph.dimensions import UNKNOWN, product
from .....graph.operands import Known, Operands, Outputs, ShapeRule
from . import REDUCING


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
    if node.at_load or node.size() != 0:
        node.axis(node.attribute("axis"))
    return [node.shape()]


def _reduce(node: Operands) -> Outputs:
    node.require_rank("axes", 1)
    shape, axes, keeps = node.shape(), node.listed("axes"), node.attribute("keepdims")
    if shape is None or axes is None:
        return [[UNKNOWN] * len(shape)] if shape is not None and keeps == 1 else []
    if (not axes and node.attribute("noop_with_empty_axes") == 1) or (node.version == 1 and shape == ()):
        return [shape]
    if 0 in shape and node.version == 1:
        return []
    node.at_load = node.version >= 11
    reduced = {node.axis(axis) for axis in axes} or range(len(shape))
    if 0 in shape:  # releases disagree on what that leaves
        return []
    sizes = tuple(1 if n in reduced else size for n, size in enumerate(shape) if keeps == 1 or n not in reduced)
    values = node.values(0) if node.op == "ReduceProd" and node.type(0) == "tensor(int64)" and len(shape) == 1 else None
    return [Known(sizes, (product(values),) if values else None)]


RULES: dict[str, ShapeRule] = {
    "MatMul": _mat_mul,
    **dict.fromkeys(["Hardmax", "LogSoftmax", "Softmax"], _softmax),
    **dict.fromkeys(REDUCING.split(), _reduce),
}
