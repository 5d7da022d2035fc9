"""Carries given shapes through a TFLite graph, as far as they follow from shapes, attributes and constants."""

from collections.abc import Callable, Mapping, Sequence
from itertools import zip_longest
from math import prod
from typing import Any

from ...graph.model import Graph, Node, Shape
from ..given_shapes import has_shape

Sizes = Sequence[int]
_MOST_VALUES_READ = 4096


class _Operands:
    """A node's attributes, and its inputs by position. Asking for what is not known raises `LookupError`."""

    def __init__(self, node: Node, shapes: Mapping[str, Shape], graph: Graph) -> None:
        self.options: Mapping[str, Any] = node.attributes
        self.count = len(node.inputs)
        self.output_count = len(node.outputs)
        self._inputs = node.inputs
        self._shapes = shapes
        self._constants = graph.constants

    def shape(self, position: int = 0) -> list[int]:
        shape = self._shapes[self._inputs[position]]
        if None in shape:
            raise LookupError
        return [size or 0 for size in shape]

    def values(self, position: int) -> list[Any]:
        tensor = self._constants[self._inputs[position]]
        if tensor.items is None or prod(tensor.shape) > _MOST_VALUES_READ:
            raise LookupError
        return list(tensor.items())


def propagate(graph: Graph, given: Mapping[str, Shape]) -> dict[str, Shape]:
    """Return a shape for each value. Only dimensions that the model marks as dynamic are filled in."""
    shapes = {value.name: value.shape or () for value in graph.declared} | dict(given)
    defaults: dict[str, Shape] = {value.name: value.default_shape or () for value in graph.declared}
    if all(shapes[name] == defaults[name] for name in (*given, *(value.name for value in graph.inputs))):
        return defaults  # the shapes that the converter worked out hold
    for node in graph.nodes:
        rule = _RULES.get(node.operator.name)
        unsettled = [name for name in node.outputs if name and None in shapes[name]]
        if not rule or not unsettled:
            continue
        try:
            found = tuple(rule(_Operands(node, shapes, graph)))
        except (LookupError, ArithmeticError, TypeError, ValueError):  # an input is unknown, or the node is invalid
            continue
        if all(type(size) is int and size >= 0 for size in found):
            shapes |= {name: found for name in unsettled if has_shape(found, shapes[name])}
    return shapes


def _broadcast(shapes: Sequence[Sizes]) -> list[int]:
    sizes = []
    for along in zip_longest(*(reversed(shape) for shape in shapes), fillvalue=1):
        (size,) = set(along) - {1} or {1}
        sizes.append(size)
    return sizes[::-1]


def _window(node: _Operands, extent: Sizes, channels: int) -> Sizes:
    batch, *plane, _ = node.shape()
    for axis, side in enumerate("hw"):
        reach = (extent[axis] - 1) * node.options.get(f"dilation_{side}_factor", 1)
        starts = plane[axis] - reach if node.options["padding"] == "VALID" else plane[axis]
        plane[axis] = (starts - 1) // node.options[f"stride_{side}"] + 1
    return [batch, *plane, channels]


