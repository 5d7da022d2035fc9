"""Forgets the sizes on which ONNX's inference and a runtime's kernel may disagree."""

from collections.abc import Callable
from struct import pack, unpack

from ...graph.dimensions import UNKNOWN, Dim
from ...graph.operands import Operands


def undisputed(node: Operands, shape: list[Dim] | None) -> list[Dim] | None:
    is_disputed = _DISPUTES.get(node.op)
    if shape is None or is_disputed is None:
        return shape
    if node.op == "PRelu" and (node.rank(1) or 0) > len(shape):
        return None
    return [UNKNOWN if is_disputed(node, axis, size) else size for axis, size in enumerate(shape)]


def _entry(node: Operands, attribute: str, position: int, default: int) -> int:
    values = node.attribute(attribute, ())
    return int(values[position]) if position < len(values) else default


def _pooled(node: Operands, axis: int, size: Dim) -> bool:
    """Kernels differ on a last window that starts in the padding, and ignore a dilation in padding SAME."""
    whole, rounds_up = node.dim(0, axis), node.attribute("ceil_mode", 0)
    if axis < 2 or not (isinstance(size, int) and isinstance(whole, int)):
        return False
    if node.attribute("auto_pad", "").startswith("SAME"):
        return bool(rounds_up) or _entry(node, "dilations", axis - 2, 1) != 1
    last_start = (size - 1) * _entry(node, "strides", axis - 2, 1) - _entry(node, "pads", axis - 2, 0)
    return rounds_up not in (0, 1) or last_start >= whole


def _scaled(node: Operands, axis: int, size: Dim) -> bool:
    """A kernel multiplies in single precision, which may round up to the next whole number."""
    whole, scales = node.dim(0, axis), node.values("scales") or node.attribute("scales", ())
    if not (isinstance(size, int) and isinstance(whole, int)):
        return False
    products = (whole * scale for scale in scales if 0 < scale < 2**31)
    return any(int(exact) != int(unpack("f", pack("f", exact))[0]) for exact in products)


def _stretched(node: Operands, axis: int, size: Dim) -> bool:
    """A kernel also broadcasts the input to the slope."""
    from_end = axis - (node.rank() or 0)
    return size == 1 and (node.rank(1) is None or (-from_end <= (node.rank(1) or 0) and node.dim(1, from_end) != 1))


_DISPUTES: dict[str, Callable[[Operands, int, Dim], bool]] = {
    **dict.fromkeys(["AveragePool", "LpPool", "MaxPool"], _pooled),
    **dict.fromkeys(["Resize", "Upsample"], _scaled),
    "PRelu": _stretched,
}
