"""Sets of type combinations.

A box has a set of types for each constraint, and stands for every way of taking one from each. A list of boxes
stands for their union. Merging two boxes is only sound when they differ in one constraint.
"""

from collections.abc import Iterable, Sequence

from .types import TypeSet, compact_names, type_order

Box = tuple[TypeSet, ...]


def overlap(first: Box, second: Box) -> bool:
    return not any(map(frozenset.isdisjoint, first, second))


def subtract(boxes: Iterable[Box], removed: Iterable[Box]) -> list[Box]:
    """Return the combinations of `boxes` that are in none of `removed`."""
    rest = list(boxes)
    for hole in removed:
        rest = [piece for box in rest for piece in _around(box, hole)]
    return rest


def _around(box: Box, hole: Box) -> list[Box]:
    if not overlap(box, hole):
        return [box]
    inside = tuple(map(frozenset.intersection, box, hole))
    return [(*inside[:i], outside, *box[i + 1 :]) for i in range(len(box)) if (outside := box[i] - hole[i])]


def merge(boxes: Iterable[Box]) -> list[Box]:
    """Return the same combinations in fewer boxes, in an order that does not depend on the order given."""
    merged = set(boxes)
    size = len(merged) + 1
    while 1 < len(merged) < size:
        size = len(merged)
        for axis in range(len(next(iter(merged)))):
            unions: dict[Box, set[str]] = {}
            for box in merged:
                unions.setdefault(box[:axis] + box[axis + 1 :], set()).update(box[axis])
            merged = {(*rest[:axis], frozenset(types), *rest[axis:]) for rest, types in unions.items()}
    if len(merged) < 2:
        return list(merged)
    return sorted(merged, key=lambda box: [sorted(map(type_order, types)) for types in box])


def project(boxes: Iterable[Box], width: int) -> Box:
    """Return the types that occur for each constraint. As a box, this may hold more than the boxes do."""
    listed = list(boxes)
    return tuple(frozenset[str]().union(*(box[axis] for box in listed)) for axis in range(width))


def is_merged(box: Iterable[TypeSet]) -> bool:
    """Say whether a box can have come from merging kernels that, between them, take fewer combinations."""
    return sum(len(types) > 1 for types in box) > 1


def describe(keys: Sequence[str], box: Box, within: Box | None = None) -> str:
    """Return ``T = float, double; I = int64``, less the constraints that are the same `within` a larger box."""
    axes = [axis for axis in range(len(keys)) if within is None or box[axis] != within[axis]] or range(len(keys))
    return "; ".join(f"{keys[axis]} = {compact_names(box[axis])}" for axis in axes) or "its fixed types"
