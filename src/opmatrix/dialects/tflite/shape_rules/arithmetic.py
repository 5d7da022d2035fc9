"""Elementwise operators and reductions."""

import operator
from collections.abc import Callable

from ....graph.dimensions import UNKNOWN, Dim, differ, is_natural, product
from ....graph.operands import Known, Operands, Outputs, ShapeRule
from .operands import is_below, replaced, require_same_shapes, scalar


def _on_numbers(compute: Callable[[int, int], int]) -> Callable[[Dim, Dim], Dim]:
    return lambda a, b: compute(a, b) if isinstance(a, int) and isinstance(b, int) else UNKNOWN


def _quotient(first: Dim, second: Dim) -> Dim:
    """DIV and FLOOR_DIV agree where neither is negative."""
    return first // second if is_natural(first) and is_natural(second) and second != 0 else UNKNOWN


_ON_VALUES: dict[str, Callable[[Dim, Dim], Dim]] = {
    "ADD": operator.add,
    "SUB": operator.sub,
    "MUL": operator.mul,
    "DIV": _quotient,
    "FLOOR_DIV": _quotient,
    "FLOOR_MOD": lambda a, b: a - _quotient(a, b) * b if isinstance(a, int) and b != 0 else UNKNOWN,
    "MAXIMUM": _on_numbers(max),
    "MINIMUM": _on_numbers(min),
}


def _broadcast(node: Operands) -> Outputs:
    shape, first, second = node.broadcast(*range(len(node.signature.inputs))), node.values(0), node.values(1)
    is_plain = node.attribute("fused_activation_function", "NONE") == "NONE"
    if not (first and second and is_plain and node.op in _ON_VALUES and len(shape or ()) <= 1):
        return [shape]
    pairs = ((first[n % len(first)], second[n % len(second)]) for n in range(max(len(first), len(second))))
    return [Known(shape, tuple(_ON_VALUES[node.op](*pair) for pair in pairs))]


def _select(node: Operands) -> Outputs:
    """It does not broadcast, except that its condition may be a scalar or have one entry for each row."""
    if not any(differ(node.size(position), 1) for position in range(3)):
        return []
    shape = require_same_shapes(node, 1, 2)
    if node.rank(0) == 1 and shape:
        node.require_equal(node.dim(0, 0), shape[0], "the numbers of conditions and of rows", 0, 1)
    elif node.rank(0):
        require_same_shapes(node, 1, 0)
    return [shape]


def _reduce(node: Operands) -> Outputs:
    shape, axes = node.shape(), node.ints(1)
    if shape is None or axes is None or not shape:
        return []
    reduced = {node.axis(axis) for axis in axes}
    sizes = [
        1 if n in reduced else size for n, size in enumerate(shape) if n not in reduced or node.attribute("keep_dims")
    ]
    if node.op == "REDUCE_PROD" and len(shape) == 1 and reduced and (values := node.values(0)):
        return [Known(tuple(sizes), (product(values),))]
    return [sizes]


def _arg_extreme(node: Operands) -> Outputs:
    node.require_equal(node.size(1), 1, "the number of axes and 1", 1)
    shape, axis = node.shape(), scalar(node, 1)
    return [replaced(shape, node.axis(axis))] if shape is not None and isinstance(axis, int) else []


def _along_axes(node: Operands) -> Outputs:
    if node.op == "REVERSE_V2":
        node.require_rank(1, 1)
    node.at_load = False
    for axis in node.ints(1) or ():
        node.axis(axis)
    return [node.shape()]


def _along_last_axis(node: Operands) -> Outputs:
    node.require_rank(0, at_least=1)
    return [node.shape()]


def _across_channels(node: Operands) -> Outputs:
    node.require_rank(0, 4)
    return [node.shape()]


def _top_k(node: Operands) -> Outputs:
    node.require_rank(0, at_least=1)
    node.at_load = False
    shape, k = node.shape(), scalar(node, 1)
    if is_below(node.dim(0, -1), k):
        node.refuse("index-out-of-range", f"k is {k}, and the last axis has only {node.dim(0, -1)} entries", 0, 1)
    return [(*shape[:-1], k if is_natural(k) else UNKNOWN)] * 2 if shape else []


RULES: dict[str, ShapeRule] = {
    "ABS CEIL COMPLEX_ABS COS DENSIFY DEQUANTIZE ELU EXP FAKE_QUANT FLOOR GELU HARD_SWISH IMAG "
    "LEAKY_RELU LOG LOGICAL_NOT LOGISTIC LOG_SOFTMAX NEG QUANTIZE REAL RELU RELU6 "
    "RELU_0_TO_1 RELU_N1_TO_1 ROUND RSQRT SIGN SIN SQRT SQUARE TANH ZEROS_LIKE "
    "BUCKETIZE MATRIX_SET_DIAG": lambda node: [node.shape()],
    "ADD ATAN2 BITWISE_XOR DIV EQUAL FLOOR_DIV FLOOR_MOD GREATER GREATER_EQUAL LESS LESS_EQUAL LOGICAL_AND LOGICAL_OR "
    "MAXIMUM MINIMUM MUL NOT_EQUAL POW PRELU RIGHT_SHIFT SELECT_V2 SQUARED_DIFFERENCE SUB": _broadcast,
    "ADD_N": lambda node: [require_same_shapes(node, *range(len(node.inputs)))],
    "ARG_MAX ARG_MIN": _arg_extreme,
    "CAST": lambda node: node.inputs,
    "CUMSUM REVERSE_V2": _along_axes,
    "MEAN REDUCE_ALL REDUCE_ANY REDUCE_MAX REDUCE_MIN REDUCE_PROD SUM": _reduce,
    "L2_NORMALIZATION SOFTMAX": _along_last_axis,
    "LOCAL_RESPONSE_NORMALIZATION": _across_channels,
    "SELECT": _select,
    "TOPK_V2": _top_k,
}
