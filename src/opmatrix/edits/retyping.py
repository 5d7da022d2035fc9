"""Gives nodes other types, with casts only where a region of them meets the rest of the model."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ..catalog.types import element_name
from ..dialects.onnx.operators import CAST
from ..graph.analysis import Analysis, NodeKind
from ..graph.model import Node, Tensor
from ..graph.scope import NodePlace, Scope
from .changes import Change, Names
from .sketch import CODES, constant_node

if TYPE_CHECKING:
    from ..graph.values import Array

_OPSET_FOR_CASTS = 13  # in a model that has only operators of other domains
MOVES = frozenset(
    """CenterCropPad Compress Concat DepthToSpace Expand Flatten Gather GatherElements GatherND Identity Pad Reshape
    ReverseSequence Slice SpaceToDepth Split Squeeze Tile Transpose Trilu Unsqueeze Where""".split()  # noqa: SIM905
)
SELECTS = MOVES | frozenset(
    """ArgMax ArgMin Clip Equal Greater GreaterOrEqual Less LessOrEqual Max MaxPool Min NonZero OneHot ReduceMax
    ReduceMin Relu Shape Sign Size TopK Unique""".split()  # noqa: SIM905
)
"""They only move and compare values, so any type that holds the values gives the same result."""


def retyped(analysis: Analysis, kinds: Mapping[NodePlace, NodeKind]) -> Change:
    """`kinds` has the types that each node is to have."""
    region = _Region(Names(analysis), kinds)
    nodes = {place: region.nodes_for(place) for place in sorted(kinds, key=lambda place: place.position)}
    return Change(nodes, {} if CAST.domain in analysis.model.opsets else {CAST.domain: _OPSET_FOR_CASTS})


class _Region:
    def __init__(self, names: Names, kinds: Mapping[NodePlace, NodeKind]) -> None:
        self._names, self._kinds = names, kinds
        self._made: dict[tuple[Scope, str, str], str] = {}  # a value as another type, as its maker now gives it
        self._converted: dict[tuple[Scope, str, str], str] = {}  # and as its readers take it
        for place, kind in kinds.items():
            for name, type_ in zip(place.node.outputs, kind.outputs, strict=True):
                if name and type_ and type_ != (old := place.scope.types[name]):
                    key = place.scope, name, type_
                    self._made[key] = names.fresh(name, element_name(type_))
                    if "float" in f"{old}" or "double" in f"{old}" or kind.operator.name in SELECTS:
                        self._converted[key] = self._made[key]  # other integers must wrap around first

    def nodes_for(self, place: NodePlace) -> list[Node]:
        scope, node, kind = place.scope, place.node, self._kinds[place]
        before: list[Node] = []
        inputs = [self._read(scope, name, type_, before) for name, type_ in zip(node.inputs, kind.inputs, strict=True)]
        outputs, after = [], []
        for name, type_ in zip(node.outputs, kind.outputs, strict=True):
            outputs.append(made := self._made.get((scope, name, type_ or ""), name))
            if made != name and self._is_read_as_it_was(scope, name, type_ or ""):
                after.append(_cast(made, name, scope.types[name] or ""))
        return [*before, node._replace(inputs=tuple(inputs), outputs=tuple(outputs)), *after]

    def _read(self, scope: Scope, name: str, type_: str | None, before: list[Node]) -> str:
        if not name or type_ is None or type_ == scope.types[name]:
            return name
        if (scope, name, type_) not in self._converted:
            new = self._converted[scope, name, type_] = self._names.fresh(name, element_name(type_))
            stored = scope.constant(name)
            is_weight = isinstance(stored, Tensor) and not stored.sparse
            weight = _converted(stored, type_) if isinstance(stored, Tensor) and is_weight else None
            before.append(constant_node(new, weight) if weight else _cast(name, new, type_))
        return self._converted[scope, name, type_]

    def _is_read_as_it_was(self, scope: Scope, name: str, type_: str) -> bool:
        if self._converted.get((scope, name, type_)) != self._made[scope, name, type_]:
            return True
        for position in scope.readers.get(name, ()):
            kind = self._kinds.get(NodePlace(scope, position))
            taken = zip(scope.graph.nodes[position].inputs, kind.inputs, strict=True) if kind else [(name, None)]
            if any(read == name and other != type_ for read, other in taken):
                return True
        return False


def _cast(source: str, result: str, type_: str) -> Node:
    return Node(CAST, "", (source,), (result,), {"to": CODES[type_]})


def _converted(tensor: Tensor, type_: str) -> Tensor:
    def load() -> "Array":
        """What is out of range gets the nearest value, as the end of a slice and the floor of a mask need."""
        import numpy as np

        from ..graph.values import dtype_of

        values, dtype = tensor.load(), dtype_of(type_)
        if values.dtype.kind in "iuf" and not np.can_cast(values.dtype, dtype):
            own, limits = (np.finfo(each) if each.kind == "f" else np.iinfo(each) for each in (values.dtype, dtype))
            low, high = max(int(own.min), int(limits.min)), min(int(own.max), int(limits.max))
            values = np.where(np.isinf(values), values, values.clip(values.dtype.type(low), values.dtype.type(high)))
        return values.astype(dtype)

    is_followed = tensor.items and type_ in ("tensor(int32)", "tensor(int64)")
    return Tensor(type_, tensor.shape, load, items=tensor.items if is_followed else None)
