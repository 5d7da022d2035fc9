"""Slices and lookups."""

from itertools import pairwise

from ....graph.dimensions import UNKNOWN, Dim, Dims, is_natural
from ....graph.operands import Known, Operands, Outputs, ShapeRule
from .operands import entries, inserted, is_below, naturals, replaced, scalar

_MOST_INDICES = 31  # the bits of a mask


def _slice(node: Operands) -> Outputs:
    """XNNPACK cuts a slice short where the input ends, so a condition says where that fails."""
    node.require_rank(1, 1)
    node.require_rank(2, 1)
    node.require_equal(node.size(1), node.size(2), "the lengths of begin and size", 1, 2)
    shape, begins, sizes = node.shape(), entries(node, 1), entries(node, 2)
    if shape is None or begins is None or sizes is None or len(begins) != len(shape):
        return []
    kept: list[Dim] = []
    for whole, begin, size in zip(shape, begins, sizes, strict=True):
        size = whole - begin if size == -1 else size
        kept.append(size if is_natural(size) and not is_below(whole, begin + size) else UNKNOWN)
    values = node.values(0)
    if values and len(shape) == 1 and isinstance(begins[0], int) and isinstance(kept[0], int) and begins[0] >= 0:
        return [Known(tuple(kept), values[begins[0] : begins[0] + kept[0]])]
    return [kept]


def _strided_slice(node: Operands) -> Outputs:
    for position in (1, 2, 3):
        node.require_rank(position, 1)
    node.require_equal(node.size(1), node.size(2), "the lengths of begin and end", 1, 2)
    shape, begins, ends, strides = node.shape(), entries(node, 1), entries(node, 2), node.ints(3)
    if shape is None or not (begins and ends and strides) or not len(begins) == len(strides) <= _MOST_INDICES:
        return []
    begin_masked, end_masked, ellipses, added, shrunk = (
        {n for n in range(len(begins)) if node.attribute(f"{name}_mask") >> n & 1}
        for name in ("begin", "end", "ellipsis", "new_axis", "shrink_axis")
    )
    spanned = len(shape) - len(begins) + len(added) + len(ellipses)
    if spanned < 0 or len(ellipses) > 1 or ellipses & added or (added | ellipses) & shrunk or node.attribute("offset"):
        return []
    if node.attribute("new_axis_mask") >> len(begins):
        return []
    sizes: list[Dim] = []
    rest, values = list(shape), node.values(0) if len(shape) == len(begins) == 1 else None
    for n, stride in enumerate(strides):
        if n in added:
            sizes.append(1)
        elif n in ellipses:
            sizes, rest = sizes + rest[:spanned], rest[spanned:]
        elif stride == 0:
            node.refuse("invalid-value", "a stride is 0", 3)
        else:
            whole, begin = rest.pop(0), None if n in begin_masked else begins[n]
            end = None if n in end_masked else ends[n]
            if n in shrunk:
                is_plain = values and isinstance(begin, int) and stride == 1 and -len(values) <= begin < len(values)
                values = values[begin:][:1] if values and is_plain else None  # type: ignore[index]
            else:
                sizes.append(_length(whole, begin, end, stride))
                values = values[begin:end:stride] if values and isinstance(sizes[-1], int) else None  # type: ignore[index]
    return [Known((*sizes, *rest), values)]


def _length(whole: Dim, begin: Dim | None, end: Dim | None, stride: int) -> Dim:
    if isinstance(whole, int) and isinstance(begin, int | None) and isinstance(end, int | None):
        return len(range(whole)[begin:end:stride])
    is_whole = begin is None or (begin == 0 and stride > 0)
    return (whole + abs(stride) - 1) // abs(stride) if is_whole and end is None else UNKNOWN


def _require_indices(node: Operands, which: int, indices: Dims, size: Dim) -> None:
    node.at_load = False
    for index in indices:
        if is_below(index, 0) or is_below(size - 1, index):
            node.refuse("index-out-of-range", f"the index {index} is outside an axis of size {size}", 1 - which, which)


def _gather(node: Operands) -> Outputs:
    shape, indices, batched = node.shape(), node.shape(1), node.attribute("batch_dims")
    axis = node.axis(node.attribute("axis"))
    if shape is None or indices is None:
        return []
    batched += len(indices) if batched < 0 else 0
    if not 0 <= batched <= min(axis, len(indices)):
        node.refuse("axis-out-of-range", f"batch_dims must be from 0 to {min(axis, len(indices))}", 0, 1)
    for own, other in zip(shape[:batched], indices, strict=False):
        node.require_equal(own, other, "the batch sizes", 0, 1)
    if 0 not in replaced(shape, axis):
        _require_indices(node, 1, node.values(1) or (), shape[axis])
    values, picked = node.values(0), node.ints(1)
    taken = tuple(values[index] for index in picked) if values and picked and len(shape) == 1 else None
    return [Known(replaced(shape, axis, *indices[batched:]), taken)]


