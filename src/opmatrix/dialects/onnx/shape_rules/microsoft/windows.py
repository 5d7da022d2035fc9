"""Convolutions and pools that are fused, quantised or have their channels last."""

from .....graph.dimensions import UNKNOWN, Dims
from .....graph.operands import Operands, Outputs, ShapeRule
from ..standard.checks import require_scalar
from .borrowed import shape_as
from .common import positive, with_shapes

_FLOAT = "tensor(float)"


def _window(node: Operands, op: str, version: int, positions: range, type_: str | None = None) -> Dims | None:
    node.require_rank(0, at_least=3)
    shape = node.shape()
    if not (node.attribute("channels_last") or node.op == "NhwcMaxPool"):
        return shape_as(node, op, version, positions, type_)
    channels_first = with_shapes(node, {0: shape and (shape[0], shape[-1], *shape[1:-1])})
    output = shape_as(channels_first, op, version, positions, type_)
    return output and (output[0], *output[2:], output[1])


def _fused_conv(node: Operands) -> Outputs:
    output = _window(node, "Conv", 11, range(3))
    if output is not None and 0 not in output:
        node.require_shape("Z", output, "X", "W")
    return [output]


def _q_linear_conv(node: Operands) -> Outputs:
    return [_window(node, "QLinearConv", 10, range(9))]


def _global_pool(node: Operands) -> Outputs:
    require_scalar(node, 1, 2, 3, 4)
    return [_window(node, "GlobalAveragePool", 1, range(1), _FLOAT)]


def _average_pool(node: Operands) -> Outputs:
    for position in range(1, 5):
        node.require_rank(position, 0)
    return [_window(node, "AveragePool", 19, range(1), _FLOAT)]


def _max_pool(node: Operands) -> Outputs:
    if "kernel_shape" not in node.attributes:
        node.refuse("invalid-value", "it needs the attribute kernel_shape")
    return [_window(node, "MaxPool", 12, range(1), _FLOAT)]


def _conv_transpose(node: Operands) -> Outputs:
    node.require_equal(node.dim("X", 1), node.dim("W", 0), "the input's channels and the weights' first size", "X", "W")
    node.require_multiple(node.dim("X", 1), positive(node, "group"), "the number of channels", "X")
    if (rank := node.rank("X")) is None:
        return []
    node.require_rank("X", at_least=3)
    node.require_rank("W", rank)
    return [(node.dim("X", 0), node.dim("W", 1) * node.attribute("group"), *[UNKNOWN] * (rank - 2))]


RULES: dict[str, ShapeRule] = {
    "ConvTransposeWithDynamicPads": _conv_transpose,
    "FusedConv": _fused_conv,
    "QLinearAveragePool": _average_pool,
    "QLinearGlobalAveragePool": _global_pool,
    "QLinearConv": _q_linear_conv,
    **dict.fromkeys(["MaxpoolWithMask", "NhwcMaxPool"], _max_pool),
}
