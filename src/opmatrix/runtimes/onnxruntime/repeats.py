"""The nodes that the optimiser merges, because they do the same with the same inputs."""

from weakref import WeakKeyDictionary

from ...dialects.onnx.operators import DEQUANTIZE
from ...graph.order import run_order
from ...graph.scope import Scope

_MOST_IN_A_SHARED_CONSTANT = 8
_FIRST_NAMES: "WeakKeyDictionary[Scope, dict[str, str]]" = WeakKeyDictionary()


def first_names(scope: Scope) -> dict[str, str]:
    """Return, for each value that repeats an earlier one, the name of that one."""
    if scope not in _FIRST_NAMES:
        _FIRST_NAMES[scope] = _find(scope)
    return _FIRST_NAMES[scope]


def _find(scope: Scope) -> dict[str, str]:
    def identity(name: str) -> object:
        known = scope.known.get(name) if name in scope.fixed else None
        is_shared = known and known.values is not None and len(known.values) <= _MOST_IN_A_SHARED_CONSTANT
        return (scope.types.get(name), known.shape, known.values) if known and is_shared else firsts.get(name, name)

    firsts: dict[str, str] = {}
    made: dict[object, tuple[str, ...]] = {}
    for position in run_order(scope.graph, scope.label):
        node = scope.graph.nodes[position]
        is_plain = all(isinstance(value, int | float | str | tuple) for value in node.attributes.values())
        if is_plain and node.inputs and node.operator != DEQUANTIZE and not node.operator.name.startswith("Random"):
            key = node.operator, tuple(map(bool, node.outputs)), repr(node.attributes), *map(identity, node.inputs)
            first = made.setdefault(key, tuple(node.outputs))
            firsts.update(pair for pair in zip(node.outputs, first, strict=True) if pair[0] != pair[1])
    return firsts
