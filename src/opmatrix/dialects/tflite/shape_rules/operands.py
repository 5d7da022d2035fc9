"""Reads the operands that give sizes and axes."""

from collections.abc import Sequence

from ....graph.dimensions import UNKNOWN, Dim, Dims, is_natural
from ....graph.operands import Input, Operands

MOST_VALUES = 64
"""A larger tensor's values are not followed."""


def entries(node: Operands, which: Input) -> Dims | None:
    """Return a small tensor's entries, each UNKNOWN if only their number is known."""
    count = node.size(which)
    return node.values(which) or ((UNKNOWN,) * count if isinstance(count, int) and count <= MOST_VALUES else None)


def scalar(node: Operands, which: Input) -> Dim:
    values: Dims = node.values(which) or (UNKNOWN,)
    return values[0]


def is_below(size: Dim, bound: Dim) -> bool:
    return isinstance(size, int) and isinstance(bound, int) and size < bound


def naturals(node: Operands, sizes: Sequence[Dim], *at_fault: Input, least: int = 0) -> Dims:
    """Refuse a size that is too small, and forget one that may be negative."""
    for size in sizes:
        if is_below(size, least):
            node.refuse("invalid-value", f"a size must be at least {least}, and is {size}", *at_fault)
    return tuple(size if is_natural(size) else UNKNOWN for size in sizes)


def positive(node: Operands, attribute: str) -> int:
    value: int = node.attribute(attribute, 1)
    if value < 1:
        node.refuse("invalid-value", f"{attribute} must be at least 1, and is {value}")
    return value


def replaced(shape: Sequence[Dim], axis: int, *sizes: Dim) -> Dims:
    return *shape[:axis], *sizes, *shape[axis + 1 :]


def inserted(shape: Sequence[Dim], axis: int, size: Dim) -> Dims:
    return *shape[:axis], size, *shape[axis:]


def require_same_shapes(node: Operands, *inputs: int) -> Dims | None:
    known = [position for position in inputs if node.shape(position) is not None]
    shape = node.shape(known[0]) if known else None
    for position in known[1:]:
        node.require_shape(position, shape or (), known[0])
    return shape
