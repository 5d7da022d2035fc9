"""Operators that read a shape, or give a tensor a new one."""

from collections.abc import Sequence

from .....graph.dimensions import UNKNOWN, Dim, Dims, Symbolic, is_natural, product, written
from .....graph.model import Tensor
from .....graph.operands import Basis, Known, Operands, Outputs, ShapeRule
from ...constants import HIGHEST_RANK, MOST_VALUES, known_constant


def _shape(node: Operands) -> Outputs:
    shape = node.shape()
    if shape is None:
        return [() if node.op == "Size" else (UNKNOWN,)]
    if node.op == "Size":  # a loader leaves it for the run
        return [Known((), (node.size(),), Basis.RUN)]
    sizes = shape[node.attribute("start") : node.attribute("end")]
    return [Known((len(sizes),), sizes, Basis.FOLDED if node.inputs[0].is_static else Basis.RUN)]


def _sizes_in(node: Operands, which: int) -> Dims | None:
    """Return the entries of an input that is a shape."""
    count = node.size(which)
    return node.values(which) or ((UNKNOWN,) * count if isinstance(count, int) and count <= HIGHEST_RANK else None)


def _natural_sizes_in(node: Operands, which: int) -> Dims | None:
    is_lenient = node.values(which) is not None and (node.op, node.version) != ("Expand", 8)  # with a constant's rank
    if node.inputs[which].basis == Basis.STATED and not is_lenient:
        node.require_rank(which, 1)
    sizes = _sizes_in(node, which)
    if any(isinstance(size, int) and size < 0 for size in sizes or ()):
        node.refuse("invalid-value", "a size is negative", which)
    return sizes and tuple(size if is_natural(size) else UNKNOWN for size in sizes)


def _filled(shape: Dims | None, values: Sequence[object] | None) -> Outputs:
    count = UNKNOWN if shape is None else product(shape)
    if values and len(values) == 1 and isinstance(count, int) and count <= MOST_VALUES:
        return [Known(shape, tuple(values) * count)]
    return [shape]


def _constant_of_shape(node: Operands) -> Outputs:
    node.require_rank(0, at_least=1)
    value = node.attribute("value")
    return _filled(_natural_sizes_in(node, 0), known_constant(value).values if isinstance(value, Tensor) else (0.0,))


def _expand(node: Operands) -> Outputs:
    sizes = _natural_sizes_in(node, 1)
    node.at_load = True
    shape = node.broadcast(0, 1, shapes=[node.shape(), sizes])
    if shape and sizes and 0 in sizes:  # an optimiser may drop an Expand from 1 to 0
        shape = tuple(UNKNOWN if size == 0 else size for size in shape)
    return _filled(shape, node.values(0))


def _is_stated(node: Operands) -> bool:
    return all(known.basis == Basis.STATED for known in node.inputs)


