"""Operators that join tensors, or take parts of one."""

from .....graph.dimensions import UNKNOWN, Dim, Dims, derived, differ, is_natural, same, written
from .....graph.operands import Basis, Known, Operands, Outputs, ShapeRule
from .....messages.wording import counted
from ...constants import MOST_VALUES

_TO_THE_END = 2**31 - 1  # exporters write this, or more, for an open end


def _concat(node: Operands) -> Outputs:
    shapes = {n: known.shape for n, known in enumerate(node.inputs) if known.shape is not None}
    is_seen = len(shapes) == len(node.inputs) and all(known.basis <= Basis.FOLDED for known in node.inputs)
    has_empty = any(0 in shape for shape in shapes.values())  # which a kernel skips
    if not shapes or (has_empty and not (is_seen and node.version >= 11)):
        return []
    node.at_load = is_seen
    first = next(iter(shapes))
    axis, sizes = node.axis(node.attribute("axis", 1), first), list(shapes[first])
    sources = [first] * len(sizes)
    for position, shape in shapes.items():
        if len(shape) != len(sizes):
            node.refuse(
                "wrong-rank", f"its inputs must have one rank, and have {len(sizes)} and {len(shape)}", first, position
            )
        for n, size in enumerate(shape):
            if n != axis and size != sizes[n]:
                node.can_equal(sizes[n], size, sources[n], position)
                merged = node.require_equal(sizes[n], size, f"the sizes of axis {n}", sources[n], position)
                sizes[n], sources[n] = merged, position if merged == size else sources[n]
    sizes[axis] = sum(node.dim(position, axis) for position in range(len(node.inputs)))
    rows = [known.values for known in node.inputs if known.values is not None]
    is_known = axis == 0 and len(rows) == len(node.inputs)
    return [Known(tuple(sizes), tuple(value for row in rows for value in row) if is_known else _with_gaps(node, sizes))]


def _with_gaps(node: Operands, sizes: list[Dim]) -> Dims | None:
    """Return the entries of a shape that is put together from some known parts."""
    if node.type(0) != "tensor(int64)" or len(sizes) != 1 or not isinstance(sizes[0], int) or sizes[0] > MOST_VALUES:
        return None
    counts = [count for n in range(len(node.inputs)) if isinstance(count := node.size(n), int)]
    return tuple(value for n, count in enumerate(counts) for value in node.values(n) or [UNKNOWN] * count)


def _gather(node: Operands) -> Outputs:
    shape, picked, indices = node.shape(), node.shape(1), node.values(1)
    node.at_load = picked is not None
    axis = node.axis(node.attribute("axis"))
    if shape is None or picked is None:
        return []
    node.at_load, size = False, shape[axis]
    for index in indices or node.inputs[1].extremes:
        if isinstance(index, int) and isinstance(size, int) and not -size <= index < size:
            node.refuse("index-out-of-range", f"index {index} is outside axis {axis}, whose size is {size}", 0, 1)
    row = node.values(0) if len(shape) == 1 else None
    known = node.ints(1)
    values = tuple(row[index] for index in known) if row and known is not None else None
    return [Known((*shape[:axis], *picked, *shape[axis + 1 :]), values)]


def _slice(node: Operands) -> Outputs:
    shape, names = node.shape(), [name for name in ("starts", "ends", "axes", "steps") if node.has(name)]
    for name in names:
        node.require_rank(name, 1)
        node.require_equal(node.size("starts"), node.size(name), f"the lengths of starts and {name}", "starts", name)
    starts, ends = (node.values(name) if names else node.attribute(name) for name in ("starts", "ends"))
    axes, steps, count = node.listed("axes"), node.listed("steps"), node.size(1) if names else len(starts or ())
    for name in () if names else ("ends", "axes"):
        node.require_length(name, len(starts or ()))
    if steps and 0 in steps:
        node.refuse("invalid-value", "a step is 0", "steps")
    if shape is None or axes is None or not isinstance(count, int):
        return [None if shape is None else [UNKNOWN] * len(shape)]
    node.at_load = bool(names) and None not in map(node.ints, names)
    axes = tuple(node.axis(axis) for axis in axes or range(min(count, len(shape) + 1)))
    if len(set(axes)) < len(axes):
        node.refuse("invalid-value", "the axes name one axis twice", 0, "axes")
    sizes, values = list(shape), None
    for n, axis in enumerate(axes):
        if starts is None or ends is None or steps is None:
            sizes[axis] = UNKNOWN
            continue
        taken = _taken(shape[axis], starts[n], ends[n], steps[n] if steps else 1)
        sizes[axis] = len(taken) if isinstance(taken, range) else taken
        if isinstance(taken, range) and len(shape) == 1 and (row := node.values(0)):
            values = tuple(row[index] for index in taken)
    return [Known(tuple(sizes), values)]


