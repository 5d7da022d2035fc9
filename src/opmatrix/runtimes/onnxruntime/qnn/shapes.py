"""Which shapes the loader finds static. It works out fewer than a scan does, and QNN sees only those."""

from ....dialects.onnx.operators import DEQUANTIZE, SHAPE
from ....graph.operands import Basis, Known
from ....graph.order import reads, run_order
from ....graph.scope import NodePlace, Scope

# From which input on the values decide the output's shape.
_SIZED_BY = dict.fromkeys(["ConstantOfShape", "NonZero", "Range"], 0) | dict.fromkeys(
    ["Expand", "OneHot", "Pad", "Reshape", "Resize", "Slice", "Split", "Squeeze", "Tile", "TopK", "Unsqueeze"], 1
)


def as_loaded(scope: Scope) -> tuple[set[NodePlace], set[NodePlace]]:
    """Return the nodes that have a dynamic shape, and those that are folded because they follow from a static one."""
    graph, fixed = scope.graph, set(scope.fixed)
    declared = () if graph.resizable else (*graph.declared, *graph.outputs)
    stated = {value.name for value in declared if value.shape is not None and None not in value.shape}

    def is_dynamic(name: str, has_cause: bool) -> bool:
        known = scope.known.get(name, Known())
        if name in stated or name in fixed:
            return False
        return known.is_static is False or (has_cause and (known.is_static is None or known.basis == Basis.RUN))

    values = {name for name in (*scope.outer, *(value.name for value in graph.inputs)) if is_dynamic(name, True)}
    dynamic, folded = set(), set()
    for position in run_order(graph, scope.label):
        node, place = graph.nodes[position], NodePlace(scope, position)
        reads_dynamic = not values.isdisjoint(node.inputs)
        is_measured = node.operator == SHAPE and not reads_dynamic and all(map(scope.is_static, node.inputs))
        follows = fixed.issuperset(reads(node)) and not scope.fixed.issuperset(reads(node))
        if is_measured or (follows and node.operator.name != DEQUANTIZE.name):
            fixed.update(node.outputs)
            folded.add(place)
            continue
        sizes = node.inputs[_SIZED_BY.get(node.operator.name, len(node.inputs)) :]
        has_cause = (reads_dynamic and node.operator != SHAPE) or not fixed.issuperset(sizes)
        outputs = [name for name in node.outputs if is_dynamic(name, has_cause)]
        values.update(outputs)
        if reads_dynamic or outputs:
            dynamic.add(place)
    return dynamic, folded
