"""What decides whether the loader does away with a node."""

from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from ...catalog.node import NodeView
from ...dialects.onnx.operators import SHAPE

if TYPE_CHECKING:  # a question needs no graph
    from ...graph.scope import NodePlace, Scope

_ONLY_MEASURED: "WeakKeyDictionary[Scope, set[int]]" = WeakKeyDictionary()


def has_static_input(node: NodeView) -> bool | None:
    shape = node.value("input", 0).shape()
    return None if shape is None else None not in shape


def is_only_measured(node: NodeView) -> bool:
    """Say whether its results lead to nothing but Shape nodes."""
    place: NodePlace = node.place
    if place.scope not in _ONLY_MEASURED:
        _ONLY_MEASURED[place.scope] = _only_measured(place.scope)
    return place.position in _ONLY_MEASURED[place.scope]


def _only_measured(scope: "Scope") -> set[int]:
    from ...graph.order import run_order

    nodes = scope.graph.nodes
    found: set[int] = set()
    for position in reversed(run_order(scope.graph, scope.label)):
        readers = [reader for name in nodes[position].outputs if name for reader in scope.readers.get(name, ())]
        if readers and all(n in found or (n >= 0 and nodes[n].operator == SHAPE) for n in readers):
            found.add(position)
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
