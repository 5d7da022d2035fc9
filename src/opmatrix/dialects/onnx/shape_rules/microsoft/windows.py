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
    is_last = node.attribute("channels_last") == 1 if node.op == "QLinearConv" else node.attribute("channels_last")
    if not (is_last or node.op == "NhwcMaxPool"):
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
    scales = (*(node.values("x_scale") or ()), *(node.values("y_scale") or ()))
    if len(scales) == 2 and scales[0] * scales[1] <= 0:
        node.refuse("invalid-value", "x_scale over y_scale must be finite and above 0", "x_scale", "y_scale")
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
    if kernel := node.attribute("kernel_shape"):
        node.require_shape("W", [UNKNOWN, UNKNOWN, *kernel])
    if node.values("Pads"):
        node.require_equal(node.size("Pads"), 2 * (rank - 2), "the size of Pads and twice the spatial axes", "Pads")
    return [(node.dim("X", 0), node.dim("W", 1) * node.attribute("group"), *[UNKNOWN] * (rank - 2))]


RULES: dict[str, ShapeRule] = {
    "ConvTransposeWithDynamicPads": _conv_transpose,
    "FusedConv": _fused_conv,
    "QLinearAveragePool": _average_pool,
    "QLinearGlobalAveragePool": _global_pool,
    "QLinearConv": _q_linear_conv,
    **dict.fromkeys(["MaxpoolWithMask", "NhwcMaxPool"], _max_pool),
}