def _taken(size: Dim, start: Dim, end: Dim, step: int) -> range | Dim:
    """Return the positions that a slice takes, or else how many they are."""
    is_open = isinstance(end, int) and end >= _TO_THE_END
    if isinstance(size, int) and isinstance(start, int) and isinstance(end, int):
        start, end = (bound + size if bound < 0 else bound for bound in (start, end))
        if step > 0 or size == 0:
            return range(min(max(start, 0), size), min(max(end, 0), size), step)
        # Going back to an open end takes nothing by the standard, and everything in ONNX Runtime.
        return UNKNOWN if is_open else range(min(max(start, 0), size - 1), min(max(end, -1), size - 1), step)
    if (start, step) == (0, 1) and (is_open or same(end, size)):
        return size
    if UNKNOWN in (start, end):
        return UNKNOWN
    bounds = f"{start}:{'' if is_open else end}{f':{step}' if step != 1 else ''}"
    return derived("len({}[{bounds}])", size, bounds=bounds)


def _split(node: Operands) -> Outputs:
    shape, count = node.shape(), len(node.output_types)
    is_given, wanted = node.has(1) or "split" in node.attributes, node.attribute("num_outputs")
    node.at_load = shape is not None
    axis = node.axis(node.attribute("axis", 0))
    if node.version >= 18 and is_given == (wanted is not None) and shape is not None:
        node.refuse("invalid-value", "it needs either the input split or the attribute num_outputs", 1)
    if wanted is not None and wanted < count:
        node.refuse("invalid-value", f"num_outputs is {wanted}, and the node has {counted(count, 'output')}")
    if shape is None or node.version == 1:
        return []
    size, sizes = shape[axis], node.values(1) if node.has(1) else node.attribute("split")
    if sizes:
        if len(sizes) != count:
            words = f"split has {counted(len(sizes), 'size')} for {counted(count, 'output')}"
            node.refuse("sizes-differ" if node.has(1) else "wrong-attribute-length", words, 1)
        if differ(sum(sizes), size):
            words = f"the parts {written(sizes)} add up to {sum(sizes)}, and axis {axis} has the size {size}"
            node.refuse("sizes-differ", words, 0, 1)
        node.at_load = False
        if any(isinstance(part, int) and part < 0 for part in sizes):
            node.refuse("invalid-value", f"the parts {written(sizes)} have a negative size", 1)
        sizes = [part if is_natural(part) else UNKNOWN for part in sizes]
    elif is_given or wanted not in (None, count):
        sizes = [UNKNOWN] * count
    elif wanted is None:
        node.require_multiple(size, count, f"the size of axis {axis}", 0)
        sizes = [size // count] * count
    else:
        node.at_load = False
        if isinstance(size, int) and size < count:
            node.refuse("sizes-differ", f"axis {axis} has the size {size}, which is too few for {count} parts", 0)
        most = size // count if (size // count) * count == size else (size + count - 1) // count
        sizes = [*[most] * (count - 1), last if is_natural(last := size - most * (count - 1)) else UNKNOWN]
    row, known = node.values(0) if len(shape) == 1 else None, []
    for part in sizes:
        values, row = (row[:part], row[part:]) if row and isinstance(part, int) else (None, None)
        known.append(Known((*shape[:axis], part, *shape[axis + 1 :]), values))
    return known


RULES: dict[str, ShapeRule] = {
    "Concat": _concat,
    "DynamicSlice": _slice,
    "Gather": _gather,
    "Slice": _slice,
    "Split": _split,
}
