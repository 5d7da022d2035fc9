"""Convolutions and pools."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .....graph.dimensions import UNKNOWN, Dim, product
from .....graph.operands import Input, Operands, Outputs, ShapeRule
from .checks import TOLERATED, require_at_least, require_choice, require_indices, require_same_shape, require_scalar


class _Axis(NamedTuple):
    number: int
    size: int
    window: int  # with its dilation
    stride: int
    padding: int  # at both ends together


def _static_axes(node: Operands, kernel: Sequence[Dim]) -> Iterator[_Axis]:
    """Yield the spatial axes whose sizes are known, unless the padding is made to fit."""
    require_choice(node, "auto_pad", "NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID", "")
    count, auto_pad = len(kernel), node.attribute("auto_pad") or "NOTSET"
    strides, dilations = (node.attribute(name) or (1,) * count for name in ("strides", "dilations"))
    pads = (auto_pad == "NOTSET" and node.attribute("pads")) or (0,) * 2 * count
    if auto_pad.startswith("SAME") or {len(strides), len(dilations), len(pads) / 2} != {count}:
        return
    for n, width in enumerate(kernel):
        if isinstance(size := node.dim(0, n + 2), int) and isinstance(width, int) and strides[n] > 0:
            yield _Axis(n + 2, size, (width - 1) * dilations[n] + 1, strides[n], pads[n] + pads[n + count])


def _refuse_window(node: Operands, axis: _Axis, *at_fault: Input) -> None:
    words = f"a window of {axis.window} does not fit the padded size {axis.size + axis.padding} of axis {axis.number}"
    node.refuse("sizes-differ", words, *at_fault)


def _kernel(node: Operands, weights: int) -> Sequence[Dim]:
    """Return the spatial sizes of the weights, which kernel_shape may repeat."""
    if (rank := node.rank(0)) is not None:
        node.require_rank(weights, rank)
    kernel = (node.shape(weights) or ())[2:]
    for stated, size in zip(node.attribute("kernel_shape", ()), kernel, strict=False):
        node.require_equal(stated, size, "kernel_shape and the weights' size", weights)
    return kernel


def _conv(node: Operands) -> None:
    weights, group = 3 if node.op == "QLinearConv" else 1, node.attribute("group")
    kernel = _kernel(node, weights)
    require_at_least(node, 1, "group")
    what = "the input's channels and the weights' times group"
    node.require_equal(node.dim(0, 1), node.dim(weights, 1) * group, what, 0, weights)
    node.require_multiple(node.dim(weights, 0), group, "the number of filters", weights)
    for axis in _static_axes(node, kernel):
        if axis.window > axis.size + axis.padding:
            _refuse_window(node, axis, 0, weights)
    if "pads" in node.attributes and node.attribute("auto_pad") not in (None, "", "NOTSET"):
        node.refuse("invalid-value", "pads cannot be given together with auto_pad")


def _conv_integer(node: Operands) -> None:
    _conv(node)
    require_scalar(node, "x_zero_point")
    node.require_rank("w_zero_point", 0, 1)


def _q_linear_conv(node: Operands) -> None:
    _conv(node)
    require_scalar(node, "x_scale", "x_zero_point", "y_scale", "y_zero_point")
    for name in ("w_scale", "w_zero_point"):
        node.require_rank(name, 0, 1)
        if isinstance(size := node.size(name), int) and size != 1:
            node.require_shape(name, [node.dim("w", 0)], "w")


def _deform_conv(node: Operands) -> None:
    _conv(node)
    require_at_least(node, 1, "offset_group")
    node.require_multiple(node.dim("X", 1), node.attribute("offset_group"), "the number of channels", "X")
    node.require_shape("B", [node.dim("W", 0)], "W")
    if kernel := _kernel(node, 1):
        sizes = {a.number: (a.size + a.padding - a.window) // a.stride + 1 for a in _static_axes(node, kernel)}
        spatial = [sizes.get(n + 2, UNKNOWN) for n in range(len(kernel))]
        taps = node.attribute("offset_group") * product(kernel)
        node.require_shape("offset", [node.dim("X", 0), taps * len(kernel), *spatial], "X", "W")
        node.require_shape("mask", [node.dim("X", 0), taps, *spatial], "X", "W")


def _conv_transpose(node: Operands) -> Outputs:
    kernel = _kernel(node, 1)
    require_at_least(node, 1, "group")
    node.require_equal(node.dim(0, 1), node.dim(1, 0), "the input's channels and the weights' first size", 0, 1)
    node.require_multiple(node.dim(0, 1), node.attribute("group"), "the number of channels", 0)
    if 0 in node.attribute("output_shape", ())[-len(kernel) :]:
        node.refuse("invalid-value", "output_shape must not hold 0")
    extra = max(node.attribute("output_padding") or (0,))
    for axis in _static_axes(node, kernel):
        if (
            "output_shape" not in node.attributes
            and (axis.size - 1) * axis.stride + axis.window + extra <= axis.padding
        ):
            node.refuse("sizes-differ", f"the pads leave nothing of axis {axis.number}", 0, 1)
    return TOLERATED if len(node.attribute("output_shape", ())) == node.rank(0) else None


def _pool(node: Operands) -> None:
    for axis in _static_axes(node, node.attribute("kernel_shape", ())):
        if axis.size + axis.padding - axis.window <= -2 * axis.stride:  # a smaller excess gives an empty output
            _refuse_window(node, axis, 0)


def _col2im(node: Operands) -> None:
    require_at_least(node, 1, "strides")
    require_at_least(node, 0, "image_shape")


def _global_pool(node: Operands) -> None:
    node.require_rank(0, at_least=3)


def _max_unpool(node: Operands) -> None:
    require_at_least(node, 1, "kernel_shape")
    require_same_shape(node, "I", "X")
    axes = list(_static_axes(node, node.attribute("kernel_shape")))
    if len(axes) + 2 != node.rank("X"):
        return
    size = product(
        [node.dim("X", 0), node.dim("X", 1), *((a.size - 1) * a.stride + a.window - a.padding for a in axes)]
    )
    if not node.has("output_shape"):
        require_indices(node, "I", [size], "X", signed=False)
    elif isinstance(given := product(node.ints("output_shape") or [UNKNOWN]), int):
        if isinstance(size, int) and given < size:
            node.refuse("sizes-differ", f"output_shape must make room for {size} values, and has {given}", "X")
        require_indices(node, "I", [given], "X", signed=False)


RULES: dict[str, ShapeRule] = {
    "Col2Im": _col2im,
    "Conv": _conv,
    "ConvInteger": _conv_integer,
    "ConvTranspose": _conv_transpose,
    "DeformConv": _deform_conv,
    "MaxUnpool": _max_unpool,
    "QLinearConv": _q_linear_conv,
    **dict.fromkeys(["AveragePool", "LpPool", "MaxPool"], _pool),
    **dict.fromkeys(["GlobalAveragePool", "GlobalLpPool", "GlobalMaxPool"], _global_pool),
}
