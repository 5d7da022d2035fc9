"""Operators that pick, place and pad by index."""

from .....graph.dimensions import product
from .....graph.operands import Operands, Outputs, ShapeRule
from .checks import (
    TOLERATED,
    require_at_least,
    require_at_most,
    require_choice,
    require_indices,
    require_one_value,
    require_same_shape,
    require_scalar,
)


def _elements(node: Operands) -> None:
    """GatherElements, and the scatters that undo it."""
    axis = node.axis(node.attribute("axis"))
    require_same_shape(node, "updates", "indices")
    if (rank := node.rank(0)) is not None:
        node.require_rank("indices", rank)
        for other in set(range(rank)) - {axis}:
            what = f"the size of indices on axis {other}"
            require_at_most(node, node.dim("indices", other), node.dim(0, other), what, "indices", 0)
        require_indices(node, "indices", [node.dim(0, axis)], 0)


def _gather_nd(node: Operands) -> Outputs:
    if node.size(0) != 0 != node.size("indices"):
        require_at_least(node, 0, "batch_dims")
    node.require_rank("indices", at_least=1)
    batch, shape, depth = node.attribute("batch_dims", 0), node.shape(0), node.dim("indices", -1)
    if shape is not None and isinstance(depth, int) and product(shape) != 0:
        require_indices(node, "indices", shape[batch : batch + depth], 0)
    return TOLERATED if depth == 0 else None


def _scatter_nd(node: Operands) -> None:
    node.require_rank(0, at_least=1)
    node.require_rank("indices", at_least=1)
    shape, indices = node.shape(0), node.shape("indices")
    if shape and indices and isinstance(depth := indices[-1], int):
        require_at_most(node, depth, len(shape), "the last size of indices", "indices", 0)
        node.require_shape("updates", [*indices[:-1], *shape[depth:]], "indices", 0)
        require_indices(node, "indices", shape[:depth], 0)


def _tensor_scatter(node: Operands) -> None:
    require_choice(node, "mode", "linear", "circular")
    require_at_least(node, 0, "write_indices")
    axis = node.axis(node.attribute("axis"))
    length, room = node.dim("update", axis), node.dim(0, axis)
    require_at_most(node, length, room, "the length of update", "update", 0)
    for start in (node.attribute("mode") == "linear" and node.ints("write_indices")) or ():
        require_at_most(node, start + length, room, "the end of the update", "write_indices", "update", 0)


def _pad(node: Operands) -> None:
    require_choice(node, "mode", "constant", "reflect", "edge", "wrap")
    require_one_value(node, "constant_value")
    node.require_rank("axes", 1)
    rank, pads, axes = node.rank(0), node.listed("pads"), node.listed("axes")
    if rank is None or axes is None:
        return
    axes = axes or tuple(range(rank))
    node.require_equal(node.size("pads"), 2 * len(axes), "the size of pads and twice the number of axes", "pads", 0)
    if pads is None or len(pads) != 2 * len(axes):
        return
    for axis, before, after in zip(axes, pads, pads[len(axes) :], strict=False):
        size = node.dim(0, axis)
        if isinstance(size, int) and size + before + after < 0:
            node.refuse("invalid-value", f"the pads remove more than the size {size} of axis {axis}", 0)
        if size == 0 and before + after > 0 and node.attribute("mode") != "constant":
            node.refuse("invalid-value", f"axis {axis} is empty, so only a constant can pad it", 0)


def _one_hot(node: Operands) -> None:
    require_at_least(node, 1, "depth")
    require_scalar(node, "depth")
    node.require_shape("values", [2])


def _reverse_sequence(node: Operands) -> None:
    batch, time = node.attribute("batch_axis"), node.attribute("time_axis")
    if batch == time or max(batch, time) > 1:
        node.refuse(
            "invalid-value", f"batch_axis and time_axis must be 0 and 1, in any order, and are {batch} and {time}"
        )
    time = 0 if time == 0 else 1
    node.require_shape("sequence_lens", [node.dim(0, 1 - time)], 0)
    require_at_least(node, 0, "sequence_lens")
    require_indices(node, "sequence_lens", [node.dim(0, time) + 1], 0)


def _sequence_insert(node: Operands) -> None:
    sequence, tensor = node.type(0), node.type(1)
    if sequence and tensor and sequence != f"seq({tensor})":
        node.refuse("invalid-value", f"a {tensor} cannot go into a {sequence}")


def _split_to_sequence(node: Operands) -> None:
    require_at_least(node, 0, "split")


def _tile(node: Operands) -> None:
    if node.version > 1 and (rank := node.rank(0)) is not None:
        node.require_shape("repeats", [rank], 0)


def _top_k(node: Operands) -> Outputs:
    require_at_least(node, 0, "K")
    node.require_shape("K", [1])
    if "k" in node.attributes:
        require_at_most(node, node.attribute("k"), node.dim(0, node.attribute("axis")), "k", 0)
    if node.values("K") != (0,):
        return None
    node.axis(node.attribute("axis"))
    return TOLERATED


def _trilu(node: Operands) -> None:
    require_scalar(node, "k")


RULES: dict[str, ShapeRule] = {
    "GatherND": _gather_nd,
    "OneHot": _one_hot,
    "Pad": _pad,
    "ReverseSequence": _reverse_sequence,
    "ScatterND": _scatter_nd,
    "SequenceInsert": _sequence_insert,
    "SplitToSequence": _split_to_sequence,
    "TensorScatter": _tensor_scatter,
    "Tile": _tile,
    "TopK": _top_k,
    "Trilu": _trilu,
    **dict.fromkeys(["GatherElements", "Scatter", "ScatterElements"], _elements),
}
