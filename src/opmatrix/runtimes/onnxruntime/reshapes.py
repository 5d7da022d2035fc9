"""The arithmetic on shapes that goes when the optimiser makes a constant of a Reshape's shape."""

from ...catalog.signature import Operator
from ...graph.dimensions import UNKNOWN
from ...graph.operands import Basis, Known
from ...graph.order import run_order
from ...graph.scope import NodePlace, Scope
from .repeats import first_names

_CONCAT, _GATHER, _RESHAPE, _SHAPE, _UNSQUEEZE = (
    Operator("ai.onnx", name) for name in ("Concat", "Gather", "Reshape", "Shape", "Unsqueeze")
)


def gone_with_reshapes(scope: Scope) -> set[NodePlace]:
    """Return each Concat that becomes a constant, and the nodes that only lead to those."""
    nodes = scope.graph.nodes
    gone = {position for position in range(len(nodes)) if _becomes_constant(scope, position)}
    if gone:  # those that are merged first have several readers
        merged = {*first_names(scope), *first_names(scope).values()}
        gone = {position for position in gone if nodes[position].outputs[0] not in merged}
    for position in reversed(run_order(scope.graph, scope.label)) if gone else ():
        readers = {reader for name in nodes[position].outputs if name for reader in scope.readers.get(name, ())}
        if readers and readers <= gone:
            gone.add(position)
    return {NodePlace(scope, position) for position in gone}


def _becomes_constant(scope: Scope, position: int) -> bool:
    """A size that the input has in that place is written as 0, and one other size as -1."""
    concat = scope.graph.nodes[position]
    readers = scope.readers.get(concat.outputs[0], ()) if concat.operator == _CONCAT and concat.outputs else ()
    if len(readers) != 1 or readers[0] < 0:
        return False
    reshape = scope.graph.nodes[readers[0]]
    if reshape.operator != _RESHAPE or reshape.inputs[1:] != concat.outputs or reshape.attributes.get("allowzero"):
        return False
    sizes: list[object] = []
    for name in concat.inputs:
        known = scope.known.get(name)
        if name in scope.fixed and (values := _values(scope, name)) is not None:
            sizes += values
        elif _is_size_of(scope, name, reshape.inputs[0], len(sizes)):
            sizes.append(0)
        elif known and known.shape == (1,):
            sizes.append(-1)
        else:
            return False
    return sizes.count(-1) <= 1


def _values(scope: Scope, name: str) -> list[object] | None:
    known = scope.known.get(name)
    return scope.values(name) if known is None or known.values is None else list(known.values)


def _is_size_of(scope: Scope, name: str, data: str, axis: int) -> bool:
    for operator in (_UNSQUEEZE, _GATHER, _SHAPE):
        node = scope.graph.nodes[scope.makers[name]] if name in scope.makers else None
        if node is None or node.operator != operator or not node.inputs:
            return False
        if operator == _GATHER and not (node.inputs[-1] in scope.fixed and _values(scope, node.inputs[-1]) == [axis]):
            return False
        if node.attributes.get("start") or "end" in node.attributes:
            return False
        name = node.inputs[0]
    return name == data or _have_one_shape(scope.known.get(name, Known()), scope.known.get(data, Known()))


def _have_one_shape(first: Known, second: Known) -> bool:
    """As far as the loader can tell."""
    is_named = first.shape is not None and UNKNOWN not in first.shape
    return is_named and first.shape == second.shape and max(first.basis, second.basis) <= Basis.FOLDED
