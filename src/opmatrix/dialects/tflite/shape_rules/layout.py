"""Operators that read a shape, give a tensor a new one, or join and split tensors."""

from collections.abc import Sequence

from ....graph.dimensions import UNKNOWN, Dim, Dims, is_natural, product, written
from ....graph.operands import Known, Operands, Outputs, ShapeRule
from .operands import MOST_VALUES, entries, inserted, naturals, positive, replaced, require_same_shapes, scalar


def _shape(node: Operands) -> Outputs:
    shape = node.shape()
    if shape is None:
        return []
    return [Known((), (len(shape),)) if node.op == "RANK" else Known((len(shape),), shape)]


def _reshape(node: Operands) -> Outputs:
    if not node.has(1):
        wanted = node.attribute("new_shape")
    elif node.rank(1) == 1 and node.type(1) == "tensor(int32)":
        wanted = entries(node, 1)
    else:  # the builtin kernel goes by the option, and XNNPACK by the input
        return []
    if wanted is None or 0 in wanted:  # XNNPACK and old converters give 0 meanings of their own
        return []
    if wanted.count(-1) > 1:
        node.refuse("invalid-value", "the new shape may have only one -1", 1)
    taken, count = product(naturals(node, [size for size in wanted if size != -1], 1)), node.size()
    sizes = [size if size == -1 or is_natural(size) else UNKNOWN for size in wanted]
    if -1 in sizes:
        if isinstance(count, int) and isinstance(taken, int) and count % taken:
            node.refuse("reshape-count", f"no size for the -1 makes {count} elements fill {written(sizes)}", 0, 1)
        sizes[sizes.index(-1)] = count // taken
    elif isinstance(taken, int) and not node.can_equal(count, taken, 0, 1):
        node.refuse("reshape-count", f"{count} elements do not fill {written(sizes)}, which has {taken}", 0, 1)
    return [Known(tuple(sizes), node.values(0))]


def _squeeze(node: Operands) -> Outputs:
    shape, axes = node.shape(), node.attribute("squeeze_dims")
    if shape is None or not (axes or node.inputs[0].is_static):
        return []
    dropped = {node.axis(axis) for axis in axes} or {n for n, size in enumerate(shape) if size == 1}
    for axis in dropped:
        node.require_equal(shape[axis], 1, f"the size of axis {axis} and 1", 0)
    return [Known(tuple(size for n, size in enumerate(shape) if n not in dropped), node.values(0))]


def _expand_dims(node: Operands) -> Outputs:
    node.require_equal(node.size(1), 1, "the number of axes and 1", 1)
    shape, axis = node.shape(), scalar(node, 1)
    if shape is None or not isinstance(axis, int):
        return []
    return [Known(inserted(shape, node.axis(axis, added=1), 1), node.values(0))]


def _transpose(node: Operands) -> Outputs:
    shape, order = node.shape(), node.ints(1)
    if shape is None:
        return []
    node.require_equal(node.size(1), len(shape), "the permutation's length and the rank", 1, 0)
    axes = [node.axis(axis) for axis in order or ()]
    return [[shape[axis] for axis in axes]] if len(set(axes)) == len(shape) else []


def _joined_values(node: Operands) -> Dims | None:
    parts = [entries(node, position) for position in range(len(node.inputs))]
    return None if None in parts else tuple(value for part in parts for value in part or ())


def _concatenation(node: Operands) -> Outputs:
    shapes = {n: shape for n in range(len(node.inputs)) if (shape := node.shape(n))}
    if not shapes:
        return []
    first = min(shapes)
    axis = node.axis(node.attribute("axis"), first)
    for position in range(len(node.inputs)):
        node.require_shape(position, replaced(shapes[first], axis, UNKNOWN), first)
    total = sum(node.dim(position, axis) for position in range(len(node.inputs)))
    return [Known(replaced(shapes[first], axis, total), _joined_values(node) if len(shapes[first]) == 1 else None)]


def _pack(node: Operands) -> Outputs:
    count = len(node.inputs)
    node.require_equal(node.attribute("values_count"), count, "values_count and the number of inputs")
    shape = require_same_shapes(node, *range(count))
    if shape is None or node.shape() is None:
        return []
    axis = node.axis(node.attribute("axis"), added=1)
    return [Known(inserted(shape, axis, count), _joined_values(node) if axis == 0 else None)]


def _unpack(node: Operands) -> Outputs:
    shape, count = node.shape(), len(node.output_types)
    node.require_equal(node.attribute("num"), count, "num and the number of outputs")
    if shape is None:
        return []
    axis = node.axis(node.attribute("axis"))
    node.require_equal(shape[axis], count, f"the size of axis {axis} and the number of outputs", 0)
    if len(shape) == 1 and (values := node.values(0)):
        return [Known((), (value,)) for value in values]
    return [replaced(shape, axis)] * count