def _fully_connected(node: _Operands) -> Sizes:
    shape, (units, depth) = node.shape(), node.shape(1)
    return [*shape[:-1], units] if node.options["keep_num_dims"] else [prod(shape) // depth, units]


def _batch_matmul(node: _Operands) -> Sizes:
    left, right = node.shape(), node.shape(1)
    rows, columns = left[-1 if node.options["adj_x"] else -2], right[-2 if node.options["adj_y"] else -1]
    return [*_broadcast([left[:-2], right[:-2]]), rows, columns]


def _reshape(node: _Operands) -> Sizes:
    sizes = node.values(1) if node.count > 1 else node.options["new_shape"]
    return [prod(node.shape()) // -prod(sizes) if size == -1 else size for size in sizes]


def _concatenation(node: _Operands) -> Sizes:
    shape, axis = node.shape(), node.options["axis"]
    shape[axis] = sum(node.shape(position)[axis] for position in range(node.count))
    return shape


def _split(node: _Operands) -> Sizes:
    shape = node.shape(1)
    shape[node.values(0)[0]] //= node.output_count
    return shape


def _pad(node: _Operands) -> Sizes:
    pads = node.values(1)
    return [size + pads[2 * axis] + pads[2 * axis + 1] for axis, size in enumerate(node.shape())]


def _reduce(node: _Operands) -> Sizes:
    shape = node.shape()
    axes = {axis % len(shape) for axis in node.values(1)}
    kept = (axis for axis in range(len(shape)) if axis not in axes or node.options["keep_dims"])
    return [1 if axis in axes else shape[axis] for axis in kept]


def _squeeze(node: _Operands) -> Sizes:
    shape = node.shape()
    axes = {axis % len(shape) for axis in node.options["squeeze_dims"]}
    axes = axes or {axis for axis, size in enumerate(shape) if size == 1}
    return [size for axis, size in enumerate(shape) if axis not in axes]


def _inserted(shape: Sizes, axis: int, size: int) -> Sizes:
    axis %= len(shape) + 1
    return [*shape[:axis], size, *shape[axis:]]


def _gather(node: _Operands) -> Sizes:
    shape, indices = node.shape(), node.shape(1)
    axis = node.options["axis"] % len(shape)
    return [*shape[:axis], *indices[node.options["batch_dims"] :], *shape[axis + 1 :]]


_BY_OPERATORS: dict[str, Callable[[_Operands], Sizes]] = {
    "ABS CAST CEIL COS CUMSUM DEQUANTIZE ELU EXP FLOOR GELU HARD_SWISH L2_NORMALIZATION LEAKY_RELU LOG LOGICAL_NOT "
    "LOCAL_RESPONSE_NORMALIZATION LOGISTIC LOG_SOFTMAX NEG QUANTIZE RELU RELU6 RELU_0_TO_1 RELU_N1_TO_1 REVERSE_V2 "
    "ROUND RSQRT SIGN SIN SOFTMAX SQRT SQUARE TANH ZEROS_LIKE": _Operands.shape,
    "ADD ADD_N DIV EQUAL FLOOR_DIV FLOOR_MOD GREATER GREATER_EQUAL LESS LESS_EQUAL LOGICAL_AND LOGICAL_OR MAXIMUM "
    "MINIMUM MUL NOT_EQUAL POW PRELU SELECT_V2 SQUARED_DIFFERENCE SUB": lambda node: _broadcast(
        [node.shape(position) for position in range(node.count)]
    ),
    "AVERAGE_POOL_2D L2_POOL_2D MAX_POOL_2D": lambda node: _window(
        node, (node.options["filter_height"], node.options["filter_width"]), node.shape()[3]
    ),
    "BATCH_MATMUL": _batch_matmul,
    "CONCATENATION": _concatenation,
    "CONV_2D": lambda node: _window(node, node.shape(1)[1:3], node.shape(1)[0]),
    "DEPTHWISE_CONV_2D": lambda node: _window(node, node.shape(1)[1:3], node.shape(1)[3]),
    "EXPAND_DIMS": lambda node: _inserted(node.shape(), node.values(1)[0], 1),
    "FULLY_CONNECTED": _fully_connected,
    "GATHER": _gather,
    "MEAN REDUCE_ALL REDUCE_ANY REDUCE_MAX REDUCE_MIN REDUCE_PROD SUM": _reduce,
    "MIRROR_PAD PAD PADV2": _pad,
    "PACK": lambda node: _inserted(node.shape(), node.options["axis"], node.count),
    "RESHAPE": _reshape,
    "RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR": lambda node: [node.shape()[0], *node.values(1), node.shape()[3]],
    "SELECT": lambda node: node.shape(1),
    "SPLIT": _split,
    "SQUEEZE": _squeeze,
    "TRANSPOSE": lambda node: [node.shape()[axis] for axis in node.values(1)],
}
_RULES = {name: rule for names, rule in _BY_OPERATORS.items() for name in names.split()}
