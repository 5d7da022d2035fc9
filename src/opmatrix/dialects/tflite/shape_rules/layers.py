"""Convolutions, pools, matrix products and recurrent layers."""

from collections.abc import Sequence

from ....graph.dimensions import UNKNOWN, Dim, differ, is_natural
from ....graph.operands import Operands, Outputs, ShapeRule
from .operands import entries, is_below, naturals, positive

_CHANNELS = "the channels of the input and of the filter"


def _window(node: Operands, extents: Sequence[Dim], sides: str = "hw") -> list[Dim]:
    sizes = []
    for axis, (side, extent) in enumerate(zip(sides, extents, strict=True), 1):
        stride, dilation = positive(node, f"stride_{side}"), positive(node, f"dilation_{side}_factor")
        reach = (extent - 1) * dilation if node.attribute("padding") == "VALID" else 0
        starts = node.dim(0, axis) - reach
        if "CONV" in node.op and is_below(starts + 2 * stride, 2):  # the output's size would be negative
            node.refuse("sizes-differ", f"the filter spans {reach + 1}, and axis {axis} only {node.dim(0, axis)}", 0, 1)
        sizes.append((starts + stride - 1) // stride if is_natural(starts) and is_natural(reach) else UNKNOWN)
    return sizes


def _require_bias(node: Operands, channels: Dim) -> None:
    node.require_equal(node.size("bias"), channels, "the numbers of biases and of output channels", "bias", "filter")


def _convolution(node: Operands) -> Outputs:
    node.require_rank(0, 4)
    node.require_rank(1, 4)
    given, is_depthwise = node.dim(0, 3), node.op == "DEPTHWISE_CONV_2D"
    made = node.dim(1, 3 if is_depthwise else 0)
    if is_depthwise:
        node.require_rank("bias", 1)
        node.require_multiple(made, given, "the number of the filter's channels", 1, 0)
    else:
        node.require_multiple(given, node.dim(1, 3), "the number of the input's channels", 0, 1)
        if node.dim(1, 3) != 0:
            node.require_multiple(made, given // node.dim(1, 3), "the number of filters, in these groups,", 1, 0)
    _require_bias(node, made)
    return [(node.dim(0, 0), *_window(node, (node.dim(1, 1), node.dim(1, 2))), made)]


def _convolution_3d(node: Operands) -> Outputs:
    node.require_rank(0, 5)
    node.require_rank(1, 5)
    node.require_equal(node.dim(0, 4), node.dim(1, 3), _CHANNELS, 0, 1)
    _require_bias(node, node.dim(1, 4))
    return [(node.dim(0, 0), *_window(node, [node.dim(1, axis) for axis in range(3)], "dhw"), node.dim(1, 4))]


def _transposed_convolution(node: Operands) -> Outputs:
    node.require_shape("output_shape", [4])
    node.require_rank("input", 4)
    node.require_rank("filter", 4)
    node.require_equal(node.dim("input", 3), node.dim("filter", 3), _CHANNELS, "input", "filter")
    _require_bias(node, node.dim("filter", 0))
    for side in "hw":
        positive(node, f"stride_{side}")
    sizes = entries(node, 0)
    if sizes is None:
        return []
    # XNNPACK takes the batch from the input, and the builtin kernel from output_shape.
    batch = sizes[0] if sizes[0] == node.dim("input", 0) else UNKNOWN
    return [naturals(node, (batch, *sizes[1:]), 0)]


def _pool(node: Operands) -> Outputs:
    node.require_rank(0, 4)
    extents = node.attribute("filter_height"), node.attribute("filter_width")
    return [(node.dim(0, 0), *_window(node, extents), node.dim(0, 3))]


def _fully_connected(node: Operands) -> Outputs:
    node.require_rank(1, 2)
    shape, units, depth = node.shape(), node.dim(1, 0), node.dim(1, 1)
    if depth == 0:
        return []
    _require_bias(node, units)
    if node.attribute("keep_num_dims"):
        node.require_equal(node.dim(0, -1), depth, "the inner sizes", 0, 1)
        return [shape and (*shape[:-1], units)]
    return [(node.size() // depth, units)]


def _batch_matmul(node: Operands) -> Outputs:
    left, right = node.shape(0), node.shape(1)
    if left is None or right is None or min(len(left), len(right)) < 2:
        return []
    rows, inner = left[:-3:-1] if node.attribute("adj_x") else left[-2:]
    other, columns = right[:-3:-1] if node.attribute("adj_y") else right[-2:]
    node.require_equal(inner, other, "the inner sizes", 0, 1)
    return [(*(node.broadcast(0, 1, shapes=[left[:-2], right[:-2]]) or ()), rows, columns)]


def _sequence_lstm(node: Operands) -> Outputs:
    node.require_rank(0, at_least=2)
    if node.rank() != 3:
        return []
    weights, batch = "input_to_output_weights", node.dim(0, 1 if node.attribute("time_major") else 0)
    node.require_equal(node.dim(0, 2), node.dim(weights, 1), "the inner sizes", 0, weights)
    cells, state = batch * node.dim(weights, 0), node.size("cell_state")
    if differ(cells, state):
        node.refuse("sizes-differ", f"the batch needs {cells} cells of state, and has {state}", 0, "cell_state")
    is_diagonal = node.rank("recurrent_to_output_weights") == 1
    return [(node.dim(0, 0), node.dim(0, 1), node.dim("recurrent_to_output_weights", 0 if is_diagonal else 1))]


def _resize(node: Operands) -> Outputs:
    node.require_rank(0, 4)
    node.require_shape(1, [2])
    return [
        (
            node.dim(0, 0),
            *naturals(node, entries(node, 1) or (UNKNOWN, UNKNOWN), 1, least=int(node.op == "RESIZE_BILINEAR")),
            node.dim(0, 3),
        )
    ]


RULES: dict[str, ShapeRule] = {
    "AVERAGE_POOL_2D L2_POOL_2D MAX_POOL_2D": _pool,
    "BATCH_MATMUL": _batch_matmul,
    "CONV_2D DEPTHWISE_CONV_2D": _convolution,
    "CONV_3D": _convolution_3d,
    "FULLY_CONNECTED": _fully_connected,
    "RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR": _resize,
    "TRANSPOSE_CONV": _transposed_convolution,
    "UNIDIRECTIONAL_SEQUENCE_LSTM": _sequence_lstm,
}
