"""What decides whether the loader does away with a node."""

from typing import TYPE_CHECKING

from ...catalog.node import NodeView

if TYPE_CHECKING:  # a question needs no graph
    from ...graph.scope import Site


def has_static_input(node: NodeView) -> bool | None:
    shape = node.value("input", 0).shape()
    return None if shape is None else None not in shape


def is_only_measured(node: NodeView) -> bool:
    """Say whether its results lead to nothing but Shape nodes."""
    place: Site = node.place
    return place.position in place.scope.only_measured


def passes_on(node: NodeView) -> bool:
    return node.place is not None and can_be_dropped(node.place)


def can_be_dropped(place: "Site") -> bool:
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