def _gather_nd(node: Operands) -> Outputs:
    node.require_rank(0, at_least=1)
    node.require_rank(1, at_least=1)
    shape, indices, depth = node.shape(), node.shape(1), node.dim(1, -1)
    if shape is None or indices is None or not isinstance(depth, int):
        return []
    if depth > len(shape):
        node.refuse("wrong-rank", f"an index has {depth} entries, and the input has only {len(shape)} axes", 0, 1)
    for axis in range(depth if 0 not in shape else 0):
        _require_indices(node, 1, (node.values(1) or ())[axis::depth], shape[axis])
    return [(*indices[:-1], *shape[depth:])]


def _scatter_nd(node: Operands) -> Outputs:
    node.require_rank("indices", at_least=1)
    node.require_rank("updates", at_least=1)
    node.require_rank("shape", 1)
    indices, sizes, depth = node.shape(), entries(node, "shape"), node.dim(0, -1)
    if sizes is None:
        return []
    sizes = naturals(node, sizes, "shape")
    if indices is not None and isinstance(depth, int) and 0 < depth <= len(sizes):
        node.require_shape("updates", (*indices[:-1], *sizes[depth:]), "indices", "shape")
        if 0 not in sizes[1:]:
            _require_indices(node, 0, (node.values(0) or ())[::depth], sizes[0])
    return [sizes]


def _segments(node: Operands) -> Outputs:
    node.at_load = False
    node.require_rank(0, at_least=1)
    shape, ids = node.shape(), node.ints(1)
    if node.op == "SEGMENT_SUM":
        node.require_shape(1, [node.dim(0, 0)], 0)
        if ids and (ids[0] != 0 or any(after - before not in (0, 1) for before, after in pairwise(ids))):
            node.refuse("invalid-value", "the segments must be numbered from 0, in order and with no gap", 1)
        return [shape and (ids[-1] + 1 if ids else UNKNOWN, *shape[1:])]
    (count,), rank = naturals(node, [scalar(node, 2)], 2), node.rank(1)
    if ids and is_below(count - 1, max(ids)):
        node.refuse("index-out-of-range", f"there are {count} segments, and one is numbered {max(ids)}", 1, 2)
    if shape is None or not rank:
        return []
    node.require_shape(1, shape[:rank], 0)
    return [(count, *shape[rank:])]


def _reverse_sequence(node: Operands) -> Outputs:
    node.at_load = False
    along, batch = node.attribute("seq_dim"), node.attribute("batch_dim")
    if along == batch or min(along, batch) < 0:
        node.refuse("invalid-value", f"seq_dim is {along} and batch_dim {batch}: they must differ, and count from 0")
    node.require_shape(1, [node.dim(0, node.axis(batch))], 0)
    node.axis(along)
    return [node.shape()]


def _embedding_lookup(node: Operands) -> Outputs:
    node.require_rank(0, 1)
    node.require_rank(1, at_least=2)
    _require_indices(node, 0, node.values(0) or (), node.dim(1, 0))
    shape = node.shape(1)
    return [shape and (node.dim(0, 0), *shape[1:])]


def _one_hot(node: Operands) -> Outputs:
    for position in (1, 2, 3):
        node.require_equal(node.size(position), 1, f"the size of {node.name(position)} and 1", position)
    shape, axis = node.shape(), node.attribute("axis")
    if axis < -1:
        node.refuse("axis-out-of-range", f"axis is {axis}, and the only negative one allowed is -1")
    (depth,) = naturals(node, [scalar(node, 1)], 1)
    return [] if shape is None else [inserted(shape, node.axis(axis, added=1), depth)]


def _dynamic_update_slice(node: Operands) -> Outputs:
    shape = node.shape()
    if shape is not None:
        node.require_rank(1, len(shape))
        node.require_shape(2, [len(shape)], 0)
        if any(is_below(size, node.dim(1, axis)) for axis, size in enumerate(shape)):
            node.refuse("sizes-differ", "the update is larger than the input", 0, 1)
    return [shape]


RULES: dict[str, ShapeRule] = {
    "DYNAMIC_UPDATE_SLICE": _dynamic_update_slice,
    "EMBEDDING_LOOKUP": _embedding_lookup,
    "GATHER": _gather,
    "GATHER_ND": _gather_nd,
    "ONE_HOT": _one_hot,
    "REVERSE_SEQUENCE": _reverse_sequence,
    "SCATTER_ND": _scatter_nd,
    "SEGMENT_SUM UNSORTED_SEGMENT_MAX UNSORTED_SEGMENT_MIN UNSORTED_SEGMENT_PROD UNSORTED_SEGMENT_SUM": _segments,
    "SLICE": _slice,
    "STRIDED_SLICE": _strided_slice,
}