def _range(node: Operands) -> Outputs:
    node.at_load = _is_stated(node) and all(known.values for known in node.inputs)
    for position in range(3):
        node.require_rank(position, *((0,) if node.at_load else (0, 1)))
        node.require_equal(node.size(position), 1, f"the size of {node.name(position)} and 1", position)
    node.at_load = False
    start, limit, delta = ((node.values(position) or (UNKNOWN,))[0] for position in range(3))
    if delta == 0:
        node.refuse("invalid-value", "delta is 0", 2)
    if isinstance(start, int) and isinstance(limit, int) and isinstance(delta, int):
        count = max(0, -((start - limit) // delta))
        if count > MOST_VALUES:
            return [Known((count,), extremes=(start, start + (count - 1) * delta))]
        return [Known((count,), tuple(range(start, limit, delta)))]
    if any(isinstance(value, float) for value in (start, limit, delta)):
        return [(UNKNOWN,)]
    return [(limit - start if delta == 1 and is_natural(limit - start) else UNKNOWN,)]


def _reshape(node: Operands) -> Outputs:
    node.require_rank(1, 1)
    shape, wanted = node.shape(), _sizes_in(node, 1) if node.has(1) else node.attribute("shape")
    if wanted is None:
        return []
    node.at_load = True
    if wanted.count(-1) > 1 or any(isinstance(size, int) and size < -1 for size in wanted):
        node.refuse("invalid-value", "the new shape may have one -1, and no other negative size", 1)
    copied = [] if node.attribute("allowzero") == 1 else [n for n, size in enumerate(wanted) if size == 0]
    if copied and shape is not None and copied[-1] >= len(shape):
        node.refuse("invalid-value", f"the 0 at position {copied[-1]} has no dimension to copy", 0, 1)
    sizes = [
        node.dim(0, n) if n in copied else size if size == -1 or is_natural(size) else UNKNOWN
        for n, size in enumerate(wanted)
    ]
    cancelled = [n for n in copied if sizes[n] != 0]
    count = UNKNOWN if shape is None else product(size for n, size in enumerate(shape) if n not in cancelled)
    taken = product(size for n, size in enumerate(sizes) if size != -1 and n not in cancelled)
    if -1 not in sizes:
        node.at_load = False
        _check_count(node, count, taken, sizes)
    elif (taken == 0 or (copied and node.attribute("allowzero"))) and node.inputs[-1].basis == Basis.STATED:
        node.refuse("invalid-value", "a -1 beside a size of 0 could stand for any size", 0, 1)
    elif isinstance(count, int) and isinstance(taken, int) and taken and count % taken:
        node.refuse("reshape-count", f"no size for the -1 makes {node.size()} elements fill {written(sizes)}", 0, 1)
    else:
        sizes[sizes.index(-1)] = UNKNOWN if taken == 0 else count // taken
    return [Known(tuple(sizes), node.values(0))]


def _check_count(node: Operands, count: Dim, taken: Dim, sizes: Sequence[Dim]) -> None:
    """An empty tensor fits any shape with a dynamic dimension, which does not count as working."""
    if count == taken or UNKNOWN in (count, taken):
        return
    if isinstance(count, int) and isinstance(taken, int):
        can_fit = False
    elif isinstance(count, Symbolic) and isinstance(taken, Symbolic):
        can_fit = count * taken.terms[-1][1] != taken * count.terms[-1][1]
    else:
        can_fit = node.can_equal(count, taken, 0, 1) if isinstance(taken, int) else True
    if not can_fit:
        words = f"{node.size()} elements do not fill {written(sizes)}, which has {product(sizes)}"
        node.refuse("reshape-count", words, 0, 1)


def _squeeze(node: Operands) -> Outputs:
    node.require_rank("axes", 1)
    shape, axes = node.shape(), node.listed("axes")
    if shape is None or axes is None:
        return []
    if not axes:  # the standard and the kernels read an empty list differently
        is_clear = node.inputs[0].is_static and not node.has("axes") and "axes" not in node.attributes
        return [Known(tuple(size for size in shape if size != 1), node.values(0))] if is_clear else []
    node.at_load = node.version >= 13
    dropped = {node.axis(axis) for axis in axes}
    for axis in dropped:
        node.require_equal(shape[axis], 1, f"the size of axis {axis} and 1", 0)
    return [Known(tuple(size for n, size in enumerate(shape) if n not in dropped), node.values(0))]


def _unsqueeze(node: Operands) -> Outputs:
    node.require_rank("axes", 0, 1)
    shape, axes = node.shape(), node.listed("axes")
    if shape is None or axes is None:
        return []
    node.at_load = node.version >= 11
    added = {node.axis(axis, added=len(axes)) for axis in axes}
    if len(added) < len(axes):
        node.refuse("invalid-value", f"the axes {written(axes)} name one axis twice", 0)
    rest = iter(shape)
    return [Known(tuple(1 if n in added else next(rest) for n in range(len(shape) + len(axes))), node.values(0))]


def _transpose(node: Operands) -> Outputs:
    shape, order = node.shape(), node.attribute("perm")
    if order and sorted(order) != list(range(len(order))):
        node.refuse("axis-out-of-range", f"perm is {written(order)}, and must name each axis from 0 up once", 0)
    if shape is None:
        return []
    node.at_load = len(order or ()) > len(shape)
    node.require_length("perm", len(shape), 0)
    return [[shape[axis] for axis in order] if order else shape[::-1]]


RULES: dict[str, ShapeRule] = {
    "ConstantOfShape": _constant_of_shape,
    "Expand": _expand,
    "Identity": lambda node: node.inputs,
    "Range": _range,
    "Reshape": _reshape,
    "Shape": _shape,
    "Size": _shape,
    "Squeeze": _squeeze,
    "Transpose": _transpose,
    "Unsqueeze": _unsqueeze,
}