def _split(node: Operands) -> Outputs:
    shape, axis, count = node.shape("input"), scalar(node, "axis"), len(node.output_types)
    node.require_equal(node.attribute("num_splits"), count, "num_splits and the number of outputs")
    if shape is None or not isinstance(axis, int) or not -len(shape) <= axis < len(shape):
        return []  # conditions refuse a wrong axis, and an uneven split
    return [replaced(shape, axis % len(shape), shape[axis] // count)] * count


def _split_by_sizes(node: Operands) -> Outputs:
    shape, axis, count = node.shape(), scalar(node, "axis"), len(node.output_types)
    node.require_equal(node.attribute("num_splits"), count, "num_splits and the number of outputs")
    node.require_shape("size_splits", [count])
    sizes = node.ints("size_splits")
    if shape is None or sizes is None or not isinstance(axis, int):
        return []
    axis = node.axis(axis)
    if sizes.count(-1) > 1:
        node.refuse("invalid-value", "only one of the sizes may be -1", 1)
    rest = shape[axis] - sum(size for size in sizes if size != -1)
    if -1 not in sizes:
        node.require_equal(sum(sizes), shape[axis], f"the sum of the sizes and the size of axis {axis}", 1, 0)
    parts = naturals(node, [rest if size == -1 else size for size in sizes], 1, 0)
    return [replaced(shape, axis, size) for size in parts]


def _tile(node: Operands) -> Outputs:
    shape, multiples = node.shape(), entries(node, 1)
    if shape is None or multiples is None:
        return []
    node.require_equal(len(multiples), len(shape), "the number of multiples and the rank", 1, 0)
    return [[size * times for size, times in zip(shape, naturals(node, multiples, 1), strict=True)]]


def _padded(node: Operands, sizes: Sequence[Dim], which: int, sign: int = 1) -> list[Dim]:
    """An input has a pair for each of these sizes, to add to it or to take from it."""
    node.require_shape(which, [len(sizes), 2], 0)
    pads = entries(node, which) or (UNKNOWN,) * 2 * len(sizes)
    return [size + sign * (pads[2 * n] + pads[2 * n + 1]) for n, size in enumerate(sizes)]


def _pad(node: Operands) -> Outputs:
    shape = node.shape()
    naturals(node, node.values(1) or (), 1)
    return [] if shape is None else [_padded(node, shape, 1)]


def _space_to_batch(node: Operands) -> Outputs:
    node.require_rank(0, 3, 4)
    shape = node.shape()
    if shape is None:
        return []
    batch, *plane, channels = shape
    node.require_shape(1, [len(plane)], 0)
    blocks = naturals(node, entries(node, 1) or (UNKNOWN,) * len(plane), 1, least=1)
    if node.op == "BATCH_TO_SPACE_ND":
        node.require_multiple(batch, product(blocks), "the batch size", 0, 1)
        naturals(node, node.values(2) or (), 2)
        plane = _padded(node, [size * block for size, block in zip(plane, blocks, strict=True)], 2, -1)
        return [(batch // product(blocks), *naturals(node, plane, 0, 2), channels)]
    pairs = list(zip(_padded(node, plane, 2), blocks, strict=True))
    for size, block in pairs:
        node.require_multiple(size, block, "a padded size", 0, 1, 2)
    return [(batch * product(blocks), *(size // block for size, block in pairs), channels)]


def _space_to_depth(node: Operands) -> Outputs:
    node.require_rank(0, 4)
    block = positive(node, "block_size")
    batch, height, width, channels = (node.dim(0, axis) for axis in range(4))
    if node.op == "DEPTH_TO_SPACE":
        node.require_multiple(channels, block * block, "the number of channels", 0)
        return [(batch, height * block, width * block, channels // (block * block))]
    node.require_multiple(height, block, "the height", 0)
    node.require_multiple(width, block, "the width", 0)
    return [(batch, height // block, width // block, channels * block * block)]


def _of_shape(node: Operands) -> Dims | None:
    node.require_rank("shape", 1)
    sizes = entries(node, "shape")
    return sizes and naturals(node, sizes, "shape")


def _fill(node: Operands) -> Outputs:
    node.require_rank("value", 0)
    return [_of_shape(node)]


def _broadcast_to(node: Operands) -> Outputs:
    shape = _of_shape(node)
    node.require_broadcast_to(0, shape, 1)
    return [shape]


def _broadcast_shapes(node: Operands) -> Outputs:
    node.at_load = False
    sizes = node.broadcast(0, 1, shapes=[entries(node, 0), entries(node, 1)])
    return [] if sizes is None else [Known((len(sizes),), sizes)]


def _range(node: Operands) -> Outputs:
    for position in range(3):
        node.require_rank(position, 0)
    start, limit, delta = (scalar(node, position) for position in range(3))
    if not (isinstance(start, int) and isinstance(limit, int) and isinstance(delta, int)):
        return [(limit - start if delta == 1 and is_natural(limit - start) else UNKNOWN,)]
    if delta == 0 or (limit - start) * delta < 0:
        node.refuse("invalid-value", f"steps of {delta} do not lead from {start} to {limit}", 0, 1, 2)
    count = -((start - limit) // delta)
    return [Known((count,), tuple(range(start, limit, delta)) if count <= MOST_VALUES else None)]


RULES: dict[str, ShapeRule] = {
    "BATCH_TO_SPACE_ND SPACE_TO_BATCH_ND": _space_to_batch,
    "BROADCAST_ARGS": _broadcast_shapes,
    "BROADCAST_TO": _broadcast_to,
    "CONCATENATION": _concatenation,
    "DEPTH_TO_SPACE SPACE_TO_DEPTH": _space_to_depth,
    "EXPAND_DIMS": _expand_dims,
    "FILL": _fill,
    "MIRROR_PAD PAD PADV2": _pad,
    "PACK": _pack,
    "RANDOM_STANDARD_NORMAL RANDOM_UNIFORM": lambda node: [_of_shape(node)],
    "RANGE": _range,
    "RANK SHAPE": _shape,
    "RESHAPE": _reshape,
    "SPLIT": _split,
    "SPLIT_V": _split_by_sizes,
    "SQUEEZE": _squeeze,
    "TILE": _tile,
    "TRANSPOSE": _transpose,
    "UNPACK": _unpack,
}
