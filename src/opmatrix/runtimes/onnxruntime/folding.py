"""What decides whether the loader does away with a node."""

from collections.abc import Sequence
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from ...catalog.node import NodeView
from ...dialects.onnx.operators import SHAPE

if TYPE_CHECKING:  # a question needs no graph
    from ...graph.scope import NodePlace, Scope

_ONLY_MEASURED: "WeakKeyDictionary[Scope, dict[int, bool | None]]" = WeakKeyDictionary()


def has_static_input(node: NodeView) -> bool | None:
    """Say whether the loader finds the input of a Shape node static, and so folds the node."""
    if node.place is None:
        return node.value("input", 0).is_static()
    return _is_folded(node.place.scope, node.place.node.outputs)


def _is_folded(scope: "Scope", outputs: Sequence[str]) -> bool | None:
    return scope.fixed.issuperset(outputs) or (None if scope.from_shapes.issuperset(outputs) else False)


def is_only_measured(node: NodeView) -> bool | None:
    return goes_with_shapes(node.place)


def goes_with_shapes(place: "NodePlace") -> bool | None:
    """Say whether a node's results lead to nothing but Shape nodes that are folded, so that it is dropped with them."""
    if place.scope not in _ONLY_MEASURED:
        _ONLY_MEASURED[place.scope] = _only_measured(place.scope)
    return _ONLY_MEASURED[place.scope].get(place.position, False)


def _only_measured(scope: "Scope") -> dict[int, bool | None]:
    from ...graph.order import run_order

    nodes = scope.graph.nodes
    folded = {n: _is_folded(scope, node.outputs) for n, node in enumerate(nodes) if node.operator == SHAPE}
    found: dict[int, bool | None] = {}
    for position in reversed(run_order(scope.graph, scope.label)) if folded else ():
        readers = [reader for name in nodes[position].outputs if name for reader in scope.readers.get(name, ())]
        fates = [folded.get(reader, False) or found.get(reader, folded.get(reader, False)) for reader in readers]
        if fates and False not in fates:  # only a lone reader is certain to take the node with it
            found[position] = fates == [True] or None
    return found


def passes_on(node: NodeView) -> bool:
    return node.place is not None and can_be_dropped(node.place)


def can_be_dropped(place: "NodePlace") -> bool:
    """Say whether a node's readers can take its first input instead."""
    scope, node = place.scope, place.node
    if not (node.inputs and node.outputs) or scope.types.get(node.inputs[0]) != scope.types.get(node.outputs[0]):
        return False
    if any(name and name in scope.readers for name in node.outputs[1:]):
        return False
    computed = [n for n, name in enumerate(node.inputs) if name not in scope.fixed and scope.maker(name)]
    if len(node.inputs) > 1 and computed != [0]:
        return False  # the runtime moves a node's one edge, and cannot tell which of several inputs to take
    if not scope.leaves_graph(node.outputs[0]):
        return True
    # A graph's output keeps its name, so the node before must be free to take that name over.
    is_free = node.inputs[0] in scope.makers and scope.readers[node.inputs[0]] == [place.position]
    return is_free and node.operator.name == "Identity"
